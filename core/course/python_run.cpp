#include "core/course/python_run.h"

#include "core/os/child_process.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace ql {

namespace {

constexpr std::chrono::milliseconds pythonTick{50};
/// A program waits if it is busy for less than this share of such a window.
constexpr std::chrono::milliseconds waitingWindow{500};
constexpr double mostBusyWhileWaiting = 0.1;

QString pythonLauncher() {
    QFile file(":/lab/python_launcher.py");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

PythonRun::PythonRun(QString code, std::chrono::milliseconds timeLimit, const QString& redisUrl, QObject* parent)
    : QObject(parent), code_(std::move(code)), timeLimit_(timeLimit) {
    connect(&process_, &QProcess::readyReadStandardOutput, this, &PythonRun::readOutput);
    connect(&process_, &QProcess::readyReadStandardError, this, &PythonRun::readReports);
    connect(&process_, &QProcess::finished, this, &PythonRun::finish);
    connect(&process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            abort(Ending::Died);
            finish();
        }
    });
    connect(&ticker_, &QTimer::timeout, this, &PythonRun::tick);
    try {
        search_ = std::async(std::launch::async, [this, redisUrl] {
            const Python found = findPython(redisUrl.isEmpty() ? PythonNeeds::Nothing : PythonNeeds::RedisPackage,
                                            [this] { return isSearchCancelled_.load(); });
            const auto goOn = [this, found, redisUrl] {
                python_ = found;
                start(redisUrl);
            };
            QMetaObject::invokeMethod(this, goOn, Qt::QueuedConnection);
        });
    } catch (const std::system_error&) { // No thread is to be had.
        abort(Ending::Died);
        QTimer::singleShot(0, this, &PythonRun::finish);
    }
}

PythonRun::~PythonRun() {
    process_.disconnect(this);
    abort(Ending::Stopped);
    if (search_.valid()) {
        search_.wait();
    }
    process_.waitForFinished();
}

void PythonRun::start(const QString& redisUrl) {
    // Nothing here outlives the run, so the window does not wait for a sync to the disk.
    QFile file(folder_.filePath("example.py"));
    if (python_.lack != Python::Lack::Nothing) {
        abort(Ending::NoPython);
    } else if (!folder_.isValid() || !file.open(QIODevice::WriteOnly) || file.write(code_.toUtf8()) < 0 ||
               !file.flush()) {
        abort(Ending::CannotWrite);
    }
    if (aborted_) {
        finish();
        return;
    }
    file.close();
    preparePython(process_, folder_.path(), redisUrl);
    process_.setStandardInputFile(QProcess::nullDevice()); // So that input() fails and does not wait.
    process_.setReadChannel(QProcess::StandardError);
    ticker_.start(pythonTick);
    process_.start(python_.program, {"-c", pythonLauncher()});
}

void PythonRun::readOutput() {
    takeOutput(QString(decoder_(process_.readAllStandardOutput())).remove(u'\r'));
}

void PythonRun::takeOutput(QString text) {
    if (printedSinceWait_ + text.size() > mostOutput) {
        text.truncate(mostOutput - printedSinceWait_);
        abort(Ending::Flooded);
    }
    printedSinceWait_ += text.size();
    newOutput_ += text;
}

void PythonRun::readReports() {
    while (process_.canReadLine()) {
        const QByteArray line = process_.readLine();
        const QJsonObject report = QJsonDocument::fromJson(line).object();
        if (report.isEmpty()) { // Python's own complaint, from before the launcher ran.
            takeOutput(QString::fromUtf8(line));
        } else if (report.contains(u"exit")) {
            hasExited_ = true;
            lastLine_ = report[u"exit"].toInt();
        } else if (report.contains(u"error") && !error_) {
            error_ = {report[u"error"].toString(), report[u"message"].toString(), std::max(0, report[u"line"].toInt())};
            emit failed();
        } else if (report.contains(u"clock") && !aborted_) {
            takeBeat(report);
        }
    }
    if (process_.bytesAvailable() > mostOutput) { // No report is as long.
        abort(Ending::Flooded);
    }
}

void PythonRun::takeBeat(const QJsonObject& beat) {
    silence_ = {};
    const Times now{Seconds(beat[u"clock"].toDouble()), Seconds(beat[u"busy"].toDouble())};
    QList<int> lines;
    for (const auto& line : beat[u"lines"].toArray()) {
        lines << line.toInt();
    }
    if (now.busy - busyAtLastWait_ > timeLimit_) {
        lastLine_ = lines.size() == 1 ? lines.front() : 0;
        abort(Ending::TimedOut);
        return;
    }
    const Times start = startOfWindow_.value_or(now);
    if (now.clock - start.clock < waitingWindow) {
        startOfWindow_ = start;
        return;
    }
    startOfWindow_ = now;
    const bool isWaiting = (now.busy - start.busy) / (now.clock - start.clock) < mostBusyWhileWaiting;
    if (isWaiting) {
        busyAtLastWait_ = now.busy;
        printedSinceWait_ = 0;
    }
    setActivity({isWaiting, beat[u"strays"].toInt(), isWaiting ? lines : QList<int>()});
}

/// One long calculation, such as 9**9**9, lets no beat through. Its time is counted in ticks, so that a computer that
/// has slept does not blame the program.
void PythonRun::tick() {
    passOnOutput();
    silence_ += pythonTick;
    if (silence_ > timeLimit_ + waitingWindow) {
        lastLine_ = 0;
        abort(Ending::TimedOut);
    } else if (silence_ > waitingWindow) {
        setActivity({false, activity_.strayThreads});
    }
}

void PythonRun::passOnOutput() {
    if (!newOutput_.isEmpty()) {
        emit printed(std::exchange(newOutput_, {}));
    }
}

void PythonRun::setActivity(const Activity& activity) {
    if (std::exchange(activity_, activity) != activity) {
        emit activityChanged();
    }
}

void PythonRun::abort(Ending reason) {
    isSearchCancelled_ = true;
    if (!aborted_ && process_.state() != QProcess::NotRunning) {
        os::killWithDescendants(process_);
    }
    aborted_ = aborted_.value_or(reason);
}

void PythonRun::finish() {
    ticker_.stop();
    os::killWithDescendants(process_);
    if (process_.isOpen()) {
        readOutput();
        readReports();
    }
    passOnOutput();
    const bool hasDied = process_.exitStatus() != QProcess::NormalExit || process_.exitCode() != 0;
    const Ending withoutExit = hasDied ? Ending::Died : Ending::Finished;
    const Ending withoutError = hasExited_ ? Ending::Exited : withoutExit;
    emit ended(aborted_.value_or(error_ ? Ending::Failed : withoutError));
}

} // namespace ql
