#include "core/course/puzzle.h"
#include "tests/support/suite.h"
#include "tests/ui/course/student.h"
#include "ui/chart/plot.h"
#include "ui/code/code_editor.h"
#include "ui/course/step_session.h"
#include "ui/stage/stage_view.h"
#include "ui/teach/presenter.h"
#include "ui/teach/projector.h"
#include "ui/teach/slide_view.h"
#include "ui/threads/thread_view.h"

#include <QLabel>
#include <QLineEdit>
#include <QPaintEngine>
#include <QPainter>

namespace ql::test {

namespace {

/// Notes how high each word is that is drawn on it.
class TypeGauge : public QPaintDevice, public QPaintEngine {
public:
    TypeGauge() : QPaintEngine(AllFeatures) {}

    QList<std::pair<QString, double>> words;

private:
    [[nodiscard]] QPaintEngine* paintEngine() const override { return engine_; }
    [[nodiscard]] int metric(PaintDeviceMetric which) const override {
        if (which == PdmDevicePixelRatioScaled) {
            return static_cast<int>(devicePixelRatioFScale());
        }
        if (which >= PdmDpiX && which <= PdmPhysicalDpiY) {
            return 96;
        }
        return which == PdmDevicePixelRatio ? 1 : 1024;
    }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*area*/, const QPixmap& /*picture*/, const QRectF& /*part*/) override {}
    void drawPolygon(const QPointF* /*corners*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawTextItem(const QPointF& /*origin*/, const QTextItem& item) override {
        const QTransform transform = painter()->transform();
        words.append({item.text(), item.font().pixelSize() * std::hypot(transform.m21(), transform.m22())});
    }

    QPaintEngine* engine_ = this;
};

QList<std::pair<QString, double>> wordsOn(QWidget& widget) {
    if (auto* view = dynamic_cast<SlideView*>(&widget)) {
        return {{view->objectName(), view->pixels()}};
    }
    if (qobject_cast<QLabel*>(&widget) != nullptr || qobject_cast<QPushButton*>(&widget) != nullptr ||
        qobject_cast<QPlainTextEdit*>(&widget) != nullptr || qobject_cast<QLineEdit*>(&widget) != nullptr) {
        return {{widget.metaObject()->className(), widget.font().pixelSize()}};
    }
    TypeGauge gauge;
    QPainter painter(&gauge);
    if (const auto* stage = qobject_cast<StageView*>(&widget)) {
        stage->paintVectors(painter);
    } else if (auto* plot = qobject_cast<Plot*>(&widget)) {
        plot->paintVectors(painter);
    } else if (qobject_cast<ThreadView*>(&widget) != nullptr || qobject_cast<QAbstractButton*>(&widget) != nullptr) {
        widget.render(&painter);
    }
    return gauge.words;
}

QStringList smallWordsOn(Projector& screen) {
    QStringList small;
    const auto* controls = screen.findChild<QWidget*>("projectorControls"); // They are the teacher's.
    for (QWidget* widget : screen.findChildren<QWidget*>()) {
        if (widget->isVisible() && !controls->isAncestorOf(widget)) {
            for (const auto& [words, pixels] : wordsOn(*widget)) {
                if (pixels < 19.5 && !words.trimmed().isEmpty()) {
                    small << QString("%1 (%2)").arg(words).arg(qRound(pixels));
                }
            }
        }
    }
    small.removeDuplicates();
    return small;
}

} // namespace

/// Has one screen, which is a projector of 1024×768.
class Lecturer : public Student {
public:
    using Student::Student;

