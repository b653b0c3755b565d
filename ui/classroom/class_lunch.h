#pragma once

#include "core/classroom/room.h"

#include <QObject>

namespace ql {

struct RunParts;

/// Puts a class's orders into the playground's run, and tells each student what has become of theirs.
class ClassLunch : public QObject {
public:
    /// Both must outlive it.
    ClassLunch(RunParts& runs, classroom::Room& room);
    ~ClassLunch() override;

    /// One taxi, and no orders but the class's.
    static Scenario scenario();

    /// Those that have come in since the last call, as one action.
    void placeOrders();

private:
    [[nodiscard]] bool takesOrders() const;
    void report();

    RunParts& runs_;
    classroom::Room& room_;
    /// For each order that the scenario places.
    std::vector<classroom::SeatId> owners_;
};

} // namespace ql
