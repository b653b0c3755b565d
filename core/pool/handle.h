#pragma once

#include <cstdint>

namespace ql {

using HandleId = std::uint8_t;

/// A source of events, such as a queue or a network connection.
/// While one thread takes an event from it, it is suspended so that no other thread selects it.
class Handle {
public:
    [[nodiscard]] bool isSuspended() const { return suspended_; }
    void suspend() { suspended_ = true; }
    void resume() { suspended_ = false; }

    bool operator==(const Handle&) const = default;

private:
    bool suspended_ = false;
};

} // namespace ql
