#include "ui/teach/class_picker.h"

#include "ui/preferences/stored_classes.h"
#include "ui/teach/class_dialog.h"
#include "ui/teach/teacher_dialogs.h"
#include "ui/text/problem_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QMimeData>

namespace ql {

ClassPicker::ClassPicker(const QString& noClassText) : classes_(new QComboBox), edit_(parts::button("editClass", {})) {
    classes_->setObjectName("class");
    classes_->setAccessibleName(Text::tr("Class list"));
    classes_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    classes_->setMinimumContentsLength(10);
    classes_->addItem(noClassText);
    auto* row = parts::layOut<QHBoxLayout>(this, 0, spacing::small);
    row->addWidget(classes_, 1);
    row->addWidget(edit_);
    setFocusProxy(classes_);
    setAcceptDrops(true);
    connect(edit_, &QPushButton::clicked, this, [this] { openDialog(chosen_); });
    connect(classes_, &QComboBox::currentIndexChanged, this, [this] {
        if (const QVariant name = classes_->currentData(); name.isValid() || classes_->currentIndex() == 0) {
            choose(name.toString());
        } else {
            choose(chosen_ ? chosen_->name : QString());
            addClass();
        }
    });
    choose({});
}

void ClassPicker::choose(const QString& className) {
    const ClassStore store = storedClasses();
    try {
        chosen_ = className.isEmpty() ? std::nullopt : store.find(className);
    } catch (const InputError& error) {
        chosen_.reset();
        parts::tell(this, Text::tr("The class cannot be opened."), problemText({}, error.problem()));
    }
    {
        const QSignalBlocker blocker(classes_);
        while (classes_->count() > 1) {
            classes_->removeItem(1);
        }
        for (const QString& name : store.names()) {
            classes_->addItem(name, name);
        }
        classes_->addItem(Text::tr("New class…"));
        classes_->setCurrentIndex(chosen_ ? std::max(0, classes_->findData(chosen_->name)) : 0);
    }
    edit_->setText(chosen_ ? Text::tr("Edit…") : Text::tr("Add a list…"));
    emit changed();
}

void ClassPicker::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void ClassPicker::dropEvent(QDropEvent* event) {
    openDialog(std::nullopt)->take(*event->mimeData());
}

ClassDialog* ClassPicker::openDialog(const std::optional<SchoolClass>& edited) {
    auto* dialog = new ClassDialog(this, edited, [this](const QString& name) { choose(name); });
    dialog->open();
    return dialog;
}

void showClassLists(QWidget* parent) {
    const QStringList names = storedClasses().names();
    if (names.isEmpty()) {
        (new ClassDialog(parent, std::nullopt, [](const QString&) {}))->open();
        return;
    }
    QDialog* dialog = parts::dialog(parent, "classListsDialog", Text::tr("Class list"));
    auto* picker = new ClassPicker(Text::tr("No class list"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QPushButton* add = parts::button("newClass", [] { return Text::tr("New class…"); });
    buttons->addButton(add, QDialogButtonBox::ActionRole);
    QObject::connect(add, &QPushButton::clicked, picker, &ClassPicker::addClass);
    auto* column = parts::layOut<QVBoxLayout>(dialog, 2 * spacing::medium, spacing::large);
    column->addWidget(parts::paragraph(
        "", [] { return Text::tr("A class list puts names on sheets, and shows who has not handed in."); }));
    column->addWidget(picker);
    column->addWidget(buttons);
    dialog->open();
    picker->choose(names.front());
}

} // namespace ql
