#include "transcript.h"

#include <stdlib.h>
#include <string.h>

static void add_marked(text_buffer *transcript, char mark, const text_buffer *text) {
    for (size_t at = 0; at < text->size;) {
        const size_t length = strcspn(text->bytes + at, "\n");
        text_add(transcript, "%c%s%.*s\n", mark, length > 0 ? " " : "", (int)length,
                 text->bytes + at);
        at += length + 1;
        text_add(transcript, "%s", at > text->size ? "\\\n" : "");
    }
}

const outcome *transcribe(const command_run *run, const char *programs, text_buffer *transcript) {
    assert_number(setenv("PROGRAMS", programs, 1), 0);
    const outcome *const ran =
        shell(run->input.size > 0 ? run->input.bytes : "",
              "PATH=$PROGRAMS:$PATH; cd $SCRATCH; rm -rf fewest\n%s", run->script.bytes);
    add_marked(transcript, '$', &run->script);
    add_marked(transcript, '<', &run->input);
    add_marked(transcript, '>', &ran->out);
    add_marked(transcript, '!', &ran->err);
    text_add(transcript, "? %d\n\n", ran->status);
    return ran;
}

const char *transcript_read(const char *transcript, command_run *run) {
    const char *line = transcript;
    while (*line != '\n') {
        const char *const next = strchr(line, '\n') + 1;
        const char *const text = line + (line[1] == ' ' ? 2 : 1);
        if (*line == '$' || *line == '<') {
            text_add_bytes(*line == '$' ? &run->script : &run->input, text,
                           (size_t)(next - text) - (*next == '\\'));
        }
        line = next;
    }
    return line + 1;
}

void run_free(command_run *run) {
    text_free(&run->script);
    text_free(&run->input);
}
