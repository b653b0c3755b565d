#include "ui/course/step_session.h"

#include "ui/chart/sweep_plot.h"
#include "ui/runs/run_parts.h"
#include "ui/text/text.h"

namespace ql {

namespace {

qsizetype positionIn(std::span<const std::string_view> words, const QString& word) {
    return std::ranges::find(words, word.toStdString()) - words.begin();
}

/// The vocabulary lists the parts and the controls in the order of their enumerators.
Staging stagingOf(const Step& step) {
    Staging staging{true,
                    {step.shows.contains(u"pattern"), step.shows.contains(u"failures")},
                    {},
                    {Detail::Backlog},
                    step.shows.contains(u"twin")};
    staging.stage.showsHandles = step.shows.contains(u"handles");
    if (!step.highlight.isEmpty()) {
        staging.stage.highlight = static_cast<StagePart>(positionIn(vocabulary::stageParts, step.highlight));
    }
    for (const QString& control : step.controls) {
        staging.controls |= static_cast<Control>(1U << positionIn(vocabulary::controls, control));
    }
    for (const auto& [word, detail] : {std::pair{u"table", Detail::Table},
                                       {u"flow", Detail::Flow},
                                       {u"waits", Detail::Waits},
                                       {u"threads", Detail::Threads}}) {
        if (step.shows.contains(QStringView(word))) {
            staging.details << detail;
        }
    }
    staging.redisMode = step.redisMode;
    if (staging.redisMode) {
        staging.details << Detail::Redis;
    }
    if (std::holds_alternative<Puzzle>(step.exercise)) {
        staging.details = {Detail::Threads};
        staging.isPuzzle = true;
    }
    return staging;
}

bool isTable(const Step& step, NumberTable::Kind kind) {
    const auto* table = std::get_if<NumberTable>(&step.exercise);
    return table != nullptr && table->kind == kind;
}

bool isChallenge(const Step& step) {
    return std::holds_alternative<Challenge>(step.exercise);
}

} // namespace

StepSession::StepSession(Course& course, RunParts& runs, const Place& place)
    : course_(course), runs_(runs), place_(place), lesson_(*course.lesson(place.lesson)),
      step_(lesson_.steps[lesson_.indexOf(place.step)]), attempt_(step_, 0, {}) {
    save([](StepRecord& record) { record.isSeen = true; });
    shownMarks_ = record_.isChecked ? attempt_.marks() : QHash<QString, Mark>{};
    runs.guidance.setStaging(stagingOf(step_));
    stage();
    runs.transport.setSpeed(step_.speed);

    connect(&runs.run, &CurrentRun::scriptChanged, this, &StepSession::noteActions);
    connect(&runs.run, &CurrentRun::detailsRefreshed, this, &StepSession::watchRun);
    connect(&sweep_, &SweepJob::finished, this, &StepSession::showCurve);
    connect(&sweep_, &SweepJob::failed, &runs.run, &CurrentRun::notice);
    connect(&course, &Course::aboutToClose, this, &StepSession::settle);
}

void StepSession::settle() {
    if (step_.isMarked() && !record_.isChecked && !record_.answers.isEmpty() &&
        (attempt_.standing() == Standing::Solved || (hasBegunItsRun_ && attempt_.standing() == Standing::Mistaken))) {
        check();
    }
}

Feedback StepSession::feedback() const {
    return record_.isChecked ? feedbackOn(step_, attempt_, record_.answers, *texts_) : Feedback{};
}

bool StepSession::isWaitingForItsRun() const {
    const bool needsItsRun = isTable(step_, NumberTable::Kind::Little) || (step_.wantsPrediction && !attempt_.table());
    return needsItsRun && !hasRun_ && !record_.isChecked;
}

void StepSession::setAnswers(const Answers& changed) {
    save([changed](StepRecord& record) {
        for (const QString& key : changed.keys()) {
            record.answers.remove(judgementOf(key));
        }
        record.answers.insert(changed);
        record.isChecked = false;
    });
    for (const QString& key : changed.keys()) {
        shownMarks_.remove(key);
    }
    if (isChallenge(step_) && !changed.contains(answerKey::actions)) {
        runs_.launcher.revise(attempt_.scenario(), attempt_.setUp());
    }
    guide();
    if (attempt_.board()) { // A puzzle judges itself after every move.
        check();
    } else {
        emit this->changed();
    }
}

void StepSession::setCode(const std::optional<QString>& code) {
    save([code](StepRecord& record) { record.code = code; });
}

void StepSession::check() {
    // Trying things out is how a challenge is solved, so a miss is no slip.
    const Standing standing = attempt_.standing();
    save([counted = isChallenge(step_) && standing == Standing::Mistaken ? Standing::Open : standing](
             StepRecord& record) { record.noteCheck(counted); });
    shownMarks_ = attempt_.marks();
    emit changed();
}

void StepSession::run() {
    if (const auto* curve = std::get_if<LoadCurve>(&step_.exercise)) {
        sweep_.start(step_.scenario, curve->plan);
        emit changed();
        return;
    }
    if (isTable(step_, NumberTable::Kind::Workers) && attempt_.hasPrediction()) {
        runs_.launcher.load(attempt_.trial());
        runs_.guidance.setPrediction(attempt_.prediction());
    } else if (!runs_.guidance.isLocked()) {
        runs_.run.can(Ability::Seek) ? runs_.transport.seek({}) : runs_.launcher.restart();
    }
    runs_.transport.togglePlay();
}

void StepSession::demonstrate() {
    if (!attempt_.board()) {
        runs_.guidance.setLocked(false);
        runs_.transport.pause();
        if (isTable(step_, NumberTable::Kind::Workers)) {
            runs_.launcher.load(attempt_.trial());
        }
        run();
    }
}

QString StepSession::redisUrl() {
    runs_.launcher.provideRedis();
    return runs_.launcher.redis() != nullptr ? toQString(runs_.launcher.redis()->address().shown()) : QString();
}

void StepSession::showMoreHelp() {
    save([hints = texts_->hintCount()](StepRecord& record) {
        record.hints = std::min(record.hints, hints) + 1;
        if (record.hints > hints) {
            record.noteSolutionShown();
        }
    });
    emit changed();
}

void StepSession::beginAfresh(Variant variant) {
    settle();
    save([variant](StepRecord& record) { record.beginAfresh(variant); });
    shownMarks_.clear();
    stage();
    emit renumbered();
}

void StepSession::save(const std::function<void(StepRecord&)>& change) {
    course_.changeRecord(place_, [&](StepRecord& record) {
        if (texts_) { // Another window may have chosen other numbers than those on show.
            record.switchTo(record_.variant);
        }
        change(record);
    });
    record_ = course_.progress().record(place_);
    attempt_ = Attempt(step_, record_.variant, record_.answers);
    texts_ = std::make_unique<StepTexts>(lesson_, step_, attempt_.scenario());
}

void StepSession::stage() {
    hasPaused_ = false;
    hasBegunItsRun_ = false;
    hasRun_ = record_.isChecked;
    runs_.guidance.setPrediction({});
    runs_.launcher.load(attempt_.scenario(), attempt_.setUp());
    guide();
}

void StepSession::guide() {
    if (const auto& board = attempt_.board()) {
        runs_.launcher.showPuzzle(board->state().machine());
        return;
    }
    runs_.guidance.setLocked(step_.wantsPrediction && !attempt_.hasPrediction());
    runs_.run.setStop({attempt_.trialEnd(), step_.pauseAt});
    if (isTable(step_, NumberTable::Kind::Backlog)) {
        runs_.guidance.setPrediction(attempt_.prediction());
    }
}

void StepSession::noteActions() {
    if (!isChallenge(step_) && !isTable(step_, NumberTable::Kind::Little)) {
        return;
    }
    const QString actions = ownActionsAnswer(attempt_.setUp(), *runs_.run.snapshot()->scenario);
    if (actions != record_.answers.value(answerKey::actions)) {
        setAnswers({{answerKey::actions, actions}});
        if (!isChallenge(step_)) {
            shownMarks_.clear();
            hasRun_ = false;
            emit renumbered();
        }
    }
}

void StepSession::watchRun() {
    const Snapshot& snapshot = *runs_.run.snapshot();
    hasBegunItsRun_ = hasBegunItsRun_ || (step_.wantsPrediction && runs_.run.isRunning());
    const bool isAtEvent =
        snapshot.time >= step_.pauseTime || (step_.pauseAt && snapshot.journal.count(*step_.pauseAt) > 0);
    if (std::exchange(hasPaused_, isAtEvent) != isAtEvent) {
        emit changed();
    }
    const bool isAtEnd =
        !runs_.run.isRunning() && (snapshot.isOver || isAtEvent || snapshot.time >= attempt_.trialEnd());
    const bool hasJustEnded = !std::exchange(wasAtEnd_, isAtEnd) && isAtEnd;
    if (hasJustEnded) {
        hasRun_ = true;
        tellTheDifference();
        emit changed();
    }
    if (isChallenge(step_) ? isAtEnd && !record_.isChecked
                           : hasJustEnded && step_.wantsPrediction && attempt_.hasPrediction()) {
        check();
    }
}

void StepSession::tellTheDifference() {
    const auto refuted = isTable(step_, NumberTable::Kind::Backlog) ? attempt_.firstRefutedRow() : std::nullopt;
    if (refuted && runs_.run.snapshot()->time == attempt_.trialEnd()) {
        const Facts& row = attempt_.table().value().rows[*refuted].facts;
        emit runs_.run.notice(
            Text::tr("The run stops at minute %1, which differs from your table: %2 done, backlog %3.")
                .arg(factText(row["minute"]), factText(row["done"]), factText(row["backlog"])));
    }
}

void StepSession::showCurve(std::vector<SweepRow> rows) {
    runs_.guidance.showExperiment(
        [scenario = step_.scenario, results = std::move(rows)] { return loadCurvePlot(scenario, results); });
    save([](StepRecord& record) { record.isChecked = true; });
    emit changed();
}

} // namespace ql
