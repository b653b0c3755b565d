#pragma once

#include "ui/classroom/classroom.h"
#include "ui/teach/slide_show.h"
#include "ui/widgets/parts.h"

class QKeyEvent;
class QScreen;

namespace ql {

class CoursePane;
class DetailPanel;
class PresenterActions;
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
    void go(int direction);
    /// Shows how to join, and opens the class if it is not open. If that is on show, it goes back to the slide.
    void invite();
    /// Opens the class anew, on that address.
    void inviteTo(const OwnAddress& address);
    void toggleLunch();
    void showOtherView();
    void askAgain();
    void countHands();

    [[nodiscard]] Classroom& classroom() { return classroom_; }
    /// Browsers can answer, or hands have been counted for this step.
    [[nodiscard]] bool hasClass() const;
    /// Null unless it is presenting.
    [[nodiscard]] Projector* projector() const { return projector_; }
    /// Before the screen goes, and after one has come.
    void placeWindows(const QScreen* leaving = nullptr);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followRun();
    void moveBy(int slides);
    void leaveStep(int direction);
    /// A button on the slide for one of its own actions.
    [[nodiscard]] Offer offerOf(const char* name) const;
    [[nodiscard]] SlideContent slideContent();
    [[nodiscard]] SlideContent lessonMenu();
    [[nodiscard]] QString keyHint() const;
    void followClass();
    void showClass();
    [[nodiscard]] ClassPoll::Phase phaseOfSlide() const;
    [[nodiscard]] qsizetype spreadSlide() const;
    void enterStep();
    void followRows();
    void followNumbers();
    void showSlide();
    /// Empty for a key that is neither a clicker's nor the slide's.
    [[nodiscard]] std::function<void()> meaningOf(const QKeyEvent& key, bool isInControl);

    RunParts& runs_;
    CoursePane& pane_;
    DetailPanel& details_;
    Classroom classroom_;
    PresenterActions* actions_;
    Projector* projector_ = nullptr;
    bool hasSecondScreen_ = false;
    bool showsInvitation_ = false;
    /// The class was let in from the start page, and has nothing to answer until a lesson is chosen.
    bool offersLessons_ = false;
    /// Until the teacher has gone on once.
    bool showsKeys_ = false;
    QLabel* status_;
    QLabel* notes_;
    QScrollArea* notesArea_;
    QBoxLayout* controls_;
    QList<Slide> slides_;
    qsizetype slide_ = 0;
    /// Null in the playground.
    QPointer<StepShow> show_;
    /// The teacher has started the run on a slide that has no stage. It takes that slide's place until the next click.
    bool showsRunAside_ = false;
    bool wasRunning_ = false;
};

} // namespace ql
