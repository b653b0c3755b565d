#pragma once

#include "core/engine/job.h"
#include "core/teaching/paper.h"
#include "core/teaching/school_class.h"
#include "ui/text/language.h"

namespace ql {

/// Everything that a class gets for one worksheet or test.
struct HandoutJob {
    enum class Format : std::uint8_t { Pdf, Moodle };
    struct Outcome {
        /// For PDF: all the sheets together, the key, and then the others.
        QStringList files;
        /// What was left of an older set.
        QStringList removed;
        HandedOut handedOut;
    };

    /// It has at least one exercise.
    Paper paper;
    const Language* language = nullptr;
    /// One for each student. It may be empty.
    QStringList names;
    Format format = Format::Pdf;
    /// Each sheet once more, filled in.
    bool withSolutions = false;
    /// The class, or an empty text. With either, the PDFs are named for people: in words of their language.
    /// With none, they have the fixed names that scripts rely on.
    std::optional<QString> namedFor = std::nullopt;

    /// The files in `folder` that writing may replace or remove.
    [[nodiscard]] QStringList filesInTheWay(const QString& folder) const;
    /// All of the files or none. It may run on any thread. Throws `WriteError` or `Cancelled`.
    [[nodiscard]] Outcome writeInto(const QString& folder, const JobReport& report) const;
};

/// Notes the codes in the stored class of that name, if there is one. Throws `WriteError` or `InputError`.
void noteInStoredClass(const QString& className, const HandedOut& handedOut);

} // namespace ql
