#include "ui/teach/exercise_dialog.h"

#include "core/authoring/draft_trial.h"
#include "core/course/nouns.h"
#include "core/files/output_file.h"
#include "core/teaching/paper.h"
#include "ui/course/course.h"
#include "ui/teach/draft_form.h"
#include "ui/teach/exercise_preview.h"
#include "ui/teach/misfit_text.h"
#include "ui/text/language.h"
#include "ui/text/problem_text.h"
#include "ui/text/run_text.h"
#include "ui/text/step_texts.h"
#include "ui/text/text.h"
#include "ui/theme/comfort.h"
#include "ui/theme/theme.h"
#include "ui/widgets/background_job.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/toast.h"

#include <QComboBox>
#include <QCryptographicHash>
#include <QDir>
#include <QLineEdit>
#include <QScreen>
#include <QScrollArea>

namespace ql {

namespace {

/// One file for the new exercise, and one for each that is being changed.
QString draftPathOf(const UnfinishedExercise& work) {
    const QByteArray place = (work.folder + u'\n' + work.change.after.id).toUtf8();
    const QByteArray name =
        work.change.before ? QCryptographicHash::hash(place, QCryptographicHash::Sha256).toHex().left(20) : "new";
    return QDir(OwnLessons::home()).filePath("unfinished/" + QString::fromLatin1(name) + ".json");
}

std::optional<UnfinishedExercise> unfinishedAt(const QString& path) {
    try {
        return UnfinishedExercise::read(path);
    } catch (const InputError&) { // As a rule there is none.
        return {};
    }
}

} // namespace

ExerciseDialog::ExerciseDialog(Course& course, UnfinishedExercise start, QWidget* parent)
    : QDialog(parent), course_(course), start_(std::move(start)), draftPath_(draftPathOf(start_)),
      job_(std::make_unique<BackgroundJob>()), scroller_(parts::scroller()), lessons_(new QComboBox),
      lessonTitle_(new QLineEdit), restored_(new QWidget), complaint_(parts::paragraph("error")),
      misfit_(parts::paragraph("note")),
      offPaper_(parts::paragraph(
          "small",
          [] {
              return Text::tr(
                  "Only the run gives this answer, so it stays off sheets, tests and Moodle. For those, choose one of "
                  "the first three kinds.");
          })),
      remedy_(parts::button("remedy", [] { return Text::tr("Make these changes"); }, "primary")) {
    setObjectName("exerciseDialog");
    preview_ = new ExercisePreview(makeNotes());
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(start_.change.before ? Text::tr("Edit the exercise") : Text::tr("Make an exercise"));
    if (!start_.change.before) {
        chooseFittingKind(start_.change.after);
    }
    fillBanner();
    complaint_->setObjectName("complaint");
    complaint_->hide();

    auto* halves = new QHBoxLayout;
    halves->addWidget(scroller_, 1);
    halves->addWidget(preview_, 1);
    scroller_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    auto* column = parts::layOut<QVBoxLayout>(this, spacing::large, spacing::medium);
    column->addWidget(restored_);
    column->addLayout(halves, 1);
    auto* rule = new QFrame;
    parts::setLook(rule, "rule");
    column->addWidget(rule);
    column->addWidget(complaint_);
    column->addLayout(makeBottomRow());
    resize(QSize(zoomed(1120), zoomed(820)).boundedTo(screen()->availableSize() - QSize(30, 50)));

    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds{200});
    connect(&pause_, &QTimer::timeout, this, &ExerciseDialog::tryDraft);
    connect(job_.get(), &BackgroundJob::finished, this, &ExerciseDialog::showTrial);
    connect(job_.get(), &BackgroundJob::cancelled, this, &ExerciseDialog::tryDraft);
    connect(job_.get(), &BackgroundJob::failed, this,
            [this](const std::exception_ptr& failure) { complain(failureText(failure)); });

    const std::optional<UnfinishedExercise> unfinished = unfinishedAt(draftPath_);
    hasTyped_ = unfinished.has_value();
    begin(unfinished.value_or(start_));
}

ExerciseDialog::~ExerciseDialog() {
    keepDraft(); // The window may be closing under it.
}

void ExerciseDialog::reject() {
    if (const QString failure = keepDraft(); !failure.isEmpty()) {
        parts::confirm(this, failure + "\n\n" + Text::tr("Discard what you have typed?"), Text::tr("Discard"), [this] {
            hasTyped_ = false;
            QDialog::reject();
        });
        return;
    }
    if (std::exchange(hasTyped_, false)) {
        showToast(*parentWidget(), Text::tr("What you typed is kept until you come back to it."));
    }
    QDialog::reject();
}

