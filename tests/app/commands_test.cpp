#include "core/files/text_file.h"
#include "tests/app/program.h"
#include "tests/ui/driver/app_driver.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace ql::test {

/// The built program, with no display.
class CommandsTest : public QObject {
    Q_OBJECT

    using Result = Program::Result;

    /// The scenario is the file `s.toml`.
    Result call(const QString& arguments, const QByteArray& toml = "minutes = 4\norders.per_minute = [40, 40, 10, 0]") {
        writeFile(folder_->filePath("s.toml"), toml);
        return Program(folder_->path(), arguments).finish();
    }

    std::unique_ptr<QTemporaryDir> folder_;

private slots:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void csvIsTheSameForBothRepeatableEnginesAndEveryLanguage() {
        for (const char* options : {"", "--engine lockstep", "--lang de", "--lang=zh"}) {
            const Result result = call(QString("run s.toml --format csv ") + options);
            QCOMPARE(result.out, "minute,new,done,backlog\n1,40,15,25\n2,40,15,50\n3,10,15,45\n4,0,15,30\n");
            QCOMPARE(result.messages, "");
        }
    }

    void needsNoLocale() {
        writeFile(folder_->filePath("oběd 午餐.toml"), "minutes = 1\norders.per_minute = 40");
        const Result result =
            Program(folder_->path(), "run \"oběd 午餐.toml\" --format csv --invoices faktury", {{"LC_ALL", "C"}})
                .finish();
        QCOMPARE(result.out, "minute,new,done,backlog\n1,40,15,25\n");
        QCOMPARE(result.messages, "");
    }

    void jsonHasTheDocumentedFields() {
        const QJsonObject result =
            QJsonDocument::fromJson(
                call("--lang cs run s.toml --format json", "minutes = 1\norders.per_minute = 40").out)
                .object();
        QCOMPARE(QJsonDocument(result),
                 QJsonDocument::fromJson("{\"minutes\": [{\"minute\": 1, \"new\": 40, \"done\": 15, \"backlog\": 25}], "
                                         "\"totals\": {\"new\": 40, \"done\": 15,"
                                         "\"dead\": 0, \"expired\": 0, \"rejected\": 0, \"lost\": 0, \"backlog\": 25, "
                                         "\"attempts\": 15, \"mean_wait_s\": 18.75, \"still_waiting\": 25,"
                                         "\"max_wait_s\": 37.5, \"empty_at_s\": null, \"peak_backlog\": 26, "
                                         "\"duplicates\": 0, \"billed_twice\": 0, \"lost_revenue\": 0, \"hand_overs\": "
                                         "0, \"promotions\": 0, \"wake_ups\": 1}}"));
    }

    void aWaitThatIsNotOverIsSaidToBeALowerBound() {
        const QByteArray toml = "minutes = 1\norders.waiting = 16";
        QVERIFY(call("run s.toml", toml).out.simplified().contains("Longest wait at least 60 s"));
        QVERIFY(call("sweep s.toml --vary workers.count=1..2", toml)
                    .out.simplified()
                    .contains(" 1 at least 30 at least 60 16 not empty 15 1 1 2 14 28 "));
    }

    void theTableIsTranslated() {
        QVERIFY(QString::fromUtf8(call("run s.toml --lang de").out)
                    .simplified()
                    .startsWith("Minute Neu Erledigt Rückstau 1 40 15 25"));
    }

    void aLiveRunDoesAllTheWork() {
        for (const char* speed : {"max", "2000"}) {
            const Result result = call(QString("run s.toml --format json --engine live --speed ") + speed,
                                       "orders.per_minute = [40, 40]\nworkers.count = 3");
            QCOMPARE(QJsonDocument::fromJson(result.out)["totals"]["done"].toInt(), 80);
        }
    }