    void present(const QString& lesson, const QString& step) {
        window->coursePane().openStep({lesson, step});
        present();
    }
    void present() {
        press(Qt::Key_F5);
        screen().showNormal();
        screen().resize(1024, 768);
        QCoreApplication::processEvents();
    }
    void key(Qt::Key code, int times = 1) const {
        for (int pressed = 0; pressed < times; ++pressed) {
            QTest::keyClick(screen().windowHandle(), code);
        }
    }
    void next(int times = 1) const { key(Qt::Key_PageDown, times); }
    /// Clicks the button whose words begin so.
    void take(const QString& words) const {
        for (QAbstractButton* button : screen().findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->accessibleName().startsWith(words)) {
                QTest::mouseClick(button, Qt::LeftButton);
                return;
            }
        }
        throw std::runtime_error("Not offered: " + words.toStdString());
    }
    /// Empty if that part is not on show.
    [[nodiscard]] QString reads(const char* part) const {
        const auto* view = screen().findChild<QWidget*>(part);
        return view != nullptr && view->isVisible() ? view->accessibleName().simplified() : QString();
    }
    void waitToRead(const char* part, const QString& words) const {
        waitFor([&] { return reads(part).contains(words); });
    }
    void runToTheEnd() {
        window->runs().transport.setSpeed(1000);
        finishRun();
    }
    template <class Widget>
    Widget& projected(const char* name = nullptr) {
        return find<Widget>(name, &screen());
    }
    [[nodiscard]] Projector& screen() const { return *window->presenter().projector(); }
    [[nodiscard]] StepSession& session() const { return *window->coursePane().session(); }
    [[nodiscard]] const PuzzleBoard& board() const { return std::get<PuzzleBoard>(session().attempt().question()); }
};

class PresentingTest : public QObject {
    Q_OBJECT

private slots:
    void aClassSchedulesAPuzzleAndTestsItsCures() {
        Lecturer teacher;
        teacher.present("leader-followers", "same-order");
        QVERIFY(teacher.reads("slideTitle").startsWith("4.9 Two taxis"));
        teacher.next();
        const Count budget = teacher.board().movesLeft().value();
        teacher.key(Qt::Key_1);
        QVERIFY(teacher.reads("slideTitle").endsWith(QString("Moves left: %1").arg(budget - 1)));
        teacher.take("Restart");
        QCOMPARE(teacher.board().movesLeft(), budget);

        teacher.next(static_cast<int>(teacher.board().wayToTheFault().size()));
        QVERIFY(teacher.reads("slideNote").startsWith("Goal reached"));
        teacher.next();
        teacher.key(teacher.board().cures().front() == Flaw::safeguard ? Qt::Key_2 : Qt::Key_1);
        QVERIFY(teacher.reads("slideNote").contains("counterexample") && teacher.window->runs().run.isRunning());
        teacher.next(2);
        QVERIFY(teacher.reads("slideNote").contains("the fault is in none"));
        teacher.next();
        QVERIFY(teacher.reads("slideTitle").startsWith("4.10 "));

        teacher.key(Qt::Key_Escape);
        const StepRecord record = teacher.course().progress().record({"leader-followers", "same-order"});
        QVERIFY(record.answers.isEmpty() && !record.wasSolved && !record.needsReview);
    }

    void theClassSeesNoneOfAStudentsAnswers() {
        Lecturer teacher;
        teacher.goTo("backlog", "table");
        teacher.typeInto("1.done", "15");
        const Progress before = teacher.course().progress();
        teacher.present();
        QVERIFY(teacher.session().record().answers.isEmpty());
        teacher.next(12);
        QCOMPARE(teacher.course().progress(), before);
        teacher.window->coursePane().openStep({"backlog", "table"});
        teacher.key(Qt::Key_Escape);
        QCOMPARE(teacher.find<QLineEdit>("1.done").text(), "15");
    }

    void anAnswerStandsBesideItsOwnWholeRun() {
        Lecturer teacher;
        teacher.present("backlog", "burst");
        teacher.next(2);
        AppDriver::waitFor([&] { return teacher.snapshot().time >= std::chrono::minutes{6}; });
        QVERIFY(!teacher.window->runs().run.isRunning());

        teacher.window->coursePane().openStep({"utilisation", "fewest"});
        teacher.next(2);
        AppDriver::waitFor([&] { return teacher.snapshot().time >= std::chrono::minutes{5}; });
        QCOMPARE(teacher.snapshot().workers, 5);
        QVERIFY(teacher.reads("slide").contains("75"));
    }

