#pragma once

#include "core/pool/handle.h"

#include <concepts>
#include <cstddef>
#include <optional>
#include <vector>

namespace ql {

/// The handles that the leader watches, all at once.
class HandleSet {
public:
    explicit HandleSet(HandleId count) : handles_(count), lastServed_(static_cast<HandleId>(count - 1)) {}

    /// A handle that has an event and is not suspended.
    /// The search starts behind the handle that was served last, so that none starves.
    [[nodiscard]] std::optional<HandleId> select(std::predicate<HandleId> auto hasEvent) const {
        std::size_t index = lastServed_;
        for (std::size_t tried = 0; tried < handles_.size(); ++tried) {
            index = index + 1 == handles_.size() ? 0 : index + 1;
            const auto id = static_cast<HandleId>(index);
            if (!handles_[id].isSuspended() && hasEvent(id)) {
                return id;
            }
        }
        return std::nullopt;
    }

    void noteServed(HandleId id) { lastServed_ = id; }
    void suspend(HandleId id) { handles_[id].suspend(); }
    void resume(HandleId id) { handles_[id].resume(); }

    [[nodiscard]] HandleId lastServed() const { return lastServed_; }
    [[nodiscard]] const Handle& operator[](HandleId id) const { return handles_[id]; }

    bool operator==(const HandleSet&) const = default;

private:
    std::vector<Handle> handles_;
    HandleId lastServed_;
};

} // namespace ql
