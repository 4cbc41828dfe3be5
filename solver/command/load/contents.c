#include "command/load/contents.h"

#include "command/io/file.h"

#include "format/header.h"
#include "text/path.h"
#include "whole_file.h"

#include <string.h>

bool contents_read(const char *path, size_t most, file_contents *contents, input_error *error) {
    *contents = (file_contents){0};
    return read_whole(fopen(path, "rb"), most, &contents->bytes) ||
           error_fail(error, CAUSE_SYSTEM, (place){0, 0}, "cannot read: %s", strerror(errno));
}

#if defined(_WIN32) || defined(__wasi__)

#define map_file(path, bytes) false
#define unmap_file(bytes) (void)0

#else

#include <signal.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static struct {
    int descriptor;
    struct stat status; /* when it was mapped */
    char message[2 * PATH_SIZE];
} watched = {.descriptor = -1};

/* A map shows what is written to the file. A new file that takes its name does no harm. */
static void end_if_changed(void) {
    struct stat now;
    if (fstat(watched.descriptor, &now) == 0 &&
        (now.st_size != watched.status.st_size ||
         now.st_mtim.tv_sec != watched.status.st_mtim.tv_sec ||
         now.st_mtim.tv_nsec != watched.status.st_mtim.tv_nsec)) {
        (void)!write(STDERR_FILENO, watched.message, strlen(watched.message));
        _Exit(EXIT_TROUBLE);
    }
}

/* A read past the file's new end, or one that its new bytes lead astray. Any other fault comes
 * again when this returns, and then has its usual effect. */
static void on_fault(int number) {
    end_if_changed();
    (void)signal(number, SIG_DFL);
}

/* All code trusts the header and the rules of an open table, so a copy takes their place in the
 * map. Writing to private pages would not do: cutting the file short drops those too. */
static bool copy_trusted_part(int descriptor, void *map, size_t size) {
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const size_t end = size < sizeof(fewest_table) ? size : header_bound(map, SECTION_DEFINITION);
    const size_t part = end + page < size ? end + page - end % page : size;
    return mmap(map, part, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1,
                0) == map &&
           pread(descriptor, map, part, 0) == (ssize_t)part;
}

static bool map_file(const char *path, vector *bytes) {
    if (stat(path, &watched.status) != 0 || !S_ISREG(watched.status.st_mode)) {
        return false;
    }
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    const size_t size =
        fstat(descriptor, &watched.status) == 0 ? (size_t)watched.status.st_size : 0;
    void *const map = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (map == MAP_FAILED || !copy_trusted_part(descriptor, map, size)) {
        (void)(map != MAP_FAILED && munmap(map, size));
        (void)close(descriptor);
        return false;
    }
    *bytes = (vector){map, size, size};
    watched.descriptor = descriptor;
    (void)snprintf(watched.message, sizeof watched.message,
                   "fewest: %s: its size or time changed while in use, as when it is overwritten\n",
                   name_of(path).text);
    guard_output(end_if_changed);
    (void)signal(SIGBUS, on_fault);
    (void)signal(SIGSEGV, on_fault);
    return true;
}

static void unmap_file(const vector *bytes) {
    flush_output();
    (void)munmap(bytes->items, bytes->count);
    (void)close(watched.descriptor);
    watched.descriptor = -1;
}

#endif

bool contents_map(const char *path, file_contents *contents, input_error *error) {
    contents->mapped = !ends_with(path, ".pack") && map_file(path, &contents->bytes);
    return contents->mapped || contents_read(path, UINT32_MAX, contents, error);
}

void contents_free(file_contents *contents) {
    if (contents->mapped) {
        unmap_file(&contents->bytes);
    } else {
        free(contents->bytes.items);
    }
    *contents = (file_contents){0};
}
