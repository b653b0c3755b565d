#include "ui/dialogs/help.h"

#include "ui/text/shortcut_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QScrollArea>

namespace ql {

void showHelp(QWidget* parent) {
    QDialog* dialog = parts::dialog(parent, "help", Text::tr("Keyboard shortcuts and version"));
    auto* list = new QWidget;
    auto* form = parts::layOut<QFormLayout>(list, 0, spacing::small);
    form->setHorizontalSpacing(2 * spacing::medium);
    const auto add = [form](const QList<QKeySequence>& keys, const QString& meaning) {
        QStringList names;
        for (const QKeySequence& key : keys) {
            names << shortcutText(key);
        }
        form->addRow(parts::label("strong", [names] { return names.join(u"  /  "); }),
                     parts::paragraph("", [meaning] { return meaning; }));
    };
    add({Qt::Key_Space}, Text::tr("Play or pause"));
    add({Qt::Key_Right, Qt::Key_Left}, Text::tr("Step forward or back"));
    add({Qt::Key_Plus, Qt::Key_Minus}, Text::tr("Faster or slower"));
    add({Qt::Key_R}, Text::tr("Restart"));
    add({Qt::Key_A, Qt::SHIFT | Qt::Key_A}, Text::tr("More or fewer orders"));
    add({Qt::Key_W, Qt::SHIFT | Qt::Key_W}, Text::tr("More or fewer workers"));
    add({Qt::Key_E, Qt::SHIFT | Qt::Key_E}, Text::tr("Faster or slower workers"));
    add({Qt::Key_B}, Text::tr("Broken order"));
    add({Qt::Key_O}, Text::tr("Outage"));
    add({Qt::Key_C}, Text::tr("Crash a worker"));
    add({Qt::Key_U}, Text::tr("Start a rush"));
    add({Qt::Key_I}, Text::tr("Open the latest invoice"));
    add({Qt::Key_D, Qt::Key_L, Qt::Key_F, Qt::Key_K},
        Text::tr("Next dead letter, change of leader, failed attempt or crash. With Shift, the previous"));
    add({Qt::CTRL | Qt::Key_G, QKeySequence::Open, QKeySequence::Save, Qt::CTRL | Qt::Key_E},
        Text::tr("Examples, open, save, settings"));
    add({Qt::Key_Down, Qt::Key_Up, Qt::Key_Return}, Text::tr("On the stage, choose a taxi or an order, and open it"));
    add({Qt::CTRL | Qt::Key_Return}, Text::tr("Run the code"));
    add({Qt::Key_Tab}, Text::tr("In code, indent. After Escape, leave the editor"));
    add({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Minus}, Text::tr("Larger or smaller text"));
    add({Qt::Key_F2, Qt::Key_F3, Qt::Key_F4}, Text::tr("Glossary, teaching guide, course"));
    add({Qt::Key_F5, Qt::Key_Escape}, Text::tr("Start or end a presentation. Page Down and Page Up go through it"));
    add({Qt::Key_J, Qt::Key_N, Qt::Key_H}, Text::tr("In a presentation: let the class join, ask again, count hands"));
    form->addRow(parts::paragraph("small", [] {
        return Text::tr("QueueLab %1. The translations were written by a language model.")
                   .arg(QCoreApplication::applicationVersion()) +
               u' ' + Text::tr("QueueLab is free software under the GPL-3.0, with no warranty.");
    }));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QScrollArea* scroller = parts::scroller([dialog] { return dialog->windowTitle(); });
    scroller->setWidget(list);
    auto* column = parts::layOut<QVBoxLayout>(dialog, 2 * spacing::medium, spacing::medium);
    column->addWidget(scroller, 1);
    column->addWidget(buttons);
    resizeZoomed(dialog, {820, 640});
    dialog->open();
}

} // namespace ql
