#include "core/lab/promise.h"

namespace ql::lab {

namespace {

/// How many clients block on the server: never more than `most`, and at rest `least`, if that many wait in `pop`.
class BlockedPromise final : public Promise {
public:
    explicit BlockedPromise(const QJsonObject& terms)
        : least_(terms[u"least"].toInt()), most_(terms[u"most"].toInt(std::numeric_limits<int>::max())) {}

    Breach onNote(const Note& note) override {
        blocked_ = note.kind == Note::Kind::Server ? note.numbers.value(1) : blocked_;
        return blocked_ > most_ ? breach(Symptom::TooManyBlocked, note.thread, most_) : Breach();
    }

    Breach onQuiet(const OpenCalls& open) override {
        const auto waiting = std::ranges::count_if(open, [](const auto& entry) { return entry.second.name == u"pop"; });
        const int due = std::min(least_, static_cast<int>(waiting));
        return blocked_ < due ? breach(Symptom::TooFewBlocked, findCall(open, u"pop")->thread, due) : Breach();
    }

private:
    [[nodiscard]] Breach breach(Symptom symptom, int thread, int wanted) const {
        return Finding{symptom, thread, "pop()", QString::number(blocked_), QString::number(wanted)};
    }

    int least_;
    int most_;
    int blocked_ = 0;
};

} // namespace

std::unique_ptr<Promise> blockedPromise(const QJsonObject& terms) {
    return std::make_unique<BlockedPromise>(terms);
}

} // namespace ql::lab
