#include "app/command.h"
#include "core/files/reports.h"
#include "core/files/spelling.h"
#include "core/model/limits.h"
#include "ui/text/formats.h"
#include "ui/text/problem_text.h"
#include "ui/text/setting_text.h"
#include "ui/text/text.h"

#include <QRegularExpression>

#include <iostream>

namespace ql::cli {

namespace {

const Setting& settingToVary(const std::string& key) {
    const Setting* setting = findSetting(key);
    if (setting == nullptr) {
        std::vector<std::string_view> keys;
        std::ranges::transform(settings(), std::back_inserter(keys), &Setting::key);
        const auto byName = std::ranges::find(settings(), key, &Setting::name);
        throw InputError({Problem::Kind::UnknownKey,
                          key,
                          {},
                          byName != settings().end() ? std::string(byName->key) : nearestWord(key, keys)});
    }
    if (!isSweepable(*setting)) {
        throw BadInput(Text::tr("%1 is not a number, so it cannot be varied over a range.").arg(toQString(key)));
    }
    return *setting;
}

void printSweep(const Setting& setting, const std::vector<SweepRow>& rows) {
    std::vector<Metric> metrics;
    for (std::size_t index = 0; index < metricCount; ++index) {
        const auto metric = static_cast<Metric>(index);
        if (metric <= Metric::Done ||
            std::ranges::any_of(rows, [metric](const SweepRow& row) { return row[metric].mean != 0.0; })) {
            metrics.push_back(metric);
        }
    }
    printTable(rows.size() + 1, [&](std::size_t row) {
        QStringList cells{row == 0 ? toQString(setting.key) : exactText(rows[row - 1].value)};
        for (const Metric metric : metrics) {
            if (row == 0) {
                cells << (isTime(metric) ? Text::tr("%1 (s)").arg(metricLabel(metric)) : metricLabel(metric));
            } else if (const auto& [mean, margin] = rows[row - 1][metric]; mean) {
                const QString spread = margin > 0.0 ? " ± " + numberText(margin.value_or(0), 2) : QString();
                cells << atLeastIf(rows[row - 1].isLowerBound(metric), numberText(*mean, 2) + spread);
            } else {
                cells << metricText(metric, mean);
            }
        }
        return cells;
    });
}

class SweepCommand final : public Subcommand {
public:
    Parser* declare(Parser& program) override {
        Parser* command =
            program.add_subcommand("sweep", Text::tr("Run a scenario over a range of one setting").toStdString());
        addText(*command, "FILE", file_, "", Text::tr("A scenario file"))->required();
        addText(*command, "--vary", vary_, "KEY=A..B[:STEP]",
                Text::tr("The setting and its range, such as workers.count=1..8"))
            ->required();
        addText(*command, "--seeds", seeds_, "N",
                Text::tr("Runs for each value (1 by default). More give 95% confidence intervals"));
        addChoice(*command, "--format", format_, {"table", "csv", "json"}, Text::tr("How to print the result"));
        return command;
    }

    int execute(Translator& /*translator*/) override {
        const SweepPlan plan = chosenPlan();
        const Scenario scenario = loadScenario(file_, Ending::Optional);
        const std::vector<SweepRow> rows = Sweep(scenario, plan).run(reportOnTerminal());
        printNotices(toQString(file_), sweepNotices(scenario, plan, rows));
        if (format_ == "json") {
            writeJson(std::cout, plan.setting->key, plan.seeds, rows);
        } else if (format_ == "csv") {
            writeCsv(std::cout, plan.setting->key, rows);
        } else {
            printSweep(*plan.setting, rows);
        }
        return 0;
    }

private:
    [[nodiscard]] SweepPlan chosenPlan() const {
        const auto match =
            QRegularExpression(R"(^\s*([^=\s]+)\s*=([^:]+?)\.\.([^:]+)(?::(.+))?$)").match(toQString(vary_));
        if (!match.hasMatch()) {
            refuseOption("--vary", vary_, Text::tr("Write it like workers.count=1..8 or workers.failure=0..0.5:0.1."));
        }
        const std::string typedKey = match.captured(1).toStdString();
        const Setting& setting = settingToVary(typedKey);
        const auto number = [&](int group, const std::string& name, const Domain& domain) {
            return numberOption(name, match.captured(group).toStdString(), domain);
        };
        const std::string key(setting.key);
        const double usualStep = setting.domain.kind == ValueKind::Share ? 0.1 : 1;
        return {&setting, number(2, key, setting.domain), number(3, key, setting.domain),
                match.hasCaptured(4) ? number(4, "STEP", stepsOf(setting)) : usualStep,
                std::llround(numberOption("--seeds", seeds_, {ValueKind::Whole, 1, limits::sweepRuns}))};
    }

    std::string file_;
    std::string vary_;
    std::string seeds_ = "1";
    std::string format_;
};

} // namespace

std::unique_ptr<Subcommand> sweepCommand() {
    return std::make_unique<SweepCommand>();
}

} // namespace ql::cli
