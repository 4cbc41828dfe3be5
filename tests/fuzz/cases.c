/* Reads cases whole and a byte at a time. Both ways must find the same good cases. PUZZLE names a
 * built-in puzzle; without it, the first byte also chooses among some definitions, and scrambles.
 * Whole lines take the short cut for the usual case, and single bytes never do. */
#include "fuzz.h"
#include "support/memory.h"

#ifdef PUZZLE

static any_puzzle *open_puzzle(uint32_t choice) {
    static const fewest_board boards[] = {{0, 0}, {8, 8}, {30, 2}, {FEWEST_OPEN, FEWEST_OPEN}};
    case_setup setup = plain_setup(PUZZLE);
    setup.counted = (choice & 8) != 0;
    if (strcmp(PUZZLE, "knightpath") == 0) {
        setup.board = boards[choice & 3];
        setup.has_board = (choice & 3) != 0;
        setup.has_start = (choice & 4) != 0;
        setup.start = (fewest_square){2, 1};
        setup.base = (choice & 16) == 0;
        setup.rectangles = !setup.has_board && (choice & 32) != 0;
    }
    return open_setup(&setup);
}

#else

#include "command/board/board.h"
#include "layout/build.h"

static const char *const DEFINITIONS[] = {
    "board 3x2\nsymbols 0 1 2 3 4 5\npositions like 123/450\nmove a1 b1: 0 ?t -> ?t 0 anywhere "
    "turned\n",
    "board 2x2\nsymbols 12 3 red [x\nmove step a1 anywhere\n",
    "board 3x3\nsymbols - #\ncases side-by-side\nmove (a1 b1) anywhere turned\n",
    "board #oo#/####/o#oo\nsymbols . @ $\npositions from @./.$.\ngoal ?"
    "?/?"
    "?$\nmove (a1 b1) anywhere turned\n",
    "board 4x1\nsymbols a A , \"\navoid aa?"
    "?\nmove step a1 anywhere\n",
    "board o/oo/ooo\nsymbols E N D\ncases side-by-side\nmove (a1 b1) anywhere turned\n",
    "board 1x2\nsymbols 1 2\ncases side-by-side\nmove step a1\n",
    "board 1x1\nsymbols 1 10 100\ngoal 1\nmove step a1\n"};

static any_puzzle *open_puzzle(uint32_t choice) {
    static built_table tables[sizeof DEFINITIONS / sizeof *DEFINITIONS];
    const char *const text = DEFINITIONS[choice & 7];
    built_table *const table = &tables[choice & 7];
    if (table->bytes == NULL) {
        definition rules;
        input_error error;
        require(definition_read(text, strlen(text), NULL, &rules, &error) &&
                    table_build(&rules, &(table_options){.max_bytes = 1 << 24, .workers = 1}, table,
                                &error),
                error.text);
        definition_free(&rules);
    }
    options given = {.syntax = &COMMAND_SYNTAX, .bits = (choice & 8) != 0 ? OPTION(COUNTED) : 0};
    if ((choice & 16) != 0 && (choice & 7) == 0) {
        given.bits |= OPTION(TO) | ((choice & 32) != 0 ? OPTION(SCRAMBLE) : 0);
        given.values[OPTION_TO] = "123/450";
    }
    return board_open(fewest_table_open(table->bytes, table->size), "fuzzed", &given);
}

#endif

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static file_read whole;
    static file_read dripped;
    if (size == 0) {
        return 0;
    }
    any_puzzle *const puzzle = open_puzzle(data[0]);
    read_cases(puzzle, (memory_source){(const char *)data + 1, size - 1, SIZE_MAX}, &whole);
    read_cases(puzzle, (memory_source){(const char *)data + 1, size - 1, 1}, &dripped);
    require(whole.end == dripped.end && whole.count == dripped.count, "both ways end alike");
    for (size_t i = 0; i < whole.count && i < MOST_KEPT; i++) {
        require(same_position(&puzzle->engine, &whole.read[i].start, &dripped.read[i].start) &&
                    same_position(&puzzle->engine, &whole.read[i].goal, &dripped.read[i].goal),
                "both ways read the same case");
        require(whole.read[i].line == dripped.read[i].line, "both ways give a case one line");
        require(engine_distance(&puzzle->engine, &whole.read[i]) >= FEWEST_UNREACHABLE,
                "a case that is read is valid");
    }
    if (whole.end == READ_ERROR) {
        require_printable(&whole.error);
        require(whole.error.where.line > 0 && whole.error.where.column > 0, "an error has a place");
        require(whole.error.where.line == dripped.error.where.line &&
                    strcmp(whole.error.text, dripped.error.text) == 0,
                "both ways find the same error");
    }
    puzzle_close(puzzle);
    return 0;
}
