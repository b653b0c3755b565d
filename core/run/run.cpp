#include "core/run/run.h"

namespace ql {

namespace {

class JournalSink final : public EventSink {
public:
    JournalSink(Journal& journal, EventSink* listener) : journal_(journal), listener_(listener) {}

    void record(const Event& event) override {
        journal_.record(event);
        if (listener_ != nullptr) {
            listener_->record(event);
        }
    }

private:
    Journal& journal_;
    EventSink* listener_;
};

} // namespace

void Run::step(const Turn& turn, Duration at, EventSink* listener) {
    JournalSink sink(journal_, listener);
    journal_.lastActor = turn.actor;
    journal_.lastLine = model_.fleet().line(turn.actor);
    model_.step(turn, at, &sink);
    if (journal_.lastLine == Line::Promote && model_.fleet().line(turn.actor) == Line::Take) { // No event says so.
        journal_.changeRole(model_.now(), turn.actor, Role::Processing);
    }
    noteStep();
}

void Run::interrupt(const Command& command, EventSink* listener) {
    JournalSink sink(journal_, listener);
    journal_.lastActor = producerId;
    model_.interrupt(command, &sink);
    noteStep();
}

void Run::noteStep() {
    ++steps_;
    journal_.trace.record(model_.now(), model_.tally().backlog);
    if (model_.fleet().moving() == 0) {
        journal_.closeInstant();
    }
}

void Run::advanceTo(Duration time) {
    advanceWhile([time](const Turn& turn) { return turn < Turn{time, Phase::StartOutage}; });
}

bool Run::isAtOrBefore(Duration time) const {
    return model_.lastTurn() < Turn{time, Phase::StartOutage};
}

std::size_t Run::copyBytes() const {
    return sizeof(Run) + model_.copyBytes() + journal_.trace.points().size() * sizeof(BacklogTrace::Point) +
           journal_.outages.size() * sizeof(Journal::Span) + journal_.fates.copyBytes();
}

} // namespace ql
