// Your own event handler on QueueLab's Leader/Followers pool.

#include "core/engine/threaded_engine.h"

#include <iostream>

class ReceiptPrinter : public ql::EventHandler<ql::Delivery> {
public:
    // The thread that took the order calls this, so several may be in here at once.
    void handleEvent(const ql::Delivery& delivery) override {
        const std::scoped_lock lock(mutex_);
        std::cout << "Taxi " << delivery.worker << " prints order " << delivery.order.number << '\n';
    }

private:
    std::mutex mutex_;
};

int main() {
    ql::Scenario scenario;
    scenario.orders.waiting = 6;
    scenario.workers.count = 3;

    ReceiptPrinter printer;
    const ql::Run start{ql::Model(scenario)};
    // With TurnTaking::Live, the threads race.
    ql::ThreadedEngine pool(ql::TurnTaking::Lockstep, {start, ql::Pace::unpaced()}, &printer, nullptr);
    const ql::Run end = pool.finish();
    std::cout << end.model().totals().done << " receipts\n";
}
