#include "core/classroom/http_server.h"
#include "core/os/sockets.h"
#include "tests/support/suite.h"

namespace ql::test {

class HttpServerTest : public QObject {
    Q_OBJECT

    using HttpServer = classroom::HttpServer;
    static constexpr std::uint32_t loopback = 0x7F000001;

    static std::unique_ptr<HttpServer> echo() {
        return HttpServer::listen(loopback, 0, [](const classroom::Request& request) {
            if (request.path == "/throw") {
                throw std::bad_alloc();
            }
            return classroom::Reply{classroom::Status::Ok, request.seat + request.body};
        });
    }

    /// All that comes back before the server hangs up.
    static std::string replyOn(const os::Socket& socket, const std::string& sent) {
        std::string reply;
        std::ignore = socket.write(sent);
        const bool hasEnded = eventually([&] {
            const std::optional<std::string> more = socket.read();
            reply += more.value_or("");
            return !more;
        });
        return hasEnded ? reply : "still open";
    }

    static std::string replyTo(const HttpServer& server, const std::string& sent) {
        return replyOn(os::Socket::connectToLoopback(server.port()), sent);
    }

    static std::string post(const std::string& rest) {
        return "POST / HTTP/1.1\r\nHost: a\r\nConnection: close\r\n" + rest;
    }

private slots:
    void initTestCase() { os::ignoreBrokenPipes(); }

    void itAnswersAndForbidsOutsideResources() {
        const std::string reply = replyTo(*echo(), post("X-Seat: 12\r\nContent-Length: 2\r\n\r\n34"));
        QVERIFY(reply.starts_with("HTTP/1.1 200") && reply.ends_with("\r\n\r\n1234"));
        QVERIFY(reply.find("Content-Security-Policy: default-src 'none'") != std::string::npos);
        QVERIFY(replyTo(*echo(), "GET /throw HTTP/1.0\r\n\r\n").find(" 500 ") != std::string::npos);
    }

    void sizesAreBounded() {
        const auto server = echo();
        QVERIFY(replyTo(*server, post("Content-Length: 9999999999\r\n\r\n")).starts_with("HTTP/1.1 413"));
        const std::string chunk = "2000\r\n" + std::string(0x2000, 'x') + "\r\n";
        QVERIFY(replyTo(*server, post("Transfer-Encoding: chunked\r\n\r\n" + chunk + "0\r\n\r\n"))
                    .starts_with("HTTP/1.1 200"));
        const std::string twoChunks = chunk + chunk + "0\r\n\r\n";
        for (const std::string& tooLarge : {post("Transfer-Encoding: chunked\r\n\r\n" + twoChunks),
                                            post("X-Seat: " + std::string(20'000, 'x') + "\r\n\r\n")}) {
            const std::string reply = replyTo(*server, tooLarge);
            QVERIFY(!reply.starts_with("HTTP/1.1 200") && reply != "still open");
        }
    }

    void oneAddressCannotTakeAllConnections() {
        const auto server = echo();
        std::vector<os::Socket> silent;
        silent.reserve(HttpServer::mostConnectionsFromOneAddress);
        while (silent.size() < HttpServer::mostConnectionsFromOneAddress) {
            silent.push_back(os::Socket::connectToLoopback(server->port()));
        }
        QCOMPARE(replyTo(*server, post("\r\n")), "");
        QVERIFY(replyOn(silent.front(), post("\r\n")).starts_with("HTTP/1.1 200"));
    }

    void nothingListensAfterIt() {
        auto server = echo();
        const std::uint16_t port = server->port();
        QVERIFY(HttpServer::listen(loopback, port, {}) == nullptr);
        const os::Socket student = os::Socket::connectToLoopback(port);
        server.reset();
        QCOMPARE(replyOn(student, post("\r\n")), "");
        QVERIFY_THROWS_EXCEPTION(std::system_error, os::Socket::connectToLoopback(port));
    }
};

const bool httpServerTest = registered<HttpServerTest>();

} // namespace ql::test

#include "http_server_test.moc"
