#pragma once

#include "core/lab/trace.h"
#include "ui/theme/theme.h"

#include <QWidget>

namespace ql {

/// The colour of a thread, in its lane and on its line of code.
Tone toneOfThread(const lab::Trace& trace, int thread);

/// A schedule from left to right: a lane for each thread, and in it the number of each line that it runs.
class ScheduleLanes : public QWidget {
    Q_OBJECT

public:
    static constexpr int laneHeight = 26;

    ScheduleLanes();

    /// The steps from `position` on are pale if `showsFuture`, and otherwise left out.
    void present(const lab::Trace& trace, int position, bool showsFuture);

signals:
    /// So many steps are to have been taken.
    void positionChosen(int position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void paintCell(QPainter& painter, int step, int thread) const;
    [[nodiscard]] int stepsShown() const { return showsFuture_ ? static_cast<int>(trace_.steps.size()) : position_; }
    /// The lanes scroll, to keep the latest step in view.
    [[nodiscard]] QRectF cellOf(int step, int thread) const;

    lab::Trace trace_;
    int position_ = 0;
    bool showsFuture_ = true;
};

} // namespace ql
