#pragma once

#include <QProcess>
#include <QStringDecoder>
#include <QTemporaryDir>
#include <QTimer>

namespace ql {

/// One run of a student's code by the computer's own Python, in a temporary folder.
class PythonRun : public QObject {
    Q_OBJECT

public:
    enum class Ending : std::uint8_t {
        Finished,
        Failed,
        WantedInput,
        TimedOut,
        Flooded,
        Stopped,
        NoPython,
        NoRedisPackage
    };

    static constexpr qsizetype mostOutput = 20'000;
    static constexpr std::chrono::seconds usualTimeLimit{10};

    /// Starts at once. `ended` always follows, from the event loop. The code finds `redisUrl` in REDIS_URL.
    PythonRun(const QString& code, std::chrono::milliseconds timeLimit, const QString& redisUrl = {},
              QObject* parent = nullptr);
    ~PythonRun() override;

    void stop() { abort(Ending::Stopped); }
    /// What it has printed, errors included.
    [[nodiscard]] const QString& output() const { return output_; }

signals:
    void printed(const QString& text);
    void ended(ql::PythonRun::Ending ending);

private:
    void readOutput();
    void abort(Ending reason);
    void finish();

    QTemporaryDir folder_;
    QProcess process_;
    qint64 processId_ = 0;
    QTimer deadline_;
    QStringDecoder decoder_{QStringDecoder::Utf8};
    QString output_;
    std::optional<Ending> aborted_;
};

} // namespace ql
