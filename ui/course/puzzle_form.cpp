#include "ui/course/puzzle_form.h"

#include "ui/course/option_list.h"
#include "ui/text/markdown.h"
#include "ui/text/puzzle_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/wrapping_row.h"

#include <QGridLayout>
#include <QRadioButton>

namespace ql {

PuzzleForm::PuzzleForm(StepSession& session)
    : session_(session), cure_(board().cure()), movesLeft_(parts::label("strong")),
      suggestion_(parts::paragraph("info")), undo_(parts::button(
                                                 "undo", [] { return Text::tr("Undo"); }, "link")),
      again_(parts::button(
          "startOver", [] { return Text::tr("Restart"); }, "link")),
      suggest_(parts::button(
          "suggest", [] { return Text::tr("Suggest a move"); }, "link")),
      test_(parts::button("testCure", [] { return Text::tr("Test this cure"); }, "primary")) {
    auto* column = parts::layOut<QVBoxLayout>(this, 0, 0);
    column->addWidget(scheduler_ = makeScheduler());
    column->addWidget(cures_ = makeCures());
    connect(&session, &StepSession::changed, this, &PuzzleForm::refresh);
    refresh();
}

QWidget* PuzzleForm::makeScheduler() {
    movesLeft_->setObjectName("movesLeft");
    suggestion_->setObjectName("suggestion");
    auto* links = new WrappingRow;
    links->addWidget(undo_);
    links->addWidget(again_);
    links->addStretch();
    links->addWidget(suggest_);
    auto* scheduler = new QWidget;
    auto* column = parts::layOut<QVBoxLayout>(scheduler, 0, spacing::small);
    column->addWidget(movesLeft_);
    column->addLayout(makeMoveButtons());
    column->addLayout(links);
    noUndo_ = parts::paragraph(
        "small", [] { return Text::tr("No Undo: a move that you undo stays spent, and you have none to spare."); });
    noUndo_->setObjectName("noUndo");
    column->addWidget(noUndo_);
    column->addWidget(suggestion_);

    connect(undo_, &QPushButton::clicked, this, [this] { session_.setAnswers(board().undo()); });
    connect(again_, &QPushButton::clicked, this, [this] { session_.setAnswers(board().restart()); });
    connect(suggest_, &QPushButton::clicked, this, &PuzzleForm::suggestAMove);
    return scheduler;
}

QLayout* PuzzleForm::makeMoveButtons() {
    auto* grid = parts::layOut<QGridLayout>(nullptr, 0, 5);
    grid->setColumnStretch(0, 1);
    int row = 0;
    for (const Move& move : board().controls()) {
        const bool isAside = move.kind == Move::Kind::Crash;
        QPushButton* button =
            parts::button(qPrintable(QString("move%1.%2").arg(static_cast<int>(move.kind)).arg(move.taxi)), {},
                          isAside ? "" : "move");
        button->setSizePolicy(isAside ? QSizePolicy::Fixed : QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this, [this, move] { session_.setAnswers(board().make(move)); });
        buttons_.emplace_back(move, button);
        grid->addWidget(button, isAside ? row - 1 : row++, isAside ? 1 : 0);
    }
    return grid;
}

QWidget* PuzzleForm::makeCures() {
    QLabel* found = parts::paragraph("info");
    found->setObjectName("found");
    setMarkdown(*found, Text::tr("%1: %2").arg("**" + Text::tr("Goal reached") + "**", session_.texts()("found")));
    const OptionList list{board().cures(), cure_,
                          [this](const QString& cure) { return session_.texts()(PuzzleBoard::textOf(cure)); },
                          [this](const QString& cure) {
                              cure_ = cure;
                              test_->setEnabled(true);
                              emit cureMarked();
                          },
                          [this](const QString& cure) {
                              return cure == board().cure() ? std::optional(board().isCured()) : std::nullopt;
                          }};
    test_->setEnabled(!cure_.isEmpty());
    connect(test_, &QPushButton::clicked, this, [this] { session_.setAnswers(PuzzleBoard::choose(cure_)); });

    // The button comes first, since the options reach the foot of a small window.
    auto* heading = new QHBoxLayout;
    heading->addWidget(parts::paragraph("strong", [] { return Text::tr("Which change cures the program?"); }), 1);
    heading->addWidget(test_);
    auto* cures = new QWidget;
    auto* column = parts::layOut<QVBoxLayout>(cures, 0, spacing::small);
    column->addWidget(found);
    column->addLayout(heading);
    column->addWidget(makeOptionList(session_, list));
    return cures;
}

void PuzzleForm::refresh() {
    const bool isProvoked = board().hasProvokedTheFault();
    const bool takesFocus = isProvoked && parts::hasButtonFocus(*scheduler_);
    cures_->setVisible(isProvoked);
    if (takesFocus) {
        cures_->findChild<QRadioButton*>()->setFocus();
    }
    scheduler_->setHidden(isProvoked);
    if (!isProvoked) {
        refreshScheduler();
    }
}

void PuzzleForm::refreshScheduler() {
    const PuzzleFrame position = board().film().back();
    const std::vector<Move> possible = board().possibleMoves();
    if (possible.empty() && parts::hasButtonFocus(*scheduler_)) {
        again_->setFocus();
    }
    const Story story(session_.lesson(), session_.step().id);
    const QString mishap = position.listing ? Text::tr("Error") : Text::tr("Crash");
    for (const auto& [move, button] : buttons_) {
        button->setText(move.kind == Move::Kind::Crash ? mishap : moveText(move, position, story));
        button->setAccessibleName(moveText(move, position, story));
        button->setEnabled(std::ranges::count(possible, move) > 0);
    }
    const std::optional<Count> left = board().movesLeft();
    movesLeft_->setText(Text::tr("Moves left: %1").arg(left.value_or(0)));
    movesLeft_->setHidden(!left);
    undo_->setEnabled(board().canUndo());
    noUndo_->setVisible(position.move && !undo_->isEnabled());
    undo_->setToolTip(left ? Text::tr("The move that you undo stays spent.") : QString());
    suggest_->setHidden(!board().offersSuggestions());
    suggest_->setEnabled(!possible.empty() && !board().wayToTheFault().empty());
    suggestion_->hide();
}

void PuzzleForm::suggestAMove() {
    const std::vector<Move>& way = board().wayToTheFault();
    suggestion_->setText(
        Text::tr("Try this: %1. Moves to the goal: %2.")
            .arg(moveText(way.front(), board().film().back(), Story(session_.lesson(), session_.step().id)))
            .arg(way.size()));
    suggestion_->show();
}

} // namespace ql
