#include "tests/support/http.h"

#include "core/os/sockets.h"
#include "tests/support/suite.h"

namespace ql::test {

QByteArray httpPost(const QByteArray& path, const QByteArray& seat, const QByteArray& body) {
    return "POST " + path + " HTTP/1.1\r\nHost: a\r\nConnection: close\r\nX-Seat: " + seat +
           "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

QByteArray httpExchange(std::uint16_t port, const QByteArray& bytes, const std::function<void()>& meanwhile) {
    os::ignoreBrokenPipes();
    const os::Socket socket = os::Socket::connectToLoopback(port);
    std::ignore = socket.write(bytes.toStdString());
    meanwhile();
    os::finishSending(socket.id());
    std::string reply;
    const bool hasEnded = eventually([&] {
        const std::optional<std::string> more = socket.read();
        reply += more.value_or("");
        return !more;
    });
    if (!hasEnded) {
        throw std::runtime_error("The server keeps the connection open.");
    }
    return QByteArray::fromStdString(reply);
}

int statusOf(const QByteArray& reply) {
    return reply.split(' ').value(1).toInt();
}

QByteArray bodyOf(const QByteArray& reply) {
    return reply.mid(reply.indexOf("\r\n\r\n") + 4);
}

} // namespace ql::test
