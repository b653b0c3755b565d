#include "tests/support/suite.h"
#include "tests/ui/course/student.h"
#include "ui/course/step_session.h"
#include "ui/redis/command_lines.h"
#include "ui/stage/activity.h"
#include "ui/stage/stage_painter.h"
#include "ui/text/event_text.h"
#include "ui/text/puzzle_text.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace ql::test {

/// A step shows what its text names, no sooner than it should, and says what it is waiting for.
class FairStepsTest : public QObject {
    Q_OBJECT

    static QStringList loggedNames(Student& student) {
        QStringList names;
        if (student.sees("listing")) {
            for (const QString& line : student.find<QPlainTextEdit>("listing").toPlainText().split(u'\n')) {
                names << line.simplified().section(u' ', 0, 0);
            }
        }
        return names;
    }

    static void moveTaxis(Student& student, std::initializer_list<int> taxis) {
        for (const int taxi : taxis) {
            student.click(qPrintable(QString("move0.%1").arg(taxi)));
        }
    }

    static bool isWhollyInSight(const QWidget& widget) { return widget.visibleRegion() == QRegion(widget.rect()); }

private slots:
    void theLogHasTheCommandsOfTheText() {
        Student student;
        student.goTo("redis", "polling");
        student.click("option.few");
        student.click("runIt");
        AppDriver::waitFor([&] { return loggedNames(student).count("LPOP*") > 3; });
        QVERIFY(student.sees("otherForm") && loggedNames(student).filter("LMOVE").isEmpty());
    }

    void aFetchIsOneLineHoweverItIsSent() {
        redis::CommandLog log;
        const redis::Words claim{"EVALSHA", "abcdefg", "0", "claim", "me", "1", "5000", "orders", ""};
        redis::Words acknowledge = claim;
        acknowledge.emplace_back("token");
        for (const redis::Words& sent : {claim,
                                         {"SCRIPT", "LOAD", "text"},
                                         claim,
                                         acknowledge,
                                         claim,
                                         {"BLMOVE", "a", "b", "LEFT", "RIGHT", "0"}}) {
            log.note(sent);
        }
        const auto namesFor = [&log](TaughtCommands taught) {
            return commandLines(log.commands(), redis::ConsumeMode::Blocking, taught)
                .replaceInStrings(QRegularExpression("\t.*"), "");
        };
        QCOMPARE(namesFor(TaughtCommands::Moves), QStringList({"BLMOVE*", "LREM*", "BLMOVE"}));
        QCOMPARE(namesFor(TaughtCommands::Pops), QStringList({"BLPOP*", "BLPOP*"}));
    }

    void theLogHasTheCommandsOfAnotherClient() {
        Student student;
        student.goTo("redis", "list");
        QCOMPARE(student.text("narration"), "Run the code in the lesson.");
        QVERIFY(student.find("code").mapToGlobal(QPoint()).y() <
                student.find("stepQuestion").mapToGlobal(QPoint()).y());

        student.window->coursePane().session()->redisUrl();
        const redis::Address address = student.window->runs().launcher.redis()->address();
        redis::Connection client(address);
        for (const char* name : {"del", "llen", "lpop"}) {
            client.call({name, address.key("orders")});
        }
        AppDriver::waitFor([&] { return loggedNames(student).contains("LPOP"); });
        QCOMPARE(loggedNames(student), QStringList({"DEL", "LLEN", "LPOP"}));
    }

    void crashedProcessesKeepTheirPermits() {
        Student student;
        student.goTo("redis", "shared");
        student.click("option.leak");
        student.runIt();
        const Snapshot& picture = student.snapshot();
        QCOMPARE(std::ranges::count(picture.taxis, Duty::Crashed, &TaxiView::duty), 2);
        QVERIFY(picture.permits == std::pair(Count{2}, Count{2}) && picture.taxi(3)->waiting == Waiting::ForPermit);
        QVERIFY(student.isPraised());
    }

