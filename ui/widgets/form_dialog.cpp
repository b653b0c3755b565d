#include "ui/widgets/form_dialog.h"

#include "ui/theme/theme.h"
#include "ui/widgets/screen_reader.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QScreen>

namespace ql {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& verb)
    : QDialog(parent), form_(parts::layOut<QFormLayout>(nullptr, 0, spacing::medium)),
      complaint_(parts::paragraph("error")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    complaint_->setObjectName("complaint");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    proceed_ = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    proceed_->setObjectName("proceed");
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = parts::layOut<QVBoxLayout>(this, 2 * spacing::medium, spacing::medium);
    column->addStrut(std::min(zoomed(460), screen()->availableSize().width() - 80));
    column->addLayout(form_);
    column->addWidget(complaint_);
    column->setSizeConstraint(QLayout::SetFixedSize);
    complaint_->hide();
}

void FormDialog::addRow(const QString& label, QWidget* field) {
    if (label.isEmpty()) {
        form_->addRow(field);
    } else {
        field->setAccessibleName(label);
        form_->addRow(label, field);
    }
}

QLineEdit* FormDialog::addLine(const char* name, const QString& label, const QString& text) {
    auto* line = new QLineEdit(text);
    line->setObjectName(name);
    addRow(label, line);
    return line;
}

QLabel* FormDialog::addNote(const QString& text) {
    QLabel* note = parts::paragraph("muted");
    note->setText(text);
    form_->addRow(note);
    return note;
}

void FormDialog::onProceed(const std::function<void()>& proceed) {
    connect(proceed_, &QPushButton::clicked, this, proceed);
    layout()->addWidget(proceed_->parentWidget()); // Only now, so that Tab comes to them last.
    proceed_->setDefault(true);
}

void FormDialog::setCancelText(const QString& text) {
    findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Cancel)->setText(text);
}

void FormDialog::complain(const QString& text) {
    complaint_->setText(text);
    complaint_->show();
    parts::announce(*complaint_);
}

} // namespace ql
