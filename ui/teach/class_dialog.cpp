#include "ui/teach/class_dialog.h"

#include "core/files/output_file.h"
#include "ui/preferences/stored_classes.h"
#include "ui/text/class_list_text.h"
#include "ui/text/problem_text.h"
#include "ui/text/text.h"
#include "ui/theme/comfort.h"
#include "ui/theme/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/toast.h"

#include <QDialogButtonBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScreen>
#include <QSet>

namespace ql {

namespace {

QWidget* underCaption(QLabel* caption, const QString& text, QWidget* field, const char* name) {
    caption->setText(text);
    field->setObjectName(name);
    field->setAccessibleName(text);
    return parts::stacked({caption, field});
}

/// Empty if there are none.
QString namesakesHint(const QStringList& students) {
    QSet<QString> seen;
    for (const QString& student : students) {
        if (seen.contains(student)) {
            return Text::tr("%1 is in the list more than once. Add an initial, so that their sheets can be told apart.")
                .arg(student);
        }
        seen.insert(student);
    }
    return {};
}

} // namespace

ClassDialog::ClassDialog(QWidget* parent, std::optional<SchoolClass> edited, Done done)
    : QDialog(parent), edited_(std::move(edited)), done_(std::move(done)), name_(new QLineEdit),
      text_(new QPlainTextEdit), columns_(new QListWidget),
      columnsPart_(underCaption(parts::label("strong"), Text::tr("Columns with the name"), columns_, "columns")),
      count_(parts::label("strong")), names_(new QListWidget), note_(parts::paragraph("muted")) {
    setObjectName("classDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Text::tr("Class list"));
    setAcceptDrops(true);
    name_->setMaxLength(longestName);
    text_->setPlaceholderText(Text::tr("Paste the list here, drop its file, or type one name on each line."));
    text_->setTabChangesFocus(true);
    text_->setTabStopDistance(zoomed(90));
    columns_->setSpacing(3);
    columns_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    note_->setObjectName("classNote");

    auto* column = parts::layOut<QVBoxLayout>(this, 2 * spacing::medium, spacing::medium);
    auto* top = new QHBoxLayout;
    top->addWidget(underCaption(parts::label("strong"), Text::tr("Name of the class"), name_, "className"), 1);
    QPushButton* open = parts::button("openList", [] { return Text::tr("Open a list…"); });
    top->addWidget(open, 0, Qt::AlignBottom);
    column->addLayout(top);
    auto* lists = new QHBoxLayout;
    lists->addWidget(underCaption(parts::label("strong"), Text::tr("List"), text_, "names"), 4);
    lists->addWidget(columnsPart_, 3);
    lists->addWidget(underCaption(count_, Text::tr("Names"), names_, "understood"), 3);
    column->addLayout(lists, 1);
    column->addWidget(note_);
    column->addLayout(makeButtons());
    parts::tabInto(*this, *name_);
    resize(QSize(zoomed(820), zoomed(520)).boundedTo(screen()->availableSize() - QSize(40, 60)));

    installEventFilter(this);
    text_->viewport()->installEventFilter(this);
    connect(open, &QPushButton::clicked, this, [this] {
        askAndOpen(this, {Text::tr("Class list"), "csv *.tsv *.txt"}, [this](const QString& path) { openFile(path); });
    });
    connect(text_, &QPlainTextEdit::textChanged, this, &ClassDialog::readText);
    connect(columns_, &QListWidget::itemChanged, this, &ClassDialog::showNames);
    name_->setText(edited_ ? edited_->name : QString());
    text_->setPlainText(edited_ ? edited_->students.join(u'\n') : QString());
    text_->setFocus();
}

QLayout* ClassDialog::makeButtons() {
    auto* row = new QHBoxLayout;
    if (edited_) {
        QPushButton* erase = parts::button("deleteClass", [] { return Text::tr("Delete the class"); });
        row->addWidget(erase);
        connect(erase, &QPushButton::clicked, this, [this, name = edited_->name] {
            parts::confirm(this, Text::tr("Delete the class %1, with the record of its variants?").arg(name),
                           Text::tr("Delete the class"), [this] { remove(); });
        });
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setObjectName("saveClass");
    connect(buttons, &QDialogButtonBox::accepted, this, &ClassDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    row->addWidget(buttons, 1);
    return row;
}

void ClassDialog::take(const QMimeData& dropped) {
    if (const QUrl url = dropped.urls().value(0); url.isLocalFile()) {
        openFile(url.toLocalFile());
    } else {
        text_->setPlainText(dropped.text());
    }
}

bool ClassDialog::eventFilter(QObject* watched, QEvent* event) {
    if (auto* drop = dynamic_cast<QDropEvent*>(event); drop != nullptr && drop->mimeData()->hasUrls()) {
        drop->acceptProposedAction();
        if (event->type() == QEvent::Drop) {
            take(*drop->mimeData());
        }
        return true;
    }
    return QDialog::eventFilter(watched, event);
}

void ClassDialog::openFile(const QString& path) {
    try {
        text_->setPlainText(readClassListFile(path));
        if (name_->text().isEmpty()) {
            name_->setText(QFileInfo(path).completeBaseName());
        }
    } catch (const InputError& error) {
        complain(classListProblemText(QFileInfo(path).fileName(), error));
    }
}

void ClassDialog::readText() {
    const QSignalBlocker blocker(columns_);
    list_.reset();
    columns_->clear();
    QString complaint;
    try {
        const ClassList& list = list_.emplace(text_->toPlainText());
        for (const auto& [heading, example] : list.columns()) {
            const qsizetype index = columns_->count();
            const QString title = heading.isEmpty() ? QString::number(index + 1) : heading;
            auto* item = new QListWidgetItem(Text::tr("%1: %2").arg(title.left(40), example.left(40)), columns_);
            item->setCheckState(list.likelyColumns().contains(index) ? Qt::Checked : Qt::Unchecked);
            item->setHidden(example.isEmpty());
        }
    } catch (const InputError& error) {
        complaint = classListProblemText({}, error);
    }
    columnsPart_->setVisible(columns_->count() > 1);
    showNames();
    if (!complaint.isEmpty()) {
        complain(complaint);
    }
}

void ClassDialog::showNames() {
    ClassList::Choice choice;
    for (int index = 0; index < columns_->count(); ++index) {
        if (columns_->item(index)->checkState() == Qt::Checked) {
            choice << index;
        }
    }
    students_.clear();
    parts::setLook(note_, "muted");
    note_->setText(Text::tr("Only the names are kept, on this computer."));
    if (text_->document()->isEmpty()) {
        note_->setText(Text::tr("From a spreadsheet, copy the cells or save them as “CSV UTF-8”.") + u'\n' +
                       note_->text());
    }
    try {
        if (edited_ && text_->toPlainText() == edited_->students.join(u'\n')) {
            students_ = edited_->students;
        } else if (list_ && columns_->count() > 0) {
            const ClassList::Reading reading = list_->read(list_->inNameOrder(choice));
            students_ = reading.names;
            note_->setText((note_->text() + u'\n' + linesLeftOutText(reading)).trimmed());
        }
    } catch (const InputError& error) {
        complain(choice.isEmpty() ? Text::tr("Tick the columns that hold the name.") : classListProblemText({}, error));
    }
    if (const QString hint = namesakesHint(students_); !hint.isEmpty()) {
        note_->setText(note_->text() + u'\n' + hint);
    }
    names_->clear();
    names_->addItems(students_);
    count_->setText(Text::tr("%n student(s)", nullptr, plural(students_.size())));
}

void ClassDialog::complain(const QString& text) {
    parts::setLook(note_, "error");
    note_->setText(text);
    parts::announce(*note_);
}

void ClassDialog::save() {
    SchoolClass saved = edited_.value_or(SchoolClass{});
    saved.name = name_->text().simplified();
    saved.students = students_;
    if (students_.isEmpty()) {
        if (columns_->count() == 0 && list_) { // Otherwise the cause is on show.
            complain(text_->placeholderText());
        }
        return;
    }
    if (saved.name.isEmpty()) {
        complain(Text::tr("Give the class a name, by which you can choose it again."));
        name_->setFocus();
        return;
    }
    try {
        const std::optional<SchoolClass> other = storedClasses().find(saved.name);
        if (!other || (edited_ && other->name == edited_->name)) {
            store(saved);
            return;
        }
        saved.handedOut = other->handedOut + saved.handedOut;
        parts::confirm(this, Text::tr("There is a class %1 already. Replace its names?").arg(other->name),
                       Text::tr("Replace"), [this, saved] { store(saved); });
    } catch (const InputError& error) {
        complain(problemText({}, error.problem()));
    }
}

void ClassDialog::store(const SchoolClass& schoolClass) {
    try {
        storedClasses().save(schoolClass);
        if (edited_ && edited_->name.compare(schoolClass.name, Qt::CaseInsensitive) != 0) {
            storedClasses().remove(edited_->name);
        }
        accept();
        showToast(*parentWidget(), Text::tr("The class %1 is saved.").arg(schoolClass.name));
        done_(schoolClass.name);
    } catch (const WriteError& error) {
        complain(problemText(error));
    }
}

void ClassDialog::remove() {
    try {
        storedClasses().remove(edited_.value_or(SchoolClass{}).name);
        accept();
        done_({});
    } catch (const WriteError& error) {
        complain(problemText(error));
    }
}

} // namespace ql
