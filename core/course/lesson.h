#pragma once

#include "core/engine/sweep.h"
#include "core/redis/consume_mode.h"

#include <QHash>
#include <QMap>
#include <QStringList>

#include <memory>

namespace ql {

/// Bounds on one figure of a finished run.
struct Goal {
    Metric metric = Metric::Done;
    std::optional<double> min;
    std::optional<double> max;

    [[nodiscard]] bool isMetBy(const Totals& totals) const {
        const std::optional<double> value = valueOf(metric, totals);
        return value && *value >= min.value_or(*value) && *value <= max.value_or(*value);
    }
    bool operator==(const Goal&) const = default;
};

/// The words that `lesson.toml` may use for parts of the window.
namespace vocabulary {
inline constexpr auto stageParts =
    std::to_array<std::string_view>({"app", "queue", "taxis", "retries", "dead_letters", "invoices"});
inline constexpr auto controls = std::to_array<std::string_view>(
    {"order_rate", "workers", "worker_rate", "rush", "broken_order", "outage", "crash"});
inline constexpr auto extras =
    std::to_array<std::string_view>({"failures", "pattern", "twin", "table", "flow", "waits", "threads", "handles",
                                     "source", "console", "list", "airport", "classes", "race"});
} // namespace vocabulary

class Exercise;
class LessonRuns;

struct Step {
    QString id;
    /// In `lesson.toml`.
    int line = 0;
    QString scenarioName;
    Scenario scenario;
    double speed = 4;
    QString highlight;
    QStringList controls;
    QStringList shows;
    std::optional<EventKind> pauseAt;
    Duration pauseTime = never;
    /// The run stays locked until the student has answered.
    bool wantsPrediction = false;
    /// What the text claims about the run. `check` verifies it.
    std::vector<Goal> expectations;
    /// Source code to edit and run, or empty.
    QString python;
    /// An earlier step whose program is shown to read, or empty.
    QString codeOf;
    /// The step runs on a private Redis server, once the student starts it.
    std::optional<redis::ConsumeMode> redisMode;
    /// In a teacher's own lesson, a digest of all that decides the key. Otherwise empty.
    QString version = {};
    /// Never null.
    std::shared_ptr<const Exercise> exercise;
    /// Shared by all steps of the lesson.
    std::shared_ptr<LessonRuns> runs;

    /// It is on Redis, and the student neither programs nor types commands there.
    [[nodiscard]] bool isWatchedOnRedis() const { return redisMode && python.isEmpty() && !shows.contains(u"console"); }
    [[nodiscard]] bool isMarked() const;
    [[nodiscard]] bool hasVariants() const;
    /// The stage plays the rows of its table, as the step sets up no run of its own.
    [[nodiscard]] bool playsItsTable() const;
};

struct Passage {
    QString text;
    int line = 0;
};
/// One language's texts, by step and key. The lesson's own have an empty step.
using Passages = QMap<std::pair<QString, QString>, Passage>;

inline constexpr QStringView ownLessonMark = u"own:";

struct Lesson {
    /// The name of its folder, for a teacher's own after `ownLessonMark`.
    QString id;
    /// Or the one file that it is packed into.
    QString folder;
    int number = 0;
    QMap<QString, Scenario> scenarios;
    QHash<QString, double> facts;
    QList<Step> steps;
    QMap<QString, Passages> texts;
    /// For the teacher, in Markdown, by language.
    QMap<QString, QString> guides;
    /// About `lesson.toml`. `checkLesson` passes them on.
    Notices notices;

    [[nodiscard]] bool isOwn() const { return id.startsWith(ownLessonMark); }
    /// The step's text, or else the lesson's. In another language if this one is not there.
    [[nodiscard]] const Passage* passage(const QString& language, const QString& step, const QString& key) const;
    [[nodiscard]] QString text(const QString& language, const QString& step, const QString& key) const;
    [[nodiscard]] int hintCount(const QString& language, const QString& step) const;
    /// -1 if there is no such step.
    [[nodiscard]] qsizetype indexOf(const QString& step) const;
};

} // namespace ql
