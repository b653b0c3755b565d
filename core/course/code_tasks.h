#pragma once

#include "core/course/exercise.h"

namespace ql {

/// By name. Where several steps set one task, it is as in the first.
inline QMap<QString, lab::Task> codeTasksOf(const QList<Lesson>& lessons) {
    QMap<QString, lab::Task> tasks;
    for (const Lesson& lesson : lessons) {
        for (const Step& step : lesson.steps) {
            if (const lab::Task* task = step.exercise->task(); task != nullptr && !tasks.contains(task->name)) {
                tasks.insert(task->name, *task);
            }
        }
    }
    return tasks;
}

} // namespace ql
