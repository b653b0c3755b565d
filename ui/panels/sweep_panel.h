#pragma once

#include "ui/runs/sweep_job.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"

class QComboBox;
class QProgressBar;

namespace ql {

class Plot;
class Comparison;
class CurrentRun;
class Launcher;

/// "What if": runs the scenario over a range of one setting, in the background.
class SweepPanel : public QWidget {
    Q_OBJECT

public:
    SweepPanel(const CurrentRun& run, const Launcher& launcher, const Comparison& comparison);

    void refresh();

private:
    QLayout* makeForm();
    void translate();
    void proposeRange();
    void startOrCancel();
    void showOutcome(const QString& message, const char* look);
    [[nodiscard]] const Setting& chosenSetting() const;

    const CurrentRun& run_;
    const Launcher& launcher_;
    const Comparison& comparison_;
    QComboBox* setting_;
    NumberField* from_;
    NumberField* to_;
    NumberField* step_;
    NumberField* seeds_;
    QComboBox* metric_;
    QPushButton* start_;
    QProgressBar* progress_;
    QLabel* message_;
    Plot* plot_;

    SweepJob job_;
    Scenario swept_;
    SweepPlan plan_;
    std::vector<SweepRow> rows_;
    Notices notices_;
};

} // namespace ql
