#include "tests/ui/hard_use/monkey.h"

#include "tests/support/code_lab.h"
#include "tests/support/http.h"
#include "tests/ui/everyone/tour.h"
#include "ui/code/code_editor.h"
#include "ui/course/step_session.h"
#include "ui/runs/redis_link.h"
#include "ui/teach/presenter.h"
#include "ui/teach/projector.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QTextBrowser>
#include <QTimer>

namespace ql::test {

namespace {

bool isWorthUsing(const QWidget* widget) {
    const bool reacts = widget->inherits("QAbstractButton") || (widget->focusPolicy() & Qt::TabFocus) != 0 ||
                        widget->inherits("ql::Plot");
    return reacts && widget->isEnabled() && !widget->size().isEmpty();
}

/// Random edits could leave a client with the usual address, which is somebody else's server.
void dropOwnConnections(const QWidget& window) {
    for (CodeEditor* editor : window.findChildren<CodeEditor*>()) {
        if (editor->code().contains(QRegularExpression(R"(Redis\s*\()"))) {
            editor->clear();
        }
    }
}

} // namespace

QString Monkey::act() {
    // A key may open a button's menu, whose own event loop would wait for a user for ever.
    QTimer escape;
    escape.callOnTimeout([] {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            menu->close();
        }
    });
    escape.start(100);
    dropOwnConnections(*user_.window);
    if (const RedisLink* link = user_.window->runs().launcher.redis(); link != nullptr && link->isStandIn()) {
        ++deeds_[Deed::ActedOnTheStandIn];
    }
    if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
        return useMenu(*menu);
    }
    if (user_.window->presenter().classroom().isOpen() && oneIn(3)) {
        return useAPhone();
    }
    QWidget* window = QApplication::activePopupWidget();
    window = window != nullptr ? window : QApplication::activeModalWidget();
    if (qobject_cast<QFileDialog*>(window) != nullptr) {
        return answerFileDialog(*window);
    }
    if (window != nullptr && (oneIn(window == home_ ? 60 : 8) || window->findChild<QWidget*>("url") != nullptr)) {
        window->close();
        return "close";
    }
    if (window != nullptr) {
        return useWindow(*window);
    }
    if (Projector* projector = user_.window->presenter().projector(); projector != nullptr && !oneIn(4)) {
        return oneIn(2) ? pressAKey(*projector) : useWindow(*projector);
    }
    if (oneIn(200)) {
        user_.window->resize(luck_.bounded(960, 1700), luck_.bounded(600, 1000));
        return "resize";
    }
    const QList<QDialog*> beside = user_.window->findChildren<QDialog*>(QRegularExpression("^(guide|manual)Dialog$"));
    if (!beside.isEmpty() && !oneIn(4)) {
        if (!oneIn(beside.front() == home_ ? 60 : 2)) {
            return useWindow(*beside.front());
        }
        beside.front()->close();
        return "close the guide or the manual";
    }
    return useWindow(*user_.window);
}

QString Monkey::useMenu(QMenu& menu) {
    if (menu.actions().isEmpty()) {
        throw std::runtime_error("An empty menu belongs to " + describe(*menu.parentWidget()).toStdString());
    }
    QAction* action = anyOf(menu.actions());
    if (QMenu* inner = action->menu()) { // It may get its entries only as it opens.
        menu.close();
        inner->popup(menu.pos());
        return "submenu " + inner->objectName();
    }
    QString name = "menu " + action->objectName();
    const bool isRare =
        action->objectName().endsWith("Text") || action->objectName().endsWith("Theme"); // Restyling is slow.
    menu.close();
    if (action->isVisible() && action->isEnabled() && (!isRare || oneIn(4))) {
        action->trigger();
    }
    return name;
}

QString Monkey::useWindow(QWidget& window) {
    QList<QWidget*> widgets = widgetsOn(window);
    widgets.removeIf(std::not_fn(isWorthUsing));
    const bool staysHome = isAtHome() && home_->window() == &window && !oneIn(6);
    if (staysHome) {
        widgets.removeIf([this](const QWidget* widget) { return widget != home_ && !home_->isAncestorOf(widget); });
    }
    if (widgets.isEmpty() || oneIn(staysHome ? 8 : 4)) {
        return pressAKey(window);
    }
    deeds_[Deed::UsedItsHome] += staysHome ? 1 : 0;
    return use(*anyOf(widgets));
}

