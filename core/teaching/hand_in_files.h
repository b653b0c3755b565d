#pragma once

#include "core/model/problem.h"

#include <QString>

#include <functional>
#include <optional>
#include <vector>

namespace ql {

inline constexpr const char* handInSuffix = "queuelab";
inline constexpr Count mostHandIns = 10'000;
inline constexpr Count mostZipBytes = Count{256} << 20;
/// Of all the hand-ins in a folder, or of all that is in a zip.
inline constexpr Count mostUnpackedBytes = Count{1024} << 20;

/// A file that may be a hand-in.
struct HandInFile {
    /// Its path inside the folder or zip, to show.
    QString name;
    /// Any thread may call it. Throws `InputError`.
    std::function<QString()> read;
};

/// Everything in a folder and its subfolders, hidden ones aside, or in a zip, which is never unpacked to the disk.
/// "Anna.queuelab" comes before its copy, "Anna (1).queuelab". Throws `InputError` about the source as a whole.
std::vector<HandInFile> listHandIns(const QString& source);

/// Whose submission a file is, as Moodle's download names it.
struct MoodleParticipant {
    QString name;
    /// Moodle has one for each student and assignment.
    QString id;
};
std::optional<MoodleParticipant> moodleParticipantOf(const QString& path);

} // namespace ql
