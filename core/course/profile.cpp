#include "core/course/profile.h"

#include "core/files/text_file.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QLockFile>

namespace ql {

namespace {

/// A name may hold anything, and a file name may not.
QString fileStemFor(const QString& name) {
    const QByteArray canonical = name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded().toUtf8();
    return QString::fromLatin1(QCryptographicHash::hash(canonical, QCryptographicHash::Sha256).toHex().left(20));
}

Progress readProgress(const QString& path) {
    return inFile(path, [&] { return Progress::fromJson(readTextFile(path, Progress::mostBytes).toUtf8()); });
}

} // namespace

Profile::Profile(const QString& folder, const QString& name)
    : stem_(QDir(folder).filePath(fileStemFor(name))), stored_(load(stem_, Progress(name.simplified()))),
      progress_(stored_.progress), sent_(progress_) {
    retry_.setSingleShot(true);
    retry_.setInterval(std::chrono::seconds{1});
    connect(&retry_, &QTimer::timeout, this, &Profile::synchronize);
    if (stored_.readError) {
        retry_.start();
    }
}

Profile::~Profile() {
    blockSignals(true);
    flush();
    if (saver_ && !saver_->wait(QDeadlineTimer(std::chrono::seconds{1}))) { // The folder hangs, and we must not.
        const QThread* abandoned = saver_.release();
        connect(abandoned, &QThread::finished, abandoned, &QObject::deleteLater);
    }
}

QStringList Profile::namesIn(const QString& folder) {
    QStringList names;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files)) {
        try {
            names << readProgress(file.filePath()).name();
        } catch (const InputError&) { // It is reported when its owner enters the name.
            continue;
        }
    }
    names.removeDuplicates();
    std::ranges::sort(names, [](const QString& a, const QString& b) { return a.localeAwareCompare(b) < 0; });
    return names;
}

void Profile::change(const std::function<void(Progress&)>& change) {
    change(progress_);
    if (!isSaved()) {
        synchronize();
    }
    emit changed();
}

void Profile::changeRecord(const Place& place, const std::function<void(StepRecord&)>& change, StudyMode mode) {
    this->change([&](Progress& progress) {
        StepRecord record = progress.record(place);
        change(record);
        progress.setRecord(place, record);
        if (mode == StudyMode::Lesson) {
            progress.setLastPlace(place);
        }
    });
}

void Profile::reload() {
    synchronize();
}

bool Profile::flush(QDeadlineTimer deadline) {
    for (bool isOwnTry = false; saver_ || (!isSaved() && !isOwnTry);) {
        isOwnTry = !saver_;
        synchronize();
        if (!saver_->wait(deadline)) {
            break;
        }
        finishSynchronizing();
    }
    return isSaved();
}

Profile::Stored Profile::load(const QString& stem, const Progress& known) {
    Stored stored{known};
    std::multimap<QDateTime, Progress> byAge;
    for (int copy = 1;; ++copy) {
        const QString path = stem + (copy == 1 ? QString() : QString::number(-copy)) + ".json";
        try {
            byAge.emplace(QFileInfo(path).lastModified(), readProgress(path));
            stored.copies << path;
        } catch (const InputError& error) {
            const Problem::Kind kind = error.problem().kind;
            if (kind != Problem::Kind::Missing) {
                (kind == Problem::Kind::Unreadable ? stored.readError : stored.damage) = error.problem();
            }
            if (kind == Problem::Kind::Missing || (kind == Problem::Kind::Unreadable && !QFileInfo::exists(path))) {
                stored.path = path;
                break;
            }
        }
    }
    if (!byAge.empty()) {
        stored.path = stored.copies.takeFirst();
        stored.progress = byAge.begin()->second;
        if (stored.readError) { // There is a file to save into, and the other joins it when it can be read.
            stored.damage = std::exchange(stored.readError, std::nullopt);
        }
        for (const auto& [time, newer] : byAge) {
            stored.progress.merge(Progress({}), newer);
        }
    }
    return stored;
}

Profile::Stored Profile::save(const QString& stem, const Progress& known, const Progress& changed) {
    QFileInfo(stem).dir().mkpath(".");
    QLockFile lock(stem + ".lock");
    // A lock whose owner was killed is taken over, after this time at the latest. The system keeps
    // a living owner's lock from being taken.
    lock.setStaleLockTime(std::chrono::milliseconds{300});
    int cause = 0;
    if (!lock.tryLock(std::chrono::milliseconds{800})) {
        cause = lock.error() == QLockFile::LockFailedError || errno == 0 ? EBUSY : errno;
    }
    Stored stored = load(stem, known);
    if (stored.readError) {
        return stored;
    }
    Progress merged = stored.progress;
    merged.merge(known, changed);
    const QByteArray json = merged.toJson();
    try {
        if (cause != 0 || json.size() > Progress::mostBytes) {
            throw WriteError(stored.path, std::error_code(cause != 0 ? cause : EFBIG, std::generic_category()));
        }
        writeFile(stored.path, json);
        stored.progress = merged;
        for (const QString& copy : std::exchange(stored.copies, {})) {
            QFile::rename(copy, copy + QDateTime::currentDateTime().toString(u".yyyyMMddHHmmsszzz'.merged'"));
        }
    } catch (const WriteError& error) {
        stored.saveError = error;
    }
    return stored;
}

void Profile::synchronize() {
    if (saver_) {
        return; // What changes meanwhile goes into the next save, all together.
    }
    sent_ = progress_;
    outcome_ = std::make_shared<Stored>(stored_);
    saver_.reset(QThread::create([outcome = outcome_, stem = stem_, changed = sent_] {
        const Progress known = outcome->progress;
        *outcome = changed == known ? load(stem, known) : save(stem, known, changed);
    }));
    connect(saver_.get(), &QThread::finished, this, [this, outcome = outcome_] {
        if (saver_ && outcome == outcome_) { // Otherwise `flush` has seen to it.
            finishSynchronizing();
        }
    });
    saver_->start();
}

void Profile::finishSynchronizing() {
    saver_->wait();
    saver_.reset();
    const bool hasFailed = outcome_->readError || outcome_->saveError;
    const Progress before = std::exchange(progress_, outcome_->progress);
    progress_.merge(hasFailed ? stored_.progress : sent_, before);
    stored_ = *outcome_;
    if (hasFailed) {
        retry_.start();
    } else if (!isSaved()) {
        synchronize();
    }
    emit synchronized(progress_ != before);
}

} // namespace ql