    void aChallengeIsSetAndJudgedOnItsSlide() {
        Lecturer teacher;
        teacher.present("failures", "design");
        teacher.next();
        teacher.runToTheEnd();
        AppDriver::waitFor([&] { return teacher.session().record().isChecked; });
        QCOMPARE(teacher.reads("slideNote"),
                 teacher.session().texts()(teacher.session().attempt().assessment().comment));
        teacher.take("Acknowledgements");
        teacher.take("Idempotent");
        teacher.key(Qt::Key_8);
        const Scenario& set = teacher.session().attempt().setUp();
        QVERIFY(set.queue.acknowledgements && set.workers.idempotent && !set.queue.retention);
        teacher.take("Run it");
        teacher.waitToRead("slideNote", "exactly one invoice");

        teacher.window->coursePane().openStep({"failures", "repair"});
        teacher.next();
        teacher.runToTheEnd();
        teacher.take("Repair");
        teacher.waitToRead("slideNote", "went through");
    }

    void theRaceEndsInItsTable() {
        Lecturer teacher;
        teacher.present("leader-followers", "dispatcher");
        teacher.next(3);
        teacher.waitToRead("slide", "waits for two wake-ups");
        teacher.waitToRead("slide", "Hand-overs to another thread 0 407");
    }

    void theArrowMakesOneMoveWhereTheSlideSaysSo() {
        Lecturer teacher;
        teacher.present("leader-followers", "cycle");
        QVERIFY(teacher.reads("slideFooter").contains("Esc leaves"));
        teacher.key(Qt::Key_Right, 2);
        QVERIFY(teacher.reads("slideFooter").isEmpty());
        const Count steps = teacher.snapshot().steps;
        teacher.key(Qt::Key_Right);
        QTRY_VERIFY(teacher.snapshot().steps > steps);
        QVERIFY(teacher.screen().showsStage() && !teacher.window->runs().run.isRunning());
        QVERIFY(teacher.reads("slideTitle").endsWith("Move 2 of 14"));
        teacher.next(13);
        QVERIFY(teacher.reads("slide").contains("✓"));
    }

    void aClassThatJoinsFromTheStartPageIsOfferedTheLessons() {
        Lecturer teacher;
        teacher.choose("teach", "letClassJoin");
        teacher.key(Qt::Key_Right);
        QCOMPARE(teacher.reads("slideTitle"), "Choose a lesson");
        teacher.key(Qt::Key_4);
        QVERIFY(teacher.reads("slideTitle").startsWith("4.1 "));
    }

    void theClassAnswersOnlyAfterItHasSeenTheConsoles() {
        Student teacher;
        teacher.goTo("redis", "console");
        QList<Slide::Kind> kinds;
        std::ranges::transform(slidesOf(*teacher.window->coursePane().session(), true), std::back_inserter(kinds),
                               &Slide::kind);
        using enum Slide::Kind;
        QVERIFY(kinds == QList({Words, Work, Words, Spread, Words}));
    }

    void aSlideHasWhatTheClassNeedsAndNothingAboutTyping() {
        Lecturer teacher;
        teacher.present("backlog", "competing");
        teacher.next(2);
        AppDriver::waitFor([&] { return teacher.snapshot().totals.done > 3; });
        teacher.next();
        QVERIFY(teacher.reads("slide").contains("Round up") && !teacher.reads("slide").contains("your last row"));
        teacher.window->coursePane().openStep({"utilisation", "fewest"});
        teacher.next();
        QVERIFY(teacher.reads("slideNote").contains("30 s"));
    }

    void aProgramsOutputComesBeforeTheAnswer() {
        Lecturer teacher;
        teacher.present("why-a-queue", "python");
        teacher.next();
        const QPlainTextEdit& output = teacher.projected<QPlainTextEdit>("output");
        AppDriver::waitFor([&] { return output.toPlainText().contains("7001"); });
        teacher.next(2);
        QVERIFY(teacher.reads("slide").contains("✓ 7004") && teacher.reads("slide").contains("7003"));
    }

