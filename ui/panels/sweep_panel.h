#pragma once

#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"
#include "ui/workbench/sweep_job.h"

class QComboBox;
class QProgressBar;

namespace ql {

class Plot;
class Workbench;

/// "What if": runs the scenario over a range of one setting, in the background.
class SweepPanel : public QWidget {
    Q_OBJECT

public:
    explicit SweepPanel(Workbench& workbench);

    void refresh();

private:
    QLayout* makeForm();
    void translate();
    void proposeRange();
    void startOrCancel();
    void showOutcome(const QString& message, const char* look);
    [[nodiscard]] const Setting& chosenSetting() const;

    Workbench& workbench_;
    QComboBox* setting_;
    NumberField* from_;
    NumberField* to_;
    NumberField* step_;
    NumberField* seeds_;
    QComboBox* metric_;
    QPushButton* run_;
    QProgressBar* progress_;
    QLabel* message_;
    Plot* plot_;

    SweepJob job_;
    const Setting* swept_ = nullptr;
    std::vector<SweepRow> rows_;
};

} // namespace ql
