#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace ql {

/// Times out once a frame while it is running, and says in which frames the details are due.
class FrameTimer : public QTimer {
public:
    FrameTimer() {
        setInterval(16);
        setTimerType(Qt::PreciseTimer);
    }

    void setRunning(bool isRunning) {
        if (isRunning != isActive()) {
            isRunning ? start() : stop();
        }
    }
    void makeDetailsDue() { sinceDetails_.invalidate(); }
    /// Ten times a second, and in the last frame.
    bool takeDetailsDue() {
        const bool areDue = !isActive() || !sinceDetails_.isValid() || sinceDetails_.hasExpired(100);
        if (areDue) {
            sinceDetails_.start();
        }
        return areDue;
    }

private:
    QElapsedTimer sinceDetails_;
};

} // namespace ql
