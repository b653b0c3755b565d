#include "core/teaching/hand_in_files.h"

#include "core/course/progress.h"
#include "core/files/text_file.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>
#include <zip.h>

#include <filesystem>
#include <mutex>
#include <set>

namespace ql {

namespace {

QString showable(QString name) {
    static const QRegularExpression control(R"(\p{Cc})");
    return name.replace(control, "\uFFFD");
}

bool hasHandInSuffix(const QString& name) {
    return name.endsWith(QLatin1String(handInSuffix), Qt::CaseInsensitive);
}

Count mostBytesOf(const QString& name) {
    return hasHandInSuffix(name) ? Progress::mostBytes : limits::fileBytes;
}

HandInFile refusedFile(const QString& name, const Problem& problem) {
    return {name, [problem]() -> QString { throw InputError(problem); }};
}

/// A large file of another kind is no hand-in, whatever its size.
HandInFile oversizedFile(const QString& name) {
    return refusedFile(name, hasHandInSuffix(name)
                                 ? Problem{Problem::Kind::TooLarge, {}, std::to_string(Progress::mostBytes >> 20)}
                                 : Problem{Problem::Kind::NotAHandIn});
}

void requireWithinLimits(Count files, Count bytes) {
    if (files > mostHandIns) {
        throw InputError({Problem::Kind::TooManyFiles, {}, std::to_string(mostHandIns)});
    }
    if (bytes > mostUnpackedBytes) {
        throw InputError({Problem::Kind::TooLarge, "unpacked", std::to_string(mostUnpackedBytes >> 20)});
    }
}

/// Adds to `bytes` what reading it will take.
HandInFile fileInFolder(const std::filesystem::directory_entry& entry, const QString& name, Count& bytes) {
    std::error_code error;
    if (entry.is_other(error)) { // Opening a pipe would wait for ever.
        return refusedFile(name, {Problem::Kind::NotAHandIn});
    }
    if (const std::uintmax_t size = entry.file_size(error); !error) {
        if (std::cmp_greater(size, mostBytesOf(name))) {
            return oversizedFile(name);
        }
        bytes += static_cast<Count>(size);
    }
    return {name, [path = entry.path(), most = mostBytesOf(name)] { return readListedFile(path, most); }};
}

/// Qt's own listing leaves out names that are not Unicode, so this asks the system.
std::vector<HandInFile> filesInFolder(const QString& folder) {
    namespace fs = std::filesystem;
    std::vector<HandInFile> files;
    Count bytes = 0;
    std::set<fs::path> visited; // Links may lead in circles.
    for (std::vector<std::pair<fs::path, QString>> open{{QFileInfo(folder).filesystemFilePath(), {}}}; !open.empty();) {
        const auto [parent, prefix] = std::move(open.back());
        open.pop_back();
        std::error_code error;
        if (!visited.insert(fs::canonical(parent, error)).second && !error) {
            continue;
        }
        for (fs::directory_iterator entry(parent, error); !error && entry != fs::directory_iterator();
             entry.increment(error)) {
            const QString name = prefix + showable(QFileInfo(entry->path().filename()).filePath());
            if (std::error_code ignored; !entry->is_directory(ignored)) {
                files.push_back(fileInFolder(*entry, name, bytes));
            } else if (!name.sliced(prefix.size()).startsWith(u'.')) {
                open.emplace_back(entry->path(), name + u'/');
            }
            requireWithinLimits(std::max(std::ssize(files), (std::ssize(visited) + std::ssize(open)) / 10), bytes);
        }
        if (error) {
            files.push_back(
                refusedFile(prefix.isEmpty() ? folder : prefix, {Problem::Kind::Unreadable, {}, error.message()}));
        }
    }
    return files;
}

class HandInZip {
public:
    explicit HandInZip(const QString& path) {
        if (QFileInfo(path).size() > mostZipBytes) {
            throw InputError({Problem::Kind::TooLarge, {}, std::to_string(mostZipBytes >> 20)});
        }
        int code = 0;
        zip_.reset(zip_open(path.toUtf8().constData(), ZIP_RDONLY, &code));
        if (code == ZIP_ER_OPEN) {
            throw InputError({Problem::Kind::Unreadable, {}, qt_error_string(errno).toStdString()});
        }
        if (!zip_) {
            throw InputError(
                {path.endsWith(u".zip", Qt::CaseInsensitive) ? Problem::Kind::Damaged : Problem::Kind::NotAFolder});
        }
    }

    [[nodiscard]] zip_t* get() const { return zip_.get(); }

    /// It unpacks no more than the size that the zip has stated.
    QString read(zip_uint64_t index, zip_uint64_t size) {
        QByteArray bytes(static_cast<qsizetype>(size) + 1, Qt::Uninitialized);
        {
            const std::scoped_lock lock(mutex_);
            const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(get(), index, 0), zip_fclose);
            if (!file) {
                throw InputError({Problem::Kind::Unreadable, {}, zip_strerror(get())});
            }
            // The checksum is compared only once a read finds the end.
            if (std::cmp_not_equal(zip_fread(file.get(), bytes.data(), size), size) ||
                zip_fread(file.get(), &bytes.back(), 1) != 0) {
                throw InputError({Problem::Kind::Damaged});
            }
        }
        bytes.chop(1);
        return QTextStream(bytes).readAll();
    }

private:
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
    std::mutex mutex_;
};

std::vector<HandInFile> filesInZip(const QString& path) {
    const auto zip = std::make_shared<HandInZip>(path);
    std::vector<HandInFile> files;
    Count bytes = 0;
    const auto entries = static_cast<zip_uint64_t>(zip_get_num_entries(zip->get(), 0));
    for (zip_uint64_t index = 0; index < entries; ++index) {
        zip_stat_t entry;
        if (zip_stat_index(zip->get(), index, 0, &entry) != 0) {
            throw InputError({Problem::Kind::Damaged});
        }
        const QString name = showable(QString::fromUtf8(entry.name));
        bytes += static_cast<Count>(std::min<zip_uint64_t>(entry.size, mostUnpackedBytes + 1));
        if (std::cmp_greater(entry.size, mostBytesOf(name))) {
            files.push_back(oversizedFile(name));
        } else if (!name.endsWith(u'/')) {
            files.push_back({name, [zip, index, size = entry.size] { return zip->read(index, size); }});
        }
        requireWithinLimits(std::ssize(files), bytes);
    }
    return files;
}

} // namespace

std::vector<HandInFile> listHandIns(const QString& source) {
    std::vector<HandInFile> files = inFile(source, [&source] {
        const QFileInfo info(source);
        if (!info.isFile() && !info.isDir()) {
            throw InputError({info.exists() ? Problem::Kind::NotAFolder : Problem::Kind::Missing});
        }
        return info.isDir() ? filesInFolder(source) : filesInZip(source);
    });
    std::ranges::sort(files, {}, [](const HandInFile& file) { return std::pair(file.name.size(), file.name); });
    return files;
}

std::optional<MoodleParticipant> moodleParticipantOf(const QString& path) {
    // It is a folder's name, or with "Download submissions in folders" off, the start of the file's. Moodle turns an
    // underscore in a person's name into a space.
    static const QRegularExpression prefix(R"((?:^|/)([^/_]+)_(\d{1,18})_assignsubmission_)");
    const QRegularExpressionMatch match = prefix.match(path);
    return match.hasMatch() ? std::optional(MoodleParticipant{match.captured(1), match.captured(2)}) : std::nullopt;
}

} // namespace ql
