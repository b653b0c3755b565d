#include "core/os/this_thread.h"

#include "core/os/native_windows.h"

#ifdef _WIN32
#include <bit>
#else
#include <pthread.h>
#include <unistd.h>
#endif

#ifdef __MINGW32__
#include <cxxabi.h>
#endif

namespace ql::os {

#ifdef __MINGW32__

namespace {

/// When a thread ends, MinGW frees its thread_local variables and runs their destructors, Qt's too, in the order in
/// which the program first needed each of the two. So the destructors are asked for before any variable is.
[[gnu::constructor(101)]] void destroyThreadLocalsBeforeTheyAreFreed() {
    abi::__cxa_thread_atexit([](void* /*nothing*/) {}, nullptr, nullptr);
}

} // namespace

#endif

#ifdef _WIN32

void nameThisThread(const std::string& name) {
    // MinGW's headers do not declare it.
    static const auto describe = std::bit_cast<HRESULT(WINAPI*)(HANDLE, PCWSTR)>(
        GetProcAddress(GetModuleHandleW(L"kernelbase.dll"), "SetThreadDescription"));
    if (describe != nullptr) {
        describe(GetCurrentThread(), std::wstring(name.begin(), name.end()).c_str());
    }
}

std::uint64_t thisThreadId() {
    return GetCurrentThreadId();
}

#elif defined(__APPLE__)

void nameThisThread(const std::string& name) {
    pthread_setname_np(name.c_str());
}

std::uint64_t thisThreadId() {
    std::uint64_t id = 0;
    pthread_threadid_np(nullptr, &id);
    return id;
}

#else

void nameThisThread(const std::string& name) {
    pthread_setname_np(pthread_self(), name.c_str());
}

std::uint64_t thisThreadId() {
    return static_cast<std::uint64_t>(gettid());
}

#endif

} // namespace ql::os
