#pragma once

#include "core/model/model.h"

#include <QList>
#include <QString>

namespace ql::test {

class EventList final : public EventSink {
public:
    void record(const Event& event) override { all.push_back(event); }

    [[nodiscard]] std::vector<Event> ofKind(EventKind kind) const;
    [[nodiscard]] QList<double> secondsOf(EventKind kind) const;
    [[nodiscard]] QList<Count> idsOf(EventKind kind) const;

    std::vector<Event> all;
};

/// A scenario, run inline to its end.
struct Played {
    explicit Played(const Scenario& scenario);
    explicit Played(const char* toml);

    [[nodiscard]] Totals totals() const { return model.totals(); }
    [[nodiscard]] QList<Count> column(Count MinuteRow::* field) const;
    /// -1 if the backlog is not empty.
    [[nodiscard]] double emptyAtSeconds() const;

    Model model;
    EventList events;
};

/// Names the first rule that a state breaks, or returns an empty text.
std::string brokenInvariant(const Model& model);

} // namespace ql::test
