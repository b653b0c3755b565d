#include "ui/course/step_view.h"

#include "ui/course/earlier_code.h"
#include "ui/course/python_pane.h"
#include "ui/course/step_session.h"
#include "ui/course/term_text.h"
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
      paused_(parts::paragraph("info")), feedback_(parts::paragraph("note")), hints_(parts::paragraph("info")) {
    const Step& step = session.step();
    auto* column = parts::layOut<QVBoxLayout>(this, 0, spacing::medium);
    column->setContentsMargins(2, 0, 2, 0);
    QLabel* title = parts::paragraph("title");
    title->setObjectName("stepTitle");
    title->setText(session.texts()("title"));
    auto* text = new TermText(session.texts()("text"));
    text->setObjectName("stepText");
    column->addWidget(title);
    if (&step == &session.lesson().steps.front()) {
        QLabel* goal = parts::paragraph("info");
        setMarkdown(*goal, "**" + Text::tr("Your goal") + "**\n\n" + lessonText(session.lesson(), "goal"));
        column->addWidget(goal);
    }
    if (!step.codeOf.isEmpty()) {
        column->addWidget(makeEarlierCode(session));
    }
    column->addWidget(text);
    // Later than the narration of the step's new run, which would interrupt it.
    QTimer::singleShot(0, text, [text] { parts::announce(*text); });
    if (!step.python.isEmpty()) {
        column->addWidget(new PythonPane(session, *this));
    }
    form_ = makeQuestionForm(session);
    if (form_.widget != nullptr) {
        column->addWidget(form_.widget);
    }
    column->addLayout(makeActions());
    feedback_->setObjectName("feedback");
    hints_->setObjectName("hints");
    paused_->setObjectName("paused");
    verdict_->setObjectName("verdict");
    verdict_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (QLabel* label : {verdict_, feedback_, paused_, hints_}) {
        column->addWidget(label);
        label->hide();
    }
    if (step.hasVariants()) {
        column->addLayout(makeVariantRow());
    }
    column->addStretch();
    connect(&session, &StepSession::changed, this, &StepView::refresh);
    if (step.exercise->task() != nullptr) {
        connect(&session.lab(), &CodeLab::changed, this, &StepView::showVerdict);
        showVerdict();
    }
    refresh();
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
        connect(run_, &QPushButton::clicked, this, [this] {
            if (const QString complaint = NumberField::confirmVisibleIn(*window()); !complaint.isEmpty()) {
                parts::tell(this, complaint, {});
            } else {
                session_.run();
            }
        });
        row->addWidget(run_);
    }
    if (isChecked) {
        check_ = parts::button("check", [] { return Text::tr("Check"); }, isAboutItsRun ? "" : "primary");
        connect(check_, &QPushButton::clicked, &session_, &StepSession::check);
        row->addWidget(check_);
    }
    row->addStretch();
    row->addWidget(help_);
    connect(help_, &QPushButton::clicked, this, [this] { session_.showMoreHelp(session_.texts().hintCount()); });
    return row;
}

QLayout* StepView::makeVariantRow() {
    QPushButton* fresh = parts::button("newNumbers", [this] {
        const bool isOrder = std::holds_alternative<OrderQuestion>(session_.attempt().question());
        return isOrder ? Text::tr("Shuffle again") : Text::tr("New numbers");
    });
    auto* code = new QLineEdit(variantCode(session_.attempt().variant()));
    code->setObjectName("variantCode");
    code->setAccessibleName(Text::tr("Variant"));
    code->setToolTip(Text::tr("The same code gives the same numbers on any computer. Type one and press Enter."));
    code->setAlignment(Qt::AlignCenter);
    setZoomedWidth(code, 84);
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
    auto* row = new WrappingRow;
    row->addWidget(fresh);
    row->addStretch();
    row->addWidget(parts::label("small", [] { return Text::tr("Variant"); }));
    row->addWidget(code);
    return row;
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
    display(paused_, session_.hasPaused() ? session_.texts()("paused") : QString());
    // The praise for an earlier program would contradict the verdict on this one.
    const Feedback feedback = session_.record().isChecked && session_.lab().isVerdictGood()
                                  ? feedbackOn(session_.attempt(), session_.texts())
                                  : Feedback{};
    parts::setLook(feedback_, feedback.isPraise ? "success" : "note");
    display(feedback_, feedback.text);
}

void StepView::display(QLabel* label, const QString& markdown) {
    if (label->property("markdown").toString() == markdown) {
        return;
    }
    label->setProperty("markdown", markdown);
    setMarkdown(*label, markdown);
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
