#include "core/files/text_file.h"
#include "tests/ui/driver/app_driver.h"
#include "ui/dialogs/rate_list.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/text/step_texts.h"
#include "ui/widgets/number_field.h"

#include <QMessageBox>

namespace ql::test {

/// The window uses a value as it was given, or says why not.
class GivenValuesTest : public QObject {
    Q_OBJECT

private slots:
    void aFieldRefusesWhatItCannotKeep_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("advice");
        const auto row = [](const char* key, const char* typed, const char* advice) {
            QTest::newRow(typed) << key << typed << advice;
        };
        row("workers.count", "300", "whole number from 0 to 256");
        row("workers.count", "-5", "whole number from 0 to 256");
        row("workers.count", "2.5", "whole number");
        row("workers.per_minute", "3.3333", "up to 3 decimals");
        row("workers.per_minute", "1,500", "thousands separator");
        row("workers.failure", "101", "from 0 to 100");
        row("workers.restart_after_s", "0.0000001", "up to 6 decimals");
    }

    void aFieldRefusesWhatItCannotKeep() {
        QFETCH(const QString, key);
        QFETCH(const QString, typed);
        QFETCH(const QString, advice);
        AppDriver app("orders.waiting = 5");
        app.press(Qt::Key_E, Qt::ControlModifier);
        app.openTab("Workers");
        auto& field = app.find<NumberField>(qPrintable(key));
        AppDriver::type(field, {});
        QTest::keyClicks(&field, typed);
        app.openTab("Queue");
        app.find<SettingsDialog>().accept();
        const QString complaint = app.text("complaint");
        QVERIFY2(complaint.startsWith(field.accessibleName() + " cannot be " + typed) && complaint.contains(advice),
                 qPrintable(complaint));
        QVERIFY(app.snapshot().scenario->workers == Scenario::Workers{});
    }

    void aFieldKeepsAllThatAFileCanHold() {
        AppDriver app("orders.waiting = 5\nworkers.crash = 0.000012345");
        app.press(Qt::Key_E, Qt::ControlModifier);
        app.openTab("Workers");
        QCOMPARE(app.find<NumberField>("workers.crash").cleanText(), "0.0012345");
        AppDriver::type(app.find("workers.failure"), "7");
        AppDriver::type(app.find("workers.restart_after_s"), "0,000125");
        app.find<SettingsDialog>().accept();
        const Scenario::Workers& workers = app.snapshot().scenario->workers;
        QVERIFY(workers.failure == 0.07 && workers.crash == 0.000012345);
        QCOMPARE(workers.restartAfter.count(), 125'000);
    }

    void aListOfRatesRefusesMoreDecimals() {
        const AppDriver app;
        QVERIFY(std::get<QString>(parseRateList("40 2.0004")).contains("cannot be 2.0004"));
    }

    void aFileWithMoreDecimalsOpensWithANotice() {
        AppDriver app;
        writeFile(app.folder.filePath("s.toml"), "workers.per_minute = 6.66666");
        app.window->openScenario(app.folder.filePath("s.toml"));
        QVERIFY(app.find<QMessageBox>().text().contains(
            "s.toml:1: workers.per_minute cannot be 6.66666, so 6.667 is used."));
        QCOMPARE(app.snapshot().scenario->workers.rate.thousandths, 6667);
    }

    void whatIfNamesAnActionThatSetsTheVariedKey() {
        AppDriver app("orders.waiting = 60\n[[action]]\nat_s = 20\nworkers = 2");
        app.openTab("What if");
        app.click("runSweep");
        AppDriver::waitFor([&] { return app.window->findChild<QWidget*>("sweepPlot")->isVisible(); });
        QVERIFY(app.text("sweepMessage").startsWith("Line 4: The action at 20 s sets workers.count too"));
    }

    void aLessonsTextKeepsItsAuthorsDecimals() {
        const AppDriver app;
        const auto given = [](double value, Unit unit) {
            return factText({.value = value, .unit = unit, .isGiven = true}).simplified();
        };
        QCOMPARE(given(12.25, Unit::Plain), "12.25");
        QCOMPARE(given(0.025 * 100, Unit::Percent), "2.5%");
        QCOMPARE(given(3661, Unit::Seconds), "3,661 s");
        QCOMPARE(given(345'600, Unit::Seconds), "4 d");
    }
};

const bool givenValuesTest = registered<GivenValuesTest>();

} // namespace ql::test

#include "given_values_test.moc"
