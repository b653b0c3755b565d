#pragma once

#include "ui/runs/guidance.h"
#include "ui/widgets/stepper.h"

namespace ql {

class CurrentRun;
class Guidance;
class Transport;

/// What the user can change while a run goes on. Buttons that do not fit move into "More".
class ControlBar : public QFrame {
    Q_OBJECT

public:
    ControlBar(CurrentRun& run, Transport& transport, const Guidance& guidance);

    [[nodiscard]] QAction* settingsAction() const { return settings_; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, QFrame::minimumSizeHint().height()}; }

protected:
    bool event(QEvent* event) override;

private:
    struct Item {
        Control control;
        QWidget* widget;
        /// Null for a stepper.
        QAction* action;
    };

    [[nodiscard]] bool offers(const Item& item) const;
    void addSteppers();
    void addButtons();
    void crashAWorker();
    void fillMoreMenu();
    void fit();
    void refresh();

    CurrentRun& run_;
    Transport& transport_;
    const Guidance& guidance_;
    QHBoxLayout* row_;
    std::vector<Item> items_;
    Stepper* orderRate_ = nullptr;
    Stepper* workers_ = nullptr;
    Stepper* workerRate_ = nullptr;
    QAction* outage_ = nullptr;
    QAction* settings_;
    QPushButton* more_;
};

} // namespace ql
