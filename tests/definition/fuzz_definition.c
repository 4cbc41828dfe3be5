/* Any bytes are refused with a printable message, or give rules that a table would accept. */
#include "fuzz/fuzz.h"

#include "format/validate.h"

#include "definition/levels.h"

#include <string.h>

static void check_outcome(bool made, definition *puzzle, input_error *error) {
    if (!made) {
        require_printable(error);
        require(error->where.line > 0 && error->where.column > 0, "a mistake has a place");
        return;
    }
    require(valid_rules(puzzle->rules, (uint32_t)puzzle->rules_size), "the rules are well formed");
    if (!definition_check_positions(puzzle, puzzle->rules->sample, 1, error)) {
        require_printable(error);
    }
    definition_free(puzzle);
}

/* Tries each comment of a game as a level. */
static void play_game(const parsed_definition *game, const char *text, size_t size) {
    const char *const end = text + size;
    for (const char *line = text; line < end;) {
        const char *const line_end = memchr(line, '\n', (size_t)(end - line));
        const size_t length = (size_t)((line_end != NULL ? line_end : end) - line);
        level_reader *const reader = levels_open(game);
        level found;
        definition puzzle;
        input_error error;
        if (reader != NULL && *line == '#' && length > 1 &&
            levels_feed(reader, line + 1, length - 1) && levels_feed(reader, line, 0) &&
            levels_next(reader, &found, &error) == READ_ONE) {
            check_outcome(level_make(game, &found, NULL, &puzzle, &error), &puzzle, &error);
            free(level_text(game, &found, NULL, &error));
        }
        levels_close(reader);
        line += length + (line_end != NULL);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    definition puzzle;
    input_error error;
    parsed_definition *const parsed = definition_parse((const char *)data, size, &error);
    check_outcome(parsed != NULL && definition_make(parsed, NULL, &puzzle, &error), &puzzle,
                  &error);
    if (parsed != NULL && parsed_is_game(parsed)) {
        play_game(parsed, (const char *)data, size);
    }
    parsed_free(parsed);
    return 0;
}
