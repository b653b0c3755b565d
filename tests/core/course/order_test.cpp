#include "core/course/exercise.h"
#include "core/course/lesson_file.h"
#include "core/files/text_file.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace ql::test {

class OrderTest : public QObject {
    Q_OBJECT

    using Kind = Problem::Kind;

    /// Socks come before shoes, and the hat at any time after the socks.
    static constexpr const char* dressing = "lines = ['socks', 'shoes', 'hat']\nalso = [['socks', 'hat', 'shoes']]\n";
    static constexpr const char* dressingTexts = "@socks S\n@shoes O\n@hat H\n@slip.shoes x\n@slip.hat y\n@solved z\n";

    static Lesson lessonWith(const QByteArray& keys, const QByteArray& texts = dressingTexts) {
        const QTemporaryDir folder;
        writeFile(folder.filePath("lesson.toml"), "format = 1\n[scenario.s]\nminutes = 1\n[[step]]\nid = 'a'\n"
                                                  "scenario = 's'\n[step.exercise]\nkind = 'order'\n" +
                                                      keys);
        writeFile(folder.filePath("en.md"), "# T\n@goal G\n## a: A\nText\n" + texts);
        return readLesson(folder.path());
    }

    static QString firstProblem(const QByteArray& keys, const QByteArray& texts, Kind kind) {
        std::vector<Problem> problems;
        try {
            problems = checkLesson(lessonWith(keys, texts));
        } catch (const InputError& error) {
            problems = {error.problem()};
        }
        return problems.empty() || problems[0].kind != kind
                   ? "another"
                   : QString::fromStdString(problems[0].key + '|' + problems[0].found);
    }

private slots:
    void acceptsEachRightOrderAndNamesTheFirstMisplacedLine() {
        const Lesson lesson = lessonWith(dressing);
        QVERIFY(checkLesson(lesson).empty());
        const QMap<QString, QString> slips{{"socks shoes hat", ""},           {"socks hat shoes", ""},
                                           {"shoes socks hat", "slip.shoes"}, {"shoes hat socks", "slip.shoes"},
                                           {"hat socks shoes", "slip.hat"},   {"hat shoes socks", "slip.hat"}};
        for (const auto& [order, slip] : slips.asKeyValueRange()) {
            const Assessment marked =
                Attempt(lesson.steps[0], 5, OrderQuestion::answerFor(order.split(u' '))).assessment();
            QCOMPARE(marked.slips.join(u' '), slip);
            QCOMPARE(marked.points, slip.isEmpty() ? 1 : 0);
            QCOMPARE(marked.status, slip.isEmpty() ? AnswerStatus::Solved : AnswerStatus::Mistaken);
        }
    }

    void aMixOfTwoRightOrdersIsWrong() {
        const Lesson lesson = lessonWith("lines = ['a', 'b', 'c', 'd']\nalso = [['b', 'a', 'd', 'c']]\n");
        QCOMPARE(Attempt(lesson.steps[0], 0, OrderQuestion::answerFor({"a", "b", "d", "c"})).assessment().slips,
                 QStringList{"slip.d"});
    }

    void anAnswerWithOtherLinesIsNoAnswer() {
        const Lesson lesson = lessonWith(dressing);
        for (const QString order : {"", "socks shoes", "socks socks hat", "socks shoes hat coat"}) {
            QCOMPARE(Attempt(lesson.steps[0], 0, OrderQuestion::answerFor(order.split(u' '))).assessment().status,
                     AnswerStatus::Open);
        }
    }

    void variantsGiveEveryWrongOrderAndNoRightOne() {
        const Lesson lesson = lessonWith(dressing);
        QSet<QString> seen;
        for (Variant variant = 0; variant < 200; ++variant) {
            seen << std::get<OrderQuestion>(Attempt(lesson.steps[0], variant).question()).shuffled.join(u' ');
        }
        QCOMPARE(seen, QSet<QString>({"shoes socks hat", "shoes hat socks", "hat socks shoes", "hat shoes socks"}));
    }

    void anAuthorsMistakeIsNamed() {
        const QByteArray two = "lines = ['a', 'b']\n";
        QCOMPARE(firstProblem(two + "also = [['b', 'c']]", "", Kind::UnknownName), "step.exercise.also|c");
        QCOMPARE(firstProblem(two + "also = [['b']]", "", Kind::MissingKey), "step.exercise.also.a|");
        QCOMPARE(firstProblem(two + "code.c = 'x'", "", Kind::UnknownName), "step.exercise.code|c");
        QCOMPARE(firstProblem(two + "also = [['b', 'a']]", "", Kind::NoWrongOrder), "a|");
        QCOMPARE(firstProblem("lines = ['a']", "", Kind::NoWrongOrder), "a|");
        QCOMPARE(firstProblem(two + "code.a = 'x'", "@slip.b x\n@solved y", Kind::MissingText), "@b|");
        QCOMPARE(firstProblem(two, "@a x\n@b y\n@solved z", Kind::MissingText), "@slip.b|");
        QCOMPARE(firstProblem("lines = ['a','b','c','d','e','f','g','h','i','j','k','l','m']", "", Kind::TooManyRows),
                 "step.exercise.lines|12");
    }
};

const bool orderTest = registered<OrderTest>();

} // namespace ql::test

#include "order_test.moc"
