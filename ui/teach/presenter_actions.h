#pragma once

#include <QWidget>

class QAction;
class QMenu;

namespace ql {

class Classroom;
class Presenter;

/// What a presenting teacher can do. Each shows only while it applies.
class PresenterActions : public QObject {
public:
    PresenterActions(Presenter& presenter, Classroom& classroom);

    /// A row of buttons for them. There is one on the laptop and one on the projector, which also has the run's.
    [[nodiscard]] QWidget* makeBar(const QList<QAction*>& ofTheRun = {}) const;
    void refresh();

private:
    QAction* add(const char* name, const std::function<QString()>& words, const std::function<void()>& react,
                 const QKeySequence& key = {});
    void fillClassMenu(QMenu& menu) const;

    Presenter& presenter_;
    Classroom& classroom_;
    QAction* back_;
    QAction* next_;
    QAction* otherView_;
    QAction* askAgain_;
    QAction* hands_;
    QAction* invite_;
    QAction* lunch_;
    QAction* endClass_;
    QAction* resume_;
    QAction* stop_;
};

} // namespace ql
