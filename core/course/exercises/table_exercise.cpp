#include "core/course/exercises/table_exercise.h"

namespace ql {

Assessment TableExercise::assess(const Attempt& attempt) const {
    const auto& table = std::get<Table>(attempt.question());
    Assessment result{.mostPoints = 0, .marks = markTable(table, attempt.answers())};
    for (const auto& [row, cell] : table.askedCells()) {
        const auto [verdict, mistake] = result.marks[cell->id];
        if (cell->kind != Cell::Kind::Free) {
            ++result.mostPoints;
            result.points += verdict == Verdict::Right || verdict == Verdict::FollowsOn ? 1 : 0;
        }
        if (verdict != Verdict::Right && result.status != AnswerStatus::Mistaken) {
            result.status = verdict == Verdict::Wrong ? AnswerStatus::Mistaken : AnswerStatus::Open;
        }
        if (verdict == Verdict::Wrong && !mistake.isEmpty()) {
            result.slips << "slip." + mistake;
        }
        result.hasPrediction = result.hasPrediction && (cell != &row->cells.back() || verdict > Verdict::NotANumber);
    }
    return result;
}

QStringList TableExercise::texts(const Attempt& attempt) const {
    const auto& table = std::get<Table>(attempt.question());
    QStringList keys{"solved"};
    for (const QString& column : table.columns) {
        keys << "column." + column;
    }
    for (const QString& name : table.slips) {
        keys << "slip." + name;
    }
    for (const Row& row : table.rows) {
        for (const Cell& cell : row.cells) {
            if (cell.kind == Cell::Kind::Text || cell.kind == Cell::Kind::Free) {
                keys << cell.id;
            }
            keys << cell.options;
        }
    }
    keys.removeIf([](const QString& key) { return key.startsWith(literalMark); });
    return table.hasWorkedRows ? keys << "solution" : keys;
}

} // namespace ql
