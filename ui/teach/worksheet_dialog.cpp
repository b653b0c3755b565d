#include "core/files/output_file.h"
#include "core/teaching/class_list.h"
#include "ui/course/course.h"
#include "ui/documents/moodle.h"
#include "ui/documents/worksheet.h"
#include "ui/preferences/stored_classes.h"
#include "ui/teach/class_picker.h"
#include "ui/teach/exercise_tree.h"
#include "ui/teach/sheet_preview.h"
#include "ui/teach/teacher_dialogs.h"
#include "ui/text/problem_text.h"
#include "ui/text/text.h"
#include "ui/theme/comfort.h"
#include "ui/theme/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/job_dialog.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/screen_reader.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QScreen>
#include <QScrollArea>
#include <QTimer>
#include <QUrl>

namespace ql {

namespace {

/// The property of the window that holds the dialog's last choices.
constexpr const char* lastSheetChoices = "lastSheetChoices";

QString whatToDoWith(const HandoutJob& job, const QStringList& files) {
    if (job.format == HandoutJob::Format::Pdf) {
        return Text::tr("Print “%1”, on one side or both. The answers are in “%2”. Each sheet is also there as "
                        "a file of its own.")
            .arg(files[0], files[1]);
    }
    return Text::tr("In Moodle, import %1 into the question bank as Moodle XML. A quiz can then draw a "
                    "random question from each category.")
        .arg(files.size() > 2 ? files.front() + " … " + files.back() : files.join(u", "));
}

/// Returns why the codes could not be noted, or an empty text.
QString tryToNote(const QString& className, const HandedOut& handedOut) {
    try {
        noteInStoredClass(className, handedOut);
        return {};
    } catch (const WriteError& error) {
        return problemText(error);
    } catch (const InputError& error) {
        return problemText({}, error.problem());
    }
}

void announceHandouts(QWidget* parent, const HandoutJob& job, const HandoutJob::Outcome& outcome, const QString& folder,
                      const QString& trouble) {
    auto* dialog = new FormDialog(parent, Text::tr("Worksheets and tests"), Text::tr("Open the folder"));
    dialog->setObjectName("written");
    dialog->addNote(Text::tr("Saved in %1").arg(QDir::toNativeSeparators(folder).replace(u'/', "/\u200B")));
    dialog->addNote(whatToDoWith(job, outcome.files));
    if (!outcome.removed.isEmpty()) {
        dialog->addNote(Text::tr("Files of the older set that were removed: %1").arg(outcome.removed.size()));
    }
    dialog->onProceed([dialog, folder] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(folder));
        dialog->accept();
    });
    if (!trouble.isEmpty()) {
        dialog->complain(Text::tr("The class has no record of these variants.") + u' ' + trouble);
    }
    dialog->setCancelText(Text::tr("Close"));
    dialog->open();
}

/// Empty stands for 0.
class TimeLimitField final : public NumberField {
public:
    TimeLimitField() : NumberField({ValueKind::Whole, 0, mostPaperMinutes}) {
        lineEdit()->setPlaceholderText(Text::tr("no limit"));
        lineEdit()->clear();
    }

    QValidator::State validate(QString& text, int& position) const override {
        return text.trimmed().isEmpty() ? QValidator::Acceptable : NumberField::validate(text, position);
    }

    [[nodiscard]] QString textFromValue(double minutes) const override {
        return minutes == 0 ? QString() : NumberField::textFromValue(minutes);
    }
};

/// The exercises, what to make of them, and the pages that this gives.
class WorksheetDialog : public QDialog {
public:
    WorksheetDialog(const Course& course, const QString& chosen, QWidget* parent)
        : QDialog(parent), exercises_(new ExerciseTree(course.lessons(), chosen)),
          keptOff_(keptOffPaperText(course.lessons())) {
        setObjectName("worksheetDialog");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Text::tr("Worksheets and tests"));
        QScrollArea* settings = parts::scroller();
        settings->setWidget(makeSettings());
        settings->setMinimumWidth(settings->widget()->minimumSizeHint().width() + zoomed(16));
        complaint_->setObjectName("complaint");
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton* proceed = buttons->addButton(Text::tr("Save into a folder…"), QDialogButtonBox::AcceptRole);
        proceed->setObjectName("proceed");

