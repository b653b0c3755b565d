#include "ui/course/course_tiles.h"

#include "ui/text/step_texts.h"
#include "ui/text/text.h"
#include "ui/widgets/parts.h"

namespace ql {

Tile* badgeTile(const char* look, const QString& badge, const QString& title, const QString& text) {
    QLabel* picture = parts::label(look);
    picture->setText(badge);
    picture->setAlignment(Qt::AlignCenter);
    return new Tile(picture, title, text, Tile::Size::Compact);
}

Tile* lessonTile(const Lesson& lesson, const Progress& progress) {
    const qsizetype done = progress.stepsDone(lesson);
    const bool isFinished = done == lesson.steps.size();
    const QString steps = done == 0 ? Text::tr("%Ln step(s)", nullptr, plural(lesson.steps.size()))
                                    : Text::tr("%1 of %2 steps done").arg(done).arg(lesson.steps.size());
    Tile* tile = badgeTile(isFinished ? "finishedLesson" : "lessonNumber", QString::number(lesson.number),
                           lessonText(lesson, "title"), isFinished ? Text::tr("Finished") : steps);
    tile->setObjectName(lesson.id);
    tile->setToolTip("<p>" + lessonText(lesson, "goal").toHtmlEscaped());
    return tile;
}

Tile* reviewTile(qsizetype exercises) {
    Tile* tile = badgeTile("reviewNumber", "↻", Text::tr("Review"),
                           Text::tr("%Ln exercise(s) to try afresh", nullptr, plural(exercises)));
    tile->setObjectName("review");
    tile->setToolTip("<p>" +
                     Text::tr("You missed these. Each leaves the list when you solve it afresh without a slip."));
    return tile;
}

} // namespace ql
