#include "core/lab/promise.h"

#include <set>

namespace ql::lab {

namespace {

constexpr QStringView none = u"None";
constexpr QStringView refusal = u"raises";

/// Linearizability: every call must seem to happen at one moment between its start and its end, on a plain queue.
/// It keeps each state that such a queue could be in, and the promise is broken when none is left.
class QueuePromise final : public Promise {
public:
    explicit QueuePromise(const QJsonObject& terms)
        : capacity_(terms[u"capacity"].toInt(std::numeric_limits<int>::max())), popWaits_(terms[u"pop_waits"].toBool()),
          pushWaits_(terms[u"push_waits"].toBool()), isOrdered_(terms[u"ordered"].toBool(true)) {}

    Breach onCall(const Invocation& call, const OpenCalls& /*open*/) override {
        if (call.name == u"push" || call.name == u"pop" || call.name == u"get_size") {
            pending_.emplace(call.thread, call);
        }
        return {};
    }

    Breach onReturn(const Invocation& call, const OpenCalls& /*open*/) override {
        const auto pending = pending_.find(call.thread);
        if (pending == pending_.end() || pending->second.name != call.name) {
            return {};
        }
        const bool isDropped = call.raised == u"ConnectionError";
        const QString accepted = call.name == u"push" ? none.toString() : call.result;
        const QString outcome = call.raised.isEmpty() ? accepted : refusal.toString();
        QString possible;
        std::set<State> left;
        for (State state : reachable()) {
            const auto effect = state.outcomes.extract(call.thread);
            possible = effect && possible.isEmpty() ? effect.mapped() : possible;
            if (isDropped ? !effect : effect && effect.mapped() == outcome) {
                left.insert(std::move(state));
            }
        }
        pending_.erase(pending);
        states_ = std::move(left);
        if (states_.empty()) {
            return breachBy(call, possible);
        }
        if (call.name == u"pop" && call.result != none) {
            taken_ << call.result;
        }
        return {};
    }

    Breach onNote(const Note& note) override {
        return note.kind == Note::Kind::Server && note.numbers.value(0) > capacity_ ? overflow(note.thread) : Breach();
    }

    Breach onQuiet(const OpenCalls& /*open*/) override {
        Breach breach;
        for (const State& state : states_) {
            const auto late = std::ranges::find_if(pending_, [&](const auto& entry) {
                return state.outcomes.contains(entry.first) || !mustWait(entry.second, state);
            });
            if (late == pending_.end()) {
                return {};
            }
            if (!breach || state.outcomes.empty()) {
                const QString order = late->second.name == u"pop" ? state.orders.value(0) : QString();
                breach = Finding{Symptom::Stuck, late->first, late->second.text(), {}, order};
            }
        }
        return breach;
    }

    [[nodiscard]] bool judgesWaiting() const override { return true; }

private:
    struct State {
        QStringList orders;
        /// Of the pending calls that have taken effect, by thread.
        std::map<int, QString> outcomes;

        bool operator<(const State& other) const {
            return orders != other.orders ? orders < other.orders : outcomes < other.outcomes;
        }
    };

    [[nodiscard]] bool mustWait(const Invocation& call, const State& state) const {
        return call.name == u"pop" ? popWaits_ && state.orders.empty()
                                   : call.name == u"push" && pushWaits_ && state.orders.size() >= capacity_;
    }

    /// With any of the pending calls taking effect, in any order.
    [[nodiscard]] std::vector<State> reachable() const {
        std::set<State> seen = states_;
        std::vector<State> all(seen.begin(), seen.end());
        for (std::size_t index = 0; index < all.size(); ++index) {
            for (const auto& [thread, call] : pending_) {
                for (State& next : statesAfter(call, all[index])) {
                    if (seen.insert(next).second) {
                        all.push_back(std::move(next));
                    }
                }
            }
        }
        return all;
    }

    [[nodiscard]] std::vector<State> statesAfter(const Invocation& call, State state) const {
        if (state.outcomes.contains(call.thread) || mustWait(call, state)) {
            return {};
        }
        QString& outcome = state.outcomes[call.thread] = none.toString();
        if (call.name == u"get_size") {
            outcome = QString::number(state.orders.size());
        } else if (call.name == u"push" && state.orders.size() >= capacity_) {
            outcome = refusal.toString();
        } else if (call.name == u"push") {
            state.orders << call.arguments.value(0);
        } else if (!state.orders.empty()) {
            std::vector<State> each(isOrdered_ ? 1 : static_cast<std::size_t>(state.orders.size()), state);
            for (qsizetype place = 0; State & next : each) {
                next.outcomes[call.thread] = next.orders.takeAt(place++);
            }
            return each;
        }
        return {state};
    }

    [[nodiscard]] Breach overflow(int thread, const QString& push = {}) const {
        return Finding{Symptom::OverCapacity, thread, push, {}, QString::number(capacity_)};
    }

    [[nodiscard]] Breach breachBy(const Invocation& call, const QString& possible) const {
        if (!call.raised.isEmpty()) {
            return Finding{Symptom::WrongException, call.thread, call.text(), call.raised};
        }
        if (call.name == u"push") {
            return overflow(call.thread, call.text());
        }
        if (call.name == u"pop" && taken_.contains(call.result)) {
            return Finding{Symptom::DoubledOrder, call.thread, call.result};
        }
        return Finding{Symptom::WrongResult, call.thread, call.text(), call.result, possible};
    }

    int capacity_;
    bool popWaits_;
    bool pushWaits_;
    bool isOrdered_;
    std::set<State> states_{State{}};
    std::map<int, Invocation> pending_;
    QStringList taken_;
};

} // namespace

std::unique_ptr<Promise> queuePromise(const QJsonObject& terms) {
    return std::make_unique<QueuePromise>(terms);
}

} // namespace ql::lab
