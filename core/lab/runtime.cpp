#include "core/lab/runtime.h"

#include "core/os/child_process.h"

#include <QDir>

namespace ql::lab {

Workspace::Workspace(const Task& task, const QString& code) {
    // Nothing here outlives the check, so nothing is synced to the disk.
    const auto write = [this](const QString& name, const QByteArray& bytes) {
        QFile file(folder_.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()) {
            throw Obstacle({Symptom::CannotWrite, noThread, QDir::tempPath(), file.errorString()});
        }
    };
    if (!folder_.isValid() || !QDir(path()).mkdir("queuelab")) {
        throw Obstacle({Symptom::CannotWrite, noThread, QDir::tempPath(), folder_.errorString()});
    }
    for (const QFileInfo& source : QDir(":/lab/queuelab").entryInfoList()) {
        if (QFile file(source.filePath()); file.open(QIODevice::ReadOnly)) {
            write("queuelab/" + source.fileName(), file.readAll());
        }
    }
    write("driver.py", task.driver.toUtf8());
    write("student.py", code.toUtf8());
}

Runtime::Runtime(const Python& python, const Workspace& workspace, const QStringList& arguments,
                 std::function<void()> whileWaiting, const QString& redisUrl)
    : whileWaiting_(std::move(whileWaiting)) {
    preparePython(process_, workspace.path(), redisUrl);
    QProcessEnvironment environment = process_.processEnvironment();
    environment.insert("PYTHONHASHSEED", "0"); // So that a set has the same order in every process.
    environment.remove("PYTHONSAFEPATH");
    process_.setProcessEnvironment(environment);
    process_.setProcessChannelMode(QProcess::SeparateChannels);
    process_.setStandardInputFile({});
    process_.setStandardErrorFile(QProcess::nullDevice());
    process_.start(python.program, QStringList{"-B", "-X", "utf8", "-m", "queuelab"} + arguments);
}

Runtime::~Runtime() {
    os::killWithDescendants(process_);
    process_.waitForFinished();
}

void Runtime::send(const QJsonDocument& request) {
    process_.write(request.toJson(QJsonDocument::Compact) + '\n');
    process_.waitForBytesWritten(0);
}

QJsonDocument Runtime::receive(std::chrono::milliseconds patience) {
    constexpr qint64 longestReply = 64 << 20;
    constexpr std::chrono::milliseconds slice{20};
    // Counted in slices, so that a computer that has slept does not blame the program.
    for (std::chrono::milliseconds waited{}; !process_.canReadLine();) {
        if (process_.state() == QProcess::NotRunning || process_.bytesAvailable() > longestReply) {
            throw Obstacle({Symptom::PythonEnded});
        }
        if (waited >= patience) {
            throw Obstacle({Symptom::Frozen});
        }
        whileWaiting_();
        if (!process_.waitForReadyRead(slice.count())) {
            waited += slice;
        }
    }
    return QJsonDocument::fromJson(process_.readLine());
}

Python findPythonWith(PythonNeeds needs, const JobReport& report) {
    std::exception_ptr cancellation;
    Python python = findPython(needs, [&] {
        try {
            report(0, 1);
        } catch (...) {
            cancellation = std::current_exception();
        }
        return cancellation != nullptr;
    });
    if (cancellation) {
        std::rethrow_exception(cancellation);
    }
    return python;
}

Python requirePython(const JobReport& report) {
    Python python = findPythonWith(PythonNeeds::Nothing, report);
    if (python.lack != Python::Lack::Nothing) {
        throw Obstacle({.symptom = Symptom::NoPython, .python = python});
    }
    return python;
}

} // namespace ql::lab
