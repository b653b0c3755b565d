#include "core/lab/promise.h"

namespace ql::lab {

namespace {

/// Leader/Followers, as told by the calls of `join`, `select` and `process`, and `shut_down`.
class PoolPromise final : public Promise {
public:
    Breach onCall(const Invocation& call, const OpenCalls& open) override {
        isShutDown_ = isShutDown_ || call.name == u"shut_down";
        if (call.name == u"select" && findCall(open, u"select") != nullptr) {
            return Finding{Symptom::TwoLeaders, call.thread};
        }
        if (call.name != u"process") {
            return {};
        }
        const QString order = call.arguments.value(0);
        const auto selected = selected_.extract(order);
        if (!selected) {
            return Finding{Symptom::DoubledOrder, call.thread, order};
        }
        return selected.mapped() == call.thread ? Breach() : Finding{Symptom::WrongThread, call.thread, order};
    }

    Breach onReturn(const Invocation& call, const OpenCalls& /*open*/) override {
        if (call.name == u"select" && call.result != u"None") {
            selected_[call.result] = call.thread;
        }
        if (call.name != u"join") {
            return {};
        }
        for (const auto& [order, thread] : selected_) {
            if (thread == call.thread) {
                return Finding{Symptom::LostOrder, thread, order};
            }
        }
        return isShutDown_ ? Breach() : Finding{Symptom::LeftEarly, call.thread};
    }

    Breach onQuiet(const OpenCalls& open) override {
        const Invocation* processing = findCall(open, u"process");
        if (processing != nullptr && !selected_.empty()) {
            return Finding{Symptom::WorksInTurn, selected_.begin()->second};
        }
        if (findCall(open, u"select") != nullptr) {
            return {};
        }
        for (const auto& [thread, call] : open) {
            if (findCall(open, u"process", thread) != nullptr) {
                continue;
            }
            if (processing == nullptr) {
                return Finding{Symptom::Stuck, thread, call.text()};
            }
            if (!isShutDown_) {
                return Finding{Symptom::NobodyWatches, processing->thread};
            }
        }
        return {};
    }

    [[nodiscard]] bool judgesWaiting() const override { return true; }

private:
    /// The events that are yet to be processed, with the thread that has selected each.
    std::map<QString, int> selected_;
    bool isShutDown_ = false;
};

} // namespace

std::unique_ptr<Promise> poolPromise(const QJsonObject& /*terms*/) {
    return std::make_unique<PoolPromise>();
}

} // namespace ql::lab
