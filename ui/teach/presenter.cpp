#include "ui/teach/presenter.h"

#include "ui/classroom/class_texts.h"
#include "ui/course/course_pane.h"
#include "ui/panels/transport_bar.h"
#include "ui/runs/run_parts.h"
#include "ui/teach/presenter_actions.h"
#include "ui/teach/projected_run.h"
#include "ui/teach/projector.h"
#include "ui/text/formats.h"
#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QScrollArea>

namespace ql {

Presenter::Presenter(RunParts& runs, CoursePane& pane, DetailPanel& details)
    : runs_(runs), pane_(pane), details_(details), classroom_(runs), actions_(new PresenterActions(*this, classroom_)),
      status_(parts::paragraph("strong")), notes_(parts::paragraph()),
      notesArea_(parts::scroller([] { return Text::tr("Solution"); })), controls_(new QVBoxLayout) {
    setObjectName("presenter");
    parts::setLook(this, "bar");
    notes_->setObjectName("notes");
    notes_->setAlignment(Qt::AlignTop);
    controls_->addWidget(status_, 1);
    controls_->addWidget(actions_->makeBar(), 0, Qt::AlignLeft);
    notesArea_->setWidget(notes_);
    onZoom(notesArea_, [this] { notesArea_->setFixedHeight(zoomed(84)); });
    auto* row = parts::layOut<QHBoxLayout>(this, spacing::medium, spacing::large);
    row->addLayout(controls_);
    row->addWidget(notesArea_, 1);
    hide();

    connect(&pane, &CoursePane::stepChanged, this, &Presenter::enterStep);
    connect(&runs.run, &CurrentRun::loaded, this, [this] {
        if (!runs_.guidance.staging().isLesson) {
            enterStep();
        }
    });
    connect(&runs.run, &CurrentRun::detailsRefreshed, this, &Presenter::followRun);
    connect(&classroom_, &Classroom::changed, this, &Presenter::followClass);
    connect(qApp, &QGuiApplication::screenRemoved, this, &Presenter::placeWindows);
    connect(qApp, &QGuiApplication::screenAdded, this, [this] { placeWindows(); });
    onLanguage(this, [this] { QMetaObject::invokeMethod(this, &Presenter::showSlide, Qt::QueuedConnection); });
}

Presenter::~Presenter() {
    if (show_ != nullptr) {
        show_->disconnect();
    }
    delete show_;
    delete projector_;
}

void Presenter::start() {
    if (projector_ != nullptr) {
        return;
    }
    pane_.setPresenting(true);
    showsKeys_ = true;
    QList<QAction*> transport;
    for (const char* name : {"restart", "stepBack", "play", "step"}) {
        transport << window()->findChild<TransportBar*>()->findChild<QAction*>(name);
    }
    projector_ = new Projector(runs_, details_, actions_->makeBar(transport));
    for (QAction* action :
         window()->findChildren<QAction*>()) { // The run's keys work there too, but none that opens a dialog.
        const QKeyCombination key = action->shortcut()[0];
        const bool opensSomething = key.keyboardModifiers().testFlag(Qt::ControlModifier) || key.key() == Qt::Key_I ||
                                    (key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F12);
        if (!action->shortcut().isEmpty() && !opensSomething) {
            projector_->addAction(action);
        }
    }
    connect(projector_, &Projector::closed, this, &Presenter::stop);
    qApp->installEventFilter(this);
    enterStep();
    placeWindows();
}

void Presenter::stop() {
    if (Projector* ended = std::exchange(projector_, nullptr)) {
        qApp->removeEventFilter(this);
        ended->hide();
        pane_.setPresenting(false);
        connect(this, &QObject::destroyed, ended, [ended] { delete ended; }); // It must not outlive the run's parts.
        ended->deleteLater();
        showsInvitation_ = offersLessons_ = false;
        classroom_.poll().clear();
        showClass();
        window()->activateWindow();
    }
}

void Presenter::go(int direction) {
    const StepSession* session = pane_.session();
    if (std::exchange(showsKeys_, false)) {
        showClass();
    }
    if (std::exchange(showsInvitation_, false)) {
        showSlide();
        if (classroom_.takesOrders() && !runs_.run.isRunning()) {
            runs_.transport.togglePlay();
        }
        return;
    }
    if (offersLessons_) {
        direction > 0 ? pane_.openStep(pane_.course().placeToContinue()) : invite();
        return;
    }
    if (session == nullptr) {
        direction > 0 ? runs_.transport.togglePlay() : runs_.launcher.restart();
        return;
    }
    if (std::exchange(showsRunAside_, false) && direction < 0) {
        runs_.transport.pause();
        showSlide();
    } else if (direction < 0 || !show_->advance(slides_[slide_])) {
        moveBy(direction);
    }
}

void Presenter::moveBy(int slides) {
    if (slide_ + slides < 0 || slide_ + slides >= slides_.size()) {
        leaveStep(slides);
        return;
    }
    slide_ += slides;
    show_->enter(Slide(slides_[slide_]));
    wasRunning_ = runs_.run.isRunning();
    showsRunAside_ = false;
    projector_->setFocus();
    showSlide();
}

void Presenter::leaveStep(int direction) {
    const Lesson& lesson = pane_.session()->lesson();
    const qsizetype step = lesson.indexOf(pane_.session()->step().id) + direction;
    const Lesson* next = step == lesson.steps.size() ? pane_.course().lessonAfter(lesson) : nullptr;
    if (next != nullptr) {
        pane_.openStep({next->id, next->steps.front().id});
    } else if (step >= 0 && step < lesson.steps.size()) {
        pane_.openStep({lesson.id, lesson.steps[step].id});
        // Back leads to an answer, but does not start a run or a program again.
        for (qsizetype index = 0; direction < 0 && index < slides_.size(); ++index) {
            slide_ = slides_[index].kind == Slide::Kind::Words ? index : slide_;
        }
    }
    showSlide();
}

void Presenter::showOtherView() {
    projector_->showOtherView();
}

void Presenter::enterStep() {
    slides_.clear();
    slide_ = 0;
    showsRunAside_ = false;
    StepSession* session = pane_.session();
    if (session == nullptr || projector_ == nullptr) {
        classroom_.poll().clear();
        showSlide();
        return;
    }
    offersLessons_ = false;
    classroom_.poll().ask(session->lesson(), session->attempt());
    slides_ = slidesOf(*session, hasClass() && classroom_.poll().poll() != nullptr);
    if (show_ == nullptr) {
        show_ = makeStepShow(*session, runs_, projector_->actions());
        connect(show_, &StepShow::changed, this, &Presenter::followRows);
        connect(show_, &StepShow::moveWanted, this, &Presenter::moveBy);
        connect(show_, &QObject::destroyed, projector_, [screen = projector_] { screen->display({}); });
        connect(session, &StepSession::replaced, this, &Presenter::followNumbers);
    }
    showSlide();
}

/// "New numbers" on the laptop is a new question.
void Presenter::followNumbers() {
    if (const classroom::Poll* poll = classroom_.poll().poll();
        poll != nullptr && pane_.session() != nullptr &&
        poll->blank().variant() != pane_.session()->attempt().variant()) {
        enterStep();
    }
}

/// The run's own keys move the stage from row to row too.
void Presenter::followRows() {
    if (pane_.session() != nullptr && slides_.value(slide_).kind == Slide::Kind::Row) {
        slide_ += pane_.session()->playedRows() - slides_[slide_].revealed;
    }
    showSlide();
}

/// What a slide offers depends on the run, and a text that says "Press Play" gets its stage.
void Presenter::followRun() {
    const bool hasStarted = !std::exchange(wasRunning_, runs_.run.isRunning()) && wasRunning_;
    if (projector_ == nullptr || showsInvitation_) {
        return;
    }
    if (hasStarted && std::exchange(showsKeys_, false)) {
        showClass();
    }
    offersLessons_ = offersLessons_ && !hasStarted;
    const Slide::Kind kind = slides_.value(slide_).kind;
    showsRunAside_ = showsRunAside_ || (hasStarted && show_ != nullptr && kind == Slide::Kind::Words);
    if (showsRunAside_ || show_ == nullptr || kind == Slide::Kind::Stage) {
        projector_->display(slideContent());
    }
}

Offer Presenter::offerOf(const char* name) const {
    auto* action = findChild<QAction*>(name);
    return {.words = action->text(),
            .take = [action] { action->trigger(); },
            .key = QChar(static_cast<int>(action->shortcut()[0].key()))};
}

SlideContent Presenter::slideContent() {
    if (offersLessons_) {
        return lessonMenu();
    }
    const StepSession* session = pane_.session();
    if (session == nullptr || show_ == nullptr) {
        const Snapshot& now = *runs_.run.snapshot();
        const bool isPaused = !runs_.run.isRunning() && !now.isOver;
        return {.title = localized(now.scenario->title).simplified(),
                .aside = isPaused ? Text::tr("paused") + " · " + clockText(*now.scenario, now.time) : QString(),
                .run = RunView::Both,
                .offers = controlOffers(projector_->actions(), Control::Workers)};
    }
    const Slide slide = showsRunAside_ ? Slide{Slide::Kind::Stage} : slides_.value(slide_);
    SlideContent content = slide.kind == Slide::Kind::Spread
                               ? SlideContent{.words = spreadHtml(classroom_.poll(), session->texts())}
                               : show_->contentOf(slide);
    if (slide.kind == Slide::Kind::Spread) {
        content.offers.append(offerOf("askAgain"));
    } else if (runs_.guidance.staging().isPuzzle && content.run == RunView::Both && !content.aside.isEmpty()) {
        content.offers.append(offerOf("otherView")); // The threads' loop may have given way to the stage.
    }
    content.title = content.title.isEmpty() ? slideTitle(*session) : content.title;
    return content;
}

void Presenter::showSlide() {
    if (projector_ == nullptr) {
        return;
    }
    classroom_.poll().setPhase(phaseOfSlide());
    classroom_.takeNews();
    projector_->run().setPredictions(predictedCurves(classroom_.poll()));
    if (!showsInvitation_) {
        projector_->display(slideContent());
    }
    showClass();
    if (showsInvitation_) {
        status_->setText(Text::tr("The class sees how to join."));
        setMarkdown(*notes_, Text::tr("Next goes on. The address and the code stay at the foot of each slide."));
        return;
    }
    if (offersLessons_) {
        status_->setText(Text::tr("Choose a lesson"));
        notes_->clear();
        return;
    }
    const StepSession* session = pane_.session();
    if (session == nullptr) {
        status_->setText(Text::tr("The class sees the stage."));
        setMarkdown(*notes_, Text::tr("Next plays and pauses the run, and Back restarts it. B blanks the screen."));
        return;
    }
    status_->setText(Text::tr("The class sees slide %1 of %2 of this step.").arg(slide_ + 1).arg(slides_.size()));
    const QString notes = notesOn(*session);
    setMarkdown(*notes_, notes.isEmpty() ? Text::tr("Space plays and pauses the run. B blanks the screen.") : notes);
}

} // namespace ql
