#pragma once

#include "core/engine/job.h"
#include "core/teaching/handing_out.h"
#include "ui/text/language.h"

namespace ql {

/// Everything that a class gets for one lesson.
struct HandoutJob {
    enum class Format : std::uint8_t { Pdf, Moodle };

    Lesson lesson;
    const Language* language = nullptr;
    /// One for each student. It may be empty.
    QStringList names;
    std::uint64_t set = 1;
    Format format = Format::Pdf;

    /// For PDF: all the sheets together, the key, and then each student's sheet.
    [[nodiscard]] QStringList fileNames() const;
    /// All of the files or none. It may run on any thread. Throws `WriteError` or `Cancelled`.
    void writeInto(const QString& folder, const JobReport& report) const;
};

} // namespace ql
