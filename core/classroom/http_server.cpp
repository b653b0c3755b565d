#include "core/classroom/http_server.h"

#include <QtEndian>
#include <array>
#include <microhttpd.h>
#ifndef _WIN32 // There, microhttpd.h has brought Winsock.
#include <netinet/in.h>
#endif

namespace ql::classroom {

namespace {

constexpr std::array<std::pair<const char*, const char*>, 4> replyHeaders{{
    {"Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
                                "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"Cache-Control", "no-store"},
    {"Referrer-Policy", "no-referrer"},
    {"X-Content-Type-Options", "nosniff"},
}};

MHD_Result sendReply(MHD_Connection* connection, Reply reply) {
    MHD_Response* response = MHD_create_response_from_buffer(static_cast<std::size_t>(reply.body.size()),
                                                             reply.body.data(), MHD_RESPMEM_MUST_COPY);
    if (response == nullptr) {
        return MHD_NO;
    }
    MHD_add_response_header(response, "Content-Type", reply.type);
    for (const auto& [name, value] : replyHeaders) {
        MHD_add_response_header(response, name, value);
    }
    const MHD_Result result = MHD_queue_response(connection, static_cast<unsigned>(reply.status), response);
    MHD_destroy_response(response);
    return result;
}

QByteArray headerOf(MHD_Connection* connection, const char* name) {
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

std::uint32_t senderOf(MHD_Connection* connection) {
    const sockaddr* sender = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    return qFromBigEndian<quint32>(&reinterpret_cast<const sockaddr_in*>(sender)->sin_addr);
}

/// Called once for the headers, once for each piece of the body, and once at its end.
MHD_Result receive(void* handler, MHD_Connection* connection, const char* path, const char* method,
                   const char* /*version*/, const char* piece, std::size_t* pieceSize, void** context) try {
    auto* request = static_cast<Request*>(*context);
    if (request == nullptr) {
        if (headerOf(connection, "Content-Length").toDouble() > HttpServer::mostBodyBytes) {
            return sendReply(connection, {Status::TooLarge});
        }
        *context =
            new Request{senderOf(connection), qstrcmp(method, "POST") == 0, path, headerOf(connection, "X-Seat")};
        return MHD_YES;
    }
    if (*pieceSize > 0) {
        request->body.append(piece, static_cast<qsizetype>(std::exchange(*pieceSize, 0)));
        return request->body.size() <= HttpServer::mostBodyBytes ? MHD_YES : MHD_NO;
    }
    return sendReply(connection, (*static_cast<HttpServer::Handler*>(handler))(*request));
} catch (...) { // It must not unwind through C.
    return sendReply(connection, {Status::Failed});
}

void forget(void* /*unused*/, MHD_Connection* /*connection*/, void** context, MHD_RequestTerminationCode /*why*/) {
    delete static_cast<Request*>(std::exchange(*context, nullptr));
}

} // namespace

std::unique_ptr<HttpServer> HttpServer::listen(std::uint32_t address, std::uint16_t port, Handler handler) {
    std::unique_ptr<HttpServer> server(new HttpServer(std::move(handler)));
    sockaddr_in where{};
    where.sin_family = AF_INET;
    where.sin_port = qToBigEndian(port);
    qToBigEndian<quint32>(address, &where.sin_addr);
    // clang-format off
    server->daemon_ = MHD_start_daemon(MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_ITC, port, nullptr, nullptr, &receive, &server->handler_,
        MHD_OPTION_SOCK_ADDR, &where,
        MHD_OPTION_NOTIFY_COMPLETED, &forget, nullptr,
        MHD_OPTION_CONNECTION_LIMIT, mostConnections,
        MHD_OPTION_PER_IP_CONNECTION_LIMIT, mostConnectionsFromOneAddress,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, mostHeaderBytes,
        MHD_OPTION_CONNECTION_TIMEOUT, idleSeconds,
        MHD_OPTION_LISTEN_BACKLOG_SIZE, mostConnections,
        MHD_OPTION_END);
    // clang-format on
    return server->daemon_ != nullptr ? std::move(server) : nullptr;
}

HttpServer::~HttpServer() {
    if (daemon_ != nullptr) {
        MHD_stop_daemon(daemon_);
    }
}

std::uint16_t HttpServer::port() const {
    return MHD_get_daemon_info(daemon_, MHD_DAEMON_INFO_BIND_PORT)->port;
}

} // namespace ql::classroom
