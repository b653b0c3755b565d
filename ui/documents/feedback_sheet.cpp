#include "ui/documents/feedback_sheet.h"

#include "core/files/file_batch.h"
#include "ui/documents/marks_text.h"
#include "ui/documents/print.h"
#include "ui/documents/student_work.h"
#include "ui/text/language.h"
#include "ui/text/step_texts.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

#include <QRegularExpression>

namespace ql {

namespace {

constexpr int feedbackPixels = 19;

print::Block keptWithNext(print::Block block) {
    block.staysWithNext = true;
    return block;
}

print::Block mutedLine(const QString& text) {
    return print::text(
        QString("<span style='color: %1'>%2</span>").arg(Theme::light().muted.name(), text.toHtmlEscaped()), 17,
        print::width);
}

print::Blocks commentBlocks(const QString& comment) {
    print::Blocks blocks;
    for (const QString& piece : comment.isEmpty() ? QStringList() : typedTextHtml(comment)) {
        const QString caption =
            blocks.isEmpty() ? "<b>" + Text::tr("Your teacher's comment").toHtmlEscaped() + "</b>" : "";
        blocks << print::framed(print::text(caption + piece, feedbackPixels));
    }
    return blocks;
}

/// The last paragraph of the step's text, with the student's numbers.
QString questionOf(const MarkedExercise& exercise, const WorkMarks& work) {
    if (work.isOfUnknownVersion) {
        return {};
    }
    const AnswerSet shown = work.best.value_or(AnswerSet{work.isTried ? work.record.variant : 0, {}});
    const Attempt attempt(*exercise.step, shown.first, shown.second);
    const StepTexts texts(*exercise.lesson, *exercise.step, attempt.scenario());
    const QString forPaper = texts("sheet.text");
    return plainTextOf((forPaper.isEmpty() ? texts("text") : forPaper).trimmed().section("\n\n", -1)).simplified();
}

print::Blocks feedbackOnExercise(const Gradebook& book, std::size_t student, std::size_t index) {
    const MarkedExercise& exercise = book.marks().exercises[index];
    const WorkMarks& work = book.work(student, index);
    const QString comment = book.comment(student, index);
    if (exercise.isPrediction && !work.isTried && comment.isEmpty()) {
        return {};
    }
    const bool hasPoints = !exercise.isPrediction && (!work.isOfUnknownVersion || book.points(student, index));
    const QString points = hasPoints ? pointsText(book.points(student, index).value_or(0), exercise.points) : QString();
    QString summary = workSummary(exercise, work);
    if (book.teachersPoints(student, index)) {
        summary += (summary.isEmpty() ? "" : " · ") + Text::tr("Points given by your teacher");
    }
    print::Blocks blocks{
        print::gap(16),
        keptWithNext(print::text(QString("<table width='100%' style='margin: 0'><tr><td><b>%1</b></td><td "
                                         "align='right'><b>%2</b></td></tr></table>")
                                     .arg(exerciseName(exercise).toHtmlEscaped(), points.toHtmlEscaped()),
                                 21, print::width)),
        mutedLine(summary)};
    if (const QString question = questionOf(work.answered(exercise), work); !question.isEmpty()) {
        blocks.insert(2, keptWithNext(print::text(question.toHtmlEscaped(), feedbackPixels, print::width)));
    }
    const qsizetype headLength = blocks.size();
    for (const QString& piece : workHtml(exercise, work, Theme::light())) {
        blocks.back().staysWithNext = blocks.size() == headLength;
        blocks << print::text(piece, feedbackPixels, print::width);
    }
    if (!comment.isEmpty()) {
        blocks.back().staysWithNext = true;
    }
    return blocks << commentBlocks(comment);
}

} // namespace

QString FeedbackJob::fileStem(std::size_t student) const {
    const ClassMarks::Student& author = book.marks().students[student];
    static const QRegularExpression hiding(R"(^[. ~]+)");
    const QString name = safeInFileName(author.name).replace(u'_', u' ').remove(hiding).trimmed();
    return author.moodleId.isEmpty() ? name + "-feedback"
                                     : name + u'_' + author.moodleId + "_assignsubmission_file_feedback";
}

QStringList FeedbackJob::fileNames() const {
    QStringList names;
    QHash<QString, int> uses; // Some systems do not tell case apart.
    for (std::size_t student = 0; student < book.size(); ++student) {
        const QString stem = fileStem(student);
        const int use = ++uses[stem.toCaseFolded()];
        names << stem + (use == 1 ? QString() : QString::number(-use)) + ".pdf";
    }
    return names;
}

QByteArray FeedbackJob::pdfFor(std::size_t student) const {
    const ClassMarks::Student& author = book.marks().students[student];
    const Language* own = findLanguage(author.language);
    const LanguageScope scope(own != nullptr ? *own : *language);
    QStringList lessons;
    for (const Lesson* lesson : book.lessons()) {
        if (book.grading().lessons.contains(lesson->id)) {
            lessons << lessonName(*lesson);
        }
    }
    const QString title = Text::tr("Feedback for %1").arg(author.name);
    print::Blocks blocks{
        print::text("<b>" + title.toHtmlEscaped() + "</b>", 34),
        mutedLine(lessons.join(u"; ")),
        print::gap(8),
        print::text("<b>" + totalText(book, student).toHtmlEscaped() + "</b>", 26),
        mutedLine(Text::tr("%1: %2").arg(Text::tr("What counts"), basisText(book.grading().basis))),
        mutedLine(Text::tr("✓ right, ✕ wrong, ↳ follows correctly from a slip, → changed after the first try")),
        print::gap(8)};
    blocks << commentBlocks(book.comment(student));
    for (const std::size_t exercise : book.counted()) {
        blocks << feedbackOnExercise(book, student, exercise);
    }
    print::Pdf pdf(title);
    pdf.add(blocks, "QueueLab · " + title);
    return pdf.finish();
}

void FeedbackJob::writeInto(const QString& folder, const JobReport& report) const {
    const QStringList names = fileNames();
    FileBatch batch(folder);
    forEachInParallel(names.size(), report,
                      [&](Count student) { batch.add(names[student], pdfFor(static_cast<std::size_t>(student))); });
    batch.commit();
}

} // namespace ql
