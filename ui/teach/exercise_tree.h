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
    void showPoints(bool areShown);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QList<std::pair<const QTreeWidgetItem*, PaperExercise>> exercises_;
};

} // namespace ql
