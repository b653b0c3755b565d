#include "core/course/puzzles/flaws.h"

#include "core/course/exercise.h"
#include "core/course/lesson_file.h"
#include "core/files/scenario_file.h"
#include "core/files/text_file.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

namespace ql::test {

class PuzzleTest : public QObject {
    Q_OBJECT

    using Outlook = PuzzleBoard::Outlook;

    static const QList<Lesson>& course() {
        static const QList<Lesson> lessons = readCourse(QUEUELAB_SOURCE_DIR "/lessons");
        return lessons;
    }

    static const Step& rankStep(const char* id) {
        const Lesson& lesson = *std::ranges::find(course(), QString("leader-followers"), &Lesson::id);
        return lesson.steps[lesson.indexOf(id)];
    }

    static PuzzleBoard boardOf(const Step& step, const Answers& answers = {}) {
        return std::get<PuzzleBoard>(Attempt(step, 0, answers).question());
    }

    static Lesson lessonWith(const QByteArray& keys, const QByteArray& texts = {}) {
        const QTemporaryDir folder;
        writeFile(folder.filePath("lesson.toml"),
                  "format = 1\n[scenario.s]\norders.waiting = 1\nworkers.count = 2\n[[step]]\nid = 'a'\n"
                  "scenario = 's'\n[step.exercise]\nkind = 'puzzle'\n" +
                      keys);
        writeFile(folder.filePath("en.md"), "# T\n@goal G\n## a: A\nText\n@safeguard S\n@found F\n@solved D\n" + texts);
        return readLesson(folder.path());
    }

    /// Of so many tries in which any enabled move is clicked, and Undo whenever that saves the try.
    static int blindWins(const Step& step, int tries) {
        struct View {
            bool isWon = false;
            std::vector<Answers> clicks = {};
        };
        QHash<QString, View> views;
        const auto viewOf = [&](const Answers& answers) {
            const QString key = answers.value("moves") + u'/' + answers.value("undone");
            if (!views.contains(key)) {
                const PuzzleBoard board = boardOf(step, answers);
                View view{board.hasProvokedTheFault()};
                for (const Move& move : board.possibleMoves()) {
                    view.clicks.push_back(board.make(move));
                }
                if (view.clicks.empty() && board.canUndo()) {
                    view.clicks.push_back(board.undo());
                }
                views[key] = view;
            }
            return views[key];
        };
        QRandomGenerator luck(14);
        int wins = 0;
        for (int each = 0; each < tries; ++each) {
            Answers answers;
            View view = viewOf(answers);
            for (; !view.clicks.empty(); view = viewOf(answers)) {
                answers.insert(view.clicks[luck.bounded(static_cast<quint32>(view.clicks.size()))]);
            }
            wins += view.isWon ? 1 : 0;
        }
        return wins;
    }

    /// The fault of each cure that is named, and of no other.
    static void requireVerdicts(const Flaw& flaw, const char* scenario, const QMap<QString, Fault>& faults) {
        for (const QString& cure : faults.keys() + QStringList{Flaw::safeguard}) {
            const std::unique_ptr<Playfield> field = flaw.cures[cure](parseScenario(scenario));
            const SearchResult verdict = field->search({});
            const std::optional<Fault> expected = faults.contains(cure) ? std::optional(faults[cure]) : std::nullopt;
            QVERIFY2(verdict.isComplete && verdict.fault == expected, qPrintable(cure));
        }
    }

    static std::unique_ptr<Playfield> played(const PuzzleProgram& program, const char* scenario,
                                             const std::vector<Move>& moves) {
        std::unique_ptr<Playfield> field = program(parseScenario(scenario));
        for (const Move& move : moves) {
            if (field->fault() || std::ranges::count(field->moves(), move) == 0) {
                return nullptr;
            }
            field->make(move);
        }
        return field;
    }

    static constexpr Move one{Move::Kind::Step, 1};
    static constexpr Move two{Move::Kind::Step, 2};

private slots:
    void blindClickingSeldomWins() {
        constexpr int tries = 2000;
        int puzzles = 0;
        for (const Lesson& lesson : course()) {
            for (const Step& step : lesson.steps) {
                if (std::holds_alternative<PuzzleBoard>(Attempt(step).question())) {
                    ++puzzles;
                    QVERIFY(boardOf(step).movesLeft() && boardOf(step).cures().size() >= 4);
                    const int wins = blindWins(step, tries);
                    qInfo("%s: %d of %d", qPrintable(step.id), wins, tries);
                    QVERIFY2(wins < tries / 20, qPrintable(step.id));
                }
            }
        }
        QVERIFY(puzzles >= 5);
    }

