#pragma once

#include "tests/core/fuzz/mutation.h"

#include <QStringList>

#include <array>
#include <functional>

namespace ql::test {

/// Feeds a reader mutations of sound input. It may refuse one, but must not crash, hang, or accept something that then
/// breaks. scripts/soak runs many more rounds.
class Fuzzer {
protected:
    /// An `InputError` refuses too.
    void fuzz(const QStringList& samples, int rounds, const std::function<bool(const QString&)>& isAccepted);
    /// Since the last call. Without both, the mutations would prove nothing.
    [[nodiscard]] bool hasAcceptedAndRefused();

    static int lengthened(int rounds);
    static void expect(bool holds);

    QRandomGenerator luck{static_cast<quint32>(qEnvironmentVariableIntValue("QUEUELAB_FUZZ_SEED"))};

private:
    std::array<int, 2> outcomes_{};
};

} // namespace ql::test
