#include "core/os/poller.h"

#include "core/os/native_sockets.h"

#include <algorithm>
#include <limits>

#if defined(__linux__) && !defined(QUEUELAB_PORTABLE_POLLER)
#include <array>
#include <span>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#define QUEUELAB_EPOLL
#else
#include <atomic>
#include <map>
#include <mutex>
#endif

namespace ql::os {
namespace {

/// As both calls take it: rounded up, and -1 for no deadline.
int millisecondsUntil(Poller::Clock::time_point deadline) {
    if (deadline == Poller::Clock::time_point::max()) {
        return -1;
    }
    if (deadline == Poller::Clock::time_point::min()) {
        return 0;
    }
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Poller::Clock::now());
    return static_cast<int>(std::clamp<std::int64_t>(left.count(), 0, std::numeric_limits<int>::max()));
}

} // namespace

#ifdef QUEUELAB_EPOLL

struct Poller::System {
    static constexpr std::size_t interruptKey = std::numeric_limits<std::size_t>::max();

    System() = default;
    System(const System&) = delete;
    System& operator=(const System&) = delete;
    ~System() {
        close(interrupts);
        close(epoll);
    }

    int epoll = epoll_create1(EPOLL_CLOEXEC);
    int interrupts = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
};

Poller::Poller() : system_(std::make_unique<System>()) {
    native::require(system_->epoll >= 0 && system_->interrupts >= 0, "epoll_create");
    watch(system_->interrupts, System::interruptKey);
}

void Poller::watch(SocketId socket, std::size_t key) {
    epoll_event event{EPOLLIN, {.u64 = key}};
    native::require(epoll_ctl(system_->epoll, EPOLL_CTL_ADD, native::of(socket), &event) == 0, "epoll_ctl");
}

void Poller::forget(SocketId socket) {
    epoll_ctl(system_->epoll, EPOLL_CTL_DEL, native::of(socket), nullptr);
}

void Poller::wait(Clock::time_point deadline, std::vector<std::size_t>& ready) {
    constexpr int mostAtOnce = 128;
    std::array<epoll_event, mostAtOnce> events; // NOLINT(*-member-init): filled by the system
    const int count = epoll_wait(system_->epoll, events.data(), mostAtOnce, millisecondsUntil(deadline));
    native::require(count >= 0 || native::mayTryAgain(), "epoll_wait");
    for (const epoll_event& event : std::span(events).first(static_cast<std::size_t>(std::max(count, 0)))) {
        if (const std::size_t key = event.data.u64; key != System::interruptKey) {
            ready.push_back(key);
        } else {
            eventfd_t interrupts = 0;
            eventfd_read(system_->interrupts, &interrupts);
        }
    }
}

void Poller::interrupt() {
    eventfd_write(system_->interrupts, 1);
}

#else

struct Poller::System {
    /// Windows can poll nothing but sockets, so an interrupt is a datagram.
    Socket interrupts = Socket::connectedToItself();
    std::atomic<bool> isInterrupted = false;
    std::mutex mutex;
    std::map<SocketId, std::size_t> keys;
};

Poller::Poller() : system_(std::make_unique<System>()) {}

void Poller::watch(SocketId socket, std::size_t key) {
    const std::scoped_lock lock(system_->mutex);
    system_->keys[socket] = key;
    interrupt(); // A wait that is going on has the old list.
}

void Poller::forget(SocketId socket) {
    const std::scoped_lock lock(system_->mutex);
    system_->keys.erase(socket);
    interrupt();
}

void Poller::wait(Clock::time_point deadline, std::vector<std::size_t>& ready) {
    std::vector<pollfd> sockets{{native::of(system_->interrupts.id()), POLLIN, 0}};
    std::vector<std::size_t> keys{0};
    {
        const std::scoped_lock lock(system_->mutex);
        for (const auto& [socket, key] : system_->keys) {
            sockets.push_back({native::of(socket), POLLIN, 0});
            keys.push_back(key);
        }
    }
    if (native::poll(sockets.data(), sockets.size(), millisecondsUntil(deadline)) <= 0) {
        return;
    }
    if (sockets.front().revents != 0 && system_->interrupts.read()) {
        system_->isInterrupted = false;
    }
    for (std::size_t index = 1; index < sockets.size(); ++index) {
        if (sockets[index].revents != 0) {
            ready.push_back(keys[index]);
        }
    }
}

void Poller::interrupt() {
    if (!system_->isInterrupted.exchange(true)) {
        native::require(system_->interrupts.write("!"), "send");
    }
}

#endif

Poller::~Poller() = default;

} // namespace ql::os
