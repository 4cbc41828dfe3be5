#include "text/record.h"

#include "text/digits.h"

#include <inttypes.h>
#include <string.h>

enum { CAUSE, CURES, LINE, COLUMN, SIZE, FIELDS };

static bool write_record(FILE *stream, record_kind kind, const input_error *head, const void *bytes,
                         size_t size) {
    return fprintf(stream, "%c %d %" PRIu32 " %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", (char)kind,
                   (int)head->cause, head->cures, head->where.line, head->where.column,
                   (uint64_t)size) > 0 &&
           fwrite(bytes, 1, size, stream) == size && fflush(stream) == 0;
}

bool record_write_message(FILE *stream, record_kind kind, const input_error *message) {
    return write_record(stream, kind, message, message->text, strlen(message->text));
}

bool record_write_bytes(FILE *stream, record_kind kind, place where, const void *bytes,
                        size_t size) {
    const input_error no_message = {.where = where};
    return write_record(stream, kind, &no_message, bytes, size);
}

static record_kind read_head(FILE *stream, uint64_t *fields) {
    char line[2 + FIELDS * NUMBER_TEXT_SIZE + 1];
    if (fgets(line, sizeof line, stream) == NULL || line[0] == '\0') {
        return RECORD_NONE;
    }
    const char *at = line + 1;
    for (size_t i = 0; i < FIELDS; i++) {
        if (*at != ' ') {
            return RECORD_NONE;
        }
        const digit_run run = scan_digits(at + 1);
        fields[i] = run.value;
        at = run.end;
    }
    return *at == '\n' && fields[CAUSE] <= CAUSE_FAULT && fields[SIZE] <= UINT32_MAX
               ? (record_kind)line[0]
               : RECORD_NONE;
}

record_kind record_read(FILE *stream, input_error *message, vector *bytes) {
    uint64_t fields[FIELDS];
    const record_kind kind = read_head(stream, fields);
    if (kind == RECORD_NONE) {
        return kind;
    }
    const size_t size = (size_t)fields[SIZE];
    bytes->count = 0;
    if (vector_extend(bytes, size, 1) == NULL) {
        (void)error_out_of_memory(message);
        return RECORD_FAILURE;
    }
    if (fread(bytes->items, 1, size, stream) != size) {
        return RECORD_NONE;
    }
    message->where = (place){fields[LINE], fields[COLUMN]};
    if (kind == RECORD_WARNING || kind == RECORD_FAILURE || kind == RECORD_TOO_LARGE) {
        message->cause = (failure_cause)fields[CAUSE];
        message->cures = (uint32_t)fields[CURES];
        escape(bytes->items, size, message->text, sizeof message->text);
    }
    return kind;
}
