#pragma once

// What the scripts return, read into types. It may come from any program, so nothing in it is trusted.

#include "core/redis/queue.h"

namespace ql::redis::replies {

/// The attempts and the resends, as the server keeps them.
std::string triesOf(const Order& order);

void addClaimed(Claimed& claimed, Reply reply, const std::string& owner);
/// From the item `first` on.
std::vector<Message> messages(const Reply& list, std::size_t first = 0);
Tended tended(const Reply& reply);
Counts counts(const Reply& reply);
View view(const Reply& reply);

} // namespace ql::redis::replies
