#pragma once

#include "core/files/toml_reading.h"

namespace ql {

/// Changes a `lesson.toml` in place, so that its comments and its layout stay. Each change is also made to the
/// parsed file, and where the two would then differ it throws `InputError`.
class StructureEdit {
public:
    explicit StructureEdit(const QString& text) : lines_(text.split(u'\n')), root_(reading::parse(text)) {}

    [[nodiscard]] QString text() const { return lines_.join(u'\n'); }
    /// Whole tables.
    void append(const QString& tables);
    /// A key of a step, or with `exercise.` of its exercise. An empty value takes it out.
    void set(qsizetype step, const QString& key, const QString& value);
    /// Each takes the comments above it along.
    void removeStep(qsizetype step);
    void swapWithNextStep(qsizetype step);
    void removeScenario(const QString& name);

    /// With its comments.
    [[nodiscard]] QString textOfScenario(const QString& name) const;
    /// By a step, or as a base.
    [[nodiscard]] bool usesScenario(const QString& name) const;

private:
    /// For each line, the step or scenario that it is part of, or null.
    [[nodiscard]] std::vector<const toml::node*> owners() const;
    [[nodiscard]] QStringList linesOf(const toml::node* owner) const;
    void removeLinesOf(const toml::node* owner);
    [[nodiscard]] qsizetype offsetOf(const toml::source_position& position) const;
    [[nodiscard]] toml::array& steps() { return *root_["step"].as_array(); }
    void verify();

    QStringList lines_;
    toml::table root_;
};

} // namespace ql
