/* Copies its input to a pipe, a byte at a time, each only once the last has been taken. */
#include <poll.h>
#include <sched.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

int main(void) {
    for (int next; (next = getchar()) != EOF;) {
        if (write(STDOUT_FILENO, &(char){(char)next}, 1) != 1) {
            return 1;
        }
        struct pollfd closed = {.fd = STDOUT_FILENO};
        int unread = 0;
        while (ioctl(STDOUT_FILENO, FIONREAD, &unread) == 0 && unread > 0 &&
               poll(&closed, 1, 0) == 0) {
            (void)sched_yield();
        }
    }
    return 0;
}
