#pragma once

#include "core/engine/sweep.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"

#include <QTimer>

#include <future>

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
    ~SweepPanel() override;

    void refresh();

private:
    QLayout* makeForm();
    void translate();
    void proposeRange();
    void startOrCancel();
    void poll();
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

    QTimer pollTimer_;
    const Setting* swept_ = nullptr;
    std::vector<SweepRow> rows_;
    std::unique_ptr<Sweep> sweep_;
    std::future<std::vector<SweepRow>> pending_;
};

} // namespace ql
