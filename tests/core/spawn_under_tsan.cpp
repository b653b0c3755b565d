// Qt 6.4 starts a program with clone(CLONE_VM). ThreadSanitizer takes that for a fork, so it marks the memory that
// parent and child share as the child's, and stops at the next new thread. This goes round its interceptor.
#if defined(__SANITIZE_THREAD__) && defined(__linux__)

extern "C" {
int __clone(int (*run)(void*), void* stack, int flags, void* argument, ...);

int cloneUnseen(int (*run)(void*), void* stack, int flags, void* argument, int* pidfd) __asm__("clone");
int cloneUnseen(int (*run)(void*), void* stack, int flags, void* argument, int* pidfd) {
    return __clone(run, stack, flags, argument, pidfd);
}
}

#endif
