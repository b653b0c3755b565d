#pragma once

#include <QList>
#include <QString>
#include <cstdint>

namespace ql {

/// One of this computer's IPv4 addresses.
struct OwnAddress {
    std::uint32_t number = 0;
    QString text;
    /// The system's name for its adapter.
    QString adapter;

    [[nodiscard]] bool isLoopback() const { return number >> 24U == 127; }
};

/// The likeliest way to a class first, and this computer alone last. `QUEUELAB_CLASS_ADDRESS` names the only one to
/// offer.
QList<OwnAddress> ownAddresses();

} // namespace ql
