#include "core/course/study_session.h"

#include "core/files/scenario_file.h"

namespace ql {

StudySession::StudySession(Profile& profile, const Lesson& lesson, const QString& step, StudyMode mode)
    : profile_(profile), lesson_(lesson), step_(lesson.steps[lesson.indexOf(step)]), mode_(mode),
      record_(profile.progress().recordIn(place(), step_.version)), attempt_(step_) {
    save([](StepRecord& record) { record.isSeen = true; });
    restart();
    connect(&profile, &Profile::synchronized, this, &StudySession::takeUpOtherWork);
}

bool StudySession::isWaitingForItsRun() const {
    // A table is checked cell by cell, and gives away nothing that it has not been told.
    const bool wouldGiveItAway = step_.wantsPrediction && !std::holds_alternative<Table>(attempt_.question());
    return (step_.exercise->rules.needsItsRun || wouldGiveItAway) && !hasRun_ && !record_.isChecked;
}

bool StudySession::isRunLocked() const {
    return (step_.wantsPrediction || step_.playsItsTable()) && !attempt_.assessment().hasPrediction;
}

void StudySession::setAnswers(const Answers& edits) {
    const Scenario before = attempt_.setUp();
    // The run gives numbers away before it ends, so what stood there when it began was the first try.
    const bool endsFirstTry = hasBegunItsRun_ && !std::exchange(hasEditedSinceItsRun_, true);
    save([&](StepRecord& record) {
        if (endsFirstTry) {
            record.noteFirstTry(attempt_.assessment().status);
        }
        for (const QString& key : edits.keys()) {
            record.answers.remove(judgementOf(key));
            shownMarks_.remove(key);
        }
        record.answers.insert(edits);
        record.isChecked = false;
    });
    emit answered(attempt_.setUp() != before);
    if (step_.exercise->rules.check == ExerciseRules::Check::AfterEachChange) {
        check();
    } else {
        emit changed();
    }
}

void StudySession::setCode(const std::optional<QString>& code) {
    save([&](StepRecord& record) { record.code = code; });
}

void StudySession::check() {
    shownMarks_ = attempt_.assessment().marks;
    save([this](StepRecord& record) { record.noteCheck(attempt_.assessment().status); });
    emit changed();
}

void StudySession::showMoreHelp(int hints) {
    save([hints](StepRecord& record) {
        record.hints = std::min(record.hints, hints) + 1;
        if (record.hints > hints) {
            record.noteSolutionShown(hints);
        }
    });
    emit changed();
}

void StudySession::beginAfresh(Variant variant) {
    settle();
    save([variant](StepRecord& record) { record.beginAfresh(variant); });
    restart();
}

bool StudySession::mayGoOn() {
    if (!step_.isMarked() || record_.isChecked || attempt_.assessment().status == AnswerStatus::Open) {
        return true;
    }
    check();
    return attempt_.assessment().status != AnswerStatus::Mistaken;
}

void StudySession::settle() {
    if (step_.isMarked() && !record_.isChecked && !record_.answers.isEmpty()) {
        if (const AnswerStatus status = attempt_.assessment().status;
            status == AnswerStatus::Solved || (hasBegunItsRun_ && status == AnswerStatus::Mistaken)) {
            check();
        }
    }
}

void StudySession::noteRun(const Snapshot& snapshot, bool isRunning) {
    if (step_.playsItsTable()) {
        notePlayedRows(snapshot.hasClock ? 0 : snapshot.steps);
        return;
    }
    hasBegunItsRun_ = hasBegunItsRun_ || (step_.wantsPrediction && isRunning);
    const bool isAtEvent =
        snapshot.time >= step_.pauseTime || (step_.pauseAt && snapshot.journal.count(*step_.pauseAt) > 0);
    if (std::exchange(hasPaused_, isAtEvent) != isAtEvent) {
        emit changed();
    }
    const bool isAtEnd = !isRunning && (snapshot.isOver || isAtEvent || snapshot.time >= runEnd());
    const bool hasJustEnded = !std::exchange(wasAtEnd_, isAtEnd) && isAtEnd;
    if (hasJustEnded) {
        hasRun_ = true;
        if (const Trial trial = attempt_.trial(); trial.contradiction && snapshot.time == trial.end) {
            emit contradicted(*trial.contradiction);
        }
        emit changed();
    }
    if (step_.exercise->rules.check == ExerciseRules::Check::AfterItsRun
            ? isAtEnd && !record_.isChecked
            : hasJustEnded && step_.wantsPrediction && !isRunLocked()) {
        check();
    }
}

/// The stage gives the answers away, so those that the student has count from its first row on.
void StudySession::notePlayedRows(Count rows) {
    if (std::exchange(playedRows_, rows) == rows) {
        return;
    }
    if (rows > 0 && !isRunLocked() && !std::exchange(hasRun_, true) && !record_.isChecked) {
        check();
    } else {
        emit changed();
    }
}

void StudySession::noteActions(const Scenario& played) {
    Scenario own;
    auto scripted = attempt_.setUp().actions.begin();
    for (const Action& action : played.actions) {
        if (scripted != attempt_.setUp().actions.end() && *scripted == action) {
            ++scripted;
        } else {
            own.actions.push_back(action);
        }
    }
    const ExerciseRules& rules = step_.exercise->rules;
    const QString actions = own.actions.empty() || !rules.countsActions ? QString() : formatScenario(own);
    if (rules.countsActions && actions != record_.answers.value(Attempt::actionsKey)) {
        setAnswers({{Attempt::actionsKey, actions}});
        if (rules.needsItsRun) {
            shownMarks_.clear();
            hasRun_ = false;
            emit replaced();
        }
    }
}

void StudySession::save(const std::function<void(StepRecord&)>& change) {
    const auto changeShown = [&](StepRecord& record) {
        record.switchTo(record_.variant); // Another window may have chosen other numbers than those on show.
        change(record);
    };
    if (!step_.version.isEmpty() && profile_.progress().record(place()).version != step_.version) {
        profile_.change([this](Progress& progress) { progress.useVersion(place(), step_.version); });
    }
    profile_.changeRecord(place(), changeShown, mode_);
    adopt(profile_.progress().record(place()));
}

void StudySession::adopt(const StepRecord& record) {
    record_ = record;
    attempt_ = Attempt(step_, record.variant, record.answers);
}

void StudySession::restart() {
    shownMarks_ = record_.isChecked ? attempt_.assessment().marks : QHash<QString, Mark>{};
    playedRows_ = 0;
    hasPaused_ = false;
    hasBegunItsRun_ = false;
    hasEditedSinceItsRun_ = false;
    hasRun_ = record_.isChecked;
    emit restarted();
    emit replaced();
}

/// From another window, or from a file that could not be read at first.
void StudySession::takeUpOtherWork() {
    StepRecord stored = profile_.progress().recordIn(place(), step_.version);
    stored.switchTo(record_.answers.isEmpty() ? stored.variant : record_.variant);
    if (stored.variant != record_.variant || stored.answers != record_.answers || stored.code != record_.code) {
        adopt(stored);
        restart();
    }
}

void beginReview(StepRecord& record, const Step& step, Variant variant) {
    if (!record.hasSlipped) { // A fresh attempt is under way already.
        return;
    }
    const Attempt blank(step);
    if (!record.wasSolved && std::holds_alternative<PuzzleBoard>(blank.question())) { // Its moves are work under way.
        return;
    }
    const Answers before = record.answers;
    record.beginAfresh(variant);
    if (const auto* table = std::get_if<Table>(&blank.question())) {
        for (const auto& [row, cell] : table->askedCells()) {
            for (const QString& key : {cell->id, judgementOf(cell->id)}) {
                if (cell->kind == Cell::Kind::Free && before.contains(key)) {
                    record.answers[key] = before[key];
                }
            }
        }
    }
}

} // namespace ql
