#pragma once

#include "ui/widgets/parts.h"

class QTableWidget;

namespace ql {

class Workbench;

/// "A" to "D".
QString pinLetter(std::size_t slot);

/// The key figures of this run, the one before it and the pinned ones, each for the whole run.
class ComparePanel : public QWidget {
    Q_OBJECT

public:
    explicit ComparePanel(Workbench& workbench);

    void refresh();

private:
    Workbench& workbench_;
    QTableWidget* table_;
    QPushButton* pin_;
    QList<QPushButton*> unpin_;
};

} // namespace ql
