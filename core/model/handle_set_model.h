#pragma once

#include "core/pool/observer.h"

#include <concepts>
#include <cstdint>
#include <optional>

namespace ql {

using HandleId = std::uint8_t;

/// What a model of a pool serves: it owns the events behind the handles, and hears of every transition.
template <class Host>
concept PoolHost = requires(Host& host, ThreadId thread, HandleId handle) {
    { host.hasEvent(handle) } -> std::same_as<bool>;
    { host.take(thread, handle) } -> std::same_as<bool>;
    host.leads(thread);
    host.follows(thread);
    host.wakes(thread);
    host.selects(thread, handle);
    host.starts(thread);
    host.finishes(thread);
};

/// A model of `HandleSet`, with up to 32 handles: which are suspended, and whose turn it is.
class HandleSetModel {
public:
    explicit HandleSetModel(HandleId count) : count_(count), lastServed_(static_cast<HandleId>(count - 1)) {}

    /// A handle that has an event and is not suspended.
    /// The search starts behind the handle that was served last, so that none starves.
    [[nodiscard]] std::optional<HandleId> select(std::predicate<HandleId> auto hasEvent) const {
        HandleId id = lastServed_;
        for (HandleId tried = 0; tried < count_; ++tried) {
            id = static_cast<HandleId>(id + 1 == count_ ? 0 : id + 1);
            if (!isSuspended(id) && hasEvent(id)) {
                return id;
            }
        }
        return std::nullopt;
    }

    void noteServed(HandleId id) { lastServed_ = id; }
    void suspend(HandleId id) { suspended_ |= 1U << id; }
    void resume(HandleId id) { suspended_ &= ~(1U << id); }

    [[nodiscard]] HandleId lastServed() const { return lastServed_; }
    [[nodiscard]] bool isSuspended(HandleId id) const { return (suspended_ >> id & 1U) != 0; }

    bool operator==(const HandleSetModel&) const = default;

private:
    std::uint32_t suspended_ = 0;
    HandleId count_;
    HandleId lastServed_;
};

} // namespace ql
