#include "ui/panels/sweep_panel.h"

#include "core/course/formulas.h"
#include "core/model/feasibility.h"
#include "ui/chart/plot.h"
#include "ui/chart/sweep_plot.h"
#include "ui/runs/comparison.h"
#include "ui/runs/current_run.h"
#include "ui/runs/launcher.h"
#include "ui/text/language.h"
#include "ui/text/problem_text.h"
#include "ui/text/setting_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QProgressBar>

namespace ql {

SweepPanel::SweepPanel(const CurrentRun& run, const Launcher& launcher, const Comparison& comparison)
    : run_(run), launcher_(launcher), comparison_(comparison), setting_(new QComboBox), from_(new NumberField({})),
      to_(new NumberField({})), step_(new NumberField({})),
      seeds_(new NumberField({ValueKind::Whole, 1, limits::sweepRuns})), metric_(new QComboBox),
      start_(parts::button("runSweep", {}, "primary")), progress_(new QProgressBar), message_(parts::paragraph()),
      plot_(new Plot) {
    for (const Setting& setting : settings()) {
        if (isSweepable(setting) && !setting.section().empty()) {
            setting_->addItem(QString(), toQString(setting.key));
        }
    }
    setting_->setCurrentIndex(setting_->findData("workers.count"));
    metric_->addItems(QStringList(metricCount, {}));
    seeds_->setNumber(10);
    progress_->setTextVisible(false);
    message_->setAlignment(Qt::AlignCenter);
    plot_->setObjectName("sweepPlot");
    onZoom(plot_, [this] { plot_->setZoom(Comfort::current().zoom()); });
    message_->setObjectName("sweepMessage");

    auto* form = new QWidget;
    form->setLayout(makeForm());
    setZoomedWidth(form, 290);
    auto* row = parts::layOut<QHBoxLayout>(this, 0, spacing::large);
    row->addWidget(form);
    auto* result = parts::layOut<QVBoxLayout>(nullptr, 0, 4);
    plot_->setSizePolicy(QSizePolicy::Ignored,
                         QSizePolicy::Ignored); // Or under a note it would ask for its full height.
    result->addWidget(message_);
    result->addWidget(plot_, 1);
    row->addLayout(result, 1);

    connect(&job_, &SweepJob::progressed, progress_, &QProgressBar::setValue);
    connect(&job_, &SweepJob::finished, this, [this](const std::vector<SweepRow>& rows) {
        rows_ = rows;
        notices_ = sweepNotices(swept_, plan_, rows_);
        showOutcome({}, "muted");
    });
    connect(&job_, &SweepJob::failed, this, [this](const QString& reason) { showOutcome(reason, "error"); });
    connect(setting_, &QComboBox::currentIndexChanged, this, &SweepPanel::proposeRange);
    connect(metric_, &QComboBox::currentIndexChanged, this, &SweepPanel::refresh);
    connect(start_, &QPushButton::clicked, this, &SweepPanel::startOrCancel);
    connect(&run, &CurrentRun::loaded, this, [this] { // The result belongs to the old scenario.
        job_.cancel();
        rows_.clear();
        showOutcome({}, "muted");
    });
    proposeRange();
    onLanguage(this, [this] { translate(); });
}

QLayout* SweepPanel::makeForm() {
    auto* grid = parts::layOut<QGridLayout>(nullptr, 0, 4);
    grid->addWidget(setting_, 0, 0, 1, 4);
    int column = 0;
    const auto addField = [&](NumberField* field, const char* name, const parts::Words& words) {
        field->setObjectName(name);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        onLanguage(field, [field, words] { field->setAccessibleName(words()); });
        grid->addWidget(parts::label("small", words), 1, column);
        grid->addWidget(field, 2, column);
        grid->setColumnStretch(column++, 1);
    };
    addField(from_, "from", [] { return Text::tr("from"); });
    addField(to_, "to", [] { return Text::tr("to"); });
    addField(step_, "stepSize", [] { return Text::tr("step"); });
    addField(seeds_, "seeds", [] { return Text::tr("seeds"); });
    auto* last = new QHBoxLayout;
    last->addWidget(metric_, 1);
    last->addWidget(start_);
    grid->addLayout(last, 3, 0, 1, 4);
    grid->addWidget(progress_, 4, 0, 1, 4);
    grid->setRowStretch(5, 1);
    return grid;
}

void SweepPanel::translate() {
    for (int index = 0; index < setting_->count(); ++index) {
        setting_->setItemText(index,
                              settingText(*findSetting(setting_->itemData(index).toString().toStdString())).label);
    }
    for (int index = 0; index < metric_->count(); ++index) {
        metric_->setItemText(index, metricLabel(static_cast<Metric>(index)));
    }
    setting_->setAccessibleName(Text::tr("Setting to vary"));
    metric_->setAccessibleName(Text::tr("Figure to show"));
    showOutcome({}, "muted");
}

void SweepPanel::proposeRange() {
    const Setting& setting = chosenSetting();
    const Domain& domain = setting.domain;
    const Scenario& scenario = *run_.snapshot()->scenario;
    // Order rates are of interest around what the workers can manage.
    const double present =
        setting.key == orderRateKey ? formulas::capacity(scenario) * 0.6 : setting.get(scenario).value_or(0);
    const double step =
        domain.kind == ValueKind::Share ? 0.1 : std::max(1.0, std::round((present > 0 ? present : 40) / 4));
    from_->setDomain(domain);
    to_->setDomain(domain);
    step_->setDomain(stepsOf(setting));
    from_->setNumber(domain.kind == ValueKind::Share ? 0 : step);
    to_->setNumber(step * 8);
    step_->setNumber(step);
}

void SweepPanel::startOrCancel() {
    if (job_.isRunning()) {
        job_.cancel();
        return;
    }
    rows_.clear();
    if (const QString complaint = NumberField::confirmAllIn(*this); !complaint.isEmpty()) {
        showOutcome(complaint, "error");
        return;
    }
    swept_ = launcher_.scenarioToSave();
    plan_ = {&chosenSetting(), from_->number(), to_->number(), step_->number(), std::llround(seeds_->number())};
    if (!swept_.minutes && (ordersNeverStop(swept_) || plan_.setting->key == orderRateKey)) {
        swept_.minutes = comparison_.horizon() / oneMinute;
    }
    job_.start(swept_, plan_);
    if (job_.isRunning()) {
        showOutcome({}, "muted");
    }
}

void SweepPanel::showOutcome(const QString& message, const char* look) {
    const QString hint = Text::tr("Choose a setting and a range. The scenario runs once for each value and each seed. "
                                  "Its timed actions still apply.");
    if (rows_.empty()) {
        parts::setLook(message_, look);
        message_->setText(message.isEmpty() ? hint : message);
    } else {
        parts::setLook(message_, "smallNote");
        message_->setText(noticesText({}, notices_));
    }
    message_->setHidden(message_->text().isEmpty());
    plot_->setHidden(rows_.empty());
    progress_->setHidden(!job_.isRunning());
    start_->setText(job_.isRunning() ? Text::tr("Cancel") : Text::tr("Run", "many runs of a scenario, not a program"));
    refresh();
}

void SweepPanel::refresh() {
    if (!rows_.empty()) {
        plot_->display(sweepPlot(*plan_.setting, rows_, static_cast<Metric>(metric_->currentIndex())));
    }
}

const Setting& SweepPanel::chosenSetting() const {
    return *findSetting(setting_->currentData().toString().toStdString());
}

} // namespace ql
