#include "ui/threads/listing_painter.h"

#include "core/model/turn.h"
#include "ui/stage/art.h"
#include "ui/text/puzzle_text.h"
#include "ui/text/text.h"

#include <QPainter>

namespace ql::threads {

namespace {

constexpr double listingPitch = 20;
constexpr double routineGap = 14;

struct RoutineView {
    QString title;
    QStringList code;
    QList<Listing::Thread> threads;
    QFont font;

    [[nodiscard]] double gutter() const { return static_cast<double>(threads.size()) * listingPitch + 8; }
    [[nodiscard]] double width() const {
        double widest = 0;
        for (const QString& line : code) {
            widest = std::max(widest, QFontMetricsF(font).horizontalAdvance(line));
        }
        return gutter() + widest + 8;
    }
};

QStringList countsOf(const Listing& listing) {
    QStringList counts;
    for (const auto& [name, count] : listing.semaphores) {
        counts << Text::tr("%1: %2").arg(name).arg(count);
    }
    if (listing.hasLock) {
        counts << Text::tr("%1: %2").arg("lock", listing.lockHolder ? moverName(*listing.lockHolder)
                                                                    : Text::tr("nobody holds it"));
    }
    return counts;
}

/// A thread that has to wait is hollow, so that the two differ by more than colour.
void paintThread(QPainter& painter, QPointF centre, const QString& label, bool isWaiting) {
    const Theme& theme = Theme::current();
    const QRectF chip(centre - QPointF(8.5, 8.5), QSizeF(17, 17));
    art::box(painter, chip, 8.5, isWaiting ? theme.card : theme.text,
             QPen(isWaiting ? theme.bad.strong : theme.text, 1.4));
    art::text(painter, chip, Qt::AlignHCenter, label, appFont(11, QFont::Bold),
              isWaiting ? theme.bad.strong : theme.card);
}

void paintRoutine(QPainter& painter, double left, const RoutineView& routine) {
    const Theme& theme = Theme::current();
    QRectF row(left, 0, routine.width(), listingPitch);
    art::text(painter, row.adjusted(routine.gutter(), 0, 0, 0), Qt::AlignLeft, routine.title, appFont(12, QFont::Bold),
              theme.muted);
    for (qsizetype line = 0; line < routine.code.size(); ++line) {
        row.translate(0, listingPitch);
        if (std::ranges::count(routine.threads, std::optional(line), &Listing::Thread::line) > 0) {
            art::box(painter, row.adjusted(0, 0.5, 0, -0.5), 5, theme.accent.soft, Qt::NoPen);
        }
        QPointF place(left + 12, row.center().y());
        for (const Listing::Thread& thread : routine.threads) {
            if (thread.line == line) {
                paintThread(painter, place, thread.id == producerId ? QString("P") : QString::number(thread.id),
                            thread.isWaiting);
            }
            place.rx() += listingPitch;
        }
        painter.setFont(routine.font);
        painter.setPen(theme.text);
        painter.drawText(row.adjusted(routine.gutter(), 0, 0, 0), Qt::AlignVCenter, routine.code[line]);
    }
}

void paintCounts(QPainter& painter, QRectF row, const Listing& listing) {
    const Theme& theme = Theme::current();
    for (const QString& count : countsOf(listing)) {
        row.translate(0, listingPitch);
        art::text(painter, row, Qt::AlignLeft, count, appFont(13, QFont::DemiBold), theme.text);
    }
    row.translate(0, 1.5 * listingPitch);
    paintThread(painter, {row.left() + 9, row.center().y()}, {}, true);
    art::text(painter, row.adjusted(24, 0, 0, 0), Qt::AlignLeft, Text::tr("has to wait"), appFont(12), theme.muted);
}

} // namespace

void paintListing(QPainter& painter, const QRectF& area, const Listing& listing, double largestScale, int codePixels) {
    const double countsWidth = 10 * codePixels;
    const QFont font = codeFont(codePixels);
    QList<RoutineView> routines{{Text::tr("Each taxi, in a loop"), listing.taxiCode, listing.threads.mid(1), font}};
    if (!listing.appCode.isEmpty()) {
        routines.prepend({Text::tr("The producer, in a loop"), listing.appCode, listing.threads.first(1), font});
    }
    QSizeF size(countsWidth, 0);
    for (const RoutineView& routine : std::as_const(routines)) {
        size.rwidth() += routine.width() + routineGap;
        size.setHeight(std::max(size.height(), static_cast<double>(routine.code.size() + 1) * listingPitch));
    }
    const double scale = std::min({area.width() / size.width(), area.height() / size.height(), largestScale});
    painter.translate(area.center().x() - size.width() * scale / 2, area.top());
    painter.scale(scale, scale);
    double left = 0;
    for (const RoutineView& routine : std::as_const(routines)) {
        paintRoutine(painter, left, routine);
        left += routine.width() + routineGap;
    }
    paintCounts(painter, {left, 0, countsWidth, listingPitch}, listing);
}

int listingHeight(const Listing& listing) {
    return qRound(static_cast<double>(std::max(listing.appCode.size(), listing.taxiCode.size()) + 1) * listingPitch);
}

QString listingDescription(const Listing& listing) {
    QStringList lines = listing.appCode + listing.taxiCode + countsOf(listing);
    for (const Listing::Thread& thread : listing.threads) {
        if (thread.line) {
            lines << Text::tr("%1: %2").arg(moverName(thread.id), nextCodeOf(thread.id, listing));
        }
    }
    return lines.join(u'\n');
}

} // namespace ql::threads