    void writesEventsAndInvoices() {
        QCOMPARE(call("run s.toml --events e.jsonl --invoices pdf --lang de", "orders.waiting = 3\nworkers.count = 2")
                     .status,
                 0);
        const QByteArrayList lines = contentsOf(folder_->filePath("e.jsonl")).trimmed().split('\n');
        QVERIFY(std::ranges::all_of(lines,
                                    [](const QByteArray& line) { return QJsonDocument::fromJson(line).isObject(); }));
        QVERIFY(lines.contains("{\"t\": 4.0, \"event\": \"take\", \"worker\": 1, \"order\": 7003, \"id\": 3}"));
        QCOMPARE(QDir(folder_->filePath("pdf")).entryList(QDir::Files),
                 QStringList({"invoice-7001.pdf", "invoice-7002.pdf", "invoice-7003.pdf"}));

        const QString invoice = textOfPdf(folder_->filePath("pdf/invoice-7002.pdf"));
        QCOMPARE(invoice.count('\f'), 1);
        QVERIFY(invoice.contains("Bestellung 7002"));
        QList<int> amounts; // The last figure of each line. The lines add up to the total.
        for (const auto& match :
             QRegularExpression("(\\d+),(\\d\\d)\\W*€$", QRegularExpression::MultilineOption).globalMatch(invoice)) {
            amounts << (match.captured(1) + match.captured(2)).toInt();
        }
        QVERIFY(amounts.size() >= 3);
        QCOMPARE(std::accumulate(amounts.begin(), amounts.end() - 1, 0), amounts.back());
    }

    void twoOrdersWithOneNumberGetTwoFiles() {
        call("run s.toml --invoices pdf", "orders.per_minute = [1]\n[[action]]\nat_s = 1\nbroken_orders = "
                                          "1\n[[action]]\nat_s = 99\nresend = 2\nnumber = 7001");
        QCOMPARE(QDir(folder_->filePath("pdf")).entryList(QDir::Files),
                 QStringList({"invoice-7001-id2.pdf", "invoice-7001.pdf"}));
    }

    void takesAScreenshot() {
        for (const QSize size : {QSize(1280, 720), QSize(640, 480)}) {
            const Result result = call(QString("screenshot s.toml --at 120 --size %1x%2 --theme dark -o w.png")
                                           .arg(size.width())
                                           .arg(size.height()));
            QCOMPARE(result.messages, "");
            const QImage picture(folder_->filePath("w.png"));
            QCOMPARE(picture.size(), size);
            QCOMPARE(picture.pixelColor(2, 2), Theme::dark().card);
        }
    }