    void aTryEndsWithTheMoveThatSpoilsIt() {
        const Lesson lesson = lessonWith("without = 'acknowledge'\ncrashes = 1\nmoves = 6"); // Five are enough.
        const Step& step = lesson.steps.front();
        QCOMPARE(boardOf(step, {{"moves", "s1 s2"}}).outlook(), Outlook::Open);
        QCOMPARE(boardOf(step, {{"moves", "s1 s2"}, {"undone", "1"}}).outlook(), Outlook::TooFewMoves);
        const PuzzleBoard early = boardOf(step, {{"moves", "s1 c1"}});
        QCOMPARE(early.outlook(), Outlook::Impossible);
        QVERIFY(early.possibleMoves().empty() && early.canUndo());
        QVERIFY(!boardOf(step, {{"moves", "s1 c1"}, {"undone", "1"}}).canUndo());
    }

    void onlyTheRightCureEarnsThePoint() {
        const Step& step = rankStep("twice");
        Answers answers = PuzzleBoard::choose(Flaw::safeguard);
        QCOMPARE(Attempt(step, 0, answers).assessment().status, AnswerStatus::Open);
        const PuzzleBoard start = boardOf(step);
        for (const Move& move : start.wayToTheFault()) {
            answers.insert(boardOf(step, answers).make(move));
        }
        QCOMPARE(Attempt(step, 0, answers).assessment().points, 0);

        answers.insert(PuzzleBoard::choose("acknowledge_early"));
        const Assessment wrong = Attempt(step, 0, answers).assessment();
        QVERIFY(wrong.status == AnswerStatus::Mistaken && wrong.points == 0);
        QCOMPARE(wrong.slips, QStringList{"cure.acknowledge_early"});
        QCOMPARE(boardOf(step, answers).film().back().picture.totals.lost, 1);

        answers.insert(PuzzleBoard::choose(Flaw::safeguard));
        const Assessment right = Attempt(step, 0, answers).assessment();
        QVERIFY(right.status == AnswerStatus::Solved && right.points == 1);
        const Totals totals = boardOf(step, answers).film().back().picture.totals;
        QVERIFY(totals.done == 1 && totals.duplicates == 1 && totals.billedTwice == 0);
    }

    void whatWasSolvedWithTheSwitchStaysSolved() {
        for (const auto& [id, moves] : {std::pair{"same-order", "s1 s1 s1 s2 s2 s1 s2 s1 s2"},
                                        {"sleeping", "s1 s1 s1 s1 s2"},
                                        {"wake-up", "s1 s2 s1 s1 s1 s1 s2"},
                                        {"lost", "s1 s2 s1 s1 s1 s1 c1"},
                                        {"twice", "s1 s2 s1 s1 s1 s1 s1 c1 s1 s1 t0 s2 s2 s2 s2 s2"}}) {
            Answers answers{{"moves", "s1"}, {"provoked", moves}};
            QCOMPARE(Attempt(rankStep(id), 0, answers).assessment().points, 1);
            answers["safeguard"] = "on";
            QCOMPARE(Attempt(rankStep(id), 0, answers).assessment().status, AnswerStatus::Solved);
        }
    }

    void aWrongCureOfThePoolHasItsOwnFault() {
        constexpr const char* rank = "orders.waiting = 2\nworkers.count = 2";
        requireVerdicts(poolWithout(PoolSafeguard::Suspend, 0), rank,
                        {{"lock_process", Fault::TakenTwice}, {"promote_last", Fault::Unwatched}});
        requireVerdicts(poolWithout(PoolSafeguard::AtomicJoin, 0), rank, {{"lock_join", Fault::LostWakeUp}});

        const Flaw flaw = poolWithout(PoolSafeguard::AtomicJoin, 0);
        const std::vector<Move> bothLook{one, two, {Move::Kind::Step, 3}};
        QVERIFY(played(flaw.program, "workers.count = 3", bothLook));
        QVERIFY(!played(flaw.cures["lock_join"], "workers.count = 3", bothLook));
    }

