/* Reads and writes that fail only for the moment. */
#ifndef FEWEST_COMMAND_RETRY_H
#define FEWEST_COMMAND_RETRY_H

#include <errno.h>
#include <stdbool.h>

#ifndef _WIN32
#include <poll.h>
#endif

/* Whether a call that has just failed is worth repeating. A parent may have left the descriptor
 * non-blocking; then this waits until it is ready. */
static inline bool may_retry(int descriptor, bool writing) {
#ifdef _WIN32
    (void)descriptor;
    (void)writing;
#else
    if (errno == EAGAIN) {
        struct pollfd awaited = {.fd = descriptor, .events = writing ? POLLOUT : POLLIN};
        return poll(&awaited, 1, -1) >= 0 || errno == EINTR;
    }
#endif
    return errno == EINTR;
}

#endif
