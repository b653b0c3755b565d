#pragma once

namespace ql {

struct Scenario;
struct Step;

/// Whole orders come at the start of each minute, and nothing fails, changes, or is left to chance.
bool runsAsOnPaper(const Scenario& scenario);
/// The step asks for a number from a run that, in some variant, cannot be worked out on paper.
bool asksWhatOnlyItsRunShows(const Step& step);

} // namespace ql
