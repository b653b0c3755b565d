#include "core/files/output_file.h"

#include "core/os/storage.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QTemporaryFile>

#include <filesystem>

namespace ql {

namespace {

void require(bool hasWorked, const QFileDevice& file, const QString& path) {
    if (!hasWorked) {
        throw WriteError(path, file.errorString());
    }
}

/// Qt's own buffer loses the reason when a disk fills up, and `QSaveFile::commit` even the failure.
constexpr QIODevice::OpenMode unbuffered = QIODevice::WriteOnly | QIODevice::Unbuffered;

void writeAll(QFileDevice& file, QByteArrayView bytes, const QString& path) {
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        require(written > 0, file, path);
        bytes = bytes.sliced(written);
    }
}

void syncToStorage(const QFileDevice& file, const QString& path) {
    if (const std::error_code error = os::syncToStorage(file.handle())) {
        throw WriteError(path, error);
    }
}

} // namespace

WriteError::WriteError(QString path, const QString& reason)
    : std::runtime_error(reason.toStdString()), path_(std::move(path)) {
    if (const std::filesystem::path file = QFileInfo(path_).filesystemFilePath(); os::deviceNamedBy(file)) {
        obstacle_ = Obstacle::ReservedName;
    } else if (os::isHeldOpen(file)) {
        obstacle_ = Obstacle::HeldOpen;
    }
}

Destination::Destination(const QString& name) {
    namespace fs = std::filesystem;
    constexpr int mostLinks = 40;
    std::error_code ignored; // Opening the file says what is wrong.
    fs::path place = QFileInfo(name).filesystemFilePath();
    if (const std::optional<fs::path> device = os::deviceNamedBy(place)) {
        if (place.has_extension()) { // Whoever names aux.csv wants a file.
            throw WriteError(name, std::make_error_code(std::errc::invalid_argument));
        }
        path = QString::fromStdU16String(device->u16string());
        isStream = true;
        return;
    }
    if (os::isHeldOpen(place)) {
        throw WriteError(name, std::make_error_code(std::errc::device_or_resource_busy));
    }
    for (int links = 0;; ++links) {
        if (fs::equivalent(place.parent_path(), "/dev/fd", ignored)) {
            bool isNumber = false;
            const int number = QFileInfo(place).fileName().toInt(&isNumber);
            descriptor = isNumber ? number : -1;
            break;
        }
        if (!fs::is_symlink(place, ignored)) {
            break;
        }
        if (links == mostLinks) {
            throw WriteError(name, std::make_error_code(std::errc::too_many_symbolic_link_levels));
        }
        place = place.parent_path() / fs::read_symlink(place, ignored);
    }
    if (fs::is_directory(place, ignored)) {
        throw WriteError(name, std::make_error_code(std::errc::is_a_directory));
    }
    path = QFileInfo(place).filePath();
    isStream = descriptor >= 0 || fs::is_other(place, ignored);
}

OutputFile::OutputFile(QString path) : path_(std::move(path)) {
    const Destination destination(path_);
    if (destination.isStream) {
        auto direct = std::make_unique<QFile>(destination.path);
        // Opened anew, a descriptor's file would be written from its start, over what else goes there.
        require(destination.descriptor >= 0 ? direct->open(destination.descriptor, unbuffered)
                                            : direct->open(unbuffered),
                *direct, path_);
        file_ = std::move(direct);
    } else {
        file_ = std::make_unique<QSaveFile>(destination.path);
        require(file_->open(unbuffered), *file_, path_);
    }
    setp(buffer_.data(), buffer_.data() + buffer_.size());
    stream_.exceptions(std::ios::badbit);
}

void OutputFile::write(QByteArrayView bytes) {
    stream_.write(bytes.data(), bytes.size());
}

void OutputFile::commit() {
    if (!stream_) { // Somebody has swallowed the error.
        throw WriteError(path_, std::make_error_code(std::errc::io_error));
    }
    sync();
    if (auto* replacement = qobject_cast<QSaveFile*>(file_.get())) {
        syncToStorage(*replacement, path_);
        require(replacement->commit(), *replacement, path_);
    }
}

int OutputFile::sync() {
    writeAll(*file_, {pbase(), pptr() - pbase()}, path_);
    setp(pbase(), epptr());
    return 0;
}

OutputFile::int_type OutputFile::overflow(int_type byte) {
    sync();
    return sputc(traits_type::to_char_type(byte));
}

void writeFile(const QString& path, const QByteArray& contents) {
    OutputFile file(path);
    file.write(contents);
    file.commit();
}

bool writeNewFile(const QString& path, QByteArrayView contents) {
    QTemporaryFile file(QFileInfo(path).path() + "/.queuelab-XXXXXX");
    require(static_cast<QIODevice&>(file).open(unbuffered), file, path);
    writeAll(file, contents, path);
    syncToStorage(file, path);
    file.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther);
    const bool isNew = file.rename(path);
    file.setAutoRemove(!isNew);
    require(isNew || QFileInfo::exists(path), file, path);
    return isNew;
}

} // namespace ql
