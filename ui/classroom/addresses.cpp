#include "ui/classroom/addresses.h"

#include <QNetworkInterface>
#include <QRegularExpression>
#include <algorithm>

namespace ql {

namespace {

/// The lower, the likelier that phones reach it.
int remotenessOf(const QNetworkInterface& adapter) {
    // Adapters of virtual machines and containers call themselves Ethernet too.
    static const QRegularExpression madeUp("^(docker|br-|virbr|veth|vmnet|vboxnet)|vEthernet|VirtualBox|VMware");
    if (adapter.type() == QNetworkInterface::Loopback) {
        return 3;
    }
    if (adapter.humanReadableName().contains(madeUp)) {
        return 2;
    }
    if (adapter.type() == QNetworkInterface::Wifi) {
        return 0;
    }
    return adapter.type() == QNetworkInterface::Ethernet ? 1 : 2;
}

} // namespace

QList<OwnAddress> ownAddresses() {
    if (const QHostAddress given(qEnvironmentVariable("QUEUELAB_CLASS_ADDRESS")); given.toIPv4Address() != 0) {
        return {{given.toIPv4Address(), given.toString(), {}}};
    }
    QList<QNetworkInterface> adapters = QNetworkInterface::allInterfaces();
    std::ranges::stable_sort(adapters, {}, remotenessOf);
    QList<OwnAddress> addresses;
    for (const QNetworkInterface& adapter : adapters) {
        for (const QNetworkAddressEntry& entry : adapter.addressEntries()) {
            if (adapter.flags().testFlag(QNetworkInterface::IsRunning) && !entry.ip().isLinkLocal() &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol) {
                addresses.append({entry.ip().toIPv4Address(), entry.ip().toString(), adapter.humanReadableName()});
            }
        }
    }
    return addresses;
}

} // namespace ql
