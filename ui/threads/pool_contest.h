#pragma once

#include "core/engine/pool_comparison.h"
#include "ui/widgets/parts.h"

#include <QTimer>

#include <future>

namespace ql {

/// The same orders through Leader/Followers and through a dispatcher: counted at once, and
/// measured on request. It reports what it finds, whichever wins.
class PoolContest : public QWidget {
    Q_OBJECT

public:
    explicit PoolContest(Scenario scenario);
    ~PoolContest() override { isCancelled_ = true; }

signals:
    void measured();

private:
    using Latencies = std::array<Latency, 2>;

    void measure();
    void showLatencies(const Latencies& latencies);

    Scenario scenario_;
    std::array<std::array<QLabel*, 2>, 2> latencyCells_{};
    QPushButton* measure_;
    QLabel* verdict_;
    QTimer pollTimer_;
    std::atomic<bool> isCancelled_ = false;
    std::future<Latencies> pending_;
};

void showPoolContest(const Scenario& scenario, QWidget* parent);

} // namespace ql
