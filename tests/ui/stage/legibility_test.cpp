#include "core/files/scenario_file.h"
#include "tests/support/suite.h"
#include "ui/stage/stage_view.h"
#include "ui/text/language.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace ql::test {

namespace {

/// Notes every word that is drawn on it, and whatever is drawn over a word afterwards.
class Proofreader : public QPaintDevice, public QPaintEngine {
public:
    struct Word {
        QString text;
        QRectF ink;
        int fontSize = 0;
        /// On the screen.
        double pixels = 0;
    };

    explicit Proofreader(const StageView& view) : QPaintEngine(AllFeatures), page_(view.size(), QImage::Format_Mono) {
        QPainter painter(this);
        view.paintVectors(painter);
    }

    [[nodiscard]] QRectF inkOf(const QString& text) const {
        const auto found = std::ranges::find(words, text, &Word::text);
        return found == words.end() ? throw std::runtime_error("Not drawn: " + text.toStdString()) : found->ink;
    }

    [[nodiscard]] bool says(const QString& part) const {
        QString all; // A line may come in several pieces.
        for (const Word& word : words) {
            all += word.text;
        }
        return all.contains(part);
    }

    QList<Word> words;
    QStringList faults;

private:
    [[nodiscard]] QPaintEngine* paintEngine() const override { return engine_; }
    [[nodiscard]] int metric(PaintDeviceMetric which) const override {
        if (which == PdmWidth || which == PdmHeight) {
            return which == PdmWidth ? page_.width() : page_.height();
        }
        return which >= PdmDpiX && which <= PdmPhysicalDpiY ? page_.logicalDpiX() : QPaintDevice::metric(which);
    }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*area*/, const QPixmap& /*picture*/, const QRectF& /*part*/) override {
        faults << "a picture that cannot be read";
    }

    void drawPolygon(const QPointF* corners, int count, PolygonDrawMode mode) override {
        if (mode != PolylineMode) {
            QPainterPath path;
            path.addPolygon(QList<QPointF>(corners, corners + count));
            drawPath(path);
        }
    }
    using QPaintEngine::drawPolygon;

    void drawPath(const QPainterPath& path) override {
        if (painter()->brush().style() != Qt::NoBrush && painter()->brush().color().alpha() > 0) {
            const QPainterPath shape = painter()->transform().map(path);
            cover(painter()->hasClipping() ? shape & painter()->transform().map(painter()->clipPath()) : shape,
                  "a shape");
        }
    }

    void drawTextItem(const QPointF& origin, const QTextItem& item) override {
        const QTransform transform = painter()->transform();
        const int size = painter()->font().pixelSize();
        const QRectF ink =
            transform.mapRect(QRectF(origin.x() + 1, origin.y() - 0.7 * size, item.width() - 2, 0.7 * size));
        QPainterPath shape;
        shape.addRect(ink);
        cover(shape, item.text());
        if (transform.m11() < 0 || !QRectF(page_.rect()).contains(ink)) {
            faults << item.text() + " is mirrored or cut off";
        }
        words.append({item.text(), ink, size, size * transform.m22()});
    }

    void cover(const QPainterPath& shape, const QString& name) {
        for (const Word& word : std::as_const(words)) {
            if (shape.intersects(word.ink)) {
                faults << name + " covers " + word.text;
            }
        }
    }

    QPaintEngine* engine_ = this;
    QImage page_;
};

Snapshot momentOf(const QString& toml, double seconds) {
    Run run{Model(parseScenario(toml))};
    const auto time = std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
    run.advanceTo(time);
    return {run, time};
}

Proofreader readStage(const Snapshot& snapshot, const StageOptions& options, QSize size, double speed = 0) {
    StageView view;
    view.resize(size);
    view.setOptions(options);
    view.present(std::make_shared<const Snapshot>(snapshot), speed, true);
    view.grab(); // A frame places what moves.
    return Proofreader(view);
}

