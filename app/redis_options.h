#pragma once

#include "app/command.h"
#include "core/redis/redis_run.h"
#include "core/redis/servers/private_server.h"
#include "ui/documents/invoice_folder.h"

namespace ql::cli {

/// `--redis` and `--name`, and the server that they stand for.
class RedisOptions {
public:
    enum class Server : std::uint8_t { UrlOnly, UrlOrPrivate };

    /// With a private server to choose, Redis as a whole is optional.
    void declare(Parser& command, Server server);
    void declareMode(Parser& command, redis::ConsumeMode usual);

    [[nodiscard]] bool isGiven() const { return !url_.empty(); }
    [[nodiscard]] bool isPrivate() const { return url_ == "private" && server_ == Server::UrlOrPrivate; }
    /// Starts the private server, if that is what was asked for. Throws `redis::Error`.
    redis::Address address();
    /// `invoices` may be null.
    redis::Setup setup(SharedInvoiceFolder* invoices);
    /// Null for an empty path.
    [[nodiscard]] std::unique_ptr<SharedInvoiceFolder> invoiceFolder(const std::string& path) const;

private:
    Server server_ = Server::UrlOnly;
    std::string url_;
    std::string name_ = "demo";
    std::string mode_;
    std::string permits_ = "2";
    std::unique_ptr<redis::PrivateServer> private_;
};

/// Waits for a run's end, and says once when the server's trouble begins and once when it is over.
/// `watch` gets a snapshot several times a second, and ends the wait by returning false.
void superviseRun(redis::RedisRun& onServer, const std::function<bool(const Snapshot&)>& watch);

} // namespace ql::cli
