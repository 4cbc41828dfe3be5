#include "command/io/terminal.h"

#include "text/digits.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
#elif !defined(__wasi__)
#include <signal.h>
#include <sys/ioctl.h>
#endif

enum { USUAL_COLUMNS = 80, MOST_COLUMNS = 10000 };

void prepare_streams(void) {
    (void)setvbuf(stdout, NULL, _IONBF, 0);
#ifdef _WIN32
    (void)_setmode(STDIN_FILENO, O_BINARY);
    (void)_setmode(STDOUT_FILENO, O_BINARY);
#elif !defined(__wasi__)
    /* A limit on file size should fail a write, with a message, as a full disk does. */
    (void)signal(SIGXFSZ, SIG_IGN);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        const int flags = fcntl(stream, F_GETFL);
        if (flags < 0) {
            /* The next file opened would pass for a closed stream. This one fails when used. */
            (void)open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        } else if ((flags & O_NONBLOCK) != 0) {
            /* stdio cannot wait for a pipe that a parent has left non-blocking. */
            (void)fcntl(stream, F_SETFL, flags & ~O_NONBLOCK);
        }
    }
#endif
}

bool output_takes_colour(void) {
    const char *const refusal = getenv("NO_COLOR");
    const char *const terminal = getenv("TERM");
    if (!isatty(STDOUT_FILENO) || (refusal != NULL && *refusal != '\0') ||
        (terminal != NULL && strcmp(terminal, "dumb") == 0)) {
        return false;
    }
#ifdef _WIN32
    HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
#else
    return true;
#endif
}

uint32_t output_columns(void) {
#ifdef TIOCGWINSZ
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0) {
        return window.ws_col;
    }
#endif
    const char *const setting = getenv("COLUMNS");
    const uint64_t columns = setting != NULL ? scan_digits(setting).value : 0;
    return columns >= 1 && columns <= MOST_COLUMNS ? (uint32_t)columns : USUAL_COLUMNS;
}
