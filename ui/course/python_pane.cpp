#include "ui/course/python_pane.h"

#include "ui/code/code_editor.h"
#include "ui/code/save_as_python.h"
#include "ui/course/step_session.h"
#include "ui/text/formats.h"
#include "ui/text/python_text.h"
#include "ui/text/text.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/sticky_bar.h"
#include "ui/widgets/wrapping_row.h"

#include <QAbstractTextDocumentLayout>
#include <QDir>
#include <QGuiApplication>
#include <QScrollBar>
#include <QTextBlock>

namespace ql {

namespace {

QString activityText(const PythonRun::Activity& activity) {
    if (activity.strayThreads > 0) {
        return Text::tr("The main program is over, but %n thread(s) of it did not end. Press Stop when you are done.",
                        nullptr, activity.strayThreads);
    }
    return activity.isWaiting ? Text::tr("The program is waiting. It may do so until you press Stop.")
                              : Text::tr("The program is running…");
}

/// For an ending that needs no remedy.
QString endStateText(const PythonRun& run, PythonRun::Ending ending, bool hasPrinted) {
    switch (ending) {
    case PythonRun::Ending::Finished:
        return hasPrinted ? Text::tr("The program has finished.")
                          : Text::tr("The program has finished, and printed nothing. Use print() to see a value.");
    case PythonRun::Ending::Exited:
        return Text::tr("The program ended itself with exit() in line %1.").arg(run.lastLine());
    case PythonRun::Ending::Stopped:
        return Text::tr("You stopped the program.");
    default:
        return {};
    }
}

QString endProblemText(const PythonRun& run, PythonRun::Ending ending) {
    switch (ending) {
    case PythonRun::Ending::Died:
        return Text::tr("Python ended unexpectedly. It may have crashed or run out of memory.");
    case PythonRun::Ending::TimedOut:
        return Text::tr("The program was stopped after computing for %1 without a pause. Does it have an endless loop?")
            .arg(durationText(PythonRun::usualTimeLimit));
    case PythonRun::Ending::Flooded:
        return Text::tr("The program was stopped because it printed too much. Does it have an endless loop?");
    case PythonRun::Ending::NoPython:
        return pythonLackText(run.python()) + u'\n' +
               Text::tr("You can go on without it: read the code and work out what it prints.");
    case PythonRun::Ending::CannotWrite:
        return Text::tr("The code cannot run, because nothing can be written to %1. Is the disk full?")
            .arg(QDir::toNativeSeparators(QDir::tempPath()));
    default:
        return {};
    }
}

void fitToLines(QPlainTextEdit& box, int fewest, int most) {
    box.ensurePolished();
    for (QTextBlock line = box.document()->begin(); line.isValid() && line.blockNumber() < most; line = line.next()) {
        box.document()->documentLayout()->blockBoundingRect(line); // Wraps it now, and not when it is painted.
    }
    // A plain text's layout measures its height in lines.
    const int lines = std::clamp(static_cast<int>(box.document()->size().height()), fewest, most);
    const double margins = 2 * (box.document()->documentMargin() + box.frameWidth()) + 2;
    const int bar = box.lineWrapMode() == QPlainTextEdit::NoWrap ? box.horizontalScrollBar()->sizeHint().height() : 0;
    box.setFixedHeight(qCeil(QFontMetricsF(box.font()).height()) * lines + qCeil(margins) + bar);
}

} // namespace

PythonPane::PythonPane(StepSession& session, QWidget& page)
    : session_(session), code_(new CodeEditor), run_(parts::button(
                                                    "runPython", [] { return Text::tr("Run the code"); }, "primary")),
      state_(parts::paragraph("muted")), output_(new QPlainTextEdit), message_(parts::paragraph("note")),
      results_(new QWidget), buttons_(new StickyBar(makeButtons(), page)) {
    code_->setObjectName("code");
    code_->setPlainText(session.record().code.value_or(session.step().python));
    state_->setObjectName("pythonState");
    message_->setObjectName("pythonMessage");
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse); // It may hold a command to copy.
    output_->setObjectName("output");
    output_->setAccessibleName(Text::tr("Output"));
    output_->setFont(codeFont(13));
    parts::setLook(output_, "output");
    output_->setReadOnly(true);
    output_->setUndoRedoEnabled(false);
    output_->setTabChangesFocus(true);

    auto* results = parts::layOut<QVBoxLayout>(results_, 0, spacing::small);
    for (QWidget* widget : std::initializer_list<QWidget*>{message_, output_, state_}) {
        results->addWidget(widget);
        widget->hide();
    }
    auto* column = parts::layOut<QVBoxLayout>(this, 0, 0);
    column->addWidget(buttons_);
    column->addWidget(code_);
    column->addSpacing(spacing::small);
    column->addWidget(results_);

    onZoom(code_, [this] { fitBoxes(); });
    for (const QPlainTextEdit* box : std::initializer_list<QPlainTextEdit*>{code_, output_}) {
        connect(box->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                &PythonPane::fitBoxes, Qt::QueuedConnection);
    }
    connect(code_, &QPlainTextEdit::textChanged, this, [this, &session] {
        const QString code = code_->code();
        if (code != session.record().code.value_or(session.step().python)) {
            session.setCode(code == session.step().python ? std::nullopt : std::optional(code));
        }
    });
    const auto followCursor = [this] {
        if (code_->hasFocus() && QGuiApplication::mouseButtons() == Qt::NoButton) { // Else a click would select.
            buttons_->reveal(*code_->viewport(), code_->cursorRect().adjusted(0, -spacing::large, 0, spacing::large));
        }
    };
    connect(code_, &QPlainTextEdit::cursorPositionChanged, this, followCursor, Qt::QueuedConnection);
    connect(code_, &CodeEditor::runWanted, this, &PythonPane::runOrStop);
    connect(code_, &CodeEditor::refused, this, [this](const QString& sentence) { say(sentence); });
}

