#pragma once

#include "core/course/exercise_keys.h"

namespace ql {

/// The kinds that ask for a `Table`. Each cell earns a point, except a free text, which only the student judges.
class TableExercise : public Exercise {
public:
    explicit TableExercise(ExerciseRules own = {}) : Exercise(own) {}

    [[nodiscard]] Assessment assess(const Attempt& attempt) const override;
    [[nodiscard]] QStringList texts(const Attempt& attempt) const override;
};

/// A cell that takes a number.
inline Cell numberCell(const QString& id, double key, Cell::LikelyAnswers likely, Unit unit = Unit::Plain,
                       double tolerance = 0) {
    return {Cell::Kind::Number, id, key, unit, tolerance, {}, {}, std::move(likely)};
}

inline Cell countCell(const QString& id, Count key, std::vector<LikelyAnswer> slips) {
    return numberCell(id, static_cast<double>(key),
                      [all = std::move(slips)](const Cell::Lookup&, double) { return all; });
}

inline LikelyAnswer slip(auto value, const char* name, double tolerance = 0) {
    return {static_cast<double>(value), {Verdict::Wrong, name}, tolerance};
}

} // namespace ql
