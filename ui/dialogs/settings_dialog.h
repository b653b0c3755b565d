#pragma once

#include "core/model/scenario.h"

#include <QDialog>

class QLabel;

namespace ql {

/// Every setting of a scenario. It accepts only a scenario that can be run and saved.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Scenario scenario, QWidget* parent);
    /// For numbers that go into an exercise, which has nouns of its own and no run to restart.
    void wordForExercise(const QString& orders, const QString& workers);

    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    void accept() override;

private:
    Scenario scenario_;
    QLabel* complaint_;
};

} // namespace ql
