#pragma once

#include "ui/course/step_session.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace ql {

/// A fill-in table that moves and pastes like a spreadsheet. Each cell is a field of its own and
/// saves as it is typed, so that none can be left uncommitted.
class TableForm : public QWidget {
    Q_OBJECT

public:
    TableForm(StepSession& session, const Table& table);

    /// Until they are filled in, and with the keyboard in the first. It judges no other cell.
    void markGaps();

    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Field {
        QString id;
        int row = 0;
        int column = 0;
        QWidget* editor = nullptr;
        QAction* sign = nullptr;
        /// The model answer of a free text, with the buttons to judge by it.
        QWidget* judge = nullptr;
    };

    void addField(QGridLayout& grid, const Cell& cell, int line, int column, const QString& name);
    QWidget* makeEditor(const Cell& cell, Field& field);
    QWidget* makeJudge(const Cell& cell);
    void showMarks();
    void followTheStage(QGridLayout& grid, const Table& table);
    void markPlayedRow();
    void moveFrom(const Field& field, int rows, int columns);
    void enterFrom(const Field& field, bool isBackwards);
    bool paste(const Field& field);

    StepSession& session_;
    qsizetype columns_;
    std::vector<Field> fields_;
    /// The first cell of each row, if the stage plays them.
    QList<QLabel*> rowNames_;
    QLabel* playedRow_ = nullptr;
    bool marksGaps_ = false;
};

} // namespace ql