    void permitsLeakByAnErrorAndByAnEmptyQueue() {
        constexpr const char* scenario = "orders.waiting = 1\nworkers.count = 2";
        const std::vector<Move> moves{one, one, one, {Move::Kind::Crash, 1}, two, two, two, {Move::Kind::Arrive}};
        const Flaw flaw = leakedPermit();
        const std::unique_ptr<Playfield> field = played(flaw.program, scenario, moves);
        QVERIFY(field && field->fault() == Fault::Deadlock);
        const Snapshot picture = field->frame().picture;
        QVERIFY(picture.permits == std::pair(Count{2}, Count{2}) && picture.waiting == 1 && picture.totals.dead == 1);
        QCOMPARE(std::ranges::count(picture.taxis, Waiting::ForPermit, &TaxiView::waiting), 2);

        requireVerdicts(flaw, scenario,
                        {{"release_on_error", Fault::Deadlock},
                         {"release_if_none", Fault::Deadlock},
                         {"more_permits", Fault::Deadlock}});
    }

    void aTaxiThatSleepsWithTheLockStopsTheBuffer() {
        constexpr const char* scenario = "orders.waiting = 1\nworkers.count = 2\nqueue.capacity = 2";
        const Flaw flaw = waitUnderLock();
        const std::unique_ptr<Playfield> field = played(flaw.program, scenario, {one, one, one, two});
        QVERIFY(field && field->fault() == Fault::Deadlock);
        QCOMPARE(field->frame().listing.value().lockHolder, WorkerId{2});

        // Here the producer has appended already, and needs no lock to wake the sleeper.
        const Move app{Move::Kind::Step, producerId};
        const std::unique_ptr<Playfield> saved = played(flaw.program, scenario, {one, one, one, app, app, app, two});
        QVERIFY(saved && !saved->fault() && saved->frame().picture.taxi(2)->waiting == Waiting::Asleep);

        requireVerdicts(flaw, scenario,
                        {{"lock_first", Fault::Deadlock},
                         {"announce_first", Fault::PopsNothing},
                         {"more_places", Fault::Deadlock}});
    }

    void aPuzzleNeedsNeitherBudgetNorWrongCures() {
        const Lesson lesson = lessonWith("without = 'suspend'");
        QVERIFY(checkLesson(lesson).empty());
        const PuzzleBoard board = boardOf(lesson.steps.front(), {{"moves", "s1 s1 s1 s1"}, {"undone", "9"}});
        QVERIFY(board.outlook() == Outlook::Impossible && board.canUndo() && board.offersSuggestions());
        QCOMPARE(board.cures(), QStringList{"safeguard"});
    }

    void theCheckRefusesATightBudgetAndAWrongCureThatWorks() {
        QVERIFY(checkLesson(lessonWith("without = 'suspend'\nmoves = 8")).empty());
        QCOMPARE(checkLesson(lessonWith("without = 'suspend'\nmoves = 7")).at(0).kind, Problem::Kind::NoPuzzle);
        // With one order, nothing waits while the leader processes.
        const Lesson lenient = lessonWith("without = 'suspend'\nwrong_cures = ['promote_last']",
                                          "@cure.promote_last C\n@cure.promote_last.why W\n");
        QCOMPARE(checkLesson(lenient).at(0).kind, Problem::Kind::NoPuzzle);
        QVERIFY_THROWS_EXCEPTION(InputError, lessonWith("without = 'suspend'\nwrong_cures = ['more_permits']"));
    }

    void thePictureTableNamesAConfusion() {
        const Attempt attempt(rankStep("picture"), 0, {{"gate.term", "passenger.term"}, {"taxi.term", "gates.term"}});
        QCOMPARE(attempt.assessment().marks["gate.term"].slip, "source");
        QCOMPARE(attempt.assessment().slips, (QStringList{"slip.other", "slip.source"}));
        QCOMPARE(attempt.assessment().marks["taxi.term"].slip, "other.gates");
    }
};

const bool puzzleTest = registered<PuzzleTest>();

} // namespace ql::test

#include "puzzle_test.moc"
