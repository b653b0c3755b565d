#include "ui/threads/pool_contest.h"

#include "ui/text/formats.h"
#include "ui/text/run_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

#include <QDialog>
#include <QGridLayout>

namespace ql {

namespace {

constexpr std::array contestants{PoolKind::LeaderFollowers, PoolKind::Dispatcher};

QString poolName(std::size_t index) {
    return index == 0 ? Text::tr("Leader/Followers") : Text::tr("Dispatcher");
}

QString microsecondText(Duration length) {
    return Text::tr("%1 µs").arg(numberText(toSeconds(length) * 1e6, 0));
}

} // namespace

PoolContest::PoolContest(Scenario scenario, const Story& story)
    : scenario_(std::move(scenario)), measure_(parts::button(
                                          "measure", [] { return Text::tr("Measure in a live run"); }, "primary")),
      verdict_(parts::paragraph("info")), method_(parts::paragraph("small")) {
    auto* grid = new QGridLayout;
    grid->setColumnStretch(0, 1);
    rowNames_ = {Text::tr("%1, in the whole run").arg(story.nouns().messages),
                 story.isAirport() ? Text::tr("Hand-overs to another thread")
                                   : Text::tr("Hand-overs to another thread, retries included"),
                 Text::tr("Wake-ups for an event"),
                 Text::tr("Wake-ups to promote a follower"),
                 Text::tr("Typical latency (median)"),
                 Text::tr("Latency of the slowest 1%")};
    for (int row = 0; row < rowNames_.size(); ++row) {
        grid->addWidget(parts::paragraph("", [name = rowNames_[row]] { return name; }), row + 1, 0);
    }
    for (std::size_t index = 0; index < contestants.size(); ++index) {
        const int column = static_cast<int>(index) + 1;
        const auto addCell = [&](int row, const char* look, const QString& text) {
            QLabel* cell = parts::label(look);
            cell->setObjectName(QString("contest%1.%2").arg(row).arg(column));
            cell->setText(text);
            cell->setAlignment(Qt::AlignCenter);
            grid->addWidget(cell, row, column);
            return cell;
        };
        addCell(0, "columnHeading", poolName(index));
        for (int row = 1; row <= rowNames_.size(); ++row) {
            cells_[index] << addCell(row, "strong", "–");
        }
    }

    auto* column = parts::layOut<QVBoxLayout>(this, 0, spacing::medium);
    column->addLayout(grid);
    column->addWidget(measure_, 0, Qt::AlignLeft);
    column->addWidget(verdict_);
    column->addWidget(method_);
    method_->hide();
    verdict_->setObjectName("verdict");
    verdict_->hide();

    connect(measure_, &QPushButton::clicked, this, &PoolContest::measure);
    connect(&counting_, &BackgroundJob::finished, this, &PoolContest::showCounts);
    connect(&measuring_, &BackgroundJob::finished, this, [this] { showLatencies(latencies_); });
    for (const BackgroundJob* job : {&counting_, &measuring_}) {
        connect(job, &BackgroundJob::failed, this, [this](const std::exception_ptr& failure) {
            measure_->setEnabled(!measuring_.isRunning());
            tell(failureText(failure));
        });
    }
    counting_.start([this](const JobReport&) {
        totals_ = {countWith(contestants[0], scenario_), countWith(contestants[1], scenario_)};
    });
}

void PoolContest::showCounts() {
    for (std::size_t index = 0; index < totals_.size(); ++index) {
        const Totals& totals = totals_[index];
        qsizetype row = 0;
        for (const Count count :
             {totals.arrived, totals.handOvers, totals.wakeUps - totals.promotions, totals.promotions}) {
            cells_[index][row++]->setText(countText(count));
        }
    }
    emit changed();
}

QList<QStringList> PoolContest::figures() const {
    QList<QStringList> rows{{QString(), poolName(0), poolName(1)}};
    for (qsizetype row = 0; row < rowNames_.size(); ++row) {
        rows.append({rowNames_[row], cells_[0][row]->text(), cells_[1][row]->text()});
    }
    return rows;
}

void PoolContest::tell(const QString& verdict, const QString& method) {
    verdict_->setText(verdict);
    verdict_->show();
    method_->setText(method);
    method_->setHidden(method.isEmpty());
    emit changed();
}

void PoolContest::measure() {
    if (!measure_->isEnabled()) {
        return;
    }
    measure_->setEnabled(false);
    tell(Text::tr("Measuring for two seconds…"));
    measuring_.start([this](const JobReport&) {
        latencies_ = {measureWith(contestants[0], scenario_, isCancelled_),
                      measureWith(contestants[1], scenario_, isCancelled_)};
    });
}

void PoolContest::showLatencies(const Latencies& latencies) {
    measure_->setEnabled(true);
    for (std::size_t index = 0; index < latencies.size(); ++index) {
        const Latency& latency = latencies[index];
        cells_[index].end()[-2]->setText(latency.samples > 0 ? microsecondText(latency.median) : "–");
        cells_[index].back()->setText(latency.samples > 0 ? microsecondText(latency.slowest) : "–");
    }
    const Count samples = std::min(latencies[0].samples, latencies[1].samples);
    constexpr Count fewestSamples = 20;
    const auto quicker = [&latencies](Duration Latency::* figure) {
        return poolName(latencies[0].*figure <= latencies[1].*figure ? 0 : 1);
    };
    if (samples < fewestSamples) {
        tell(Text::tr("Too few arrivals found a taxi free to name a winner: %1. Try a longer run or more workers.")
                 .arg(countText(samples)));
    } else {
        tell(Text::tr("In this run, %1 had the shorter typical latency, and %2 the shorter one for the slowest 1%.")
                 .arg(quicker(&Latency::median), quicker(&Latency::slowest)),
             Text::tr("The latency runs from an arrival until a free taxi starts. It was measured on real threads, for "
                      "the arrivals that found a taxi free: %1. It varies, so measure again.")
                 .arg(countText(samples)));
    }
    emit measured();
}

void showPoolContest(const Scenario& scenario, QWidget* parent) {
    QDialog* dialog = parts::dialog(parent, "poolContest", Text::tr("The same orders through both pools"));
    auto* column = parts::layOut<QVBoxLayout>(dialog, spacing::large, 0);
    column->addWidget(new PoolContest(scenario));
    column->addStretch();
    resizeZoomed(dialog, {520, 420});
    dialog->open();
}

} // namespace ql