    void aProgramBreaksAndItsSolutionDrivesTheTaxis() {
        Lecturer teacher;
        teacher.present("build-threads", "deadlock");
        teacher.next(2);
        const CodeLab& lab = teacher.window->runs().lab;
        AppDriver::waitFor([&] { return lab.replay() != nullptr; });
        teacher.window->runs().transport.pause();
        const int before = lab.position();
        teacher.take("Step forward");
        QTRY_COMPARE(lab.position(), before + 1);
        teacher.take("Step forward");
        QTRY_VERIFY(!teacher.projected<CodeEditor>().markers().isEmpty());
        QVERIFY(teacher.reads("slideNote").startsWith(lab.verdict().simplified()));
        QCOMPARE(smallWordsOn(teacher.screen()), QStringList());

        teacher.next();
        QCOMPARE(teacher.projected<CodeEditor>().code(), teacher.session().step().exercise->task()->solution);
        teacher.take("Run");
        AppDriver::waitFor([&] { return teacher.snapshot().totals.done > 0; });
        QVERIFY(teacher.projected<StageView>().isVisible() && teacher.projected<CodeEditor>().isVisible());
    }

    void theConsoleTakesTheKeysUntilEscape() {
        Lecturer teacher;
        teacher.present("redis", "console");
        teacher.next();
        teacher.screen().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&teacher.screen()));
        teacher.key(Qt::Key_2);
        for (const char letter : std::string("llen b1")) {
            QTest::keyClick(teacher.screen().windowHandle(), letter);
        }
        QCOMPARE(teacher.find<QLineEdit>("command", &teacher.projected<QWidget>("clientB")).text(), "llen b1");
        teacher.key(Qt::Key_Return);
        const auto& transcript = teacher.find<QPlainTextEdit>("transcript", &teacher.projected<QWidget>("clientB"));
        AppDriver::waitFor([&] { return transcript.toPlainText().contains("> llen", Qt::CaseInsensitive); });
        teacher.key(Qt::Key_Escape);
        teacher.key(Qt::Key_Right);
        QVERIFY(teacher.reads("slide").contains("✓"));
    }

    void theChartStaysWithTheAnswerAndTheRecapLeadsOn() {
        Lecturer teacher;
        teacher.present("backlog", "overload");
        teacher.next();
        teacher.runToTheEnd();
        teacher.next();
        QVERIFY(teacher.reads("slide").contains("✓") && !teacher.projected<Plot>().shown().curves.isEmpty());

        teacher.window->coursePane().openStep({"why-a-queue", "check"});
        teacher.next(2);
        QVERIFY(teacher.reads("slide").contains("Up next: 2 · "));
        teacher.next();
        QVERIFY(teacher.reads("slideTitle").startsWith("2.1 "));
    }

    void theMouseAddsTaxisInThePlayground() {
        Lecturer teacher;
        const Count before = teacher.snapshot().workers;
        teacher.present();
        teacher.take("Workers: more");
        QTRY_COMPARE(teacher.snapshot().workers, before + 1);
    }

    void everySlideReadsFromTheBackRow() {
        QStringList faults;
        for (const Language& language : languages) {
            Lecturer teacher(language.code);
            const QList<Lesson>& lessons = teacher.course().lessons();
            teacher.present(lessons.front().id, lessons.front().steps.front().id);
            teacher.window->hide(); // Its layout would take most of the time.
            QString last;
            for (QString shown;
                 teacher.session().place() != Place{lessons.back().id, lessons.back().steps.back().id} || shown != last;
                 teacher.next()) {
                last = std::exchange(shown, teacher.reads("slideTitle") + teacher.reads("slide"));
                teacher.screen().setFooter("Join at 192.168.178.100:8080 with the code 123 456", "Answers: 28 of 30");
                if (RunParts& runs = teacher.window->runs();
                    teacher.screen().showsStage() && teacher.snapshot().hasClock && runs.run.can(Ability::Seek)) {
                    runs.transport.seek(std::chrono::seconds{21});
                }
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
                if (const QStringList small = smallWordsOn(teacher.screen()); !small.isEmpty()) {
                    faults << QString(language.code) + u' ' + teacher.session().step().id + ": " + small.join(u", ");
                }
            }
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};

const bool presentingTest = registered<PresentingTest>();

} // namespace ql::test

#include "presenting_test.moc"
