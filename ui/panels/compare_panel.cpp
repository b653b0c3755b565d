#include "ui/panels/compare_panel.h"

#include "ui/runs/comparison.h"
#include "ui/runs/current_run.h"
#include "ui/text/formats.h"
#include "ui/text/setting_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/tables.h"

#include <QTableWidget>

namespace ql {

namespace {

constexpr std::array comparedMetrics{Metric::PeakBacklog, Metric::MeanWait, Metric::MaxWait, Metric::EmptyAt,
                                     Metric::Dead};

QStringList figuresOf(const QString& name, const Totals& totals) {
    QStringList cells{name};
    for (const Metric metric : comparedMetrics) {
        cells << metricText(metric, totals);
    }
    return cells << countText(totals.losses());
}

} // namespace

QString pinLetter(std::size_t slot) {
    return QChar(static_cast<char16_t>(u'A' + slot));
}

ComparePanel::ComparePanel(const CurrentRun& run, Comparison& comparison)
    : run_(run), comparison_(comparison), table_(new QTableWidget),
      pin_(parts::button("pin", [] { return Text::tr("Pin this run"); })) {
    table_->setObjectName("comparison");
    styleAsReport(*table_);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(pin_);
    for (std::size_t slot = 0; slot < Comparison::mostPins; ++slot) {
        unpin_ << parts::button("unpin", [slot] { return Text::tr("Unpin %1").arg(pinLetter(slot)); }, "link");
        connect(unpin_.back(), &QPushButton::clicked, this, [this, slot] { comparison_.unpin(slot); });
        buttons->addWidget(unpin_.back());
    }
    QLabel* note = parts::label("small", [] { return Text::tr("The figures cover each whole run."); });
    note->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    buttons->addWidget(note, 1);
    auto* column = parts::layOut<QVBoxLayout>(this, 0, spacing::small);
    column->addWidget(table_, 1);
    column->addLayout(buttons);
    connect(pin_, &QPushButton::clicked, &comparison, &Comparison::pin);
}

void ComparePanel::refresh() {
    const Theme& theme = Theme::current();
    QList<std::pair<QStringList, QColor>> rows{
        {figuresOf(Text::tr("this run"), run_.summary()->totals), theme.accent.strong}};
    if (const auto& previous = comparison_.previous()) {
        rows.append({figuresOf(Text::tr("run before"), previous->totals), theme.muted});
    }
    if (const RunSummary* queued = comparison_.queuedSummary()) {
        rows.append({figuresOf(Text::tr("with a queue"), queued->totals), theme.text});
    }
    const auto& pins = comparison_.pins();
    for (const auto& [slot, run] : pins) {
        rows.append({figuresOf(Text::tr("Run %1").arg(pinLetter(slot)), run.totals), theme.pinColors()[slot]});
    }
    for (std::size_t slot = 0; slot < Comparison::mostPins; ++slot) {
        unpin_[static_cast<qsizetype>(slot)]->setHidden(std::ranges::find(pins, slot, &Comparison::Pin::slot) ==
                                                        pins.end());
    }
    pin_->setEnabled(pins.size() < Comparison::mostPins);

    QStringList headings{QString()};
    for (const Metric metric : comparedMetrics) {
        headings << metricLabel(metric);
    }
    headings << Text::tr("Losses");
    table_->setAccessibleName(Text::tr("Compare"));
    table_->setColumnCount(static_cast<int>(headings.size()));
    table_->setHorizontalHeaderLabels(headings);
    for (int column = 1; const Metric metric : comparedMetrics) {
        if (metric != Metric::EmptyAt) {
            fitColumn(*table_, column);
        }
        ++column;
    }
    table_->setRowCount(static_cast<int>(rows.size()));
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < headings.size(); ++column) {
            auto* cell = new QTableWidgetItem(rows[row].first[column]);
            cell->setTextAlignment(Qt::AlignCenter);
            if (column == 0) {
                cell->setForeground(rows[row].second);
                cell->setFont(appFont(zoomed(14), QFont::Bold));
            }
            table_->setItem(row, column, cell);
        }
    }
}

} // namespace ql
