#pragma once

#include <cstdint>
#include <string>

namespace ql::os {

/// The name that debuggers and process viewers show for the calling thread.
void nameThisThread(const std::string& name);
/// The number that they show for it.
std::uint64_t thisThreadId();

} // namespace ql::os
