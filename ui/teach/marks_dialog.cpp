#include "ui/course/course.h"
#include "ui/documents/mark_sheet.h"
#include "ui/documents/marks_text.h"
#include "ui/preferences/stored_classes.h"
#include "ui/preferences/stored_notes.h"
#include "ui/teach/class_picker.h"
#include "ui/teach/grading_dialog.h"
#include "ui/teach/marking.h"
#include "ui/teach/marks_exports.h"
#include "ui/teach/marks_overview.h"
#include "ui/teach/student_pages.h"
#include "ui/teach/teacher_dialogs.h"
#include "ui/text/formats.h"
#include "ui/text/language.h"
#include "ui/text/problem_text.h"
#include "ui/text/step_texts.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/job_dialog.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/tables.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>

namespace ql {

namespace {

/// A table of sentences, whose columns share the width by these per cents.
class SentenceTable final : public QTableWidget {
public:
    SentenceTable(const char* name, QList<int> percents) : percents_(std::move(percents)) {
        setObjectName(name);
        styleAsReport(*this);
        setAlternatingRowColors(false);
        setVerticalScrollMode(ScrollPerPixel);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
        horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    }

    void fill(const Sheet& sheet) {
        constexpr qsizetype longest = 500; // The workbook has the rest.
        setAccessibleName(sheet.title);
        setColumnCount(static_cast<int>(sheet.headings.size()));
        setHorizontalHeaderLabels(sheet.headings);
        setRowCount(static_cast<int>(sheet.rows.size()));
        for (int row = 0; row < rowCount(); ++row) {
            for (int column = 0; column < columnCount(); ++column) {
                const QString text = sheet.rows[row][column].value.toString();
                setItem(row, column, new QTableWidgetItem(text.size() > longest ? text.left(longest) + u'…' : text));
            }
        }
        fit();
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QTableWidget::resizeEvent(event);
        fit();
    }

private:
    void fit() {
        for (int column = 0; column < columnCount() && isVisible(); ++column) {
            setColumnWidth(column, viewport()->width() * percents_[column] / 100);
        }
        for (int row = 0; row < rowCount() && isVisible(); ++row) {
            int tallest = 0; // Qt's own hint overlooks the style's padding, and so cuts the last words.
            for (int column = 0; column < columnCount(); ++column) {
                const QRect room(0, 0, std::max(columnWidth(column) - 2 * spacing::large, 1), 0);
                const QString text = model()->index(row, column).data().toString();
                tallest = std::max(tallest, fontMetrics().boundingRect(room, Qt::TextWordWrap, text).height());
            }
            setRowHeight(row, tallest + spacing::large);
        }
    }

    QList<int> percents_;
};

/// A guess is not saved, so it is made afresh when more has been handed in.
Gradebook withLikelyClass(Gradebook book) {
    if (book.hasSavedGrading()) {
        return book;
    }
    const ClassStore store = storedClasses();
    QList<SchoolClass> classes;
    for (const QString& name : store.names()) {
        try {
            classes << store.find(name).value_or(SchoolClass{});
        } catch (const InputError&) { // NOLINT(bugprone-empty-catch): it is reported once the teacher chooses it
        }
    }
    Grading grading = book.grading();
    grading.className = likelyClass(book.marks(), classes);
    book.setGrading(grading);
    return book;
}

class MarksDialog final : public QDialog {
public:
    MarksDialog(QWidget* parent, Gradebook book)
        : QDialog(parent), marking_(withLikelyClass(std::move(book)), storedNotes()) {
        setObjectName("marksDialog");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Text::tr("Marks"));
        setWindowFlag(Qt::WindowMaximizeButtonHint);
        auto* column = parts::layOut<QVBoxLayout>(this, spacing::large, spacing::medium);
        column->addLayout(makeTop());
        column->addWidget(tabs_, 1);
        column->addWidget(unsaved_);
        column->addLayout(makeBottom());
        addTabs();
        unsaved_->setObjectName("unsavedNotes");
        unsaved_->hide();
        connect(&marking_, &Marking::savingChanged, this, &MarksDialog::showSaving);
        connect(&marking_, &Marking::rearranged, this, &MarksDialog::refresh);
        connect(tabs_, &QTabWidget::currentChanged, this, &MarksDialog::refresh);
        connect(classes_, &ClassPicker::changed, this, [this] {
            const std::optional<SchoolClass>& chosen = classes_->chosen();
            marking_.compareWith(chosen ? &*chosen : nullptr, chosen ? chosen->name : QString());
        });
        classes_->choose(QString(marking_.book().grading().className));
        resize(parent->window()->size() * 0.94);
    }

