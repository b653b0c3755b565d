#include "core/course/table.h"

#include <algorithm>
#include <cmath>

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
        std::vector<LikelyAnswer> likely = cell.likely ? cell.likely(lookUp, reading) : std::vector<LikelyAnswer>{};
        likely.insert(likely.begin(), {cell.value, {Verdict::Right}, cell.tolerance});
        const auto match = std::ranges::find_if(
            likely, [reading](const LikelyAnswer& answer) { return isNear(reading, answer.value, answer.tolerance); });
        if (match != likely.end() && (match->mark.verdict > best.verdict || best.slip == u"other")) {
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

} // namespace

const Cell* Table::cell(const QString& id) const {
    for (const Row& row : rows) {
        if (const auto found = std::ranges::find(row.cells, id, &Cell::id); found != row.cells.end()) {
            return &*found;
        }
    }
    return nullptr;
}

Count Table::rowAfter(Count played) const {
    const bool hasStartRow = !rows.empty() && std::ranges::none_of(rows.front().cells, &Cell::isAsked);
    return hasStartRow ? played : played - 1;
}

std::vector<std::pair<const Row*, const Cell*>> Table::askedCells() const {
    std::vector<std::pair<const Row*, const Cell*>> asked;
    for (const Row& row : rows) {
        for (const Cell& each : row.cells) {
            if (each.isAsked()) {
                asked.emplace_back(&row, &each);
            }
        }
    }
    return asked;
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
    for (const auto& [row, cell] : table.askedCells()) {
        marks[cell->id] = markCell(*cell, answers, lookUp);
    }
    return marks;
}

} // namespace ql
