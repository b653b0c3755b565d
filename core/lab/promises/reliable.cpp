#include "core/lab/promise.h"

namespace ql::lab {

namespace {

/// Each `work_one` processes one order. A crash may cause a second attempt at an unfinished one, but loses none.
class ReliablePromise final : public Promise {
public:
    Breach onCall(const Invocation& call, const OpenCalls& /*open*/) override {
        const QString order = call.arguments.value(0);
        if (call.name == u"push") {
            sent_ << order;
        } else if (call.name == u"process") {
            if (!sent_.contains(order)) {
                return Finding{Symptom::WrongArgument, call.thread, call.name, order, sent_.value(0)};
            }
            const auto isThisOrder = [&order](const auto& entry) { return entry.second == order; };
            if (finished_.contains(order) || std::ranges::any_of(inHand_, isThisOrder)) {
                return Finding{Symptom::DoubledOrder, call.thread, order};
            }
            if (!inHand_.emplace(call.thread, order).second) {
                return Finding{Symptom::NotOneProcessed, call.thread};
            }
        }
        return {};
    }

    Breach onReturn(const Invocation& call, const OpenCalls& /*open*/) override {
        if (call.name == u"process") {
            processed_ << call.arguments.value(0);
        } else if (call.name == u"recover") {
            awaitsRecovery_ = false;
        } else if (call.name == u"work_one") {
            const auto order = inHand_.extract(call.thread);
            if (!order) {
                return Finding{Symptom::NotOneProcessed, call.thread};
            }
            finished_ << order.mapped();
        }
        return {};
    }

    Breach onNote(const Note& note) override {
        if (note.kind == Note::Kind::Crashed) {
            inHand_.clear();
            awaitsRecovery_ = true;
        }
        return {};
    }

    Breach onQuiet(const OpenCalls& open) override {
        for (const auto& [thread, call] : open) {
            if (call.name == u"recover" || inHand_.contains(thread)) {
                return Finding{Symptom::Stuck, thread, call.text()};
            }
        }
        const Invocation* waiting = findCall(open, u"work_one");
        for (const QString& order : std::as_const(sent_)) {
            if (waiting != nullptr && !awaitsRecovery_ && !processed_.contains(order)) {
                return Finding{Symptom::Stuck, waiting->thread, waiting->text(), {}, order};
            }
        }
        return {};
    }

    [[nodiscard]] bool judgesWaiting() const override { return true; }

private:
    QStringList sent_;
    QStringList processed_;
    /// Their `work_one` has returned.
    QStringList finished_;
    std::map<int, QString> inHand_;
    bool awaitsRecovery_ = false;
};

} // namespace

std::unique_ptr<Promise> reliablePromise(const QJsonObject& /*terms*/) {
    return std::make_unique<ReliablePromise>();
}

} // namespace ql::lab
