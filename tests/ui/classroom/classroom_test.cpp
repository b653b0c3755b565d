#include "core/files/scenario_file.h"
#include "core/model/bill.h"
#include "core/os/sockets.h"
#include "tests/support/suite.h"
#include "tests/ui/classroom/browser.h"
#include "tests/ui/course/student.h"
#include "ui/chart/plot.h"
#include "ui/classroom/page_texts.h"
#include "ui/teach/presenter.h"
#include "ui/teach/projector.h"
#include "ui/text/formats.h"
#include "ui/widgets/number_field.h"

#include <QJsonArray>

namespace ql::test {

class ClassroomTest : public QObject {
    Q_OBJECT

    struct Teacher : Student {
        [[nodiscard]] Projector& projector() const { return *window->presenter().projector(); }
        [[nodiscard]] Classroom& classroom() const { return window->presenter().classroom(); }
        void clicker(Qt::Key key = Qt::Key_PageDown) const { QTest::keyClick(projector().windowHandle(), key); }
        QString projected(const char* part) { return find(part, &projector()).accessibleName().simplified(); }

        /// As a phone's camera reads it.
        QString scannedLink() {
            projector().grab().save(folder.filePath("projector.png"));
            QProcess reader;
            reader.start("zbarimg", {"--quiet", "--raw", "--nodbus", folder.filePath("projector.png")});
            reader.waitForFinished();
            return reader.readAll().trimmed();
        }
    };

    static void fillIn(Browser& phone, const QStringList& cells) {
        for (qsizetype field = 0; field < cells.size(); ++field) {
            phone.type("#field" + QString::number(field), cells[field]);
        }
        phone.click("#send");
    }

private slots:
    void aClassPredictsATableOnItsPhones() {
        Teacher teacher;
        teacher.goTo("backlog", "table");
        teacher.choose("view", "letClassJoin");
        Browser phone("de-AT");
        phone.open(teacher.scannedLink());
        phone.waitFor("#send", "Antwort senden");
        QTRY_VERIFY(teacher.projected("invitation").contains("Joined: 1"));
        teacher.clicker();

        fillIn(phone, {"15", "25", "15", "<b>Hallo</b>"});
        phone.waitFor("#status", "keine Zahl");
        fillIn(phone, {"15", "25", "15", "25", "15", "20,0", "15", "5"});
        phone.waitFor("#status", "angekommen");
        QTRY_VERIFY(teacher.projected("slideFooter").endsWith("Answers: 1 of 1"));
        QVERIFY(phone.evaluate("document.documentElement.scrollWidth <= innerWidth").toBool());

        teacher.clicker();
        QVERIFY(teacher.projected("slide").contains("2 40 15 (100%) 25 (100%)"));
        teacher.clicker();
        QTRY_COMPARE(teacher.find<Plot>(nullptr, &teacher.projector()).shown().curves.front().points,
                     (QList<QPointF>{{0, 0}, {60, 25}, {120, 25}, {180, 20}, {240, 5}}));
        for (int cell = 0; cell < 7; ++cell) {
            teacher.clicker();
        }
        phone.reload();
        phone.waitFor("#status", "Schauen Sie nach vorn");
        QVERIFY(!phone.evaluate("document.body.innerHTML").toString().contains("50"));
        teacher.clicker();
        phone.waitFor("#fields", "✗ 50");
        QVERIFY(teacher.projected("slideFooter").endsWith("Right: 0 of 1"));
        phone.photograph("table");

        const std::uint16_t port = teacher.classroom().place().section(u':', 1).toUShort();
        teacher.window->close();
        phone.waitFor("#offline", "Keine Verbindung");
        QVERIFY_THROWS_EXCEPTION(std::system_error, os::Socket::connectToLoopback(port));
    }

