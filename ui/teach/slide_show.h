#pragma once

#include "ui/runs/guidance.h"
#include "ui/teach/slide_content.h"
#include "ui/teach/slides.h"

class QAction;

namespace ql {

struct RunParts;

/// What a step's slides do and show. This class alone serves a step that is only asked, run and answered.
/// It is a child of the session, and goes with it.
class StepShow : public QObject {
    Q_OBJECT

public:
    /// `actions` are the window's, with the run's controls among them.
    StepShow(StepSession& session, RunParts& runs, QList<QAction*> actions);
    ~StepShow() override;

    /// The slide has come on.
    virtual void enter(const Slide& slide);
    /// Next has been pressed. True if that has done something on this slide, which then stays.
    virtual bool advance(const Slide& /*slide*/) { return false; }
    /// All but a `Spread`, which only the class knows.
    [[nodiscard]] virtual SlideContent contentOf(const Slide& slide);

signals:
    void changed();
    /// So many slides on, or back.
    void moveWanted(int slides);

protected:
    [[nodiscard]] StepSession& session() const { return session_; }
    [[nodiscard]] RunParts& runs() const { return runs_; }
    /// One for the step, made when it is first wanted.
    QWidget* form(const std::function<QWidget*()>& make);
    /// The last paragraph of the step's text, which asks the question or sets the goal.
    [[nodiscard]] QString goal() const;

private:
    [[nodiscard]] SlideContent recap() const;

    StepSession& session_;
    RunParts& runs_;
    QList<QAction*> actions_;
    QPointer<QWidget> form_;
};

/// The one that fits the step's question.
StepShow* makeStepShow(StepSession& session, RunParts& runs, const QList<QAction*>& actions);
StepShow* makePuzzleShow(StepSession& session, RunParts& runs);
StepShow* makeCodeShow(StepSession& session, RunParts& runs);
StepShow* makeChallengeShow(StepSession& session, RunParts& runs, const QList<QAction*>& actions);

/// For those of the window's actions that are among the controls.
QList<Offer> controlOffers(const QList<QAction*>& actions, Controls controls);
/// HTML on a tinted ground.
QString noteHtml(const QString& html, const QColor& ground);

} // namespace ql
