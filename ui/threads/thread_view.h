#pragma once

#include <QWidget>

namespace ql {

class Workbench;

/// The threads over time, the three states, and the worker's loop. Each taxi is marked in all three.
class ThreadView : public QWidget {
    Q_OBJECT

public:
    explicit ThreadView(Workbench& workbench);

    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Workbench& workbench_;
};

} // namespace ql
