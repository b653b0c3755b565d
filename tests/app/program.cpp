#include "tests/app/program.h"

namespace ql::test {

Program::Program(const QString& folder, const QString& arguments, const QMap<QString, QString>& variables) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE", "QUEUELAB_REDIS_PASSWORD"}) {
        environment.remove(name);
    }
    environment.insert("LC_ALL", "C.UTF-8");
    for (const auto& [name, value] : variables.asKeyValueRange()) {
        environment.insert(name, value);
    }
    setProcessEnvironment(environment);
    setWorkingDirectory(folder);
    start(QUEUELAB_PROGRAM, splitCommand(arguments));
    waitForStarted();
}

Program::~Program() {
    kill();
    waitForFinished();
}

Program::Result Program::finish() {
    const bool hasEnded = (state() == NotRunning || waitForFinished(120'000)) && exitStatus() == NormalExit;
    return {hasEnded ? exitCode() : -1, readAllStandardOutput(), QString::fromUtf8(readAllStandardError())};
}

} // namespace ql::test