    /// The views refer to the marking, which is a member and so would go first.
    ~MarksDialog() override {
        tabs_->disconnect(this);
        marking_.disconnect();
        delete tabs_;
        marking_.saver().flush();
    }

    void reject() override {
        if (const QString complaint = NumberField::confirmVisibleIn(*this); !complaint.isEmpty()) {
            parts::tell(this, complaint, {});
        } else if (marking_.saver().flush()) {
            QDialog::reject();
        } else {
            parts::confirm(this, unsaved_->text(), Text::tr("Close without them"), [this] { accept(); });
        }
    }

private:
    QLayout* makeTop() {
        QPushButton* grading = parts::button("grading", [] { return Text::tr("Grading…"); });
        grading->setEnabled(!marking_.book().lessons().empty());
        connect(grading, &QPushButton::clicked, this, [this] { showGradingDialog(this, marking_); });
        summary_->setObjectName("marksSummary");
        auto* row = new QHBoxLayout;
        row->addWidget(parts::stacked({lessons_, summary_}), 1);
        row->addWidget(classes_);
        row->addWidget(grading);
        return row;
    }

    QLayout* makeBottom() {
        QPushButton* exports = parts::menuButton("exportMarks");
        exports->setText(Text::tr("Export"));
        exports->setEnabled(marking_.book().size() > 0);
        const auto add = [&](const char* name, const QString& text, void (*save)(QWidget*, const Gradebook&)) {
            exports->menu()->addAction(text, this, [this, save] { save(this, marking_.book()); })->setObjectName(name);
        };
        add("allFeedback", Text::tr("Feedback for everybody as PDFs…"), saveAllFeedback);
        add("workbook", Text::tr("Workbook (.xlsx)…"), exportWorkbook);
        add("moodleGrades", Text::tr("Grades for Moodle (.csv)…"), exportForMoodle);
        connect(exports->menu(), &QMenu::aboutToShow, this,
                [this] { std::ignore = NumberField::confirmVisibleIn(*this); });
        QPushButton* close = parts::button("close", [] { return Text::tr("Close"); });
        connect(close, &QPushButton::clicked, this, &MarksDialog::reject);
        auto* row = new QHBoxLayout;
        row->addWidget(legend_, 1);
        row->addWidget(exports);
        row->addWidget(close);
        return row;
    }

    void addTabs() {
        tabs_->tabBar()->setAccessibleName(windowTitle());
        if (marking_.book().size() > 0) {
            auto* pages = new StudentPages(marking_);
            const auto open = [this, pages](std::size_t student) {
                tabs_->setCurrentWidget(pages);
                pages->open(student);
            };
            tabs_->addTab(makeMarksOverview(marking_, open), Text::tr("Overview"));
            tabs_->addTab(pages, Text::tr("Work and comments"));
            tabs_->addTab(slips_, Text::tr("Common slips"));
        } else {
            slips_->setParent(this);
            slips_->hide();
        }
        tabs_->addTab(remarks_, {});
    }

