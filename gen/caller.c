#include "caller.h"

#if defined(FEWEST_HAVE_PTHREADS) && !defined(_WIN32)

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

/* The writing end of a pipe is never readable, so this wakes only when the other end closes. */
static void *await_caller(void *unused) {
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLIN};
    while (poll(&output, 1, -1) < 0 && errno == EINTR) {
    }
    if ((output.revents & (POLLERR | POLLHUP)) != 0) {
        _Exit(EXIT_FAILURE);
    }
    return unused;
}

void end_with_caller(void) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, await_caller, NULL) == 0) {
        (void)pthread_detach(thread);
    }
}

#else

void end_with_caller(void) {}

#endif
