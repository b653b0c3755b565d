#include "ui/window/main_window.h"

#include "core/course/lesson_file.h"
#include "ui/classroom/redis_class.h"
#include "ui/course/course_pane.h"
#include "ui/events/on_event.h"
#include "ui/events/thread_reserve.h"
#include "ui/panels/transport_bar.h"
#include "ui/runs/examples.h"
#include "ui/stage/art.h"
#include "ui/teach/presenter.h"
#include "ui/teach/teacher_actions.h"
#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/wrapping_row.h"
#include "ui/window/draft_menu.h"
#include "ui/window/keyboard_help.h"
#include "ui/window/playground.h"
#include "ui/window/scenario_menu.h"
#include "ui/window/view_menus.h"

#include <QDir>
#include <QDragEnterEvent>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QThreadPool>

namespace ql {

namespace {

/// Empty unless it is one lesson on this computer.
QString lessonIn(const QDropEvent& drop) {
    const QList<QUrl> urls = drop.mimeData()->urls();
    return urls.size() == 1 && urls.front().isLocalFile() && isLessonPath(urls.front().toLocalFile())
               ? urls.front().toLocalFile()
               : QString();
}

QScrollArea* scrollerIn(QWidget* parent) {
    QScrollArea* scroller = parts::scroller();
    scroller->setParent(parent);
    return scroller;
}

} // namespace

MainWindow::MainWindow(Translator& translator)
    : runs_(lunchRush()), coursePane_(new CoursePane(runs_, this)), scroller_(scrollerIn(this)),
      playground_(new Playground(runs_, scroller_->viewport())), scenarioMenu_(new ScenarioMenu(runs_, *playground_)),
      presenter_(new Presenter(runs_, *coursePane_, playground_->details())),
      redisClass_(new RedisClass(runs_, *coursePane_, playground_->details())) {
    // Qt paints on these, and must still be able to say that the system has no more threads.
    reserveThreads(*QThreadPool::globalInstance(), std::min(QThread::idealThreadCount(), 4));
    setWindowTitle("QueueLab");
    setWindowIcon(art::appIcon());
    setMinimumSize(960, 600);
    setFocusPolicy(Qt::ClickFocus); // A click beside a field gives the keys back to the shortcuts.
    setFocus();
    setAcceptDrops(true);

    auto* body = parts::layOut<QHBoxLayout>(nullptr, spacing::medium, spacing::medium);
    body->addWidget(coursePane_);
    scroller_->setWidget(playground_);
    body->addWidget(scroller_, 1);
    const auto fitPane = [this] { coursePane_->fitInto(width()); };
    onEvent(this, QEvent::Resize, fitPane);
    onZoom(this, fitPane);
    auto* column = parts::layOut<QVBoxLayout>(this, 0, 0);
    column->addLayout(body, 1);
    column->insertWidget(0, redisClass_);
    connect(redisClass_, &RedisClass::presentWanted, presenter_, &Presenter::start);
    column->insertWidget(0, presenter_);
    column->insertWidget(0, makeTopBar(translator));

    onEvent(this, QEvent::Close, [this] {
        presenter_->classroom().close();
        presenter_->stop();
    });
    new KeyboardHelp(this);
    onLanguage(this, [this] { runs_.invoices.useCurrentLanguage(); });
    connect(parts::action(this, "quit", {}, QKeySequence::Quit), &QAction::triggered, this, &QWidget::close);
    scenarioMenu_->drafts().guard(*this);
}

MainWindow::~MainWindow() {
    // The panels refer to the run's parts, which as a member would otherwise go first.
    delete presenter_;
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::openScenario(const QString& path) {
    if (isLessonPath(path) || QFileInfo(path).fileName() == u"lesson.toml") {
        coursePane_->openOwnLesson(isLessonPath(path) ? path : QFileInfo(path).path());
        return;
    }
    coursePane_->hide();
    scenarioMenu_->open(path);
}

void MainWindow::restoreScenario() {
    scenarioMenu_->drafts().restore();
}

void MainWindow::showOnScreen() {
    const QSize comfortable(zoomed(1440), zoomed(860));
    const QSize available = screen()->availableSize();
    constexpr QSize titleBar(0, 32);
    setMinimumSize(minimumSize().boundedTo(available - titleBar)); // A small laptop at 125 % has less.
    resize(comfortable.boundedTo(available));
    if (available.width() < comfortable.width() || available.height() < comfortable.height()) {
        showMaximized();
    } else {
        show();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction); // After a move, a file manager would delete the file.
    event->setAccepted(!lessonIn(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (const QString lesson = lessonIn(*event); !lesson.isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        coursePane_->openOwnLesson(lesson);
    }
}

bool MainWindow::isNarrow() const {
    return width() < zoomed(1200);
}

QWidget* MainWindow::makeTopBar(Translator& translator) {
    auto* bar = new QFrame;
    parts::setLook(bar, "bar");
    QLabel* brand = parts::label("brand", [] { return QStringLiteral("QueueLab"); });
    auto* row = new WrappingRow(bar);
    row->setContentsMargins(spacing::large, spacing::small, spacing::medium, spacing::small);
    auto* left = new QWidget;
    auto* leftRow = parts::layOut<QHBoxLayout>(left, 0, spacing::small);
    leftRow->addWidget(brand);
    QAction* fold = parts::action(this, "course", {}, Qt::Key_F4);
    const auto nameFold = [this, fold] {
        fold->setText(coursePane_->isVisibleTo(this) && !isNarrow() ? Text::tr("Hide the course") : Text::tr("Course"));
    };
    onLanguage(this, nameFold);
    onEvent(coursePane_, QEvent::ShowToParent, nameFold);
    onEvent(coursePane_, QEvent::HideToParent, nameFold);
    connect(fold, &QAction::triggered, this, [this] { coursePane_->setHidden(!coursePane_->isHidden()); });
    leftRow->addWidget(parts::actionButton(fold));
    leftRow->addWidget(scenarioMenu_);
    leftRow->addStretch();
    row->addWidget(left);
    auto* transport = new TransportBar(runs_.run, runs_.transport);
    row->addWidget(transport);
    row->addStretch();
    row->addWidget(makeRunKindMenu(runs_.run, runs_.launcher, runs_.guidance, redisClass_->hostAction()));
    row->addWidget(makeLanguageMenu(translator));
    QList<QAction*> teaching = makeTeacherActions(this, *coursePane_, *presenter_, runs_.launcher);
    teaching.insert(teaching.indexOf(findChild<QAction*>("letClassOrder")) + 1, redisClass_->hostAction());
    scenarioMenu_->addBesideSave(findChild<QAction*>("makeExercise"));
    coursePane_->teacherMenu().addActions(teaching);
    row->addWidget(makeViewMenu(teaching));
    brand->setContentsMargins(0, 0, spacing::small, 0);
    const auto fitBar = [this, left, brand, transport, nameFold] {
        // Only the window's width decides where Play is, not what comes and goes beside it.
        left->setFixedWidth(std::max(zoomed(isNarrow() ? 250 : 470), width() / 2 - zoomed(isNarrow() ? 260 : 180)));
        brand->setHidden(isNarrow());
        transport->setNarrow(isNarrow());
        nameFold();
    };
    onEvent(this, QEvent::Resize, fitBar);
    onZoom(this, fitBar);
    return bar;
}

} // namespace ql
