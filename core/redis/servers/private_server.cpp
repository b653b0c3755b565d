#include "core/redis/servers/private_server.h"

#include "core/redis/error.h"

namespace ql::redis {

bool prefersStandIn() {
    const QString choice = qEnvironmentVariable(privateServerVariable).trimmed();
    if (!choice.isEmpty() && choice != u"stand-in" && choice != u"installed") {
        throw Error({Trouble::Kind::BadChoice, {}, choice.toStdString()});
    }
    return choice.isEmpty() ? !InstalledServer::exists() : choice == u"stand-in";
}

PrivateServer::PrivateServer()
    : server_(prefersStandIn() ? Either(std::in_place_type<stand_in::Server>)
                               : Either(std::in_place_type<InstalledServer>)) {}

PrivateServer::PrivateServer(QStringList options) : server_(std::in_place_type<InstalledServer>, std::move(options)) {}

Address PrivateServer::address() const {
    return std::visit([](const auto& server) { return server.address(); }, server_);
}

void PrivateServer::kill() {
    std::visit([](auto& server) { server.kill(); }, server_);
}

void PrivateServer::start() {
    std::visit([](auto& server) { server.start(); }, server_);
}

} // namespace ql::redis