    void theCrownWaitsForTheRun() {
        Student student;
        const auto hasCrowns = [&student] { return student.stage().stageLayout().options.showsPattern; };
        for (const auto& [lesson, step] :
             {std::pair{"redis", "leader"}, {"leader-followers", "picture"}, {"leader-followers", "rank"}}) {
            student.goTo(lesson, step);
            QVERIFY2(!hasCrowns() && !student.stage().stageLayout().options.showsHandles, step);
        }
        student.click("option.race");
        QVERIFY(!hasCrowns());
        student.runIt();
        QVERIFY(hasCrowns());
    }

    void theDeadLettersAndTheBinWaitForTheRun() {
        Student student;
        student.goTo("failures", "poison");
        student.click("option.deleted");
        QVERIFY(!student.stage().stageLayout().options.showsFailures && !student.sees("resend"));
        student.runIt();
        QVERIFY(student.stage().stageLayout().options.showsFailures);

        student.goTo("failures", "crash");
        student.click("option.dead");
        QVERIFY(!showsBin(student.snapshot(), student.stage().stageLayout()));
        student.runIt();
        QVERIFY(showsBin(student.snapshot(), student.stage().stageLayout()));
    }

    void theCaptionHasTheUtilisationOnceTheRunHasBegun() {
        Student student;
        student.goTo("utilisation", "steeper");
        student.click("option.soars");
        QVERIFY(!student.text("narration").contains("Utilisation"));
        student.runIt();
        QVERIFY2(student.text("narration").startsWith("Utilisation: 57 ÷ 60 = 95"),
                 qPrintable(student.text("narration")));
    }

    void theLastRunStandsAtItsEndBesideTheRecap() {
        Student student;
        student.goTo("why-a-queue", "check");
        student.click("option.decouple");
        student.click("next");
        AppDriver::waitFor([&] { return student.text("narration").startsWith("The backlog is empty. Invoices: 90."); });
    }

    void thePhoneCountsTheOrdersOfAClass() {
        const Student student;
        Snapshot picture = student.snapshot();
        Scenario lunch;
        for (const int second : {5, 20, 70, 90}) {
            lunch.actions.push_back({std::chrono::seconds{second}, {Command::Kind::PlaceOrders, second}});
        }
        picture.scenario = std::make_shared<const Scenario>(lunch);
        picture.orderRate = {};
        picture.time = std::chrono::seconds{75};
        QCOMPARE(comingPerMinute(picture), 20.0 + 70.0);
    }

    void aStoryWithItsOwnNounsHasNoTaxis() {
        const Story printing(Nouns{"Print jobs", "Printers", "Pages"});
        for (std::size_t index = 0; index < eventKindCount; ++index) {
            const auto kind = static_cast<EventKind>(index);
            const QString caption = eventText({.kind = kind}, {}, printing).toLower();
            const bool isOfThePattern = kind == EventKind::Lead || kind == EventKind::Follow; // Never a caption.
            QVERIFY2(isOfThePattern || !caption.contains(QRegularExpression("taxi|order|invoice")),
                     qPrintable(caption));
        }
    }

    void runItSaysWhatIsMissing() {
        Student student;
        student.goTo("backlog", "table");
        student.typeInto("1.done", "99");
        student.click("runIt");
        QVERIFY(student.words("feedback").startsWith("In the row “Minute: 1” This row still has an empty cell."));
        QVERIFY(student.find("1.backlog").property("look") == "partly" &&
                student.find("1.done").property("look") != "wrong");
        QVERIFY(!student.course().progress().record({"backlog", "table"}).isChecked);

        student.goTo("redis", "reliable");
        student.click("runIt");
        QVERIFY(student.words("feedback").startsWith("Move the lines first."));
    }

