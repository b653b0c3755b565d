#include "core/lab/python_finder.h"

#include "core/os/child_process.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QSet>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QVersionNumber>

#include <algorithm>
#include <map>
#include <mutex>
#include <tuple>

namespace ql {

namespace {

constexpr std::chrono::seconds mostTimeForOnePython{8};
constexpr std::chrono::seconds mostTimeForAllPythons{20};

/// Python 2 runs it too, so that an old version can be named. A mere folder called redis has no origin.
constexpr const char* pythonProbe =
    "import sys; sys.path = [p for p in sys.path if p]; import json; "
    "spec = sys.version_info >= (3, 4) and __import__('importlib.util').util.find_spec('redis'); "
    "print('\\nqueuelab ' + json.dumps([sys.executable, '%d.%d.%d' % sys.version_info[:3], bool(spec and "
    "spec.origin)]))";

/// The one that travels inside a package, unless the user has chosen another.
QString bundledPython() {
    return qEnvironmentVariableIsEmpty("QUEUELAB_PYTHON")
               ? QStandardPaths::findExecutable("python", {QCoreApplication::applicationDirPath() + "/python"})
               : QString();
}

QStringList pythonsAlong(const QString& path) {
    if (const QString bundled = bundledPython(); !bundled.isEmpty()) {
        return {bundled};
    }
    QStringList programs;
    QSet<QString> seen;
    for (const QString& folder : path.split(QDir::listSeparator())) {
        if (QDir::isRelativePath(folder)) { // It would mean the current folder, which may hold anybody's files.
            continue;
        }
        for (const char* name : {"python3", "python", "py"}) {
            const QString program = QStandardPaths::findExecutable(name, {folder});
            // With its folder, since a virtual environment's link to a Python has packages of its own.
            const QString identity = QDir(folder).canonicalPath() + QFileInfo(program).canonicalFilePath();
            if (!program.isEmpty() && !seen.contains(identity)) {
                seen.insert(identity);
                programs << program;
            }
        }
    }
    return programs;
}

Python probePython(const QString& program, PythonNeeds needs, const std::function<bool()>& givesUp) {
    const QTemporaryDir empty;
    QProcess process;
    preparePython(process, empty.isValid() ? empty.path() : QDir::rootPath(), {});
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(program, {"-c", pythonProbe});
    const QDeadlineTimer deadline(mostTimeForOnePython);
    constexpr int sliceMilliseconds = 20;
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(sliceMilliseconds)) {
        if (deadline.hasExpired() || givesUp()) {
            os::killWithDescendants(process);
            process.waitForFinished();
            return {};
        }
    }
    const QString line = QString::fromUtf8(process.readAll()).section("\nqueuelab ", 1).section(u'\n', 0, 0);
    const QJsonArray answer = QJsonDocument::fromJson(line.toUtf8()).array();
    Python python{Python::Lack::Nothing, answer.at(0).toString(), answer.at(1).toString()};
    if (python.program.isEmpty()) {
        return {};
    }
    if (QVersionNumber::fromString(python.version) < QVersionNumber::fromString(QString(Python::oldestVersion))) {
        python.lack = Python::Lack::NewerPython;
    } else if (needs == PythonNeeds::RedisPackage && !answer.at(2).toBool()) {
        python.lack = Python::Lack::RedisPackage;
    }
    return python;
}

Python bestPythonOf(const QStringList& programs, PythonNeeds needs, const std::function<bool()>& isCancelled) {
    const QDeadlineTimer deadline(mostTimeForAllPythons);
    const auto givesUp = [&] { return deadline.hasExpired() || (isCancelled && isCancelled()); };
    Python best;
    for (const QString& program : programs) {
        if (givesUp()) {
            break;
        }
        Python python = probePython(program, needs, givesUp);
        if (python.lack == Python::Lack::Nothing) {
            return python;
        }
        if (python.lack > best.lack) { // The later a lack is listed, the less is missing.
            best = python;
        }
    }
    return best;
}

} // namespace

Python findPython(PythonNeeds needs, const std::function<bool()>& isCancelled) {
    static std::mutex mutex;
    static std::map<std::tuple<PythonNeeds, QString, QString>, Python> successes;

    const QString chosen = qEnvironmentVariable("QUEUELAB_PYTHON");
    const QString path = qEnvironmentVariable("PATH");
    const std::tuple key{needs, chosen, path};
    if (const std::scoped_lock lock(mutex); successes.contains(key) && QFileInfo::exists(successes[key].program)) {
        return successes[key];
    }

    const QFileInfo file(chosen);
    const bool isBareName = file.fileName() == chosen;
    Python python =
        bestPythonOf(chosen.isEmpty() ? pythonsAlong(path) : QStringList{isBareName ? chosen : file.absoluteFilePath()},
                     needs, isCancelled);
    if (python.lack == Python::Lack::Nothing) {
        const std::scoped_lock lock(mutex);
        successes[key] = python;
    } else if (python.lack == Python::Lack::AnyPython) {
        python.program = chosen;
    }
    return python;
}

void preparePython(QProcess& process, const QString& folder, const QString& redisUrl) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"QUEUELAB_REDIS_PASSWORD", "PYTHONINSPECT", "PYTHONOPTIMIZE"}) {
        environment.remove(name);
    }
    if (!bundledPython().isEmpty()) { // These would point it to another Python's library.
        environment.remove("PYTHONHOME");
        environment.remove("PYTHONPATH");
        environment.insert("PYTHONNOUSERSITE", "1");
    }
    environment.insert("REDIS_URL", redisUrl);
    environment.insert("PYTHONUTF8", "1");
    environment.insert("PYTHONIOENCODING", "utf-8:backslashreplace");
    environment.insert("PYTHONUNBUFFERED", "1");
    environment.insert("PYTHON_COLORS", "0");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    constexpr std::uint64_t mostMemory = std::uint64_t{2} << 30U;
    os::confine(process, mostMemory);
}

} // namespace ql
