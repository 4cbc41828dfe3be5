/* Reads cases of PUZZLE whole and a byte at a time. Both ways must find the same good cases. */
#include "fuzz.h"

#include <string.h>

static case_setup choose_setup(uint32_t options) {
    static const fewest_board boards[] = {{0, 0}, {8, 8}, {30, 2}, {FEWEST_OPEN, FEWEST_OPEN}};
    case_setup setup = plain_setup(PUZZLE);
    if (setup.game->picture == NULL) {
        setup.board = boards[options & 3];
        setup.has_board = (options & 3) != 0;
        setup.has_start = (options & 4) != 0;
        setup.start = (fewest_square){2, 1};
        setup.counted = (options & 8) != 0;
        setup.base = (options & 16) == 0;
    }
    return setup;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static reading whole;
    static reading dripped;
    if (size == 0) {
        return 0;
    }
    const case_setup setup = choose_setup(data[0]);
    const puzzle_family *family = setup.game->family;
    read_memory(&setup, (memory_source){(const char *)data + 1, size - 1, SIZE_MAX}, &whole);
    read_memory(&setup, (memory_source){(const char *)data + 1, size - 1, 1}, &dripped);
    require(whole.end == dripped.end && whole.count == dripped.count, "both ways end alike");
    for (size_t i = 0; i < whole.count && i < MOST_KEPT; i++) {
        require(family->same(whole.cases[i].start, dripped.cases[i].start) &&
                    family->same(whole.cases[i].goal, dripped.cases[i].goal),
                "both ways read the same case");
        require(look_up(&whole.cases[i]) >= FEWEST_UNREACHABLE, "a case that is read is valid");
    }
    if (whole.end == READ_FAULT) {
        require_printable(&whole.problem);
        require(whole.problem.where.line > 0 && whole.problem.where.column > 0,
                "a fault has a place");
        require(whole.problem.where.line == dripped.problem.where.line &&
                    strcmp(whole.problem.text, dripped.problem.text) == 0,
                "both ways find the same fault");
    }
    return 0;
}