/// One taxi of this window's, and others that each lead their own program's pool.
Snapshot classOf(int taxis, const QStringList& names, int waiting = 0) {
    Snapshot moment =
        momentOf(QString("minutes = 1\norders.waiting = %1\nworkers.count = %2").arg(waiting).arg(taxis), 1);
    for (TaxiView& taxi : moment.taxis) {
        if (taxi.id > 1) {
            taxi.name = names[taxi.id % names.size()].toStdString();
            taxi.holdsLead = !taxi.order;
            taxi.role = taxi.order ? Role::Processing : Role::Leader;
        }
    }
    return moment;
}

/// The top line holds the headings.
QStringList shrunkenWords(const Proofreader& page) {
    const double top =
        std::ranges::min(page.words, {}, [](const auto& word) { return word.ink.bottom(); }).ink.bottom();
    QStringList found;
    for (const Proofreader::Word& word : page.words) {
        if (word.fontSize < (word.ink.top() < top ? 15 : 11)) {
            found << word.text + " has shrunk";
        }
    }
    return found;
}

} // namespace

class LegibilityTest : public QObject {
    Q_OBJECT

    Translator translator_;

private slots:
    void cleanup() { translator_.use(*findLanguage("en")); }

    void nothingCoversAWordAndNoHeadingShrinks_data() {
        QTest::addColumn<QString>("toml");
        QTest::addColumn<StageOptions>("options");
        const QString busy = "minutes = 2\norders.per_minute = 70\nworkers.count = 3\n";
        const QString calm = "minutes = 2\norders.per_minute = 25\nworkers.count = 5\n";
        const QString dispatcher = busy + "pool.kind = 'dispatcher'";
        const StageOptions plain{.showsFailures = false};
        QTest::newRow("plain") << calm << plain;
        QTest::newRow("no queue") << busy + "queue.enabled = false" << plain;
        QTest::newRow("twelve") << "minutes = 2\norders.per_minute = 170\nworkers.count = 12" << plain;
        QTest::newRow("two lanes") << "minutes = 2\norders.per_minute = 25\nworkers.count = 14" << plain;
        QTest::newRow("crash") << calm + "action = [{at_s = 1, crash_worker = 1}]"
                               << StageOptions{.showsHandles = true};
        const QString crash =
            "minutes = 2\norders.per_minute = 25\nworkers.count = 3\naction = [{at_s = 3, crash_worker = 1}]";
        QTest::newRow("lease") << crash << StageOptions{.showsPattern = false, .showsFailures = false};
        QTest::newRow("second list") << crash
                                     << StageOptions{.showsFailures = false, .isList = true, .hasProcessingList = true};
        QTest::newRow("failures") << busy + "orders.broken = 0.4" << StageOptions{};
        QTest::newRow("dispatcher") << dispatcher << StageOptions{.showsPattern = false};
        QTest::newRow("list") << busy + "queue.capacity = 2" << StageOptions{.showsFailures = false, .isList = true};
        QTest::newRow("long list") << busy
                                   << StageOptions{.showsFailures = false, .showsHandles = true, .isList = true};
        QTest::newRow("renamed") << busy + "orders.broken = 0.4"
                                 << StageOptions{.story = Story({"Print jobs", "Printers", "Pages"})};
        QTest::newRow("airport") << busy << StageOptions{.showsFailures = false, .story = Story::airport()};
        QTest::newRow("classes") << busy + "orders.gates = 3"
                                 << StageOptions{.showsFailures = false,
                                                 .showsHandles = true,
                                                 .showsHandlers = true,
                                                 .story = Story::airport()};
        QTest::newRow("race") << dispatcher
                              << StageOptions{.showsFailures = false, .story = Story::airport(), .isRacing = true};
    }

