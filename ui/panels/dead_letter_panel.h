#pragma once

#include "ui/panels/dead_letter_list.h"
#include "ui/widgets/parts.h"

class QListView;

namespace ql {

class CurrentRun;
class Guidance;
class Transport;

/// The orders that are out of attempts, to repair and send again or to discard.
class DeadLetterPanel : public QWidget {
    Q_OBJECT

public:
    DeadLetterPanel(CurrentRun& run, Transport& transport, const Guidance& guidance);

    /// As a tab, it needs no heading of its own.
    void setHeadingShown(bool isShown);

private:
    void refresh();
    void refreshButtons();
    /// Empty if all are selected, as a command has it.
    [[nodiscard]] std::vector<OrderId> selection() const;
    void resend();
    void askForNumber(const Order& order);

    CurrentRun& run_;
    Transport& transport_;
    const Guidance& guidance_;
    DeadLetterList* letters_;
    QListView* view_;
    QLabel* heading_;
    QLabel* count_;
    QLabel* emptyNote_;
    QPushButton* selectAll_;
    QPushButton* resend_;
    QPushButton* discard_;
    bool hasHeading_ = true;
};

} // namespace ql
