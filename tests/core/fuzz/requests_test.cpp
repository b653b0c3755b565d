#include "core/classroom/room.h"
#include "core/course/lesson_file.h"
#include "core/redis/console_command.h"
#include "tests/core/fuzz/fuzzer.h"
#include "tests/support/http.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace ql::test {

/// What browsers send to a class, and what is typed into the console.
class RequestsTest : public QObject, Fuzzer {
    Q_OBJECT

    static std::shared_ptr<const classroom::Poll> pollOf(const char* name, const char* step) {
        const Lesson lesson = readLesson(QString(QUEUELAB_SOURCE_DIR "/lessons/") + name);
        return classroom::Poll::of(Attempt(lesson.steps[lesson.indexOf(step)]));
    }

    /// With a question on show, an open kitchen and one seat taken. A minute passes with each request.
    struct ServedRoom {
        ServedRoom() {
            room.show({pollOf("backlog", "burst"), 1, classroom::Board::Phase::Open, {{"en", "Which?"}}});
            room.setKitchen(classroom::Kitchen::Open);
            seat = QJsonDocument::fromJson(bodyOf(send(httpPost("/join", {}, joining))))["seat"].toString().toUtf8();
        }

        [[nodiscard]] QByteArray send(const QByteArray& bytes) const { return httpExchange(server->port(), bytes); }
        [[nodiscard]] bool stillServes() const { return statusOf(send(httpPost("/state", seat, "{}"))) == 200; }

        classroom::Room room{{}, [] {}};
        classroom::Clock::time_point now;
        std::unique_ptr<classroom::HttpServer> server =
            classroom::HttpServer::listen(0x7F000001, 0, [this](const classroom::Request& request) {
                return room.serve(request, now += std::chrono::minutes{1});
            });
        QByteArray joining = "{\"code\": \"" + room.code().toUtf8() + "\"}";
        QByteArray seat;
    };

private slots:
    void cleanup() { QVERIFY(hasAcceptedAndRefused()); }

    void rawHttp() {
        const ServedRoom served;
        const QByteArray answer = httpPost("/answer", served.seat, "{\"round\": 1, \"fields\": [\"1\"]}");
        const QByteArray inChunks = "POST /state HTTP/1.1\r\nHost: a\r\nX-Seat: " + served.seat +
                                    "\r\nTransfer-Encoding: chunked\r\n\r\n1\r\n{\r\n1\r\n}\r\n0\r\n\r\n";
        const QByteArray page = "GET /page.js?v=1 HTTP/1.1\r\nHost: a\r\nCookie: a=1; b=\"2\"\r\n\r\n";
        fuzz({answer, inChunks, page, page + answer, httpPost("/join", {}, served.joining)}, 300,
             [&](const QString& bytes) {
                 const int status = statusOf(
                     httpExchange(served.server->port(), bytes.toLatin1(), [&] { expect(served.stillServes()); }));
                 expect(status != 500 && served.room.votes().size() <= 1);
                 return status == 200;
             });
    }

    void bodiesOfEveryRequest() {
        const ServedRoom served;
        const QString all = "{\"code\": \"" + served.room.code() +
                            "\", \"edition\": 0, \"language\": \"en\", \"round\": 1, \"fields\": [\"1\"]}";
        for (const char* path : {"/join", "/state", "/answer", "/order"}) {
            fuzz({all}, 100, [&](const QString& body) {
                const QByteArray reply = served.send(httpPost(path, served.seat, body.toUtf8()));
                expect(statusOf(reply) != 500 && QJsonDocument::fromJson(bodyOf(reply)).isObject());
                return statusOf(reply) == 200;
            });
        }
        QVERIFY(served.stillServes());
    }

    void browsersAnswers() {
        classroom::Room room({}, [] {});
        classroom::Clock::time_point now;
        const classroom::Reply joined =
            room.serve({1, true, "/join", {}, "{\"code\": \"" + room.code().toUtf8() + "\"}"}, now);
        const QByteArray seat = QJsonDocument::fromJson(joined.body)["seat"].toString().toUtf8();
        for (const auto& [name, step, fields] :
             {std::tuple{"backlog", "table", "\"15\",\"2*12,5\",\"15\",\"50\",\"1 5\",\"45\",\"\",\"0:30\""},
              {"backlog", "burst", "\"2\""},
              {"failures", "acknowledged", "\"5 4 0 1 3 2\""}}) {
            const auto poll = pollOf(name, step);
            room.show({});
            room.show({poll, 1});
            fuzz({QString("{\"round\": 1, \"fields\": [%1]}").arg(fields)}, 200, [&](const QString& text) {
                now += std::chrono::seconds{1};
                const bool isTaken =
                    room.serve({1, true, "/answer", seat, text.toUtf8()}, now).status == classroom::Status::Ok;
                expect(!isTaken || poll->tally(room.votes()).voters == 1);
                return isTaken;
            });
        }
    }

    void consoleLines() {
        const redis::Address address;
        const QString key = QString::fromStdString(address.key("orders"));
        for (const auto tenancy : {redis::Tenancy::Private, redis::Tenancy::Shared}) {
            fuzz({"BLPOP " + key + " 0.5", "rpush " + key + " \"order \\x41\\\"\" 'a b'", "LRANGE " + key + " 0 -1"},
                 1000, [&](const QString& line) {
                     const redis::ConsoleLine read = redis::readConsoleLine(line, address, tenancy);
                     const auto* command = std::get_if<redis::ConsoleCommand>(&read.meaning);
                     expect(command == nullptr ||
                            redis::consoleCommandNames(tenancy).contains(QString::fromStdString(command->words.at(0)),
                                                                         Qt::CaseInsensitive));
                     return command != nullptr;
                 });
        }
    }
};

const bool requestsTest = registered<RequestsTest>();

} // namespace ql::test

#include "requests_test.moc"
