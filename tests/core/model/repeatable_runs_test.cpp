#include "core/engine/inline_engine.h"
#include "core/files/reports.h"
#include "core/files/scenario_file.h"
#include "core/files/text_file.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <sstream>

namespace ql::test {

namespace {

QString shortDigest(const std::string& text) {
    return QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256).toHex().left(16);
}

} // namespace

/// Stored scenarios and printed worksheets rely on a run coming out the same in every release.
class RepeatableRunsTest : public QObject {
    Q_OBJECT

private slots:
    void keepTheirEventsAndTables_data() {
        QTest::addColumn<QStringList>("released");
        const QString digests = readTextFile(QUEUELAB_SOURCE_DIR "/tests/core/model/repeatable/digests.txt");
        for (const QString& line : digests.split(u'\n', Qt::SkipEmptyParts)) {
            if (const QStringList words = line.simplified().split(u' '); words.front() != u"#") {
                QTest::newRow(qPrintable(words.back())) << words;
            }
        }
    }

    void keepTheirEventsAndTables() {
        QFETCH(const QStringList, released);
        Model model(readScenario(QUEUELAB_SOURCE_DIR "/" + released.back()), DeadLetters::IfResent);
        std::ostringstream events;
        EventLog log(events, model.scenario());
        runInline(model, &log);
        std::ostringstream csv;
        writeCsv(csv, model.statistics().table(model.now()));
        std::ostringstream json;
        writeJson(json, model.statistics().table(model.now()), model.totals());
        const QRegularExpression waits(R"(, "\w*wait\w*": [\d.]+)");

        QCOMPARE(shortDigest(events.str()), released[0]);
        QCOMPARE(shortDigest(csv.str()), released[1]);
        QCOMPARE(shortDigest(QString::fromStdString(json.str()).remove(waits).toStdString()), released[2]);
    }
};

const bool repeatableRunsTest = registered<RepeatableRunsTest>();

} // namespace ql::test

#include "repeatable_runs_test.moc"
