#include "ui/teach/student_pages.h"

#include "ui/documents/marks_text.h"
#include "ui/documents/student_work.h"
#include "ui/teach/marking.h"
#include "ui/teach/marks_exports.h"
#include "ui/text/markdown.h"
#include "ui/text/text.h"
#include "ui/theme/comfort.h"
#include "ui/theme/theme.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"

#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace ql {

namespace {

QLabel* plainParagraph(const char* look, const QString& text) {
    QLabel* label = parts::paragraph(look);
    label->setText(text);
    return label;
}

/// The field shows what counts. A number that the teacher types replaces it, until it is reset.
void addPointsField(QHBoxLayout& row, Marking& marking, std::size_t student, std::size_t index) {
    const Gradebook& book = marking.book();
    const MarkedExercise& exercise = book.marks().exercises[index];
    auto* field = new NumberField({ValueKind::Number, 0, static_cast<double>(exercise.mostByTeacher())});
    field->setObjectName("points." + exercise.step->id);
    field->setAccessibleName(Text::tr("%1: %2").arg(Text::tr("Points"), exerciseName(exercise)));
    field->setAlignment(Qt::AlignCenter);
    field->setNumber(book.points(student, index).value_or(0));
    setZoomedWidth(field, 64);
    QPushButton* reset = parts::button("resetPoints", [] { return Text::tr("Reset"); }, "link");
    QLabel* refusal = parts::label(
        "note", [most = exercise.mostByTeacher()] { return Text::tr("Not saved: at least 0, at most %1").arg(most); });
    refusal->setObjectName("refusal." + exercise.step->id);
    row.addWidget(refusal, 0, Qt::AlignVCenter);
    refusal->hide();
    QObject::connect(field->findChild<QLineEdit*>(), &QLineEdit::textChanged, refusal,
                     [field, refusal](const QString& typed) {
                         refusal->setHidden(typed.trimmed().isEmpty() || field->hasAcceptableInput());
                     });
    row.addWidget(reset);
    row.addWidget(field);
    row.addWidget(parts::label("muted", [most = exercise.points] { return "/ " + QString::number(most); }));
    reset->setHidden(!book.teachersPoints(student, index));
    QObject::connect(field, &NumberField::valueChanged, &marking, [=, &marking](double points) {
        marking.setPoints(student, index, points);
        reset->show();
    });
    QObject::connect(reset, &QPushButton::clicked, field, [=, &marking] {
        marking.setPoints(student, index, std::nullopt);
        field->setNumber(marking.book().earned(student, index));
        field->setFocus();
        refusal->hide();
        reset->hide();
    });
}

QWidget* makeExerciseCard(Marking& marking, std::size_t student, std::size_t index) {
    const MarkedExercise& exercise = marking.book().marks().exercises[index];
    const WorkMarks& work = marking.book().work(student, index);
    QFrame* card = parts::card();
    auto* column = parts::layOut<QVBoxLayout>(card, spacing::large, spacing::small);
    auto* top = new QHBoxLayout;
    column->addLayout(top);
    top->addWidget(
        parts::stacked({plainParagraph("heading", exerciseName(exercise)),
                        plainParagraph(work.hasOpenedSolution ? "note" : "small", workSummary(exercise, work))}),
        1);
    if (!exercise.isPrediction) {
        addPointsField(*top, marking, student, index);
    }
    if (const QStringList pieces = workHtml(exercise, work, Theme::current()); !pieces.isEmpty()) {
        QLabel* answers = parts::paragraph();
        answers->setObjectName("work." + exercise.step->id);
        answers->setTextFormat(Qt::RichText);
        answers->setTextInteractionFlags(Qt::TextSelectableByMouse);
        answers->setText(htmlStyle(14) + "<div>" + pieces.join(u"</div><div>") + "</div>");
        column->addWidget(answers);
    }
    if (exercise.step->wantsPrediction && work.firstTry < work.result &&
        marking.book().grading().basis == Grading::Basis::Result) {
        column->addWidget(plainParagraph(
            "small", Text::tr("The first try was a prediction, and costs nothing: the final result counts.")));
    }
    if (exercise.freeTexts > 0) {
        column->addWidget(plainParagraph(
            "small",
            Text::tr("Free texts are for you to judge. Extra points that you can give: %1").arg(exercise.freeTexts)));
    }
    if (exercise.isPrediction) {
        return card;
    }
    auto* comment = new QLineEdit(marking.book().comment(student, index));
    comment->setObjectName("comment." + exercise.step->id);
    comment->setPlaceholderText(Text::tr("Comment"));
    comment->setAccessibleName(Text::tr("%1: %2").arg(Text::tr("Comment"), exerciseName(exercise)));
    QObject::connect(comment, &QLineEdit::textEdited, &marking,
                     [=, &marking](const QString& text) { marking.setComment(student, index, text); });
    column->addWidget(comment);
    return card;
}

QWidget* makeStudentCard(Marking& marking, std::size_t student) {
    const Gradebook& book = marking.book();
    QFrame* card = parts::card();
    QLabel* total = parts::paragraph("strong");
    total->setObjectName("total");
    QLabel* flags = parts::paragraph("note");
    flags->setObjectName("flags");
    QPushButton* save = parts::button("saveFeedback", [] { return Text::tr("Feedback as PDF…"); });
    QObject::connect(save, &QPushButton::clicked, card,
                     [card, &book, student] { saveFeedback(card->window(), book, student); });
    auto* comment = new QPlainTextEdit(book.comment(student));
    comment->setObjectName("comment");
    comment->setPlaceholderText(Text::tr("Your comment on the whole hand-in"));
    comment->setAccessibleName(comment->placeholderText());
    comment->setTabChangesFocus(true);
    comment->setFixedHeight(zoomed(58));
    QObject::connect(comment, &QPlainTextEdit::textChanged, &marking,
                     [=, &marking] { marking.setComment(student, std::nullopt, comment->toPlainText()); });
    auto* top = new QHBoxLayout;
    top->addWidget(parts::stacked({plainParagraph("title", book.nameOf(student)), total}), 1);
    top->addWidget(save, 0, Qt::AlignTop);
    auto* column = parts::layOut<QVBoxLayout>(card, spacing::large, spacing::medium);
    column->addLayout(top);
    column->addWidget(flags);
    column->addWidget(comment);
    const auto refresh = [=, &book] {
        const QStringList texts = flagTexts(book, student);
        total->setText(totalText(book, student));
        flags->setText("⚑ " + texts.join(u"\n⚑ "));
        flags->setHidden(texts.isEmpty());
    };
    QObject::connect(&marking, &Marking::noted, card, refresh);
    refresh();
    return card;
}

} // namespace

