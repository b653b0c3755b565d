#include "ui/threads/thread_view.h"

#include "ui/runs/current_run.h"
#include "ui/runs/guidance.h"
#include "ui/stage/art.h"
#include "ui/text/text.h"
#include "ui/text/transition_text.h"
#include "ui/theme/background.h"
#include "ui/theme/projection.h"
#include "ui/threads/listing_painter.h"
#include "ui/threads/thread_painter.h"

#include <QPainter>

namespace ql {

ThreadView::ThreadView(const CurrentRun& run, const Guidance& guidance) : run_(run), guidance_(guidance) {
    setObjectName("threads");
    setAttribute(Qt::WA_OpaquePaintEvent);
}

bool ThreadView::hasSource() const {
    return run_.snapshot()->scenario->pool.kind == PoolKind::LeaderFollowers && !guidance_.staging().isPuzzle;
}

void ThreadView::refresh() {
    constexpr std::size_t mostSpoken = 8;
    const Snapshot& snapshot = *run_.snapshot();
    QStringList spoken;
    for (const TaxiView& taxi : std::span(snapshot.taxis).first(std::min(mostSpoken, snapshot.taxis.size()))) {
        spoken << Text::tr("%1: %2").arg(workerName(taxi.id, guidance_.staging().stage.story),
                                         lineText(taxi.line, snapshot.scenario->pool));
    }
    setAccessibleName(Text::tr("Threads"));
    const Listing* listing = guidance_.listing();
    setAccessibleDescription(listing != nullptr ? threads::listingDescription(*listing) : spoken.join(u'\n'));
    update();
}

int ThreadView::projectedHeight() const {
    const int type = smallestTypeOf(*this);
    if (const Listing* listing = guidance_.listing()) {
        return static_cast<int>(std::max<qsizetype>({listing->appCode.size(), listing->taxiCode.size(), 4}) + 1) *
                   type * 5 / 4 +
               8;
    }
    return type * (showsSource_ ? 28 : 11);
}

void ThreadView::paintEvent(QPaintEvent* /*event*/) {
    const Snapshot& snapshot = *run_.snapshot();
    QPainter painter(this);
    paintBackground(painter, rect());
    painter.setRenderHint(QPainter::Antialiasing);
    const int smallestType = smallestTypeOf(*this);
    const art::TypeFloor floor(smallestType, largestScale_);
    if (const Listing* listing = guidance_.listing()) {
        threads::paintListing(painter, QRectF(rect()).adjusted(0, 4, 0, -2), *listing,
                              largestScale_ * Comfort::current().zoom(), smallestType > 0 ? 16 : 13);
        return;
    }
    if (showsSource_) {
        threads::paintSource(painter, QRectF(rect()).adjusted(0, 2, 0, -2), snapshot, width() >= 65 * smallestType);
        return;
    }
    if (guidance_.staging().stage.showsHandlers && hasSource()) {
        const double scale =
            std::min({width() / 670.0, height() / 136.0, std::max({1.0, width() / 800.0, smallestType / 13.0})});
        painter.scale(scale, scale);
        threads::paintClasses(painter, {2, 0, width() / scale - 4, height() / scale}, snapshot);
        return;
    }
    // A narrow view drops a part before it shrinks its text: the listing, unless the student is choosing its lines.
    const bool isWide = width() >= (smallestType > 0 ? 62 * smallestType : zoomed(740));
    const bool hasListing = isWide || prefersLoop_ || guidance_.staging().isPuzzle;
    const bool hasLanes = isWide || !hasListing;
    const double extra = smallestType > 0 && !isWide ? 50 : 0; // For a projector's larger type.
    const double scale = std::min({width() / (isWide ? 820.0 : 540.0 + 2.4 * extra), height() / 160.0,
                                   largestScale_ * Comfort::current().zoom()});
    painter.scale(scale, scale);

    const QRectF whole(0, 6, width() / scale, height() / scale - 8);
    const QRectF loop(whole.right() - (hasListing ? 276 + 2 * extra : 0), whole.top(), 276 + 2 * extra, whole.height());
    const double beforeLoop = loop.left() - 206 - extra;
    const QRectF diagram(hasLanes ? beforeLoop : beforeLoop / 2, whole.top(), 198 + extra,
                         std::min(whole.height(), 184.0));
    if (hasLanes) {
        threads::paintLanes(painter, {whole.topLeft(), QPointF(diagram.left() - 8, whole.bottom())}, snapshot,
                            guidance_.staging().stage.story, [this](WorkerId id) { return run_.osThreadId(id); });
    }
    threads::paintStateDiagram(painter, diagram, snapshot);
    if (hasListing) {
        threads::paintLoop(painter, loop, snapshot,
                           guidance_.staging().isPuzzle && snapshot.scenario->queue.acknowledgements);
    }
}

} // namespace ql
