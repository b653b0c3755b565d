#pragma once

#include "tests/ui/hard_use/monkey.h"

namespace ql::test {

/// A part of the application that the monkey must reach, and would seldom find by itself.
struct Area {
    const char* name = "";
    /// Goes there from the start page, and returns the monkey's home.
    QWidget* (*enter)(Student& user) = nullptr;
    Monkey::Deed goal = Monkey::Deed::UsedItsHome;
    /// Those away from home count four times.
    int actions = 80;
    bool isOnTheStandIn = false;
};

QList<Area> areas();

/// Hand-ins, a class list, a lesson and a scenario in the driver's folder, for the file dialogs.
void layOutFiles(const Student& user);

} // namespace ql::test
