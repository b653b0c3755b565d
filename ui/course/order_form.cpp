#include "ui/course/order_form.h"

#include "ui/text/order_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QKeyEvent>

namespace ql {

namespace {

/// -1 for up, 1 for down, and otherwise 0.
int arrowIn(const QEvent& event) {
    const int key = static_cast<const QKeyEvent&>(event).key();
    return int{key == Qt::Key_Down} - int{key == Qt::Key_Up};
}

} // namespace

OrderForm::OrderForm(StepSession& session, OrderQuestion question)
    : session_(session), question_(std::move(question)), order_(question_.orderIn(session.record().answers)) {
    if (order_.isEmpty()) {
        order_ = question_.shuffled;
    }
    auto* column = parts::layOut<QVBoxLayout>(this, 0, 4);
    while (rows_.size() < order_.size()) {
        QLabel* row = parts::paragraph();
        row->setObjectName(QString("line.%1").arg(rows_.size() + 1));
        row->setProperty("isMovable", true);
        row->setFocusPolicy(Qt::StrongFocus);
        row->setCursor(Qt::SizeVerCursor);
        row->installEventFilter(this);
        column->addWidget(row);
        rows_ << row;
    }
    column->addWidget(
        parts::paragraph("small", [] { return Text::tr("Drag a line, or choose it and press ↑ or ↓."); }));
    connect(&session, &StepSession::changed, this, &OrderForm::refresh);
    refresh();
}

bool OrderForm::eventFilter(QObject* watched, QEvent* event) {
    const qsizetype row = rows_.indexOf(watched);
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        held_ = row;
        rows_[row]->setFocus();
        return true;
    case QEvent::MouseMove:
        dragTo(rows_[row]->y() + static_cast<QMouseEvent*>(event)->position().toPoint().y());
        return true;
    case QEvent::MouseButtonRelease:
        held_.reset();
        save();
        return true;
    case QEvent::ShortcutOverride: // The window has other uses for the arrows.
        if (arrowIn(*event) != 0) {
            event->accept();
        }
        return event->isAccepted();
    case QEvent::KeyPress:
        if (const qsizetype to = row + arrowIn(*event); to != row && to >= 0 && to < rows_.size() && !held_) {
            moveLine(row, to);
            save();
        }
        return arrowIn(*event) != 0;
    default:
        return false;
    }
}

/// A line changes places once the mouse is past the middle of the other, so rows of unlike height do not flicker.
void OrderForm::dragTo(int y) {
    if (!held_) {
        return;
    }
    qsizetype to = *held_;
    while (to > 0 && y <= rows_[to - 1]->geometry().center().y()) {
        --to;
    }
    while (to + 1 < rows_.size() && y >= rows_[to + 1]->geometry().center().y()) {
        ++to;
    }
    if (to != *held_) {
        moveLine(std::exchange(*held_, to), to);
    }
}

void OrderForm::moveLine(qsizetype from, qsizetype to) {
    order_.move(from, to);
    refresh();
    layout()->activate();
    rows_[to]->setFocus();
}

void OrderForm::save() {
    const QStringList saved = question_.orderIn(session_.record().answers);
    if (order_ != (saved.isEmpty() ? question_.shuffled : saved)) {
        session_.setAnswers(OrderQuestion::answerFor(order_));
    }
}

void OrderForm::refresh() {
    const bool isMarked = session_.record().isChecked && order_ == question_.orderIn(session_.record().answers);
    const qsizetype right = isMarked ? question_.rightLinesOf(order_) : -1;
    const StepTexts texts = session_.texts();
    for (qsizetype index = 0; index < rows_.size(); ++index) {
        QLabel& row = *rows_[index];
        setMarkdown(row, orderLineText(question_, order_[index], texts));
        row.setAccessibleDescription(Text::tr("Line %1 of %2").arg(index + 1).arg(rows_.size()));
        const char* unlessRight = index == right ? "wrongOption" : "option";
        parts::setLook(&row, index < right ? "rightOption" : unlessRight);
    }
}

} // namespace ql
