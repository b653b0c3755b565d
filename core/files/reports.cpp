#include "core/files/reports.h"

#include <array>
#include <charconv>

namespace ql {

namespace {

// `to_chars` ignores the locale, which Qt sets from the environment.
void put(std::string& text, std::integral auto value) {
    std::array<char, 24> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    text.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

void put(std::string& text, double value) {
    std::array<char, 400> digits; // NOLINT(*-member-init): to_chars fills it, on a hot path
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed).ptr;
    const std::string_view number(digits.data(), static_cast<std::size_t>(end - digits.data()));
    text.append(number).append(number.find('.') == std::string_view::npos ? ".0" : "");
}

void put(std::string& text, std::string_view word) {
    text.append(word);
}

struct OrElse {
    std::optional<double> value;
    std::string_view otherwise;
};

void put(std::string& text, const OrElse& number) {
    if (number.value) {
        put(text, *number.value);
    } else {
        put(text, number.otherwise);
    }
}

void append(std::string& text, const auto&... parts) {
    (put(text, parts), ...);
}

void write(std::ostream& out, const auto&... parts) {
    std::string text;
    append(text, parts...);
    out << text;
}

/// Whole values print as such: 4 workers, not 4.0.
std::string sweptValue(double value) {
    std::string text;
    put(text, value);
    return text.ends_with(".0") ? text.substr(0, text.size() - 2) : text;
}

void appendDetail(std::string& line, const Event& event) {
    switch (event.kind) {
    case EventKind::Fail:
        append(line, R"(, "attempt": )", int{event.order.attempts});
        break;
    case EventKind::OrderRate:
    case EventKind::WorkerRate:
        append(line, R"(, "per_minute": )", Rate{event.value}.perMinute());
        break;
    case EventKind::Select:
        append(line, R"(, "handle": )", event.value + 1);
        break;
    case EventKind::Rush:
        append(line, R"(, "orders": )", event.value);
        break;
    default:
        break;
    }
}

} // namespace

void writeCsv(std::ostream& out, const ChunkedList<MinuteRow>& minutes) {
    out << "minute,new,done,backlog\n";
    for (std::size_t index = 0; index < minutes.size(); ++index) {
        const MinuteRow& row = minutes[index];
        write(out, index + 1, ",", row.arrived, ",", row.done, ",", row.backlog, "\n");
    }
}

void writeJson(std::ostream& out, const ChunkedList<MinuteRow>& minutes, const Totals& totals) {
    out << R"({"minutes": [)";
    for (std::size_t index = 0; index < minutes.size(); ++index) {
        const MinuteRow& row = minutes[index];
        write(out, index == 0 ? "\n" : ",\n", R"(  {"minute": )", index + 1, R"(, "new": )", row.arrived,
              R"(, "done": )", row.done, R"(, "backlog": )", row.backlog, "}");
    }
    write(out, "],\n", R"( "totals": {"new": )", totals.arrived, R"(, "done": )", totals.done, R"(, "dead": )",
          totals.dead, R"(, "expired": )", totals.expired, R"(, "rejected": )", totals.rejected, R"(, "lost": )",
          totals.lost, R"(, "backlog": )", totals.backlog, R"(, "attempts": )", totals.attempts, R"(, "mean_wait_s": )",
          totals.waits.meanSeconds(), R"(, "max_wait_s": )", toSeconds(totals.waits.longest), R"(, "still_waiting": )",
          totals.waits.stillWaiting, R"(, "empty_at_s": )", OrElse{valueOf(Metric::EmptyAt, totals), "null"},
          R"(, "peak_backlog": )", totals.peakBacklog, R"(, "duplicates": )", totals.duplicates,
          R"(, "billed_twice": )", totals.billedTwice, R"(, "lost_revenue": )",
          static_cast<double>(totals.lostRevenue) / 100, R"(, "hand_overs": )", totals.handOvers, R"(, "promotions": )",
          totals.promotions, R"(, "wake_ups": )", totals.wakeUps, "}}\n");
}

void writeCsv(std::ostream& out, std::string_view key, std::span<const SweepRow> rows) {
    out << key;
    for (std::size_t metric = 0; metric < metricCount; ++metric) {
        const std::string_view name = nameOf(static_cast<Metric>(metric));
        write(out, ",", name, ",", name, "_ci95");
    }
    for (const SweepRow& row : rows) {
        write(out, "\n", sweptValue(row.value));
        for (const Estimate& estimate : row.estimates) {
            write(out, ",", OrElse{estimate.mean, ""}, ",", OrElse{estimate.margin, ""});
        }
    }
    out << '\n';
}

void writeJson(std::ostream& out, std::string_view key, Count seeds, std::span<const SweepRow> rows) {
    write(out, R"({"key": ")", key, R"(", "seeds": )", seeds, R"(, "rows": [)");
    for (const SweepRow& row : rows) {
        write(out, &row == rows.data() ? "\n" : ",\n", R"(  {"value": )", sweptValue(row.value));
        for (std::size_t metric = 0; metric < metricCount; ++metric) {
            const std::string_view name = nameOf(static_cast<Metric>(metric));
            const Estimate& estimate = row.estimates[metric];
            write(out, ", \"", name, "\": ", OrElse{estimate.mean, "null"}, ", \"", name,
                  "_ci95\": ", OrElse{estimate.margin, "null"});
        }
        out << '}';
    }
    out << "]}\n";
}

void EventLog::record(const Event& event) {
    if (event.kind != EventKind::Stock) {
        writeLine(event);
        return;
    }
    for (OrderId id = 1; id <= event.value; ++id) {
        writeLine({.time = event.time, .kind = EventKind::Arrive, .order = makeOrder(scenario_, id, event.time)});
        if (id % 65'536 == 0) {
            report_(0, 1);
        }
    }
}

void EventLog::writeLine(const Event& event) {
    if (event.time != openingTime_) { // Most events share their instant, and its digits are the costly part.
        line_.clear();
        append(line_, R"({"t": )", toSeconds(event.time), R"(, "event": ")");
        openingTime_ = event.time;
        openingSize_ = line_.size();
    }
    line_.resize(openingSize_);
    append(line_, nameOf(event.kind), "\"");
    if (event.worker == dispatcherId) {
        append(line_, R"(, "dispatcher": true)");
    } else if (event.worker != 0) {
        append(line_, R"(, "worker": )", event.worker);
    }
    if (event.order.id != 0 && event.order.isBroken()) {
        append(line_, R"(, "order": null, "id": )", event.order.id);
    } else if (event.order.id != 0) {
        append(line_, R"(, "order": )", event.order.number, R"(, "id": )", event.order.id);
    }
    if (event.order.isDuplicate) {
        append(line_, R"(, "duplicate": true)");
    }
    if (event.cause != Cause::None) {
        append(line_, R"(, "reason": ")", nameOf(event.cause), "\"");
    }
    appendDetail(line_, event);
    out_ << line_.append("}\n");
}

} // namespace ql
