#pragma once

#include "ui/widgets/parts.h"

class QTabBar;

namespace ql {

/// Tabs that are never clipped. Those that are rare, or have no room, wait in a menu at their end.
class FoldingTabs : public QWidget {
    Q_OBJECT

public:
    FoldingTabs(const char* name, int count, const parts::Words& menuWords);

    /// If the open tab is not among them, the first is opened. A rare one leaves the menu when it is first opened.
    void offer(const QList<int>& offered, const QList<int>& rare);
    /// Does nothing unless the tab is offered.
    void open(int index);
    [[nodiscard]] int current() const;
    void setName(int index, const QString& name);
    [[nodiscard]] QTabBar& bar() const { return *bar_; }

signals:
    /// Also after each offer.
    void opened();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fold(int wanted);
    void setShown(int index, bool isShown);

    QTabBar* bar_;
    QPushButton* more_;
    QList<int> offered_;
    QList<int> rare_;
    /// The rare ones that have been opened, the latest last.
    QList<int> used_;
};

} // namespace ql
