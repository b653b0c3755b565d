#include "ui/classroom/class_lunch.h"

#include "ui/runs/run_parts.h"
#include "ui/text/language.h"
#include "ui/text/text.h"

namespace ql {

ClassLunch::ClassLunch(RunParts& runs, classroom::Room& room) : runs_(runs), room_(room) {
    connect(&runs.run, &CurrentRun::starting, this, [this] { owners_.clear(); });
    connect(&runs.run, &CurrentRun::detailsRefreshed, this, &ClassLunch::report);
    report();
}

ClassLunch::~ClassLunch() {
    room_.setKitchen(classroom::Kitchen::Closed);
    room_.takeOrders();
    room_.report({}, {});
}

Scenario ClassLunch::scenario() {
    Scenario lunch;
    lunch.minutes = 5;
    for (const Language& language : languages) {
        const LanguageScope scope(language);
        lunch.title[language.code] = Text::tr("The class orders lunch").toStdString();
    }
    return lunch;
}

/// Not while the run shows its past: a tap would start a branch, and drop the rush that came after.
bool ClassLunch::takesOrders() const {
    const Snapshot& now = *runs_.run.snapshot();
    const std::vector<Action>& actions = now.scenario->actions;
    const bool hasOrdersAhead = std::ranges::any_of(actions, [&now](const Action& action) {
        return action.at > now.time && action.command.kind == Command::Kind::PlaceOrders;
    });
    return runs_.run.can(Ability::Branch) && runs_.transport.canAct() && !hasOrdersAhead &&
           classroom::ordersPlacedBy(*now.scenario) + Count{classroom::Door::mostSeats} * 3 <= limits::followedOrders;
}

void ClassLunch::placeOrders() {
    const std::vector<classroom::SeatId> seats = room_.takeOrders();
    if (seats.empty() || !takesOrders()) {
        return;
    }
    // Those of a saved rush have no owner, and a branch has dropped some.
    owners_.resize(static_cast<std::size_t>(classroom::ordersPlacedBy(*runs_.run.snapshot()->scenario)), -1);
    owners_.insert(owners_.end(), seats.begin(), seats.end());
    runs_.transport.act({Command::Kind::PlaceOrders, std::ssize(seats)});
}

void ClassLunch::report() {
    room_.setKitchen(takesOrders() ? classroom::Kitchen::Open : classroom::Kitchen::Paused);
    room_.report(classroom::placedOrders(*runs_.run.snapshot()), owners_);
}

} // namespace ql
