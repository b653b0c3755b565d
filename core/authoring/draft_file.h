#pragma once

#include "core/authoring/lesson_edit.h"

namespace ql {

/// An exercise that is not in its lesson yet, kept while it is typed so that no accident loses it.
struct UnfinishedExercise {
    static constexpr int format = 1;

    DraftChange change;
    /// The folder of its lesson. It is empty for a new lesson, which has a title instead.
    QString folder = {};
    QString lessonTitle = {};

    /// Throws `InputError`.
    static UnfinishedExercise read(const QString& path);
    /// Throws `WriteError`.
    void write(const QString& path) const;
};

} // namespace ql
