#include "core/redis/client_taxis.h"

#include "core/redis/roster.h"

namespace ql::redis {

using namespace std::chrono_literals;

namespace {

OtherTaxi blockedTaxi(std::string owner, std::string name) {
    TaxiView taxi;
    taxi.name = std::move(name);
    taxi.line = Line::Select;
    showWaiting(taxi, ConsumeMode::Blocking);
    return {std::move(owner), std::move(taxi), true};
}

} // namespace

void ClientTaxis::refresh(Connection& connection, Lock& lock) {
    const Tenancy tenancy = session_.setup.tenancy;
    std::optional<std::vector<BlockedClient>> clients;
    if (WallClock::now() < nextListAt_ ||
        !session_.talk(lock, [&] { clients = listBlockedClients(connection, tenancy); })) {
        return;
    }
    // The list of a whole class's connections is long, and each of its windows asks.
    nextListAt_ =
        clients ? WallClock::now() + (tenancy == Tenancy::Private ? 40ms : 500ms) : WallClock::time_point::max();
    listed_ = std::move(clients).value_or(std::vector<BlockedClient>{});
}

void ClientTaxis::notePop(const std::string& label, std::string_view text) {
    pops_[label] = {{.number = numberIn(text), .id = nextPopId_--}, WallClock::now()};
}

std::vector<OtherTaxi> ClientTaxis::taxis() const {
    constexpr Duration lap = 5s;
    constexpr Duration drive = lap / 2; // It makes no invoice, so it is gone before it would deliver one.
    std::vector<OtherTaxi> all;
    for (const std::string& label : session_.consoleWaiters) {
        all.push_back(blockedTaxi("console/" + label, label));
    }
    for (const auto& [label, pop] : pops_) {
        const Duration age = WallClock::now() - pop.at;
        if (age < drive && std::ranges::count(session_.consoleWaiters, label) == 0) {
            all.push_back({"console/" + label,
                           {.role = Role::Processing,
                            .line = Line::Process,
                            .order = pop.order,
                            .serviceTime = lap,
                            .progress = toSeconds(age) / toSeconds(lap),
                            .name = label},
                           true});
        }
    }
    for (const BlockedClient& client : listed_) {
        all.push_back(blockedTaxi("client/" + client.id, client.label));
    }
    return all;
}

} // namespace ql::redis
