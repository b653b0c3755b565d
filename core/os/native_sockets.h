#pragma once

// The few names in which Winsock differs from POSIX. Only for core/os.

#include "core/os/native_windows.h"
#include "core/os/sockets.h"

#include <system_error>

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#include <cerrno>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace ql::os::native {

#ifdef _WIN32

using Descriptor = SOCKET;
using Length = int;

inline int lastError() {
    return WSAGetLastError();
}

inline bool mayTryAgain() {
    return lastError() == WSAEWOULDBLOCK || lastError() == WSAEINTR;
}

inline int poll(pollfd* sockets, std::size_t count, int milliseconds) {
    return WSAPoll(sockets, static_cast<ULONG>(count), milliseconds);
}

#else

using Descriptor = int;
using Length = std::size_t;

inline int lastError() {
    return errno;
}

inline bool mayTryAgain() {
    return errno == EAGAIN || errno == EINTR;
}

inline int poll(pollfd* sockets, std::size_t count, int milliseconds) {
    return ::poll(sockets, static_cast<nfds_t>(count), milliseconds);
}

#endif

inline Descriptor of(SocketId socket) {
    return static_cast<Descriptor>(socket);
}

inline void require(bool hasWorked, const char* call) {
    if (!hasWorked) {
        throw std::system_error(lastError(), std::system_category(), call);
    }
}

} // namespace ql::os::native
