#include "ui/widgets/parts.h"

#include "ui/text/language.h"
#include "ui/text/shortcut_text.h"
#include "ui/widgets/button_menu.h"

#include <QMenu>
#include <QMessageBox>
#include <QScrollArea>
#include <QStyle>
#include <QTextDocument>

namespace ql::parts {

void setLook(QWidget* widget, const char* look) {
    if (widget->property("look").toString() != QLatin1String(look)) {
        widget->setProperty("look", QString::fromLatin1(look));
        if (widget->testAttribute(Qt::WA_WState_Polished)) {
            widget->style()->unpolish(widget);
            widget->style()->polish(widget);
        }
    }
}

QLabel* label(const char* look, const Words& words) {
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    setLook(made, look);
    if (words) {
        onLanguage(made, [made, words] { made->setText(words()); });
    }
    return made;
}

QLabel* paragraph(const char* look, const Words& words) {
    QLabel* made = label(look, words);
    made->setWordWrap(true);
    return made;
}

QPushButton* button(const char* name, const Words& words, const char* look) {
    auto* made = new QPushButton;
    made->setObjectName(name);
    made->setFocusPolicy(Qt::TabFocus); // A click leaves the space bar to Play.
    made->setAutoDefault(false);
    setLook(made, look);
    if (words) {
        onLanguage(made, [made, words] { made->setText(words()); });
    }
    return made;
}

QPushButton* menuButton(const char* name) {
    QPushButton* made = button(name, {}, "menu");
    addMenuTo(made);
    return made;
}

QFrame* card() {
    auto* made = new QFrame;
    setLook(made, "card");
    return made;
}

QWidget* stacked(std::initializer_list<QWidget*> widgets) {
    auto* made = new QWidget;
    auto* column = layOut<QVBoxLayout>(made, 0, 4);
    for (QWidget* widget : widgets) {
        column->addWidget(widget);
    }
    return made;
}

QScrollArea* scroller(const Words& words) {
    auto* made = new QScrollArea;
    made->setWidgetResizable(true);
    made->setFocusPolicy(words ? Qt::TabFocus : Qt::NoFocus);
    if (words) {
        setLook(made, "focusable");
        onLanguage(made, [made, words] { made->setAccessibleName(words()); });
    }
    return made;
}

QAction* action(QWidget* owner, const char* name, const Words& words, const QKeySequence& shortcut) {
    auto* made = new QAction(owner);
    made->setObjectName(name);
    made->setShortcut(shortcut);
    owner->addAction(made);
    QObject::connect(made, &QAction::changed, made, [made] {
        const QString keys = shortcutText(made->shortcut());
        const QString tip = keys.isEmpty() ? made->text() : QString("%1 (%2)").arg(made->text(), keys);
        made->setToolTip(Qt::mightBeRichText(tip) ? Qt::convertFromPlainText(tip)
                                                  : tip); // It may hold a lesson's noun.
    });
    if (words) {
        onLanguage(owner, [made, words] { made->setText(words()); });
    }
    return made;
}

QToolButton* iconButton(QAction* action, const char* look) {
    auto* made = new QToolButton;
    made->setObjectName(action->objectName());
    made->setDefaultAction(action);
    onZoom(made, [made] { made->setIconSize(QSize(1, 1) * zoomed(22)); });
    made->setFocusPolicy(Qt::TabFocus);
    setLook(made, look);
    return made;
}

QPushButton* actionButton(QAction* action) {
    QPushButton* made = button(qPrintable(action->objectName()), {});
    const auto follow = [made, action] {
        made->setText(action->text());
        made->setToolTip(action->toolTip());
        made->setEnabled(action->isEnabled());
        made->setCheckable(action->isCheckable());
        made->setChecked(action->isChecked());
    };
    follow();
    QObject::connect(action, &QAction::changed, made, follow);
    QObject::connect(made, &QPushButton::clicked, action, &QAction::trigger);
    return made;
}

void tabInto(QWidget& content, QWidget& before) {
    QWidget* last = &before;
    for (QWidget* widget : content.findChildren<QWidget*>()) {
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->window() == before.window()) {
            QWidget::setTabOrder(std::exchange(last, widget), widget);
        }
    }
}

bool hasButtonFocus(const QWidget& area) {
    const auto* button = qobject_cast<QAbstractButton*>(area.window()->focusWidget());
    return button != nullptr && button->focusPolicy() == Qt::TabFocus && area.isAncestorOf(button);
}

QString withoutMnemonics(QString text) {
    return text.replace(u'&', "&&");
}

QDialog* dialog(QWidget* parent, const char* name, const QString& title) {
    auto* made = new QDialog(parent);
    made->setObjectName(name);
    made->setAttribute(Qt::WA_DeleteOnClose);
    made->setWindowTitle(title);
    return made;
}

void confirm(QWidget* parent, const QString& question, const QString& verb, const std::function<void()>& proceed) {
    auto* box = new QMessageBox(QMessageBox::Question, "QueueLab", question, QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* yes = box->addButton(verb, QMessageBox::DestructiveRole);
    yes->setObjectName("confirm");
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(yes, &QPushButton::clicked, parent, proceed, Qt::QueuedConnection);
    box->open();
}

void tell(QWidget* parent, const QString& headline, const QString& details) {
    auto* box = new QMessageBox(QMessageBox::Warning, "QueueLab", headline + "\n\n" + details, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace ql::parts
