#include "core/course/exercises/played_table.h"

namespace ql {

namespace {

constexpr QChar variedCellMark = u'v';

} // namespace

PlayedTable::PlayedTable(const ExerciseKeys& keys)
    : TableExercise({.hasVariants = keys.number("vary", {ValueKind::Switch, 0, 1}, 0) > 0, .playsRows = true}) {}

Scenario PlayedTable::vary(const Scenario& scenario, Variant variant, const JobReport& /*report*/) const {
    Scenario varied = scenario;
    varied.seed += variant;
    return varied;
}

/// A review stores a new variant even for a table that does not vary. Answers that were given to the lesson's own
/// rows must stay with them once it does, so the cells of all other rows have a mark in their names.
Variant PlayedTable::answeredVariant(Variant stored, const Answers& answers) const {
    const bool isOwn = !rules.hasVariants || (!answers.isEmpty() && !answers.begin().key().startsWith(variedCellMark));
    return isOwn ? 0 : stored;
}

Assessment PlayedTable::assess(const Attempt& attempt) const {
    Assessment result = TableExercise::assess(attempt);
    result.hasPrediction = // The stage shows every cell.
        std::ranges::all_of(result.marks, [](const Mark& mark) { return mark.verdict > Verdict::NotANumber; });
    return result;
}

QString PlayedTable::cellId(const Attempt& attempt, std::size_t row, const QString& column) {
    return (attempt.variant() == 0 ? QString() : QString(variedCellMark)) + QString::number(row) + u'.' + column;
}

Cell PlayedTable::numbered(std::size_t row, const QString& code) {
    return {Cell::Kind::Text, literalMark + QString::number(row) + ") " + code};
}

Snapshot PlayedTable::emptyStage(const Journal& journal) {
    const auto plain = std::make_shared<const Scenario>();
    Snapshot picture(plain, {}, Script(*plain), Statistics{}, never, journal);
    picture.workerRate = plain->workers.rate;
    picture.gates = {{}};
    picture.handles = {HandleState::Idle, HandleState::Idle};
    return picture;
}

TaxiView& PlayedTable::lineUp(Snapshot& picture, WorkerId id, Waiting waiting) {
    ++picture.workers;
    return picture.taxis.emplace_back(
        TaxiView{.id = id, .rank = static_cast<int>(picture.taxis.size()), .order = {}, .waiting = waiting});
}

TaxiView& PlayedTable::sendOff(Snapshot& picture, WorkerId id) {
    TaxiView& taxi = lineUp(picture, id, Waiting::InPool);
    taxi.role = Role::Processing;
    taxi.line = Line::Process;
    return taxi;
}

} // namespace ql
