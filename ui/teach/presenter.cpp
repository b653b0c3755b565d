#include "ui/teach/presenter.h"

#include "ui/classroom/class_texts.h"
#include "ui/course/course_pane.h"
#include "ui/runs/run_parts.h"
#include "ui/teach/presenter_actions.h"
#include "ui/teach/projector.h"
#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScreen>
#include <QScrollArea>

namespace ql {

Presenter::Presenter(RunParts& runs, CoursePane& pane, DetailPanel& details)
    : runs_(runs), pane_(pane), details_(details), classroom_(runs), actions_(new PresenterActions(*this, classroom_)),
      status_(parts::paragraph("strong")), notes_(parts::paragraph()) {
    setObjectName("presenter");
    parts::setLook(this, "bar");
    notes_->setObjectName("notes");
    notes_->setAlignment(Qt::AlignTop);
    auto* controls = new QVBoxLayout;
    controls->addWidget(status_);
    controls->addWidget(actions_->makeBar(), 0, Qt::AlignLeft);
    QScrollArea* scroller = parts::scroller([] { return Text::tr("Solution"); });
    scroller->setWidget(notes_);
    onZoom(scroller, [scroller] { scroller->setFixedHeight(zoomed(84)); });
    auto* row = parts::layOut<QHBoxLayout>(this, spacing::medium, spacing::large);
    row->addLayout(controls);
    row->addWidget(scroller, 1);
    hide();

    connect(&pane, &CoursePane::stepChanged, this, &Presenter::enterStep);
    connect(&runs.run, &CurrentRun::loaded, this, [this] {
        if (!runs_.guidance.staging().isLesson) {
            enterStep();
        }
    });
    connect(&classroom_, &Classroom::changed, this, &Presenter::followClass);
    connect(qApp, &QGuiApplication::screenRemoved, this, &Presenter::placeWindows);
    connect(qApp, &QGuiApplication::screenAdded, this, [this] { placeWindows(); });
    onLanguage(this, [this] { QMetaObject::invokeMethod(this, &Presenter::showSlide, Qt::QueuedConnection); });
}

Presenter::~Presenter() {
    delete projector_;
}

void Presenter::start() {
    if (projector_ != nullptr) {
        return;
    }
    projector_ = new Projector(runs_, details_, actions_->makeBar());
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
        connect(this, &QObject::destroyed, ended, [ended] { delete ended; }); // It must not outlive the run's parts.
        ended->deleteLater();
        showsInvitation_ = false;
        classroom_.poll().clear();
        showClass();
        window()->activateWindow();
    }
}

void Presenter::placeWindows(const QScreen* leaving) {
    QList<QScreen*> screens = QGuiApplication::screens();
    screens.removeAll(leaving);
    if (screens.isEmpty()) {
        return;
    }
    QWidget& main = *window();
    const auto holdsMain = [&main](const QScreen* screen) {
        return screen->geometry().contains(main.geometry().center());
    };
    const auto own = std::ranges::find_if(screens, holdsMain);
    if (own == screens.end()) {
        const QRect room = screens.front()->availableGeometry();
        main.setGeometry({room.topLeft() + QPoint(0, 30), main.size().boundedTo(room.size() - QSize(0, 30))});
    }
    const auto other = std::ranges::find_if_not(screens, holdsMain);
    if (leaving != nullptr && other == screens.end()) {
        stop(); // The teacher's laptop must not end up behind the slides.
    } else if (projector_ != nullptr) {
        QScreen* target = other != screens.end() ? *other : screens.front();
        hasSecondScreen_ = other != screens.end();
        showClass();
        projector_->hide();
        projector_->setScreen(target);
        projector_->setGeometry(target->geometry());
        projector_->showFullScreen();
        projector_->activateWindow();
    }
}

bool Presenter::eventFilter(QObject* watched, QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const QWidget* widget = isKey ? qobject_cast<QWidget*>(watched) : nullptr;
    if (widget == nullptr || (widget->window() != projector_ && widget->window() != window())) {
        return false;
    }
    const bool isInControl = widget != widget->window() && widget->window() == window();
    const std::function<void()> act = meaningOf(*static_cast<QKeyEvent*>(event), isInControl);
    if (act && event->type() == QEvent::KeyPress) {
        act();
    }
    event->setAccepted(act || event->isAccepted());
    return static_cast<bool>(act);
}

