#include "core/authoring/typed_text.h"
#include "core/course/lesson_file.h"
#include "core/files/file_batch.h"
#include "core/files/scenario_file.h"
#include "ui/course/course_pane.h"
#include "ui/runs/examples.h"
#include "ui/teach/exercise_dialog.h"
#include "ui/teach/passage_field.h"
#include "ui/teach/teacher_dialogs.h"
#include "ui/text/language.h"
#include "ui/text/problem_text.h"
#include "ui/text/step_texts.h"
#include "ui/text/text.h"
#include "ui/theme/comfort.h"
#include "ui/theme/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/job_dialog.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/toast.h"

#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>

namespace ql {

namespace {

/// A lesson's title, goal and steps. Each change is saved at once, into the files as they are then.
class LessonDialog final : public QDialog {
public:
    LessonDialog(CoursePane& pane, QString folder, Scenario playground, QWidget* parent)
        : QDialog(parent), pane_(pane), folder_(std::move(folder)), playground_(std::move(playground)) {
        setObjectName("lessonDialog");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Text::tr("Your lesson"));
        complaint_->setObjectName("complaint");
        complaint_->hide();
        QLabel* place = parts::paragraph("small");
        place->setText(Text::tr("Each change is saved at once, in %1")
                           .arg(QDir::toNativeSeparators(folder_))
                           .replace(u'/', "/\u200B"));
        auto* column = parts::layOut<QVBoxLayout>(this, 2 * spacing::medium, spacing::medium);
        column->addLayout(makeTexts());
        column->addLayout(makeSteps(), 1);
        column->addWidget(complaint_);
        column->addWidget(nextStep_);
        nextStep_->setObjectName("nextStep");
        nextStep_->hide();
        column->addWidget(place);
        column->addLayout(makeBottomRow());
        resize(zoomed(640), zoomed(480));
        reload();
        steps_->setCurrentRow(steps_->count() - 1);
        steps_->setFocus();
        connect(&pane.course().own(), &OwnLessons::changed, this, &LessonDialog::reload);
    }

    void reject() override {
        if (saveTexts()) {
            QDialog::reject();
        } else {
            parts::confirm(this, Text::tr("Discard what you have typed?"), Text::tr("Discard"),
                           [this] { QDialog::reject(); });
        }
    }

private:
    QLayout* makeTexts() {
        title_->setObjectName("lessonTitle");
        title_->setMaxLength(100);
        title_->setAccessibleName(Text::tr("Title"));
        goal_->setAccessibleName(Text::tr("Goal"));
        pause_.setSingleShot(true);
        pause_.setInterval(std::chrono::milliseconds{600});
        connect(&pause_, &QTimer::timeout, this, &LessonDialog::saveTexts);
        const auto note = [this](const QString& key, const QString& passage) {
            unsaved_[key] = passage;
            pause_.start();
        };
        connect(title_, &QLineEdit::textEdited, this,
                [note](const QString& title) { note("title", TypedText::cleaned(title).simplified()); });
        connect(goal_, &PassageField::edited, this, [note](const QString& goal) { note("goal", goal); });
        auto* form = new QFormLayout;
        form->addRow(title_->accessibleName(), title_);
        form->addRow(goal_->accessibleName(), goal_);
        return form;
    }

