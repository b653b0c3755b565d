#include "core/course/simulation_result.h"

#include "core/engine/inline_engine.h"
#include "core/model/limits.h"

namespace ql {

namespace {

class Stopwatch final : public EventSink {
public:
    Stopwatch(const Model& model, SimulationResult& result) : model_(model), result_(result) {}

    void record(const Event& event) override {
        ++result_.eventCounts[static_cast<std::size_t>(event.kind)];
        backlogSeconds += static_cast<double>(backlog_) * toSeconds(event.time - since_);
        since_ = event.time;
        backlog_ = model_.tally().backlog;
        switch (event.kind) {
        case EventKind::Join:
            result_.mostWorkers = std::max(result_.mostWorkers, model_.fleet().count());
            break;
        case EventKind::Take:
            result_.mostBusy = std::max(result_.mostBusy, ++busy_);
            break;
        case EventKind::Done:
            staySeconds += toSeconds(event.time - event.order.arrivedAt);
            [[fallthrough]];
        case EventKind::Fail:
        case EventKind::Skip:
        case EventKind::BillTwice:
        case EventKind::Restart:
            --busy_;
            break;
        default:
            break;
        }
    }

    [[nodiscard]] Duration lastEventAt() const { return since_; }

    double backlogSeconds = 0;
    double staySeconds = 0;

private:
    const Model& model_;
    SimulationResult& result_;
    Duration since_{};
    Count backlog_ = 0;
    Count busy_ = 0;
};

} // namespace

SimulationResult::SimulationResult(const Scenario& scenario, const std::function<bool(const Model&)>& isPointless) {
    Model model(scenario, DeadLetters::IfResent);
    Stopwatch stopwatch(model, *this);
    constexpr Count stride = 500;
    for (Count steps = 0; !isComplete && steps < limits::stepsInAMoment; steps += stride) {
        if (isPointless && isPointless(model)) {
            break;
        }
        isComplete = runInlineFor(stride, model, &stopwatch);
    }
    isComplete = isComplete && !model.hasHitALimit();
    totals = model.totals();
    end = model.now();
    const double rest = static_cast<double>(totals.backlog) * toSeconds(end - stopwatch.lastEventAt());
    meanBacklog = end > Duration{} ? (stopwatch.backlogSeconds + rest) / toSeconds(end) : 0;
    meanStaySeconds = stopwatch.staySeconds / static_cast<double>(std::max<Count>(totals.done, 1));
}

} // namespace ql