    void aClassIsAskedAgainAndThenOrdersLunch() {
        Teacher teacher;
        teacher.goTo("backlog", "overload");
        teacher.press(Qt::Key_F5);
        QVERIFY(!teacher.classroom().isOpen());
        teacher.clicker(Qt::Key_J);
        Browser phone("en");
        phone.open("http://" + teacher.classroom().place());
        phone.type("#code", "12");
        phone.click("#door button");
        phone.waitFor("#refusal", "not the code");
        phone.photograph("door");
        phone.type("#code", teacher.classroom().code());
        phone.click("#door button");
        teacher.clicker();

        const qsizetype right = teacher.classroom().poll().poll()->fields()[0].options.indexOf("grows");
        phone.click(QString(".option:nth-child(%1) input").arg((right + 1) % 3 + 1));
        phone.waitFor("#status", "has arrived");
        teacher.clicker();
        phone.waitFor("#status", "The answers are in");
        phone.setOffline(true); // The phone is locked during the discussion.
        phone.waitFor("#offline", "keeps trying");
        teacher.clicker(Qt::Key_N);
        phone.setOffline(false);
        phone.click(QString(".option:nth-child(%1) input").arg(right + 1));
        phone.waitFor("#status", "has arrived");
        for (int slide = 0; slide < 3; ++slide) {
            teacher.clicker();
        }
        QVERIFY(teacher.projected("slideFooter").endsWith("Right: 100%, before: 0%"));
        phone.waitFor("#status", "Right");
        phone.photograph("choice");

        RunParts& runs = teacher.window->runs();
        teacher.window->presenter().toggleLunch();
        runs.transport.pause();
        for (int tap = 1; tap <= 3; ++tap) {
            phone.click("#order");
            phone.waitFor("#orders", "Order 700" + QString::number(tap));
        }
        runs.transport.togglePlay();
        runs.transport.seek(teacher.snapshot().time + std::chrono::seconds{5});
        phone.waitFor("#orders", "Order 7003 Place 1 in the queue Order 7002 Taxi 1 is making your invoice Order 7001 "
                                 "Your invoice, after 4 s");
        phone.waitFor("#orders", moneyText(Bill(1).total()));
        phone.photograph("lunch");
        QCOMPARE(classroom::ordersPlacedBy(parseScenario(formatScenario(runs.launcher.scenarioToSave()))), 3);

        runs.transport.seek({});
        phone.waitFor("#kitchen", "No orders are taken");
        teacher.window->coursePane().openStep({"backlog", "waiting"});
        phone.waitFor("#idle", "You are in");

        teacher.window->coursePane().openStep({"failures", "acknowledged"});
        phone.click("#down0");
        phone.click("#send");
        phone.waitFor("#status", "has arrived");
        phone.photograph("order");
        teacher.clicker();
        QVERIFY(teacher.projected("slide").contains("B A C D E F"));
    }

    void aTieInATableShowsBothAnswers() {
        Teacher teacher;
        teacher.goTo("backlog", "table");
        teacher.choose("view", "letClassJoin");
        const QString link = teacher.scannedLink();
        teacher.clicker();
        for (const char* backlog : {"25", "50"}) {
            Browser phone("en");
            phone.open(link);
            phone.waitFor("#send", "Send");
            fillIn(phone, {"15", "25", "15", backlog, "15", "45", "15", "30"});
            phone.waitFor("#status", "has arrived");
        }
        teacher.clicker();
        QVERIFY(teacher.projected("slide").contains("2 40 15 (100%) 25 / 50 (50% each)"));
    }

    void handsTakeThePlaceOfANetwork() {
        Teacher teacher;
        teacher.goTo("backlog", "overload");
        teacher.press(Qt::Key_F5);
        teacher.clicker(Qt::Key_H);
        const QChar right(u'A' +
                          static_cast<int>(teacher.classroom().poll().poll()->fields()[0].options.indexOf("grows")));
        for (const QChar letter : QString("ABC")) {
            AppDriver::type(teacher.find<NumberField>(qPrintable("hands" + QString(letter)), &teacher.projector()),
                            letter == right ? "17" : "4");
        }
        QTest::mouseClick(&teacher.find("proceed", &teacher.projector()), Qt::LeftButton);
        QVERIFY(teacher.projected("slide").contains(" 17") && !teacher.projected("slide").contains("✓"));
        teacher.clicker();
        teacher.clicker();
        QCOMPARE(teacher.projected("slideFooter"), "Right: 17 of 25");
        QVERIFY(!teacher.classroom().isOpen());
    }

    void noQuestionCarriesItsKey() {
        const Student student;
        int polls = 0;
        for (const Lesson& lesson : student.course().lessons()) {
            for (const Step& step : lesson.steps) {
                const auto poll = classroom::Poll::of(Attempt(step));
                if (!poll) {
                    continue;
                }
                ++polls;
                const QJsonObject asked = questionTexts(lesson, *poll);
                const QJsonObject told = answerTexts(lesson, *poll, {});
                for (const Language& language : languages) {
                    const QJsonObject question = asked[language.code].toObject();
                    QStringList names = question.keys();
                    names.removeIf([](const QString& name) {
                        return QStringList{"kind", "title", "html", "fields", "optionsHtml", "columns", "rows"}
                            .contains(name);
                    });
                    QVERIFY2(names.isEmpty() && told[language.code]["key"].isObject(), qPrintable(step.id));
                    for (const auto& row : question["rows"].toArray()) {
                        for (const auto& cell : row.toArray()) {
                            QVERIFY(!cell.toObject().contains("field") || !cell.toObject().contains("text"));
                        }
                    }
                }
            }
        }
        QVERIFY(polls > 40);
    }
};

const bool classroomTest = registered<ClassroomTest>();

} // namespace ql::test

#include "classroom_test.moc"
