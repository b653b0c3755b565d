#pragma once

#include "ui/theme/comfort.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <functional>

class QScrollArea;

/// Small widgets, made the same way everywhere. `name` is the object name that tests look for.
namespace ql::parts {

/// Called again whenever the language changes.
using Words = std::function<QString()>;

/// Picks one of the variants in the style sheet.
void setLook(QWidget* widget, const char* look);

/// Always plain text, so that nothing from a file or a user is read as markup.
QLabel* label(const char* look = "", const Words& words = {});
QLabel* paragraph(const char* look = "", const Words& words = {});
QPushButton* button(const char* name, const Words& words, const char* look = "");
/// A button that opens a new, empty menu.
QPushButton* menuButton(const char* name);
QFrame* card();
/// One above the other.
QWidget* stacked(std::initializer_list<QWidget*> widgets);
/// Its widget takes its width. One that holds text to read needs a name, and then the keyboard can scroll it.
QScrollArea* scroller(const Words& words = {});

/// Its shortcut works throughout the owner's window, and its tool tip names it.
QAction* action(QWidget* owner, const char* name, const Words& words, const QKeySequence& shortcut = {});
QToolButton* iconButton(QAction* action, const char* look = "flat");
/// Follows the action's text and state.
QPushButton* actionButton(QAction* action);

template <class Layout>
Layout* layOut(QWidget* widget, int margin, int gap) {
    auto* layout = new Layout(widget);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(gap);
    return layout;
}

/// New widgets join the end of the focus chain. This moves those in `content` up, to follow `before`.
void tabInto(QWidget& content, QWidget& before);
/// Only the keyboard gives a button the focus, so this tells how the user is working there.
[[nodiscard]] bool hasButtonFocus(const QWidget& area);

/// For menus and buttons, where an ampersand would mark a shortcut.
QString withoutMnemonics(QString text);
/// It deletes itself when it is closed.
QDialog* dialog(QWidget* parent, const char* name, const QString& title);
/// Calls `proceed` if the user chooses `verb` rather than Cancel.
void confirm(QWidget* parent, const QString& question, const QString& verb, const std::function<void()>& proceed);
/// A message that does not block the event loop.
void tell(QWidget* parent, const QString& headline, const QString& details);

} // namespace ql::parts
