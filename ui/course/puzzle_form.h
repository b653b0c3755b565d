#pragma once

#include "ui/course/step_session.h"
#include "ui/widgets/parts.h"

namespace ql {

/// The student as the scheduler, with one button for each thing that could happen next. Then the choice of a cure.
class PuzzleForm : public QWidget {
    Q_OBJECT

public:
    explicit PuzzleForm(StepSession& session);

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
    QPushButton* undo_;
    QPushButton* again_;
    QPushButton* suggest_;
    QPushButton* test_;
    QWidget* scheduler_ = nullptr;
    QWidget* cures_ = nullptr;
};

} // namespace ql
