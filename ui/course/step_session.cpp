#include "ui/course/step_session.h"

#include "core/course/table_play.h"
#include "ui/chart/sweep_plot.h"
#include "ui/course/puzzle_staging.h"
#include "ui/runs/run_parts.h"
#include "ui/text/formats.h"
#include "ui/text/language.h"
#include "ui/text/row_text.h"
#include "ui/text/setting_text.h"
#include "ui/text/text.h"

namespace ql {

namespace {

qsizetype positionIn(std::span<const std::string_view> words, const QString& word) {
    return std::ranges::find(words, word.toStdString()) - words.begin();
}

/// Null if the stage shows the scenario's run.
std::shared_ptr<TablePlay> rowsToPlay(const Attempt& attempt) {
    const Step& step = attempt.step();
    return step.playsItsTable() || !step.exercise->rules.playsRows ? step.exercise->play(attempt) : nullptr;
}

/// Crowns, roles and handles would answer a prediction or a table of words. The tab `threads` needs them from the
/// start.
bool wouldPatternTell(const Attempt& attempt) {
    const Step& step = attempt.step();
    const auto* table = std::get_if<Table>(&attempt.question());
    const bool asksForTerms = table != nullptr && std::ranges::any_of(table->askedCells(), [](const auto& asked) {
                                  return asked.second->kind == Cell::Kind::Choice;
                              });
    return step.shows.contains(u"pattern") && !step.shows.contains(u"threads") && !step.playsItsTable() &&
           (step.wantsPrediction || asksForTerms);
}

/// The tray and its list would tell where the order goes.
bool wouldDeadLettersTell(const Step& step) {
    return step.wantsPrediction && step.pauseAt == EventKind::Dead && step.highlight.isEmpty();
}

bool isAboutMeanWait(const Step& step) {
    return step.shows.contains(u"waits") && std::ranges::count(step.expectations, Metric::MeanWait, &Goal::metric) > 0;
}

bool isAboutLoad(const Attempt& attempt) {
    const auto* table = std::get_if<Table>(&attempt.question());
    return isAboutMeanWait(attempt.step()) || (table != nullptr && table->columns.contains(u"utilisation"));
}

/// Empty before the run, since it would answer the question.
QString loadText(const Snapshot& picture) {
    const double coming = picture.orderRate.perMinute();
    const double capacity = picture.workerRate.perMinute() * static_cast<double>(picture.workers);
    if (picture.time == Duration{} || coming == 0 || capacity == 0) {
        return {};
    }
    return Text::tr("Utilisation: %1 ÷ %2 = %3. Mean wait so far: %4.")
        .arg(numberText(coming), numberText(capacity), percentText(coming / capacity),
             metricText(Metric::MeanWait, picture.totals));
}

/// The vocabulary lists the parts and the controls in the order of their enumerators.
Staging stagingOf(const Lesson& lesson, const Attempt& attempt) {
    const Step& step = attempt.step();
    Staging staging{true,
                    {step.shows.contains(u"pattern"), step.shows.contains(u"failures")},
                    {},
                    {Detail::Backlog},
                    step.shows.contains(u"twin")};
    staging.stage.showsHandlers = step.shows.contains(u"classes");
    staging.stage.showsHandles = step.shows.contains(u"handles") || staging.stage.showsHandlers;
    staging.stage.isList = step.shows.contains(u"list") || step.redisMode;
    staging.stage.story = Story(lesson, step.id);
    staging.stage.isRacing = step.shows.contains(u"race");
    staging.isStageAlone = staging.stage.isRacing;
    staging.showsSource = step.shows.contains(u"source");
    if (!step.highlight.isEmpty()) {
        staging.stage.highlight = static_cast<StagePart>(positionIn(vocabulary::stageParts, step.highlight));
    }
    for (const QString& control : step.controls) {
        staging.controls |= static_cast<Control>(1U << positionIn(vocabulary::controls, control));
    }
    for (const auto& [word, detail] : {std::pair{u"table", Detail::Table},
                                       {u"flow", Detail::Flow},
                                       {u"waits", Detail::Waits},
                                       {u"threads", Detail::Threads},
                                       {u"classes", Detail::Threads},
                                       {u"console", Detail::Console}}) {
        if (step.shows.contains(QStringView(word))) {
            staging.details << detail;
        }
    }
    if (isAboutMeanWait(step)) { // The first one is open.
        staging.details.move(staging.details.indexOf(Detail::Waits), 0);
    }
    staging.redisMode = step.redisMode;
    if (staging.redisMode) {
        staging.details << Detail::Redis;
    }
    if (std::holds_alternative<PuzzleBoard>(attempt.question())) {
        staging.details = {Detail::Threads};
        staging.isPuzzle = true;
    }
    if (const std::shared_ptr<TablePlay> rows = rowsToPlay(attempt)) { // They have no clock, so there is no chart.
        (rows->hasLeader() ? staging.stage.showsPattern : staging.stage.isList) = true;
        staging.isStageAlone = !staging.details.contains(Detail::Threads);
        staging.details = {staging.isStageAlone ? Detail::Backlog : Detail::Threads};
    }
    if (step.exercise->task() != nullptr) {
        staging.details = {Detail::Backlog, Detail::Program, Detail::Output};
    }
    return staging;
}

} // namespace

StepSession::StepSession(Course& course, RunParts& runs, const Place& at, StudyMode mode)
    : StudySession(course.profileForSteps(), *course.lesson(at.lesson), at.step, mode), course_(course), runs_(runs),
      hidesPattern_(wouldPatternTell(attempt()) || wouldDeadLettersTell(step())) {
    Staging staging = stagingOf(lesson(), attempt());
    if (hidesPattern_) {
        staging.stage.showsPattern = staging.stage.showsHandles = false;
        staging.stage.showsFailures = staging.stage.showsFailures && !wouldDeadLettersTell(step());
    }
    runs.guidance.setStaging(staging);
    loadRun();
    runs.transport.setSpeed(step().speed);

    revealPatternIfDue();
    connect(this, &StudySession::changed, this, &StepSession::revealPatternIfDue);
    connect(&runs.run, &CurrentRun::refreshed, this, &StepSession::revealPatternIfDue);
    onLanguage(this, [this] {
        if (const auto* board = std::get_if<PuzzleBoard>(&attempt().question())) {
            listPuzzle(runs_, *board, attempt().scenario());
        }
    });
    connect(this, &StudySession::restarted, this, &StepSession::loadRun);
    connect(this, &StudySession::answered, this, [this](bool hasChangedTheSetUp) {
        if (hasChangedTheSetUp) {
            runs_.launcher.revise(attempt().scenario(), attempt().setUp());
        }
        guideRun(true);
    });
    connect(this, &StudySession::contradicted, this, [this](const Facts& row) {
        emit runs_.run.notice(
            Text::tr("The run stops at minute %1, which differs from your table: %2 done, backlog %3.")
                .arg(factText(row["minute"]), factText(row["done"]), factText(row["backlog"])));
    });
    connect(&runs.run, &CurrentRun::repairRefused, this, [this, mode] { // Or every number could be tried in turn.
        if (step().exercise->rules.countsActions) {
            course_.profileForSteps().changeRecord(
                place(), [](StepRecord& record) { record.hasSlipped = record.needsReview = true; }, mode);
        }
    });
    connect(&runs.run, &CurrentRun::refreshed, this, [this] {
        if (const bool isOver = runs_.run.snapshot()->isOver; std::exchange(wasOver_, isOver) != isOver) {
            emit changed();
        }
    });
    connect(&runs.run, &CurrentRun::scriptChanged, this, [this] {
        noteActions(*runs_.run.snapshot()->scenario);
        noteRun(*runs_.run.snapshot(), runs_.run.isRunning()); // A fast run may be over already, with no frame to come.
        playOnAfterRepair();
    });
    connect(&runs.run, &CurrentRun::detailsRefreshed, this,
            [this] { noteRun(*runs_.run.snapshot(), runs_.run.isRunning()); });
    connect(&sweep_, &SweepJob::finished, this, [this](const std::vector<SweepRow>& rows) {
        runs_.guidance.showExperiment([scenario = step().scenario, rows] { return loadCurvePlot(scenario, rows); });
        check();
    });
    connect(&sweep_, &SweepJob::failed, &runs.run, &CurrentRun::notice);
    connect(&runs.lab, &CodeLab::passed, this,
            [this](const QString& code) { setAnswers({{CodeQuestion::passedKey, code}}); });
    connect(&course, &Course::aboutToClose, this, &StudySession::settle);
}

CodeLab& StepSession::lab() const {
    return runs_.lab;
}

void StepSession::run() {
    if (const lab::Task* task = step().exercise->task()) {
        runs_.lab.check(record().code.value_or(task->start));
        return;
    }
    if (const auto* experiment = std::get_if<SweepExperiment>(&attempt().question())) {
        sweep_.start(step().scenario, experiment->plan);
        emit changed();
        return;
    }
    if (const Trial trial = attempt().trial(); trial.scenario && attempt().assessment().hasPrediction) {
        runs_.launcher.load(*trial.scenario);
        runs_.guidance.setPrediction(trial.prediction);
    } else if (!runs_.guidance.isLocked()) {
        runs_.run.can(Ability::Seek) ? runs_.transport.seek(step().playsItsTable() ? TablePlay::rowLength : Duration{})
                                     : runs_.launcher.restart();
    }
    runs_.transport.togglePlay();
}

void StepSession::rest() {
    runs_.transport.pause();
    settle();
    runs_.guidance.setPrediction({});
    // Beside the recap stands how the last run ends, unless that would answer a question which is still open.
    const bool isTold = record().isChecked || !step().isMarked();
    if (isTold && step().exercise->task() == nullptr && !runs_.guidance.isLocked() && runs_.run.can(Ability::Seek)) {
        runs_.transport.seek(runs_.run.summary()->end);
    } else {
        runs_.guidance.setNarration([&run = runs_.run] {
            return run.snapshot()->time == Duration{} ? Text::tr("This is the stage of the last step.") : QString();
        });
        runs_.run.refresh();
    }
}

void StepSession::demonstrate() {
    if (!runs_.guidance.staging().isPuzzle) {
        runs_.guidance.setLocked(false);
        runs_.transport.pause();
        if (const auto scenario = attempt().trial().scenario) {
            runs_.launcher.load(*scenario);
        }
        run();
    }
}

void StepSession::showRows(Count rows) {
    runs_.guidance.setLocked(false);
    if (rows == runs_.run.snapshot()->steps + 1) {
        runs_.transport.step(); // Unlike a seek, this lets the taxis drive there.
    } else {
        runs_.transport.seek(TablePlay::rowLength * rows);
    }
}

QString StepSession::redisUrl() {
    runs_.launcher.provideRedis();
    RedisLink* link = runs_.launcher.redis();
    if (link == nullptr) {
        return {};
    }
    link->logOtherClients();
    return link->address().secretUrl();
}

void StepSession::loadRun() {
    runs_.guidance.setPrediction({});
    runs_.launcher.load(attempt().scenario(), attempt().setUp());
    if (const lab::Task* task = step().exercise->task()) {
        runs_.lab.open(*task, attempt().scenario(), step().speed);
    }
    if (const std::shared_ptr<TablePlay> rows = rowsToPlay(attempt())) {
        stageRows(rows);
    } else if (!step().python.isEmpty()) {
        narrateCode();
    } else if (isAboutLoad(attempt())) {
        runs_.guidance.setNarration([&run = runs_.run] { return loadText(*run.snapshot()); });
    }
    guideRun();
}

void StepSession::narrateCode() {
    runs_.guidance.setNarration([&runs = runs_, isOnRedis = step().redisMode.has_value()] {
        const Snapshot& picture = *runs.run.snapshot();
        if (runs.run.isRunning() || picture.time > Duration{}) {
            return QString();
        }
        if (!isOnRedis) {
            return Text::tr("This picture does not follow your code. What the code does shows in its output.");
        }
        const RedisLink* link = runs.launcher.redis();
        const bool hasFilledTheList = link != nullptr && picture.totals.arrived > 0;
        return hasFilledTheList ? Text::tr("This is the list as it is on the server now.")
                                : Text::tr("Run the code in the lesson.");
    });
}

/// The run judges a repair, and has usually come to its end by then.
void StepSession::playOnAfterRepair() {
    const Snapshot& picture = *runs_.run.snapshot();
    const auto& actions = picture.scenario->actions;
    if (step().exercise->rules.countsActions && !runs_.run.isRunning() && !picture.isOver && !actions.empty() &&
        actions.back().command.kind == Command::Kind::Resend && attempt().scenario() != attempt().setUp()) {
        runs_.transport.togglePlay();
    }
}

void StepSession::revealPatternIfDue() {
    const bool isDue = step().wantsPrediction
                           ? record().isChecked || runs_.run.isRunning() || runs_.run.snapshot()->time > Duration{}
                           : record().isChecked && attempt().assessment().status == AnswerStatus::Solved;
    if (hidesPattern_ && isDue) {
        hidesPattern_ = false;
        runs_.guidance.revealPattern(stagingOf(lesson(), attempt()).stage);
    }
}

void StepSession::stageRows(const std::shared_ptr<TablePlay>& play) {
    runs_.guidance.setNarration([play, &runs = runs_, isTable = step().playsItsTable()] {
        const Snapshot& picture = *runs.run.snapshot();
        QString news = rowText(play->newsOf(picture), picture);
        if (picture.steps > 0 || !isTable) {
            return news;
        }
        return news + u' ' +
               (runs.guidance.isLocked() ? Text::tr("Fill in the table, and the stage will play it.")
                                         : Text::tr("Press Play, or step through the rows."));
    });
    runs_.launcher.showOwnRun([play] { return std::make_shared<lab::RecordingPlayer>(play); });
}

void StepSession::guideRun(bool isNews) {
    if (const auto* board = std::get_if<PuzzleBoard>(&attempt().question())) {
        listPuzzle(runs_, *board, attempt().scenario());
        stagePuzzle(runs_, *board, isNews);
        return;
    }
    runs_.guidance.setLocked(isRunLocked());
    runs_.run.setStop({runEnd(), step().pauseAt});
    if (const Trial trial = attempt().trial(); !trial.scenario) {
        runs_.guidance.setPrediction(trial.prediction);
    }
}

} // namespace ql
