#include "ui/course/lesson_page.h"

#include "ui/course/code_pane.h"
#include "ui/course/ending_view.h"
#include "ui/course/glossary_dialog.h"
#include "ui/course/scroll_fade.h"
#include "ui/course/step_view.h"
#include "ui/course/table_form.h"
#include "ui/course/term_text.h"
#include "ui/runs/run_parts.h"
#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QSplitter>

namespace ql {

namespace {

/// A marker's look, and the sign in its tool tip.
std::pair<const char*, const char*> markOf(const StepRecord& record, bool isDone) {
    if (record.needsReview) {
        return {"missedMarker", " ↻"};
    }
    return {isDone ? "doneMarker" : "marker", isDone ? " ✓" : ""};
}

} // namespace

LessonPage::LessonPage(Course& course, RunParts& runs)
    : course_(course), runs_(runs), heading_(parts::paragraph("strong")), markers_(new QHBoxLayout),
      title_(parts::paragraph("title")), scroller_(parts::scroller([] { return Text::tr("Lesson"); })),
      body_(new QSplitter(Qt::Vertical)), back_(parts::button("back", [] { return Text::tr("Back"); })),
      next_(parts::button("next", {})), counter_(parts::label("small")) {
    QAction* home = parts::action(this, "home", [] { return Text::tr("Start page"); });
    home->setIcon(icon(Glyph::Home));
    auto* top = new QHBoxLayout;
    top->addWidget(parts::iconButton(home));
    top->addWidget(heading_, 1);
    QPushButton* glossary = parts::button("glossary", [] { return Text::tr("Glossary"); }, "link");
    connect(glossary, &QPushButton::clicked, this, [this] { showGlossary(this); });
    top->addWidget(glossary);
    markers_->setSpacing(4);
    setZoomedWidth(next_, 150); // Whatever it says, it stays under the pointer.
    counter_->setObjectName("stepCounter");
    counter_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setZoomedWidth(counter_, 112); // So that the markers stay where they are.
    auto* progress = new QHBoxLayout;
    progress->addLayout(markers_, 1);
    progress->addWidget(counter_);
    bottom_ = new QHBoxLayout;
    bottom_->addWidget(back_);
    bottom_->addStretch();
    bottom_->addWidget(next_);

    auto* column = parts::layOut<QVBoxLayout>(this, 0, spacing::small);
    column->addLayout(top);
    column->addLayout(progress);
    title_->setObjectName("stepTitle");
    title_->setContentsMargins(2, 0, 2, 0);
    column->addWidget(title_);
    fadeAtEdges(*scroller_);
    body_->addWidget(scroller_);
    body_->setChildrenCollapsible(false);
    column->addWidget(body_, 1);
    column->addLayout(bottom_);

    connect(home, &QAction::triggered, this, &LessonPage::homeWanted);
    connect(back_, &QPushButton::clicked, this, [this] { goTo(position() - 1); });
    connect(next_, &QPushButton::clicked, this, &LessonPage::goOn);
    connect(&course, &Course::progressChanged, this, &LessonPage::refreshMarkers);
    onLanguage(this, [this] { rebuildInNewLanguage(); });
}

void LessonPage::open(const Place& place, QList<Place> review) {
    leave();
    mode_ = review.isEmpty() ? StudyMode::Lesson : StudyMode::Review;
    route_ = std::move(review);
    if (mode_ == StudyMode::Lesson) {
        for (const Step& step : course_.lesson(place.lesson)->steps) {
            route_.append({place.lesson, step.id});
        }
    }
    isAtEnd_ = false;
    session_ = std::make_unique<StepSession>(course_, runs_, place, mode_);
    // Queued, since the button that asks for new numbers goes with the old view.
    connect(session_.get(), &StepSession::replaced, this, &LessonPage::rebuild, Qt::QueuedConnection);
    rebuild();
    emit stepOpened();
}

void LessonPage::focusStep() {
    scroller_->setFocus();
}

void LessonPage::leave() {
    delete scroller_->widget(); // Taking it out first would style all of it again.
    removeStepParts();
    if (session_) {
        session_->settle();
    }
    session_.reset();
}

void LessonPage::rebuild() {
    if (!session_) {
        return;
    }
    QWidget* view = isAtEnd_ ? makeEndingView() : makeStepView();
    parts::tabInto(*view, *scroller_);
    if (auto* text = view->findChild<TermText*>(); text != nullptr && text->focusPolicy() != Qt::NoFocus) {
        // Before the step, so that its terms do not stand between the student and the answers.
        setTabOrder(scroller_, text);
        setTabOrder(text, scroller_);
    }
    title_->setText(session_->texts()("title"));
    title_->setHidden(isAtEnd_);
    const bool isReview = mode_ == StudyMode::Review;
    const QString name = lessonName(session_->lesson());
    const QString reviewName = isAtEnd_ ? Text::tr("Review") : Text::tr("%1: %2").arg(Text::tr("Review"), name);
    heading_->setText(isReview ? reviewName : name);
    const QString counter = isReview ? Text::tr("Exercise %1 of %2") : Text::tr("Step %1 of %2");
    counter_->setText(isAtEnd_ ? QString() : counter.arg(position() + 1).arg(route_.size()));
    back_->setEnabled(position() > 0);
    if (!isAtEnd_) {
        next_->setText(Text::tr("Next"));
    } else if (isReview) {
        next_->setText(Text::tr("Continue"));
    } else {
        next_->setText(wayOn() ? Text::tr("Next lesson") : Text::tr("Start page"));
    }
    refreshMarkers();
}

QWidget* LessonPage::makeEndingView() {
    removeStepParts();
    auto* view = mode_ == StudyMode::Review ? new EndingView(course_, route_)
                                            : new EndingView(course_, session_->lesson(), session_->texts()("recap"));
    scroller_->setWidget(view);
    // Queued, since the tile that was clicked goes with the view.
    connect(view, &EndingView::placeChosen, this, &LessonPage::placeChosen, Qt::QueuedConnection);
    connect(view, &EndingView::reviewChosen, this, &LessonPage::reviewChosen, Qt::QueuedConnection);
    return view;
}

QWidget* LessonPage::makeStepView() {
    const auto* typing = qobject_cast<QLineEdit*>(window()->focusWidget());
    const QString cell =
        typing != nullptr && qobject_cast<TableForm*>(typing->parent()) != nullptr ? typing->objectName() : QString();
    auto* view = new StepView(*session_);
    scroller_->setWidget(view);
    if (auto* again = cell.isEmpty() ? nullptr : view->findChild<QLineEdit*>(cell)) {
        again->setFocus(); // Answers from another window may come in between two keys.
        again->end(false);
    }
    connect(view, &StepView::appeared, this, &LessonPage::scrollTo);
    removeStepParts();
    variantBar_ = view->makeVariantBar();
    if (variantBar_ != nullptr) {
        bottom_->insertWidget(1, variantBar_, 1);
        variantBar_->show(); // The layout would do so only later.
        parts::tabInto(*variantBar_, *scroller_);
    }
    placeEditor(*view);
    return view;
}

void LessonPage::removeStepParts() {
    delete body_->widget(1);
    delete std::exchange(variantBar_, nullptr);
}

void LessonPage::scrollTo(QWidget* widget) {
    QTimer::singleShot(30, widget, [this, widget] { scroller_->ensureWidgetVisible(widget, 0, spacing::medium); });
}

/// What the student was reading stays in sight.
void LessonPage::rebuildInNewLanguage() {
    QString reading;
    for (const char* name : {"hints", "paused", "feedback", "verdict"}) {
        if (const auto* label = scroller_->findChild<QLabel*>(name);
            label != nullptr && !label->visibleRegion().isEmpty()) {
            reading = name;
        }
    }
    rebuild();
    if (auto* label = reading.isEmpty() ? nullptr : scroller_->findChild<QLabel*>(reading)) {
        scrollTo(label);
    }
}

void LessonPage::placeEditor(StepView& view) {
    if (const lab::Task* task = session_->step().exercise->task()) {
        auto* pane = new CodePane(*session_, *task, runs_.run, view.helpButton());
        connect(pane, &CodePane::said, &view, &StepView::say);
        body_->addWidget(pane);
        body_->setSizes({3400, 6600});
        parts::tabInto(*pane, *scroller_);
    }
}

void LessonPage::refreshMarkers() {
    if (!session_) {
        return;
    }
    while (markers_->count() < route_.size()) {
        QPushButton* marker = parts::button("marker", {});
        marker->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        marker->setCursor(Qt::PointingHandCursor);
        marker->setFocusPolicy(Qt::NoFocus);
        connect(marker, &QPushButton::clicked, this, [this, index = markers_->count()] { goTo(index); });
        markers_->addWidget(marker, 1);
    }
    if (isAtEnd_) {
        parts::setLook(next_, "primary");
    }
    for (int index = 0; index < markers_->count(); ++index) {
        QWidget* marker = markers_->itemAt(index)->widget();
        marker->setHidden(index >= route_.size());
        if (index < route_.size()) {
            const Lesson& lesson = *course_.lesson(route_[index].lesson);
            const Step& step = lesson.steps[lesson.indexOf(route_[index].step)];
            const StepRecord record = course_.progress().record(route_[index]);
            const bool isDone = mode_ == StudyMode::Review ? !record.needsReview : record.isDone(step);
            const auto [look, sign] = markOf(record, isDone);
            parts::setLook(marker, index == position() ? "currentMarker" : look);
            marker->setAccessibleName(lessonText(lesson, "title", step.id));
            marker->setToolTip("<nobr>" + marker->accessibleName().toHtmlEscaped() + sign);
            if (index == position()) {
                parts::setLook(next_, isDone ? "primary" : "");
            }
        }
    }
}

std::optional<Place> LessonPage::wayOn() const {
    if (mode_ == StudyMode::Review) {
        return course_.placeToContinue();
    }
    const Lesson* next = course_.lessonAfter(session_->lesson());
    return next != nullptr ? std::optional(course_.placeToContinue(next->id)) : std::nullopt;
}

void LessonPage::goOn() {
    if (!isAtEnd_) {
        if (session_->mayGoOn()) {
            goTo(position() + 1);
        }
    } else if (const std::optional<Place> place = wayOn()) {
        emit placeChosen(*place);
    } else {
        emit homeWanted();
    }
}

void LessonPage::goTo(qsizetype target) {
    const auto keepKeyboardInStep = [this] {
        if (parts::hasButtonFocus(*this)) {
            focusStep();
        }
    };
    if (target == route_.size()) {
        session_->rest();
        isAtEnd_ = true;
        rebuild();
        keepKeyboardInStep();
    } else if (target != position()) {
        const Place place = route_[target];
        const QList<Place> review = mode_ == StudyMode::Review ? route_ : QList<Place>{};
        if (!review.isEmpty()) {
            course_.askAfresh(place);
        }
        course_.whenReady(place, this, [=, this] {
            if (session_) { // Otherwise the student has gone to the start page meanwhile.
                open(place, review);
                keepKeyboardInStep();
            }
        });
    }
}

} // namespace ql
