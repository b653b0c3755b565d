#pragma once

#include "core/course/memo.h"
#include "core/course/playfield.h"

#include <QMap>

namespace ql {

/// A program that lacks one safeguard, and the changes that might mend it.
struct Flaw {
    /// The name of the cure that puts the safeguard back.
    static constexpr const char* safeguard = "safeguard";

    Fault fault = Fault::Deadlock;
    PuzzleProgram program;
    /// The program with each change, by its name.
    QMap<QString, PuzzleProgram> cures;
};

/// One step's puzzle. Any thread may use it.
class Puzzle {
public:
    /// `cures` are those of the flaw that are on offer.
    Puzzle(Flaw ownFlaw, QStringList ownCures, std::optional<Count> ownBudget)
        : flaw(std::move(ownFlaw)), cures(std::move(ownCures)), budget(ownBudget) {}

    /// The search of the program with that cure, for any fault.
    [[nodiscard]] SearchResult verdictOn(const QString& cure, const Scenario& scenario) const {
        return verdicts_.get({cure, scenario}, [&] { return flaw.cures[cure](scenario)->search({}); });
    }

    const Flaw flaw;
    const QStringList cures;
    /// The most moves of one try.
    const std::optional<Count> budget;

private:
    mutable Memo<std::pair<QString, Scenario>, SearchResult> verdicts_{16};
};

} // namespace ql
