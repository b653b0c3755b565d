#pragma once

#include "ui/widgets/parts.h"

class QTableWidget;

namespace ql {

class Comparison;
class CurrentRun;

/// "A" to "D".
QString pinLetter(std::size_t slot);

/// The key figures of this run, the one before it and the pinned ones, each for the whole run.
class ComparePanel : public QWidget {
    Q_OBJECT

public:
    ComparePanel(const CurrentRun& run, Comparison& comparison);

    void refresh();

private:
    const CurrentRun& run_;
    Comparison& comparison_;
    QTableWidget* table_;
    QPushButton* pin_;
    QList<QPushButton*> unpin_;
};

} // namespace ql
