#pragma once

#include <QWidget>

namespace ql {

class CurrentRun;
class Guidance;

/// The threads over time, the three states, and the worker's loop. Each taxi is marked in all three.
class ThreadView : public QWidget {
    Q_OBJECT

public:
    ThreadView(const CurrentRun& run, const Guidance& guidance);

    void refresh();
    void setLargestScale(double scale) { largestScale_ = scale; }

    /// Whether the run on show follows the pool's source. A dispatcher does not, and nor does a puzzle's faulty pool.
    [[nodiscard]] bool hasSource() const;
    /// In place of the three parts.
    void setShowsSource(bool showsSource) { showsSource_ = showsSource; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const CurrentRun& run_;
    const Guidance& guidance_;
    double largestScale_ = 1.4;
    bool showsSource_ = false;
};

} // namespace ql
