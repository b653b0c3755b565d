#pragma once

#include "core/authoring/draft_file.h"
#include "core/authoring/draft_trial.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QLineEdit;
class QScrollArea;

namespace ql {

class BackgroundJob;
class Course;
class DraftForm;
class ExercisePreview;

/// Makes or changes one exercise, beside its preview. What is typed is kept in a file until it is in its lesson, and
/// is back when the dialog next opens for the same exercise.
class ExerciseDialog : public QDialog {
    Q_OBJECT

public:
    /// The course's own lessons must be open.
    ExerciseDialog(Course& course, UnfinishedExercise start, QWidget* parent);
    ~ExerciseDialog() override;

    void reject() override;

signals:
    void saved(const QString& folder);

private:
    void fillBanner();
    QWidget* makeNotes();
    QLayout* makeBottomRow();
    void begin(const UnfinishedExercise& work);
    void noteLessonChoice();
    [[nodiscard]] UnfinishedExercise work() const;
    /// It may be called on any thread.
    [[nodiscard]] std::function<LessonEdit()> opener() const;
    /// Returns why it could not, or an empty text.
    QString keepDraft();
    void discardDraft();
    void tryDraft();
    void showTrial();
    void save();
    void complain(const QString& text);

    Course& course_;
    UnfinishedExercise start_;
    std::optional<ExerciseDraft> before_;
    QString draftPath_;
    bool hasTyped_ = false;
    bool wantsToSave_ = false;
    bool isOutdated_ = false;
    std::shared_ptr<std::optional<DraftTrial>> running_;
    std::shared_ptr<std::optional<DraftTrial>> trial_;
    std::unique_ptr<BackgroundJob> job_;
    QTimer pause_;
    QScrollArea* scroller_;
    DraftForm* form_ = nullptr;
    ExercisePreview* preview_ = nullptr;
    QComboBox* lessons_;
    QLineEdit* lessonTitle_;
    QWidget* restored_;
    QLabel* complaint_;
    QLabel* misfit_;
    QLabel* offPaper_;
    QPushButton* remedy_;
};

} // namespace ql
