#include "core/course/puzzles/semaphore_program.h"

namespace ql {

namespace {

/// Tells what the program does as orders and taxis, for the stage.
class SemaphorePlayfield final : public Playfield, private EventSink {
public:
    SemaphorePlayfield(SemaphoreProgram program, const Scenario& scenario)
        : scenario_(std::make_shared<const Scenario>(scenario)),
          state_(std::move(program), scenario.workers.count, scenario.orders.waiting) {
        for (OrderId id = 1; id <= state_.lastSent(); ++id) {
            arrive(id);
        }
        journal_.closeInstant();
    }

    [[nodiscard]] std::vector<Move> controls() const override {
        const SemaphoreProgram& program = state_.program();
        const bool hasErrors = std::ranges::any_of(program.taxi, [](const Statement& statement) {
            return statement.does == Statement::Does::Process && statement.detour;
        });
        std::vector<Move> all;
        for (WorkerId id = 1; id <= state_.highestId(); ++id) {
            all.push_back({Move::Kind::Step, id});
            if (hasErrors) {
                all.push_back({Move::Kind::Crash, id});
            }
        }
        all.push_back({program.app.empty() ? Move::Kind::Arrive : Move::Kind::Step, producerId});
        return all;
    }

    [[nodiscard]] std::vector<Move> moves() const override { return state_.moves(); }

    void make(const Move& move) override {
        const SemaphoreState before = state_;
        state_.make(move);
        ++steps_;
        const OrderId had = before.orderOf(move.taxi);
        const OrderId has = state_.orderOf(move.taxi);
        if (state_.lastSent() != before.lastSent()) {
            arrive(state_.lastSent());
        } else if (had == 0 && has != 0) {
            moment().report<EventKind::Take>(move.taxi, orderWith(has));
        } else if (move.kind == Move::Kind::Crash) {
            deadLetters_.push({orderWith(had), Cause::ServiceFailed, {}});
            moment().report<EventKind::Fail>(move.taxi, orderWith(had), Cause::ServiceFailed);
            moment().report<EventKind::Dead>(move.taxi, orderWith(had), Cause::ServiceFailed);
        } else if (had != 0 && has == 0) {
            moment().report<EventKind::Done>(move.taxi, orderWith(had));
        }
        journal_.closeInstant();
    }

    [[nodiscard]] std::optional<Fault> fault() const override { return state_.fault(); }

    [[nodiscard]] SearchResult search(const SearchGoal& goal) const override {
        return searchForFault(state_, statesInABlink, goal);
    }

    [[nodiscard]] PuzzleFrame frame() const override {
        const Listing listing = state_.listing();
        GateView queue{state_.lastSent() - state_.lastTaken()};
        for (OrderId id = state_.lastTaken() + 1; id <= state_.lastSent(); ++id) {
            queue.front.push_back(orderWith(id));
        }
        Snapshot shown(scenario_, {}, Script(*scenario_), statistics_, queue.waiting > 0 ? Duration{} : never,
                       journal_);
        shown.steps = steps_;
        shown.workerRate = scenario_->workers.rate;
        shown.waiting = queue.waiting;
        shown.gates = {queue};
        shown.handles = {queue.waiting > 0 ? HandleState::Ready : HandleState::Idle, HandleState::Idle};
        shown.deadLetters = deadLetters_;
        if (listing.semaphores.size() == 1) {
            const int all = state_.program().semaphores.front().second;
            shown.permits = {all - listing.semaphores.front().second, all};
        }
        for (WorkerId id = 1; id <= state_.highestId(); ++id) {
            Taxi taxi{Duty::OnDuty};
            if (state_.orderOf(id) != 0) {
                taxi.load(orderWith(state_.orderOf(id)), 0, {});
            }
            shown.addTaxi(id, taxi, taxi.order ? Line::Process : Line::Sleep, {});
            shown.taxis.back().rank = id - static_cast<int>(shown.inTaxis());
            shown.taxis.back().waiting = waitingOf(id, shown.permits.has_value());
        }
        return {shown, listing};
    }

private:
    static Order orderWith(OrderId id) { return {.number = originalNumber(id), .id = id}; }

    [[nodiscard]] Waiting waitingOf(WorkerId id, bool hasPermits) const {
        if (state_.canStep(id)) {
            return Waiting::Awake;
        }
        if (state_.nextOf(id)->does == Statement::Does::Lock) {
            return Waiting::ForLock;
        }
        return hasPermits ? Waiting::ForPermit : Waiting::Asleep;
    }

    void arrive(OrderId id) { moment().report<EventKind::Arrive>(producerId, orderWith(id)); }
    void record(const Event& event) override { journal_.record(event); }
    [[nodiscard]] Moment moment() { return {*scenario_, {}, statistics_, this}; }

    std::shared_ptr<const Scenario> scenario_;
    SemaphoreState state_;
    Statistics statistics_;
    Journal journal_;
    ChunkedList<DeadLetter> deadLetters_;
    Count steps_ = 1;
};

} // namespace

std::unique_ptr<Playfield> playfieldOf(SemaphoreProgram program, const Scenario& scenario) {
    return std::make_unique<SemaphorePlayfield>(std::move(program), scenario);
}

} // namespace ql
