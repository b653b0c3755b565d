#include "core/course/table.h"

namespace ql {

namespace {

bool isNear(double typed, double wanted, double tolerance) {
    return std::abs(typed - wanted) <= tolerance + 1e-9;
}

Mark markNumber(const Cell& cell, const QString& typed, const Cell::Lookup& lookUp) {
    const QList<double> readings = readingsOf(typed, cell.unit);
    if (readings.isEmpty()) {
        return {Verdict::NotANumber};
    }
    // An answer with two readings gets the better mark.
    Mark best{Verdict::Wrong, "other"};
    for (const double reading : readings) {
        std::vector<Guess> guesses = cell.guesses ? cell.guesses(lookUp, reading) : std::vector<Guess>{};
        guesses.insert(guesses.begin(), {cell.value, {Verdict::Right}, cell.tolerance});
        const auto match = std::ranges::find_if(
            guesses, [reading](const Guess& guess) { return isNear(reading, guess.value, guess.tolerance); });
        if (match != guesses.end() && (match->mark.verdict > best.verdict || best.slip == u"other")) {
            best = match->mark;
        }
    }
    return best;
}

Mark markCell(const Cell& cell, const Answers& answers, const Cell::Lookup& lookUp) {
    const QString typed = answers.value(cell.id).trimmed();
    if (typed.isEmpty()) {
        return {};
    }
    if (cell.kind == Cell::Kind::Number) {
        return markNumber(cell, typed, lookUp);
    }
    if (cell.kind == Cell::Kind::Choice) {
        return typed == cell.rightOption ? Mark{Verdict::Right} : Mark{Verdict::Wrong, "other"};
    }
    const QString judgement = answers.value(judgementOf(cell.id));
    if (judgement.isEmpty()) {
        return {Verdict::ToJudge};
    }
    return {judgement == judgedRight ? Verdict::Right : Verdict::Wrong};
}

/// The same order everywhere, and one that does not give the answers away.
QStringList scrambled(QStringList items) {
    for (qsizetype last = items.size() - 1; last > 0; --last) { // Sattolo's shuffle moves every item.
        const std::uint64_t luck = Draw(0, static_cast<std::uint32_t>(last), 0, Purpose::Variant).bits();
        items.swapItemsAt(last, static_cast<qsizetype>(luck % static_cast<std::uint64_t>(last)));
    }
    return items;
}

} // namespace

const Cell* Table::cell(const QString& id) const {
    for (const Row& row : rows) {
        if (const auto found = std::ranges::find(row.cells, id, &Cell::id); found != row.cells.end()) {
            return &*found;
        }
    }
    return nullptr;
}

Table makeTable(const WordTable& words) {
    Table table{words.columns, {}, words.choiceColumns.isEmpty() ? QStringList{} : QStringList{"other"}};
    for (const QString& name : words.rows) {
        Row& row = table.rows.emplace_back();
        for (const QString& column : words.columns) {
            Cell cell{Cell::Kind::Text, name + u'.' + column};
            const bool isAsked = !words.given.contains(cell.id);
            if (isAsked && words.choiceColumns.contains(column)) {
                cell.kind = Cell::Kind::Choice;
                cell.rightOption = cell.id;
                for (const QString& other : scrambled(words.rows)) {
                    cell.options << other + u'.' + column;
                }
            } else if (isAsked && words.freeColumns.contains(column)) {
                cell.kind = Cell::Kind::Free;
            }
            row.cells.push_back(std::move(cell));
        }
    }
    return table;
}

std::optional<double> typedValue(const Cell& cell, const Answers& answers) {
    const QList<double> readings = readingsOf(answers.value(cell.id), cell.unit);
    const auto nearest =
        std::ranges::min_element(readings, {}, [&cell](double reading) { return std::abs(reading - cell.value); });
    return nearest == readings.end() ? std::nullopt : std::optional(*nearest);
}

QHash<QString, Mark> markTable(const Table& table, const Answers& answers) {
    const Cell::Lookup lookUp = [&](const QString& id) {
        const Cell& cell = *table.cell(id);
        return typedValue(cell, answers).value_or(cell.value);
    };
    QHash<QString, Mark> marks;
    for (const Row& row : table.rows) {
        for (const Cell& cell : row.cells) {
            if (cell.isAsked()) {
                marks[cell.id] = markCell(cell, answers, lookUp);
            }
        }
    }
    return marks;
}

} // namespace ql
