#include "ui/redis/console_pane.h"

#include "ui/runs/launcher.h"
#include "ui/text/formats.h"
#include "ui/text/language.h"
#include "ui/text/redis_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/wrapping_row.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace ql {

ConsolePane::ConsolePane(QString label, CurrentRun& run, Launcher& launcher)
    : label_(std::move(label)), run_(run), launcher_(launcher), transcript_(new QPlainTextEdit), input_(new QLineEdit),
      stop_(parts::button("stopClient", [] { return Text::tr("Stop"); }, "primary")) {
    constexpr int mostTranscriptLines = 1000;
    setObjectName("client" + label_);
    transcript_->setObjectName("transcript");
    transcript_->setReadOnly(true);
    transcript_->setMaximumBlockCount(mostTranscriptLines);
    transcript_->setFont(codeFont(12));
    transcript_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    parts::setLook(transcript_, "listing");
    input_->setObjectName("command");
    input_->setFont(codeFont(12));
    input_->setMaxLength(redis::longestConsoleLine + 1); // So that a longer line is refused, and not cut.
    input_->installEventFilter(this);

    auto* bottom = parts::layOut<QHBoxLayout>(nullptr, 0, spacing::small);
    bottom->addWidget(input_, 1);
    bottom->addWidget(stop_);
    auto* column = parts::layOut<QVBoxLayout>(this, 0, 3);
    column->addLayout(makeExamples());
    column->addWidget(transcript_, 1);
    column->addLayout(bottom);
    setTabOrder(transcript_, input_);
    setTabOrder(input_, stop_);

    polls_.setInterval(std::chrono::milliseconds{15});
    connect(&polls_, &QTimer::timeout, this, &ConsolePane::poll);
    connect(input_, &QLineEdit::returnPressed, this, &ConsolePane::submit);
    connect(stop_, &QPushButton::clicked, this, [this] {
        client_->stop();
        input_->setFocus();
    });
    onLanguage(this, [this] {
        transcript_->setAccessibleName(Text::tr("Replies to client %1").arg(label_));
        input_->setAccessibleName(Text::tr("Command of client %1").arg(label_));
        showState();
    });
}

QLayout* ConsolePane::makeExamples() {
    auto* row = new WrappingRow;
    row->addWidget(parts::label("strong", [this] { return title(); }));
    row->addStretch();
    for (const auto& [name, arguments] :
         {std::pair{"BLPOP", " 0"}, {"RPUSH", R"( "order %1")"}, {"LPOP", ""}, {"LRANGE", " 0 -1"}}) {
        QPushButton* example = parts::button(name, [text = name] { return text; }, "link");
        connect(example, &QPushButton::clicked, this, [this, example, rest = QString(arguments)] {
            if (!input_->isReadOnly()) {
                input_->setText(example->text() + u' ' + toQString(launcher_.queueAddress().key("orders")) +
                                (rest.contains(u'%') ? rest.arg(nextExampleOrder_++) : rest));
            }
            input_->setFocus();
        });
        row->addWidget(example);
    }
    return row;
}

QString ConsolePane::title() const {
    return Text::tr("Client %1").arg(label_);
}

void ConsolePane::reset() {
    client_.reset();
    transcript_->clear();
    showState();
}

bool ConsolePane::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if ((key != Qt::Key_Up && key != Qt::Key_Down) || input_->isReadOnly()) {
        return false;
    }
    if (recalled_ == history_.size() - 1) {
        history_.back() = input_->text();
    }
    recalled_ = std::clamp<qsizetype>(recalled_ + (key == Qt::Key_Up ? -1 : 1), 0, history_.size() - 1);
    input_->setText(history_[recalled_]);
    return true;
}

void ConsolePane::submit() {
    constexpr qsizetype mostRemembered = 100;
    const QString typed = input_->text();
    if (typed.trimmed().isEmpty() || (client_ && client_->isBusy()) || !provideClient()) {
        return;
    }
    const RedisLink& link = *launcher_.redis();
    redis::ConsoleLine line = redis::readConsoleLine(typed, link.address(), link.tenancy());
    history_.back() = line.shown;
    history_ = history_.mid(std::max<qsizetype>(0, history_.size() - mostRemembered)) << QString();
    recalled_ = history_.size() - 1;
    write(Voice::User, "> " + line.shown);
    if (const auto* refusal = std::get_if<redis::ConsoleRefusal>(&line.meaning)) {
        write(Voice::QueueLab, consoleRefusalText(*refusal, link.tenancy()));
        input_->setText(refusal->mended);
        return;
    }
    auto& command = std::get<redis::ConsoleCommand>(line.meaning);
    if (command.missesTheQueue) {
        write(Voice::QueueLab,
              Text::tr("That is a different list. The queue is %1.").arg(toQString(link.address().key("orders"))));
    }
    takesOrders_ = command.takesOrders;
    input_->clear();
    client_->send(std::move(command));
    sinceSent_.start();
    polls_.start();
}

