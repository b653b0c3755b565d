#pragma once

#include <QApplication>
#include <QElapsedTimer>
#include <algorithm>
#include <utility>
#include <vector>

namespace ql::bench {

/// Times all that the window's thread does for each frame.
class FrameClock final : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        if (receiver->thread() != thread()) {
            return QApplication::notify(receiver, event);
        }
        // A frame ends when the window has painted and sent its pixels to the display.
        hasPainted_ = hasPainted_ || (event->type() == QEvent::UpdateRequest && receiver->isWidgetType());
        if (isBusy_) {
            return QApplication::notify(receiver, event);
        }
        QElapsedTimer timer;
        timer.start();
        isBusy_ = true;
        const bool result = QApplication::notify(receiver, event);
        isBusy_ = false;
        spent_ += static_cast<double>(timer.nsecsElapsed()) / 1e6;
        if (std::exchange(hasPainted_, false)) {
            milliseconds.push_back(std::exchange(spent_, 0));
        }
        return result;
    }

    std::vector<double> milliseconds;

private:
    bool isBusy_ = false;
    bool hasPainted_ = false;
    double spent_ = 0;
};

inline double percentile(std::vector<double> values, std::size_t percent) {
    std::ranges::sort(values);
    return values.at(values.size() * percent / 100);
}

} // namespace ql::bench
