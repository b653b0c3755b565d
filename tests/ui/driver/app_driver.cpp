#include "tests/ui/driver/app_driver.h"

#include "core/files/scenario_file.h"
#include "ui/course/course_pane.h"
#include "ui/panels/timeline_bar.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QProcess>
#include <QPushButton>
#include <QTabBar>

namespace ql::test {

AppDriver::AppDriver(const char* toml, QSize size, const char* language) {
    translator.use(*findLanguage(language));
    Theme::light().apply();
    window = std::make_unique<MainWindow>(translator);
    if (toml != nullptr) {
        window->runs().launcher.load(parseScenario(toml));
    }
    window->coursePane().hide();
    window->resize(size);
    window->show();
    waitFor([this] { return window->isActiveWindow(); });
    settle();
}

void AppDriver::click(const char* name, const char* inside) {
    auto& button = find<QAbstractButton>(name, inside != nullptr ? &find(inside) : nullptr);
    if (!button.isEnabled()) {
        throw std::runtime_error(std::string("Disabled: ") + name);
    }
    QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
    QCoreApplication::processEvents();
}

void AppDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    window->activateWindow();
    waitFor([this] { return window->isActiveWindow(); });
    QTest::keyClick(window->windowHandle(), key, modifiers);
}

void AppDriver::type(QWidget& field, const QString& text) {
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&field, Qt::Key_Delete);
    QInputMethodEvent typed; // Unlike key events, this carries any character.
    typed.setCommitString(text);
    QCoreApplication::sendEvent(&field, &typed);
}

void AppDriver::choose(const char* button, const QString& entry) {
    auto& owner = find<QAbstractButton>(button);
    for (QMenu* menu : owner.findChildren<QMenu*>()) {
        menu->popup(owner.mapToGlobal(owner.rect().bottomLeft())); // A click would block in the menu's own loop.
        for (QAction* action : menu->actions()) {
            if (action->objectName() == entry || action->text() == entry) {
                menu->setActiveAction(action); // Qt 6.8 ignores a click unless the pointer has travelled there.
                QTest::keyClick(menu, Qt::Key_Return);
                QCoreApplication::processEvents();
                return;
            }
        }
        menu->close();
    }
    throw std::runtime_error("No such entry: " + entry.toStdString());
}

void AppDriver::openTab(const QString& text) {
    for (QTabBar* tabs : window->findChildren<QTabBar*>()) {
        for (int index = 0; index < tabs->count() && tabs->isVisible(); ++index) {
            if (tabs->isTabVisible(index) && tabs->tabText(index).startsWith(text)) {
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
                QCoreApplication::processEvents();
                return;
            }
        }
    }
    choose("moreTabs", text);
}

void AppDriver::clickOnStage(QPointF stagePoint) {
    QTest::mouseClick(&stage(), Qt::LeftButton, {}, stage().toWidget(stagePoint));
}

void AppDriver::clickTaxi(WorkerId id) {
    settle();
    for (const TaxiSprite& sprite : std::vector(stage().scene().taxis)) {
        if (sprite.taxi.id == id) {
            clickOnStage(sprite.point);
        }
    }
}

void AppDriver::dragTimelineTo(double seconds) {
    auto& bar = find<TimelineBar>();
    const QPoint goal(qRound(bar.xOf(seconds)), bar.height() / 2);
    QTest::mousePress(&bar, Qt::LeftButton, {}, {qRound(bar.xOf(toSeconds(snapshot().time))), goal.y()});
    QTest::mouseMove(&bar, goal);
    QTest::mouseRelease(&bar, Qt::LeftButton, {}, goal);
    settle();
}

QString AppDriver::answerFileDialog(const QString& name) {
    auto* modal = qobject_cast<QFileDialog*>(QApplication::activeModalWidget()); // It may be the projector's.
    auto& dialog = modal != nullptr ? *modal : find<QFileDialog>();
    auto& field = find<QLineEdit>("fileNameEdit", &dialog);
    field.setText(folder.filePath(name));
    QTest::keyClick(&field, Qt::Key_Return);
    QCoreApplication::processEvents();
    return folder.filePath(name);
}

void AppDriver::playToTheEnd() {
    choose("speed", "1000×");
    click("play");
    waitFor([this] { return snapshot().isOver; });
    settle();
}

void AppDriver::settle() {
    waitFor([this] { return window->runs().run.isIdle(); });
    QCoreApplication::processEvents();
    for (const StageView* view : window->findChildren<StageView*>()) {
        waitFor([view] { return !view->isMoving(); });
    }
}

void AppDriver::waitFor(const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, 30'000)) {
        throw std::runtime_error("Waited in vain.");
    }
}

QString AppDriver::text(const char* label) {
    return find<QLabel>(label).text();
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString textOfPdf(const QString& path) {
    QProcess poppler;
    poppler.start("pdftotext", {"-layout", "-eol", "unix", path, "-"});
    poppler.waitForFinished();
    return QString::fromUtf8(poppler.readAllStandardOutput());
}

} // namespace ql::test