    void newNumbersStayInSightAndFeedbackLinksItsTerms() {
        Student student;
        student.window->resize(1280, 700);
        student.goTo("leader-followers", "states");
        student.click("hint");
        student.click("check");
        QVERIFY(student.words("feedback").startsWith("1) A passenger comes"));
        QVERIFY(student.find<QLabel>("hints").text().contains("href"));
        QVERIFY(isWhollyInSight(student.find("newNumbers")));
    }

    void feedbackStaysInSightInAnotherLanguage() {
        Student student;
        student.window->resize(1280, 700);
        student.goTo("redis", "commands");
        student.click("check");
        AppDriver::waitFor([&] { return isWhollyInSight(student.find("feedback")); });
        student.choose("language", "de");
        AppDriver::waitFor(
            [&] { return student.words("feedback").contains("Zelle") && isWhollyInSight(student.find("feedback")); });
    }

    void aGuessedRepairGoesToTheReview() {
        Student student;
        student.goTo("failures", "repair");
        student.runIt();
        student.click("resend");
        auto& number = student.find<QLineEdit>(nullptr, &student.find("repair"));
        for (const char* guess : {"7001", "7002"}) {
            AppDriver::type(number, guess);
            QTest::keyClick(&number, Qt::Key_Return);
        }
        AppDriver::waitFor([&] { return student.isPraised(); }); // It plays on by itself.
        QVERIFY(student.course().placesToReview().contains(Place{"failures", "repair"}));
    }

    void changingEverySettingDoesNotWin() {
        const Student student;
        const Lesson& lesson = *student.course().lesson("failures");
        const Step& step = lesson.steps[lesson.indexOf("design")];
        Answers answers{{"queue.acknowledgements", "1"}, {"workers.idempotent", "1"}, {"queue.retention_s", ""}};
        QCOMPARE(Attempt(step, 0, answers).assessment().status, AnswerStatus::Solved);
        answers["queue.jitter"] = "1";
        QCOMPARE(Attempt(step, 0, answers).assessment().comment, "needless");
    }

    void noCaptionOfAPuzzleRepeatsTheOneBefore() {
        const Student student;
        const Lesson& lesson = *student.course().lesson("leader-followers");
        const Step& step = lesson.steps[lesson.indexOf("twice")];
        const Answers won{{"provoked", "s1 s2 s1 s1 s1 s1 s1 c1 s1 s1 t0 s2 s2 s2 s2 s2"}};
        for (const char* cure : {"none", "safeguard", "longer_lease", "lock_process"}) {
            Answers answers = won;
            answers.insert(PuzzleBoard::choose(cure));
            const std::vector<PuzzleFrame> film = std::get<PuzzleBoard>(Attempt(step, 0, answers).question()).film();
            QVERIFY(film.size() > 10);
            for (std::size_t index = 2; index < film.size(); ++index) {
                const QString caption = frameText(film, index, Story::airport());
                QVERIFY2(caption != frameText(film, index - 1, Story::airport()) && !caption.contains("order"),
                         qPrintable(caption));
            }
        }
    }

    void aPuzzleExplainsItselfFromStartToCure() {
        Student student;
        student.goTo("leader-followers", "same-order");
        QVERIFY(student.stage().stageLayout().options.story.isAirport() && !student.sees("noUndo"));
        QCOMPARE(student.text("clock"), "Moves: 0");
        moveTaxis(student, {1});
        QVERIFY(student.sees("noUndo"));
        moveTaxis(student, {2, 1, 1, 2, 2, 1, 2});

        student.click("option.lock_process");
        student.click("testCure");
        QVERIFY(student.sees("feedback"));
        QVERIFY(student.find("threads").accessibleDescription().contains(
            "with lock:\n    drive off with the event\n    process"));
        AppDriver::waitFor([&] { return student.find("threads").height() >= 220; }); // Eleven rows at their full size.
        student.click("option.more_gates");
        QVERIFY(!student.sees("feedback"));
    }
};

const bool fairStepsTest = registered<FairStepsTest>();

} // namespace ql::test

#include "fair_steps_test.moc"
