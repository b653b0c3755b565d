#include "core/course/lesson_file.h"
#include "tests/support/questions.h"
#include "tests/support/suite.h"
#include "ui/text/feedback.h"
#include "ui/text/language.h"

#include <QRegularExpression>

namespace ql::test {

/// Whatever the app shows as a way to write a number, its cells take.
class CellMessagesTest : public QObject {
    Q_OBJECT

    static QStringList numbersIn(const QString& text) {
        static const QRegularExpression number(R"(\(?\d(?:[\d\h.,:+−×·÷/()]*[\d)])?(?:\h?%)?)");
        QStringList found;
        for (const auto& match : number.globalMatch(text)) {
            found << match.captured();
        }
        return found;
    }

    static void checkCell(const Table& table, const Row& row, const Cell& cell, const StepTexts& texts) {
        QCOMPARE(markTable(table, {{cell.id, keyText(cell, row, texts)}})[cell.id].verdict, Verdict::Right);
        const QStringList examples = numbersIn(adviceOn({Verdict::NotANumber}, cell, row, texts));
        QCOMPARE(examples.size(), 2);
        for (const QString& example : examples) {
            const QList<double> readings = readingsOf(example, cell.unit);
            QVERIFY2(readings.size() == 1 && (cell.tolerance > 0 || readings[0] == std::round(readings[0])),
                     qPrintable(example));
        }
        QString others = texts("solution", row.facts);
        for (const QString& slip : table.slips) {
            others += u'\n' + adviceOn({Verdict::Wrong, slip}, cell, row, texts);
        }
        for (int hint = 1; hint <= texts.hintCount(); ++hint) {
            others += u'\n' + texts(QString("hint.%1").arg(hint), row.facts);
        }
        for (const QString& form : numbersIn(others.replace(QRegularExpression(R"([.,]\h|(?<=\d):\h)"), "\n"))) {
            QVERIFY2(form.count(u'(') != form.count(u')') || !readingsOf(form, cell.unit).isEmpty(), qPrintable(form));
        }
    }

private slots:
    void noMessageSuggestsWhatItsCellRefuses() {
        Translator translator;
        int cells = 0;
        for (const Language& language : languages) {
            translator.use(language);
            for (const Lesson& lesson : readCourse(builtInLessons)) {
                for (const Step& step : lesson.steps) {
                    const Attempt attempt(step, 0, {});
                    const StepTexts texts(lesson, step, attempt.scenario());
                    const Table table = tableOf(attempt);
                    for (const Row& row : table.rows) {
                        for (const Cell& cell : row.cells) {
                            if (cell.kind == Cell::Kind::Number) {
                                checkCell(table, row, cell, texts);
                                ++cells;
                            }
                        }
                    }
                }
            }
        }
        QVERIFY(cells > 200);
    }
};

const bool cellMessagesTest = registered<CellMessagesTest>();

} // namespace ql::test

#include "cell_messages_test.moc"
