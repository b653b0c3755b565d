#pragma once

#include "ui/widgets/stepper.h"
#include "ui/workbench/staging.h"

namespace ql {

class Workbench;

/// What the user can change while a run goes on. Buttons that do not fit move into "More".
class ControlBar : public QFrame {
    Q_OBJECT

public:
    explicit ControlBar(Workbench& workbench);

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

    Workbench& workbench_;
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
