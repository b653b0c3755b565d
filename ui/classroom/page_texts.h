#pragma once

#include "core/classroom/poll.h"
#include "core/course/lesson.h"

#include <QJsonObject>

/// What the students' page says, by language. `core/classroom/page/protocol.d.ts` has the shapes.
namespace ql {

QJsonObject pageWords();

/// With nothing that tells the answer.
QJsonObject questionTexts(const Lesson& lesson, const classroom::Poll& poll);

/// With its key, and advice on the slips in these votes.
QJsonObject answerTexts(const Lesson& lesson, const classroom::Poll& poll,
                        const std::vector<std::shared_ptr<const classroom::Vote>>& votes);

} // namespace ql
