#pragma once

#include "ui/course/course.h"
#include "ui/widgets/parts.h"

namespace ql {

/// What follows the last step of a lesson or a review: what was mastered, what is left, and the way on.
class EndingView : public QWidget {
    Q_OBJECT

public:
    /// `recap` is Markdown, and may be empty.
    EndingView(const Course& course, const Lesson& lesson, const QString& recap);
    EndingView(const Course& course, const QList<Place>& reviewed);

signals:
    void placeChosen(const ql::Place& place);
    void reviewChosen(const QList<ql::Place>& places);

private:
    EndingView(const Course& course, const QString& title);
    void addHeading(const QString& text);
    void addMastery(const QList<Place>& exercises);
    void addWayOn(const Place& place);
    [[nodiscard]] QString titleOf(const Place& place) const;

    const Course& course_;
    QVBoxLayout* column_;
};

} // namespace ql
