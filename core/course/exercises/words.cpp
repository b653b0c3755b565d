#include "core/course/exercises/table_exercise.h"

namespace ql {

namespace {

/// The same order everywhere, and one that does not give the answers away.
QStringList shuffled(QStringList items) {
    for (qsizetype last = items.size() - 1; last > 0; --last) { // Sattolo's shuffle moves every item.
        const std::uint64_t bits = Draw(0, static_cast<std::uint32_t>(last), 0, Purpose::Variation).bits();
        items.swapItemsAt(last, static_cast<qsizetype>(bits % static_cast<std::uint64_t>(last)));
    }
    return items;
}

/// A table of texts. A choice cell offers all the texts of its column, and a given one is filled in as an example.
class WordTable final : public TableExercise {
public:
    explicit WordTable(const ExerciseKeys& keys) {
        keys.allow({"rows", "columns", "choice", "free", "given"});
        const QStringList rows = keys.names("rows");
        table_.columns = keys.names("columns");
        const QStringList choices = keys.namesAmong("choice", table_.columns);
        const QStringList free = keys.namesAmong("free", table_.columns);
        QStringList ids;
        for (const QString& row : rows) {
            for (const QString& column : std::as_const(table_.columns)) {
                ids << row + u'.' + column;
            }
        }
        const QStringList given = keys.namesAmong("given", ids);
        table_.slips = choices.isEmpty() ? QStringList{} : QStringList{"other"};
        for (const QString& name : rows) {
            Row& row = table_.rows.emplace_back();
            for (const QString& column : std::as_const(table_.columns)) {
                Cell& cell = row.cells.emplace_back(Cell{Cell::Kind::Text, name + u'.' + column});
                if (!given.contains(cell.id) && choices.contains(column)) {
                    cell.kind = Cell::Kind::Choice;
                    cell.rightOption = cell.id;
                    for (const QString& other : shuffled(rows)) {
                        cell.options << other + u'.' + column;
                    }
                } else if (!given.contains(cell.id) && free.contains(column)) {
                    cell.kind = Cell::Kind::Free;
                }
            }
        }
    }

    [[nodiscard]] Question ask(const Attempt& /*attempt*/) const override { return table_; }

private:
    Table table_;
};

} // namespace

ExercisePointer readWords(const ExerciseKeys& keys) {
    return std::make_shared<WordTable>(keys);
}

} // namespace ql
