#include "core/course/exercises/table_exercise.h"
#include "core/course/shuffle.h"

namespace ql {

namespace {

/// A table of texts. A choice cell offers all the texts of its column, and a given one is filled in as an example.
class WordTable final : public TableExercise {
public:
    explicit WordTable(const ExerciseKeys& keys) {
        keys.allow({"rows", "columns", "choice", "free", "given", "confusions"});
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
        for (const QString& row : choices.isEmpty() ? QStringList{} : rows) {
            table_.slips << "other." + row;
        }
        if (keys.has("confusions")) {
            readConfusions(keys.need("confusions"), rows);
        }
        for (const QString& name : rows) {
            Row& row = table_.rows.emplace_back();
            for (const QString& column : std::as_const(table_.columns)) {
                Cell& cell = row.cells.emplace_back(Cell{Cell::Kind::Text, name + u'.' + column});
                if (!given.contains(cell.id) && choices.contains(column)) {
                    cell.kind = Cell::Kind::Choice;
                    cell.rightOption = cell.id;
                    for (const QString& other : rows) {
                        cell.options << other + u'.' + column;
                    }
                } else if (!given.contains(cell.id) && free.contains(column)) {
                    cell.kind = Cell::Kind::Free;
                }
            }
        }
    }

    [[nodiscard]] Question ask(const Attempt& attempt) const override {
        Table table = table_;
        for (Row& row : table.rows) {
            for (Cell& cell : row.cells) {
                cell.options = offered(cell.options, attempt);
            }
        }
        return table;
    }

    [[nodiscard]] Assessment assess(const Attempt& attempt) const override {
        Assessment result = TableExercise::assess(attempt);
        result.slips.clear();
        for (const auto& [row, cell] : table_.askedCells()) {
            if (Mark& mark = result.marks[cell->id]; !mark.slip.isEmpty()) {
                mark.slip = confusionOf(cell->id, attempt.answers().value(cell->id));
                result.slips << "slip." + mark.slip.section(u'.', 0, 0); // A teacher's list counts all others as one.
            }
        }
        return result;
    }

private:
    void readConfusions(const toml::node& node, const QStringList& rows) {
        const std::string key = ExerciseKeys::path("confusions");
        for (const auto& [name, group] : reading::table(node, key)) {
            const QStringList members = reading::names(&group, reading::joined(key, name.str()));
            for (const QString& row : members) {
                if (!rows.contains(row)) {
                    reading::refuse(group, {Problem::Kind::UnknownName, key, row.toStdString()});
                }
            }
            confusions_[toQString(name.str())] = members;
            table_.slips << toQString(name.str());
        }
    }

    /// The slip of taking one cell's text for another's.
    [[nodiscard]] QString confusionOf(const QString& cell, const QString& chosen) const {
        for (const auto& [name, rows] : confusions_) {
            if (rows.contains(cell.section(u'.', 0, 0)) && rows.contains(chosen.section(u'.', 0, 0))) {
                return name;
            }
        }
        return "other." + chosen.section(u'.', 0, 0);
    }

    /// Never in the order of the rows, which would be the key.
    static QStringList offered(const QStringList& options, const Attempt& attempt) {
        QStringList shuffled = shuffledOptions(options, attempt.step().id, attempt.variant());
        if (options.size() > 2 && shuffled == options) {
            shuffled.move(0, shuffled.size() - 1);
        }
        return shuffled;
    }

    Table table_;
    /// Rows that students mix up, by the name of the slip.
    std::map<QString, QStringList> confusions_;
};

} // namespace

ExercisePointer readWords(const ExerciseKeys& keys) {
    return std::make_shared<WordTable>(keys);
}

} // namespace ql
