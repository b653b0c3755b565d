#include "ui/course/course_pane.h"

#include "core/course/lesson_file.h"
#include "ui/course/lesson_files.h"
#include "ui/course/lesson_page.h"
#include "ui/course/start_page.h"
#include "ui/course/unsaved_progress.h"
#include "ui/preferences/preferences.h"
#include "ui/runs/run_parts.h"
#include "ui/text/language.h"
#include "ui/text/problem_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QFileInfo>
#include <QStackedLayout>
#include <QTimer>
#include <future>

namespace ql {

namespace {

/// These two are the longest parts of the start, and neither needs the other.
QList<Lesson> readCourseWhileFontsLoad() {
    auto lessons = std::async([] { return readCourse(builtInLessons); });
    std::ignore = QFontMetrics(QApplication::font()).height();
    return lessons.get();
}

} // namespace

CoursePane::CoursePane(RunParts& runs, QWidget* parent)
    : QFrame(parent), runs_(runs),
      course_(readCourseWhileFontsLoad(), preferences::profileFolder(), preferences::profile(), this),
      pages_(new QStackedLayout), start_(new StartPage(course_, this)), lesson_(new LessonPage(course_, runs)),
      warning_(parts::paragraph("error")) {
    setObjectName("coursePane");
    parts::setLook(this, "card");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    warning_->setObjectName("saveWarning");
    auto* column = parts::layOut<QVBoxLayout>(this, spacing::large, spacing::medium);
    column->addWidget(warning_); // Above, where it does not move Back and Next.
    column->addLayout(pages_, 1);
    pages_->addWidget(start_);
    pages_->addWidget(lesson_);

    connect(start_, &StartPage::placeChosen, this, &CoursePane::openStep);
    connect(start_, &StartPage::ownLessonChosen, this, &CoursePane::openOwnLesson);
    connect(start_, &StartPage::editWanted, this, &CoursePane::editWanted);
    connect(start_, &StartPage::playgroundWanted, this, &QWidget::hide);
    connect(start_, &StartPage::reviewWanted, this, [this] { review(course_.placesToReview()); });
    connect(lesson_, &LessonPage::placeChosen, this, &CoursePane::openStep);
    connect(lesson_, &LessonPage::reviewChosen, this, &CoursePane::review);
    connect(lesson_, &LessonPage::homeWanted, this, &CoursePane::showStartPage);
    connect(lesson_, &LessonPage::stepOpened, this, [this] { fitInto(windowWidth_); });
    connect(&course_, &Course::savingChanged, this, &CoursePane::refreshWarning);
    connect(&course_.own(), &OwnLessons::changed, this, &CoursePane::refreshWarning);
    connect(&course_.own(), &OwnLessons::lessonOpened, this,
            [this](const QString& id) { openStep(course_.placeToContinue(id)); });
    connect(&course_, &Course::lessonsAboutToChange, this, [this] {
        interrupted_ = session() != nullptr ? std::optional(session()->place()) : std::nullopt;
        lesson_->leave();
    });
    connect(&course_, &Course::lessonsChanged, this, &CoursePane::resume);
    connect(lesson_, &LessonPage::stepOpened, this, &CoursePane::stepChanged);
    onLanguage(this, [this] { refreshWarning(); });
    QTimer::singleShot(0, this, [this] { guardUnsavedProgress(*window(), course_); }); // Once it is in its window.
}

CoursePane::~CoursePane() {
    lesson_->leave(); // Its session refers to the course, which as a member goes first.
}

void CoursePane::openStep(const Place& place) {
    course_.whenReady(place, this, [this, place] { showStep(place); });
}

void CoursePane::review(const QList<Place>& places) {
    if (!places.isEmpty()) {
        course_.askAfresh(places.front());
        course_.whenReady(places.front(), this, [this, places] { showStep(places.front(), places); });
    }
}

void CoursePane::showStep(const Place& place, const QList<Place>& review) {
    if (!playground_) {
        playground_.emplace(*runs_.run.snapshot()->scenario, runs_.transport.speed());
    }
    const bool isByKeyboard = parts::hasButtonFocus(*this);
    lesson_->open(place, review);
    pages_->setCurrentWidget(lesson_);
    if (isByKeyboard) {
        lesson_->focusStep();
    } else {
        window()->setFocus(); // Not on a button, where Space would press it.
    }
}

QMenu& CoursePane::teacherMenu() const {
    return start_->teacherMenu();
}

StepSession* CoursePane::session() const {
    return lesson_->session();
}

void CoursePane::openOwnLesson(const QString& folder) {
    show();
    const bool isNewFile =
        (isLessonPack(folder) || QFileInfo(folder).isFile()) && !course_.own().folders().contains(folder);
    isNewFile ? receiveLesson(course_.own(), folder, this) : course_.own().open(folder);
}

void CoursePane::resume() {
    if (const Lesson* lesson = interrupted_ ? course_.lesson(interrupted_->lesson) : nullptr) {
        const Place place =
            lesson->indexOf(interrupted_->step) >= 0 ? *interrupted_ : course_.placeToContinue(lesson->id);
        course_.whenReady(place, this, [this, place] { playground_ ? lesson_->open(place) : showStep(place); });
    }
    if (interrupted_ && session() == nullptr) {
        showStartPage();
    }
}

void CoursePane::setPresenting(bool isPresenting) {
    const std::optional<Place> place = session() != nullptr ? std::optional(session()->place()) : std::nullopt;
    Progress start({});
    if (place) {
        StepRecord record;
        record.variant = session()->record().variant;
        record.code = session()->record().code;
        start.setRecord(*place, record);
    }
    lesson_->leave();
    course_.useScratch(isPresenting ? &start : nullptr);
    if (place) {
        lesson_->open(*place);
    }
}

void CoursePane::showStartPage() {
    lesson_->leave();
    if (const auto left = std::exchange(playground_, std::nullopt)) {
        runs_.guidance.setStaging({});
        runs_.launcher.load(left->first);
        runs_.transport.setSpeed(left->second);
    }
    course_.profile().reload();
    start_->rebuild();
    pages_->setCurrentWidget(start_);
    window()->setFocus();
    fitInto(windowWidth_);
    emit stepChanged();
}

void CoursePane::fitInto(int windowWidth) {
    windowWidth_ = windowWidth;
    const int forCode = std::clamp(windowWidth / 2 - 2 * spacing::medium, zoomed(480), zoomed(560));
    const int forLessons = std::clamp(windowWidth * 36 / 100, forCode, zoomed(680));
    setFixedWidth(std::min(playground_ ? forLessons : zoomed(340), windowWidth * 58 / 100));
}

void CoursePane::refreshWarning() {
    const Profile& profile = course_.profile();
    QString text;
    if (const auto& error = profile.saveError()) {
        text = Text::tr("Your progress is not being saved. QueueLab keeps trying.") + u'\n' + problemText(*error);
    } else if (const auto& failure = profile.readError()) {
        text = Text::tr("Your progress cannot be read or saved just now. QueueLab keeps trying.") + u'\n' +
               problemText({}, *failure);
    } else if (const auto& problem = profile.damage()) {
        text =
            Text::tr(
                "Earlier progress could not be read. Its file is left untouched, and new progress goes into another.") +
            u'\n' + problemText({}, *problem);
    }
    constexpr std::size_t mostProblems = 3;
    const std::vector<Problem> problems = course_.own().problems();
    for (Problem problem : std::span(problems).first(std::min(problems.size(), mostProblems))) {
        problem.file = toQString(problem.file).section(u'/', -2).toStdString();
        text += (text.isEmpty() ? "" : "\n") + problemText({}, problem);
    }
    if (problems.size() > mostProblems) {
        text += u'\n' + Text::tr("and %1 more").arg(problems.size() - mostProblems);
    }
    warning_->setText(text.replace(u'/', "/\u200B")); // A long path may break after its slashes.
    warning_->setHidden(text.isEmpty());
}

} // namespace ql
