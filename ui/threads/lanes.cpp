#include "core/run/thread_name.h"
#include "ui/stage/art.h"
#include "ui/text/formats.h"
#include "ui/text/text.h"
#include "ui/text/transition_text.h"
#include "ui/threads/thread_painter.h"

#include <QPainter>

namespace ql::threads {

namespace {

constexpr double laneLabelWidth = 74;

/// Where the lanes and the times are.
struct LaneGrid {
    QRectF area;
    double laneHeight;
    Duration from;
    Duration length;
    std::vector<WorkerId> threads;

    [[nodiscard]] double x(Duration time) const {
        return area.left() + area.width() * toSeconds(time - from) / toSeconds(length);
    }
    [[nodiscard]] std::optional<double> middleOf(WorkerId id) const {
        const auto found = std::ranges::find(threads, id);
        return found == threads.end()
                   ? std::nullopt
                   : std::optional(area.top() + laneHeight * (static_cast<double>(found - threads.begin()) + 0.5));
    }
};

LaneGrid gridFor(const QRectF& area, const Snapshot& snapshot) {
    const QRectF lanes = area.adjusted(laneLabelWidth, 0, -8, -18);
    std::vector<WorkerId> threads;
    if (snapshot.scenario->pool.kind == PoolKind::Dispatcher) {
        threads.push_back(dispatcherId);
    }
    for (const TaxiView& taxi : snapshot.taxis) {
        if (static_cast<double>(threads.size() + 1) * 25 <= lanes.height()) {
            threads.push_back(taxi.id);
        }
    }
    // A few attempts' time, or less if the journal does not reach back that far.
    const auto& changes = snapshot.journal.roleChanges;
    Duration length = snapshot.workerRate.interval() * (lanes.width() > 400 ? 5 : 3);
    if (changes.begin() > 0) {
        length = std::clamp(snapshot.time - changes[changes.begin()].time, Duration{1}, length);
    }
    const double height =
        std::min(38.0, lanes.height() / static_cast<double>(std::max<std::size_t>(threads.size(), 1)));
    return {lanes, height, std::max(Duration{}, snapshot.time - length), length, threads};
}

void paintStretch(QPainter& painter, const LaneGrid& grid, double middle, const Stretch& stretch, PoolKind pool) {
    // A sleeper is a thin line, so that the states differ by shape too.
    const Tone tone = toneOf(Theme::current(), stretch.role);
    const double height = stretch.role == Role::Follower ? 3 : grid.laneHeight * 0.62;
    const QRectF bar(grid.x(stretch.from), middle - height / 2,
                     std::max(3.0, grid.x(stretch.to) - grid.x(stretch.from)), height);
    painter.fillRect(bar, stretch.role == Role::Follower ? Theme::current().outline : tone.soft);
    if (stretch.role != Role::Follower && bar.width() > 74 && height > 13) {
        art::text(painter, bar.adjusted(8, 0, -2, 0), Qt::AlignLeft, roleText(stretch.role, pool),
                  appFont(11, QFont::DemiBold), tone.strong);
    }
}

} // namespace

Tone toneOf(const Theme& theme, Role role) {
    if (role == Role::Leader) {
        return {theme.ink, theme.taxi};
    }
    return role == Role::Follower ? Tone{theme.text, theme.line} : Tone{theme.onStrong, theme.good.strong};
}

std::vector<Stretch> stretchesOf(const Snapshot& snapshot, const TaxiView& taxi, Duration since) {
    std::vector<Stretch> stretches;
    const auto& changes = snapshot.journal.roleChanges;
    Duration until = snapshot.time;
    std::optional<Role> role = snapshot.journal.roles[taxi.id];
    for (std::size_t serial = changes.end(); serial > changes.begin() && changes[serial - 1].time >= since; --serial) {
        if (const RoleChange& change = changes[serial - 1]; change.worker == taxi.id) {
            if (role) {
                stretches.push_back({change.time, until, *role, change.by});
            }
            until = change.time;
            role = change.from;
        }
    }
    if (role) {
        stretches.push_back({since, until, *role});
    }
    std::ranges::reverse(stretches);
    return stretches;
}

void paintLanes(QPainter& painter, const QRectF& area, const Snapshot& snapshot, const Story& story,
                const OsIds& osIds) {
    const Theme& theme = Theme::current();
    const PoolKind pool = snapshot.scenario->pool.kind;
    const LaneGrid grid = gridFor(area, snapshot);
    QList<QLineF> arrows;
    for (const WorkerId id : grid.threads) {
        const double middle = grid.middleOf(id).value();
        const QRectF label(area.left(), middle - (osIds(id) != 0 ? 13 : 8), laneLabelWidth - 10, 15);
        const QString name =
            story.isRenamed() && id != dispatcherId ? workerName(id, story) : toQString(threadName(id));
        art::text(painter, label, Qt::AlignLeft, name, appFont(12, QFont::Bold), theme.text);
        if (const std::uint64_t osId = osIds(id); osId != 0) {
            art::text(painter, label.translated(0, grid.laneHeight > 33 ? 15 : 12), Qt::AlignLeft,
                      Text::tr("id %1").arg(osId), appFont(10), theme.muted);
        }
        const TaxiView* taxi = snapshot.taxi(id);
        std::vector<Stretch> stretches = taxi != nullptr
                                             ? stretchesOf(snapshot, *taxi, grid.from)
                                             : std::vector<Stretch>{{grid.from, snapshot.time, Role::Leader}};
        // A lead that lasted no time goes on top, where it stays visible.
        std::ranges::stable_sort(stretches, {}, [](const Stretch& stretch) { return stretch.role == Role::Leader; });
        for (const Stretch& stretch : stretches) {
            paintStretch(painter, grid, middle, stretch, pool);
            if (const auto source = grid.middleOf(stretch.by)) {
                arrows.append({grid.x(stretch.from), *source, grid.x(stretch.from), middle});
            }
        }
    }
    for (const QLineF& arrow : arrows) {
        art::arrow(painter, arrow.p1(), arrow.center() - QPointF(7, 0), arrow.p2(), QPen(theme.text, 1.4));
    }

    const double bottom = grid.area.top() + grid.laneHeight * static_cast<double>(grid.threads.size());
    painter.fillRect(QRectF(grid.x(snapshot.time), grid.area.top(), 1.5, bottom - grid.area.top()),
                     theme.accent.strong);
    const QRectF footer(grid.area.left(), bottom + 1, grid.area.width(), 16);
    if (snapshot.hasClock) {
        art::text(painter, footer, Qt::AlignLeft, clockText(*snapshot.scenario, grid.from), appFont(11), theme.muted);
        art::text(painter, footer, Qt::AlignRight, clockText(*snapshot.scenario, grid.from + grid.length), appFont(11),
                  theme.muted);
    }
    art::text(painter, footer.adjusted(60, 0, -60, 0), Qt::AlignHCenter,
              pool == PoolKind::Dispatcher ? Text::tr("line: asleep · arrow: a wake-up")
                                           : Text::tr("line: asleep · arrow: a promotion"),
              appFont(11), theme.muted);
    if (const Count hidden =
            std::ranges::count_if(snapshot.taxis, [&grid](const TaxiView& taxi) { return !grid.middleOf(taxi.id); });
        hidden > 0) {
        art::text(painter, {area.left(), footer.top(), laneLabelWidth - 8, 16}, Qt::AlignLeft,
                  Text::tr("and %1 more").arg(hidden), appFont(11), theme.muted);
    }
}

} // namespace ql::threads
