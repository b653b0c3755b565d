#include "ui/teach/exercise_offer.h"

#include "core/authoring/typed_text.h"
#include "core/course/lesson_runs.h"
#include "core/files/strings.h"
#include "ui/dialogs/rate_list.h"
#include "ui/text/event_text.h"
#include "ui/text/formats.h"
#include "ui/text/setting_text.h"
#include "ui/text/story.h"
#include "ui/text/text.h"

#include <cmath>

namespace ql {

namespace {

using OfferedTexts = QMap<QString, QString>;

constexpr std::size_t mostListedRates = 30;

QString numberNamed(const char* name) {
    return TypedText::number(name);
}

QString labelled(const QString& label, const QString& value) {
    return Text::tr("%1: %2").arg(label, value);
}

QString settingLabel(std::string_view key) {
    return settingText(*findSetting(key)).label;
}

QString arrivalsLine(const Scenario& scenario, const Nouns& nouns) {
    const std::size_t minutes = scenario.orders.schedule.size();
    if (minutes == 0) {
        return scenario.orders.steadyRate.isZero()
                   ? Text::tr("Nothing new comes in.")
                   : labelled(Text::tr("%1 a minute").arg(nouns.messages), numberNamed("orders.per_minute"));
    }
    QStringList rates;
    for (std::size_t minute = 1; minute <= std::min(minutes, mostListedRates); ++minute) {
        rates << TypedText::number("orders.per_minute." + QString::number(minute));
    }
    return labelled(Text::tr("%1, minute by minute").arg(nouns.messages),
                    rates.join(u"; ") + (minutes > mostListedRates ? "; …" : ""));
}

/// Those that differ from their defaults, and that no other line tells of.
QStringList rareSettingLines(const Scenario& scenario, const Nouns& nouns) {
    static constexpr auto told = std::to_array<std::string_view>(
        {"seed", "starts_at", "minutes", orderRateKey, "orders.waiting", "workers.count", "workers.per_minute"});
    QStringList lines;
    for (const Setting& setting : settings()) {
        const std::optional<double> value = setting.get(scenario);
        if (!value || value == setting.get({}) || std::ranges::count(told, setting.key) > 0) {
            continue;
        }
        if (setting.key == "orders.spacing" && scenario.orders.spacing == Spacing::Batch) {
            lines << Text::tr("All that comes in a minute comes at its start.");
            continue;
        }
        QString shown = TypedText::number(toQString(setting.key));
        if (setting.domain.kind == ValueKind::Choice) {
            shown = settingText(setting).choices.value(std::lround(*value));
        } else if (setting.domain.kind == ValueKind::Switch) {
            shown = *value != 0 ? Text::tr("yes") : Text::tr("no");
        }
        const bool namesTheOrders = setting.key == "orders.broken";
        lines << labelled(
            namesTheOrders ? Text::tr("%1 that are broken").arg(nouns.messages) : settingText(setting).label, shown);
    }
    return lines;
}

/// What changes during the run, and when.
QStringList timedEventLines(const Scenario& scenario) {
    constexpr std::size_t mostListed = 8;
    std::multimap<Duration, QString> events;
    for (const Action& action : scenario.actions) {
        events.emplace(action.at, commandText(action.command));
    }
    for (const Outage& outage : scenario.outages) {
        events.emplace(outage.at, Text::tr("An outage of %1").arg(exactDurationText(outage.length)));
    }
    if (events.size() > mostListed) {
        return {Text::tr("Some of this changes along the way.")};
    }
    QStringList lines;
    for (const auto& [time, what] : events) {
        lines << Text::tr("After %1: %2").arg(exactDurationText(time), what);
    }
    return lines;
}

QString situation(const ExerciseDraft& draft, const Nouns& nouns) {
    using Kind = ExerciseDraft::Kind;
    const Scenario& scenario = draft.scenario;
    const bool hasOwnWorkers =
        draft.kind != Kind::Workers && draft.kind != Kind::Utilisation && draft.kind != Kind::Challenge;
    const QString each = numberNamed("workers.per_minute");
    QStringList lines{
        hasOwnWorkers
            ? Text::tr("%1: %2, each finishing %3 a minute").arg(nouns.workers, numberNamed("workers.count"), each)
            : Text::tr("%1: each finishes %2 a minute").arg(nouns.workers, each)};
    if (draft.kind != Kind::Backlog) {
        lines << arrivalsLine(scenario, nouns);
    }
    if (scenario.orders.waiting > 0 || draft.kind == Kind::Backlog) {
        lines << labelled(settingLabel("orders.waiting"), numberNamed("orders.waiting"));
    }
    if (scenario.minutes && draft.kind > Kind::Utilisation) {
        lines << labelled(settingLabel("minutes"), numberNamed("minutes"));
    }
    return Text::tr("%1 wait in a queue until they are done.").arg(nouns.messages) + "\n\n" +
           (lines + rareSettingLines(scenario, nouns) + timedEventLines(scenario)).join(u'\n') + "\n\n";
}

OfferedTexts backlogOffer(const Nouns& nouns) {
    const QString minute = numberNamed("minute");
    return {
        {"title", Text::tr("Predict the backlog")},
        {"text", Text::tr("Fill in what gets done in each minute, and the backlog at its end.")},
        {"hint.1", Text::tr("Backlog = backlog before + new − done. At most %1 get done in a minute.")
                       .arg(numberNamed("capacity"))},
        {"solved", Text::tr("The backlog grows while more comes in than gets done, and shrinks when less does.")},
        {"solution",
         Text::tr("Minute %1: %2 + %3 − %4 = %5")
             .arg(minute, numberNamed("before"), numberNamed("new"), numberNamed("done"), numberNamed("backlog"))},
        {"column.minute", Text::tr("Minute")},
        {"column.new", Text::tr("%1 (new)").arg(nouns.messages)},
        {"column.done", Text::tr("Done")},
        {"column.backlog", Text::tr("Backlog")},
        {"slip.forgot-backlog",
         Text::tr("Did you forget the earlier backlog? %1 from the minute before are still there.")
             .arg(nouns.messages)},
        {"slip.did-not-subtract",
         Text::tr("You added the new ones. Now subtract those that were done in this minute.")},
        {"slip.more-than-there-was", Text::tr("No more can be done than is there. The backlog never falls below 0.")},
        {"slip.queue-is-faster", Text::tr("The queue does no work. %1 finish at most %2 a minute.")
                                     .arg(nouns.workers, numberNamed("capacity"))},
        {"slip.queue-is-faster.running-total",
         Text::tr("That is the total so far. This column asks about minute %1 alone.").arg(minute)}};
}

OfferedTexts capacityOffer(const ExerciseDraft& draft, const Nouns& nouns) {
    const QString capacity = numberNamed("capacity");
    const QString arriving = numberNamed("orders.per_minute");
    const QString sum = numberNamed("count") + " × " + numberNamed("workers.per_minute") + " = " + capacity + "; ";
    OfferedTexts texts{
        {"column.workers", nouns.workers},
        {"column.capacity", Text::tr("Capacity a minute")},
        {"slip.subtracted-early", Text::tr("That is the spare capacity. This column asks for the whole of it.")}};
    if (draft.kind == ExerciseDraft::Kind::Utilisation) {
        texts.insert({{"title", Text::tr("How busy are they?")},
                      {"text", Text::tr("Work out the capacity and the utilisation for each row.")},
                      {"hint.1", Text::tr("Utilisation = what comes in a minute ÷ the capacity.")},
                      {"solved", Text::tr("Above 100% the backlog grows without end.")},
                      {"solution", sum + Text::tr("%1 ÷ %2 = %3").arg(arriving, capacity, numberNamed("utilisation"))},
                      {"column.utilisation", Text::tr("Utilisation (%)")},
                      {"slip.upside-down",
                       Text::tr("The fraction is upside down. More capacity must give a lower utilisation.")}});
        return texts;
    }
    const QString spare =
        draft.scenario.orders.steadyRate.isZero() ? capacity : u'(' + capacity + " − " + arriving + u')';
    texts.insert(
        {{"title", Text::tr("How long until it is empty?")},
         {"text", Text::tr("How long does it take to clear the backlog? Round up to whole minutes.")},
         {"hint.1", Text::tr("Divide the backlog by how much it shrinks in a minute, then round up.")},
         {"solved", Text::tr("Only spare capacity clears a backlog.")},
         {"solution", sum + Text::tr("%1 ÷ %2 = %3").arg(numberNamed("orders.waiting"), spare, numberNamed("exact")) +
                          " → " + numberNamed("minutes")},
         {"column.minutes", Text::tr("Minutes until empty")},
         {"slip.rounded-down",
          Text::tr("You rounded down. %1 are still waiting after that many minutes.").arg(nouns.messages)},
         {"slip.forgot-new",
          Text::tr("%1 keep coming. The backlog shrinks only by what is done beyond them.").arg(nouns.messages)}});
    return texts;
}

OfferedTexts numberOffer(Metric figure) {
    const QString label = figureLabel(figure);
    const QString field = isTime(figure) ? Text::tr("%1 in seconds").arg(label) : label;
    return {{"title", label},
            {"text", Text::tr("Find this figure of the run: %1").arg(field)},
            {"solved", labelled(label, numberNamed("answer"))},
            {"solution", labelled(label, numberNamed("answer"))},
            {"column.answer", field},
            {"slip.other", Text::tr("That is not the run's figure. Go through it minute by minute.")}};
}

OfferedTexts choiceOffer(ExerciseDraft& draft, const SimulationResult& run) {
    const bool isSmall = run.totals.peakBacklog <= run.mostWorkers + 1;
    OfferedTexts texts{{"title", Text::tr("What does the backlog do?")},
                       {"text", Text::tr("Which of these describes the backlog?")},
                       {"option-1", Text::tr("It stays small all the time.")},
                       {"option-2", Text::tr("It is large for a while, and small or gone at the end.")},
                       {"option-3", Text::tr("It is still large at the end.")}};
    for (const QString& option : std::as_const(draft.options)) {
        texts[option + ".why"] = option == draft.answer ? Text::tr("That is how it is.")
                                                        : Text::tr("Compare what comes in with what gets done.");
    }
    const char* fate = run.totals.backlog <= run.mostWorkers + 1 ? "option-2" : "option-3";
    draft.answer = isSmall ? "option-1" : fate;
    return texts;
}

OfferedTexts orderOffer(const ExerciseDraft& draft, const Nouns& nouns) {
    OfferedTexts texts{{"title", Text::tr("The way through the queue")},
                       {"text", Text::tr("Put the steps in the order in which they happen.")},
                       {"solved", Text::tr("That is the right order.")},
                       {"line-1", Text::tr("%1 come in.").arg(nouns.messages)},
                       {"line-2", Text::tr("%1 wait in the queue.").arg(nouns.messages)},
                       {"line-3", Text::tr("%1 take them out, the oldest first.").arg(nouns.workers)},
                       {"line-4", Text::tr("%1 are ready.").arg(nouns.results)}};
    for (const QString& line : draft.lines.mid(1)) {
        texts["slip." + line] = Text::tr("Something else has to happen before this.");
    }
    return texts;
}

OfferedTexts challengeOffer(Metric figure, const Nouns& nouns) {
    const QString name = toQString(nameOf(figure));
    const QString label = figureLabel(figure);
    const QString goal = TypedText::number("goal." + name);
    const QString reached = figure == Metric::EmptyAt ? QString() // Such a run may never be empty.
                                                      : u'\n' + labelled(label, TypedText::number("result." + name));
    const QString fewest = labelled(nouns.workers, numberNamed("fewest_workers"));
    return {{"title", Text::tr("How many are enough?")},
            {"text", Text::tr("%1 cost money. Find the smallest number that meets this goal:").arg(nouns.workers) +
                         u'\n' + labelled(label, Text::tr("at most %1").arg(goal))},
            {"hint.1", Text::tr("Try one more each time, and compare the runs.")},
            {"solved", Text::tr("The goal is met, and with one fewer it would not be.")},
            {"solution", fewest},
            {"wasteful", Text::tr("The goal is met, but fewer would do.")},
            {"missed." + name, Text::tr("This run does not meet the goal yet.") + reached}};
}

/// What two more workers achieve, as a round number if that still is a challenge.
double limitWithinReach(Metric figure, const Scenario& scenario, LessonRuns& runs) {
    const auto valueWith = [&](Count more) {
        const Scenario staffed = withWorkers(scenario, std::min<Count>(scenario.workers.count + more, limits::workers));
        return valueOf(figure, runs.resultOf(staffed).totals).value_or(0);
    };
    const double round = std::ceil(valueWith(2) / 5) * 5;
    return round < valueWith(0) ? round : std::ceil(valueWith(2));
}

OfferedTexts wordsFor(ExerciseDraft& draft, const Nouns& nouns, LessonRuns& runs) {
    using Kind = ExerciseDraft::Kind;
    OfferedTexts texts;
    if (draft.kind <= Kind::Utilisation) {
        texts = draft.kind == Kind::Backlog ? backlogOffer(nouns) : capacityOffer(draft, nouns);
        texts.insert(
            {{"slip.one-worker", Text::tr("That is what one alone can do. %1 work side by side, so their rates add up.")
                                     .arg(nouns.workers)},
             {"slip.other", Text::tr("Work through this row once more.")}});
    } else if (draft.kind == Kind::Choice) {
        texts = choiceOffer(draft, runs.resultOf(draft.scenario));
    } else if (draft.kind == Kind::Order) {
        return orderOffer(draft, nouns);
    } else if (draft.kind == Kind::Number && draft.figure) {
        texts = numberOffer(*draft.figure);
    } else if (draft.kind == Kind::Challenge && draft.figure) {
        texts = challengeOffer(*draft.figure, nouns);
        draft.limit = limitWithinReach(*draft.figure, draft.scenario, runs);
    } else {
        return {};
    }
    texts["text"].prepend(situation(draft, nouns));
    return texts;
}

} // namespace

Nouns nounsOfDraft(const ExerciseDraft& draft) {
    const auto noun = [&draft](std::size_t index) { return draft.texts.value(Nouns::keys[index]); };
    return Story(Nouns{noun(0), noun(1), noun(2)}).nouns();
}

QString figureLabel(Metric figure) {
    return figure == Metric::Backlog ? Text::tr("Backlog at the end") : metricLabel(figure);
}

ExerciseDraft offerFor(ExerciseDraft draft, LessonRuns& runs) {
    draft.texts = wordsFor(draft, nounsOfDraft(draft), runs);
    for (auto&& [key, text] : draft.texts.asKeyValueRange()) {
        const bool isHeading = key == u"title" || key.startsWith(u"column.");
        text = TypedText{text, isHeading ? TypedText::Style::Heading : TypedText::Style::Literal}.toPassage();
    }
    for (const QString& name : draft.texts.keys()) { // Those that the teacher has taken out stay out.
        const bool isEntry = !name.contains(u'.') && (name.startsWith(u"option-") || name.startsWith(u"line-"));
        if (isEntry && !draft.options.contains(name) && !draft.lines.contains(name)) {
            draft.texts.remove(name);
        }
    }
    return draft;
}

void followOffer(ExerciseDraft& draft, const ExerciseDraft& old, const ExerciseDraft& fresh) {
    for (const QString& key : old.texts.keys() + fresh.texts.keys()) {
        if (draft.texts.value(key) == old.texts.value(key) && old.texts.value(key) != fresh.texts.value(key)) {
            draft.texts[key] = fresh.texts.value(key);
        }
    }
    if (draft.limit == old.limit) {
        draft.limit = fresh.limit;
    }
    const auto isAsOffered = [&](const QString& key) { return draft.texts.value(key) == fresh.texts.value(key); };
    const bool isOurQuestion = isAsOffered("text") && std::ranges::all_of(draft.options, isAsOffered);
    if (isOurQuestion && draft.answer == old.answer && draft.options.contains(fresh.answer)) {
        draft.answer = fresh.answer;
    }
}

QList<std::pair<QString, QString>> numbersToInsert(const ExerciseDraft& draft) {
    const Nouns nouns = nounsOfDraft(draft);
    const Scenario& scenario = draft.scenario;
    QList<std::pair<QString, QString>> numbers{{"workers.count", nouns.workers},
                                               {"workers.per_minute", Text::tr("Done a minute by each")},
                                               {"capacity", Text::tr("Capacity a minute")},
                                               {"orders.waiting", settingLabel("orders.waiting")}};
    if (scenario.minutes) {
        numbers.append({"minutes", settingLabel("minutes")});
    }
    if (scenario.orders.schedule.empty()) {
        numbers.append({"orders.per_minute", Text::tr("%1 a minute").arg(nouns.messages)});
    }
    for (std::size_t minute = 1; minute <= std::min(scenario.orders.schedule.size(), mostListedRates); ++minute) {
        numbers.append({"orders.per_minute." + QString::number(minute),
                        Text::tr("%1 in minute %2").arg(nouns.messages, QString::number(minute))});
    }
    for (const Metric figure : {Metric::PeakBacklog, Metric::MaxWait, Metric::Done}) {
        numbers.append({"result." + toQString(nameOf(figure)), metricLabel(figure)});
    }
    return numbers;
}

QString numbersSummary(const ExerciseDraft& draft) {
    const Nouns nouns = nounsOfDraft(draft);
    const Scenario& scenario = draft.scenario;
    const std::vector<Rate>& rates = scenario.orders.schedule;
    const QString arriving = rates.empty() ? exactText(scenario.orders.steadyRate.perMinute()) : rateListText(rates);
    QStringList pieces{
        labelled(Text::tr("%1 a minute").arg(nouns.messages),
                 arriving.size() > 60 ? arriving.left(60) + u'…' : arriving),
        Text::tr("%1: %2, each finishing %3 a minute")
            .arg(nouns.workers, countText(scenario.workers.count), exactText(scenario.workers.rate.perMinute()))};
    if (scenario.orders.waiting > 0) {
        pieces << labelled(settingLabel("orders.waiting"), countText(scenario.orders.waiting));
    }
    return pieces.join(u'\n');
}

} // namespace ql
