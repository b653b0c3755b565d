#include "core/redis/stand_in/service.h"

#include <QCryptographicHash>

#include <algorithm>
#include <array>

namespace ql::redis::stand_in {

namespace {

void nameClient(Client& client, const std::string& name) {
    constexpr std::size_t longestName = 1000;
    if (name.size() > longestName || std::ranges::any_of(name, [](char one) { return one <= ' ' || one > '~'; })) {
        throw CommandError{"ERR Client names cannot contain spaces, newlines or special characters."};
    }
    client.name = name;
}

Value stopWatching(Client& client) {
    client.watched.clear();
    client.hasWatchedChanged = false;
    return Value::ok();
}

Value watchKeys(Service& /*service*/, Client& client, Arguments words) {
    constexpr std::size_t mostKeys = 100;
    constexpr std::size_t longestKey = 1000;
    if (client.transaction) {
        throw CommandError{"ERR WATCH inside MULTI is not allowed"};
    }
    for (const std::string& key : words.subspan(1)) {
        if (client.watched.size() == mostKeys || key.size() > longestKey) {
            throw CommandError::lacking("room to watch these keys");
        }
        client.watched.insert(key);
    }
    return Value::ok();
}

Value beginTransaction(Service& /*service*/, Client& client, Arguments /*words*/) {
    if (client.transaction) {
        throw CommandError{"ERR MULTI calls can not be nested"};
    }
    client.transaction = Client::Transaction{};
    return Value::ok();
}

Value discardTransaction(Service& /*service*/, Client& client, Arguments /*words*/) {
    if (!std::exchange(client.transaction, std::nullopt)) {
        throw CommandError{"ERR DISCARD without MULTI"};
    }
    return stopWatching(client);
}

Value selectDatabase(Service& /*service*/, Client& /*client*/, Arguments words) {
    if (requireWhole(words[1]) != 0) {
        throw CommandError::lacking("databases other than 0");
    }
    return Value::ok();
}

std::size_t bytesOfReply(const Value& reply) { // NOLINT(misc-no-recursion): replies nest a few levels at most
    std::size_t bytes = reply.text.size() + 1;
    for (const Value& item : reply.items) {
        bytes += bytesOfReply(item);
    }
    return bytes;
}

} // namespace

const Service::ServiceCommand* Service::serviceCommandFor(const std::string& name) {
    using enum ServiceCommand::Timing;
    static constexpr auto commands = std::to_array<ServiceCommand>({
        {"evalsha", -3, [](Service& service, Client&, Arguments words) { return service.scripts_.run(words); }},
        {"script", -2, [](Service&, Client&, Arguments words) { return Interpreter::load(words); }},
        {"auth", -2,
         [](Service& service, Client& client, Arguments words) {
             service.logIn(client, words.size() == 2 ? "default" : words[1], words.back());
             return Value::ok();
         },
         BeforePassword},
        {"hello", -1, [](Service& service, Client& client, Arguments words) { return service.greet(client, words); },
         BeforePassword},
        {"client", -2,
         [](Service& service, Client& client, Arguments words) { return service.describeClient(client, words); }},
        {"info", -1, [](Service& service, Client&, Arguments words) { return service.describeServer(words); }},
        {"monitor", 1,
         [](Service& service, Client& client, Arguments) {
             service.monitors_.insert(&client);
             return Value::ok();
         }},
        {"select", 2, selectDatabase},
        {"watch", -2, watchKeys, NeverQueued},
        {"unwatch", 1, [](Service&, Client& client, Arguments) { return stopWatching(client); }},
        {"multi", 1, beginTransaction, NeverQueued},
        {"discard", 1, discardTransaction, NeverQueued},
        {"exec", 1, [](Service& service, Client& client, Arguments) { return service.execute(client); }, NeverQueued},
    });
    // NOLINTNEXTLINE(readability-qualified-auto): an array's iterator is no pointer with every compiler
    const auto found = std::ranges::find(commands, name, &ServiceCommand::name);
    return found == commands.end() ? nullptr : &*found;
}

void Service::enqueue(Client& client, Request request) {
    for (const std::string& word : request) {
        client.transaction->bytes += sizeof(std::string) + word.size();
    }
    if (client.transaction->bytes > withPassword.bytes) {
        throw CommandError::lacking("room for this transaction");
    }
    client.transaction->requests.push_back(std::move(request));
    client.send(Value::ofStatus("QUEUED"));
}

Value Service::execute(Client& client) {
    const std::optional<Client::Transaction> transaction = std::exchange(client.transaction, std::nullopt);
    if (!transaction) {
        throw CommandError{"ERR EXEC without MULTI"};
    }
    const bool isOvertaken = client.hasWatchedChanged;
    stopWatching(client);
    if (transaction->isSpoiled) {
        throw CommandError{"EXECABORT Transaction discarded because of previous errors."};
    }
    if (isOvertaken) {
        return {Value::Kind::NilList};
    }
    Value replies{Value::Kind::List};
    std::size_t bytes = 0;
    for (const Request& request : transaction->requests) {
        Value reply = perform(client, request, false).value();
        bytes += bytesOfReply(reply);
        replies.items.push_back(bytes <= withPassword.bytes
                                    ? std::move(reply)
                                    : Value::ofError(CommandError::lacking("room for this reply").message));
    }
    return replies;
}

void Service::logIn(Client& client, std::string_view user, std::string_view password) const {
    // Digests are compared, so that the time taken tells nothing about the password.
    const auto digest = [](std::string_view text) {
        return QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha256);
    };
    if (user != "default" || digest(password) != digest(password_)) {
        throw CommandError{"WRONGPASS invalid username-password pair or user is disabled."};
    }
    client.knowsPassword = true;
}

