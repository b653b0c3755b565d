#pragma once

#include "ui/teach/slides.h"
#include "ui/widgets/parts.h"

class QKeyEvent;
class QScreen;

namespace ql {

class CoursePane;
class DetailPanel;
class Projector;
struct RunParts;

/// Runs a presentation. As a widget, it is the teacher's strip of notes in the main window.
class Presenter : public QFrame {
    Q_OBJECT

public:
    Presenter(RunParts& runs, CoursePane& pane, DetailPanel& details);
    ~Presenter() override;

    void start();
    void stop();
    /// Null unless it is presenting.
    [[nodiscard]] Projector* projector() const { return projector_; }
    /// Before the screen goes, and after one has come.
    void placeWindows(const QScreen* leaving = nullptr);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void go(int direction);
    void nameTheStepsKeys();
    void enterStep();
    void followRows();
    void showSlide();
    /// Empty for a key that is not a clicker's.
    [[nodiscard]] std::function<void()> meaningOf(const QKeyEvent& key, bool isInControl);

    RunParts& runs_;
    CoursePane& pane_;
    DetailPanel& details_;
    Projector* projector_ = nullptr;
    QLabel* status_;
    QLabel* notes_;
    QList<Slide> slides_;
    qsizetype slide_ = 0;
};

} // namespace ql
