#include "app/redis_options.h"
#include "core/engine/inline_engine.h"
#include "core/engine/run_gauge.h"
#include "core/engine/threaded_engine.h"
#include "core/files/output_file.h"
#include "core/files/reports.h"
#include "core/redis/redis_run.h"
#include "ui/text/formats.h"
#include "ui/text/problem_text.h"
#include "ui/text/setting_text.h"
#include "ui/text/text.h"

#include <QDir>

#include <iostream>

namespace ql::cli {

namespace {

struct EventFile {
    EventFile(const QString& path, const Scenario& scenario, const JobReport& report)
        : file(path), log(file.stream(), scenario, report) {}

    OutputFile file;
    EventLog log;
};

void printResult(const ChunkedList<MinuteRow>& minutes, const Totals& totals) {
    printTable(minutes.size() + 1, [&, headings = QStringList{Text::tr("Minute"), Text::tr("New"), Text::tr("Done"),
                                                              Text::tr("Backlog")}](std::size_t row) {
        if (row == 0) {
            return headings;
        }
        const MinuteRow& minute = minutes[row - 1];
        return QStringList{QString::number(row), QString::number(minute.arrived), QString::number(minute.done),
                           QString::number(minute.backlog)};
    });

    QList<QStringList> lines{{Text::tr("New"), countText(totals.arrived)}};
    for (const Metric metric :
         {Metric::Done, Metric::Dead, Metric::Expired, Metric::Rejected, Metric::Lost, Metric::Backlog,
          Metric::PeakBacklog, Metric::MeanWait, Metric::MaxWait, Metric::EmptyAt}) {
        lines.append({metricLabel(metric), metricText(metric, totals)});
    }
    lines.append({Text::tr("Attempts"), countText(totals.attempts)});
    if (totals.duplicates > 0) {
        lines.append({Text::tr("Duplicate deliveries"), countText(totals.duplicates)});
        lines.append({Text::tr("Billed twice"), countText(totals.billedTwice)});
    }
    if (totals.losses() > 0) {
        lines.append({Text::tr("Lost revenue"), moneyText(totals.lostRevenue)});
    }
    std::cout << '\n';
    printTable(static_cast<std::size_t>(lines.size()),
               [&](std::size_t row) { return lines[static_cast<qsizetype>(row)]; });
}

class RunCommand final : public Subcommand {
public:
    Parser* declare(Parser& program) override {
        Parser* command = program.add_subcommand("run", Text::tr("Run a scenario and print its table").toStdString());
        addText(*command, "FILE", file_, "", Text::tr("A scenario file"))->required();
        addChoice(*command, "--engine", engine_, {"inline", "lockstep", "live"},
                  Text::tr("One thread (the default), threads that take turns (the default with --invoices), or "
                           "threads that race"));
        addText(*command, "--speed", speed_, "N|max",
                Text::tr("For the live engine: times the real clock (1 by default), or with no waits"));
        addChoice(*command, "--format", format_, {"table", "csv", "json"}, Text::tr("How to print the result"));
        addText(*command, "--events", events_, "FILE", Text::tr("Write every event to this file, as JSON Lines"));
        addText(*command, "--invoices", invoices_, "DIR", Text::tr("Write a PDF for each invoice into this folder"));
        redis_.declare(*command, RedisOptions::Server::UrlOrPrivate);
        redis_.declareMode(*command, redis::ConsumeMode::LeaderFollowers);
        return command;
    }

    [[nodiscard]] Needs needs() const override { return invoices_.empty() ? Needs::Core : Needs::Painting; }

    int execute(Translator& /*translator*/) override {
        const Scenario scenario = loadScenario(file_, Ending::Required);
        if (redis_.isGiven() && !engine_.empty() && engine_ != "live") {
            refuseOption("--engine", engine_, Text::tr("A run on Redis is always live."));
        }
        engine_ = engine_.empty() ? usualEngine() : engine_;
        const std::optional<double> speed = chosenSpeed();
        if (!events_.empty() && QFileInfo(toQString(events_)) == QFileInfo(toQString(file_))) {
            refuseOption("--events", events_, Text::tr("That would overwrite the scenario."));
        }
        const auto [minutes, totals] = run(scenario, speed);
        if (format_ == "json") {
            writeJson(std::cout, minutes, totals);
        } else if (format_ == "csv") {
            writeCsv(std::cout, minutes);
        } else {
            printResult(minutes, totals);
        }
        return 0;
    }

private:
    using Result = std::pair<ChunkedList<MinuteRow>, Totals>;
    /// Shows how far the run is. Throws `Cancelled`.
    using Watcher = std::function<void(Duration now, const Tally& totals)>;