    void refresh() {
        const Gradebook& book = marking_.book();
        QStringList lessons;
        for (const Lesson* lesson : book.lessons()) {
            lessons << (book.grading().lessons.contains(lesson->id) ? QStringList{lessonName(*lesson)} : QStringList{});
        }
        lessons_->setText(lessons.isEmpty() || lessons.size() > 2 ? Text::tr("Marks") : lessons.join(u"; "));
        QStringList facts{Text::tr("Hand-ins: %1").arg(countText(static_cast<Count>(book.size())))};
        if (!book.missing().isEmpty()) {
            facts << Text::tr("Missing: %1").arg(countText(book.missing().size()));
        }
        const std::vector<MarkedExercise>& all = book.marks().exercises;
        facts << Text::tr("Exercises that count: %1 of %2")
                     .arg(std::ranges::count_if(book.counted(),
                                                [&](std::size_t each) { return !all[each].isPrediction; }))
                     .arg(std::ranges::count(all, false, &MarkedExercise::isPrediction))
              << Text::tr("%1: %2").arg(Text::tr("What counts"), basisText(book.grading().basis));
        summary_->setText(book.size() > 0
                              ? facts.join(u" · ")
                              : Text::tr("No hand-in was found. Students save one with “Hand in” on the start page."));
        const Sheet remarks = remarkSheet(book);
        remarks_->fill(remarks);
        tabs_->setTabText(tabs_->indexOf(remarks_),
                          QString("%1 (%2)").arg(remarks.title, countText(remarks.rows.size())));
        if (tabs_->currentWidget() == slips_) {
            slips_->fill(slipSheet(book));
        }
        const QStringList legends{
            Text::tr("3 → 8: first try and final result. ⚑ Needs a look. ✎ Your points. Click a name to see the work."),
            Text::tr("✓ right, ✕ wrong, ↳ follows correctly from a slip, → changed after the first try") + u'\n' +
                Text::tr("Points and comments are saved as you type."),
            Text::tr("These include slips that were mended after the first try."),
            Text::tr("This is practice, not a secure exam: a hand-in is a plain file that a student could edit.")};
        legend_->setText(book.size() > 0 ? legends.value(tabs_->currentIndex()) : QString());
    }

    void showSaving() {
        const std::optional<WriteError>& error = marking_.saver().error();
        const bool isNews = error && unsaved_->isHidden();
        unsaved_->setText(error
                              ? Text::tr("Your latest points and comments are not saved.") + u' ' + problemText(*error)
                              : QString());
        unsaved_->setVisible(error.has_value());
        if (isNews) {
            parts::announce(*unsaved_);
        }
    }

    Marking marking_;
    QLabel* lessons_ = parts::paragraph("title");
    QLabel* summary_ = parts::paragraph("muted");
    ClassPicker* classes_ = new ClassPicker(Text::tr("No class list"));
    QTabWidget* tabs_ = new QTabWidget;
    SentenceTable* slips_ = new SentenceTable("slips", {10, 20, 35, 35});
    SentenceTable* remarks_ = new SentenceTable("remarks", {35, 65});
    QLabel* unsaved_ = parts::paragraph("error");
    QLabel* legend_ = parts::paragraph("small");
};

void openHandIns(Course& course, QWidget* parent, const QString& source) {
    const auto book = std::make_shared<std::optional<Gradebook>>();
    runJob(
        parent, Text::tr("Marks"),
        [book, source, lessons = course.lessons(), notes = storedNotes(), versions = storedVersions(),
         language = currentLanguage().code](const JobReport& report) {
            book->emplace(markClass(source, lessons, report, versions), notes, language);
        },
        [book, parent] {
            if (std::optional<Gradebook>& made = *book) {
                (new MarksDialog(parent, *std::move(made)))->open();
            }
        });
}

} // namespace

void markHandIns(Course& course, QWidget* parent) {
    auto* dialog = new FormDialog(parent, Text::tr("Marks"), Text::tr("Open a zip…"));
    dialog->addNote(Text::tr("Open the zip from Moodle's “Download all submissions” as it comes, or a folder with the "
                             "hand-ins. Points and comments that you gave earlier come back with it."));
    const auto open = [&course, parent](const QString& source) {
        QMetaObject::invokeMethod(
            parent, [&course, parent, source] { openHandIns(course, parent, source); }, Qt::QueuedConnection);
    };
    dialog->onProceed([=] {
        dialog->accept();
        askAndOpen(parent, {"Zip", "zip"}, open);
    });
    QPushButton* folder =
        dialog->findChild<QDialogButtonBox*>()->addButton(Text::tr("Open a folder…"), QDialogButtonBox::ActionRole);
    folder->setObjectName("openFolder");
    QObject::connect(folder, &QPushButton::clicked, dialog, [=] {
        dialog->accept();
        askForFolder(parent, Text::tr("The folder with the hand-ins"), open);
    });
    dialog->open();
}

} // namespace ql
