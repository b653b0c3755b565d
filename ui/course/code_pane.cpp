#include "ui/course/code_pane.h"

#include "ui/code/code_editor.h"
#include "ui/code/save_as_python.h"
#include "ui/course/step_session.h"
#include "ui/runs/code_lab.h"
#include "ui/runs/current_run.h"
#include "ui/text/lab_text.h"
#include "ui/text/python_text.h"
#include "ui/text/text.h"
#include "ui/theme/comfort.h"
#include "ui/threads/schedule_lanes.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/wrapping_row.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QSplitter>
#include <QTimer>

namespace ql {

namespace {

constexpr QKeyCombination runKeys = Qt::CTRL | Qt::Key_Return;
constexpr QKeyCombination checkKeys = Qt::CTRL | Qt::SHIFT | Qt::Key_Return;

/// Each thread that is in the student's code stands at the line that it ran last.
QList<CodeEditor::Marker> markersAt(const lab::Trace& trace, int position) {
    QList<CodeEditor::Marker> markers;
    for (int thread = 0; thread < trace.threads.size(); ++thread) {
        int latest = position - 1;
        while (latest >= 0 && trace.steps[latest].thread != thread) {
            --latest;
        }
        const lab::ThreadState state = trace.states.value(position).threads.value(thread);
        const bool isCurrent = latest == position - 1;
        const bool isAtTheEnd = position == trace.steps.size() && trace.threads[thread].isTaxi();
        // Python leaves a `with` on its first line, which says less than the line before.
        if (state.line == 0 && !isCurrent && latest > 0 && trace.steps[latest - 1].thread == thread &&
            trace.steps[latest - 1].line > trace.steps[latest].line) {
            --latest;
        }
        if (latest >= 0 && trace.steps[latest].line > 0 && state.doing != lab::ThreadState::Doing::Dead &&
            (isCurrent || state.line > 0 || isAtTheEnd)) {
            const bool isWaiting = state.doing > lab::ThreadState::Doing::Woken && state.line > 0 &&
                                   state.doing < lab::ThreadState::Doing::Spinning;
            markers.append({trace.steps[latest].line, (isWaiting ? "zZ " : "") + threadText(trace, thread),
                            toneOfThread(trace, thread), isCurrent});
        }
    }
    return markers;
}

} // namespace

void markProgram(CodeEditor& editor, const CodeLab& lab) {
    if (editor.code() != lab.code()) {
        return;
    }
    editor.setMarkers(lab.replay() != nullptr ? markersAt(lab.replay()->trace, lab.position())
                                              : QList<CodeEditor::Marker>());
    const lab::Finding finding = lab.findingOnShow().value_or(lab::Finding());
    editor.setErrorLine(finding.error.type.isEmpty() ? finding.line : pythonErrorLine(finding.error, lab.code()));
}

CodePane::CodePane(StepSession& session, const lab::Task& task, const CurrentRun& run, QPushButton* help)
    : session_(session), task_(task), lab_(session.lab()), editor_(new CodeEditor),
      check_(parts::button(
          "checkCode", [] { return Text::tr("Check"); }, "primary")),
      run_(parts::button("runCode", {})), progress_(new QProgressBar), hintsShown_(session.record().hints) {
    editor_->setObjectName("code");
    editor_->setPlainText(session.record().code.value_or(task.start));
    onZoom(editor_, [this] { editor_->setMinimumHeight(zoomed(90)); });
    auto* column = parts::layOut<QVBoxLayout>(this, 0, spacing::small);
    column->addWidget(editor_, 1);
    column->addLayout(makeButtons(help));

    connect(editor_, &QPlainTextEdit::textChanged, this, [this] {
        if (const QString code = editor_->code(); code != session_.record().code.value_or(task_.start)) {
            session_.setCode(code == task_.start ? std::nullopt : std::optional(code));
            marked_ = -1;
        }
    });
    connect(editor_, &CodeEditor::runWanted, this, &CodePane::runOrStop);
    connect(editor_, &CodeEditor::checkWanted, check_, &QPushButton::click);
    connect(new QShortcut(runKeys, this), &QShortcut::activated, this, &CodePane::runOrStop);
    connect(new QShortcut(checkKeys, this), &QShortcut::activated, check_, &QPushButton::click);
    connect(
        &session, &StepSession::changed, this,
        [this] {
            if (std::exchange(hintsShown_, session_.record().hints) != hintsShown_ &&
                hintsShown_ > session_.texts().hintCount()) {
                shareRoom(62);
            }
        },
        Qt::QueuedConnection);
    connect(editor_, &CodeEditor::refused, this, [this](const QString& sentence) { emit said(sentence, "note"); });
    connect(&lab_, &CodeLab::progressed, progress_, &QProgressBar::setValue);
    connect(&lab_, &CodeLab::changed, this, &CodePane::showActivity);
    connect(&run, &CurrentRun::refreshed, this, [this] {
        if (lab_.replay() != nullptr && marked_ != lab_.position()) {
            showMarks();
        }
    });
    showActivity();
}

void CodePane::showEvent(QShowEvent* /*event*/) {
    if (auto* splitter = qobject_cast<QSplitter*>(parentWidget())) {
        connect(splitter, &QSplitter::splitterMoved, this, [this] { hasOwnSize_ = true; });
    }
    QTimer::singleShot(0, this, [this] { // Once the text has been laid out.
        if (!lab_.checked()) {
            shareRoom(52);
        }
        if (editor_->textCursor().position() == 0 && editor_->find("...")) {
            editor_->centerCursor();
        }
    });
}

void CodePane::shareRoom(int percentForText) {
    auto* splitter = qobject_cast<QSplitter*>(parentWidget());
    const auto* text = splitter != nullptr ? qobject_cast<QScrollArea*>(splitter->widget(0)) : nullptr;
    if (text != nullptr && text->widget() != nullptr && !hasOwnSize_) {
        const int room = splitter->height();
        const int needed = std::max(text->widget()->heightForWidth(text->viewport()->width()), room * 34 / 100);
        const int given = std::min(needed, room * percentForText / 100);
        splitter->setSizes({given, room - given});
    }
}

QLayout* CodePane::makeButtons(QPushButton* help) {
    QPushButton* reset = parts::button("resetCode", [] { return Text::tr("Reset"); }, "link");
    QPushButton* save = parts::button("saveCode", [] { return Text::tr("Save as .py"); }, "link");
    const auto keys = [](const QKeySequence& sequence) {
        return " (" + sequence.toString(QKeySequence::NativeText) + ')';
    };
    check_->setToolTip(Text::tr("Look for a schedule that breaks your code") + keys(checkKeys));
    run_->setToolTip(Text::tr("Let your code drive the taxis") + keys(runKeys));
    progress_->setObjectName("checkProgress");
    progress_->setAccessibleName(Text::tr("Check"));
    progress_->setTextVisible(false);
    setZoomedWidth(progress_, 70);

    connect(check_, &QPushButton::clicked, this, [this] {
        const int lines = editor_->blockCount() * editor_->fontMetrics().lineSpacing() + zoomed(70);
        shareRoom(std::max(34, 100 - lines * 100 / std::max(1, parentWidget()->height())));
        lab_.check(editor_->code());
    });
    connect(run_, &QPushButton::clicked, this, &CodePane::runOrStop);
    connect(reset, &QPushButton::clicked, this, [this] {
        if (editor_->code() != task_.start) {
            editor_->replaceCode(task_.start);
            editor_->setFocus();
            emit said(Text::tr("The starting file is back. %1 brings back your code.")
                          .arg(QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText)),
                      "info");
        }
    });
    connect(save, &QPushButton::clicked, this, [this] {
        // With a prefix, since a file called queue.py would hide a module of Python's.
        saveAsPython(this, "my_" + QString(task_.name).replace(u'-', u'_'), editor_->code(),
                     [this](const QString& sentence) { emit said(sentence, "success"); });
    });

    auto* row = new WrappingRow;
    row->addWidget(check_);
    row->addWidget(run_);
    row->addWidget(progress_);
    row->addStretch();
    row->addWidget(help);
    row->addWidget(reset);
    row->addWidget(save);
    return row;
}

void CodePane::runOrStop() {
    const CodeLab::Activity activity = lab_.activity();
    if (activity == CodeLab::Activity::Checking || activity == CodeLab::Activity::Running) {
        lab_.stop();
    } else {
        lab_.run(editor_->code());
    }
}

void CodePane::showActivity() {
    const bool isChecking = lab_.activity() == CodeLab::Activity::Checking;
    run_->setText(isChecking || lab_.activity() == CodeLab::Activity::Running ? Text::tr("Stop") : Text::tr("Run"));
    progress_->setVisible(isChecking);
    if (!isChecking) {
        progress_->reset();
    }
    showMarks();
}

void CodePane::showMarks() {
    marked_ = lab_.position();
    markProgram(*editor_, lab_);
}

} // namespace ql
