#include "core/os/terminal.h"

#include "core/os/native_windows.h"

#include <cstdio>

#ifdef _WIN32
#include <cstdlib>
#include <fcntl.h>
#include <initializer_list>
#include <io.h>
#else
#include <unistd.h>
#endif

namespace ql::os {

#ifdef _WIN32

bool hasTerminalForMessages() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

void useUtf8Streams() {
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    // The console outlives this process.
    static const UINT before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(before); });
}

#else

bool hasTerminalForMessages() {
    return isatty(STDERR_FILENO) != 0;
}

void useUtf8Streams() {}

#endif

} // namespace ql::os
