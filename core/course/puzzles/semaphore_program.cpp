#include "core/course/puzzles/semaphore_program.h"

namespace ql {

SemaphoreState::SemaphoreState(SemaphoreProgram program, Count taxis, Count waiting)
    : program_(std::make_shared<const SemaphoreProgram>(std::move(program))),
      threads_(static_cast<std::size_t>(taxis) + 1), lastSent_(static_cast<OrderId>(waiting)),
      lastOfAll_(static_cast<OrderId>(waiting + SemaphoreProgram::newOrders)) {
    for (const auto& [name, count] : program_->semaphores) {
        counts_.push_back(count);
    }
}

const std::vector<Statement>& SemaphoreState::routineOf(WorkerId id) const {
    return id == producerId ? program_->app : program_->taxi;
}

const Statement* SemaphoreState::nextOf(WorkerId id) const {
    const std::size_t line = threads_[id].line;
    const bool hasFinished = id == producerId && line == 0 && (lastSent_ == lastOfAll_ || program_->app.empty());
    return hasFinished ? nullptr : &routineOf(id)[line];
}

bool SemaphoreState::canStep(WorkerId id) const {
    const Statement* next = nextOf(id);
    return next != nullptr && (next->does != Statement::Does::Acquire || counts_[next->semaphore] > 0) &&
           (next->does != Statement::Does::Lock || !lockHolder_);
}

std::vector<Move> SemaphoreState::moves() const {
    std::vector<Move> possible;
    for (WorkerId id = producerId; id <= highestId(); ++id) {
        if (!canStep(id)) {
            continue;
        }
        possible.push_back({Move::Kind::Step, id});
        if (nextOf(id)->does == Statement::Does::Process && nextOf(id)->detour) {
            possible.push_back({Move::Kind::Crash, id});
        }
    }
    if (program_->app.empty() && lastSent_ < lastOfAll_) {
        possible.push_back({Move::Kind::Arrive});
    }
    return possible;
}

void SemaphoreState::make(const Move& move) {
    if (move.kind == Move::Kind::Arrive) {
        ++lastSent_;
        return;
    }
    const std::vector<Statement>& routine = routineOf(move.taxi);
    std::size_t& line = threads_[move.taxi].line;
    const auto following = [&] { return routine[line].next.value_or((line + 1) % routine.size()); };
    const bool takesDetour = run(routine[line], move.taxi) || move.kind == Move::Kind::Crash;
    line = takesDetour ? routine[line].detour.value() : following();
    while (routine[line].does == Statement::Does::Nothing) {
        line = following();
    }
}

bool SemaphoreState::run(const Statement& statement, WorkerId id) {
    using Does = Statement::Does;
    OrderId& order = threads_[id].order;
    switch (statement.does) {
    case Does::Acquire:
        --counts_[statement.semaphore];
        break;
    case Does::Release:
        ++counts_[statement.semaphore];
        break;
    case Does::Lock:
        lockHolder_ = id;
        break;
    case Does::Append:
        ++lastSent_;
        break;
    case Does::Pop:
    case Does::PopOrNone:
        order = lastTaken_ < lastSent_ ? ++lastTaken_ : 0;
        hasPoppedNothing_ = order == 0 && statement.does == Does::Pop;
        break;
    case Does::Process:
        order = 0;
        break;
    case Does::IfNone:
    case Does::Nothing:
        break;
    }
    if (statement.unlocks) {
        lockHolder_.reset();
    }
    return statement.does == Does::IfNone && order == 0;
}

std::optional<Fault> SemaphoreState::fault() const {
    if (hasPoppedNothing_) {
        return Fault::PopsNothing;
    }
    return isDeadlocked() ? std::optional(Fault::Deadlock) : std::nullopt;
}

std::optional<WorkerId> SemaphoreState::firstAbleToStep() const {
    for (WorkerId id = producerId; id <= highestId(); ++id) {
        if (canStep(id)) {
            return id;
        }
    }
    return std::nullopt;
}

/// It counts from the moment at which the lock's holder sleeps for good, though the others have some lines left to run.
bool SemaphoreState::isDeadlocked() const {
    SemaphoreState later = *this;
    while (const std::optional<WorkerId> id = later.firstAbleToStep()) {
        if (!lockHolder_ || later.canStep(*lockHolder_)) {
            return false;
        }
        later.make({Move::Kind::Step, *id});
    }
    return later.lastTaken_ < later.lastSent_ || later.nextOf(producerId) != nullptr;
}

std::string SemaphoreState::key() const {
    std::string bytes;
    const auto add = [&bytes](auto... values) { (bytes.push_back(static_cast<char>(values)), ...); };
    add(lockHolder_.has_value(), lockHolder_.value_or(0), lastTaken_, lastSent_, hasPoppedNothing_);
    std::ranges::for_each(counts_, add);
    for (const Thread& thread : threads_) {
        add(thread.line, thread.order != 0);
    }
    return bytes;
}

Listing SemaphoreState::listing() const {
    const auto codeOf = [](const std::vector<Statement>& routine) {
        QStringList lines;
        for (const Statement& statement : routine) {
            lines << statement.code;
        }
        return lines;
    };
    Listing shown{codeOf(program_->app), codeOf(program_->taxi)};
    for (WorkerId id = producerId; id <= highestId(); ++id) {
        const auto line = static_cast<qsizetype>(threads_[id].line);
        shown.threads.append({id, nextOf(id) != nullptr ? std::optional(line) : std::nullopt, !canStep(id)});
    }
    for (const int count : counts_) {
        shown.semaphores.append({program_->semaphores[shown.semaphores.size()].first, count});
    }
    shown.hasLock = std::ranges::count(program_->taxi, Statement::Does::Lock, &Statement::does) > 0;
    shown.lockHolder = lockHolder_;
    return shown;
}

} // namespace ql
