#pragma once

#include "core/redis/address.h"
#include "ui/widgets/parts.h"

#include <array>

namespace ql {

class ConsolePane;
class CurrentRun;
class Guidance;
class Launcher;

/// Two clients side by side, so that one can block and the other wake it.
class ConsolePanel : public QWidget {
    Q_OBJECT

public:
    ConsolePanel(CurrentRun& run, Launcher& launcher, const Guidance& guidance);

private:
    void reset();
    void followServer();
    void tellWhoWaits();

    Launcher& launcher_;
    QLabel* key_;
    std::array<ConsolePane*, 2> panes_;
    redis::Address address_;
};

} // namespace ql
