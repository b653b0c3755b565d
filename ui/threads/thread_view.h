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

    [[nodiscard]] bool showsSource() const { return showsSource_; }
    /// Where there is room for only one of the two, the loop takes the place of the lanes.
    void setPrefersLoop(bool prefersLoop) { prefersLoop_ = prefersLoop; }
    /// At which its text is as large as a projector wants it.
    [[nodiscard]] int projectedHeight() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const CurrentRun& run_;
    const Guidance& guidance_;
    double largestScale_ = 1.4;
    bool showsSource_ = false;
    bool prefersLoop_ = false;
};

} // namespace ql
