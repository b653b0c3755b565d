#include "core/course/lesson_file.h"
#include "core/teaching/sheet.h"
#include "tests/support/suite.h"

namespace ql::test {

class DealingTest : public QObject {
    Q_OBJECT

    static Paper paperOf(const QString& lesson) {
        return {exercisesOnPaper(readLesson(QUEUELAB_SOURCE_DIR "/lessons/" + lesson))};
    }

    /// What the student has to write.
    static QStringList written(const SheetTask& task) {
        const Question& question = task.attempt->question();
        QStringList answers;
        if (const auto* table = std::get_if<Table>(&question)) {
            for (const auto& [row, cell] : table->askedCells()) {
                const QString letter = task.letterOf(cell->rightOption);
                answers << (letter.isEmpty() ? cell->rightOption + QString::number(cell->value) : letter);
            }
        } else if (const auto* order = std::get_if<OrderQuestion>(&question)) {
            for (const QString& line : order->rightOrders.front()) {
                answers << order->letterOf(line);
            }
        } else if (const auto* choice = std::get_if<ChoiceQuestion>(&question)) {
            answers << task.letterOf(choice->answer);
        }
        return answers;
    }

private slots:
    void copyingANeighbourNeverWorks() {
        for (const Lesson& lesson : readCourse(QUEUELAB_SOURCE_DIR "/lessons")) {
            const Paper paper{exercisesOnPaper(lesson)};
            const QList<DealtSheet> sheets = dealSheets(paper, QStringList(40), ignoreProgress);
            QSet<Variant> codes{sheets.front().handout.variant};
            for (qsizetype index = 1; index < sheets.size(); ++index) {
                codes << sheets[index].handout.variant;
                for (qsizetype task = 0; task < paper.exercises.size(); ++task) {
                    QVERIFY2(paper.exercises[task].isOpen ||
                                 written(sheets[index].tasks[task]) != written(sheets[index - 1].tasks[task]),
                             qPrintable(lesson.id + u'/' + paper.exercises[task].step->id));
                }
            }
            QCOMPARE(codes.size(), sheets.size());
        }
    }

    void aLatecomerChangesNobodysSheet() {
        const Paper paper = paperOf("why-a-queue");
        const QList<DealtSheet> before = dealSheets(paper, QStringList(25), ignoreProgress);
        const QList<DealtSheet> after = dealSheets(paper, QStringList(26), ignoreProgress);
        QVERIFY(std::ranges::equal(before, after.first(25), {}, &DealtSheet::handout, &DealtSheet::handout));
    }

    void theSceneIsSetOnceAndATestHasNoLecture() {
        Paper paper = paperOf("leader-followers");
        const auto briefings = [&paper] {
            QStringList ids;
            for (qsizetype index = 0; index < paper.exercises.size(); ++index) {
                for (const Step* step : paper.briefingsFor(index)) {
                    ids << step->id + u'>' + paper.exercises[index].step->id;
                }
            }
            return ids;
        };
        paper.exercises << paperOf("backlog").exercises.sliced(1);
        QCOMPARE(briefings(), QStringList({"handles>picture", "waiting>burst"}));
        paper.isTest = true;
        QCOMPARE(briefings(), {"waiting>burst"});
    }
};

const bool dealingTest = registered<DealingTest>();

} // namespace ql::test

#include "dealing_test.moc"