    void sweeps() {
        const QJsonArray rows =
            QJsonDocument::fromJson(
                call("sweep s.toml --vary workers.count=1..4:3 --seeds 3 --format json", "orders.waiting = 600")
                    .out)["rows"]
                .toArray();
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[1]["empty_at_s"].toDouble(), 600);
        QCOMPARE(rows[1]["empty_at_s_ci95"].toDouble(-1), 0);
    }

    void saysWhatItUsesInPlaceOfAValue_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("toml");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* arguments, const char* toml, const char* message) {
            QTest::addRow("%s", message) << arguments << QByteArray(toml) << message;
        };
        row("run s.toml", "\nworkers.per_minute = 3.33333",
            "s.toml:2: workers.per_minute cannot be 3.33333, so 3.333 is used.");
        row("check s.toml", "queue.lease_s = 0.1234567", "so 0.123457 is used.");
        row("sweep s.toml --vary workers.count=1..2", "orders.waiting = 9\n[[action]]\nat_s = 5\nworkers = 4",
            "s.toml:4: The action at 5 s sets workers.count too");
        row("sweep s.toml --vary orders.per_minute=1..2", "minutes = 2\norders.per_minute = [7]", "replaces the list");
        row("sweep s.toml --vary queue.lease_s=1..2", "orders.waiting = 9", "queue.lease_s makes no difference");
        row("screenshot s.toml --at 600 -o w.png", "minutes = 2", "The run ends after 2 min");
    }

    void saysWhatItUsesInPlaceOfAValue() {
        QFETCH(const QString, arguments);
        QFETCH(const QByteArray, toml);
        QFETCH(const QString, message);
        const Result result = call(arguments, toml);
        QVERIFY2(result.messages.contains(message), qPrintable(result.messages));
        QCOMPARE(result.status, 0);
    }

    void longWorkShowsProgressAndCanBeStopped_data() {
        QTest::addColumn<QString>("arguments");
        for (const char* arguments :
             {"run s.toml", "run s.toml --engine lockstep --events e.jsonl",
              "run s.toml --engine live --events e.jsonl", "sweep s.toml --vary workers.count=1..2"}) {
            QTest::newRow(arguments) << arguments;
        }
    }

    void longWorkShowsProgressAndCanBeStopped() {
        QFETCH(const QString, arguments);
        writeFile(folder_->filePath("s.toml"), "minutes = 1000000\nworkers = {per_minute = 1e6, failure = 1}\n"
                                               "queue = {attempts = 100, retry_after_s = 0}\norders.per_minute = 100");
        writeFile(folder_->filePath("e.jsonl"), "older");
        Program program(folder_->path(), arguments);
        program.setReadChannel(QProcess::StandardError);
        QVERIFY(program.waitForReadyRead());
        QVERIFY(program.readLine().endsWith("%\n"));
        program.terminate();

        const Result result = program.finish();
        QCOMPARE(result.status, 1);
        QCOMPARE(result.out, "");
        QCOMPARE(QDir(folder_->path()).entryList(QDir::Files | QDir::Hidden), QStringList({"e.jsonl", "s.toml"}));
        QCOMPARE(contentsOf(folder_->filePath("e.jsonl")), "older");
    }

    void answersHelpAndVersion() {
        QVERIFY(call("--version").out.startsWith("QueueLab 0."));
        QVERIFY(call("--help").out.contains("screenshot"));
        QVERIFY(call("run --help --lang de").out.contains("Szenariodatei"));
        QCOMPARE(call("check s.toml").out, "s.toml: no mistakes\n");
    }

    void namesWhatIsWrong_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("toml");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* arguments, const char* toml, int status, const char* message) {
            QTest::addRow("%s", message) << arguments << QByteArray(toml) << status << message;
        };
        row("check s.toml", "\n[workers]\ncuont = 1", 2,
            "s.toml:3: Unknown key workers.cuont. Did you mean workers.count?");
        row("run s.toml", "workers.count = 300", 2,
            "s.toml:1: workers.count cannot be 300. It must be a whole number from 0 to 256.");
        row("run s.toml --lang de", "orders.broken = nan", 2, "s.toml:1: orders.broken darf nicht nan sein.");
        row("run s.toml", "orders.per_minute = 1", 2, "would never end");
        row("run s.toml --engine inline", "orders = {waiting = 1, broken = 1}\nqueue.attempts = 99", 2,
            "1,000,000 minutes");
        row("run s.toml", "minutes = 1\norders = {per_minute = 1e8, spacing = 'batch'}", 2,
            "10,000,000 orders at once");
        row("screenshot s.toml -o w.png", "seed = ", 2, "s.toml:1: This is not valid TOML");
        row("run s.toml", "", 2, "s.toml: The file is empty");
        row("check s.toml", " \n# To do\n", 2, "holds only comments");
        row("sweep s.toml --vary workers.per_minute=1..2:0.0015", "seed = 1", 2, "STEP cannot be \"0.0015\"");
        row("sweep s.toml --vary workers.per_minute=1.0004..2", "seed = 1", 2, "It may have up to 3 decimals.");
        row("screenshot --at 0.0000001 -o w.png", "", 2, "It may have up to 6 decimals.");
        row("run nowhere.toml", "", 2, "nowhere.toml: There is no such file.");
        row("run", "", 2, "FILE is missing.");
        row("run s.toml --colour", "", 2, "Not understood: --colour");
        row("run s.toml --engine warp", "", 2, "inline, lockstep, live");
        row("run s.toml --lang fr", "", 2, "de, cs, zh, en");
        row("run s.toml --engine live --speed 0,5", "seed = 1", 2, "decimal point");
        row("run s.toml --events s.toml", "seed = 1", 2, "overwrite");
        row("screenshot --size 99999x5 -o w.png", "", 2, "7680x4320");
        row("sweep s.toml --vary workers.cont=1..2", "", 2, "Did you mean workers.count?");
        row("sweep s.toml --vary workers.count=1-2", "", 2, "Write it like");
        row("run s.toml --events no/such/e.jsonl", "seed = 1", 1, "e.jsonl cannot be written");
        row("run s.toml --invoices s.toml/pdf", "seed = 1", 1, "The folder cannot be created.");
    }

    void namesWhatIsWrong() {
        QFETCH(const QString, arguments);
        QFETCH(const QByteArray, toml);
        QFETCH(const QString, message);
        const Result result = call(arguments, toml);
        QVERIFY2(result.messages.contains(message), qPrintable(result.messages));
        QTEST(result.status, "status");
        QCOMPARE(result.out, "");
    }
};

const bool commandsTest = registered<CommandsTest>();

} // namespace ql::test

#include "commands_test.moc"
