#include "core/os/sockets.h"

#if defined(_WIN32)
#define NOMINMAX
#include <winsock2.h>
#else
#include <csignal>
#include <fcntl.h>
#include <sys/socket.h>
#endif

namespace ql::os {

#if defined(_WIN32)

void shutDownSocket(std::intptr_t socket) {
    shutdown(static_cast<SOCKET>(socket), SD_BOTH);
}

void keepFromChildren(std::intptr_t socket) {
    SetHandleInformation(reinterpret_cast<HANDLE>(socket), HANDLE_FLAG_INHERIT, 0);
}

void ignoreBrokenPipes() {}

#else

void shutDownSocket(std::intptr_t socket) {
    shutdown(static_cast<int>(socket), SHUT_RDWR);
}

void keepFromChildren(std::intptr_t socket) {
    fcntl(static_cast<int>(socket), F_SETFD, FD_CLOEXEC);
}

void ignoreBrokenPipes() {
    [[maybe_unused]] static const auto before = std::signal(SIGPIPE, SIG_IGN);
}

#endif

} // namespace ql::os
