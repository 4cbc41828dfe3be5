/* terminal COLUMNS COMMAND...: runs a command on a pseudo-terminal, types its own input there, and
 * prints what the command shows. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum { FAILED = 125 };

static int open_quiet_side(int master, unsigned short columns) {
    struct termios modes;
    const int side = grantpt(master) || unlockpt(master) ? -1 : open(ptsname(master), O_RDWR);
    if (side < 0 || tcgetattr(side, &modes) != 0) {
        return -1;
    }
    modes.c_lflag &= ~(tcflag_t)ECHO;
    modes.c_oflag &= ~(tcflag_t)OPOST;
    return tcsetattr(side, TCSANOW, &modes) ||
                   ioctl(side, TIOCSWINSZ, &(struct winsize){.ws_col = columns})
               ? -1
               : side;
}

int main(int argc, char **argv) {
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    const int side =
        argc < 3 ? -1 : open_quiet_side(master, (unsigned short)strtol(argv[1], NULL, 10));
    if (side < 0) {
        return FAILED;
    }
    const pid_t child = fork();
    if (child == 0) {
        for (int stream = 0; stream <= STDERR_FILENO; stream++) {
            (void)dup2(side, stream);
        }
        execvp(argv[2], argv + 2);
        _exit(FAILED);
    }
    (void)close(side);
    char bytes[1024];
    const size_t typed = fread(bytes, 1, sizeof bytes - 1, stdin);
    bytes[typed] = 'D' - '@';
    if (write(master, bytes, typed + 1) < 0) {
        return FAILED;
    }
    for (ssize_t count; (count = read(master, bytes, sizeof bytes)) > 0;) {
        (void)fwrite(bytes, 1, (size_t)count, stdout);
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status) : FAILED;
}
