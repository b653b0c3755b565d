#pragma once

#include "core/engine/job.h"
#include "core/lab/finding.h"
#include "core/lab/task.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

#include <chrono>
#include <functional>

namespace ql::lab {

/// A temporary folder with the runtime, a task's driver and a student's program.
class Workspace {
public:
    /// Throws `Obstacle`.
    Workspace(const Task& task, const QString& code);

    [[nodiscard]] QString path() const { return folder_.path(); }

private:
    QTemporaryDir folder_;
};

/// One Python process that runs core/lab/queuelab. Its calls block, and belong to one thread.
class Runtime {
public:
    /// `whileWaiting` is called many times a second, and may throw to cancel.
    Runtime(const Python& python, const Workspace& workspace, const QStringList& arguments,
            std::function<void()> whileWaiting, const QString& redisUrl = {});
    ~Runtime();
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;

    void send(const QJsonDocument& request);
    /// Throws `Obstacle` if the process ends, or has said nothing for that long.
    QJsonDocument receive(std::chrono::milliseconds patience);

    /// Enough for a slow computer to start Python.
    static constexpr std::chrono::seconds startingTime{30};

private:
    QProcess process_;
    std::function<void()> whileWaiting_;
};

/// Throws `Obstacle` if there is none.
Python requirePython(const JobReport& report);
/// As `findPython`, but `report` can cancel it.
Python findPythonWith(PythonNeeds needs, const JobReport& report);

} // namespace ql::lab
