#include "ui/teach/misfit_text.h"

#include "ui/dialogs/rate_list.h"
#include "ui/text/formats.h"
#include "ui/text/problem_text.h"
#include "ui/text/setting_text.h"
#include "ui/text/text.h"

namespace ql {

namespace {

QString settingValueText(const Setting& setting, const Scenario& scenario) {
    const std::optional<double> value = setting.get(scenario);
    if (setting.key == orderRateKey && !scenario.orders.schedule.empty()) {
        return rateListText(scenario.orders.schedule);
    }
    if (!value || setting.domain.kind == ValueKind::Choice) {
        return settingText(setting).choices.value(std::lround(value.value_or(0)));
    }
    if (setting.domain.kind == ValueKind::Switch) {
        return *value != 0 ? Text::tr("yes") : Text::tr("no");
    }
    return setting.domain.kind == ValueKind::Share ? percentText(*value) : exactText(*value);
}

QString scenarioChangesText(const Scenario& from, const Scenario& to) {
    QStringList lines;
    for (const Setting& setting : settings()) {
        if (const QString value = settingValueText(setting, to); value != settingValueText(setting, from)) {
            lines << Text::tr("%1: %2").arg(settingText(setting).label, value);
        }
    }
    if (from.actions != to.actions || from.outages != to.outages) {
        lines << Text::tr("No changes or outages during the run");
    }
    return "\n• " + lines.join(u"\n• ");
}

QString causeOfMisfit(const ExerciseDraft& draft, const Problem& problem) {
    using Kind = Problem::Kind;
    switch (problem.kind) {
    case Kind::TooManyRows:
        return problem.key == "step" ? Text::tr("This lesson is full. Choose another.") : kindText(draft.kind).needs;
    case Kind::KeyDisagrees:
        return kindText(draft.kind).needs;
    case Kind::NoVariants:
    case Kind::NothingToVary:
        return Text::tr("These numbers cannot be varied so that each student has others of like difficulty.");
    case Kind::RunTooLarge:
        return Text::tr("This run is too large for a lesson. Shorten it, or lower its rates.");
    case Kind::ActionTakesOver:
        return Text::tr("This run changes the number of workers by itself, which would overrule the student.");
    case Kind::NoChallenge:
        return Text::tr(
            "The run meets this goal already. Lower the limit, choose another figure, or start with fewer workers.");
    case Kind::GoalOutOfReach:
        return Text::tr("No number of workers meets this goal. Raise the limit, or choose another figure.");
    case Kind::MissingText:
        return Text::tr("One of the texts is still empty.");
    case Kind::UnknownName:
        return problem.found == "{result.empty_at_s}"
                   ? Text::tr("The backlog is not empty at the end of this run, or of a variant. Lengthen the run, or "
                              "choose another figure.")
                   : QString();
    default:
        return {};
    }
}

} // namespace

KindText kindText(ExerciseDraft::Kind kind) {
    switch (kind) {
    case ExerciseDraft::Kind::Backlog:
        return {Text::tr("Table: the backlog, minute by minute"),
                Text::tr("This table needs a rate for each minute, and a run that goes exactly as on paper.")};
    case ExerciseDraft::Kind::Workers:
        return {Text::tr("Table: how long a backlog takes to clear"),
                Text::tr("This table needs a backlog at the start, which every row clears before the run ends, exactly "
                         "as on paper.")};
    case ExerciseDraft::Kind::Utilisation:
        return {Text::tr("Table: capacity and utilisation"), Text::tr("This table needs one steady rate of orders.")};
    case ExerciseDraft::Kind::Number:
        return {Text::tr("A number from the run")};
    case ExerciseDraft::Kind::Choice:
        return {Text::tr("A choice of answers")};
    case ExerciseDraft::Kind::Order:
        return {Text::tr("Lines to put in order")};
    case ExerciseDraft::Kind::Challenge:
        return {Text::tr("Challenge: the fewest workers")};
    case ExerciseDraft::Kind::Other:
        break;
    }
    return {Text::tr("Another kind of step")};
}

QString misfitText(const ExerciseDraft& draft, const DraftTrial& trial) {
    if (!trial.problem) {
        return {};
    }
    QString cause = causeOfMisfit(draft, *trial.problem);
    if (trial.remedy) {
        return (cause + u' ' + Text::tr("It works with these changes:")).trimmed() +
               scenarioChangesText(draft.scenario, *trial.remedy);
    }
    if (!cause.isEmpty()) {
        return cause;
    }
    return trial.problem->file.empty() ? problemText(*trial.problem) : problemText({}, *trial.problem);
}

} // namespace ql