QLayout* PythonPane::makeButtons() {
    QPushButton* reset = parts::button("resetPython", [] { return Text::tr("Reset"); }, "link");
    QPushButton* save = parts::button("savePython", [] { return Text::tr("Save as .py"); }, "link");
    run_->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
    connect(run_, &QPushButton::clicked, this, &PythonPane::runOrStop);
    connect(reset, &QPushButton::clicked, this, [this] {
        if (code_->code() != session_.step().python) {
            code_->replaceCode(session_.step().python);
            code_->setFocus();
            say(Text::tr("The example is back as it was. %1 brings back your code.")
                    .arg(QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText)),
                "info");
        }
    });
    connect(save, &QPushButton::clicked, this, [this] {
        // Not the lesson's name: a file called redis.py would hide the package from itself.
        saveAsPython(this, "example", code_->code(), [this](const QString& sentence) { say(sentence, "success"); });
    });
    auto* row = new WrappingRow;
    row->setContentsMargins(0, spacing::small, 0, spacing::small);
    row->addWidget(run_);
    row->addStretch();
    row->addWidget(reset);
    row->addWidget(save);
    return row;
}

void PythonPane::fitBoxes() {
    fitToLines(*code_, 6, 15);
    fitToLines(*output_, 1, 7);
}

void PythonPane::runOrStop() {
    if (running_ != nullptr) {
        running_->stop();
        return;
    }
    const QString redisUrl = session_.redisUrl();
    if (session_.step().redisMode && redisUrl.isEmpty()) {
        say(Text::tr(
            "This code needs a Redis server. You can go on without it: read the code and work out what it prints."));
        return;
    }
    running_ = new PythonRun(code_->code(), PythonRun::usualTimeLimit, redisUrl, this);
    run_->setMinimumWidth(run_->width()); // So that Stop is under the pointer that pressed Run.
    run_->setText(Text::tr("Stop"));
    code_->setErrorLine(0);
    output_->clear();
    output_->show();
    fitBoxes();
    say({});
    showActivity();
    buttons_->reveal(*results_);
    connect(running_, &PythonRun::printed, this, &PythonPane::showOutput);
    connect(running_, &PythonRun::activityChanged, this, &PythonPane::showActivity);
    connect(running_, &PythonRun::failed, this, [this] { showProblem(); });
    connect(running_, &PythonRun::ended, this, &PythonPane::showEnding);
}

void PythonPane::showOutput(const QString& text) {
    QScrollBar& bar = *output_->verticalScrollBar();
    const bool follows = bar.value() == bar.maximum(); // Else the student is reading further up.
    const bool grows = bar.maximum() == 0;
    QTextCursor cursor(output_->document());
    cursor.movePosition(QTextCursor::End);
    cursor.insertText(text);
    if (const int surplus = cursor.position() - static_cast<int>(PythonRun::mostOutput); surplus > 0) {
        cursor.setPosition(0);
        cursor.setPosition(surplus, QTextCursor::KeepAnchor);
        cursor.removeSelectedText();
    }
    fitBoxes();
    if (follows) {
        bar.setValue(bar.maximum());
    }
    if (grows) {
        buttons_->reveal(*results_);
    }
}

void PythonPane::showActivity() {
    const PythonRun::Activity& activity = running_->activity();
    QList<CodeEditor::Marker> markers;
    for (const int line : code_->code() == running_->code() ? activity.lines : QList<int>()) {
        markers.append({line, Text::tr("waits here"), Theme::current().accent});
    }
    code_->setMarkers(markers);
    showState(activityText(activity));
}

/// The program's error, if it has one, and what ended it.
void PythonPane::showProblem(const QString& ending, int line) {
    QStringList sentences;
    if (const auto& error = running_->error()) {
        sentences << pythonErrorText(*error, running_->code());
        line = pythonErrorLine(*error, running_->code());
    }
    if (!ending.isEmpty()) {
        sentences << ending;
    }
    if (!sentences.isEmpty()) {
        code_->setErrorLine(code_->code() == running_->code() ? line : 0);
        say(sentences.join(u'\n'));
    }
}

void PythonPane::showEnding(PythonRun::Ending ending) {
    code_->setMarkers({});
    const bool hasPrinted = !output_->document()->isEmpty();
    output_->setVisible(hasPrinted);
    showState(endStateText(*running_, ending, hasPrinted));
    showProblem(endProblemText(*running_, ending), ending == PythonRun::Ending::TimedOut ? running_->lastLine() : 0);
    if (ending == PythonRun::Ending::Finished && !running_->error()) {
        emit succeeded();
    }
    running_->disconnect(this);
    std::exchange(running_, nullptr)->deleteLater();
    run_->setText(Text::tr("Run the code"));
    run_->setMinimumWidth(0);
    buttons_->reveal(*results_);
}

void PythonPane::showState(const QString& sentence) {
    const bool isNew = state_->text() != sentence;
    state_->setText(sentence);
    state_->setHidden(sentence.isEmpty());
    if (isNew && !sentence.isEmpty()) {
        parts::announce(*state_);
    }
}

void PythonPane::say(const QString& sentence, const char* look) {
    parts::setLook(message_, look);
    message_->setText(sentence);
    message_->setHidden(sentence.isEmpty());
    if (!sentence.isEmpty()) {
        parts::announce(*message_);
        buttons_->reveal(*results_);
    }
}

} // namespace ql
