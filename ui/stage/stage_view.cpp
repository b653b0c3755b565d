#include "ui/stage/stage_view.h"

#include "ui/stage/art.h"
#include "ui/theme/background.h"
#include "ui/theme/projection.h"

#include <QEvent>
#include <QPainter>

namespace ql {

namespace {

void enterStage(QPainter& painter, const StageLayout& layout) {
    painter.setRenderHints(QPainter::Antialiasing);
    painter.setTransform(layout.toPixels(), true);
}

bool canLoseOrders(const Snapshot& snapshot) {
    const Scenario::Queue& queue = snapshot.scenario->queue;
    return snapshot.totals.losses() > 0 || !queue.enabled || queue.retention || !queue.acknowledgements ||
           (queue.capacity && queue.whenFull != WhenFull::Wait);
}

/// What the caption may name at any speed, so the stage must not lag behind it.
auto setUpOf(const Snapshot& snapshot) {
    return std::tuple(snapshot.orderRate, snapshot.rushLeft > 0, snapshot.workerRate, snapshot.workers,
                      snapshot.isHalted);
}

} // namespace

StageView::StageView(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(200, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    // A little longer than a frame, so that it fires only when no snapshot comes.
    nextFrame_.setInterval(18);
    nextFrame_.setSingleShot(true);
    nextFrame_.setTimerType(Qt::PreciseTimer);
    connect(&nextFrame_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    sinceFrame_.start();
    sinceSnapshot_.start();
}

void StageView::present(std::shared_ptr<const Snapshot> snapshot, double speed, bool isCut) {
    if (Comfort::current().reducesMotion) {
        // Nothing glides. A taxi is at the rank or on the road, and the picture changes once a second at most.
        if (isCut || speed == 0 || sinceSnapshot_.hasExpired(1000)) {
            snapshot_ = std::make_shared<const Snapshot>(snapshot->withoutMotion());
            sinceSnapshot_.start();
            tick_ = {};
            update();
        }
        return;
    }
    // At high speed the numbers would only flicker, so each state is held long enough to read.
    constexpr int holdMilliseconds = 200;
    if (isCut || !snapshot_ || speed != tick_.speed || !Choreography::isBlurred(*snapshot, speed) ||
        setUpOf(*snapshot) != setUpOf(*snapshot_) || sinceSnapshot_.hasExpired(holdMilliseconds)) {
        snapshot_ = std::move(snapshot);
        sinceSnapshot_.start();
    }
    tick_.speed = speed;
    tick_.isCut = tick_.isCut || isCut;
    update();
}

void StageView::setOptions(const StageOptions& options) {
    if (std::exchange(options_, options) != options) {
        tick_.isCut = true;
        update();
    }
}

void StageView::paintVectors(QPainter& painter) const {
    const StageLayout layout = stageLayout();
    const Theme& theme = Theme::current();
    const art::TypeFloor floor(smallestTypeOf(*this), layout.scale);
    SpriteCache sprites;
    painter.fillRect(rect(), theme.card);
    painter.save();
    enterStage(painter, layout);
    Scenery(*snapshot_, layout).paint(painter, theme);
    paintCaptions(painter, theme, layout, *snapshot_, sprites);
    paintHandles(painter, theme, layout, *snapshot_, scene_);
    paintScene(painter, theme, layout, scene_, sprites);
    painter.restore();
}

StageLayout StageView::stageLayout() const {
    StageOptions options = options_;
    options.gates = snapshot_ ? static_cast<int>(snapshot_->gates.size()) : 1;
    options.hasDispatcher = snapshot_ && snapshot_->scenario->pool.kind == PoolKind::Dispatcher;
    options.hasBin = snapshot_ && canLoseOrders(*snapshot_);
    return {size(), !snapshot_ || snapshot_->taxis.empty() ? 0 : snapshot_->taxis.back().id, options};
}

QPoint StageView::toWidget(QPointF stagePoint) const {
    return stageLayout().toPixels().map(stagePoint).toPoint();
}

void StageView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!snapshot_) {
        paintBackground(painter, rect());
        return;
    }
    const StageLayout layout = stageLayout();
    constexpr double longestFrame = 0.05; // After a rest, movement starts from its beginning.
    tick_.seconds = std::min(static_cast<double>(sinceFrame_.nsecsElapsed()) / 1e9, longestFrame);
    sinceFrame_.start();
    scene_ = choreography_.advance(*snapshot_, layout, tick_);
    tick_.isCut = false;

    const art::TypeFloor floor(smallestTypeOf(*this), layout.scale);
    refreshScenery(layout);
    painter.drawPixmap(0, 0, backdrop_);
    enterStage(painter, layout);
    paintCaptions(painter, Theme::current(), layout, *snapshot_, sprites_);
    paintHandles(painter, Theme::current(), layout, *snapshot_, scene_);
    paintScene(painter, Theme::current(), layout, scene_, sprites_);
    if (hasFocus()) {
        paintFocus(painter, layout);
    }

    if (choreography_.isSettled()) {
        nextFrame_.stop();
    } else {
        nextFrame_.start();
    }
}

void StageView::refreshScenery(const StageLayout& layout) {
    const Scenery scenery(*snapshot_, layout);
    if (scenery_ == scenery && backdrop_.devicePixelRatio() == devicePixelRatio()) {
        return;
    }
    scenery_ = scenery;
    sprites_ = {};
    backdrop_ = QPixmap(size() * devicePixelRatio() + QSize(1, 1));
    backdrop_.setDevicePixelRatio(devicePixelRatio());
    backdrop_.fill(Theme::current().card);
    QPainter painter(&backdrop_);
    enterStage(painter, layout);
    scenery.paint(painter, Theme::current());
}

void StageView::resizeEvent(QResizeEvent* /*event*/) {
    scenery_.reset();
    tick_.isCut = true;
}

void StageView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::PaletteChange ||
        event->type() == QEvent::StyleChange) {
        scenery_.reset();
        update();
    }
}

} // namespace ql