        auto* column = parts::layOut<QVBoxLayout>(this, 2 * spacing::medium, spacing::medium);
        auto* panes = parts::layOut<QHBoxLayout>(nullptr, 0, 2 * spacing::medium);
        panes->addWidget(exercises_, 5);
        panes->addWidget(settings, 4);
        panes->addWidget(preview_, 8);
        column->addLayout(panes, 1);
        auto* bottom = new QHBoxLayout;
        bottom->addWidget(complaint_, 1);
        bottom->addWidget(buttons);
        column->addLayout(bottom);
        proceed->setDefault(true);
        parts::tabInto(*this, *exercises_);
        resize(QSize(zoomed(1240), zoomed(780))
                   .boundedTo(parent->window()->size().expandedTo({980, 600}) - QSize(20, 20))
                   .boundedTo(screen()->availableSize()));

        connect(buttons, &QDialogButtonBox::accepted, this, &WorksheetDialog::save);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(this, &QDialog::finished, this, [this] { parentWidget()->setProperty(lastSheetChoices, choices()); });
        if (const QVariantMap last = parent->property(lastSheetChoices).toMap(); !last.isEmpty()) {
            restore(last);
        } else if (const QStringList classes = storedClasses().names(); classes.size() == 1) {
            class_->choose(classes.front());
        }
        followChanges();
        refresh();
    }

