// An echo server on a Leader/Followers pool. Talk to it with: nc 127.0.0.1 PORT
// It runs until you press Enter.

#include "core/pool/socket_handles.h"
#include "core/pool/thread_pool.h"

#include <iostream>
#include <thread>

class Echo : public ql::EventHandler<ql::Received> {
public:
    // The thread that read the bytes calls this. By then, another one is watching the sockets.
    void handleEvent(const ql::Received& received) override {
        if (!received.socket->write(received.bytes)) {
            throw ql::EventFailed(); // Closes this connection. The others go on.
        }
    }
};

int main() {
    Echo echo;
    ql::HandleSet<ql::Received> handles;
    const std::uint16_t port = ql::listenOnLoopback(0, handles, echo);
    std::cout << "Listening on 127.0.0.1 " << port << '\n' << std::flush;

    // One of these threads leads and waits for the sockets. The others sleep until it promotes them.
    ql::ThreadPool pool(handles);
    std::vector<std::thread> threads;
    for (ql::ThreadId id = 1; id <= 4; ++id) {
        threads.emplace_back([&pool, id] { pool.join(id); });
    }

    std::cin.get();
    pool.stop();
    for (std::thread& thread : threads) {
        thread.join();
    }
}