QString Monkey::answerFileDialog(QWidget& dialog) {
    auto& files = static_cast<QFileDialog&>(dialog);
    const QDir folder(user_.folder.path());
    const QStringList fitting = files.selectedNameFilter().section(u'(', -1).remove(u')').split(u' ');
    const QStringList known = files.fileMode() == QFileDialog::Directory
                                  ? folder.entryList(QDir::Dirs | QDir::NoDotDot)
                                  : folder.entryList(oneIn(4) ? QStringList() : fitting, QDir::Files);
    const bool saves = files.acceptMode() == QFileDialog::AcceptSave;
    if (oneIn(3) || (!saves && known.isEmpty())) {
        files.close();
        return "cancel a file dialog";
    }
    files.setOption(QFileDialog::DontConfirmOverwrite);
    return user_.answerFileDialog(saves ? QString("file%1").arg(luck_.bounded(3)) : anyOf(known));
}

QString Monkey::textFor(const QWidget& field) {
    static const QStringList texts{"",     "0",     "1",      "2",           "7",    "15",           "25",
                                   "256",  "0,001", "13:20",  "-5",          "１２", "999999999999", "<b>=1+1",
                                   "王芳", "00000", "a b\tc", "{minutes} {", "../x", "\"'\\"};
    static const QStringList passages{"Jan;Novák\n王;芳\n\"a", "a\n## b: c\n@hint.1 d", "```\n{result.done}",
                                      "# A\n\n* b"};
    static const QStringList commands{"RPUSH %1 7001 x", "BLPOP %1 0", "BLPOP %1 0.01", "LPOP %1",
                                      "LRANGE %1 0 -1",  "DEL %1",     "SET %1 a",      "LMOVE %1 %1 LEFT RIGHT",
                                      "KEYS %1*",        "RPUSH %1 “a"};
    if (field.objectName() == u"command" && !oneIn(4)) {
        return anyOf(commands).arg(QString::fromStdString(user_.window->runs().launcher.queueAddress().key("orders")));
    }
    return anyOf(field.inherits("QPlainTextEdit") && oneIn(2) ? passages : texts);
}

void Monkey::edit(CodeEditor& editor) {
    static const QList<SampleProgram> programs = samplePrograms();
    static const QStringList pieces{"\tprint('王芳')\r\n",
                                    "while True: pass\n",
                                    "1 / 0\n",
                                    "'''",
                                    "\U0001F695\u00A0:",
                                    "\n\n# a\n",
                                    QString(CodeEditor::mostCharacters, u' ')};
    static const QList<QKeyCombination> keys{Qt::Key_Return,       Qt::Key_Tab,
                                             Qt::Key_Backtab,      Qt::Key_Backspace,
                                             Qt::Key_Delete,       Qt::CTRL | Qt::Key_Slash,
                                             Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
                                             Qt::CTRL | Qt::Key_X, Qt::CTRL | Qt::Key_V};
    editor.setFocus();
    if (oneIn(4)) {
        QList<SampleProgram> fitting = programs;
        if (const StepSession* session = user_.window->coursePane().session();
            session != nullptr && session->step().exercise->task() != nullptr && !oneIn(5)) {
            fitting.removeIf(
                [&](const SampleProgram& each) { return each.task != session->step().exercise->task()->name; });
        }
        editor.replaceCode(anyOf(fitting.isEmpty() ? programs : fitting).code);
        return;
    }
    QTextCursor cursor(editor.document());
    cursor.setPosition(luck_.bounded(editor.document()->characterCount()));
    cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor, oneIn(2) ? 0 : luck_.bounded(200));
    editor.setTextCursor(cursor);
    QGuiApplication::clipboard()->setText(anyOf(pieces));
    const QKeyCombination key = oneIn(4) ? keys.back() : anyOf(keys);
    QTest::keyClick(&editor, key.key(), key.keyboardModifiers());
}

void Monkey::followALink(QTextBrowser& page) {
    const QUrl before = page.source();
    page.setFocus();
    for (int links = luck_.bounded(1, 6); links > 0; --links) {
        QTest::keyClick(&page, Qt::Key_Tab);
    }
    QTest::keyClick(&page, Qt::Key_Return);
    deeds_[Deed::FollowedALink] += page.source() != before ? 1 : 0;
}