    void nothingCoversAWordAndNoHeadingShrinks() {
        QFETCH(const QString, toml);
        QFETCH(const StageOptions, options);
        QStringList faults;
        for (const Language& language : languages) {
            translator_.use(language);
            for (const QSize size : {QSize(480, 340), {840, 310}, {720, 170}}) {
                for (const double seconds : {2.1, 3.3, 12.7, 13.9, 19.4, 40.2, 77.3, 78.1}) {
                    const double speed = seconds > 30 ? 64 : 0; // At speed, taxis carry their cards all the way round.
                    const Proofreader page = readStage(momentOf(toml, seconds), options, size, speed);
                    QVERIFY(page.words.size() > 8);
                    for (const QString& fault : page.faults + shrunkenWords(page)) {
                        faults << QString("%1, %2 wide, at %3 s: %4")
                                      .arg(language.code)
                                      .arg(size.width())
                                      .arg(seconds)
                                      .arg(fault);
                    }
                }
            }
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void everyTaxiHasATagThatTheInfieldCounts() {
        for (int taxis = 1; taxis <= 8; ++taxis) {
            const Snapshot rank = momentOf(QString("minutes = 1\nworkers.count = %1").arg(taxis), 1);
            for (const QSize size : {QSize(670, 305), {670, 200}}) {
                const Proofreader page = readStage(rank, {.showsPattern = false, .showsFailures = false}, size);
                QCOMPARE(page.faults, QStringList());
                QCOMPARE(std::ranges::count(page.words, "free", &Proofreader::Word::text), taxis);
                QVERIFY(page.says(QString("%1 free · 0 busy").arg(taxis)));
            }
        }
    }

    void inARaceNoTagIsWherePassengersGetOut() {
        const StageOptions race{.showsFailures = false, .story = Story::airport(), .isRacing = true};
        int tags = 0;
        for (int tenths = 1; tenths < 40; ++tenths) {
            const Proofreader page = readStage(momentOf("orders.waiting = 1", tenths / 10.0), race, {610, 580});
            if (page.says("Processing")) {
                ++tags;
                QVERIFY(page.inkOf("Processing").top() > page.inkOf("Leader/Followers").bottom());
            }
        }
        QVERIFY(tags > 0);
    }

    void aTaxiThatWaitsForALockOrHasCrashedIsNeitherFreeNorBusy() {
        Snapshot moment = momentOf("orders.waiting = 2\nworkers.count = 4", 1);
        moment.taxis[0].duty = Duty::Crashed;
        moment.taxis[2].waiting = Waiting::ForLock;
        const StageOptions plain{.showsPattern = false, .showsFailures = false};
        QVERIFY(readStage(moment, plain, {1000, 340}).says("1 blocked · 1 free · 1 busy"));
    }

    void otherProgramsTaxisAreNoLeaders() {
        const Proofreader crowd = readStage(classOf(31, {"Jo"}, 11), {.showsFailures = false}, {1000, 230});
        QVERIFY(crowd.says("20 free · 11 busy") && !crowd.says("Leader"));
        const Proofreader few = readStage(classOf(4, {"Jo"}), {.showsFailures = false}, {1000, 340});
        QCOMPARE(std::ranges::count(few.words, "Leader", &Proofreader::Word::text), 1);
        QCOMPARE(std::ranges::count(few.words, "Jo", &Proofreader::Word::text), 3);
    }

    void namesAreWholeAndCoverNothing() {
        const QStringList names{"Anna", "Maximiliane Huber", "Jo"};
        for (const QSize size : {QSize(1000, 230), {670, 305}}) {
            for (const int waiting : {0, 22}) {
                const Proofreader page = readStage(classOf(31, names, waiting), {.showsFailures = false}, size);
                QVERIFY(page.says("Jo") && !page.says("…"));
                for (const QString& name : names) {
                    QCOMPARE(page.faults.filter(name), QStringList());
                }
            }
        }
        QVERIFY(readStage(classOf(2, {names[1]}), {.showsFailures = false}, {1000, 340}).says(names[1]));
    }

    void aCrashLeavesItsOrderInSight() {
        const QString toml = "orders.waiting = 1\nqueue.lease_s = 20\naction = [{at_s = 2, crash_worker = 1}]";
        const StageOptions withList{.showsFailures = false, .isList = true, .hasProcessingList = true};
        for (const double seconds : {3, 15}) { // Before and after the restart.
            const Proofreader page = readStage(momentOf(toml, seconds), withList, {670, 305});
            QVERIFY(std::abs(page.inkOf("7001").center().x() - page.inkOf("Processing list").center().x()) < 40);
            QVERIFY(page.says("lease ends in") && !page.says("Trying again"));
            const Proofreader plain = readStage(momentOf(toml, seconds), {.showsFailures = false}, {670, 305});
            QVERIFY(plain.says("7001") && plain.says("lease ends in"));
        }
        const Proofreader driving = readStage(momentOf(toml, 1), withList, {670, 305});
        QCOMPARE(std::ranges::count(driving.words, "7001", &Proofreader::Word::text), 2);
    }

    void aRenamedStageSaysNothingOfTheDeliveryApp() {
        const Snapshot moment =
            momentOf("minutes = 2\norders = {per_minute = 70, broken = 0.5}\nqueue = {capacity = 3, attempts = 1}", 60);
        const Proofreader page = readStage(
            moment, {.showsPattern = false, .story = Story({"<b>Jobs %2", "Printers", "Pages"})}, {1100, 340});
        QVERIFY(page.says("<b>Jobs %2") && page.says("Printers: ") && page.says("Pages"));
        for (const char* word : {"order", "nvoice", "PDF", "app", "revenue"}) {
            QVERIFY2(!page.says(word), word);
        }
    }

    void aLowStageKeepsItsWordsReadable() {
        const Proofreader page =
            readStage(momentOf("orders.waiting = 9\nworkers.count = 3", 1), {.showsFailures = false}, {840, 170});
        QVERIFY(std::ranges::min(page.words, {}, &Proofreader::Word::pixels).pixels >= 10);
        for (const QSize size : {QSize(670, 200), {490, 265}}) { // Beside the source, and beside large text.
            const Proofreader small =
                readStage(momentOf("orders.waiting = 1\nworkers.count = 3", 1), {.showsFailures = false}, size);
            QVERIFY(std::ranges::min(small.words, {}, &Proofreader::Word::pixels).pixels >= 10.5);
        }
    }

    void aListReadsFromItsHeadOnTheLeft() {
        const Proofreader page = readStage(momentOf("minutes = 1\norders.waiting = 3\nworkers.count = 0", 1),
                                           {.showsFailures = false, .isList = true}, {840, 310});
        QVERIFY(page.inkOf("7001").x() < page.inkOf("7002").x() && page.inkOf("7002").x() < page.inkOf("7003").x());
        QVERIFY(page.inkOf("left: LPOP").left() < page.inkOf("7001").right());
        QVERIFY(page.inkOf("right: RPUSH").left() > page.inkOf("7003").right());
    }

    void theHandOverQueueShowsItsOrders() {
        // Two orders are in the taxis, the dispatcher has handed two more over, and the fifth is at the gate.
        const Proofreader page =
            readStage(momentOf("orders.waiting = 5\nworkers.count = 2\npool.kind = 'dispatcher'", 0.5),
                      {.showsFailures = false}, {840, 310});
        const QRectF heading = page.inkOf("Hand-over queue");
        for (const char* number : {"7003", "7004"}) {
            QVERIFY(std::abs(page.inkOf(number).center().x() - heading.center().x()) < heading.width() / 2);
        }
        QVERIFY(page.inkOf("7005").right() < page.inkOf("Dispatcher").left());
    }
};

const bool legibilityTest = registered<LegibilityTest>();

} // namespace ql::test

#include "legibility_test.moc"
