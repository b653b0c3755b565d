// Writes a folder of hand-ins in which every exercise of the course is answered, each student on
// variants of their own and with some mistakes, second tries and opened solutions. The files are named as in Moodle's
// download. Usage: bench_hand_ins FOLDER COUNT

#include "core/course/lesson_file.h"
#include "core/course/progress.h"
#include "core/files/strings.h"
#include "core/files/text_file.h"
#include "tests/support/questions.h"

#include <QCoreApplication>
#include <QDir>
#include <QRandomGenerator>

namespace ql {

namespace {

Answers plausibleAnswers(const Step& step, Variant variant, QRandomGenerator& luck) {
    Answers answers;
    const Attempt blank(step, variant, {});
    for (const Table table = test::tableOf(blank); const auto& [row, cell] : table.askedCells()) {
        answers[cell->id] = cell->kind == Cell::Kind::Number
                                ? QString::number(cell->value + (luck.bounded(12) == 0 ? 5 : 0))
                                : cell->rightOption;
    }
    if (const auto* question = std::get_if<ChoiceQuestion>(&blank.question())) {
        answers[ChoiceQuestion::answerKey] = question->options[luck.bounded(question->options.size())];
    } else if (const auto* lines = std::get_if<OrderQuestion>(&blank.question())) {
        answers = OrderQuestion::answerFor(luck.bounded(3) == 0 ? lines->shuffled : lines->rightOrders.front());
    } else if (const auto* challenge = std::get_if<SettingsQuestion>(&blank.question())) {
        answers[challenge->adjustable.empty() ? "none" : toQString(challenge->adjustable.front()->key)] =
            QString::number(luck.bounded(1, 12));
    } else if (const auto* puzzle = std::get_if<PuzzleBoard>(&blank.question())) {
        for (const Move& move : puzzle->wayToTheFault()) {
            answers.insert(std::get<PuzzleBoard>(Attempt(step, variant, answers).question()).make(move));
        }
        answers.insert(PuzzleBoard::choose(puzzle->cures()[luck.bounded(puzzle->cures().size())]));
    }
    return answers;
}

StepRecord plausibleRecord(const Lesson& lesson, const Step& step, QRandomGenerator& luck) {
    StepRecord record{.variant = luck.bounded(1U, variantCount), .answers = {}};
    for (int tries = 0; tries < 2 && !record.wasSolved; ++tries) {
        if (luck.bounded(40) == 0) {
            record.noteSolutionShown(lesson.hintCount("en", step.id));
        }
        record.answers = plausibleAnswers(step, record.variant, luck);
        record.noteCheck(Attempt(step, record.variant, record.answers).assessment().status);
    }
    return record;
}

void writeHandIns(const QDir& folder, int count) {
    const QList<Lesson> lessons = readCourse(builtInLessons);
    QRandomGenerator luck(1);
    folder.mkpath(".");
    for (int student = 1; student <= count; ++student) {
        Progress progress({});
        for (const Lesson& lesson : lessons) {
            for (const Step& step : lesson.steps) {
                progress.setRecord({lesson.id, step.id}, plausibleRecord(lesson, step, luck));
            }
        }
        writeFile(folder.filePath(QString("Student %1_%1_assignsubmission_file_a.queuelab").arg(student)),
                  progress.toHandIn("Student " + QString::number(student)));
    }
}

} // namespace

} // namespace ql

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark that fails may end with its exception.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    ql::writeHandIns(QDir(QCoreApplication::arguments().value(1)), QCoreApplication::arguments().value(2).toInt());
}