QString Monkey::useAPhone() {
    const Classroom& classroom = user_.window->presenter().classroom();
    const auto send = [port = classroom.place().section(u':', -1).toUShort()](const char* path, const QByteArray& seat,
                                                                              const QJsonObject& body) {
        return httpExchange(port, httpPost(path, seat, QJsonDocument(body).toJson()));
    };
    const auto read = [](const QByteArray& reply) { return QJsonDocument::fromJson(bodyOf(reply)).object(); };
    if (seats_.isEmpty() || oneIn(5)) {
        seats_ << read(send("/join", {}, {{"code", classroom.code()}})).value("seat").toString().toUtf8();
    }
    const QByteArray seat = anyOf(seats_);
    const QJsonObject state = read(send("/state", seat, {{"language", anyOf(languages).code}}));
    if (state["kitchen"] == "open") {
        deeds_[Deed::Ordered] += statusOf(send("/order", seat, {})) == 200 ? 1 : 0;
        return "a phone orders";
    }
    QJsonArray fields;
    while (fields.size() < state["question"]["fields"].toInt()) {
        fields << anyOf(QStringList{"0", "1", "1", "0", "", oneIn(2) ? "2 0 1 3" : "1e300"});
    }
    deeds_[Deed::Answered] +=
        statusOf(send("/answer", seat, {{"round", state["round"]}, {"fields", fields}})) == 200 ? 1 : 0;
    return "a phone answers";
}

QString Monkey::use(QWidget& widget) {
    QString name = describe(widget);
    const QPoint point(luck_.bounded(widget.width()), luck_.bounded(widget.height()));
    auto* button = qobject_cast<QAbstractButton*>(&widget);
    if (auto* menu = button != nullptr ? button->findChild<QMenu*>() : nullptr) {
        menu->popup(widget.mapToGlobal(point)); // A click would block in the menu's own loop.
    } else if (button != nullptr) {
        QTest::mouseClick(button, Qt::LeftButton, {}, {std::min(8, widget.width() / 2), widget.height() / 2});
    } else if (auto* list = qobject_cast<QComboBox*>(&widget)) {
        list->setCurrentIndex(luck_.bounded(std::max(1, list->count())));
    } else if (auto* editor = qobject_cast<CodeEditor*>(&widget)) {
        edit(*editor);
    } else if (auto* page = qobject_cast<QTextBrowser*>(&widget); page != nullptr && !oneIn(4)) {
        followALink(*page);
    } else if (widget.inherits("QLineEdit") || widget.inherits("QAbstractSpinBox") ||
               widget.inherits("QPlainTextEdit")) {
        AppDriver::type(widget, textFor(widget));
        QTest::keyClick(&widget, oneIn(2) ? Qt::Key_Return : Qt::Key_Tab);
    } else {
        auto* area = qobject_cast<QAbstractScrollArea*>(&widget);
        const QPointer<QWidget> surface = area != nullptr ? area->viewport() : &widget;
        QTest::mouseMove(surface.data(), point); // It processes events, which may replace the page.
        if (!surface.isNull()) {
            QTest::mouseClick(surface.data(), Qt::LeftButton, {}, point);
        }
    }
    return name;
}

QString Monkey::pressAKey(QWidget& window) {
    static const QList<Qt::Key> keys{
        Qt::Key_Space, Qt::Key_Space, Qt::Key_Right,    Qt::Key_Left,     Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Tab,
        Qt::Key_Plus,  Qt::Key_Minus, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_Escape, Qt::Key_A,
        Qt::Key_W,     Qt::Key_E,     Qt::Key_B,        Qt::Key_O,        Qt::Key_C,      Qt::Key_U,      Qt::Key_D,
        Qt::Key_L,     Qt::Key_F,     Qt::Key_K,        Qt::Key_R,        Qt::Key_I,      Qt::Key_F4,     Qt::Key_F5,
        Qt::Key_V,     Qt::Key_N,     Qt::Key_H,        Qt::Key_J};
    // Space on a button with a menu would wait in its loop.
    if (auto* focused = qobject_cast<QAbstractButton*>(window.focusWidget())) {
        focused->clearFocus();
    }
    const Qt::Key key = anyOf(keys);
    window.activateWindow();
    QTest::keyClick(window.windowHandle(), key, oneIn(5) ? Qt::ShiftModifier : Qt::NoModifier);
    return "key " + QKeySequence(key).toString();
}

} // namespace ql::test
