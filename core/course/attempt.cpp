#include "core/course/attempt.h"

#include "core/files/scenario_file.h"
#include "core/files/strings.h"
#include "core/model/feasibility.h"
#include "core/model/limits.h"

namespace ql {

namespace {

/// An empty answer leaves an optional setting out. One that makes no sense is ignored.
void applySettings(const Challenge& challenge, const Answers& answers, Scenario& scenario) {
    for (const Setting* setting : challenge.adjustable) {
        const auto answer = answers.find(toQString(setting->key));
        if (answer == answers.end()) {
            continue;
        }
        Scenario changed = scenario;
        bool isNumber = false;
        if (const double value = answer->toDouble(&isNumber); isNumber && setting->domain.contains(value)) {
            setting->set(changed, value);
        } else if (answer->isEmpty() && setting->isOptional()) {
            setting->set(changed, std::nullopt);
        }
        scenario = findConflict(changed) ? scenario : changed;
    }
}

const Goal* firstMissed(const Challenge& challenge, const Rehearsal& run) {
    const auto missed = std::ranges::find_if(
        challenge.goals, [&run](const Goal& goal) { return !run.isComplete || !goal.isMetBy(run.totals); });
    return missed == challenge.goals.end() ? nullptr : &*missed;
}

} // namespace

Attempt::Attempt(const Step& step, Variant variant, Answers answers)
    : step_(&step), answers_(std::move(answers)), setUp_(step.scenario) {
    if (const auto* numbers = std::get_if<NumberTable>(&step.exercise)) {
        setUp_ = step.runs->variant(*numbers, step.scenario, variant);
        table_ = makeTable(*numbers, scenario(), *step.runs);
    } else if (const auto* words = std::get_if<WordTable>(&step.exercise)) {
        table_ = makeTable(*words);
    } else if (const auto* states = std::get_if<StateTable>(&step.exercise)) {
        table_ = makeTable(*states, setUp_);
    } else if (const auto* list = std::get_if<ListTable>(&step.exercise)) {
        table_ = makeTable(*list);
    } else if (const auto* semaphore = std::get_if<PermitTable>(&step.exercise)) {
        table_ = makeTable(*semaphore);
    } else if (const auto* puzzle = std::get_if<Puzzle>(&step.exercise)) {
        board_.emplace(*puzzle, setUp_, answers_);
    } else if (const auto* challenge = std::get_if<Challenge>(&step.exercise)) {
        applySettings(*challenge, answers_, setUp_);
    }
    if (table_) {
        marks_ = markTable(*table_, answers_);
    }
}

Scenario Attempt::scenario() const {
    Scenario scenario = setUp_;
    try {
        std::ranges::copy(parseScenario(answers_.value(answerKey::actions)).actions,
                          std::back_inserter(scenario.actions));
        std::ranges::stable_sort(scenario.actions, {}, &Action::at);
    } catch (const InputError&) { // Edited by hand, so it counts as no actions.
        return setUp_;
    }
    return scenario;
}

Standing Attempt::standing() const {
    if (board_) {
        return board_->hasProvokedTheFault() && board_->isSafeguardOn() ? Standing::Solved : Standing::Open;
    }
    if (const auto* question = std::get_if<ChoiceQuestion>(&step_->exercise)) {
        if (!question->options.contains(answers_.value(answerKey::choice))) {
            return Standing::Open;
        }
        return answers_.value(answerKey::choice) == question->answer ? Standing::Solved : Standing::Mistaken;
    }
    if (std::holds_alternative<Challenge>(step_->exercise)) {
        return challengeResult() == u"solved" ? Standing::Solved : Standing::Mistaken;
    }
    if (std::ranges::any_of(marks_, [](const Mark& mark) { return mark.verdict == Verdict::Wrong; })) {
        return Standing::Mistaken;
    }
    return std::ranges::all_of(marks_, [](const Mark& mark) { return mark.verdict == Verdict::Right; })
               ? Standing::Solved
               : Standing::Open;
}

bool Attempt::hasPrediction() const {
    if (!table_) {
        return !std::holds_alternative<ChoiceQuestion>(step_->exercise) || standing() != Standing::Open;
    }
    return std::ranges::all_of(table_->rows, [this](const Row& row) {
        const Cell& last = row.cells.back();
        return !last.isAsked() || marks_[last.id].verdict > Verdict::NotANumber;
    });
}

QString Attempt::challengeResult() const {
    const auto& challenge = std::get<Challenge>(step_->exercise);
    const Rehearsal run = step_->runs->rehearsal(scenario());
    if (const Goal* missed = firstMissed(challenge, run)) {
        return "missed." + toQString(nameOf(missed->metric));
    }
    return challenge.wantsFewestWorkers &&
                   step_->runs->fewestWorkers(challenge, step_->scenario).value_or(run.mostWorkers) < run.mostWorkers
               ? "wasteful"
               : "solved";
}

std::vector<std::pair<Duration, double>> Attempt::prediction() const {
    std::vector<std::pair<Duration, double>> points;
    if (is(NumberTable::Kind::Backlog)) {
        for (const Row& row : table_.value().rows) {
            if (const auto backlog = typedValue(row.cells.back(), answers_); backlog && *backlog >= 0) {
                points.emplace_back(scaled(oneMinute, row.cells.front().value),
                                    std::min(*backlog, double{limits::orders}));
            }
        }
    } else if (const auto minutes =
                   is(NumberTable::Kind::Workers) ? typedValue(trialRow().cells.back(), answers_) : std::nullopt) {
        points.emplace_back(scaled(oneMinute, std::clamp(*minutes, 0.0, double{limits::minutes})), 0);
    }
    return points;
}

std::optional<std::size_t> Attempt::firstRefutedRow() const {
    for (std::size_t index = 0; table_ && index < table_->rows.size(); ++index) {
        const bool isRefuted = std::ranges::any_of(table_->rows[index].cells, [this](const Cell& cell) {
            const Verdict verdict = marks_.value(cell.id).verdict;
            return verdict == Verdict::Wrong || verdict == Verdict::FollowsOn;
        });
        if (isRefuted) {
            return index;
        }
    }
    return std::nullopt;
}

Scenario Attempt::trial() const {
    if (!is(NumberTable::Kind::Workers)) {
        return scenario();
    }
    Scenario row = withWorkers(setUp_, std::llround(trialRow().cells.front().value));
    row.minutes = std::llround(trialRow().cells.back().value);
    return row;
}

Duration Attempt::trialEnd() const {
    return is(NumberTable::Kind::Backlog) ? scaled(oneMinute, trialRow().cells.front().value) : step_->pauseTime;
}

bool Attempt::is(NumberTable::Kind kind) const {
    const auto* numbers = std::get_if<NumberTable>(&step_->exercise);
    return numbers != nullptr && numbers->kind == kind && !table_.value().rows.empty();
}

const Row& Attempt::trialRow() const {
    return table_.value().rows[firstRefutedRow().value_or(table_.value().rows.size() - 1)];
}

QString ownActionsAnswer(const Scenario& setUp, const Scenario& played) {
    Scenario own;
    auto scripted = setUp.actions.begin();
    for (const Action& action : played.actions) {
        if (scripted != setUp.actions.end() && *scripted == action) {
            ++scripted;
        } else {
            own.actions.push_back(action);
        }
    }
    return own.actions.empty() ? QString() : formatScenario(own);
}

} // namespace ql
