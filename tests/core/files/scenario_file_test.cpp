#include "core/files/scenario_file.h"
#include "core/files/text_file.h"
#include "tests/support/arbitrary.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace ql::test {

class ScenarioFileTest : public QObject {
    Q_OBJECT

    using Kind = Problem::Kind;

    static Problem problemOf(const std::function<void()>& action) {
        try {
            action();
        } catch (const InputError& error) {
            return error.problem();
        }
        return {.key = "(accepted)"};
    }

    static void row(const char* name, const QString& toml, Kind kind, int line, const char* key = "",
                    const char* suggestion = "") {
        QTest::newRow(name) << toml << static_cast<int>(kind) << line << key << suggestion;
    }

private slots:
    void namesEveryNumberThatItRounds() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("s.toml"), R"(starts_at = 12:00:00.5
            orders.per_minute = [1.001, 2.0004]
            workers = {per_minute = 15.9996, failure = 0.123456789, restart_after_s = 0.000001}
            queue.retry_after_s = 0.0000004
            outage = [{at_s = 1.0000006, for_s = 2.1111111}]
            action = [{at_s = 3.3333333, orders_per_minute = 6.6666, workers_per_minute = 7.777}])");
        Notices notices;
        readScenario(folder.filePath("s.toml"), Ending::Optional, &notices);
        QStringList found;
        for (const Problem& notice : notices) {
            found << QString::number(notice.line) + u' ' + QString::fromStdString(notice.key + ' ' + notice.suggestion);
        }
        QCOMPARE(found, QStringList({"1 starts_at 12:00:00", "2 orders.per_minute 2", "3 workers.per_minute 16",
                                     "4 queue.retry_after_s 0", "5 outage.at_s 1.000001", "5 outage.for_s 2.111111",
                                     "6 action.at_s 3.333333", "6 action.orders_per_minute 6.667"}));
    }

    void hasNothingToRoundInWhatItWrote() {
        const QTemporaryDir folder;
        QVERIFY(forAll([&folder] {
            Scenario scenario = anyScenario();
            scenario.queue.lease = std::chrono::microseconds{between(0, limits::runLength.count() / 1000)};
            scenario.workers.rate = {between(1, limits::orders * Rate::scale)};
            writeScenario(folder.filePath("s.toml"), scenario);
            Notices notices;
            require(readScenario(folder.filePath("s.toml"), Ending::Optional, &notices) == scenario, "it differs");
            require(notices.empty(), "it has a notice");
        }));
    }

    void readsEveryBasicKey() {
        const Scenario scenario = parseScenario(R"(
            format = 1
            seed = 9
            starts_at = "7:30"
            minutes = 4
            [orders]
            per_minute = [40, 2.5]
            spacing = "batch"
            waiting = 3
            broken = 0.25
            [workers]
            count = 2
            per_minute = 20
            timing = "random"
            failure = 0.5
            [queue]
            attempts = 5
            retry_after_s = 0.5
            [[outage]]
            at_s = 60
            for_s = 600
            [[action]]
            at_s = 120
            workers = 3
            [[action]]
            at_s = 1.5
            orders_per_minute = 7)");
        using namespace std::chrono_literals;
        Scenario expected;
        expected.seed = 9;
        expected.startsAt = 7h + 30min;
        expected.minutes = 4;
        expected.orders = {{Rate{40'000}, Rate{2'500}}, {}, Spacing::Batch, 3, 0.25};
        expected.workers = {2, Rate{20'000}, Timing::Random, 0.5};
        expected.queue.attempts = 5;
        expected.queue.retryAfter = 500ms;
        expected.outages = {{60s, 600s}};
        expected.actions = {{1500ms, {Command::Kind::SetOrderRate, 7'000}}, {120s, {Command::Kind::SetWorkers, 3}}};
        QVERIFY(scenario == expected);
    }

    void savingAndOpeningChangesNothing() {
        QVERIFY(forAll([] {
            Scenario scenario = anyScenario();
            scenario.title = {{"cs", "Jiří \"\\\n<b>"}, {"zh", "王芳"}};
            scenario.description = {{"", "'''"}};
            scenario.startsAt = std::chrono::seconds{between(0, 86'399)};
            require(parseScenario(formatScenario(scenario)) == scenario, "round trip");
        }));
    }

    void namesTheFaultAndItsPlace_data() {
        QTest::addColumn<QString>("toml");
        QTest::addColumn<int>("kind");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("suggestion");
        row("syntax", "\n[orders\n", Kind::Syntax, 2);
        row("deep key", "\n" + QString("a.").repeated(200'000) + "a = 1", Kind::Syntax, 2);
        row("decimal comma", "[orders]\nbroken = 0,5 # half", Kind::DecimalComma, 2);
        row("curly quotes", "[orders]\nspacing = „even“", Kind::CurlyQuotes, 2);
        row("no-break space", "seed\u00A0= 1", Kind::OddCharacter, 1);
        row("wide comma", "orders.per_minute = [1，2]", Kind::OddCharacter, 1);
        row("bare word", "[workers]\ntiming = fixed", Kind::MissingQuotes, 2);
        row("bare time", "starts_at = 12:00\n", Kind::MissingQuotes, 1);
        row("twice", "seed = 1\nseed = 2", Kind::RepeatedKey, 2);
        row("typo", "[workers]\n\ncuont = 2", Kind::UnknownKey, 3, "workers.cuont", "workers.count");
        row("table typo", "[worker]\ncount = 2", Kind::UnknownKey, 1, "worker", "workers");
        row("no unit", "[queue]\nretry_after = 2", Kind::UnknownKey, 2, "queue.retry_after", "queue.retry_after_s");
        row("far off", "colour = 2", Kind::UnknownKey, 1, "colour");
        row("wrong table", "[workers]\nminutes = 2", Kind::MisplacedKey, 2, "workers.minutes");
        row("no table", "attempts = 2", Kind::MisplacedKey, 1, "attempts", "queue");
        row("type", "[workers]\ncount = '2'", Kind::BadValue, 2, "workers.count");
        row("switch as number", "workers.count = true", Kind::BadValue, 1, "workers.count");
        row("fraction", "workers.count = 1.5", Kind::BadValue, 1, "workers.count");
        row("range", "workers.count = 257", Kind::BadValue, 1, "workers.count");
        row("zero rate", "workers.per_minute = 0", Kind::BadValue, 1, "workers.per_minute");
        row("tiny rate", "orders.per_minute = [0.0001]", Kind::BadValue, 1, "orders.per_minute");
        row("nan", "orders.broken = nan", Kind::BadValue, 1, "orders.broken");
        row("inf", "orders.per_minute = [1,\ninf]", Kind::BadValue, 2, "orders.per_minute");
        row("choice", "orders.spacing = 'Evne'", Kind::BadValue, 1, "orders.spacing", "even");
        row("clock", "starts_at = '25:00'", Kind::BadValue, 1, "starts_at");
        row("minutes", "minutes = 1000001", Kind::BadValue, 1, "minutes");
        row("newer", "novelty = 1\nformat = 2", Kind::NewerFormat, 2, "format");
        row("not a table", "workers = 3", Kind::NotATable, 1, "workers");
        row("single brackets", "[outage]\nat_s = 1", Kind::NotATableList, 1, "outage");
        row("missing", "\n[[outage]]\nat_s = 1", Kind::MissingKey, 2, "outage.for_s");
        row("idle action", "[[action]]\nat_s = 1", Kind::EmptyAction, 1, "action");
        row("orders", "minutes = 1000\n[orders]\nper_minute = 100001", Kind::TooManyOrders, 3, "orders.per_minute");
        row("capacity", "orders.waiting = 5\nqueue.capacity = 4", Kind::OverCapacity, 1, "orders.waiting");
        row("endless", "\norders.per_minute = 1", Kind::OrdersNeverStop, 2, "orders.per_minute");
        row("no workers", "orders.waiting = 1\nworkers.count = 0", Kind::NobodyWorks, 2, "workers.count");
        row("workers go", "orders.waiting = 9\n[[action]]\nat_s = 5\nworkers = 0", Kind::NobodyWorks, 0,
            "workers.count");
        row("lasting outage", "orders.waiting = 1\n[[action]]\nat_s = 1\noutage = true", Kind::NobodyWorks, 0,
            "workers.count");
        row("too slow", "orders.waiting = 99000000", Kind::TooLong, 0, "workers.per_minute");
    }

    void namesTheFaultAndItsPlace() {
        QFETCH(const QString, toml);
        const Problem problem = problemOf([&] { parseScenario(toml, Ending::Required); });
        QTEST(QString::fromStdString(problem.key), "key");
        QTEST(static_cast<int>(problem.kind), "kind");
        QTEST(problem.line, "line");
        QTEST(QString::fromStdString(problem.suggestion), "suggestion");
    }

    void acceptsWorkersThatGoOnceTheWorkIsDone() {
        const Scenario scenario =
            parseScenario("orders.waiting = 1\n[[action]]\nat_s = 5\nworkers = 0", Ending::Required);
        QCOMPARE(scenario.actions.size(), 1U);
    }

    void readsFilesAsWindowsEditorsSaveThem() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("oběd 午餐.toml");
        const QString text = "title = \"Größe 队列\"\r\n[workers]\r\ncount = 3\r\n";
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            writeFile(path, QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text));
            const Scenario scenario = readScenario(path);
            QCOMPARE(scenario.workers.count, 3);
            QCOMPARE(scenario.title.at(""), "Größe 队列");
        }
    }

    void refusesWhatIsNoScenarioFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("large.toml");
        QCOMPARE(problemOf([&] { readScenario(path); }).kind, Kind::Missing);
        QCOMPARE(problemOf([&] { readScenario(folder.path()); }).kind, Kind::IsFolder);
        writeFile(path, QByteArray((1 << 20) + 1, '#'));
        QCOMPARE(problemOf([&] { readScenario(path); }).kind, Kind::TooLarge);
    }
};

const bool scenarioFileTest = registered<ScenarioFileTest>();

} // namespace ql::test

#include "scenario_file_test.moc"
