#pragma once

#include "ui/widgets/stepper.h"

#include <QFlags>

namespace ql {

class Workbench;

enum class Control : std::uint8_t {
    OrderRate = 1U << 0U,
    Workers = 1U << 1U,
    WorkerRate = 1U << 2U,
    Rush = 1U << 3U,
    BrokenOrder = 1U << 4U,
    Outage = 1U << 5U,
    Crash = 1U << 6U,
    Settings = 1U << 7U,
};
using Controls = QFlags<Control>;
inline constexpr Controls allControls = Controls::fromInt(0xFF);

/// What the user can change while a run goes on. Buttons that do not fit move into "More".
class ControlBar : public QFrame {
    Q_OBJECT

public:
    explicit ControlBar(Workbench& workbench);

    void setControls(Controls controls);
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

    void addSteppers();
    void addButtons();
    void crashAWorker();
    void fillMoreMenu();
    void fit();
    void refresh();

    Workbench& workbench_;
    QHBoxLayout* row_;
    std::vector<Item> items_;
    Controls controls_ = allControls;
    Stepper* orderRate_ = nullptr;
    Stepper* workers_ = nullptr;
    Stepper* workerRate_ = nullptr;
    QAction* outage_ = nullptr;
    QAction* settings_;
    QPushButton* more_;
};

} // namespace ql
