#pragma once

#include "core/redis/command_log.h"

#include <future>

namespace ql::redis {

/// Logs the plain commands of all clients, by `MONITOR`. That slows a server and shows everyone's data, so it is only
/// for a private one.
class ClientMonitor {
public:
    /// It sees every command that is sent once it exists. `log` must outlive it. Throws `Error`.
    ClientMonitor(Address address, CommandLog& log);
    ~ClientMonitor() { connection_.close(); }

private:
    Connection connection_;
    std::future<void> listening_;
};

} // namespace ql::redis
