#include "core/teaching/note_folder.h"

#include "core/files/text_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QLockFile>

namespace ql {

namespace {

constexpr Count mostNoteBytes = Count{16} << 20;

QJsonObject readNoteEntries(const QString& path) {
    const QJsonObject root = QJsonDocument::fromJson(readTextFile(path, mostNoteBytes).toUtf8()).object();
    if (const int found = root[u"format"].toInt(); found > NoteFolder::format) {
        throw InputError({Problem::Kind::NewerFormat, "format", std::to_string(found)});
    }
    if (root[u"format"] != NoteFolder::format || !root[u"entries"].isObject()) {
        throw InputError({Problem::Kind::Damaged});
    }
    return root[u"entries"].toObject();
}

} // namespace

QString NoteFolder::stemOf(const QString& key) const {
    const QByteArray hash = QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha256);
    return QDir(folder_).filePath(QString::fromLatin1(hash.toHex().left(20)));
}

NoteFolder::Contents NoteFolder::read(const QString& key) const {
    Contents contents;
    for (int copy = 1;; ++copy) {
        contents.path = stemOf(key) + (copy == 1 ? QString() : QString::number(-copy)) + ".json";
        try {
            if (QFileInfo::exists(contents.path)) {
                contents.entries = inFile(contents.path, [&] { return readNoteEntries(contents.path); });
            }
            return contents;
        } catch (const InputError& error) {
            contents.damage = error.problem();
        }
    }
}

void NoteFolder::change(const QString& key, const QJsonObject& changes) const {
    QDir(folder_).mkpath(".");
    QLockFile lock(stemOf(key) + ".lock");
    lock.setStaleLockTime(std::chrono::seconds{2});
    if (!lock.tryLock()) {
        const int cause = lock.error() == QLockFile::LockFailedError || errno == 0 ? EBUSY : errno;
        throw WriteError(stemOf(key) + ".json", std::error_code(cause, std::generic_category()));
    }
    Contents contents = read(key);
    if (contents.damage && contents.damage->kind == Problem::Kind::Unreadable) { // It may well be whole.
        throw WriteError(QString::fromStdString(contents.damage->file), QString::fromStdString(contents.damage->found));
    }
    for (auto entry = changes.begin(); entry != changes.end(); ++entry) {
        contents.entries.insert(entry.key(), entry->isNull() ? QJsonValue(QJsonValue::Undefined) : QJsonValue(*entry));
    }
    const QByteArray json = QJsonDocument(QJsonObject{{"format", format}, {"entries", contents.entries}}).toJson();
    if (json.size() > mostNoteBytes) {
        throw WriteError(contents.path, std::make_error_code(std::errc::file_too_large));
    }
    writeFile(contents.path, json);
}

NoteSaver::NoteSaver(NoteFolder folder, std::function<void()> tried)
    : folder_(std::move(folder)), tried_(std::move(tried)) {
    timer_.setSingleShot(true);
    timer_.setInterval(std::chrono::milliseconds{700});
    connect(&timer_, &QTimer::timeout, this, &NoteSaver::flush);
}

void NoteSaver::change(const QString& key, const QJsonObject& changes) {
    for (auto entry = changes.begin(); entry != changes.end(); ++entry) {
        pending_[key].insert(entry.key(), *entry);
    }
    if (!timer_.isActive()) {
        timer_.start();
    }
}

bool NoteSaver::flush() {
    if (pending_.isEmpty()) {
        return true;
    }
    error_.reset();
    for (const QString& key : pending_.keys()) {
        try {
            folder_.change(key, pending_.value(key));
            pending_.remove(key);
        } catch (const WriteError& error) {
            error_ = error;
            timer_.start();
        }
    }
    tried_();
    return pending_.isEmpty();
}

} // namespace ql