std::function<void()> Presenter::meaningOf(const QKeyEvent& key, bool isInControl) {
    const int code = key.key();
    // Some clickers send arrows. With Shift, or in the playground, those still step the run.
    const bool takesArrows = !isInControl && pane_.session() != nullptr;
    if (takesArrows && key.modifiers().testFlag(Qt::ShiftModifier) && (code == Qt::Key_Right || code == Qt::Key_Left)) {
        return [this, code] { code == Qt::Key_Right ? runs_.transport.step() : runs_.transport.stepBack(); };
    }
    if (code == Qt::Key_PageDown || (takesArrows && (code == Qt::Key_Right || code == Qt::Key_Down))) {
        return [this] { go(1); };
    }
    if (code == Qt::Key_PageUp || (takesArrows && (code == Qt::Key_Left || code == Qt::Key_Up))) {
        return [this] { go(-1); };
    }
    if (!isInControl && (code == Qt::Key_B || code == Qt::Key_Period)) {
        return [this] { projector_->toggleBlank(); };
    }
    return code == Qt::Key_Escape ? [this] { stop(); } : std::function<void()>();
}

void Presenter::go(int direction) {
    StepSession* session = pane_.session();
    if (std::exchange(showsInvitation_, false)) {
        showSlide();
        if (classroom_.takesOrders() && !runs_.run.isRunning()) {
            runs_.transport.togglePlay();
        }
        return;
    }
    if (session == nullptr) {
        direction > 0 ? runs_.transport.togglePlay() : runs_.launcher.restart();
        return;
    }
    if (slide_ + direction >= 0 && slide_ + direction < slides_.size()) {
        slide_ += direction;
        if (slides_[slide_].kind != Slide::Kind::Row) {
            slides_[slide_].kind == Slide::Kind::Stage ? session->demonstrate() : runs_.transport.pause();
        }
        nameTheStepsKeys();
    } else if (const qsizetype step = session->lesson().indexOf(session->step().id) + direction;
               step >= 0 && step < session->lesson().steps.size()) {
        pane_.openStep({session->lesson().id, session->lesson().steps[step].id});
        slide_ = direction > 0 ? 0 : slides_.size() - 1;
    }
    if (slides_.value(slide_).kind == Slide::Kind::Row) {
        pane_.session()->showRows(slides_[slide_].revealed);
    }
    showSlide();
}

/// The step may ask for controls, which the projector does not show.
void Presenter::nameTheStepsKeys() {
    const QList<QKeySequence> controls{Qt::Key_A, Qt::Key_W, Qt::Key_E, Qt::Key_B, Qt::Key_O, Qt::Key_C, Qt::Key_U};
    QStringList tips;
    for (const QAction* action : projector_->actions()) {
        if (action->isEnabled() && controls.contains(action->shortcut())) {
            tips << action->toolTip();
        }
    }
    if (!tips.isEmpty()) {
        emit runs_.run.notice(tips.join(u"  ·  "));
    }
}

void Presenter::enterStep() {
    slides_.clear();
    slide_ = 0;
    if (const StepSession* session = pane_.session(); session != nullptr && projector_ != nullptr) {
        classroom_.poll().ask(session->lesson(), session->attempt());
        slides_ = slidesOf(*session, hasClass() && classroom_.poll().poll() != nullptr);
        connect(session, &StepSession::changed, this, &Presenter::followRows, Qt::UniqueConnection);
        connect(session, &StepSession::replaced, this, &Presenter::followNumbers, Qt::UniqueConnection);
    } else {
        classroom_.poll().clear();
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
        showSlide();
    }
}

void Presenter::showSlide() {
    if (projector_ == nullptr) {
        return;
    }
    classroom_.poll().setPhase(phaseOfSlide());
    classroom_.takeNews();
    projector_->setPredictions(predictedCurves(classroom_.poll()));
    showClass();
    if (showsInvitation_) {
        status_->setText(Text::tr("The class sees how to join."));
        setMarkdown(*notes_, Text::tr("Next goes on. The address and the code stay at the foot of each slide."));
        return;
    }
    const StepSession* session = pane_.session();
    if (session == nullptr) {
        const Scenario& scenario = *runs_.run.snapshot()->scenario;
        projector_->showStage(localized(scenario.title).simplified());
        status_->setText(Text::tr("The class sees the stage."));
        setMarkdown(*notes_, Text::tr("Next plays and pauses the run, and Back restarts it. B blanks the screen."));
        return;
    }
    const Slide& slide = slides_[slide_];
    if (const QString title = session->texts()("title"); slide.kind == Slide::Kind::Stage) {
        projector_->showStage(title);
    } else if (slide.kind == Slide::Kind::Spread) {
        projector_->showWords(title, spreadHtml(classroom_.poll(), session->texts()), {});
    } else if (slide.kind == Slide::Kind::Row) {
        projector_->showStage(title, playedRowHtml(*session));
    } else {
        const auto [html, fullest] = slideText(*session, slide.revealed);
        projector_->showWords(title, html, fullest);
    }
    status_->setText(Text::tr("The class sees slide %1 of %2 of this step.").arg(slide_ + 1).arg(slides_.size()));
    const QString notes = notesOn(*session);
    setMarkdown(*notes_, notes.isEmpty() ? Text::tr("Space plays and pauses the run. B blanks the screen.") : notes);
}

} // namespace ql
