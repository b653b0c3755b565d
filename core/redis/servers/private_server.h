#pragma once

#include "core/redis/servers/installed_server.h"
#include "core/redis/stand_in/server.h"

#include <variant>

namespace ql::redis {

/// Set to `stand-in` or `installed`, it takes the choice of a private server away from QueueLab.
inline constexpr const char* privateServerVariable = "QUEUELAB_PRIVATE_REDIS";

/// Whether a private server would be the stand-in. Throws `Error` if the variable has another value.
bool prefersStandIn();

/// A server for this user alone, which ends with this object: the computer's Redis or Valkey, or else the stand-in.
class PrivateServer {
public:
    /// Returns once it answers. Throws `Error`.
    PrivateServer();
    /// Only an installed server takes options.
    explicit PrivateServer(QStringList options);

    /// It may hold a password.
    [[nodiscard]] Address address() const;
    [[nodiscard]] bool isStandIn() const { return std::holds_alternative<stand_in::Server>(server_); }
    /// The stand-in has none, and throws.
    [[nodiscard]] qint64 processId() const { return std::get<InstalledServer>(server_).processId(); }

    /// As in a crash. Its keys stay, for the next start.
    void kill();
    void start();

private:
    using Either = std::variant<InstalledServer, stand_in::Server>;

    Either server_;
};

} // namespace ql::redis
