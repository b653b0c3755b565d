#include "core/redis/servers/installed_server.h"

#include "core/os/child_process.h"
#include "core/redis/connection.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QStandardPaths>

#include <array>

namespace ql::redis {

namespace {

QString folderPattern() {
    constexpr qsizetype roomForASocket = 60;
    return (QDir::tempPath().toUtf8().size() <= roomForASocket ? QDir::tempPath() : "/tmp") + "/queuelab-XXXXXX";
}

/// Empty if there is none that QueueLab can use.
QString findServer() {
    const QStringList bundled{QCoreApplication::applicationDirPath() + "/tools"};
    // Debian's tools package, which enables no service, has the server under another name.
    const auto places = std::to_array<std::pair<const char*, QStringList>>({{"redis-server", {}},
                                                                            {"valkey-server", {}},
                                                                            {"redis-server", bundled},
                                                                            {"redis-check-rdb", {}},
                                                                            {"valkey-check-rdb", {}}});
    for (const auto& [name, folders] : places) {
        if (QString path = QStandardPaths::findExecutable(name, folders); os::hasUnixSockets && !path.isEmpty()) {
            return path;
        }
    }
    return {};
}

/// The program acts as the server only under such a name.
QString serverIn(const QTemporaryDir& folder) {
    QString path = findServer();
    if (path.endsWith(u"-server")) {
        return path;
    }
    QString link = folder.filePath("redis-server");
    if (path.isEmpty() || (!QFile::exists(link) && !QFile::link(path, link))) {
        throw Error({Trouble::Kind::NotInstalled});
    }
    return link;
}

bool answers(const Address& address) {
    try {
        Connection(address).call({"PING"});
    } catch (const Error& error) {
        return error.trouble().kind != Trouble::Kind::Unreachable;
    }
    return true;
}

} // namespace

InstalledServer::InstalledServer(QStringList options, std::uint64_t mostMemory)
    : folder_(folderPattern()), options_(std::move(options)) {
    if (!exists()) {
        throw Error({Trouble::Kind::NotInstalled});
    }
    if (!folder_.isValid()) {
        throw Error({Trouble::Kind::NotStarted, {}, folder_.errorString().toStdString()});
    }
    os::confine(process_, mostMemory);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C"); // From 7.2 on, it exits under a locale that has not been generated.
    process_.setProcessEnvironment(environment);
    process_.setProcessChannelMode(QProcess::MergedChannels);
    process_.setStandardOutputFile(folder_.filePath("log"));
    start();
}

bool InstalledServer::exists() {
    return !findServer().isEmpty();
}

Address InstalledServer::address() const {
    Address address;
    address.socket = folder_.filePath("redis.sock").toStdString();
    return address;
}

void InstalledServer::kill() {
    if (process_.state() != QProcess::NotRunning) {
        os::killWithDescendants(process_);
        process_.waitForFinished();
    }
}

void InstalledServer::start() {
    process_.start(serverIn(folder_), QStringList{"--port", "0", "--unixsocket",
                                                  QString::fromStdString(address().socket), "--unixsocketperm", "700",
                                                  "--appendonly", "yes", "--save", "", "--dir", folder_.path()} +
                                          options_);
    const QDeadlineTimer deadline(std::chrono::seconds{10});
    while (!answers(address())) {
        if (process_.waitForFinished(3) || process_.state() == QProcess::NotRunning || deadline.hasExpired()) {
            kill();
            QFile log(folder_.filePath("log"));
            const QByteArray output = log.open(QIODevice::ReadOnly) ? log.readAll().trimmed() : QByteArray();
            // On a full disk it cannot even write why.
            const std::string lastLine = output.mid(output.lastIndexOf('\n') + 1).toStdString();
            throw Error({lastLine.empty() ? Trouble::Kind::NotStartedIn : Trouble::Kind::NotStarted,
                         {},
                         lastLine.empty() ? QFileInfo(folder_.path()).path().toStdString() : lastLine});
        }
    }
}

} // namespace ql::redis
