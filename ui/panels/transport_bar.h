#pragma once

#include "ui/widgets/parts.h"

namespace ql {

class Workbench;

/// Play, step, speed and the clock.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(Workbench& workbench);

private:
    void addSpeedMenu();
    void changeSpeed(int notches);
    void refresh();

    Workbench& workbench_;
    QAction* play_;
    QPushButton* speed_;
    QLabel* clock_;
    QLabel* state_;
};

} // namespace ql
