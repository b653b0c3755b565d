#include "core/files/file_batch.h"

#include "core/files/output_file.h"

#include <QRegularExpression>

#include <filesystem>

namespace ql {

namespace {

std::filesystem::path native(const QString& path) {
    return QFileInfo(path).filesystemFilePath();
}

} // namespace

FileBatch::FileBatch(const QString& folder) : folder_(folder) {
    for (QFileInfo place(QDir(folder).absolutePath()); !place.exists() && !made_.contains(place.filePath());
         place.setFile(place.path())) {
        made_ << place.filePath();
    }
    if (std::error_code error; !std::filesystem::create_directories(native(QDir(folder).path()), error) && error) {
        throw WriteError(folder, error);
    }
}

FileBatch::~FileBatch() {
    staging_.clear();
    for (const QString& folder : std::as_const(made_)) {
        QDir().rmdir(folder); // Only an empty one goes.
    }
}

void FileBatch::add(const QString& name, const QByteArray& contents) {
    const QString path = QDir(folder_).filePath(name);
    try {
        const Destination destination(path);
        const QFileInfo old(destination.path);
        if (old.exists() && !old.isWritable()) {
            throw WriteError(path, std::make_error_code(std::errc::permission_denied));
        }
        const QString staged = destination.isStream ? path : stage(old.absoluteFilePath());
        writeFile(staged, contents);
        if (old.isFile() && !destination.isStream) {
            QFile::setPermissions(staged, old.permissions());
        }
    } catch (const WriteError& error) {
        throw WriteError(path, QString::fromUtf8(error.what()));
    }
}

QString FileBatch::stage(const QString& target) {
    const std::scoped_lock lock(mutex_);
    const QString folder = QFileInfo(target).path();
    const QTemporaryDir& staging = staging_.try_emplace(folder, folder + "/.queuelab-XXXXXX").first->second;
    if (!staging.isValid()) {
        throw WriteError(target, staging.errorString());
    }
    entries_.push_back({staging.filePath(QString::number(entries_.size())), target});
    return entries_.back().staged;
}

void FileBatch::commit() {
    namespace fs = std::filesystem;
    const auto backupOf = [](const Entry& entry) { return native(entry.staged + ".old"); };
    for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
        std::error_code error;
        if (QFileInfo(entry->target).isFile()) {
            // With a second name, the old file is never away from its place. Some disks have no such thing.
            if (fs::create_hard_link(native(entry->target), backupOf(*entry), error); error) {
                fs::rename(native(entry->target), backupOf(*entry), error);
            }
        }
        if (!error) {
            fs::rename(native(entry->staged), native(entry->target), error);
        }
        if (!error) {
            continue;
        }
        for (auto done = entries_.begin(); done <= entry; ++done) {
            if (std::error_code ignored; fs::exists(backupOf(*done), ignored)) {
                fs::rename(backupOf(*done), native(done->target), ignored);
            } else if (done != entry) {
                QFile::remove(done->target);
            }
        }
        throw WriteError(entry->target, error);
    }
    made_.clear();
}

QStringList namesTakenIn(const QString& folder, QStringList names) {
    names.removeIf([&folder](const QString& name) { return !QFileInfo::exists(QDir(folder).filePath(name)); });
    return names;
}

QString safeInFileName(const QString& text) {
    static const QRegularExpression forbidden(R"([\\/:*?"<>|\p{C}]|^\.|[. ]$)");
    // To Windows, these are devices, whatever follows a dot.
    static const QRegularExpression device(R"(^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(?:COM|LPT)[0-9¹²³])(?= *(\.|$)))",
                                           QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longest = 32; // Two of these fit into 255 bytes of UTF-8.
    const std::u32string letters = text.toStdU32String().substr(0, longest);
    return QString::fromStdU32String(letters).replace(forbidden, "_").replace(device, "\\1_");
}

} // namespace ql