    QLayout* makeSteps() {
        steps_->setObjectName("steps");
        steps_->setAccessibleName(Text::tr("Exercises"));
        auto* buttons = new QVBoxLayout;
        const auto add = [&](const char* name, const QString& label, const std::function<void()>& react) {
            QPushButton* button = parts::button(name, [label] { return label; });
            connect(button, &QPushButton::clicked, this, react);
            buttons->addWidget(button);
            return button;
        };
        add("newExercise", Text::tr("New exercise…"),
            [this] { openExercise({{{}, ExerciseDraft::from(playground_)}, folder_}); });
        QPushButton* edit = add("editExercise", Text::tr("Edit…"), [this] { editStep(); });
        QPushButton* up = add("moveUp", Text::tr("Move up"), [this] { swapWithNext(steps_->currentRow() - 1); });
        QPushButton* down = add("moveDown", Text::tr("Move down"), [this] { swapWithNext(steps_->currentRow()); });
        QPushButton* remove = add("removeExercise", Text::tr("Remove…"), [this] { removeStep(); });
        buttons->addStretch();
        const auto enable = [=, this](int row) {
            edit->setEnabled(row >= 0);
            up->setEnabled(row > 0);
            down->setEnabled(row >= 0 && row + 1 < steps_->count());
            remove->setEnabled(row >= 0 && steps_->count() > 1); // A lesson needs a step.
        };
        enable(-1);
        connect(steps_, &QListWidget::currentRowChanged, this, enable);
        connect(steps_, &QListWidget::itemActivated, this, &LessonDialog::editStep);
        auto* row = new QHBoxLayout;
        row->addWidget(steps_, 1);
        row->addLayout(buttons);
        return row;
    }

    QLayout* makeBottomRow() {
        QPushButton* show = parts::button("tryLesson", [] { return Text::tr("Try it"); });
        QPushButton* close = parts::button("close", [] { return Text::tr("Close"); });
        QPushButton* pack = parts::button("pack", [] { return Text::tr("Save a file for students…"); }, "primary");
        connect(show, &QPushButton::clicked, this, [this] {
            if (saveTexts()) {
                accept();
                pane_.openOwnLesson(folder_);
            }
        });
        connect(close, &QPushButton::clicked, this, &LessonDialog::reject);
        connect(pack, &QPushButton::clicked, this, &LessonDialog::pack);
        auto* row = new QHBoxLayout;
        row->addWidget(show);
        row->addStretch();
        row->addWidget(close);
        row->addWidget(pack);
        return row;
    }

    [[nodiscard]] QString stepAt(int row) const {
        return steps_->item(row) != nullptr ? steps_->item(row)->data(Qt::UserRole).toString() : QString();
    }

    void reload() {
        attempt([this] {
            const Lesson lesson = readLesson(folder_);
            if (!unsaved_.contains("title") && title_->text().simplified() != lessonText(lesson, "title")) {
                title_->setText(lessonText(lesson, "title"));
            }
            goal_->setPassage(unsaved_.value("goal", lessonText(lesson, "goal")));
            const int row = steps_->currentRow();
            const qsizetype chosen = lesson.indexOf(stepAt(row));
            steps_->clear();
            for (const Step& step : lesson.steps) {
                const QString title = StepTexts(lesson, step, step.scenario)("title");
                auto* item = new QListWidgetItem(QString::number(steps_->count() + 1) + "   " + title, steps_);
                item->setData(Qt::UserRole, step.id);
            }
            steps_->setCurrentRow(chosen >= 0 ? static_cast<int>(chosen) : std::min(row, steps_->count() - 1));
        });
    }

    bool attempt(const std::function<void()>& work) {
        try {
            work();
            return true;
        } catch (const WriteError& error) {
            complain(problemText(error));
        } catch (const InputError& error) {
            complain(problemText(folder_, error.problem()));
        }
        return false;
    }

    void complain(const QString& text) {
        complaint_->setText(text);
        complaint_->show();
        parts::announce(*complaint_);
    }

    bool change(const std::function<void(LessonEdit&)>& edit) {
        complaint_->hide();
        return attempt([&] {
            LessonEdit lesson(folder_, currentLanguage().code);
            edit(lesson);
            lesson.save();
            reload();
        });
    }

    bool saveTexts() {
        if (unsaved_.isEmpty()) {
            return true;
        }
        if (std::ranges::any_of(std::as_const(unsaved_), &QString::isEmpty)) {
            complain(Text::tr("A lesson needs a title and a goal."));
            return false;
        }
        const bool isSaved = change([this](LessonEdit& lesson) {
            for (const auto& [key, passage] : std::as_const(unsaved_).asKeyValueRange()) {
                lesson.setText(key, passage);
            }
        });
        if (isSaved) {
            unsaved_.clear();
        }
        return isSaved;
    }

