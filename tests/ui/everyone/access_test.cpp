#include "tests/ui/everyone/tour.h"
#include "ui/preferences/preferences.h"
#include "ui/theme/theme.h"
#include "ui/threads/thread_painter.h"

#include <QAccessible>
#include <QApplication>
#include <QMenu>
#include <QRegularExpression>
#include <QTabBar>
#include <QTextBrowser>

namespace ql::test {

class AccessTest : public QObject {
    Q_OBJECT

    /// WCAG 2's ratio, from 1 to 21.
    static double contrast(const QColor& a, const QColor& b) {
        const auto luminance = [](const QColor& color) {
            const auto linear = [](double value) {
                return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF()) +
                   0.05;
        };
        return std::max(luminance(a), luminance(b)) / std::min(luminance(a), luminance(b));
    }

    /// Those that the theme's tones make, and those that the style sheet's rules name.
    static QList<Tone> textPairsOf(const Theme& theme) {
        QList<Tone> pairs{{theme.ink, theme.taxi}, {theme.ink, theme.restingTaxi}, {theme.text, theme.line}};
        for (const QColor& ground : {theme.page, theme.card, theme.sunken}) {
            pairs.append({{theme.text, ground}, {theme.muted, ground}});
            for (const Tone& tone : {theme.accent, theme.good, theme.warning, theme.bad, theme.duplicate}) {
                pairs.append({tone,
                              {tone.strong, ground},
                              {theme.onStrong, tone.strong},
                              {theme.text, tone.soft},
                              {theme.muted, tone.soft}});
            }
        }
        for (const Role role : {Role::Leader, Role::Follower, Role::Processing}) {
            pairs << threads::toneOf(theme, role);
        }
        theme.apply();
        for (const QString& rule : qApp->styleSheet().split(u'}')) {
            const QColor ground(QRegularExpression("background: (#\\w+)").match(rule).captured(1));
            const QColor ink(QRegularExpression(" color: (#\\w+)").match(rule).captured(1));
            if (ink.isValid() && !rule.contains(":disabled")) {
                pairs.append({ink, ground.isValid() ? ground : theme.card});
            }
        }
        return pairs;
    }

    static void tourEverything(const Visit& visit) {
        Student user;
        tourPlayground(user, visit);
        tourDialogs(user, visit);
        tourLessons(user, false, visit);
    }

    static bool isAControl(QWidget& widget) {
        const bool isPartOfAnother = widget.focusProxy() != nullptr || widget.parentWidget()->inherits("QTabBar") ||
                                     widget.parentWidget()->inherits("QLineEdit");
        // A lesson's markers only repeat Back and Next.
        const bool takesKeys = (widget.focusPolicy() & Qt::TabFocus) != 0 ||
                               (widget.inherits("QAbstractButton") && widget.objectName() != "marker");
        return takesKeys && widget.isEnabled() && !isPartOfAnother;
    }

private slots:
    void cleanup() { Comfort{}.makeCurrent(); }

    void bothThemesReachWcagAa() {
        QCOMPARE(qRound(contrast(Qt::black, Qt::white)), 21);
        QCOMPARE(qRound(contrast(0x767676, Qt::white) * 100), 454);
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            for (const auto& [ink, ground] : textPairsOf(theme)) {
                QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
            }
            for (const auto& [shape, ground] : {Tone{theme.outline, theme.card},
                                                {theme.outline, theme.page},
                                                {theme.taxi, theme.road},
                                                {theme.restingTaxi, theme.road}}) {
                QVERIFY2(contrast(shape, ground) >= 3, qPrintable(shape.name() + " on " + ground.name()));
            }
        }
    }

    void everyControlHasANameAndTabReachesItVisibly() {
        QStringList faults;
        tourEverything([&faults](QWidget& window, const QString& place) {
            window.activateWindow();
            AppDriver::waitFor([&window] { return window.isActiveWindow(); });
            QList<QWidget*> controls = widgetsOn(window);
            controls.removeIf([](QWidget* widget) { return !isAControl(*widget); });
            QSet<QWidget*> reached;
            const auto* page = window.findChild<QTextBrowser*>();
            const qsizetype links = page != nullptr ? page->toHtml().count("<a href") : 0;
            for (qsizetype press = 0; press < controls.size() + links + 10; ++press) {
                QWidget* before = window.focusWidget();
                const QImage focused = before != nullptr ? before->grab().toImage() : QImage();
                QTest::keyClick(before != nullptr ? before : &window, Qt::Key_Tab);
                if (reached.contains(before) && before != window.focusWidget() && before->grab().toImage() == focused) {
                    faults << "shows no focus: " + describe(*before);
                }
                reached << window.focusWidget();
            }
            for (QWidget* control : std::as_const(controls)) {
                if (QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty() &&
                    control->accessibleName().isEmpty()) {
                    faults << "has no name: " + describe(*control);
                }
                if (!reached.contains(control) &&
                    !control->inherits("QRadioButton")) { // The arrows move within their group.
                    faults << place + " not reached: " + describe(*control);
                }
            }
        });
        faults.removeDuplicates();
        for (const QString& fault : std::as_const(faults)) {
            qWarning("%s", qPrintable(fault));
        }
        QVERIFY(faults.isEmpty());
    }

