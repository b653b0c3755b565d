#include "core/files/output_file.h"
#include "core/os/sockets.h"
#include "tests/support/servers.h"
#include "tests/support/variable.h"
#include "tests/ui/hard_use/areas.h"
#include "ui/course/step_session.h"
#include "ui/preferences/preferences.h"
#include "ui/theme/theme.h"

#include <QDesktopServices>
#include <QUrl>

namespace ql::test {

class HardUseTest : public QObject {
    Q_OBJECT

    static int setting(const char* variable, int usual) {
        return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
    }

    static QString brokenRule(MainWindow& window) {
        const RunParts& runs = window.runs();
        const Snapshot& shown = *runs.run.snapshot();
        const Totals& totals = shown.totals;
        if (totals.arrived !=
                totals.done + totals.dead + totals.expired + totals.rejected + totals.lost + totals.backlog ||
            totals.backlog < 0) {
            return "An order is not accounted for.";
        }
        // A server counts for itself, and a puzzle or a student's program may well go wrong.
        const StepSession* session = window.coursePane().session();
        if (runs.run.status().isShared || runs.guidance.staging().isPuzzle ||
            (session != nullptr && session->step().exercise->task() != nullptr)) {
            return {};
        }
        if (std::ranges::count(shown.taxis, Role::Leader, &TaxiView::role) > 1) {
            return "There are two leaders.";
        }
        return totals.backlog > shown.held + shown.waiting + shown.handedOver + shown.delayed + shown.inTaxis()
                   ? "An order of the backlog is nowhere."
                   : "";
    }

    /// With nothing left from an earlier window.
    static void forgetEverything() {
        Comfort{}.makeCurrent();
        preferences::rememberLessonFolders({});
        for (const QFileInfo& kept :
             QFileInfo(preferences::profileFolder()).dir().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QDir(kept.filePath()).removeRecursively();
        }
    }

    /// In a window of its own. Returns how often it did what the area is for.
    static int letLoose(const Area& area, int seed, int actions) {
        qInfo("Seed %d", seed);
        forgetEverything();
        Student user;
        Monkey monkey(user, static_cast<quint32>(seed));
        layOutFiles(user);
        monkey.settleIn(area.enter(user));
        for (int action = 0; action < actions; action += monkey.isAtHome() ? 1 : 4) {
            const QString done = monkey.act();
            if (qEnvironmentVariableIsSet("QUEUELAB_MONKEY_TRACE")) {
                qInfo("%lld %s", QDateTime::currentMSecsSinceEpoch() % 1'000'000, qPrintable(done));
            }
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            if (const QString broken = brokenRule(*user.window); !broken.isEmpty()) {
                throw std::runtime_error((broken + " After: " + done).toStdString());
            }
        }
        return monkey.countOf(area.goal);
    }

public slots:
    void openNothing(const QUrl& /*url*/) {}

private slots:
    void cleanup() { Comfort{}.makeCurrent(); }

    void noSavedFileStopsTheStart() {
        const QDir settings = QFileInfo(preferences::profileFolder()).dir();
        const QByteArray oddValues = "[General]\nformat=99\nlanguage=@Variant(\\0\\0)\ntheme=7\ntext_percent=-"
                                     "2147483648\nlessons=/, \\0, lesson.toml\nprofile=" +
                                     QByteArray(100'000, 'x');
        settings.mkpath(".");
        for (const QByteArray& contents :
             {QByteArray(), QByteArray(5000, '\0'), QByteArray("\xFF\xFE[\xFF"), oddValues, QByteArray(20'000, '[')}) {
            writeFile(settings.filePath("preferences.ini"), contents);
            Profile profile(preferences::profileFolder(), preferences::profile());
            profile.change([](Progress& progress) { progress.setLastPlace({"gone", "gone"}); });
            profile.flush();
            writeFile(profile.path(), contents);
            preferences::comfort().makeCurrent();
            AppDriver app(nullptr, {1440, 860}, preferences::language().code);
            app.click("course");
            app.click("continue");
            QVERIFY(!app.text("stepTitle").isEmpty());
        }
        QFile::remove(settings.filePath("preferences.ini"));
    }

    void survivesAMonkey_data() {
        QTest::addColumn<Area>("area");
        for (const Area& area : areas()) {
            if (os::hasUnixSockets || QLatin1String(area.name) != u"redis-class") { // Hosting needs a real Redis.
                QTest::newRow(area.name) << area;
            }
        }
    }

    /// scripts/soak runs it for much longer.
    void survivesAMonkey() {
        QFETCH(const Area, area);
        const Variable port("QUEUELAB_CLASS_REDIS_PORT", QString::number(classPorts().front()));
        const Variable server(redis::privateServerVariable,
                              area.isOnTheStandIn ? "stand-in" : qEnvironmentVariable(redis::privateServerVariable));
        QDesktopServices::setUrlHandler("file", this, "openNothing");
        const int windows = setting("QUEUELAB_MONKEY_WINDOWS", 1);
        constexpr int leastDeeds = 5;
        constexpr int spareWindows = 20; // It may leave at once.
        int deeds = 0;
        for (int window = 0; window < windows || (deeds < leastDeeds && window < spareWindows); ++window) {
            deeds += letLoose(area, setting("QUEUELAB_MONKEY_SEED", 1) + window,
                              area.actions * setting("QUEUELAB_MONKEY_FACTOR", 1));
        }
        QDesktopServices::unsetUrlHandler("file");
        QVERIFY2(deeds >= leastDeeds, "The monkey does not reach it.");
    }
};

const bool hardUseTest = registered<HardUseTest>();

} // namespace ql::test

#include "hard_use_test.moc"
