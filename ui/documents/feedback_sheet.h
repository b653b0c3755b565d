#pragma once

#include "core/teaching/gradebook.h"

namespace ql {

struct Language;

/// What students get back: their answers, marks, points and comments. It names no other student.
struct FeedbackJob {
    Gradebook book;
    /// For a hand-in that does not say which language its student works in.
    const Language* language = nullptr;

    /// Without the ending. Moodle takes a zip of such files as feedback for the students that they name.
    [[nodiscard]] QString fileStem(std::size_t student) const;
    [[nodiscard]] QStringList fileNames() const;
    [[nodiscard]] QByteArray pdfFor(std::size_t student) const;
    /// All of them or none. Throws `WriteError`.
    void writeInto(const QString& folder, const JobReport& report) const;
};

} // namespace ql
