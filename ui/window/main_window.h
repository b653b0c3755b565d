#pragma once

#include "ui/runs/run_parts.h"

#include <QWidget>

class QScrollArea;

namespace ql {

class CoursePane;
class Playground;
class Presenter;
class RedisClass;
class ScenarioMenu;
class Translator;

/// Wires the parts of the window together.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(Translator& translator);
    ~MainWindow() override;

    [[nodiscard]] RunParts& runs() { return runs_; }
    [[nodiscard]] CoursePane& coursePane() { return *coursePane_; }
    [[nodiscard]] Presenter& presenter() { return *presenter_; }
    /// In the playground, with the course folded away. A lesson's folder or file opens in the course.
    void openScenario(const QString& path);
    /// The changed scenario that was on show when a window last ended, if there is one.
    void restoreScenario();
    /// As large as is comfortable on the screen that it opens on.
    void showOnScreen();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] bool isNarrow() const;
    QWidget* makeTopBar(Translator& translator);

    RunParts runs_;
    // These have their parents from the start, since a move makes Qt style all of their children again.
    CoursePane* coursePane_;
    /// It scrolls only when large text leaves too little room.
    QScrollArea* scroller_;
    Playground* playground_;
    ScenarioMenu* scenarioMenu_;
    Presenter* presenter_;
    RedisClass* redisClass_;
};

} // namespace ql