StudentPages::StudentPages(Marking& marking)
    : marking_(marking), names_(new QListWidget), page_(parts::scroller([] { return Text::tr("Hand-in"); })) {
    names_->setObjectName("students");
    names_->setAccessibleName(Text::tr("Students"));
    names_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    names_->setUniformItemSizes(true);
    setZoomedWidth(names_, 210);
    auto* row = parts::layOut<QHBoxLayout>(this, 0, spacing::medium);
    row->addWidget(names_);
    row->addWidget(page_, 1);
    listNames();
    names_->setCurrentRow(0);
    connect(names_, &QListWidget::currentRowChanged, this, &StudentPages::showPage);
    connect(&marking, &Marking::rearranged, this, [this] {
        listNames();
        showPage();
    });
}

void StudentPages::open(std::size_t student) {
    names_->setCurrentRow(static_cast<int>(student));
    names_->setFocus();
}

void StudentPages::listNames() {
    const Gradebook& book = marking_.book();
    for (std::size_t student = 0; student < book.size(); ++student) {
        QListWidgetItem* known = names_->item(static_cast<int>(student));
        (known != nullptr ? known : new QListWidgetItem(names_))
            ->setText(book.nameOf(student) + (book.flags(student).empty() ? "" : " ⚑"));
    }
}

void StudentPages::showEvent(QShowEvent* /*event*/) {
    if (isPageStale_) {
        showPage();
    }
}

void StudentPages::showPage() {
    isPageStale_ = !isVisible();
    if (isPageStale_ || names_->currentRow() < 0) {
        delete page_->widget();
        return;
    }
    const auto student = static_cast<std::size_t>(names_->currentRow());
    auto* page = new QWidget;
    auto* column = parts::layOut<QVBoxLayout>(page, 0, spacing::medium);
    column->addWidget(makeStudentCard(marking_, student));
    column->addStretch();
    page_->setWidget(page);
    addCards(*page, student, 0);
}

/// A whole course takes long to lay out, so all but a lesson's worth follows bit by bit.
void StudentPages::addCards(QWidget& page, std::size_t student, std::size_t first) {
    const Gradebook& book = marking_.book();
    const auto& counted = book.counted();
    const std::size_t end = std::min(first + (first == 0 ? 10 : 3), counted.size());
    auto& column = *qobject_cast<QVBoxLayout*>(page.layout());
    for (std::size_t place = first; place < end; ++place) {
        if (!book.marks().exercises[counted[place]].isPrediction || book.work(student, counted[place]).isTried) {
            QWidget* card = makeExerciseCard(marking_, student, counted[place]);
            column.insertWidget(column.count() - 1, card);
            card->show();
        }
    }
    parts::tabInto(page, *page_);
    if (end < counted.size()) {
        QTimer::singleShot(1, &page, [this, &page, student, end] { addCards(page, student, end); });
    }
}

} // namespace ql
