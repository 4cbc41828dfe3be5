/* Judges every line as `check` would. A line that passes must hold the distance, or that many
 * moves. */
#include "fuzz.h"
#include "support/memory.h"

#include "command/tools/verdict.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const samples[][2] = {
        {"knights3x3", "WBB ..W\nW.. ..W\n... .BB"},
        {"ballbox", "bwwwbww\nwwwb\nwwbwbww\n\nwwbwbww\nwwwb\nbwwwbww"},
        {"knightpath", "a1 d4"},
        {"knightpath", "3 1 1 2 2"}};
    static file_read sample;
    if (size == 0) {
        return 0;
    }
    const char *const *chosen = samples[data[0] & 3];
    const case_setup setup = plain_setup(chosen[0]);
    any_puzzle *const puzzle = open_setup(&setup);
    read_cases(puzzle, (memory_source){chosen[1], strlen(chosen[1]), SIZE_MAX}, &sample);
    const int64_t distance = engine_distance(&puzzle->engine, sample.read);

    memory_source source = {(const char *)data + 1, size - 1, 1U + (data[0] >> 2)};
    line_reader lines = {0};
    text_line line;
    input_error error;
    for (read_result found; (found = lines_next(&lines, &line, &error)) <= READ_MORE;) {
        verdict judging = {.puzzle = puzzle, .query = sample.read, .way = {distance, distance}};
        if (found == READ_MORE) {
            feed_memory(&lines, &source);
        } else if (judge_piece(&judging, &line)) {
            require(judging.has_moves ? judging.spent.cost == distance
                                      : strtoll(line.text, NULL, 10) == distance,
                    "a right answer has the distance");
        } else {
            require_printable(&judging.reason);
        }
    }
    lines_free(&lines);
    puzzle_close(puzzle);
    return 0;
}
