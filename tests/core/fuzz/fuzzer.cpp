#include "tests/core/fuzz/fuzzer.h"

#include "core/course/simulation_result.h"
#include "core/files/scenario_file.h"
#include "tests/support/suite.h"

#include <ctime>

namespace ql::test {

namespace {

/// One input may take as much processor time as a few of the largest runs that a lesson may have.
/// That holds on a busy machine and under a sanitizer alike.
std::clock_t fuzzingPatience() {
    static const std::clock_t patience = [] {
        const std::clock_t start = std::clock();
        std::ignore = SimulationResult(parseScenario("orders.waiting = 100000000"));
        return 30 * (std::clock() - start);
    }();
    return patience;
}

} // namespace

void Fuzzer::fuzz(const QStringList& samples, int rounds, const std::function<bool(const QString&)>& isAccepted) {
    const std::clock_t patience = fuzzingPatience();
    for (int round = 0; round < lengthened(rounds) && !QTest::currentTestFailed(); ++round) {
        const QString sample = anyOf(samples, luck);
        QString text = mutated(sample, luck);
        while (luck.bounded(2) == 0) {
            text = mutated(text, luck);
        }
        const std::clock_t start = std::clock();
        try {
            ++outcomes_[isAccepted(text) ? 1 : 0];
        } catch (const InputError&) {
            ++outcomes_[0];
        }
        expect(std::clock() - start < patience);
        if (QTest::currentTestFailed()) {
            const qsizetype same = std::ranges::mismatch(std::as_const(text), sample).in2 - sample.begin();
            qInfo() << "Slow or failing, from near its first change:"
                    << text.mid(std::max<qsizetype>(0, same - 80), 600);
        }
    }
}

bool Fuzzer::hasAcceptedAndRefused() {
    return std::ranges::min(std::exchange(outcomes_, {})) > 0;
}

int Fuzzer::lengthened(int rounds) {
    return rounds * std::max(1, qEnvironmentVariableIntValue("QUEUELAB_FUZZ_FACTOR"));
}

void Fuzzer::expect(bool holds) {
    QVERIFY(holds);
}

} // namespace ql::test
