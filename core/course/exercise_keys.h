#pragma once

#include "core/course/exercise.h"
#include "core/files/toml_reading.h"

namespace ql {

class LessonSource;

inline constexpr std::size_t mostTableRows = 30;

/// A `[step.exercise]` table, for its kind to read. Everything here throws `InputError`.
class ExerciseKeys {
public:
    ExerciseKeys(const toml::table& table, const Step& step, const LessonSource& source)
        : table_(table), step_(step), source_(source) {}

    static std::string path(std::string_view name) { return reading::joined("step.exercise", name); }

    [[nodiscard]] bool has(std::string_view name) const { return table_.contains(name); }
    void allow(std::vector<std::string_view> known) const;
    [[nodiscard]] const toml::node& need(std::string_view name) const;
    [[nodiscard]] double number(std::string_view name, const Domain& domain, std::optional<double> usual = {}) const;
    [[nodiscard]] QString text(std::string_view name, const std::optional<QString>& usual = {}) const;
    /// The text of a file in the lesson's folder.
    [[nodiscard]] QString file(const QString& name) const;
    /// A list that must be there, and fit a table.
    [[nodiscard]] std::vector<const toml::node*> rows(std::string_view name) const;
    [[nodiscard]] QStringList names(std::string_view name) const;
    /// Any number of `known`.
    [[nodiscard]] QStringList namesAmong(std::string_view name, const QStringList& known) const;
    /// For an exercise that lists the taxis and their states.
    void requireFewTaxis() const;

private:
    const toml::table& table_;
    const Step& step_;
    const LessonSource& source_;
};

using ExercisePointer = std::shared_ptr<const Exercise>;

/// `step` has its id and its scenario.
ExercisePointer readExercise(const toml::table& table, const Step& step, const LessonSource& source);
std::vector<Goal> readGoals(const toml::node& node, std::string_view key);

} // namespace ql