void ExerciseDialog::fillBanner() {
    QPushButton* numbers = parts::button("playgroundNumbers", [] { return Text::tr("Take the playground's numbers"); });
    connect(numbers, &QPushButton::clicked, this, [this] { form_->setScenario(start_.change.after.scenario); });
    QPushButton* afresh = parts::button("afresh", [] { return Text::tr("Start afresh"); });
    connect(afresh, &QPushButton::clicked, this, [this] {
        parts::confirm(this, Text::tr("Discard what you have typed?"), Text::tr("Discard"), [this] {
            discardDraft();
            begin(start_);
        });
    });
    auto* row = parts::layOut<QHBoxLayout>(restored_, 0, spacing::medium);
    row->addWidget(parts::paragraph("info", [] { return Text::tr("This is what you had typed and not saved."); }), 1);
    row->addWidget(numbers);
    row->addWidget(afresh);
    numbers->setHidden(start_.change.before.has_value());
}

QWidget* ExerciseDialog::makeNotes() {
    misfit_->setObjectName("misfit");
    connect(remedy_, &QPushButton::clicked, this, [this] {
        if (trial_ && *trial_ && (*trial_)->remedy) {
            form_->setScenario(*(*trial_)->remedy);
        }
    });
    misfit_->hide();
    remedy_->hide();
    offPaper_->setObjectName("offPaper");
    offPaper_->hide();
    return parts::stacked({misfit_, remedy_, offPaper_});
}

QLayout* ExerciseDialog::makeBottomRow() {
    const bool isNew = !start_.change.before;
    lessons_->setObjectName("lesson");
    lessons_->setAccessibleName(Text::tr("Lesson"));
    lessons_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    lessons_->setMinimumContentsLength(18);
    lessons_->addItem(Text::tr("A new lesson"), QString());
    for (const Lesson& lesson : course_.lessons()) {
        if (lesson.isOwn() && !isLessonPack(lesson.folder)) {
            lessons_->addItem(lessonName(lesson), lesson.folder);
        }
    }
    if (!start_.folder.isEmpty() &&
        lessons_->findData(start_.folder) < 0) { // It has a fault, so it is not in the course.
        lessons_->addItem(QDir(start_.folder).dirName(), start_.folder);
    }
    lessons_->setEnabled(isNew);
    lessonTitle_->setObjectName("lessonTitle");
    lessonTitle_->setAccessibleName(Text::tr("The lesson's title"));
    lessonTitle_->setPlaceholderText(lessonTitle_->accessibleName());
    lessonTitle_->setMaxLength(100);
    connect(lessons_, &QComboBox::activated, this, &ExerciseDialog::noteLessonChoice);
    connect(lessonTitle_, &QLineEdit::textEdited, &pause_, qOverload<>(&QTimer::start));

    QPushButton* close = parts::button("close", [] { return Text::tr("Close"); });
    QPushButton* proceed = parts::button(
        "proceed", [isNew] { return isNew ? Text::tr("Add to the lesson") : Text::tr("Save"); }, "primary");
    connect(close, &QPushButton::clicked, this, &ExerciseDialog::reject);
    connect(proceed, &QPushButton::clicked, this, [this] {
        if (const QString complaint = NumberField::confirmAllIn(*form_); !complaint.isEmpty()) {
            complain(complaint);
            return;
        }
        wantsToSave_ = true;
        tryDraft(); // On the files as they are now.
    });
    auto* row = new QHBoxLayout;
    row->addWidget(parts::label("strong", [] { return Text::tr("Lesson"); }));
    row->addWidget(lessons_);
    row->addWidget(lessonTitle_, 2);
    row->addStretch(1);
    row->addWidget(close);
    row->addWidget(proceed);
    return row;
}

void ExerciseDialog::begin(const UnfinishedExercise& work) {
    before_ = work.change.before;
    restored_->setHidden(!hasTyped_);
    form_ = new DraftForm(work.change.after, !before_);
    scroller_->setWidget(form_);
    parts::tabInto(*form_, *findChild<QPushButton*>("afresh"));
    form_->findChild<QWidget*>(before_ ? "field.title" : "kind")->setFocus();
    connect(form_, &DraftForm::changed, this, [this] {
        wantsToSave_ = false;
        remedy_->setEnabled(false); // It was for other numbers.
        pause_.start();
    });
    connect(form_, &DraftForm::typed, this, [this] { hasTyped_ = true; });
    lessons_->setCurrentIndex(std::max(0, lessons_->findData(work.folder)));
    lessonTitle_->setText(work.lessonTitle);
    noteLessonChoice();
}

