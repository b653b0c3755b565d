#include "core/redis/stand_in/service.h"

#include <QByteArray>

#include <algorithm>

namespace ql::redis::stand_in {

namespace {

/// As `MONITOR` shows a word.
std::string quotedWord(std::string_view word) {
    std::string quoted = "\"";
    for (const char letter : word) {
        if (letter < ' ' || letter > '~') {
            quoted += "\\x" + QByteArray(1, letter).toHex().toStdString();
        } else {
            quoted.append(letter == '"' || letter == '\\' ? "\\" : "").push_back(letter);
        }
    }
    return quoted + '"';
}

Value replyOrError(const auto& action) try { return action(); } catch (const CommandError& error) {
    return Value::ofError(error.message);
}

} // namespace

Client& Service::admit() {
    ++lastId_;
    return clients_.emplace(lastId_, Client{lastId_}).first->second;
}

void Service::dismiss(Client& client) {
    seeOff(client);
    resumed_.remove(&client);
    clients_.erase(std::size_t{client.id});
}

void Service::seeOff(Client& client) {
    client.isLeaving = true;
    client.wait.reset();
    waiting_.remove(&client);
    monitors_.erase(&client);
}

void Service::hear(Client& client, std::string_view bytes) {
    if (client.isLeaving || client.input.unread() > client.allowance().bytes) { // It keeps sending while it waits.
        seeOff(client);
        return;
    }
    client.input.feed(bytes);
    resumed_.push_back(&client);
    serveResumed();
}

void Service::endWaits(Client::Clock::time_point now) {
    for (auto next = waiting_.begin(); next != waiting_.end();) {
        if (Client& client = **next++; client.wait->deadline <= now) {
            resume(client, {Value::Kind::NilList});
        }
    }
    serveResumed();
}

Client::Clock::time_point Service::nextTimeout() const {
    auto soonest = Client::Clock::time_point::max();
    for (const Client* client : waiting_) {
        soonest = std::min(soonest, client->wait->deadline);
    }
    return soonest;
}

void Service::serveResumed() {
    for (; !resumed_.empty(); resumed_.pop_front()) {
        serve(*resumed_.front());
    }
}

void Service::serve(Client& client) try {
    while (!client.wait && !client.isLeaving) {
        std::optional<Request> request = client.input.next(client.allowance());
        if (!request) {
            return;
        }
        answer(client, std::move(*request));
        followChanges();
    }
} catch (const CommandError& error) {
    client.send(Value::ofError(error.message));
    seeOff(client);
}

void Service::answer(Client& client, Request request) {
    try {
        if (vet(client, request) && client.transaction) {
            enqueue(client, std::move(request));
            return;
        }
    } catch (const CommandError& error) {
        if (client.transaction) {
            client.transaction->isSpoiled = true;
        }
        client.send(Value::ofError(error.message));
        return;
    }
    if (const std::optional<Value> reply = perform(client, request, true)) {
        client.send(*reply);
    }
}

bool Service::vet(const Client& client, Arguments words) const {
    using Timing = ServiceCommand::Timing;
    const ServiceCommand* own = serviceCommandFor(lowered(words.front()));
    if (!client.knowsPassword && (own == nullptr || own->timing != Timing::BeforePassword)) {
        throw CommandError{"NOAUTH Authentication required."};
    }
    if (own == nullptr) {
        requireRoom(dataCommandFor(words), store_, store_.mostBytes());
        return true;
    }
    requireArity(own->name, own->arity, words);
    return own->timing == Timing::Usual;
}

std::optional<Value> Service::perform(Client& client, const Request& request, bool mayWait) {
    const std::string name = lowered(request.front());
    const ServiceCommand* own = serviceCommandFor(name);
    ++calls_[name];
    if (own == nullptr || own->timing != ServiceCommand::Timing::BeforePassword) {
        report(client, request);
    }
    if (own != nullptr) {
        return replyOrError([&] { return own->run(*this, client, request); });
    }
    const DataCommand& command = dataCommandFor(request);
    Value reply = replyOrError([&] { return command.run(store_, request); });
    if (!mayWait || !reply.isNil() || command.awaits == DataCommand::Awaits::Nothing) {
        return reply;
    }
    const std::chrono::milliseconds timeout = timeoutIn(request);
    client.wait = {request, command.awaits == DataCommand::Awaits::FirstKey ? 1 : request.size() - 2,
                   timeout.count() == 0 ? Client::Clock::time_point::max() : Client::Clock::now() + timeout};
    waiting_.push_back(&client);
    return std::nullopt;
}

/// Only the start of a long command, and not what a script calls.
void Service::report(const Client& client, Arguments words) {
    constexpr std::size_t longestLine = 1000;
    if (monitors_.empty()) {
        return;
    }
    const std::chrono::duration<double> now = std::chrono::system_clock::now().time_since_epoch();
    std::string line =
        QByteArray::number(now.count(), 'f', 6).toStdString() + " [0 client:" + std::to_string(client.id) + ']';
    for (; !words.empty() && line.size() < longestLine; words = words.subspan(1)) {
        line += ' ' + quotedWord(std::string_view(words.front()).substr(0, longestLine));
    }
    for (Client* monitor : monitors_) {
        monitor->send(Value::ofStatus(line));
    }
}

/// Serving a client that waits may fill another list.
void Service::followChanges() {
    for (auto changed = store_.takeChangedKeys(); !changed.empty(); changed = store_.takeChangedKeys()) {
        const auto hasChanged = [&changed](const std::string& key) { return changed.contains(key); };
        for (auto& [id, client] : clients_) {
            client.hasWatchedChanged = client.hasWatchedChanged || std::ranges::any_of(client.watched, hasChanged);
        }
        std::erase_if(changed, [this](const std::string& key) { return !store_.holdsList(key); });
        for (auto next = waiting_.begin(); next != waiting_.end() && !changed.empty();) {
            Client& client = **next++;
            const Arguments words = client.wait->request;
            if (client.isLeaving || std::ranges::none_of(words.subspan(1, client.wait->keys), hasChanged)) {
                continue;
            }
            if (const Value reply = replyOrError([&] { return dataCommandFor(words).run(store_, words); });
                !reply.isNil()) {
                resume(client, reply);
            }
        }
    }
}

void Service::resume(Client& client, const Value& reply) {
    client.send(reply);
    client.wait.reset();
    waiting_.remove(&client);
    resumed_.push_back(&client);
}

} // namespace ql::redis::stand_in
