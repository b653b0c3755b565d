#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace ql {

class CodeLab;
class ScheduleLanes;
class Transport;

/// The threads, locks and fields of a student's program in a schedule, and the buttons to schedule it oneself.
class ProgramPanel : public QWidget {
    Q_OBJECT

public:
    ProgramPanel(CodeLab& lab, Transport& transport);

    void refresh();

private:
    void showThreads();
    void showMoves();

    CodeLab& lab_;
    QLabel* caption_;
    QWidget* schedule_;
    QVBoxLayout* threads_;
    ScheduleLanes* lanes_;
    QLabel* state_;
    QPushButton* crash_;
    QPushButton* drop_;
    QPushButton* checked_;
};

} // namespace ql