void ExerciseDialog::noteLessonChoice() {
    lessonTitle_->setHidden(lessons_->currentIndex() > 0);
    const auto chosen = std::ranges::find(course_.lessons(), lessons_->currentData().toString(), &Lesson::folder);
    if (chosen != course_.lessons().end() && !before_) { // Its story goes on.
        QMap<QString, QString> nouns;
        for (const char* key : Nouns::keys) {
            nouns[key] = lessonText(*chosen, key, chosen->steps.back().id);
        }
        form_->offerNouns(nouns);
    }
    if (!before_) {
        const bool lacksOurs = chosen != course_.lessons().end() && !chosen->texts.contains(currentLanguage().code);
        const Language* ofLesson = lacksOurs ? findLanguage(chosen->texts.firstKey()) : nullptr;
        form_->offerIn(ofLesson != nullptr ? *ofLesson : currentLanguage());
    }
    tryDraft();
}

UnfinishedExercise ExerciseDialog::work() const {
    return {{before_, form_->draft()},
            lessons_->currentData().toString(),
            TypedText::cleaned(lessonTitle_->text()).simplified()};
}

std::function<LessonEdit()> ExerciseDialog::opener() const {
    const UnfinishedExercise now = work();
    const QString goal =
        TypedText{Text::tr("I can work out what a queue does with the work that comes in.")}.toPassage();
    return [now, goal, folder = QDir(OwnLessons::home()).filePath(folderNameFor(now.lessonTitle)),
            language = QString(currentLanguage().code)] {
        if (!now.folder.isEmpty()) {
            return LessonEdit(now.folder, language);
        }
        LessonEdit edit = LessonEdit::blank(folder, language);
        edit.setText("title", now.lessonTitle);
        edit.setText("goal", goal);
        return edit;
    };
}

QString ExerciseDialog::keepDraft() {
    try {
        if (hasTyped_) {
            work().write(draftPath_);
        }
        return {};
    } catch (const WriteError& error) {
        return problemText(error);
    }
}

void ExerciseDialog::discardDraft() {
    hasTyped_ = false;
    QFile::remove(draftPath_);
}

void ExerciseDialog::tryDraft() {
    pause_.stop();
    isOutdated_ = job_->isRunning();
    if (isOutdated_) {
        job_->cancel();
        return;
    }
    keepDraft(); // A failure is reported when the dialog is closed.
    running_ = std::make_shared<std::optional<DraftTrial>>();
    job_->start(
        [result = running_, previous = trial_, open = opener(), change = work().change](const JobReport& report) {
            result->emplace(open, change, previous && *previous ? &**previous : nullptr, report);
        });
}

void ExerciseDialog::showTrial() {
    trial_ = running_;
    if (isOutdated_ || pause_.isActive() || !*trial_) {
        tryDraft();
        return;
    }
    const DraftTrial& trial = **trial_;
    const ExerciseDraft draft = form_->draft();
    const QString misfit = misfitText(draft, trial);
    const bool isNews = misfit != misfit_->text();
    misfit_->setText(misfit);
    misfit_->setHidden(misfit.isEmpty());
    remedy_->setHidden(!trial.remedy);
    remedy_->setEnabled(true);
    offPaper_->setVisible(trial.lesson &&
                          isKeptOffPaper(*trial.lesson, trial.lesson->steps.at(trial.lesson->indexOf(draft.id))));
    complaint_->hide();
    if (isNews && !misfit.isEmpty()) {
        parts::announce(*misfit_);
    }
    if (std::exchange(wantsToSave_, false)) {
        misfit.isEmpty() ? save()
                         : complain(Text::tr("The exercise does not work yet. The note above the preview says why."));
    }
    if (!isVisible() && result() == Accepted) {
        return;
    }
    if (trial.lesson) {
        preview_->showStep(*trial.lesson, draft.id);
    } else {
        preview_->showNothing();
    }
}

void ExerciseDialog::save() {
    const UnfinishedExercise now = work();
    if (now.folder.isEmpty() && now.lessonTitle.isEmpty()) {
        complain(Text::tr("Give the new lesson a title."));
        lessonTitle_->setFocus();
        return;
    }
    if (now.change.after.texts.value("title").isEmpty()) {
        complain(Text::tr("Give the exercise a title."));
        return;
    }
    try {
        LessonEdit edit = opener()();
        edit.put(now.change);
        edit.save();
        discardDraft();
        accept();
        emit saved(edit.source().path());
    } catch (const WriteError& error) {
        complain(problemText(error));
    } catch (const InputError& error) {
        complain(problemText({}, error.problem()));
    }
}

void ExerciseDialog::complain(const QString& text) {
    wantsToSave_ = false;
    complaint_->setText(text);
    complaint_->show();
    parts::announce(*complaint_);
}

} // namespace ql