    void aLessonOpensAndGoesOnByKeyboard() {
        Student user;
        user.find("continue").setFocus();
        user.press(Qt::Key_Tab);
        user.press(Qt::Key_Tab);
        user.press(Qt::Key_Return);
        QCOMPARE(user.window->focusWidget()->accessibleName(), "Lesson");
        user.find("next").setFocus();
        user.press(Qt::Key_Return);
        user.press(Qt::Key_Tab);
        QCOMPARE(user.window->focusWidget()->objectName(), "1.done");

        auto& tabs = user.find<QTabBar>("details");
        tabs.setFocus();
        user.press(Qt::Key_Right);
        QVERIFY(tabs.isTabVisible(tabs.currentIndex()));
    }

    void theStageWorksByKeyboard() {
        AppDriver app("orders.waiting = 3\nworkers.count = 2");
        app.stage().setFocus();
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Down);
        QCOMPARE(app.stage().accessibleName(), "Taxi 2");
        app.press(Qt::Key_Return);
        QVERIFY(app.text("facts").contains("taxi-2"));
    }

    /// Orca takes the nearest ancestor with one of these roles for the control's window.
    void onlyTheWindowIsAFrame() {
        AppDriver app("orders.per_minute = [1]");
        const QAccessibleInterface* part = QAccessible::queryAccessibleInterface(&app.stage());
        while (part != nullptr && part->role() != QAccessible::Border && part->role() != QAccessible::Window) {
            part = part->parent();
        }
        QVERIFY(part != nullptr && part->object() == app.window.get());
    }

    void theNarrationIsAnnounced() {
        AppDriver app("orders.per_minute = [1]");
        app.press(Qt::Key_Right);
        app.settle();
        QVERIFY2(app.text("narration").contains("7001"), qPrintable(app.text("narration")));
        const auto* notice = QAccessible::queryAccessibleInterface(app.find<QLabel>("narration").findChild<QWidget*>());
        QVERIFY(notice != nullptr);
        QCOMPARE(notice->role(), QAccessible::Notification);
        QCOMPARE(notice->text(QAccessible::Name), app.text("narration"));
    }

    void textZoomsToTwiceItsSizeAndIsRemembered() {
        Student user;
        user.goTo("backlog", "table");
        for (int press = 0; press < 6; ++press) {
            user.press(Qt::Key_Plus, Qt::ControlModifier);
        }
        QCoreApplication::processEvents();
        for (const auto& [name, pixels] :
             {std::pair{"stepText", 28}, {"1.done", 28}, {"narration", 30}, {"clock", 42}}) {
            QCOMPARE(user.find(name).font().pixelSize(), pixels);
        }
        QCOMPARE(preferences::comfort().percent, 200);
        user.press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(user.find("stepText").font().pixelSize(), 14);
    }

    void theLongestMenuFitsBelowItsButtonOnALaptop() {
        AppDriver app("orders.waiting = 1");
        const QMenu& menu = *app.find("view").findChild<QMenu*>();
        int height = 0; // Its own hint would hide the excess in a second column.
        for (QAction* entry : menu.actions()) {
            height += menu.actionGeometry(entry).height();
        }
        QVERIFY2(height > 100 && height < 600, qPrintable(QString::number(height)));
    }

    void withReducedMotionATaxiHasOnlyTwoPlaces() {
        AppDriver app("orders.per_minute = [6]");
        app.choose("view", "reduceMotion");
        QSet<int> places;
        for (int second = 0; second < 12; ++second) {
            app.window->runs().transport.seek(std::chrono::seconds{second});
            app.settle();
            places << qRound(app.stage().scene().taxis.at(0).point.x());
        }
        QCOMPARE(places.size(), 2);
        QVERIFY(preferences::comfort().reducesMotion);
    }
};

const bool accessTest = registered<AccessTest>();

} // namespace ql::test

#include "access_test.moc"
