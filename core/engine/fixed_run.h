#pragma once

#include "core/engine/run_source.h"

namespace ql {

/// One state, which takes no commands: a puzzle's position, or the last that was seen of a run that failed.
class FixedRun final : public RunSource {
public:
    FixedRun(Snapshot state, Refusal reason) : state_(std::move(state)), reason_(reason) {}

    [[nodiscard]] RunStatus status() override { return {}; }
    [[nodiscard]] RunSummary summary() override { return RunSummary(state_); }
    [[nodiscard]] Refused refusalOf(Ability /*ability*/) const override { return reason_; }

private:
    [[nodiscard]] Snapshot look() override { return state_; }

    Snapshot state_;
    Refusal reason_;
};

} // namespace ql
