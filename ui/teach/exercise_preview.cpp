#include "ui/teach/exercise_preview.h"

#include "ui/course/step_session.h"
#include "ui/course/step_view.h"
#include "ui/panels/stage_panel.h"
#include "ui/text/text.h"
#include "ui/theme/comfort.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QTemporaryDir>

namespace ql {

struct ExercisePreview::Pupil {
    Pupil(const Lesson& lesson, const QString& step, RunParts& runs, QWidget* window)
        : course({lesson}, progress.path(), {}, window), session(course, runs, {lesson.id, step}, StudyMode::Lesson) {}

    QTemporaryDir progress;
    Course course;
    StepSession session;
};

ExercisePreview::ExercisePreview(QWidget* notes)
    : runs_(Scenario{}), scroller_(parts::scroller([] { return Text::tr("As students see it"); })),
      stage_(new StagePanel(runs_.run, runs_.transport, runs_.guidance, runs_.comparison, runs_.invoices)),
      play_(parts::button("playPreview", [] { return Text::tr("Play or pause"); }, "link")) {
    setObjectName("preview");
    QFrame* card = parts::card();
    parts::layOut<QVBoxLayout>(card, spacing::large, 0)->addWidget(scroller_);
    stage_->setMinimumHeight(190);
    connect(play_, &QPushButton::clicked, this, [this] { runs_.transport.togglePlay(); });
    auto* top = new QHBoxLayout;
    top->addWidget(parts::label("muted", [] { return Text::tr("As students see it"); }), 1);
    top->addWidget(play_);
    auto* column = parts::layOut<QVBoxLayout>(this, 0, spacing::small);
    column->addLayout(top);
    column->addWidget(notes);
    column->addWidget(card, 2);
    column->addWidget(stage_, 1);
    showNothing();
}

ExercisePreview::~ExercisePreview() {
    // The widgets refer to the members, which would otherwise go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void ExercisePreview::showStep(const Lesson& lesson, const QString& step) {
    const int position = scroller_->verticalScrollBar()->value();
    delete scroller_->widget();
    pupil_.reset();
    pupil_ = std::make_unique<Pupil>(lesson, step, runs_, this);
    // Queued, since the button that asks for new numbers goes with the old view.
    connect(&pupil_->session, &StepSession::replaced, this, &ExercisePreview::rebuild, Qt::QueuedConnection);
    rebuild();
    stage_->show();
    play_->show();
    scroller_->verticalScrollBar()->setValue(position);
}

void ExercisePreview::showNothing() {
    QLabel* note = parts::paragraph("muted", [] { return Text::tr("The preview appears once the exercise works."); });
    note->setAlignment(Qt::AlignCenter);
    scroller_->setWidget(note);
    runs_.transport.pause();
    pupil_.reset();
    stage_->hide();
    play_->hide();
}

void ExercisePreview::rebuild() {
    if (!pupil_) {
        return;
    }
    auto* view = new StepView(pupil_->session);
    view->addTitleAndVariantBar();
    scroller_->setWidget(view);
    parts::tabInto(*view, *scroller_);
    connect(view, &StepView::appeared, view, [this, view](QWidget* widget) { // Once it has been laid out.
        QTimer::singleShot(30, view, [this, widget] { scroller_->ensureWidgetVisible(widget, 0, spacing::medium); });
    });
}

} // namespace ql
