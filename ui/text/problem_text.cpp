#include "ui/text/problem_text.h"

#include "core/lab/rush.h"
#include "core/model/limits.h"
#include "ui/text/formats.h"
#include "ui/text/text.h"

#include <QDir>

namespace ql {

namespace {

/// As it has to be typed in the file, whatever the language.
QString fileNumber(double value) {
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

QString rangeText(const Domain& domain) {
    const QString min = fileNumber(domain.min);
    const QString max = fileNumber(domain.max);
    switch (domain.kind) {
    case ValueKind::Whole:
        return Text::tr("It must be a whole number from %1 to %2.").arg(min, max);
    case ValueKind::Number:
    case ValueKind::Rate:
        return domain.kind == ValueKind::Rate && domain.min == 0
                   ? Text::tr("It must be 0, or a number from 0.001 to %1.").arg(max)
                   : Text::tr("It must be a number from %1 to %2.").arg(min, max);
    case ValueKind::Share:
        return Text::tr("It must be a number from 0 to 1, such as 0.05 for 5%.");
    case ValueKind::Seconds:
        return Text::tr("It must be a number of seconds from %1 to %2.").arg(min, max);
    case ValueKind::Switch:
        return Text::tr("It must be true or false, without quotes.");
    case ValueKind::ClockTime:
        return Text::tr("It must be a time of day, such as \"12:00\".");
    case ValueKind::Choice:
        break;
    }
    QStringList choices;
    for (const std::string_view choice : domain.choices) {
        choices << u'"' + toQString(choice) + u'"';
    }
    return Text::tr("It must be one of: %1.").arg(choices.join(u", "));
}

QString placeForText(const QString& key) {
    if (key.startsWith(u'#')) {
        return key.startsWith(u"##") ? Text::tr("Add this heading at the end, with the step's text under it.")
                                     : Text::tr("Add it as the first line.");
    }
    return key == u"@text" || key == u"@title"
               ? Text::tr("Write it at this heading.")
               : Text::tr("Add a line that starts with it, after the text under this heading.");
}

QString unknownNameText(const QString& key, const QString& name, const QString& didYouMean) {
    if (name.endsWith(u"result.empty_at_s}")) {
        return Text::tr("%1 refers to %2, but the run ends with a backlog. Raise minutes, or take it out.")
            .arg(key, name);
    }
    return Text::tr("%1 refers to %2, which does not exist.").arg(key, name) +
           (didYouMean.isEmpty() ? u' ' + Text::tr("Correct the name, or take it out.") : didYouMean);
}

QString remedyText(const Problem& problem) {
    if (problem.remedy.empty()) {
        return Text::tr("Use small, whole numbers and no faults in [%1].").arg(toQString(problem.found));
    }
    QStringList changes;
    for (const auto& [key, value] : problem.remedy) {
        changes << (value.empty() ? Text::tr("take out %1").arg(toQString(key))
                                  : Text::tr("set %1").arg(toQString(key) + " = " + toQString(value)));
    }
    return Text::tr("It works with this change in [%1]: %2").arg(toQString(problem.found), changes.join(u"; "));
}

} // namespace

QString expectationText(const Domain& domain) {
    const int decimals = domain.decimals().value_or(0);
    return rangeText(domain) +
           (decimals > 0 ? u' ' + Text::tr("It may have up to %Ln decimal(s).", nullptr, decimals) : QString());
}

QString problemText(const Problem& problem) {
    using Kind = Problem::Kind;
    const QString key = toQString(problem.key);
    const QString found = toQString(problem.found);
    const QString suggestion = toQString(problem.suggestion);
    const QString didYouMean = suggestion.isEmpty() ? QString() : u' ' + Text::tr("Did you mean %1?").arg(suggestion);
    switch (problem.kind) {
    case Kind::Unreadable:
        return Text::tr("The file cannot be read: %1").arg(found);
    case Kind::Missing:
        return Text::tr("There is no such file.");
    case Kind::IsFolder:
        return Text::tr("This is a folder, not a file.");
    case Kind::NotAFolder:
        return Text::tr("There is no such folder.");
    case Kind::EmptyFile:
        return Text::tr(
            "The file is empty, or holds only comments. A scenario needs a key, such as orders.waiting = 10.");
    case Kind::TooLarge:
        return problem.key == "unpacked"
                   ? Text::tr("The files in it add up to more than the limit of %1 MB.").arg(found)
                   : Text::tr("The file is larger than the limit of %1 MB.").arg(found);
    case Kind::Syntax:
        return Text::tr("This is not valid TOML. Check the brackets, quotes and equals sign in: %1").arg(found);
    case Kind::CurlyQuotes:
        return Text::tr("Use straight quotes (\"), not curly quotes, in: %1").arg(found);
    case Kind::OddCharacter:
        return Text::tr("Replace the no-break space or the full-width character (such as ＝) with a plain one in: %1")
            .arg(found);
    case Kind::DecimalComma:
        return Text::tr("Use a decimal point, not a comma, and put a list in [brackets], in: %1").arg(found);
    case Kind::MissingQuotes:
        return Text::tr("Put the value in quotes (\") in: %1").arg(found);
    case Kind::RepeatedKey:
        return Text::tr("This key or table stands in the file twice: %1").arg(found);
    case Kind::NewerFormat:
        return Text::tr("This file has format %1. Open it with a newer version of QueueLab.").arg(found);
    case Kind::UnknownKey:
        return Text::tr("Unknown key %1.").arg(key) + didYouMean;
    case Kind::MisplacedKey:
        return suggestion.isEmpty() ? Text::tr("The key %1 belongs at the top, before the first table.").arg(key)
                                    : Text::tr("The key %1 belongs under [%2].").arg(key, suggestion);
    case Kind::MissingKey:
        return Text::tr("The key %1 is missing.").arg(key);
    case Kind::BadValue:
        return Text::tr("%1 cannot be %2.").arg(key, found) + u' ' + expectationText(problem.domain) + didYouMean;
    case Kind::NotATable:
        return Text::tr("%1 must be a table. Write [%1] on a line of its own.").arg(key);
    case Kind::NotATableList:
        return Text::tr("Write each %1 as [[%1]], with double brackets.").arg(key);
    case Kind::NotText:
        return Text::tr("%1 cannot be %2. It must be a text in quotes.").arg(key, found);
    case Kind::EmptyAction:
        return Text::tr("This action does nothing. Add a key such as workers = 3.");
    case Kind::TooManyOrders:
        return Text::tr("This run has more orders than the limit of %1 (%2).").arg(countText(limits::orders), key);
    case Kind::OverCapacity:
        return Text::tr("More orders wait at the start (orders.waiting) than the queue holds (queue.capacity).") +
               u' ' + Text::tr("Lower the first, or raise the second.");
    case Kind::OrdersNeverStop:
        return Text::
            tr("This run would never end, because the orders never stop (%1). Set minutes, or give a list of rates.")
                .arg(key);
    case Kind::NobodyWorks:
        return Text::tr("This run would never end, because orders are left with no worker (%1) or in an outage that "
                        "never ends. Set minutes.")
            .arg(key);
    case Kind::TooLong:
        return Text::tr("This run would last longer than the limit of %1 minutes (%2). Set minutes.")
            .arg(countText(limits::minutes), key);
    case Kind::TooMuchAtOnce:
        return Text::tr("This run piles up more than the limit of %1 orders at once. Add workers, set queue.capacity, "
                        "or shorten the run.")
            .arg(countText(limits::ordersInMemory));
    case Kind::BadRange:
        return Text::tr("The range for %1 must run from a lower to a higher value, in steps above 0.").arg(key);
    case Kind::NotAList:
        return Text::tr("%1 must be a list of 1 to %2 entries.").arg(key, found);
    case Kind::UnknownName:
        return unknownNameText(key, found, didYouMean);
    case Kind::BaseBelow:
        return Text::tr("A base must stand above the scenario that uses it. Move [scenario.%2] above [scenario.%1].")
            .arg(key, found);
    case Kind::RepeatedStep:
        return Text::tr("Each step needs an id of its own. Give this one another than \"%1\".").arg(found);
    case Kind::OutsideFolder:
        return Text::tr("A lesson may only use files in its own folder.");
    case Kind::BadHeading:
        return Text::tr("Write a step's heading as \"## id: Title\", not as: %1").arg(found);
    case Kind::MissingText:
        return Text::tr("The text %1 is missing.").arg(key) + u' ' + placeForText(key);
    case Kind::UnusedText:
        return Text::tr("Nothing in lesson.toml uses the text %1. Correct its name, or take the text out.").arg(key);
    case Kind::RunTooLarge:
        return Text::tr("The run of step %1 is too large for a lesson. Keep it under about 300,000 orders.").arg(key);
    case Kind::UnmetExpectation:
        return Text::tr("In the run of step %1, %2 is not what expect says. See that the step's texts still hold, then "
                        "change or take out expect.%2.")
            .arg(key, found);
    case Kind::NeverPauses:
        return Text::tr(
                   "The run of step %1 never comes to the event in pause_at. Choose another, or take out pause_at.")
            .arg(key);
    case Kind::KeyDisagrees:
        return Text::tr("The key of step %1 disagrees with its run.").arg(key) + u' ' + remedyText(problem);
    case Kind::NoVariants:
        return Text::tr("No new numbers of like difficulty were found for step %1.").arg(key) + u' ' +
               remedyText(problem);
    case Kind::NothingToVary:
        return Text::tr("Step %1 has no variant that differs from it. Give it more to vary, or take out vary.")
            .arg(key);
    case Kind::NoChallenge:
        return Text::tr(
                   "The challenge of step %1 is solved from the start. Make its goal stricter, or its scenario harder.")
            .arg(key);
    case Kind::GoalOutOfReach:
        return Text::tr("No number of workers meets the goal of step %1. Loosen the goal, or take out fewest_workers.")
            .arg(key);
    case Kind::NoWrongOrder:
        return Text::tr("The lines of step %1 cannot be put in a wrong order. Add a line, or take out also.").arg(key);
    case Kind::NoPuzzle:
        return Text::tr("The puzzle of step %1 cannot be won, or a wrong cure works. Raise moves, give it more workers "
                        "and orders, or shorten wrong_cures.")
            .arg(key);
    case Kind::NoRush:
        return Text::tr(
                   "The scenario of step %1 needs 1 to %2 workers and 1 to %3 orders, for the student's code to serve.")
            .arg(key, countText(lab::mostRushTaxis), countText(lab::mostRushOrders));
    case Kind::TooManyThreads:
        return Text::tr("Step %1 needs a Leader/Followers pool with at most 4 workers and 4 waiting orders.").arg(key);
    case Kind::TooManyRows:
        return Text::tr("%1 has more than the limit of %2 rows.").arg(key, found);
    case Kind::NameTooLong:
        if (!key.isEmpty()) {
            return Text::tr("Shorten @%1 to one line of at most %2 characters.").arg(key, found);
        }
        return Text::tr("A name has more than %1 characters. Put each name on a line of its own.").arg(found);
    case Kind::BadNameCount:
        return Text::tr("The list must have 1 to %1 names, one on each line.").arg(found);
    case Kind::TooManyFiles:
        return Text::tr("It holds more than the limit of %1 files. Choose the folder or zip with the hand-ins.")
            .arg(found);
    case Kind::TooManyParts:
        return Text::tr("The lesson has more than the limit of %1 files.").arg(found);
    case Kind::UnfitName:
        return Text::tr(
                   "“%1” cannot be the name of a lesson or of a file in it. Use up to %2 letters, digits or hyphens.")
            .arg(key, found);
    case Kind::NotALesson:
        return Text::tr("This is not a lesson from QueueLab.");
    case Kind::NotEditable:
        return Text::tr(
            "This part is written in a way that the window cannot change safely. Edit it in a text editor.");
    case Kind::NotUnicode:
        return Text::tr("This is not Unicode text. Save the file as plain text in UTF-8.");
    case Kind::NotAHandIn:
        return Text::tr("This is not a hand-in from QueueLab.");
    case Kind::Damaged:
        return Text::tr("The file is damaged.");
    case Kind::Rounded:
        return Text::tr("%1 cannot be %2, so %3 is used.").arg(key, found, suggestion) + u' ' +
               expectationText(problem.domain);
    case Kind::ActionLeftOut:
        return Text::tr("The action at 0 s would replace the varied %1 at once, so these runs leave it out.").arg(key);
    case Kind::ActionTakesOver:
        return Text::tr("The action at %2 s sets %1 too, so the varied value holds only until then.").arg(key, found);
    case Kind::ListReplaced:
        return Text::tr("In these runs, a steady rate replaces the list in %1.").arg(key);
    case Kind::NoEffect:
        return Text::tr("%1 makes no difference in this scenario and range.").arg(key);
    case Kind::TooManyRuns:
        break;
    }
    return Text::tr("Values times seeds come to more than the limit of %1 runs.").arg(countText(limits::sweepRuns));
}

QString problemText(const QString& path, const Problem& problem) {
    const QString place = QDir::toNativeSeparators(problem.file.empty() ? path : toQString(problem.file)) +
                          (problem.line > 0 ? u':' + QString::number(problem.line) : QString());
    return place + ": " + problemText(problem);
}

QString noticesText(const QString& path, const Notices& notices) {
    constexpr std::size_t most = 5;
    QStringList lines;
    for (const Problem& notice : std::span(notices).first(std::min(notices.size(), most))) {
        if (!path.isEmpty() || !notice.file.empty()) {
            lines << problemText(path, notice);
        } else {
            lines << (notice.line > 0 ? Text::tr("Line %1: %2").arg(QString::number(notice.line), problemText(notice))
                                      : problemText(notice));
        }
    }
    if (notices.size() > most) {
        lines << Text::tr("and %1 more").arg(notices.size() - most);
    }
    return lines.join(u'\n');
}

QString problemText(const WriteError& error) {
    const QString path = QDir::toNativeSeparators(error.path());
    switch (error.obstacle()) {
    case WriteError::Obstacle::HeldOpen:
        return Text::tr("%1 is open in another program. Close it there and try again, or choose another name.")
            .arg(path);
    case WriteError::Obstacle::ReservedName:
        return Text::tr("%1 cannot be written: Windows keeps this name for a device. Choose another name.").arg(path);
    case WriteError::Obstacle::None:
        break;
    }
    return Text::tr("%1 cannot be written: %2").arg(path, QString::fromUtf8(error.what()));
}

} // namespace ql
