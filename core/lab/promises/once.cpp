#include "core/lab/promise.h"

namespace ql::lab {

namespace {

/// One `send_bill(number)` for each message id that `handle(message_id, number)` is given.
class OncePromise final : public Promise {
public:
    Breach onCall(const Invocation& call, const OpenCalls& open) override {
        const Invocation* handling = findCall(open, u"handle", call.thread);
        if (call.name == u"handle") {
            messages_.emplace(call.arguments.value(0), call);
        }
        if (call.name != u"send_bill") {
            return {};
        }
        const QString number = handling != nullptr ? handling->arguments.value(1) : QString();
        if (handling == nullptr || call.arguments.value(0) != number) {
            return Finding{Symptom::WrongArgument, call.thread, call.name, call.arguments.value(0), number};
        }
        if (billed_.contains(handling->arguments.value(0))) {
            return Finding{Symptom::DoubledOrder, call.thread, number};
        }
        billed_ << handling->arguments.value(0);
        return {};
    }

    Breach onQuiet(const OpenCalls& open) override {
        for (const auto& [id, call] : messages_) {
            if (open.empty() && !billed_.contains(id)) {
                return Finding{Symptom::NeverBilled, call.thread, call.text()};
            }
        }
        return {};
    }

private:
    std::map<QString, Invocation> messages_;
    QStringList billed_;
};

} // namespace

std::unique_ptr<Promise> oncePromise(const QJsonObject& /*terms*/) {
    return std::make_unique<OncePromise>();
}

} // namespace ql::lab