Value Service::greet(Client& client, Arguments words) const {
    const std::int64_t version = words.size() > 1 ? requireWhole(words[1]) : static_cast<int>(client.protocol);
    if (version != 2 && version != 3) {
        throw CommandError{"NOPROTO unsupported protocol version"};
    }
    for (Arguments options = words.subspan(std::min<std::size_t>(2, words.size())); !options.empty();) {
        if (options.size() >= 3 && lowered(options[0]) == "auth") {
            logIn(client, options[1], options[2]);
            options = options.subspan(3);
        } else if (options.size() >= 2 && lowered(options[0]) == "setname") {
            nameClient(client, options[1]);
            options = options.subspan(2);
        } else {
            throw CommandError::syntax();
        }
    }
    if (!client.knowsPassword) {
        throw CommandError{"NOAUTH HELLO must be called with the client already authenticated"};
    }
    client.protocol = static_cast<Protocol>(version);
    return {.kind = Value::Kind::Map,
            .items = {Value::ofText("server"), Value::ofText("queuelab-stand-in"), Value::ofText("proto"),
                      Value::ofNumber(version), Value::ofText("id"), Value::ofSize(client.id)}};
}

Value Service::describeClient(Client& client, Arguments words) const {
    const std::string verb = lowered(words[1]);
    if (verb == "setname") {
        requireArity("client|setname", 3, words);
        nameClient(client, words[2]);
    } else if (verb == "list") {
        std::string lines;
        for (const auto& [id, other] : clients_) {
            lines += "id=" + std::to_string(id) + " name=" + other.name +
                     " db=0 flags=" + (other.wait ? "b cmd=" + lowered(other.wait->request.front()) : "N") + '\n';
        }
        return Value::ofText(std::move(lines));
    } else if (verb != "setinfo") { // With that, a library tells its version.
        throw CommandError::lacking("the command CLIENT " + words[1]);
    }
    return Value::ok();
}

Value Service::describeServer(Arguments words) const {
    const auto line = [](const std::string& name, auto number) { return name + std::to_string(number) + "\r\n"; };
    std::string calls;
    for (const auto& [name, count] : calls_) {
        calls += line("cmdstat_" + name + ":calls=", count);
    }
    const auto sections = std::to_array<std::pair<std::string, std::string>>(
        {{"Server", "server_name:QueueLab's stand-in, not a real Redis\r\n"},
         {"Clients", line("connected_clients:", clients_.size()) + line("blocked_clients:", waiting_.size())},
         {"Memory", line("used_memory:", store_.bytes()) + line("maxmemory:", store_.mostBytes())},
         {"Commandstats", calls}});
    const std::string wanted = words.size() > 1 ? lowered(words[1]) : "all";
    std::string text;
    for (const auto& [title, lines] : sections) {
        if (wanted == "all" || wanted == lowered(title)) {
            text.append(text.empty() ? "# " : "\r\n# ").append(title).append("\r\n").append(lines);
        }
    }
    if (text.empty()) {
        throw CommandError::lacking("the section " + words[1] + " of INFO");
    }
    return Value::ofText(std::move(text));
}

} // namespace ql::redis::stand_in
