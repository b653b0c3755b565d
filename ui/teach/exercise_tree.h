#pragma once

#include "core/teaching/paper.h"

#include <QTreeWidget>

namespace ql {

/// The exercises of all lessons that paper can ask, to tick and to give points. `itemChanged` tells of both.
class ExerciseTree : public QTreeWidget {
public:
    /// Those of the lesson `chosen` start out ticked.
    ExerciseTree(const QList<Lesson>& lessons, const QString& chosen);

    /// In the order of the course.
    [[nodiscard]] QList<PaperExercise> ticked() const;
    /// The points of those that are ticked, by lesson and step.
    [[nodiscard]] QVariantMap ticks() const;
    void setTicks(const QVariantMap& wanted);
    void showPoints(bool areShown);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QList<std::pair<QTreeWidgetItem*, PaperExercise>> exercises_;
};

} // namespace ql
