// Events a second through each pool, on a ring of socket pairs: an event reads one byte and writes it to the next pair.
// Usage: bench_pool PAIRS BYTES_IN_FLIGHT THREADS

#include "core/pool/thread_pool.h"

#include <ace/Reactor.h>
#include <ace/TP_Reactor.h>
#include <asio/io_context.hpp>
#include <asio/posix/stream_descriptor.hpp>

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <functional>
#include <iostream>
#include <list>
#include <thread>

namespace {

struct Workload {
    std::size_t pairs = 0;
    std::size_t inFlight = 0;
    int threads = 0;
};

/// The work, which is the same for every side.
class Ring {
public:
    explicit Ring(const Workload& workload) : workload_(workload), pairs_(workload.pairs) {
        for (std::array<int, 2>& ends : pairs_) {
            if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends.data()) != 0) {
                throw std::runtime_error("There are not enough sockets.");
            }
        }
    }
    Ring(const Ring&) = delete;
    Ring& operator=(const Ring&) = delete;
    ~Ring() {
        for (const auto& [readEnd, writeEnd] : pairs_) {
            close(readEnd);
            close(writeEnd);
        }
    }

    [[nodiscard]] int socketOf(std::size_t pair) const { return pairs_[pair][0]; }

    [[nodiscard]] bool readByte(std::size_t pair) const {
        char byte = 0;
        return read(socketOf(pair), &byte, 1) == 1;
    }

    void passOn(std::size_t pair) {
        events_.fetch_add(1, std::memory_order_relaxed);
        writeByte((pair + 1) % pairs_.size());
    }

    /// Has the threads call `work`, and after a second calls `stop`. Returns the events a second.
    double measure(const std::function<void(ql::ThreadId)>& work, const std::function<void()>& stop) {
        for (std::size_t byte = 0; byte < workload_.inFlight; ++byte) {
            writeByte(byte * pairs_.size() / workload_.inFlight);
        }
        std::vector<std::jthread> threads;
        const auto start = std::chrono::steady_clock::now();
        for (int id = 1; id <= workload_.threads; ++id) {
            threads.emplace_back(work, static_cast<ql::ThreadId>(id));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{500});
        const long halfway = events_;
        std::this_thread::sleep_for(std::chrono::milliseconds{500});
        stop();
        threads.clear();
        const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
        if (events_ == halfway) {
            throw std::logic_error("The ring came to a standstill.");
        }
        return static_cast<double>(events_) / time.count();
    }

    [[nodiscard]] long events() const { return events_; }

private:
    void writeByte(std::size_t pair) const {
        if (write(pairs_[pair][1], "x", 1) != 1) {
            throw std::runtime_error("A byte went missing.");
        }
    }

    Workload workload_;
    std::vector<std::array<int, 2>> pairs_;
    std::atomic<long> events_ = 0;
};

class PairHandle final : public ql::Handle<std::size_t> {
public:
    PairHandle(const Ring& ring, ql::EventHandler<std::size_t>& passer) : Handle(passer), ring_(ring) {}

    std::optional<std::size_t> take(ql::ThreadId /*thread*/) override {
        return ring_.readByte(id()) ? std::optional(id()) : std::nullopt;
    }

private:
    const Ring& ring_;
};

/// Passes the bytes on, and counts how often a leader wakes a follower.
struct Passer final : ql::EventHandler<std::size_t>, ql::PoolObserver {
    explicit Passer(Ring& sockets) : ring(sockets) {}

    void handleEvent(const std::size_t& pair) override { ring.passOn(pair); }
    void observe(const ql::Transition& transition) override {
        if (transition.by != transition.thread) { // Only under the pool's mutex.
            ++promotions;
        }
    }

    Ring& ring;
    long promotions = 0;
};

void measurePool(const char* name, const Workload& workload, ql::Rank rank) {
    Ring ring(workload);
    Passer passer(ring);
    ql::HandleSet<std::size_t> handles;
    for (std::size_t pair = 0; pair < workload.pairs; ++pair) {
        handles.add(std::make_shared<PairHandle>(ring, passer), ring.socketOf(pair));
    }
    ql::ThreadPool pool(handles, rank, &passer);
    const double rate = ring.measure([&pool](ql::ThreadId id) { pool.join(id); }, [&pool] { pool.stop(); });
    std::cout << '"' << name << R"(": )" << rate << R"(, ")" << name << R"(_promotions": )"
              << static_cast<double>(passer.promotions) / static_cast<double>(ring.events()) << ", ";
}

double measureAce(const Workload& workload) {
    struct Reader final : ACE_Event_Handler {
        Reader(Ring& sockets, std::size_t index) : ring(sockets), pair(index) {}
        int handle_input(ACE_HANDLE /*handle*/) override {
            if (ring.readByte(pair)) {
                ring.passOn(pair);
            }
            return 0;
        }
        Ring& ring;
        std::size_t pair;
    };
    Ring ring(workload);
    std::list<Reader> readers;
    ACE_TP_Reactor implementation(std::size_t{1000});
    ACE_Reactor reactor(&implementation);
    for (std::size_t pair = 0; pair < workload.pairs; ++pair) {
        reactor.register_handler(ring.socketOf(pair), &readers.emplace_back(ring, pair), ACE_Event_Handler::READ_MASK);
    }
    return ring.measure([&reactor](ql::ThreadId) { reactor.run_reactor_event_loop(); },
                        [&reactor] { reactor.end_reactor_event_loop(); });
}

double measureAsio(const Workload& workload) {
    struct Reader {
        Reader(asio::io_context& context, Ring& sockets, std::size_t index)
            : socket(context, sockets.socketOf(index)), ring(sockets), pair(index) {}
        Reader(const Reader&) = delete;
        Reader& operator=(const Reader&) = delete;
        ~Reader() { socket.release(); }

        void readNext() { // NOLINT(misc-no-recursion): it is called back later
            socket.async_read_some(asio::buffer(byte),
                                   [this](const asio::error_code& error, std::size_t) { // NOLINT(misc-no-recursion)
                                       if (!error) {
                                           ring.passOn(pair);
                                           readNext();
                                       }
                                   });
        }

        asio::posix::stream_descriptor socket;
        Ring& ring;
        std::size_t pair;
        std::array<char, 1> byte{};
    };
    Ring ring(workload);
    asio::io_context context(workload.threads);
    std::list<Reader> readers;
    for (std::size_t pair = 0; pair < workload.pairs; ++pair) {
        readers.emplace_back(context, ring, pair).readNext();
    }
    return ring.measure([&context](ql::ThreadId) { context.run(); }, [&context] { context.stop(); });
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 4) {
        throw std::invalid_argument("Usage: bench_pool PAIRS BYTES_IN_FLIGHT THREADS");
    }
    const Workload workload{std::stoul(argv[1]), std::stoul(argv[2]), std::stoi(argv[3])};
    std::cout << '{';
    measurePool("fifo", workload, ql::Rank::FirstInFirstOut);
    measurePool("first_awake", workload, ql::Rank::FirstAwake);
    std::cout << R"("ace": )" << measureAce(workload) << R"(, "asio": )" << measureAsio(workload) << "}\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
