#pragma once

#include "core/redis/address.h"
#include "core/redis/stand_in/allowance.h"

#include <memory>

namespace ql::redis::stand_in {

class Store;

/// What QueueLab and its lessons need of a Redis server, for a computer that has none. It is a thread of this process,
/// on a port of 127.0.0.1. Other users can reach that port, so it has a random password.
class Server {
public:
    /// Throws `Error`.
    explicit Server(std::size_t mostMemory = usualMemory);
    ~Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    [[nodiscard]] Address address() const { return address_; }

    /// Ends every connection. The keys stay for the next start, as they do in a real server's file.
    void kill();
    /// Throws `Error`.
    void start();

private:
    class Loop;

    Address address_;
    std::unique_ptr<Store> store_;
    std::unique_ptr<Loop> loop_;
};

} // namespace ql::redis::stand_in
