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
};

} // namespace ql
