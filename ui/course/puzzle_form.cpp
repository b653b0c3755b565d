#include "ui/course/puzzle_form.h"

#include "ui/text/text.h"
#include "ui/text/transition_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/wrapping_row.h"

#include <QCheckBox>
#include <QGridLayout>

namespace ql {

PuzzleForm::PuzzleForm(StepSession& session)
    : session_(session), undo_(parts::button(
                             "undo", [] { return Text::tr("Undo"); }, "link")),
      suggest_(parts::button(
          "suggest", [] { return Text::tr("Suggest a move"); }, "link")),
      safeguard_(new QCheckBox(parts::withoutMnemonics(session.texts()("safeguard")))),
      suggestion_(parts::paragraph("info")) {
    QPushButton* again = parts::button("startOver", [] { return Text::tr("Restart"); }, "link");
    safeguard_->setObjectName("safeguard");
    safeguard_->setFocusPolicy(Qt::TabFocus);
    suggestion_->setObjectName("suggestion");
    auto* links = new WrappingRow;
    links->addWidget(undo_);
    links->addWidget(again);
    links->addStretch();
    links->addWidget(suggest_);
    auto* column = parts::layOut<QVBoxLayout>(this, 0, spacing::small);
    column->addLayout(makeMoveButtons());
    column->addLayout(links);
    column->addWidget(suggestion_);
    column->addWidget(safeguard_);

    connect(undo_, &QPushButton::clicked, this, [this] { session_.setAnswers(board().undo()); });
    connect(again, &QPushButton::clicked, this,
            [this] { session_.setAnswers(PuzzleBoard::restart(board().isSafeguardOn())); });
    connect(safeguard_, &QCheckBox::clicked, this,
            [this](bool isOn) { session_.setAnswers(PuzzleBoard::restart(isOn)); });
    connect(suggest_, &QPushButton::clicked, this, &PuzzleForm::suggestAMove);
    connect(&session, &StepSession::changed, this, &PuzzleForm::refresh);
    refresh();
}

QLayout* PuzzleForm::makeMoveButtons() {
    const Scenario& scenario = session_.step().scenario;
    const bool hasCrashes = board().allowsCrashes();
    auto* grid = parts::layOut<QGridLayout>(nullptr, 0, 5);
    grid->setColumnStretch(0, 1);
    int row = 0;
    const auto add = [&](const Move& move, int column) {
        QPushButton* button =
            parts::button(qPrintable(QString("move%1.%2").arg(static_cast<int>(move.kind)).arg(move.taxi)), {},
                          column == 0 ? "move" : "");
        button->setSizePolicy(column == 0 ? QSizePolicy::Ignored : QSizePolicy::Fixed, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this, [this, move] { session_.setAnswers(board().make(move)); });
        buttons_.emplace_back(move, button);
        grid->addWidget(button, column == 0 ? row++ : row - 1, column);
    };
    for (WorkerId id = 1; id <= static_cast<WorkerId>(scenario.workers.count); ++id) {
        add({Move::Kind::Step, id}, 0);
        if (hasCrashes) {
            add({Move::Kind::Crash, id}, 1);
        }
    }
    if (!scenario.orders.rateIn(0).isZero()) {
        add({Move::Kind::Arrive}, 0);
    }
    if (hasCrashes) {
        add({Move::Kind::Timer}, 0);
    }
    return grid;
}

void PuzzleForm::refresh() {
    const bool hasFault = board().state().fault().has_value();
    const std::vector<Move> possible = board().state().moves();
    for (const auto& [move, button] : buttons_) {
        button->setText(move.kind == Move::Kind::Crash ? Text::tr("Crash") : moveText(move));
        button->setAccessibleName(moveText(move));
        button->setEnabled(!hasFault && std::ranges::count(possible, move) > 0);
        button->setHidden(move.kind == Move::Kind::Timer && !board().state().model().scenario().queue.acknowledgements);
    }
    undo_->setEnabled(board().canUndo());
    suggest_->setEnabled(!hasFault);
    safeguard_->setChecked(board().isSafeguardOn());
    safeguard_->setHidden(!board().hasProvokedTheFault());
    suggestion_->hide();
}

void PuzzleForm::suggestAMove() {
    const SearchResult result = board().searchOnward();
    if (!result.way.empty()) {
        suggestion_->setText(
            Text::tr("Try this: %1. Moves to the goal: %2.").arg(moveText(result.way.front())).arg(result.way.size()));
    } else {
        suggestion_->setText(board().isSafeguardOn()
                                 ? Text::tr("With the safeguard on, no order of moves leads to the fault.")
                                 : Text::tr("From here, no order of moves leads to the goal. Undo, or restart."));
    }
    suggestion_->show();
}

QString PuzzleForm::moveText(const Move& move) const {
    const Model& model = board().state().model();
    switch (move.kind) {
    case Move::Kind::Arrive:
        return Text::tr("An order arrives");
    case Move::Kind::Timer:
        return Text::tr("The lease runs out");
    case Move::Kind::Crash:
        return Text::tr("Crash taxi %1").arg(move.taxi);
    default:
        break;
    }
    const bool acknowledges =
        model.fleet().taxis()[move.taxi].unacknowledged && model.fleet().line(move.taxi) == Line::Join;
    return Text::tr("%1: %2").arg(Text::tr("Taxi %1").arg(move.taxi),
                                  acknowledges && model.scenario().queue.acknowledgements
                                      ? Text::tr("acknowledge, then rejoin")
                                      : lineText(model.fleet().line(move.taxi), model.scenario().pool));
}

} // namespace ql
