#include "core/course/exercises/table_exercise.h"
#include "core/run/run.h"

namespace ql {

namespace {

Row stateRow(const Run& run, const QString& event, WorkerId actor, std::size_t number) {
    const QStringList roles{"role.leader", "role.follower", "role.processing"};
    Row row{{{Cell::Kind::Text, "event." + event}}, {{"taxi", {static_cast<double>(actor)}}}};
    for (WorkerId id = 1; id <= static_cast<WorkerId>(run.model().scenario().workers.count); ++id) {
        const QString& role = roles[static_cast<int>(run.model().fleet().role(id))];
        row.cells.push_back(number == 0 ? Cell{Cell::Kind::Text, role}
                                        : Cell{.kind = Cell::Kind::Choice,
                                               .id = QString("%1.taxi%2").arg(number).arg(id),
                                               .options = roles,
                                               .rightOption = role});
    }
    return row;
}

/// Each taxi's state after each of the run's first events.
class StateTable final : public TableExercise {
public:
    explicit StateTable(const ExerciseKeys& keys) {
        keys.allow({"events"});
        events_ = std::llround(keys.number("events", {ValueKind::Whole, 1, 20}));
        keys.requireFewTaxis();
    }

    [[nodiscard]] Question ask(const Attempt& attempt) const override {
        const Scenario& scenario = attempt.scenario();
        Table table{{"event"}, {}, {"other"}};
        for (Count id = 1; id <= scenario.workers.count; ++id) {
            table.columns << QString("taxi%1").arg(id);
        }
        Run run{Model(scenario)};
        run.advanceTo({});
        table.rows.push_back(stateRow(run, "start", 0, 0));

        const Journal& journal = run.journal();
        while (std::ssize(table.rows) <= events_ && !run.isOver()) {
            const Count takes = journal.count(EventKind::Take);
            const Count changes = takes + journal.count(EventKind::Done);
            run.advanceWhile([&](const Turn&) {
                return journal.count(EventKind::Take) + journal.count(EventKind::Done) == changes;
            });
            if (journal.count(EventKind::Take) + journal.count(EventKind::Done) > changes) {
                table.rows.push_back(stateRow(run, journal.count(EventKind::Take) > takes ? "take" : "done",
                                              journal.lastActor, table.rows.size()));
            }
        }
        return table;
    }

private:
    Count events_ = 0;
};

} // namespace

ExercisePointer readStates(const ExerciseKeys& keys) {
    return std::make_shared<StateTable>(keys);
}

} // namespace ql