private:
    [[nodiscard]] QVariantMap choices() const {
        QVariantMap all;
        all.insert("ticks", exercises_->ticks());
        all.insert("title", title_->text());
        all.insert("class", class_->chosen().value_or(SchoolClass{}).name);
        all.insert("proposedSet", proposedSet_);
        for (const QComboBox* field : {kind_, language_, format_}) {
            all.insert(field->objectName(), field->currentIndex());
        }
        for (const QCheckBox* field : {points_, solutions_}) {
            all.insert(field->objectName(), field->isChecked());
        }
        for (const NumberField* field : {minutes_, count_, set_}) {
            all.insert(field->objectName(), field->number());
        }
        if (language_->currentText() == QString::fromUtf8(currentLanguage().name)) { // It goes on following the window.
            all.remove(language_->objectName());
        }
        return all;
    }

    void restore(const QVariantMap& last) {
        exercises_->setTicks(last.value("ticks").toMap());
        title_->setText(last.value("title").toString());
        class_->choose(last.value("class").toString());
        proposedSet_ = last.value("proposedSet").toInt();
        for (QComboBox* field : {kind_, language_, format_}) {
            field->setCurrentIndex(last.value(field->objectName(), field->currentIndex()).toInt());
        }
        for (QCheckBox* field : {points_, solutions_}) {
            field->setChecked(last.value(field->objectName()).toBool());
        }
        for (NumberField* field : {minutes_, count_, set_}) {
            field->setNumber(last.value(field->objectName()).toDouble());
        }
    }

    QWidget* makeSettings() {
        auto* pane = new QWidget;
        form_ = parts::layOut<QFormLayout>(pane, 0, spacing::medium);
        form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        kind_ = addChoice("kind", Text::tr("Kind"), {Text::tr("Worksheet"), Text::tr("Test")});
        title_ = addField(new QLineEdit, "title", Text::tr("Title"));
        title_->setMaxLength(longestPaperTitle);
        minutes_ = addField(new TimeLimitField, "minutes", Text::tr("Time (min)"));
        points_ = addField(new QCheckBox(Text::tr("Print the points")), "points", {});
        class_ = addField(new ClassPicker(Text::tr("No class list")), "classPicker", {});
        count_ = addWhole("count", Text::tr("Students"), {ValueKind::Whole, 1, mostStudents}, 30);
        QStringList languageNames;
        std::ranges::transform(languages, std::back_inserter(languageNames),
                               [](const Language& each) { return QString::fromUtf8(each.name); });
        language_ = addChoice("sheetLanguage", Text::tr("Language"), languageNames);
        language_->setCurrentIndex(static_cast<int>(&currentLanguage() - languages.data()));
        format_ = addChoice("format", Text::tr("Format"), {"PDF", "Moodle"});
        solutions_ = addField(new QCheckBox(Text::tr("Also each sheet filled in")), "solutions", {});
        set_ = addWhole("set", Text::tr("Set"), {ValueKind::Whole, 1, mostPaperSets}, 1);
        note_->setObjectName("sheetNote");
        form_->addRow(note_);
        return pane;
    }

    template <class Field>
    Field* addField(Field* field, const char* name, const QString& label) {
        field->setObjectName(name);
        if (label.isEmpty()) {
            form_->addRow(field);
        } else {
            field->setAccessibleName(label);
            form_->addRow(label, field);
        }
        return field;
    }

    QComboBox* addChoice(const char* name, const QString& label, const QStringList& items) {
        QComboBox* field = addField(new QComboBox, name, label);
        field->addItems(items);
        return field;
    }

    NumberField* addWhole(const char* name, const QString& label, const Domain& domain, double value) {
        NumberField* field = addField(new NumberField(domain), name, label);
        field->setNumber(value);
        return field;
    }

    void followChanges() {
        // Ticking a lesson changes many items, and they are taken up together.
        auto* soon = new QTimer(this);
        soon->setSingleShot(true);
        connect(soon, &QTimer::timeout, this, &WorksheetDialog::refresh);
        const auto changed = [soon] { soon->start(); };
        connect(exercises_, &QTreeWidget::itemChanged, this, changed);
        connect(title_, &QLineEdit::textChanged, this, changed);
        connect(class_, &ClassPicker::changed, this, changed);
        connect(points_, &QCheckBox::toggled, this, changed);
        for (const QComboBox* field : {kind_, language_, format_}) {
            connect(field, &QComboBox::currentIndexChanged, this, changed);
        }
        for (const NumberField* field : {minutes_, count_, set_}) {
            connect(field, &NumberField::valueChanged, this, changed);
        }
        connect(kind_, &QComboBox::currentIndexChanged, this, [this] {
            points_->setChecked(isTest());
            if (set_->number() == proposedSet_) { // A student could print set 1 of a test too, with its key.
                proposedSet_ = isTest() ? unguessableSet() : 1;
                set_->setNumber(proposedSet_);
            }
        });
    }

    [[nodiscard]] bool isTest() const { return kind_->currentIndex() == 1; }

    [[nodiscard]] HandoutJob job() const {
        const auto format = static_cast<HandoutJob::Format>(format_->currentIndex());
        const bool isPdf = format == HandoutJob::Format::Pdf;
        const std::optional<SchoolClass>& students = class_->chosen();
        return {{exercises_->ticked(), title_->text().simplified(), isTest(), points_->isChecked(),
                 isPdf ? static_cast<int>(minutes_->number()) : 0, static_cast<int>(set_->number())},
                &languages.at(static_cast<std::size_t>(language_->currentIndex())),
                students ? students->students : QStringList(std::llround(count_->number())),
                format,
                isPdf && solutions_->isChecked(),
                students ? students->name : QString()};
    }

    void refresh() {
        const HandoutJob chosen = job();
        const bool isPdf = chosen.format == HandoutJob::Format::Pdf;
        exercises_->showPoints(points_->isChecked());
        count_->setEnabled(!class_->chosen());
        if (class_->chosen()) {
            count_->setNumber(static_cast<double>(chosen.names.size()));
        }
        minutes_->setEnabled(isPdf);
        solutions_->setEnabled(isPdf);
        complaint_->hide();
        note_->setText((keptOff_ + "\n\n" + noteOn(chosen)).trimmed());
        {
            const LanguageScope scope(*chosen.language);
            title_->setPlaceholderText(paperTitle({chosen.paper.exercises, {}, chosen.paper.isTest}));
        }
        preview_->display(chosen);
    }

    [[nodiscard]] static QString noteOn(const HandoutJob& chosen) {
        QStringList notes{Text::tr("Neighbours in the list get other numbers, and the options in another order. The "
                                   "same set gives the same sheets again.")};
        if (chosen.paper.isTest) {
            notes << Text::tr("A test starts with a random set, so that no student can print its key.");
        }
        QStringList leftOut;
        for (const PaperExercise& exercise : chosen.paper.exercises) {
            if (chosen.format == HandoutJob::Format::Moodle && !suitsMoodle(exercise)) {
                leftOut << lessonText(*exercise.lesson, "title", exercise.step->id);
            }
        }
        if (!leftOut.isEmpty()) {
            notes << Text::tr("Moodle cannot mark free text, so it leaves out: %1").arg(leftOut.join(u", "));
        }
        return notes.join(u"\n\n");
    }

    void save() {
        QString complaint = NumberField::confirmAllIn(*this);
        const HandoutJob chosen = job();
        const QList<PaperExercise>& ticked = chosen.paper.exercises;
        if (ticked.isEmpty() ||
            (chosen.format == HandoutJob::Format::Moodle && std::ranges::none_of(ticked, suitsMoodle))) {
            complaint = Text::tr("Tick at least one exercise.");
        }
        if (!complaint.isEmpty()) {
            complaint_->setText(complaint);
            complaint_->show();
            parts::announce(*complaint_);
            return;
        }
        askForFolder(this, windowTitle(), [this, chosen](const QString& folder) {
            if (const QStringList taken = chosen.filesInTheWay(folder); taken.isEmpty()) {
                write(chosen, folder);
            } else {
                parts::confirm(
                    this,
                    Text::tr("This folder has a set of the same name, with files such as %1. Replace it? Its "
                             "key and all its sheets will be gone.")
                        .arg(taken.front()),
                    Text::tr("Replace"), [this, chosen, folder] { write(chosen, folder); });
            }
        });
    }

    void write(const HandoutJob& chosen, const QString& folder) {
        const auto outcome = std::make_shared<HandoutJob::Outcome>();
        runJob(
            this, windowTitle(),
            [chosen, folder, outcome](const JobReport& report) { *outcome = chosen.writeInto(folder, report); },
            [this, chosen, folder, outcome] {
                const QString trouble = tryToNote(class_->chosen().value_or(SchoolClass{}).name, outcome->handedOut);
                accept();
                announceHandouts(parentWidget(), chosen, *outcome, folder, trouble);
            });
    }

    ExerciseTree* exercises_;
    QString keptOff_;
    QFormLayout* form_ = nullptr;
    QComboBox* kind_ = nullptr;
    QLineEdit* title_ = nullptr;
    NumberField* minutes_ = nullptr;
    QCheckBox* points_ = nullptr;
    ClassPicker* class_ = nullptr;
    NumberField* count_ = nullptr;
    QComboBox* language_ = nullptr;
    QComboBox* format_ = nullptr;
    QCheckBox* solutions_ = nullptr;
    NumberField* set_ = nullptr;
    int proposedSet_ = 1;
    QLabel* note_ = parts::paragraph("muted");
    QLabel* complaint_ = parts::paragraph("error");
    SheetPreview* preview_ = new SheetPreview;
};

} // namespace

void showWorksheetDialog(Course& course, const QString& chosen, QWidget* parent) {
    (new WorksheetDialog(course, chosen, parent))->open();
}

} // namespace ql
