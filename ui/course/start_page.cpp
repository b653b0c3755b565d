#include "ui/course/start_page.h"

#include "core/course/lesson_pack.h"
#include "ui/course/course_tiles.h"
#include "ui/course/glossary_dialog.h"
#include "ui/course/student_dialogs.h"
#include "ui/course/unsaved_progress.h"
#include "ui/preferences/preferences.h"
#include "ui/text/language.h"
#include "ui/text/step_texts.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wrapping_row.h"

#include <QDir>
#include <QInputDialog>
#include <QMenu>
#include <QScrollArea>

namespace ql {

namespace {

QString profileLabel(const QString& name) {
    return parts::withoutMnemonics(name.isEmpty() ? Text::tr("Guest")
                                                  : QFontMetrics(appFont(14)).elidedText(name, Qt::ElideRight, 130));
}

} // namespace

StartPage::StartPage(Course& course, QWidget* parent)
    : QWidget(parent), course_(course), profile_(parts::menuButton("profile")),
      continue_(parts::button("continue", {}, "primary")), scroller_(parts::scroller()) {
    QPushButton* playground = parts::button("playground", [] { return Text::tr("Free playground"); });
    QPushButton* glossary = parts::button("glossary", [] { return Text::tr("Glossary"); }, "link");
    QPushButton* open = parts::button("openLessonFile", [] { return Text::tr("Open a lesson…"); }, "link");
    connect(open, &QPushButton::clicked, this, [this] {
        askAndOpen(this, {Text::tr("Lesson"), LessonPack::suffix},
                   [this](const QString& path) { emit ownLessonChosen(path); });
    });
    auto* top = new WrappingRow;
    top->addWidget(parts::label("title", [] { return Text::tr("Course"); }));
    top->addStretch();
    top->addWidget(open);
    top->addWidget(profile_);
    QLabel* story = parts::paragraph("muted", [] {
        return Text::tr("Every order needs an invoice. Threads write them, and wait their turn like taxis at a rank.");
    });
    story->setObjectName("story");
    auto* column = parts::layOut<QVBoxLayout>(this, 0, spacing::small);
    column->addLayout(top);
    column->addWidget(story);
    column->addWidget(continue_);
    column->addWidget(scroller_, 1);
    QPushButton* sheet = parts::button("sheet", [] { return Text::tr("Worksheet code…"); }, "link");
    QPushButton* handIn = parts::button("handIn", [] { return Text::tr("Hand in…"); }, "link");
    auto* links = new WrappingRow;
    links->addWidget(glossary);
    links->addStretch();
    links->addWidget(sheet);
    links->addStretch();
    links->addWidget(handIn);
    column->addLayout(links);
    QPushButton* teach = parts::menuButton("teach");
    onLanguage(teach, [teach] { teach->setText(Text::tr("For teachers")); });
    auto* bottom = new WrappingRow;
    bottom->addWidget(playground);
    bottom->addStretch();
    bottom->addWidget(teach);
    column->addLayout(bottom);
    teacherMenu_ = teach->menu();
    connect(sheet, &QPushButton::clicked, this, [this] {
        course_.own().openAll(
            [this] { askForSheetCode(course_, this, [this](const Place& place) { emit placeChosen(place); }); });
    });
    connect(handIn, &QPushButton::clicked, this, [this] { saveHandIn(course_, this); });
    connect(&course.own(), &OwnLessons::changed, this, &StartPage::rebuild, Qt::QueuedConnection);

    connect(profile_->menu(), &QMenu::aboutToShow, this, &StartPage::fillProfileMenu);
    connect(continue_, &QPushButton::clicked, this, [this] { emit placeChosen(course_.placeToContinue()); });
    connect(playground, &QPushButton::clicked, this, &StartPage::playgroundWanted);
    connect(glossary, &QPushButton::clicked, this, [this] { showGlossary(this); });
    connect(&course, &Course::profileChanged, this, &StartPage::rebuild);
    onLanguage(this, [this] { rebuild(); });
}

void StartPage::rebuild() {
    const Place next = course_.placeToContinue();
    const int number = course_.lesson(next.lesson)->number;
    const bool hasBegun = !course_.progress().lastPlace(next.lesson).step.isEmpty();
    const QString numbered = (hasBegun ? Text::tr("Continue lesson %1") : Text::tr("Start lesson %1")).arg(number);
    continue_->setText(course_.lesson(next.lesson)->isOwn() ? Text::tr("Continue") : numbered);
    profile_->setText(profileLabel(course_.progress().name()));
    profile_->setToolTip(Text::tr("Progress is saved under this name. On a shared computer, choose your own."));

    auto* list = new QWidget;
    auto* column = parts::layOut<QVBoxLayout>(list, 0, 3);
    addReview(*column);
    addOwnLessons(*column);
    addLessons(*column);
    column->addStretch(1);
    scroller_->setWidget(list);
    parts::tabInto(*list, *continue_);
}

void StartPage::addLessons(QVBoxLayout& column) {
    for (const Lesson& lesson : course_.lessons()) {
        if (lesson.isOwn()) {
            continue;
        }
        Tile* tile = lessonTile(lesson, course_.progress());
        connect(tile, &Tile::clicked, this, [this, id = lesson.id] { emit placeChosen(course_.placeToContinue(id)); });
        column.addWidget(tile);
    }
}

void StartPage::addOwnLessons(QVBoxLayout& column) {
    for (const QString& folder : course_.own().folders()) {
        const auto read = std::ranges::find(course_.lessons(), folder, &Lesson::folder);
        const bool isRead = read != course_.lessons().end();
        const QString title = isRead ? lessonName(*read) : OwnLessons::titleOf(folder);
        const qsizetype done = isRead ? course_.progress().stepsDone(*read) : 0;
        QString origin = isLessonPack(folder) ? Text::tr("From a file") : Text::tr("Your lesson");
        if (!folder.startsWith(OwnLessons::home())) {
            origin = Text::tr("From the folder %1").arg(QDir(folder).dirName());
        }
        Tile* tile = badgeTile(isRead && done == read->steps.size() ? "finishedLesson" : "lessonNumber",
                               QString::fromStdU32String(title.toStdU32String().substr(0, 1)).toUpper(), title,
                               done > 0 ? Text::tr("%1 of %2 steps done").arg(done).arg(read->steps.size()) : origin);
        tile->setObjectName("ownLesson");
        tile->setToolTip("<p>" + QDir::toNativeSeparators(folder).toHtmlEscaped());
        connect(tile, &Tile::clicked, this, [this, folder] { emit ownLessonChosen(folder); });
        QPushButton* forget = parts::button("forget", [] { return Text::tr("Take off the list"); }, "link");
        connect(forget, &QPushButton::clicked, this, [this, folder] {
            showToast(*this, Text::tr("The lesson itself stays in %1").arg(QDir::toNativeSeparators(folder)));
            course_.own().forget(folder);
        });
        auto* links = new WrappingRow;
        links->addStretch();
        if (!isLessonPack(folder)) {
            QPushButton* edit = parts::button("editLesson", [] { return Text::tr("Edit…"); }, "link");
            connect(edit, &QPushButton::clicked, this, [this, folder] { emit editWanted(folder); });
            links->addWidget(edit);
        }
        links->addWidget(forget);
        column.addWidget(tile);
        column.addLayout(links);
    }
}

void StartPage::addReview(QVBoxLayout& column) {
    if (const qsizetype missed = course_.placesToReview().size(); missed > 0) {
        Tile* tile = reviewTile(missed);
        connect(tile, &Tile::clicked, this, &StartPage::reviewWanted);
        column.addWidget(tile);
    }
}

void StartPage::fillProfileMenu() {
    QMenu* menu = profile_->menu();
    menu->clear();
    for (const QString& name : course_.profileNames()) {
        QAction* entry = menu->addAction(profileLabel(name), this, [this, name] { useProfile(name); });
        entry->setCheckable(true);
        entry->setChecked(name == course_.progress().name());
    }
    menu->addSeparator();
    menu->addAction(Text::tr("New name…"), this, &StartPage::askForName);
    menu->addAction(Text::tr("Add progress from a file…"), this, [this] { importProgress(course_, this); });
}

void StartPage::askForName() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("QueueLab");
    dialog->setLabelText(Text::tr("Your name:"));
    connect(dialog, &QInputDialog::textValueSelected, this, &StartPage::useProfile);
    dialog->open();
}

void StartPage::useProfile(const QString& name) {
    preferences::rememberProfile(name);
    course_.useProfile(name);
}

} // namespace ql
