#include "ui/dialogs/settings_dialog.h"

#include "core/model/feasibility.h"
#include "ui/dialogs/script_editor.h"
#include "ui/dialogs/settings_form.h"
#include "ui/text/problem_text.h"
#include "ui/text/setting_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>
#include <QTimeEdit>

namespace ql {

SettingsDialog::SettingsDialog(Scenario scenario, QWidget* parent)
    : QDialog(parent), scenario_(std::move(scenario)), complaint_(parts::paragraph("error")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Text::tr("Settings of this scenario"));
    auto* tabs = new QTabWidget(this);
    tabs->tabBar()->setAccessibleName(windowTitle());
    for (const std::string_view section : {"orders", "workers", "queue", "pool", ""}) {
        QScrollArea* page = parts::scroller();
        tabs->addTab(page, sectionText(section));
        page->setWidget(new SettingsForm(scenario_, section)); // Last, or each move would style it again.
    }
    tabs->insertTab(4, new ScriptEditor(scenario_), Text::tr("Timed events"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(Text::tr("Restart with these settings"), QDialogButtonBox::AcceptRole)
        ->setObjectName("useSettings");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = parts::layOut<QVBoxLayout>(this, spacing::large, spacing::medium);
    column->addWidget(tabs, 1);
    column->addWidget(complaint_);
    column->addWidget(buttons);
    complaint_->setObjectName("complaint");
    complaint_->hide();
    resizeZoomed(this, {760, 620});
}

void SettingsDialog::wordForExercise(const QString& orders, const QString& workers) {
    setWindowTitle(Text::tr("Numbers"));
    findChild<QPushButton*>("useSettings")->setText(Text::tr("Use these numbers"));
    auto* tabs = findChild<QTabWidget*>();
    tabs->setTabText(0, parts::withoutMnemonics(orders));
    tabs->setTabText(1, parts::withoutMnemonics(workers));
}

void SettingsDialog::accept() {
    if (auto* typing = qobject_cast<QTimeEdit*>(focusWidget())) {
        typing->interpretText();
    }
    QString complaint;
    for (SettingsForm* form : findChildren<SettingsForm*>()) {
        complaint = complaint.isEmpty() ? NumberField::confirmAllIn(*form) : complaint;
        complaint = complaint.isEmpty() ? form->complaint() : complaint;
    }
    if (const auto conflict = findConflict(scenario_); conflict && complaint.isEmpty()) {
        complaint = problemText(*conflict);
    }
    complaint_->setText(complaint);
    complaint_->setHidden(complaint.isEmpty());
    if (complaint.isEmpty()) {
        QDialog::accept();
    }
}

} // namespace ql
