#pragma once

#include "core/course/lesson.h"
#include "ui/runs/run_parts.h"

#include <QWidget>

class QPushButton;
class QScrollArea;

namespace ql {

/// One step as students get it: the lesson's own pane and stage, on a run and a progress that are thrown away.
class ExercisePreview : public QWidget {
public:
    /// `notes` stands above the step.
    explicit ExercisePreview(QWidget* notes);
    ~ExercisePreview() override;

    void showStep(const Lesson& lesson, const QString& step);
    /// For a draft that cannot be shown.
    void showNothing();

private:
    struct Pupil;

    void rebuild();

    RunParts runs_;
    std::unique_ptr<Pupil> pupil_;
    QScrollArea* scroller_;
    QWidget* stage_;
    QPushButton* play_;
};

} // namespace ql
