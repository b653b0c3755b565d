#pragma once

#include "ui/stage/choreography.h"
#include "ui/stage/sprite_cache.h"
#include "ui/stage/stage_painter.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <variant>

namespace ql {

/// The animated picture of a run. It repaints only while something moves.
class StageView : public QWidget {
    Q_OBJECT

public:
    explicit StageView(QWidget* parent = nullptr);

    /// `speed` is 0 while paused. After a cut, nothing travels.
    void present(std::shared_ptr<const Snapshot> snapshot, double speed, bool isCut);
    void setOptions(const StageOptions& options);

    /// The frame on show, as vectors, in the widget's coordinates.
    void paintVectors(QPainter& painter) const;

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] StageLayout stageLayout() const;
    [[nodiscard]] QPoint toWidget(QPointF stagePoint) const;
    [[nodiscard]] bool isMoving() const { return nextFrame_.isActive(); }

signals:
    void taxiClicked(ql::WorkerId taxi, QPoint globalPoint);
    void orderClicked(ql::Order order, QPoint globalPoint);
    void partClicked(ql::StagePart part);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    /// Up and Down go through the taxis and the orders, and Enter does what a click would.
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Target = std::variant<std::monostate, WorkerId, Order, StagePart>;

    [[nodiscard]] Target targetAt(QPointF widgetPoint) const;
    /// Each with where it is, in an order that holds while they move.
    [[nodiscard]] QList<std::pair<Target, QRectF>> targets() const;
    void activate(const Target& target, QPoint globalPoint);
    void paintFocus(QPainter& painter, const StageLayout& layout) const;
    void refreshScenery(const StageLayout& layout);

    std::shared_ptr<const Snapshot> snapshot_;
    StageOptions options_;
    Tick tick_;
    QElapsedTimer sinceFrame_;
    QElapsedTimer sinceSnapshot_;
    QTimer nextFrame_;

    Choreography choreography_;
    Scene scene_;
    qsizetype chosen_ = 0;
    std::optional<Scenery> scenery_;
    QPixmap backdrop_;
    SpriteCache sprites_;
};

} // namespace ql
