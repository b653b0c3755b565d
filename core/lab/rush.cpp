#include "core/lab/rush.h"

#include "core/engine/inline_engine.h"
#include "core/lab/runtime.h"
#include "core/redis/error.h"
#include "core/redis/servers/private_server.h"

#include <QScopeGuard>

#include <numeric>

namespace ql::lab {

std::optional<std::vector<Duration>> planRush(const Scenario& scenario) {
    struct Arrivals final : EventSink {
        void record(const Event& event) override {
            const Count orders = event.kind == EventKind::Stock ? event.value : Count{event.kind == EventKind::Arrive};
            times.insert(times.end(), static_cast<std::size_t>(std::min(orders, mostRushOrders + 1)), event.time);
        }
        std::vector<Duration> times;
    } arrivals;
    Model model(scenario);
    const bool fits = runInlineFor(mostRushOrders * 50, model, &arrivals) && !arrivals.times.empty() &&
                      std::ssize(arrivals.times) <= mostRushOrders && scenario.workers.count > 0 &&
                      scenario.workers.count <= mostRushTaxis;
    return fits ? std::optional(arrivals.times) : std::nullopt;
}

Rush::Rush(const Scenario& scenario, double speed)
    : scenario_(std::make_shared<const Scenario>(scenario)), speed_(speed), picture_(opening()) {}

RushResult Rush::play(const Task& task, const QString& code, const JobReport& report) {
    RushResult result;
    {
        const auto close = qScopeGuard([this] {
            const Duration sofar = length();
            const std::scoped_lock lock(mutex_);
            end_ = notes_.empty() ? sofar : std::max(sofar, timeOf(notes_.back()));
        });
        try {
            follow(task, code, report, result);
        } catch (const Obstacle& obstacle) {
            result.finding = *obstacle.finding;
        }
    }
    Picture whole = opening();
    for (const Note& note : std::as_const(notes_)) {
        whole.hear(note);
    }
    result.tally = whole.snapshot().totals;
    return result;
}

void Rush::follow(const Task& task, const QString& code, const JobReport& report, RushResult& result) {
    const std::vector<Duration> arrivals = planRush(*scenario_).value_or(std::vector<Duration>());
    result.orders = std::ssize(arrivals);
    std::optional<Python> python;
    std::optional<redis::InstalledServer> server; // The runtime has its own stand-in, which needs no package.
    if (task.driver.contains(u".redis(")) {
        try {
            if (!redis::prefersStandIn()) {
                python = findPythonWith(PythonNeeds::RedisPackage, report);
            }
            if (python && python->lack == Python::Lack::Nothing) {
                server.emplace();
            }
        } catch (const redis::Error&) { // NOLINT(bugprone-empty-catch): the result says that it had no server
        }
        result.usedStandIn = !server;
        isOnStandIn_ = !server;
    }
    const Workspace workspace(task, code);
    Runtime runtime(
        server ? *python : requirePython(report), workspace, {"run"}, [&report] { report(0, 1); },
        server ? server->address().secretUrl() : QString());

    // Real seconds. The runtime itself ends a rush in which nothing moves for `patience`.
    constexpr double patience = 3;
    const double service = toSeconds(scenario_->workers.rate.interval()) / speed_;
    QJsonArray times;
    for (const Duration arrival : arrivals) {
        times << toSeconds(arrival) / speed_;
    }
    runtime.send(QJsonDocument(QJsonObject{{"arrivals", times},
                                           {"service", service},
                                           {"patience", patience},
                                           {"taxis", static_cast<int>(scenario_->workers.count)}}));
    const auto longestSilence = std::chrono::ceil<std::chrono::milliseconds>(
        fromSeconds(times.at(times.size() - 1).toDouble() + service + 3 * patience));
    constexpr qsizetype mostNotes = mostRushOrders * 100;
    for (qsizetype count = 0; count < mostNotes; ++count) {
        report(0, 1);
        Note note = readNote(runtime.receive(began_ ? longestSilence : std::chrono::seconds{10}).array());
        result.finding = findingIn(note);
        if (result.finding || note.kind == Note::Kind::Ended) {
            return;
        }
        keep(std::move(note));
    }
    result.finding = Finding{Symptom::EndlessLoop};
}

void Rush::keep(Note note) {
    const std::scoped_lock lock(mutex_);
    if (note.kind == Note::Kind::Started) {
        began_ = std::chrono::steady_clock::now();
    }
    // Python's clock began a moment before ours. Anything later than that is forged.
    const auto latest = (began_ ? std::chrono::steady_clock::now() - *began_ : Duration{}) + std::chrono::seconds{10};
    note.step = static_cast<int>(std::min<Count>(note.step, latest / std::chrono::milliseconds{1}));
    hasLeader_ = hasLeader_ || (note.kind == Note::Kind::Called && note.words.value(0) == u"select");
    (note.kind == Note::Kind::Printed || note.kind == Note::Kind::Flooded ? output_ : notes_) << note;
}

Snapshot Rush::at(Duration time) {
    if (time < picture_.now()) {
        picture_ = opening();
        heard_ = 0;
    }
    const std::scoped_lock lock(mutex_);
    for (; heard_ < notes_.size() && timeOf(notes_[heard_]) <= time; ++heard_) {
        picture_.advanceTo(timeOf(notes_[heard_]));
        picture_.hear(notes_[heard_]);
    }
    picture_.advanceTo(time);
    return picture_.snapshot();
}

Duration Rush::length() const {
    const std::scoped_lock lock(mutex_);
    return end_.value_or(began_ ? scaled(std::chrono::steady_clock::now() - *began_, speed_) : Duration{});
}

bool Rush::isComplete() const {
    const std::scoped_lock lock(mutex_);
    return end_.has_value();
}

bool Rush::hasLeader() const {
    const std::scoped_lock lock(mutex_);
    return hasLeader_;
}

QList<Note> Rush::output() const {
    const std::scoped_lock lock(mutex_);
    return output_;
}

Picture Rush::opening() const {
    QList<WorkerId> taxis(std::min(scenario_->workers.count, mostRushTaxis));
    std::iota(taxis.begin(), taxis.end(), WorkerId{1});
    return {scenario_, taxis, true};
}

Duration Rush::timeOf(const Note& note) const {
    return scaled(std::chrono::milliseconds{std::max(0, note.step)}, speed_);
}

} // namespace ql::lab
