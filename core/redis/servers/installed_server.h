#pragma once

#include "core/redis/address.h"

#include <QProcess>
#include <QTemporaryDir>

namespace ql::redis {

/// The computer's own Redis or Valkey, on a socket that only this user can reach, with no TCP port
/// and with the append-only file on. It ends with this object, and on Linux with this process.
class InstalledServer {
public:
    /// Returns once it answers. Throws `Error`. `options` are further ones for the server.
    explicit InstalledServer(QStringList options = {}, std::uint64_t mostMemory = std::uint64_t{8} << 30U);
    ~InstalledServer() { kill(); }
    InstalledServer(const InstalledServer&) = delete;
    InstalledServer& operator=(const InstalledServer&) = delete;

    /// Whether this computer has one.
    static bool exists();

    [[nodiscard]] Address address() const;
    [[nodiscard]] qint64 processId() const { return process_.processId(); }
    [[nodiscard]] bool isRunning() { return process_.state() != QProcess::NotRunning && !process_.waitForFinished(0); }

    /// As in a crash. Its files stay, for the next start.
    void kill();
    void start();

private:
    QTemporaryDir folder_;
    QStringList options_;
    QProcess process_;
};

} // namespace ql::redis
