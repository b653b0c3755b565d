#pragma once

#include "core/engine/sweep.h"
#include "core/model/model.h"

#include <ostream>

/// Results for other programs. They are the same in every language.
namespace ql {

void writeCsv(std::ostream& out, const ChunkedList<MinuteRow>& minutes);
void writeJson(std::ostream& out, const ChunkedList<MinuteRow>& minutes, const Totals& totals);

void writeCsv(std::ostream& out, std::string_view key, std::span<const SweepRow> rows);
void writeJson(std::ostream& out, std::string_view key, Count seeds, std::span<const SweepRow> rows);

/// Writes each event as one line of JSON.
class EventLog final : public EventSink {
public:
    /// Millions of orders may wait at the start, so `report` gets its chance to cancel while they are listed.
    EventLog(std::ostream& out, const Scenario& scenario, JobReport report = ignoreProgress)
        : out_(out), scenario_(scenario), report_(std::move(report)) {}
    void record(const Event& event) override;

private:
    void writeLine(const Event& event);

    std::ostream& out_;
    const Scenario& scenario_;
    JobReport report_;
    std::string line_;
    /// `line_` begins with so many bytes that depend on this time alone.
    std::size_t openingSize_ = 0;
    Duration openingTime_ = never;
};

} // namespace ql
