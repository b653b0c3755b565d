#pragma once

#include "core/course/progress.h"
#include "core/engine/job.h"
#include "core/model/problem.h"

namespace ql {

inline constexpr const char* handInSuffix = "queuelab";
inline constexpr Count mostHandIns = 10'000;

/// A folder of hand-ins, marked afresh from the answers in them.
struct ClassMarks {
    struct Exercise {
        const Lesson* lesson = nullptr;
        const Step* step = nullptr;
        /// One for each cell that is not free text, or else one.
        int points = 1;
    };
    struct Student {
        QString name;
        QString file;
        /// For each exercise. Empty if it was not tried.
        std::vector<std::optional<int>> points = {};
    };
    struct Slip {
        std::size_t exercise = 0;
        /// The key of its text: `slip.NAME`, or a wrong option.
        QString key;
        Count students = 0;
    };
    struct Remark {
        enum class Kind : std::uint8_t { Unread, Repeated, SameName, UnknownLesson };
        QString file;
        Kind kind = Kind::Unread;
        /// The other file, or the lesson's id.
        QString about = {};
        Problem problem = {};
    };

    /// Those of every lesson in which somebody has answered something.
    std::vector<Exercise> exercises;
    /// By name.
    std::vector<Student> students;
    /// The most common first.
    std::vector<Slip> slips;
    std::vector<Remark> remarks;
};

/// Subfolders count too, as Moodle's download has one for each student. The result points into
/// `lessons`. Throws `InputError` only about the folder itself.
ClassMarks markFolder(const QString& folder, const QList<Lesson>& lessons, const JobReport& report);

} // namespace ql
