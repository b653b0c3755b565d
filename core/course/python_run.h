#pragma once

#include "core/lab/python_error.h"
#include "core/lab/python_finder.h"

#include <QProcess>
#include <QStringDecoder>
#include <QTemporaryDir>
#include <QTimer>

#include <atomic>
#include <future>
#include <optional>

class QJsonObject;

namespace ql {

/// One run of a student's code by the computer's own Python, in a temporary folder. It may wait for as long as it
/// likes: the limits on time and output count from its last wait.
class PythonRun : public QObject {
    Q_OBJECT

public:
    enum class Ending : std::uint8_t {
        Finished,
        /// After `failed`.
        Failed,
        /// By `exit()`.
        Exited,
        /// Python crashed, or was ended from outside.
        Died,
        TimedOut,
        Flooded,
        Stopped,
        /// `python()` says what it lacks.
        NoPython,
        CannotWrite
    };

    struct Activity {
        /// It has hardly used the processor for a while.
        bool isWaiting = false;
        /// Threads that keep it from ending after its last line.
        int strayThreads = 0;
        /// Where its threads wait.
        QList<int> lines = {};

        bool operator==(const Activity&) const = default;
    };

    static constexpr qsizetype mostOutput = 20'000;
    static constexpr std::chrono::seconds usualTimeLimit{10};

    /// Starts at once, and never blocks. `ended` always follows, from the event loop. `timeLimit` is processor time.
    /// With a `redisUrl`, which the code finds in REDIS_URL, it takes a Python that has the redis package.
    PythonRun(QString code, std::chrono::milliseconds timeLimit, const QString& redisUrl = {},
              QObject* parent = nullptr);
    ~PythonRun() override;

    void stop() { abort(Ending::Stopped); }
    [[nodiscard]] const QString& code() const { return code_; }
    [[nodiscard]] const Python& python() const { return python_; }
    [[nodiscard]] const Activity& activity() const { return activity_; }
    /// The first exception that ended any of its threads.
    [[nodiscard]] const std::optional<PythonError>& error() const { return error_; }
    /// Of the `exit()` or the endless loop that ended it. It is 0 if unknown.
    [[nodiscard]] int lastLine() const { return lastLine_; }

signals:
    /// Tracebacks included, and at most 20 times a second.
    void printed(const QString& text);
    void activityChanged();
    /// Its other threads may go on.
    void failed();
    void ended(ql::PythonRun::Ending ending);

private:
    using Seconds = std::chrono::duration<double>;
    /// By the program's own clocks.
    struct Times {
        Seconds clock;
        Seconds busy;
    };

    void start(const QString& redisUrl);
    void readOutput();
    void takeOutput(QString text);
    void readReports();
    void takeBeat(const QJsonObject& beat);
    void tick();
    void passOnOutput();
    void setActivity(const Activity& activity);
    void abort(Ending reason);
    void finish();

    QString code_;
    std::chrono::milliseconds timeLimit_;
    std::atomic<bool> isSearchCancelled_ = false;
    std::future<void> search_;
    Python python_;
    QTemporaryDir folder_;
    QProcess process_;
    QTimer ticker_;

    QStringDecoder decoder_{QStringDecoder::Utf8};
    QString newOutput_;
    qsizetype printedSinceWait_ = 0;
    Seconds busyAtLastWait_{};
    std::optional<Times> startOfWindow_;
    std::chrono::milliseconds silence_{};

    Activity activity_;
    std::optional<PythonError> error_;
    bool hasExited_ = false;
    int lastLine_ = 0;
    std::optional<Ending> aborted_;
};

} // namespace ql
