#pragma once

#include "ui/course/step_session.h"
#include "ui/widgets/parts.h"

class QCheckBox;

namespace ql {

/// The student as the scheduler: one button for each thing that could happen next.
class PuzzleForm : public QWidget {
    Q_OBJECT

public:
    explicit PuzzleForm(StepSession& session);

private:
    QLayout* makeMoveButtons();
    void refresh();
    void suggestAMove();
    [[nodiscard]] const PuzzleBoard& board() const { return std::get<PuzzleBoard>(session_.attempt().question()); }
    [[nodiscard]] QString moveText(const Move& move) const;

    StepSession& session_;
    std::vector<std::pair<Move, QPushButton*>> buttons_;
    QPushButton* undo_;
    QPushButton* suggest_;
    QCheckBox* safeguard_;
    QLabel* suggestion_;
};

} // namespace ql