    void openExercise(const UnfinishedExercise& start) {
        auto* dialog = new ExerciseDialog(pane_.course(), start, this);
        connect(dialog, &ExerciseDialog::saved, this, [this](const QString& folder) {
            pane_.course().own().add(folder);
            reload();
            showToast(*this, Text::tr("The exercise is saved."));
        });
        dialog->open();
    }

    void editStep() {
        attempt([this] {
            const ExerciseDraft draft =
                ExerciseDraft::from(LessonSource(folder_), stepAt(steps_->currentRow()), currentLanguage().code);
            openExercise({{draft, draft}, folder_});
        });
    }

    void swapWithNext(int row) {
        change([step = stepAt(row)](LessonEdit& lesson) { lesson.swapWithNext(step); });
    }

    void removeStep() {
        parts::confirm(this,
                       Text::tr("Remove “%1” with all its texts?").arg(steps_->currentItem()->text().section("   ", 1)),
                       Text::tr("Remove"), [this, step = stepAt(steps_->currentRow())] {
                           change([&step](LessonEdit& lesson) { lesson.remove(step); });
                       });
    }

    void pack() {
        if (!saveTexts()) {
            return;
        }
        const auto contents = std::make_shared<QByteArray>();
        runQuickJob(
            this, Text::tr("Checking the lesson %1").arg(title_->text()),
            [contents, folder = folder_](const JobReport& report) { *contents = packLesson(folder, report); },
            [this, contents] {
                askAndSave(this, safeInFileName(title_->text().simplified()), {Text::tr("Lesson"), LessonPack::suffix},
                           [this, contents](const QString& path) {
                               writeFile(path, *contents);
                               nextStep_->setText(Text::tr("Give %1 to your students. They choose “Open a lesson…” on "
                                                           "their start page, or drop the file on the window.")
                                                      .arg(QFileInfo(path).fileName()));
                               nextStep_->show();
                           });
            });
    }

    CoursePane& pane_;
    QString folder_;
    Scenario playground_;
    QMap<QString, QString> unsaved_;
    QTimer pause_;
    QLineEdit* title_ = new QLineEdit;
    PassageField* goal_ = new PassageField("goal", PassageField::Shape::Line, [](const QString& name) { return name; });
    QListWidget* steps_ = new QListWidget;
    QLabel* complaint_ = parts::paragraph("error");
    QLabel* nextStep_ = parts::paragraph("info");
};

/// The playground's first run is made to be watched. Unless the teacher has changed it, begin with one to work out.
Scenario numbersToBeginWith(const Scenario& playground) {
    if (playground != lunchRush()) {
        return playground;
    }
    return parseScenario("minutes = 4\norders = {per_minute = [40, 50, 20, 10], spacing = 'batch'}\nworkers.count = 2");
}

} // namespace

void showLessonDialog(CoursePane& pane, const QString& folder, const Scenario& playground, QWidget* parent) {
    (new LessonDialog(pane, folder, playground, parent))->open();
}

void showExerciseDialog(CoursePane& pane, const Scenario& playground, QWidget* parent) {
    const QStringList& folders = pane.course().own().folders();
    const auto isOurs = [](const QString& folder) {
        return folder.startsWith(OwnLessons::home()) && QDir(folder).exists("lesson.toml");
    };
    const auto latest = std::ranges::find_if(folders.rbegin(), folders.rend(), isOurs);
    auto* dialog = new ExerciseDialog(
        pane.course(),
        {{{}, ExerciseDraft::from(numbersToBeginWith(playground))}, latest != folders.rend() ? *latest : QString()},
        parent);
    QObject::connect(dialog, &ExerciseDialog::saved, parent, [&pane, playground, parent](const QString& folder) {
        pane.course().own().add(folder);
        showLessonDialog(pane, folder, playground, parent);
    });
    dialog->open();
}

} // namespace ql
