#pragma once

#include "core/files/strings.h"
#include "core/redis/private_server.h"
#include "core/redis/queue.h"

#include <functional>

namespace ql::test {

/// What `action` throws.
std::optional<redis::Trouble> troubleOf(const std::function<void()>& action);

/// Stops a process as if it hung, for as long as it lives.
class Freeze {
public:
    explicit Freeze(qint64 processId);
    ~Freeze();
    Freeze(const Freeze&) = delete;
    Freeze& operator=(const Freeze&) = delete;

private:
    qint64 processId_;
};

Count blockedClients(const redis::Address& address);
/// "order 7001", and so on.
redis::Words numberedOrders(Count count);

} // namespace ql::test
