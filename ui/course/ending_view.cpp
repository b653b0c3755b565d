#include "ui/course/ending_view.h"

#include "ui/course/course_tiles.h"
#include "ui/course/term_text.h"
#include "ui/text/step_texts.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/screen_reader.h"

#include <QTimer>

namespace ql {

EndingView::EndingView(const Course& course, const QString& title)
    : course_(course), column_(parts::layOut<QVBoxLayout>(this, 0, spacing::small)) {
    column_->setContentsMargins(2, 0, 2, 0);
    QLabel* heading = parts::paragraph("title");
    heading->setObjectName("endingTitle");
    heading->setText(title);
    column_->addWidget(heading);
    QTimer::singleShot(0, heading, [heading] { parts::announce(*heading); });
}

EndingView::EndingView(const Course& course, const Lesson& lesson, const QString& recap)
    : EndingView(course, course.progress().stepsDone(lesson) == lesson.steps.size() ? Text::tr("Lesson complete")
                                                                                    : Text::tr("End of the lesson")) {
    auto* learned = new TermText(recap.isEmpty() ? "**" + Text::tr("Your goal") + "**\n\n" + lessonText(lesson, "goal")
                                                 : "**" + Text::tr("What to remember") + "**\n\n" + recap);
    learned->setObjectName("recap");
    parts::setLook(learned, "info");
    column_->addWidget(learned);
    QList<Place> exercises;
    for (const Step& step : lesson.steps) {
        if (step.isMarked()) {
            exercises.append({lesson.id, step.id});
        }
    }
    if (!exercises.isEmpty()) {
        addMastery(exercises);
    }
    if (const Lesson* next = course.lessonAfter(lesson)) {
        addWayOn(course.placeToContinue(next->id));
    }
    column_->addStretch(1);
}

EndingView::EndingView(const Course& course, const QList<Place>& reviewed)
    : EndingView(course, Text::tr("End of the review")) {
    addMastery(reviewed);
    addWayOn(course.placeToContinue());
    column_->addStretch(1);
}

void EndingView::addHeading(const QString& text) {
    column_->addSpacing(spacing::small);
    QLabel* heading = parts::paragraph("heading");
    heading->setText(text);
    column_->addWidget(heading);
}

void EndingView::addMastery(const QList<Place>& exercises) {
    QStringList mastered;
    QList<Place> missed;
    QList<Place> open;
    for (const Place& place : exercises) {
        if (const StepRecord record = course_.progress().record(place); record.needsReview) {
            missed << place;
        } else if (record.wasSolved) {
            mastered << "✓\u00A0" + titleOf(place);
        } else {
            open << place;
        }
    }
    addHeading(Text::tr("Exercises mastered: %1 of %2").arg(mastered.size()).arg(exercises.size()));
    if (!mastered.isEmpty()) {
        QLabel* list = parts::paragraph("success");
        list->setObjectName("mastered");
        list->setText(mastered.join(u"   "));
        column_->addWidget(list);
    }
    if (!missed.isEmpty()) {
        Tile* tile = reviewTile(missed.size());
        connect(tile, &Tile::clicked, this, [this, missed] { emit reviewChosen(missed); });
        column_->addWidget(tile);
    }
    if (!open.isEmpty()) {
        Tile* tile = badgeTile("openNumber", "?", Text::tr("%Ln exercise(s) still open", nullptr, plural(open.size())),
                               Text::tr("Go to: %1").arg(titleOf(open.front())));
        tile->setObjectName("stillOpen");
        connect(tile, &Tile::clicked, this, [this, first = open.front()] { emit placeChosen(first); });
        column_->addWidget(tile);
    }
}

void EndingView::addWayOn(const Place& place) {
    addHeading(Text::tr("Up next"));
    Tile* tile = lessonTile(*course_.lesson(place.lesson), course_.progress());
    connect(tile, &Tile::clicked, this, [this, place] { emit placeChosen(place); });
    column_->addWidget(tile);
}

QString EndingView::titleOf(const Place& place) const {
    const Lesson& lesson = *course_.lesson(place.lesson);
    const Step& step = lesson.steps[lesson.indexOf(place.step)];
    return StepTexts(lesson, step, step.scenario)("title");
}

} // namespace ql
