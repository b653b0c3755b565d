#include "ui/chart/run_plots.h"

#include "ui/text/formats.h"
#include "ui/text/setting_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

#include <algorithm>

namespace ql {

namespace {

/// In seconds, with marks at round times of day.
Axis clockAxis(const Scenario& scenario, TimeSpan span) {
    const bool spansDays = scenario.startsAt + span.end >= std::chrono::days{1};
    const Count mostMarks = std::max(2, span.pixels / (spansDays ? 130 : 70));
    const Count minutes = span.end / oneMinute;
    constexpr std::array<Count, 11> roundSteps{1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720};
    const auto* round = std::ranges::lower_bound(roundSteps, (minutes + mostMarks - 1) / mostMarks);
    const Duration step = oneMinute * (round != roundSteps.end() ? *round : (minutes / mostMarks / 1440 + 1) * 1440);

    Axis axis{0, toSeconds(span.end)};
    for (Duration time = (step - scenario.startsAt % step) % step; time <= span.end; time += step) {
        axis.marks.append({toSeconds(time), clockText(scenario, time, ClockStyle::Minutes)});
    }
    return axis;
}

PlotData overTime(const Snapshot& snapshot, TimeSpan span, QList<Curve> curves, const QString& title) {
    PlotData data{clockAxis(*snapshot.scenario, span), valueAxis(curves, 1, title), std::move(curves)};
    data.cursor = toSeconds(snapshot.time);
    for (const Journal::Span& outage : snapshot.journal.outages) {
        data.bands.append({toSeconds(outage.from), toSeconds(std::min(outage.to, snapshot.time))});
    }
    return data;
}

/// Whole minutes that share a few pixels, as one row.
struct MinuteGroup {
    double from = 0;
    double to = 0;
    double arrived = 0;
    double done = 0;
    Waits waits = {};
};

std::vector<MinuteGroup> groupMinutes(const Snapshot& snapshot, TimeSpan span) {
    const Count size = span.end / oneMinute * 6 / span.pixels + 1;
    std::vector<MinuteGroup> groups;
    for (Count first = 0; first < snapshot.closedMinutes; first += size) {
        const Count count = std::min(size, snapshot.closedMinutes - first);
        MinuteGroup group{toSeconds(oneMinute * first), toSeconds(oneMinute * (first + count))};
        for (Count minute = first; minute < first + count; ++minute) {
            const MinuteRow& row = snapshot.minutes[static_cast<std::size_t>(minute)];
            group.arrived += static_cast<double>(row.arrived) / static_cast<double>(count);
            group.done += static_cast<double>(row.done) / static_cast<double>(count);
            group.waits += row.waits;
            group.waits.longest = std::max(group.waits.longest, row.longestWait());
        }
        groups.push_back(group);
    }
    return groups;
}

QList<QPointF> stairs(const std::vector<MinuteGroup>& groups, auto height) {
    QList<QPointF> points;
    for (const MinuteGroup& group : groups) {
        points << QPointF(group.from, std::invoke(height, group)) << QPointF(group.to, std::invoke(height, group));
    }
    return points;
}

QString entryText(const QString& name, const QString& value) {
    return Text::tr("%1: %2").arg(name, value);
}

auto minuteReadOut(const std::shared_ptr<const Snapshot>& snapshot, QStringList (*describe)(const MinuteRow&)) {
    return [snapshot, describe](double seconds) {
        const auto minute = static_cast<std::size_t>(seconds / 60);
        return minute < snapshot->minutes.size()
                   ? QStringList{Text::tr("Minute %1").arg(minute + 1)} + describe(snapshot->minutes[minute])
                   : QStringList{};
    };
}

} // namespace

QList<QPointF> backlogPoints(const BacklogTrace& trace, Duration end, TimeSpan span) {
    constexpr int pixelsInASlice = 4;
    const Duration slice = std::max(span.end / span.pixels * pixelsInASlice, Duration{1});
    QList<QPointF> points{{0, static_cast<double>(trace.valueAt({}))}};
    const auto lineTo = [&points](Duration time, double value) {
        if (const QPointF point(toSeconds(time), value); point != points.back()) {
            points << point;
        }
    };

    const std::vector<BacklogTrace::Point>& all = trace.points();
    Duration previous{};
    for (auto next = all.begin(); next != all.end() && next->time <= end;) {
        const Duration first = next->time;
        BacklogTrace::Point merged = *next;
        for (++next; next != all.end() && next->time <= end && next->time / slice == first / slice; ++next) {
            merged = {next->time, std::min(merged.low, next->low), std::max(merged.high, next->high), next->last};
        }
        if (first - previous > std::max(slice, trace.resolution())) { // The backlog stood still until here.
            lineTo(first, points.back().y());
        }
        // Only a swing that the eye can see is worth its points.
        const double before = points.back().y();
        const double swing = std::max(1.0, merged.high * 0.02);
        if (merged.high > std::max<double>(before, merged.last) + swing) {
            lineTo(first, merged.high);
        }
        if (merged.low < std::min<double>(before, merged.last) - swing) {
            lineTo(merged.time, merged.low);
        }
        lineTo(merged.time, merged.last);
        previous = merged.time;
    }
    lineTo(end, points.back().y());
    return points;
}

namespace {

QStringList backlogReadOut(const Snapshot& snapshot, const QList<Companion>& companions, TimeSpan span,
                           double seconds) {
    // Near the end of a minute, it reads that minute's row of the table.
    const Count minute = std::llround(seconds / 60);
    const bool isAtMinute = std::abs(seconds - toSeconds(oneMinute * minute)) < toSeconds(span.end) * 6 / span.pixels;
    const Duration time = isAtMinute ? oneMinute * minute : fromSeconds(std::round(seconds));
    QStringList lines{clockText(*snapshot.scenario, time)};
    if (time <= snapshot.time) {
        const bool hasRow = isAtMinute && minute > 0 && minute <= snapshot.closedMinutes;
        const Count backlog = hasRow ? snapshot.minutes[static_cast<std::size_t>(minute - 1)].backlog
                                     : snapshot.journal.trace.valueAt(time);
        lines << entryText(snapshot.scenario->queue.enabled ? Text::tr("Backlog") : Text::tr("Open calls"),
                           countText(backlog));
    }
    for (const Companion& other : companions) {
        if (time <= other.end) {
            lines << entryText(other.name, countText(other.trace.valueAt(time)));
        }
    }
    return lines;
}

} // namespace

PlotData backlogPlot(const std::shared_ptr<const Snapshot>& snapshot, const QList<Companion>& companions,
                     const std::vector<std::pair<Duration, double>>& prediction, TimeSpan span, const Story& story) {
    const QColor accent = Theme::current().accent.strong;
    QList<Curve> curves;
    for (const Companion& other : companions) {
        curves.append(
            {other.name, other.style, other.color, backlogPoints(other.trace, std::min(other.end, span.end), span)});
    }
    curves.append({snapshot->scenario->queue.enabled ? Text::tr("this run") : Text::tr("without a queue"),
                   Curve::Style::Area, accent, backlogPoints(snapshot->journal.trace, snapshot->time, span)});
    if (span.end / oneMinute * 24 < span.pixels) {
        Curve minuteEnds{Text::tr("end of a minute"), Curve::Style::Dots, accent};
        for (Count minute = 0; minute < snapshot->closedMinutes; ++minute) {
            minuteEnds.points << QPointF(
                toSeconds(oneMinute * (minute + 1)),
                static_cast<double>(snapshot->minutes[static_cast<std::size_t>(minute)].backlog));
        }
        minuteEnds.name = companions.size() + (prediction.empty() ? 0 : 1) < 2 ? minuteEnds.name : QString();
        curves << minuteEnds;
    }

    if (!prediction.empty()) { // Under the dots, so that one which is hit shows both.
        Curve diamonds{Text::tr("your prediction"), Curve::Style::Diamonds, Theme::current().warning.strong};
        for (const auto& [time, backlog] : prediction) {
            diamonds.points << QPointF(toSeconds(std::min(time, span.end)), backlog);
        }
        curves.insert(companions.size() + 1, diamonds);
    }

    PlotData data = overTime(*snapshot, span, curves, story.backlogTitle());
    data.readOut = [snapshot, companions, span](double seconds) {
        return backlogReadOut(*snapshot, companions, span, seconds);
    };
    return data;
}

PlotData flowPlot(const std::shared_ptr<const Snapshot>& snapshot, TimeSpan span, const Story& story) {
    const Theme& theme = Theme::current();
    const auto groups = groupMinutes(*snapshot, span);
    PlotData data =
        overTime(*snapshot, span,
                 {{Text::tr("Done"), Curve::Style::Area, theme.good.strong, stairs(groups, &MinuteGroup::done)},
                  {Text::tr("New"), Curve::Style::Dashed, theme.accent.strong, stairs(groups, &MinuteGroup::arrived)}},
                 story.rateTitle());
    data.readOut = minuteReadOut(snapshot, [](const MinuteRow& row) {
        return QStringList{entryText(Text::tr("New"), countText(row.arrived)),
                           entryText(Text::tr("Done"), countText(row.done))};
    });
    return data;
}

PlotData waitPlot(const std::shared_ptr<const Snapshot>& snapshot, TimeSpan span) {
    const Theme& theme = Theme::current();
    const auto groups = groupMinutes(*snapshot, span);
    const auto mean = [](const MinuteGroup& group) { return group.waits.meanSeconds(); };
    const auto longest = [](const MinuteGroup& group) { return toSeconds(group.waits.longest); };
    PlotData data =
        overTime(*snapshot, span,
                 {{Text::tr("Mean wait"), Curve::Style::Area, theme.accent.strong, stairs(groups, mean)},
                  {Text::tr("Longest wait"), Curve::Style::Dashed, theme.warning.strong, stairs(groups, longest)}},
                 Text::tr("Wait in each minute (s)"));
    if (!groups.empty()) {
        const double overall = snapshot->totals.waits.meanSeconds();
        data.curves.append(
            {Text::tr("Mean of the run"), Curve::Style::Line, theme.text, {{0, overall}, {groups.back().to, overall}}});
    }
    data.readOut = minuteReadOut(snapshot, [](const MinuteRow& row) {
        const bool isNotOver = row.oldestWait > Duration{} && row.oldestWait >= row.waits.longest;
        return QStringList{entryText(Text::tr("Mean wait"), meanWaitText(row)),
                           entryText(Text::tr("Longest wait"), atLeastIf(isNotOver, durationText(row.longestWait())))};
    });
    return data;
}

} // namespace ql
