#pragma once

#include "core/run/snapshot.h"
#include "ui/text/story.h"
#include "ui/theme/theme.h"

#include <QRectF>

#include <functional>

class QPainter;

/// The parts of the thread view.
namespace ql::threads {

/// The system's number for a thread, or 0.
using OsIds = std::function<std::uint64_t(WorkerId)>;

struct Stretch {
    Duration from{};
    Duration to{};
    Role role = Role::Follower;
    /// The thread that promoted or woke it, or 0.
    WorkerId by = 0;
    bool operator==(const Stretch&) const = default;
};

/// One thread's states from `since` until now.
std::vector<Stretch> stretchesOf(const Snapshot& snapshot, const TaxiView& taxi, Duration since);

Tone toneOf(const Theme& theme, Role role);

void paintLanes(QPainter& painter, const QRectF& area, const Snapshot& snapshot, const Story& story,
                const OsIds& osIds);
void paintStateDiagram(QPainter& painter, const QRectF& area, const Snapshot& snapshot);
/// The pattern's four classes, with each taxi at the method that it is in. They need a width of 670.
void paintClasses(QPainter& painter, const QRectF& area, const Snapshot& snapshot);
void paintLoop(QPainter& painter, const QRectF& area, const Snapshot& snapshot, bool showsAcknowledging);
/// The real source of the loop, with the plain words beside its lines if they are wanted and fit.
void paintSource(QPainter& painter, const QRectF& area, const Snapshot& snapshot, bool wantsWords);

} // namespace ql::threads
