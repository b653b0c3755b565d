#include "ui/course/step_view.h"

#include "ui/course/earlier_code.h"
#include "ui/course/puzzle_form.h"
#include "ui/course/python_pane.h"
#include "ui/course/step_session.h"
#include "ui/course/table_form.h"
#include "ui/course/term_text.h"
#include "ui/events/on_event.h"
#include "ui/runs/code_lab.h"
#include "ui/text/feedback.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/wrapping_row.h"

#include <QLineEdit>
#include <QRandomGenerator>
#include <QTimer>

namespace ql {

StepView::StepView(StepSession& session)
    : session_(session), help_(parts::button("hint", {}, "link")), verdict_(parts::paragraph("note")),
      paused_(new TermText), feedback_(new TermText), hints_(new TermText) {
    const Step& step = session.step();
    auto* column = parts::layOut<QVBoxLayout>(this, 0, spacing::medium);
    column->setContentsMargins(2, 0, 2, 0);
    if (&step == &session.lesson().steps.front()) {
        QLabel* goal = parts::paragraph("info");
        const QString heading = "**" + Text::tr("Your goal") + "**";
        const QString words = lessonText(session.lesson(), "goal");
        // A teacher's lesson begins with its exercise, which needs the room.
        const bool isInline = session.lesson().isOwn() && !words.contains(u'\n');
        setMarkdown(*goal, isInline ? Text::tr("%1: %2").arg(heading, words) : heading + "\n\n" + words);
        column->addWidget(goal);
    }
    if (session.record().allWork().isEmpty() && !step.version.isEmpty() &&
        !session.course().profileForSteps().progress().otherVersions(session.place()).isEmpty()) {
        QLabel* change = parts::paragraph("info");
        change->setObjectName("changedExercise");
        change->setText(Text::tr("This exercise has changed. Your earlier answers are kept for your hand-in."));
        column->addWidget(change);
    }
    if (!step.codeOf.isEmpty()) {
        column->addWidget(makeEarlierCode(session));
    }
    addTextAndCode(*column);
    form_ = makeQuestionForm(session);
    if (form_.widget != nullptr) {
        column->addWidget(form_.widget);
    }
    if (const auto* puzzle = qobject_cast<PuzzleForm*>(form_.widget)) {
        connect(puzzle, &PuzzleForm::cureMarked, this, &StepView::refresh);
    }
    column->addLayout(makeActions());
    parts::setLook(paused_, "info");
    parts::setLook(hints_, "info");
    feedback_->setObjectName("feedback");
    hints_->setObjectName("hints");
    paused_->setObjectName("paused");
    verdict_->setObjectName("verdict");
    verdict_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (QLabel* label : std::initializer_list<QLabel*>{verdict_, feedback_, paused_, hints_}) {
        column->addWidget(label);
        label->hide();
    }
    column->addStretch();
    connect(&session, &StepSession::changed, this, &StepView::refresh);
    if (step.exercise->task() != nullptr) {
        connect(&session.lab(), &CodeLab::changed, this, &StepView::showVerdict);
        showVerdict();
    }
    refresh();
}

/// Below an editor, the last paragraph asks the question, so that it stands with its answers.
void StepView::addTextAndCode(QLayout& column) {
    const QString markdown = session_.texts()("text");
    const bool hasCode = !session_.step().python.isEmpty();
    const qsizetype question = hasCode && session_.step().isMarked() ? markdown.lastIndexOf(u"\n\n**") : -1;
    auto* text = new TermText(question < 0 ? markdown : markdown.first(question));
    text->setObjectName("stepText");
    column.addWidget(text);
    // Later than the narration of the step's new run, which would interrupt it.
    QTimer::singleShot(0, text, [text] { parts::announce(*text); });
    if (hasCode) {
        auto* pane = new PythonPane(session_, *this);
        column.addWidget(pane);
        connect(pane, &PythonPane::succeeded, this, [this] {
            if (form_.widget != nullptr && !session_.record().isChecked) {
                emit appeared(form_.widget);
            }
        });
    }
    if (question >= 0) {
        auto* asking = new TermText(markdown.sliced(question));
        asking->setObjectName("stepQuestion");
        column.addWidget(asking);
    }
}

void StepView::runIt() {
    if (const QString complaint = NumberField::confirmVisibleIn(*window()); !complaint.isEmpty()) {
        parts::tell(this, complaint, {});
    } else if (session_.isRunLocked()) {
        if (auto* table = qobject_cast<TableForm*>(form_.widget)) {
            table->markGaps();
        }
        parts::setLook(feedback_, "note");
        display(feedback_, missingAnswerText(session_.attempt(), session_.texts()));
    } else {
        session_.run();
    }
}

void StepView::showMoreHelp() {
    const int hints = session_.texts().hintCount();
    const StepRecord& record = session_.record();
    const auto reveal = [this, hints] { session_.showMoreHelp(hints); };
    const bool hasPointsToLose = session_.step().isMarked() && !session_.attempt().isGuess() && !record.wasSolved &&
                                 !record.hasOpenedSolution(hints);
    if (record.hints >= hints && hasPointsToLose) {
        parts::confirm(this,
                       Text::tr("Once you open the solution, this exercise earns no more points in a hand-in, not with "
                                "new numbers either."),
                       Text::tr("Open the solution"), reveal);
    } else {
        reveal();
    }
}

void StepView::say(const QString& sentence, const char* look) {
    const bool isNew = sentence != verdict_->text();
    parts::setLook(verdict_, look);
    verdict_->setText(sentence);
    verdict_->setHidden(sentence.isEmpty());
    if (isNew && !sentence.isEmpty()) {
        parts::announce(*verdict_);
        emit appeared(verdict_);
    }
}

void StepView::showVerdict() {
    refresh();
    say(session_.lab().verdict(), session_.lab().isVerdictGood() ? "success" : "note");
}

QLayout* StepView::makeActions() {
    const Step& step = session_.step();
    const bool isChecked = step.exercise->rules.check == ExerciseRules::Check::OnRequest;
    const bool isAboutItsRun = step.wantsPrediction || !isChecked || step.isWatchedOnRedis() || step.playsItsTable() ||
                               step.exercise->rules.needsItsRun;
    auto* row = new WrappingRow;
    if (isAboutItsRun && !form_.runsItself) {
        run_ = parts::button("runIt", [] { return Text::tr("Run it"); }, "primary");
        connect(run_, &QPushButton::clicked, this, &StepView::runIt);
        row->addWidget(run_);
    }
    if (isChecked) {
        check_ = parts::button("check", [] { return Text::tr("Check"); }, isAboutItsRun ? "" : "primary");
        connect(check_, &QPushButton::clicked, &session_, &StepSession::check);
        row->addWidget(check_);
    }
    row->addStretch();
    row->addWidget(help_);
    connect(help_, &QPushButton::clicked, this, &StepView::showMoreHelp);
    return row;
}

QWidget* StepView::makeVariantBar() {
    if (!session_.step().hasVariants()) {
        return nullptr;
    }
    QPushButton* fresh = parts::button(
        "newNumbers",
        [this] {
            const bool isOrder = std::holds_alternative<OrderQuestion>(session_.attempt().question());
            return isOrder ? Text::tr("Shuffle again") : Text::tr("New numbers");
        },
        "link");
    auto* code = new QLineEdit(variantCode(session_.attempt().variant()));
    code->setObjectName("variantCode");
    code->setAccessibleName(Text::tr("Variant"));
    code->setToolTip(Text::tr("The same code gives the same numbers on any computer. Type one and press Enter."));
    code->setAlignment(Qt::AlignCenter);
    setZoomedWidth(code, 76);
    const auto beginWith = [this](Variant variant) {
        session_.course().whenReady(session_.place(), variant, this,
                                    [this, variant] { session_.beginAfresh(variant); });
    };
    connect(fresh, &QPushButton::clicked, this,
            [beginWith] { beginWith(QRandomGenerator::global()->bounded(1U, variantCount)); });
    connect(code, &QLineEdit::returnPressed, this, [this, code, beginWith] {
        if (const auto variant = parseVariantCode(code->text()); !variant) {
            parts::setLook(feedback_, "note");
            display(feedback_,
                    Text::tr("That is not a variant code. A code has five letters and digits; check each one."));
        } else if (*variant != session_.record().variant) {
            beginWith(*variant);
        }
    });
    auto* bar = new QWidget;
    auto* row = parts::layOut<QHBoxLayout>(bar, 0, spacing::small);
    QLabel* name = parts::label("small", [] { return Text::tr("Variant"); });
    row->addStretch();
    row->addWidget(fresh);
    row->addWidget(name);
    row->addWidget(code);
    row->addStretch();
    bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    onEvent(bar, QEvent::Resize, [=] { // A narrow pane does without the field's name.
        name->setVisible(bar->width() >=
                         fresh->sizeHint().width() + name->sizeHint().width() + code->width() + 2 * spacing::small);
    });
    return bar;
}

void StepView::addTitleAndVariantBar() {
    auto* column = qobject_cast<QBoxLayout*>(layout());
    QLabel* title = parts::paragraph("title");
    title->setObjectName("stepTitle");
    title->setText(session_.texts()("title"));
    column->insertWidget(0, title);
    if (QWidget* bar = makeVariantBar()) {
        column->insertWidget(column->count() - 1, bar);
    }
}

void StepView::refresh() {
    const int hints = session_.texts().hintCount();
    const int shown = session_.record().hints;
    const bool hasSolution = !workedSolution(session_.attempt(), session_.texts()).isEmpty();
    help_->setText(shown < hints ? Text::tr("Hint") : Text::tr("Solution"));
    help_->setToolTip(shown < hints ? QString() : Text::tr("What you answer after this earns no points in a hand-in."));
    help_->setHidden(shown >= hints + (hasSolution ? 1 : 0) || session_.isWaitingForItsRun());
    if (check_ != nullptr) {
        check_->setHidden(session_.isWaitingForItsRun());
    }
    if (form_.widget != nullptr && session_.step().exercise->rules.needsItsRun) {
        form_.widget->setHidden(session_.isWaitingForItsRun());
    }
    if (run_ != nullptr) {
        run_->setEnabled(!session_.isSweeping());
    }
    display(hints_, helpText());
    display(paused_, session_.showsItsPause() ? session_.texts()("paused") : QString());
    // What was said of an earlier program or cure would be taken for the verdict on this one.
    const auto* puzzle = qobject_cast<PuzzleForm*>(form_.widget);
    const bool isOutdated = !session_.lab().isVerdictGood() || (puzzle != nullptr && puzzle->hasUntestedCure());
    const Feedback feedback =
        session_.record().isChecked && !isOutdated ? feedbackOn(session_.attempt(), session_.texts()) : Feedback{};
    parts::setLook(feedback_, feedback.isPraise ? "success" : "note");
    display(feedback_, feedback.text);
}

void StepView::display(TermText* label, const QString& markdown) {
    if (label->property("markdown").toString() == markdown) {
        return;
    }
    label->setProperty("markdown", markdown);
    label->setWords(markdown);
    label->setHidden(markdown.isEmpty());
    if (!markdown.isEmpty()) {
        parts::announce(*label);
        emit appeared(label);
    }
}

QString StepView::helpText() const {
    const StepTexts& texts = session_.texts();
    QStringList pieces;
    for (int hint = 1; hint <= std::min(session_.record().hints, texts.hintCount()); ++hint) {
        pieces << "**" + Text::tr("Hint %1").arg(hint) + "** " +
                      texts(QString("hint.%1").arg(hint), session_.attempt().exampleFacts());
    }
    if (session_.record().hints > texts.hintCount()) {
        pieces << "**" + Text::tr("Solution") + "**" << workedSolution(session_.attempt(), texts);
    }
    return pieces.join(u"\n\n");
}

} // namespace ql
