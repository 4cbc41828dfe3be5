/* Judges every line as `check` would. A line that passes must hold the distance. */
#include "fuzz.h"

#include "command/verdict.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const samples[][2] = {
        {"knights3x3", "WBB ..W\nW.. ..W\n... .BB"},
        {"ballbox", "bwwwbww\nwwwb\nwwbwbww\n\nwwbwbww\nwwwb\nbwwwbww"},
        {"knightpath", "a1 d4"},
        {"knightpath", "3 1 1 2 2"}};
    static reading sample;
    if (size == 0) {
        return 0;
    }
    const char *const *chosen = samples[data[0] & 3];
    const case_setup setup = plain_setup(chosen[0]);
    read_memory(&setup, (memory_source){chosen[1], strlen(chosen[1]), SIZE_MAX}, &sample);
    const int64_t distance = look_up(sample.cases);

    memory_source source = {(const char *)data + 1, size - 1, 1U + (data[0] >> 2)};
    line_reader *const lines = lines_open(memory_bytes(&source));
    text_line line;
    fault reason;
    while (lines_next(lines, &line, &reason) == READ_ONE) {
        if (answer_is_right(sample.cases, distance, &line, &reason)) {
            require(strtoll(line.text, NULL, 10) == distance, "a right answer has the distance");
        } else {
            require_printable(&reason);
        }
    }
    free(lines);
    return 0;
}
