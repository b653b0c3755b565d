#pragma once

#include "ui/widgets/parts.h"

namespace ql {

class CurrentRun;
class Transport;

/// Play, step, speed and the clock.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(const CurrentRun& run, Transport& transport);

    /// Puts the run's state under the clock, where there is no room beside it.
    void setNarrow(bool isNarrow);

private:
    void addSpeedMenu();
    void changeSpeed(int notches);
    void refresh();

    const CurrentRun& run_;
    Transport& transport_;
    QAction* play_;
    QAction* cancel_;
    QPushButton* speed_;
    QLabel* clock_;
    QLabel* state_;
    QBoxLayout* clockAndState_;
};

} // namespace ql
