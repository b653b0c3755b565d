#pragma once

#include "ui/course/step_session.h"
#include "ui/widgets/parts.h"

namespace ql {

/// The student as the scheduler, with one button for each thing that could happen next. Then the choice of a cure.
class PuzzleForm : public QWidget {
    Q_OBJECT

public:
    explicit PuzzleForm(StepSession& session);

    /// Another cure is marked than the one that was tested, so the verdict is not about it.
    [[nodiscard]] bool hasUntestedCure() const { return !board().cure().isEmpty() && cure_ != board().cure(); }

signals:
    void cureMarked();

private:
    QWidget* makeScheduler();
    QLayout* makeMoveButtons();
    QWidget* makeCures();
    void refresh();
    void refreshScheduler();
    void suggestAMove();
    [[nodiscard]] const PuzzleBoard& board() const { return std::get<PuzzleBoard>(session_.attempt().question()); }

    StepSession& session_;
    std::vector<std::pair<Move, QPushButton*>> buttons_;
    /// It becomes the answer once it is tested, so that the arrow keys can pass over the others.
    QString cure_;
    QLabel* movesLeft_;
    QLabel* suggestion_;
    QLabel* noUndo_ = nullptr;
    QPushButton* undo_;
    QPushButton* again_;
    QPushButton* suggest_;
    QPushButton* test_;
    QWidget* scheduler_ = nullptr;
    QWidget* cures_ = nullptr;
};

} // namespace ql