    /// Threads cost time, and earn it back only where they have real work to do.
    [[nodiscard]] std::string usualEngine() const {
        if (redis_.isGiven()) {
            return "live";
        }
        return invoices_.empty() ? "inline" : "lockstep";
    }

    Result run(const Scenario& scenario, std::optional<double> speed) try {
        const JobReport report = reportOnTerminal();
        const auto events =
            events_.empty() ? nullptr : std::make_unique<EventFile>(toQString(events_), scenario, report);
        EventSink* const log = events ? &events->log : nullptr;
        const Watcher watch = [&report, gauge = RunGauge(scenario)](Duration now, const Tally& totals) {
            report(gauge.read(now, totals), RunGauge::whole);
        };
        Result result =
            redis_.isGiven() ? runOnRedis(scenario, speed, log, watch) : runInMemory(scenario, speed, log, watch);
        if (events) {
            events->file.commit();
        }
        return result;
    } catch (const Cancelled&) { // The invoices that are finished stay.
        throw std::runtime_error(Text::tr("The run was stopped.").toStdString());
    }

    Result runInMemory(const Scenario& scenario, std::optional<double> speed, EventSink* events,
                       const Watcher& watch) const {
        const auto invoices = invoices_.empty() ? nullptr : std::make_unique<InvoiceFolder>(toQString(invoices_));
        Model model(scenario, DeadLetters::IfResent);
        if (engine_ == "inline") {
            while (!runInlineFor(invoices ? 100 : 100'000, model, events, invoices.get())) {
                watch(model.now(), model.tally());
            }
        } else {
            const TurnTaking rule = engine_ == "live" ? TurnTaking::Live : TurnTaking::Lockstep;
            const Pace pace = speed ? Pace::playing({}, *speed) : Pace::unpaced();
            ThreadedEngine engine(rule, {Run(model), pace}, invoices.get(), events);
            while (!engine.waitForEnd(std::chrono::milliseconds{100})) {
                std::apply(watch, engine.progress());
            }
            model = engine.finish().model();
        }
        if (model.hasHitALimit()) {
            throw BadInput(problemText(toQString(file_), brokenLimit(model, "minutes")));
        }
        return {model.statistics().table(model.now()), model.totals()};
    }

    Result runOnRedis(const Scenario& scenario, std::optional<double> speed, EventSink* events, const Watcher& watch) {
        const auto invoices = redis_.invoiceFolder(invoices_);
        redis::RedisRun onServer(
            {scenario, speed ? Pace::playing({}, *speed) : Pace::unpaced(), invoices.get(), events},
            redis_.setup(invoices.get()));
        superviseRun(onServer, [&watch](const Snapshot& sofar) {
            watch(sofar.time, sofar.totals);
            return true;
        });
        const Snapshot end = onServer.run().snapshot();
        return {end.minutes, end.totals};
    }

    /// Empty for a run that does not wait for the clock.
    [[nodiscard]] std::optional<double> chosenSpeed() const {
        if (speed_ == "max") {
            return std::nullopt;
        }
        const double speed = speed_.empty() ? 1 : numberOption("--speed", speed_, {ValueKind::Number, 0.001, 1e9});
        if (engine_ != "live" && !speed_.empty()) {
            printMessage(Text::tr("--speed applies only to --engine live. This run does not wait for the clock."));
        }
        return engine_ == "live" ? std::optional(speed) : std::nullopt;
    }

    std::string file_;
    std::string engine_;
    std::string speed_;
    std::string format_;
    std::string events_;
    std::string invoices_;
    RedisOptions redis_;
};

} // namespace

std::unique_ptr<Subcommand> runCommand() {
    return std::make_unique<RunCommand>();
}

} // namespace ql::cli
