#pragma once

#include "core/redis/stand_in/client.h"
#include "core/redis/stand_in/interpreter.h"

#include <list>

namespace ql::redis::stand_in {

/// All that the stand-in does between a client's bytes and its replies. It knows no socket and no thread.
class Service {
public:
    Service(Store& store, std::string password) : store_(store), scripts_(store), password_(std::move(password)) {}

    /// It lives until it is dismissed.
    Client& admit();
    void dismiss(Client& client);
    /// Any client may have new output afterwards.
    void hear(Client& client, std::string_view bytes);
    /// It has sent its last byte, and so waits for nothing any more.
    void seeOff(Client& client);

    /// Answers those whose timeout has come.
    void endWaits(Client::Clock::time_point now);
    [[nodiscard]] Client::Clock::time_point nextTimeout() const;

private:
    /// One that is about the connection or the server.
    struct ServiceCommand {
        enum class Timing : std::uint8_t { Usual, BeforePassword, NeverQueued };

        std::string_view name;
        int arity;
        Value (*run)(Service&, Client&, Arguments);
        Timing timing = Timing::Usual;
    };

    /// Null for any other.
    static const ServiceCommand* serviceCommandFor(const std::string& name);

    void serveResumed();
    void serve(Client& client);
    void answer(Client& client, Request request);
    /// Throws `CommandError` unless the client may send it. Returns whether a transaction would hold it back.
    [[nodiscard]] bool vet(const Client& client, Arguments words) const;
    /// Empty if the client now waits.
    std::optional<Value> perform(Client& client, const Request& request, bool mayWait);
    void report(const Client& client, Arguments words);
    void followChanges();
    void resume(Client& client, const Value& reply);

    static void enqueue(Client& client, Request request);
    Value execute(Client& client);
    void logIn(Client& client, std::string_view user, std::string_view password) const;
    Value greet(Client& client, Arguments words) const;
    Value describeClient(Client& client, Arguments words) const;
    [[nodiscard]] Value describeServer(Arguments words) const;

    Store& store_;
    Interpreter scripts_;
    std::string password_;
    std::map<std::size_t, Client> clients_;
    std::size_t lastId_ = 0;
    /// The longest wait comes first.
    std::list<Client*> waiting_;
    /// Those who may have requests that have not been looked at.
    std::list<Client*> resumed_;
    std::set<Client*> monitors_;
    std::map<std::string, std::int64_t> calls_;
};

} // namespace ql::redis::stand_in