bool ConsolePane::provideClient() {
    {
        const QObject listener;
        connect(&run_, &CurrentRun::notice, &listener, [this](const QString& why) { write(Voice::QueueLab, why); });
        launcher_.provideRedis();
    }
    if (!client_ && launcher_.redis() != nullptr) {
        client_ = std::make_unique<redis::ConsoleClient>(launcher_.redis()->address());
    }
    return launcher_.redis() != nullptr;
}

void ConsolePane::poll() {
    if (const auto outcome = client_ ? client_->takeOutcome() : std::nullopt) {
        report(*outcome);
    }
    showState();
}

void ConsolePane::report(const redis::ConsoleClient::Outcome& outcome) {
    using Client = redis::ConsoleClient;
    if (const auto* answer = std::get_if<Client::Answer>(&outcome)) {
        const auto& [reply, order] = *answer;
        if (order && launcher_.redis() != nullptr) {
            launcher_.redis()->noteConsolePop(title().toStdString(), *order);
        }
        QStringList lines;
        std::ranges::transform(reply.lines, std::back_inserter(lines), toQString);
        if (sinceSent_.elapsed() >= 500) {
            lines << QString("(%1s)").arg(static_cast<double>(sinceSent_.elapsed()) / 1000, 0, 'f', 2);
        }
        write(Voice::Server, lines.join(u'\n'));
        if (reply.linesLeftOut > 0) {
            write(Voice::QueueLab, Text::tr("Lines not shown: %1").arg(countText(reply.linesLeftOut)));
        }
    } else if (const auto* trouble = std::get_if<redis::Trouble>(&outcome)) {
        write(Voice::QueueLab, troubleText(*trouble));
    } else if (std::holds_alternative<Client::Stopped>(outcome)) {
        write(Voice::QueueLab, Text::tr("Stopped. The client has taken nothing."));
    } else {
        write(Voice::QueueLab, Text::tr("The command was carried out, but its reply is over %1 MB and is not shown.")
                                   .arg(Client::largestReply >> 20U));
    }
}

/// The voices differ in their type and not in colour, so that they suit whichever theme comes later.
void ConsolePane::write(Voice voice, QString text) {
    if (const std::string password = launcher_.queueAddress().password; !password.empty()) {
        text.replace(toQString(password), "•••");
    }
    QTextCharFormat format;
    format.setFontWeight(voice == Voice::User ? QFont::Bold : QFont::Normal);
    if (voice == Voice::QueueLab) {
        format.setFontFamilies(appFont(12).families());
    }
    QTextCursor end(transcript_->document());
    end.movePosition(QTextCursor::End);
    end.insertText(end.atStart() ? text : u'\n' + text, format);
    transcript_->moveCursor(QTextCursor::End);
}

void ConsolePane::showState() {
    constexpr qint64 noticeableMilliseconds = 300;
    const bool isBusy = client_ && client_->isBusy();
    const bool isBlocked = isBusy && client_->isBlocked();
    const bool waits = isBlocked || (isBusy && sinceSent_.elapsed() > noticeableMilliseconds);
    if (!isBusy) {
        polls_.stop();
    }
    if (waits != input_->isReadOnly()) {
        input_->setReadOnly(waits);
        parts::setLook(input_, waits ? "partly" : "");
    }
    if (!isBlocked && stop_->hasFocus()) {
        input_->setFocus();
    }
    stop_->setVisible(isBlocked);
    const QString waiting = isBlocked ? Text::tr("Blocked, waiting…") : Text::tr("Waiting for the server…");
    input_->setPlaceholderText(waits ? waiting : Text::tr("Type a command, then Enter"));
    if (const bool wantsOrder = isBlocked && takesOrders_;
        std::exchange(isWaitingForOrder_, wantsOrder) != wantsOrder) {
        emit waitingChanged();
    }
}

} // namespace ql
