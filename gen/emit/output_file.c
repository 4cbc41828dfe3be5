#include "emit/output_file.h"

#include "emit/message.h"

#include "text/path.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
#define lstat stat
#define fsync _commit
#define mkdir(path, mode) mkdir(path)
#else
#define O_BINARY 0
#endif

bool make_directories(const char *path) {
    char *const parent = strdup(path);
    if (parent == NULL) {
        return fail_with("out of memory");
    }
    /* A parent that cannot be made shows as a failure of the last step. */
    for (char *end = strpbrk(parent, FOLDER_SEPARATORS); end != NULL;
         end = strpbrk(end + 1, FOLDER_SEPARATORS)) {
        *end = '\0';
        (void)mkdir(parent, 0777);
        *end = '/';
    }
    free(parent);
    return mkdir(path, 0777) == 0 || errno == EEXIST ||
           fail_with("cannot create %s: %s", path, strerror(errno));
}

bool output_may_replace(const output_kind *kind, const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0) {
        /* A path that leads nowhere is reported when it is written. */
        return errno == ENOENT || errno == ENOTDIR ||
               fail_with("cannot write %s: %s", path, strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return fail_with("will not replace %s, which is not a plain file; %s", path, kind->cure);
    }
    char head[OUTPUT_HEAD_SIZE];
    FILE *const existing = fopen(path, "rb");
    const size_t size = existing == NULL ? 0 : fread(head, 1, sizeof head, existing);
    const int error = existing == NULL || ferror(existing) ? errno : 0;
    if (existing != NULL) {
        (void)fclose(existing);
    }
    /* Another process may have removed it meanwhile. */
    if (error != 0 && error != ENOENT) {
        return fail_with("will not replace %s, which it cannot read: %s", path, strerror(error));
    }
    return size == 0 || kind->recognises(path, head, size) ||
           fail_with("will not replace %s, which it did not write; %s", path, kind->cure);
}

void output_check(output_file *file, bool succeeded) {
    if (!succeeded && file->error == 0) {
        file->error = errno != 0 ? errno : EIO;
    }
}

/* O_EXCL passes over whatever is there: another run's draft, a user's file, or a link. */
static int create_draft(output_file *file, const char *path) {
    for (unsigned number = 0;; number++) {
        const int length = snprintf(file->draft, sizeof file->draft, "%.*sfewest-gen-%u.part",
                                    folder_length(path), path, number);
        if (length >= OUTPUT_PATH_SIZE || strlen(path) >= OUTPUT_PATH_SIZE - 1) {
            errno = ENAMETOOLONG;
            return -1;
        }
        const int descriptor = open(file->draft, O_WRONLY | O_CREAT | O_EXCL | O_BINARY, 0666);
        if (descriptor >= 0 || errno != EEXIST) {
            return descriptor;
        }
    }
}

void output_open(output_file *file, const output_kind *kind, const char *path) {
    *file = (output_file){.kind = kind};
    (void)snprintf(file->path, sizeof file->path, "%s", path);
    const int descriptor = create_draft(file, path);
    file->stream = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    output_check(file, file->stream != NULL);
    if (descriptor >= 0 && file->stream == NULL) {
        (void)close(descriptor);
        (void)remove(file->draft);
    }
}

void output_write(output_file *file, const void *bytes, size_t size) {
    if (file->error == 0) {
        output_check(file, fwrite(bytes, 1, size, file->stream) == size);
    }
}

static bool replace(const char *from, const char *to) {
#ifdef _WIN32
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) != 0;
#else
    return rename(from, to) == 0;
#endif
}

bool output_close(output_file *file) {
    bool named = false;
    if (file->stream != NULL) {
        if (file->kind->synced) {
            output_check(file, fflush(file->stream) == 0 && fsync(fileno(file->stream)) == 0);
        }
        output_check(file, fclose(file->stream) == 0);
        if (file->error == 0 && output_may_replace(file->kind, file->path)) {
            named = replace(file->draft, file->path);
            output_check(file, named);
        }
        if (!named) {
            (void)remove(file->draft);
        }
    }
    if (file->error != 0) {
        say_cause(CAUSE_SYSTEM, "cannot write %s: %s", file->path, strerror(file->error));
    }
    return named;
}

void output_discard(output_file *file) {
    if (file->stream != NULL) {
        (void)fclose(file->stream);
        (void)remove(file->draft);
    }
}

bool output_close_both(output_file *first, output_file *last) {
    output_check(last, last->error != 0 || fflush(last->stream) == 0);
    if (last->error != 0) {
        output_discard(first);
    } else if (!output_close(first)) {
        output_discard(last);
        return false;
    }
    return output_close(last);
}
