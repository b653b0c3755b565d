#include "tests/ui/everyone/tour.h"
#include "ui/theme/theme.h"

#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>

namespace ql::test {

/// Nothing is clipped or overlaps, in any language, on the screens that schools have.
class FitTest : public QObject {
    Q_OBJECT

    static bool isClipped(QWidget& widget) {
        if (const auto* label = qobject_cast<QLabel*>(&widget); label != nullptr && !label->text().isEmpty()) {
            return label->wordWrap() ? label->heightForWidth(label->width()) > label->height() + 1
                                     : label->sizeHint().width() > label->width() + 1;
        }
        if (widget.inherits("QTabBar") && widget.objectName() == u"details") {
            return widget.sizeHint().width() > widget.width();
        }
        const auto* button = qobject_cast<QAbstractButton*>(&widget);
        const bool hasWords = button != nullptr && !button->text().isEmpty() && !button->inherits("QToolButton");
        return hasWords &&
               (button->sizeHint().width() > button->width() + 4 || button->sizeHint().height() > button->height() + 4);
    }

    static bool sticksOut(const QWidget& widget) {
        const QWidget& parent = *widget.parentWidget();
        return !parent.objectName().startsWith("qt_scrollarea") && !parent.inherits("QTabBar") &&
               !parent.rect().contains(widget.geometry()) && !widget.size().isEmpty();
    }

    static bool overlapsASibling(const QWidget& widget) {
        const QWidget& parent = *widget.parentWidget();
        const auto floats = [](const QWidget& any) { return any.property("look") == "sticky"; };
        return parent.layout() != nullptr && !floats(widget) &&
               std::ranges::any_of(parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly),
                                   [&](const QWidget* other) {
                                       return other != &widget && other->isVisible() && !other->isWindow() &&
                                              !floats(*other) && other->geometry().intersects(widget.geometry());
                                   });
    }

    static QStringList faultsOn(QWidget& window, QSize screen) {
        QStringList faults;
        if (window.size().boundedTo(screen) != window.size()) {
            faults << "larger than the screen";
        }
        for (QWidget* widget : widgetsOn(window)) {
            const auto* scroller = qobject_cast<QScrollArea*>(widget);
            for (const auto& [isFaulty, fault] :
                 {std::pair{isClipped(*widget), "clipped "},
                  {sticksOut(*widget), "sticks out "},
                  {overlapsASibling(*widget), "overlaps "},
                  {scroller != nullptr && scroller->horizontalScrollBar()->maximum() > 0, "scrolls sideways "}}) {
                if (isFaulty) {
                    faults << fault + describe(*widget);
                }
            }
        }
        return faults;
    }

private slots:
    void cleanup() { Comfort{}.makeCurrent(); }

    void theMenusFitALowScreen() {
        Student user("de");
        for (const QMenu* menu : user.window->findChildren<QMenu*>()) {
            int height = 0;
            for (QAction* action : menu->actions()) {
                height += menu->actionGeometry(action).height();
            }
            QVERIFY2(height < 600, qPrintable(menu->parent()->objectName())); // A taller one breaks into columns.
        }
    }

    void theTopBarIsOneLineOnAProjector() {
        for (const Language& language : languages) {
            Student user(language.code);
            user.window->resize(1024, 700);
            const QWidget* first = user.window->findChild<QWidget*>("runKind");
            const QWidget* last = user.window->findChild<QWidget*>("view");
            QTRY_VERIFY2(last->geometry().right() < 1024 && last->x() > first->x(), language.code);
        }
    }

    void opaqueViewsReachTheirEdgesAtAnyScale() {
        const AppDriver app;
        int views = 0;
        for (QWidget* view : app.window->findChildren<QWidget*>()) {
            if (!view->testAttribute(Qt::WA_OpaquePaintEvent) || !view->isVisible() || view->inherits("QScrollBar")) {
                continue;
            }
            QWidget* sized = view->parent()->inherits("QAbstractScrollArea") ? view->parentWidget() : view;
            sized->setFixedWidth(301);
            QImage screen(452, 10, QImage::Format_ARGB32_Premultiplied);
            screen.setDevicePixelRatio(1.5);
            screen.fill(Qt::transparent);
            view->render(&screen, {}, {}, {});
            QCOMPARE(screen.pixelColor(451, 5).alpha(), 255);
            ++views;
        }
        QVERIFY(views > 0);
    }

    void everythingFits_data() {
        QTest::addColumn<QByteArray>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("percent");
        for (const Language& language : languages) {
            // What a title bar and a task bar leave. The third is also a 4K screen at 200 %.
            for (const auto& [size, percent] :
                 {std::pair{QSize(1024, 700), 100}, {{1366, 700}, 100}, {{1920, 1010}, 100}, {{1920, 1010}, 200}}) {
                QTest::addRow("%s %d at %d", language.code, size.width(), percent)
                    << QByteArray(language.code) << size << percent;
            }
        }
    }

    void everythingFits() {
        QFETCH(const QByteArray, language);
        QFETCH(const QSize, size);
        QFETCH(const int, percent);
        Student user(language.constData());
        user.window->resize(size);
        while (Comfort::current().percent < percent) {
            user.press(Qt::Key_Plus, Qt::ControlModifier);
        }
        QMap<QString, QString> faults;
        const Visit visit = [&](QWidget& window, const QString& place) {
            for (const QString& fault : faultsOn(window, size)) {
                faults[fault] = place;
            }
        };
        tourPlayground(user, visit);
        tourDialogs(user, visit);
        tourLessons(user, size.width() == 1024, visit);
        for (const auto& [fault, place] : faults.asKeyValueRange()) {
            qWarning("%s: %s", qPrintable(place), qPrintable(fault));
        }
        QVERIFY(faults.isEmpty());
    }
};

const bool fitTest = registered<FitTest>();

} // namespace ql::test

#include "fit_test.moc"
