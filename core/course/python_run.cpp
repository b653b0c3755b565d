#include "core/course/python_run.h"

#include "core/files/text_file.h"
#include "core/os/child_process.h"

#include <QStandardPaths>

namespace ql {

namespace {

QString findPython() {
    for (const char* name : {"python3", "py"}) {
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty()) {
            return path;
        }
    }
    return {};
}

} // namespace

PythonRun::PythonRun(const QString& code, std::chrono::milliseconds timeLimit, const QString& redisUrl, QObject* parent)
    : QObject(parent) {
    const auto endSoon = [this](Ending ending) {
        QTimer::singleShot(0, this, [this, ending] {
            emit printed(output_);
            emit ended(ending);
        });
    };
    const QString python = findPython();
    if (python.isEmpty()) {
        endSoon(Ending::NoPython);
        return;
    }
    try {
        if (!folder_.isValid()) {
            throw WriteError(folder_.path(), folder_.errorString());
        }
        writeFile(folder_.filePath("example.py"), code.toUtf8());
    } catch (const WriteError& error) {
        output_ = QString::fromUtf8(error.what());
        endSoon(Ending::Failed);
        return;
    }

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("QUEUELAB_REDIS_PASSWORD");
    environment.insert("REDIS_URL", redisUrl);
    process_.setProcessEnvironment(environment);
    process_.setWorkingDirectory(folder_.path());
    process_.setProcessChannelMode(QProcess::MergedChannels);
    process_.setStandardInputFile(QProcess::nullDevice()); // So that input() fails and does not wait.
    constexpr std::uint64_t mostMemory = std::uint64_t{2} << 30U;
    os::confine(process_, mostMemory);
    connect(&process_, &QProcess::readyRead, this, &PythonRun::readOutput);
    connect(&process_, &QProcess::finished, this, &PythonRun::finish);
    connect(&process_, &QProcess::errorOccurred, this, [endSoon](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            endSoon(Ending::NoPython);
        }
    });
    connect(&deadline_, &QTimer::timeout, this, [this] { abort(Ending::TimedOut); });
    deadline_.start(timeLimit);
    process_.start(python, {"-u", "-X", "utf8", "example.py"});
    processId_ = process_.processId();
}

PythonRun::~PythonRun() {
    process_.disconnect(this);
    if (process_.state() != QProcess::NotRunning) {
        abort(Ending::Stopped);
        process_.waitForFinished();
    }
}

void PythonRun::readOutput() {
    QString text = QString(decoder_(process_.readAll())).remove(folder_.path() + u'/');
    if (output_.size() + text.size() > mostOutput) {
        text.truncate(mostOutput - output_.size());
        abort(Ending::Flooded);
    }
    output_ += text;
    emit printed(text);
}

void PythonRun::abort(Ending reason) {
    if (!aborted_ && process_.state() != QProcess::NotRunning) {
        os::killDescendants(processId_);
        process_.kill();
    }
    aborted_ = aborted_.value_or(reason);
}

void PythonRun::finish() {
    deadline_.stop();
    os::killDescendants(processId_);
    readOutput();
    const bool hasFailed = process_.exitStatus() != QProcess::NormalExit || process_.exitCode() != 0;
    const Ending other = output_.contains(u"No module named 'redis'") ? Ending::NoRedisPackage : Ending::Failed;
    const Ending failure = output_.contains(u"EOFError") ? Ending::WantedInput : other;
    emit ended(aborted_.value_or(hasFailed ? failure : Ending::Finished));
}

} // namespace ql
