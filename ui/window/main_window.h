#pragma once

#include "ui/workbench/workbench.h"

#include <QWidget>

namespace ql {

class CoursePane;
class Playground;
class Presenter;
class ScenarioMenu;
class Translator;

/// Wires the parts of the window together.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(Translator& translator);
    ~MainWindow() override;

    [[nodiscard]] Workbench& workbench() { return workbench_; }
    [[nodiscard]] CoursePane& coursePane() { return *coursePane_; }
    [[nodiscard]] Presenter& presenter() { return *presenter_; }
    /// In the playground, with the course folded away. A lesson's folder opens in the course.
    void openScenario(const QString& path);
    /// As large as is comfortable on the screen that it opens on.
    void showOnScreen();

private:
    [[nodiscard]] bool isNarrow() const;
    QWidget* makeTopBar(Translator& translator);

    Workbench workbench_;
    CoursePane* coursePane_;
    Playground* playground_;
    ScenarioMenu* scenarioMenu_;
    Presenter* presenter_;
};

} // namespace ql
