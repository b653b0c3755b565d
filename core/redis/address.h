#pragma once

#include <QString>

#include <cstdint>
#include <string>

namespace ql::redis {

/// Whether a server is this user's alone.
enum class Tenancy : std::uint8_t { Private, Shared };

/// A queue on a server.
struct Address {
    /// Either a socket, or a host and a port.
    std::string socket;
    std::string host;
    int port = 6379;
    int database = 0;
    std::string user;
    std::string password;
    std::string queue = "demo";

    /// As a URL without the password, safe to show.
    [[nodiscard]] std::string shown() const;
    /// As a URL with the password, only for a program's environment.
    [[nodiscard]] QString secretUrl() const;
    [[nodiscard]] std::string key(std::string_view name) const { return ("queuelab:{" + queue + "}:").append(name); }
    bool operator==(const Address&) const = default;
};

/// `redis://[user:password@]host[:port][/db]` or `unix:///path`. A password in the URL wins over
/// `password`. Throws `Error`.
Address parseAddress(const QString& url, const QString& queue, const QString& password);

} // namespace ql::redis
