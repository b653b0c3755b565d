#include "core/lab/finding.h"

#include <array>

namespace ql::lab {

std::string_view faultOf(Symptom symptom) {
    // Each holds up to the symptom that it names.
    static constexpr auto faults = std::to_array<std::pair<Symptom, std::string_view>>({
        {Symptom::MissingName, "error"},
        {Symptom::TooFewBlocked, "wrong_result"},
        {Symptom::NotStored, "lost"},
        {Symptom::DoubledOrder, "doubled"},
        {Symptom::WaitsInSetup, "deadlock"},
        {Symptom::SpinsInALoop, "polling"},
        {Symptom::TwoLeaders, "two_leaders"},
        {Symptom::WorksInTurn, "nobody_watches"},
        {Symptom::TooManyBlocked, "over_limit"},
        {Symptom::Frozen, "endless"},
    });
    const auto* found = std::ranges::find_if(faults, [symptom](const auto& last) { return symptom <= last.first; });
    return found == faults.end() ? std::string_view() : found->second;
}

std::string_view nameOf(Mistake mistake) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"", "if_for_while", "missing_notify", "wrong_waiter", "lock_order", "lock_kept", "check_then_act", "polling",
         "leaked_permit", "processing_before_promoting", "early_acknowledgement", "not_recovered", "not_acknowledged",
         "needless_wait", "unshared_lock"});
    return names[static_cast<std::size_t>(mistake)];
}

std::optional<Finding> findingIn(const Note& note) {
    const auto found = [&note](Symptom symptom) {
        return Finding{.symptom = symptom, .thread = note.thread, .subject = note.words.value(0), .line = note.line()};
    };
    switch (note.kind) {
    case Note::Kind::Failed: {
        Finding finding = found(Symptom::Exception);
        finding.error = {note.words.value(0), note.words.value(1), finding.line};
        return finding;
    }
    case Note::Kind::Missing:
        return found(Symptom::MissingName);
    case Note::Kind::WaitsInSetup:
        return found(Symptom::WaitsInSetup);
    case Note::Kind::NotAnOrder:
        return found(Symptom::NotAnOrder);
    case Note::Kind::Naps:
        return found(Symptom::SleepsInALoop);
    case Note::Kind::UnknownCommand:
        return found(Symptom::UnknownCommand);
    case Note::Kind::OwnThread:
        return found(Symptom::OwnThread);
    case Note::Kind::DriverError:
        return found(Symptom::DriverError);
    case Note::Kind::NotRepeatable:
        return found(Symptom::NotRepeatable);
    default:
        return std::nullopt;
    }
}

} // namespace ql::lab
