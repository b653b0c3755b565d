#include "core/course/profile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>

namespace ql {

namespace {

constexpr Count progressBytes = Count{16} << 20;

/// A name may hold anything, and a file name may not.
QString fileStemFor(const QString& name) {
    const QByteArray canonical = name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded().toUtf8();
    return QString::fromLatin1(QCryptographicHash::hash(canonical, QCryptographicHash::Sha256).toHex().left(20));
}

Progress readProgress(const QString& path) {
    return inFile(path, [&] { return Progress::fromJson(readTextFile(path, progressBytes).toUtf8()); });
}

} // namespace

Profile::Profile(QString folder, const QString& name)
    : folder_(std::move(folder)), stem_(fileStemFor(name)), progress_(name.simplified()) {
    reload();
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

void Profile::change(Change change) {
    change(progress_);
    unsaved_.push_back(std::move(change));
    try {
        save();
        saveError_.reset();
    } catch (const WriteError& error) {
        saveError_ = error;
    }
}

void Profile::reload() {
    unreadable_.reset();
    for (int copy = 1;; ++copy) {
        path_ = QDir(folder_).filePath(stem_ + (copy == 1 ? QString() : QString("-%1").arg(copy)) + ".json");
        if (!QFileInfo::exists(path_)) {
            return;
        }
        try {
            progress_ = readProgress(path_);
            break;
        } catch (const InputError& error) {
            unreadable_ = error.problem();
        }
    }
    for (const Change& change : unsaved_) {
        change(progress_);
    }
}

void Profile::save() {
    QDir().mkpath(folder_);
    QLockFile lock(QDir(folder_).filePath(stem_ + ".lock"));
    // A lock whose owner was killed is taken over, after this time at the latest. The system keeps
    // a living owner's lock from being taken.
    lock.setStaleLockTime(std::chrono::milliseconds{300});
    if (!lock.tryLock(std::chrono::milliseconds{800})) {
        const int cause = lock.error() == QLockFile::LockFailedError ? EBUSY : errno;
        throw WriteError(path_, QString::fromStdString(std::generic_category().message(cause)));
    }
    reload();
    const QByteArray json = progress_.toJson();
    if (json.size() > progressBytes) {
        throw WriteError(path_, QString::fromStdString(std::generic_category().message(EFBIG)));
    }
    writeFile(path_, json);
    unsaved_.clear();
}

} // namespace ql
