#pragma once

#include "ui/course/step_session.h"

#include <QWidget>

class QLabel;

namespace ql {

/// Lines to drag into order, or to move with the arrow keys. The rows stay where they are and
/// exchange their texts, so that Tab always goes from top to bottom.
class OrderForm : public QWidget {
    Q_OBJECT

public:
    OrderForm(StepSession& session, OrderQuestion question);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void dragTo(int y);
    void moveLine(qsizetype from, qsizetype to);
    void save();
    void refresh();

    StepSession& session_;
    OrderQuestion question_;
    QStringList order_;
    QList<QLabel*> rows_;
    /// The row of the line that the mouse holds.
    std::optional<qsizetype> held_;
};

} // namespace ql
