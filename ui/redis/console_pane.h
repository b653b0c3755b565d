#pragma once

#include "core/redis/console_client.h"
#include "ui/widgets/parts.h"

#include <QElapsedTimer>
#include <QTimer>

class QLineEdit;
class QPlainTextEdit;

namespace ql {

class CurrentRun;
class Launcher;

/// One client of the console: its examples, its transcript and its input line.
class ConsolePane : public QWidget {
    Q_OBJECT

public:
    ConsolePane(QString label, CurrentRun& run, Launcher& launcher);

    /// Hangs up, and forgets the transcript.
    void reset();
    [[nodiscard]] bool isWaitingForOrder() const { return isWaitingForOrder_; }
    /// As the stage shows it too.
    [[nodiscard]] QString title() const;

signals:
    void waitingChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Voice : std::uint8_t { User, Server, QueueLab };

    QLayout* makeExamples();
    void submit();
    /// False if there is no server, and then the transcript says why.
    bool provideClient();
    void poll();
    void report(const redis::ConsoleClient::Outcome& outcome);
    void write(Voice voice, QString text);
    void showState();

    QString label_;
    CurrentRun& run_;
    Launcher& launcher_;
    QPlainTextEdit* transcript_;
    QLineEdit* input_;
    QPushButton* stop_;
    std::unique_ptr<redis::ConsoleClient> client_;
    QTimer polls_;
    QElapsedTimer sinceSent_;
    bool takesOrders_ = false;
    bool isWaitingForOrder_ = false;
    /// Its last entry is the line that is being written.
    QStringList history_{QString()};
    qsizetype recalled_ = 0;
    int nextExampleOrder_ = 7001;
};

} // namespace ql
