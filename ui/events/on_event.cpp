#include "ui/events/on_event.h"

namespace ql {

namespace {

class EventWatcher final : public QObject {
public:
    EventWatcher(QObject* target, QEvent::Type type, std::function<void()> react)
        : QObject(target), type_(type), react_(std::move(react)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == type_) {
            react_();
        }
        return false;
    }

private:
    QEvent::Type type_;
    std::function<void()> react_;
};

} // namespace

void onEvent(QObject* target, QEvent::Type type, std::function<void()> react) {
    target->installEventFilter(new EventWatcher(target, type, std::move(react)));
}

} // namespace ql
