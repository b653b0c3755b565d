#pragma once

#include <QWidget>

class QPushButton;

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

    /// Adds the link that shows the pool's real source.
    void offerSource();
    [[nodiscard]] bool showsSource() const;

signals:
    void sourceToggled();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Whether the run on show follows that source. A dispatcher does not, and nor does a puzzle's faulty pool.
    [[nodiscard]] bool hasSource() const;
    [[nodiscard]] QString toggleText() const;

    const CurrentRun& run_;
    const Guidance& guidance_;
    double largestScale_ = 1.4;
    QPushButton* toggle_ = nullptr;
    bool isSourceWanted_ = false;
};

} // namespace ql
