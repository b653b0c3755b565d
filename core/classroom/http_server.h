#pragma once

#include <QByteArray>
#include <QString>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

struct MHD_Daemon;

namespace ql::classroom {

struct Request {
    /// The sender's IPv4 address.
    std::uint32_t from = 0;
    bool isPost = false;
    QByteArray path;
    /// The header `X-Seat`. A page from elsewhere cannot make a browser send it.
    QByteArray seat = {};
    QByteArray body = {};
};

enum class Status : std::uint16_t {
    Ok = 200,
    Malformed = 400,
    NoSeat = 401,
    WrongCode = 403,
    NotFound = 404,
    Closed = 409,
    TooLarge = 413,
    Unreadable = 422,
    TooFast = 429,
    Failed = 500,
    Full = 503,
};

struct Reply {
    Status status = Status::Ok;
    QByteArray body = "{}";
    const char* type = "application/json";
};

/// HTTP on one IPv4 address, with one thread for all connections. It listens for as long as it exists.
class HttpServer {
public:
    static constexpr qsizetype mostBodyBytes = 8192;
    static constexpr std::size_t mostHeaderBytes = 16'384;
    /// A process may usually have 1,024 files open.
    static constexpr unsigned mostConnections = 800;
    static constexpr unsigned mostConnectionsFromOneAddress = 100;
    static constexpr unsigned idleSeconds = 15;

    using Handler = std::function<Reply(const Request&)>;

    /// Null if it cannot listen there. Port 0 stands for any that is free.
    static std::unique_ptr<HttpServer> listen(std::uint32_t address, std::uint16_t port, Handler handler);
    ~HttpServer();
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;

    [[nodiscard]] std::uint16_t port() const;

private:
    explicit HttpServer(Handler handler) : handler_(std::move(handler)) {}

    Handler handler_;
    MHD_Daemon* daemon_ = nullptr;
};

} // namespace ql::classroom
