#pragma once

#include "core/engine/pool_comparison.h"
#include "ui/text/story.h"
#include "ui/widgets/background_job.h"
#include "ui/widgets/parts.h"

namespace ql {

/// The same orders through Leader/Followers and through a dispatcher: counted at once, and
/// measured on request. It reports what it finds, whichever wins.
class PoolContest : public QWidget {
    Q_OBJECT

public:
    explicit PoolContest(Scenario scenario, const Story& story = {});
    ~PoolContest() override { isCancelled_ = true; }

    void measure();
    /// The table as it stands: its headings, and then each row behind its label.
    [[nodiscard]] QList<QStringList> figures() const;
    /// Who is quicker, or why that is not known. Empty before the first measurement.
    [[nodiscard]] QString verdict() const { return verdict_->text(); }

signals:
    void measured();
    void changed();

private:
    using Latencies = std::array<Latency, 2>;

    void showCounts();
    void tell(const QString& verdict, const QString& method = {});
    void showLatencies(const Latencies& latencies);

    Scenario scenario_;
    QStringList rowNames_;
    /// For each pool, from the top.
    std::array<QList<QLabel*>, 2> cells_;
    QPushButton* measure_;
    QLabel* verdict_;
    QLabel* method_;
    std::atomic<bool> isCancelled_ = false;
    std::array<Totals, 2> totals_;
    Latencies latencies_;
    BackgroundJob counting_;
    BackgroundJob measuring_;
};

void showPoolContest(const Scenario& scenario, QWidget* parent);

} // namespace ql
