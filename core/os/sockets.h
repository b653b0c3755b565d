#pragma once

#include <cstdint>

namespace ql::os {

/// Frees any thread that is waiting on the socket.
void shutDownSocket(std::intptr_t socket);
void keepFromChildren(std::intptr_t socket);
/// Otherwise, writing to a connection that the server has closed ends the process.
void ignoreBrokenPipes();

} // namespace ql::os
