#pragma once

#include "ui/course/step_session.h"

namespace ql {

/// What the class sees after one click.
struct Slide {
    enum class Kind : std::uint8_t { Words, Spread, Stage, Row, Work, Recap };
    Kind kind = Kind::Words;
    /// How many answers show: a table's cells in reading order, lines in their order, or 1 for a choice. With `Row`,
    /// how many rows of its table the stage has played. With `Work`, which part of the work it is.
    int revealed = 0;
    /// An answer, with the chart of the run that gave it.
    bool keepsChart = false;
};

struct SlideText {
    QString html;
    /// With everything revealed, if its size is to stay the same until then.
    QString fullest = {};
};

/// A step asks first. A run answers a prediction, and a table is worked out before its run. If the class gives its
/// answers, their spread comes before anything that tells, and the run before the table's key.
QList<Slide> slidesOf(const StepSession& session, bool isPolled);
/// With its number, such as 4.3.
QString slideTitle(const StepSession& session);
SlideText slideText(const StepSession& session, int revealed);
/// The first row has the headings, and each other one begins with its label.
QString figuresSlide(const QList<QStringList>& rows);
/// The row of its table that the stage shows, under the headings.
QString playedRowHtml(const StepSession& session);
/// The answers and the likely slips, in Markdown, for the teacher alone.
QString notesOn(const StepSession& session);

} // namespace ql
