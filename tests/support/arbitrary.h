#pragma once

#include "core/model/scenario.h"

#include <functional>

/// Random inputs for property tests. RapidCheck's headers stay behind these, as they compile slowly.
namespace ql::test {

/// Tries a property on many seeded inputs, and prints the first that it fails on.
[[nodiscard]] bool forAll(const std::function<void()>& property);

// These work only inside `forAll`.
void require(bool condition, const std::string& what);
/// Both ends included.
Count between(Count low, Count high);
bool coinFlip();
Command anyCommand();
/// A few minutes long, with every fault switched on or off at random, and random actions.
Scenario anyScenario();

} // namespace ql::test
