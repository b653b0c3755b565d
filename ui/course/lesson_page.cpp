#include "ui/course/lesson_page.h"

#include "ui/course/code_pane.h"
#include "ui/course/glossary_dialog.h"
#include "ui/course/step_view.h"
#include "ui/course/table_form.h"
#include "ui/runs/run_parts.h"
#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QSplitter>

namespace ql {

LessonPage::LessonPage(Course& course, RunParts& runs)
    : course_(course), runs_(runs), heading_(parts::paragraph("strong")), markers_(new QHBoxLayout),
      scroller_(parts::scroller([] { return Text::tr("Lesson"); })), body_(new QSplitter(Qt::Vertical)),
      back_(parts::button("back", [] { return Text::tr("Back"); })), next_(parts::button("next", {})),
      counter_(parts::label("small")) {
    QAction* home = parts::action(this, "home", [] { return Text::tr("Start page"); });
    home->setIcon(icon(Glyph::Home));
    auto* top = new QHBoxLayout;
    top->addWidget(parts::iconButton(home));
    top->addWidget(heading_, 1);
    QPushButton* glossary = parts::button("glossary", [] { return Text::tr("Glossary"); }, "link");
    connect(glossary, &QPushButton::clicked, this, [this] { showGlossary(this); });
    top->addWidget(glossary);
    markers_->setSpacing(4);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(back_);
    bottom->addWidget(counter_, 1, Qt::AlignCenter);
    bottom->addWidget(next_);
    auto* column = parts::layOut<QVBoxLayout>(this, 0, spacing::small);
    column->addLayout(top);
    column->addLayout(markers_);
    body_->addWidget(scroller_);
    body_->setChildrenCollapsible(false);
    column->addWidget(body_, 1);
    column->addLayout(bottom);

    connect(home, &QAction::triggered, this, &LessonPage::homeWanted);
    connect(back_, &QPushButton::clicked, this, [this] { goBy(-1); });
    connect(next_, &QPushButton::clicked, this, &LessonPage::goOn);
    connect(&course, &Course::progressChanged, this, &LessonPage::refreshMarkers);
    onLanguage(this, [this] { rebuild(); });
}

void LessonPage::open(const Place& place) {
    leave();
    session_ = std::make_unique<StepSession>(course_, runs_, place);
    // Queued, since the button that asks for new numbers goes with the old view.
    connect(session_.get(), &StepSession::replaced, this, &LessonPage::rebuild, Qt::QueuedConnection);
    rebuild();
    emit stepOpened();
}

void LessonPage::focusStep() {
    scroller_->setFocus();
}

void LessonPage::leave() {
    delete scroller_->takeWidget();
    delete body_->widget(1);
    if (session_) {
        session_->settle();
    }
    session_.reset();
}

void LessonPage::rebuild() {
    if (!session_) {
        return;
    }
    const Lesson& lesson = session_->lesson();
    const auto* typing = qobject_cast<QLineEdit*>(window()->focusWidget());
    const QString cell =
        typing != nullptr && qobject_cast<TableForm*>(typing->parent()) != nullptr ? typing->objectName() : QString();
    auto* view = new StepView(*session_);
    scroller_->setWidget(view);
    preferredWidth_ = view->preferredWidth();
    if (auto* again = cell.isEmpty() ? nullptr : view->findChild<QLineEdit*>(cell)) {
        again->setFocus(); // Answers from another window may come in between two keys.
        again->end(false);
    }
    connect(view, &StepView::appeared, view, [this, view](QWidget* widget) { // Once it has been laid out.
        QTimer::singleShot(30, view, [this, widget] { scroller_->ensureWidgetVisible(widget, 0, spacing::medium); });
    });
    heading_->setText(lessonName(lesson));
    counter_->setText(Text::tr("Step %1 of %2").arg(position() + 1).arg(lesson.steps.size()));
    back_->setEnabled(position() > 0);
    next_->setText(position() + 1 < lesson.steps.size() ? Text::tr("Next") : Text::tr("Finish"));
    refreshMarkers();
    placeEditor(*view);
    parts::tabInto(*view, *scroller_);
}

void LessonPage::placeEditor(StepView& view) {
    delete body_->widget(1);
    if (const lab::Task* task = session_->step().exercise->task()) {
        auto* pane = new CodePane(*session_, *task, runs_.run);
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
    const Lesson& lesson = session_->lesson();
    while (markers_->count() < lesson.steps.size()) {
        QPushButton* marker = parts::button("marker", {});
        marker->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        marker->setCursor(Qt::PointingHandCursor);
        marker->setFocusPolicy(Qt::NoFocus);
        connect(marker, &QPushButton::clicked, this, [this, index = markers_->count()] { goBy(index - position()); });
        markers_->addWidget(marker, 1);
    }
    for (int index = 0; index < markers_->count(); ++index) {
        QWidget* marker = markers_->itemAt(index)->widget();
        marker->setHidden(index >= lesson.steps.size());
        if (index < lesson.steps.size()) {
            const Step& step = lesson.steps[index];
            const bool isDone = course_.progress().record({lesson.id, step.id}).isDone(step);
            const char* elsewhere = isDone ? "doneMarker" : "marker";
            parts::setLook(marker, index == position() ? "currentMarker" : elsewhere);
            marker->setAccessibleName(lessonText(lesson, "title", step.id));
            marker->setToolTip("<nobr>" + marker->accessibleName().toHtmlEscaped() + (isDone ? " ✓" : ""));
            if (index == position()) {
                parts::setLook(next_, isDone ? "primary" : "");
            }
        }
    }
}

void LessonPage::goOn() {
    if (session_->mayGoOn()) {
        goBy(1);
    }
}

void LessonPage::goBy(qsizetype steps) {
    const Lesson& lesson = session_->lesson();
    if (position() + steps < lesson.steps.size()) {
        const Place place{lesson.id, lesson.steps[position() + steps].id};
        course_.whenReady(place, this, [this, place] {
            if (session_) { // Otherwise the student has gone to the start page meanwhile.
                open(place);
                if (parts::hasButtonFocus(*this)) {
                    focusStep();
                }
            }
        });
    } else {
        emit homeWanted();
    }
}

} // namespace ql
