#include "core/engine/run.h"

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

std::optional<Delivery> Run::step(const Turn& turn, Duration at, EventSink* listener) {
    JournalSink sink(journal_, listener);
    const auto delivery = model_.step(turn, at, &sink);
    ++steps_;
    journal_.trace.record(model_.now(), model_.totals().backlog);
    if (model_.fleet().moving() == 0 && journal_.recent.end() > journal_.beatEnd) {
        ++journal_.beats;
        journal_.beatBegin = journal_.beatEnd;
        journal_.beatEnd = journal_.recent.end();
    }
    return delivery;
}

void Run::advanceTo(Duration time) {
    advanceWhile([time](const Turn& turn) { return turn < Turn{time, Phase::StartOutage}; });
}

bool Run::isAtOrBefore(Duration time) const {
    return model_.lastTurn() < Turn{time, Phase::StartOutage};
}

std::size_t Run::copyBytes() const {
    return sizeof(Run) + model_.copyBytes() + journal_.trace.points().size() * sizeof(BacklogTrace::Point) +
           journal_.outages.size() * sizeof(Journal::Span);
}

} // namespace ql
