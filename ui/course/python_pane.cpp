#include "ui/course/python_pane.h"

#include "ui/code/python_highlighter.h"
#include "ui/course/step_session.h"
#include "ui/events/on_event.h"
#include "ui/text/formats.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace ql {

namespace {

QPlainTextEdit* codeBox(const char* name, const QString& accessibleName, int lines) {
    auto* box = new QPlainTextEdit;
    const QFont font = codeFont(14);
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setFont(font);
    box->setTabChangesFocus(true);
    onZoom(box, [box, lines] { box->setFixedHeight(QFontMetrics(codeFont(zoomed(14))).lineSpacing() * lines + 18); });
    return box;
}

QString endingText(PythonRun::Ending ending) {
    switch (ending) {
    case PythonRun::Ending::Failed:
        return Text::tr("The program ended with an error. The last line of the output says why.");
    case PythonRun::Ending::WantedInput:
        return Text::tr("input() cannot read anything here. Put the value into the code.");
    case PythonRun::Ending::NoRedisPackage:
        return Text::tr("This Python lacks the redis package. Install it with %1, or on Debian with %2.")
            .arg("pip install redis", "sudo apt install python3-redis");
    case PythonRun::Ending::TimedOut:
        return Text::tr("The program was stopped after %1. Does it have an endless loop?")
            .arg(durationText(PythonRun::usualTimeLimit));
    case PythonRun::Ending::Flooded:
        return Text::tr("The program was stopped because it printed too much. Does it have an endless loop?");
    case PythonRun::Ending::NoPython:
        return Text::tr("Python 3 was not found. Get it from python.org, or on Debian with: sudo apt install python3. "
                        "You can go on without it: read the code and work out what it prints.");
    default:
        return {};
    }
}

} // namespace

PythonPane::PythonPane(StepSession& session)
    : session_(session), code_(codeBox("code", Text::tr("Python code"),
                                       std::clamp(static_cast<int>(session.step().python.count(u'\n')) + 2, 6, 16))),
      output_(codeBox("output", Text::tr("Output"), 4)),
      run_(parts::button(
          "runPython", [] { return Text::tr("Run the code"); }, "primary")),
      message_(parts::paragraph("note")) {
    code_->setPlainText(session.record().code.value_or(session.step().python));
    code_->setLineWrapMode(QPlainTextEdit::NoWrap);
    code_->installEventFilter(this);
    auto* highlighter = new PythonHighlighter(code_->document());
    onEvent(this, QEvent::StyleChange, [highlighter] { highlighter->rehighlight(); });
    output_->setReadOnly(true);
    message_->setObjectName("pythonMessage");
    QPushButton* reset = parts::button("resetPython", [] { return Text::tr("Reset"); });

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(run_);
    buttons->addWidget(reset);
    buttons->addStretch();
    auto* column = parts::layOut<QVBoxLayout>(this, 0, spacing::small);
    column->addWidget(code_);
    column->addLayout(buttons);
    column->addWidget(message_);
    column->addWidget(output_);
    output_->hide();
    message_->hide();

    connect(code_, &QPlainTextEdit::textChanged, this, [this, &session] {
        const QString code = code_->toPlainText();
        if (code != session.record().code.value_or(session.step().python)) {
            session.setCode(code == session.step().python ? std::nullopt : std::optional(code));
        }
    });
    connect(run_, &QPushButton::clicked, this, &PythonPane::runOrStop);
    connect(reset, &QPushButton::clicked, this, [this, &session] { // As an edit, so that it can be undone.
        code_->selectAll();
        code_->insertPlainText(session.step().python);
    });
}

bool PythonPane::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter)) {
        return false;
    }
    if (key->modifiers().testFlag(Qt::ControlModifier)) {
        runOrStop();
        return true;
    }
    // Tab leaves the editor, so a new line indents by itself.
    const QString line = code_->textCursor().block().text().left(code_->textCursor().positionInBlock());
    const qsizetype indent = std::ranges::find_if_not(line, [](QChar letter) { return letter == u' '; }) - line.begin();
    code_->insertPlainText(u'\n' + QString(indent + (line.trimmed().endsWith(u':') ? 4 : 0), u' '));
    return true;
}

void PythonPane::runOrStop() {
    if (running_ != nullptr) {
        running_->stop();
        return;
    }
    const QString redisUrl = session_.redisUrl();
    if (session_.step().redisMode && redisUrl.isEmpty()) {
        message_->setText(Text::tr(
            "This code needs a Redis server. You can go on without it: read the code and work out what it prints."));
        message_->show();
        return;
    }
    running_ = new PythonRun(code_->toPlainText(), PythonRun::usualTimeLimit, redisUrl, this);
    run_->setText(Text::tr("Stop"));
    output_->clear();
    output_->show();
    message_->hide();
    connect(running_, &PythonRun::printed, this, [this](const QString& text) {
        output_->moveCursor(QTextCursor::End);
        output_->insertPlainText(text);
        output_->ensureCursorVisible();
    });
    connect(running_, &PythonRun::ended, this, &PythonPane::showEnding);
}

void PythonPane::showEnding(PythonRun::Ending ending) {
    running_->disconnect(this);
    std::exchange(running_, nullptr)->deleteLater();
    run_->setText(Text::tr("Run the code"));
    message_->setText(endingText(ending));
    message_->setHidden(message_->text().isEmpty());
    output_->setHidden(output_->document()->isEmpty());
    emit appeared(output_->isHidden() ? static_cast<QWidget*>(message_) : output_);
}

} // namespace ql
