/* Any bytes are refused with a printable message, or give levels whose rules a table would accept.
 * The first byte chooses a game, and how many bytes are fed at once. */
#include "fuzz/fuzz.h"

#include "format/validate.h"

#include "definition/levels.h"

#include <string.h>

static const char *const games[] = {
    "symbols . @ $\npositions like level\nlegend # = gap\nlegend space - _ = .\nlegend . = . -> $\n"
    "legend * = $ -> $\nlegend + = @ -> $\nmove r = a1 b1: @ . -> . @ anywhere cost 0\n"
    "move U = a1 a2 a3: @ $ . -> . @ $ anywhere\nmove (b2 c2)\n",

    "symbols .\nletters A..D\npositions from level\nlegend # = gap\nlegend * = . -> A\n"
    "move slide A B over . fully alike\nmove slide C..D over . freely\n",

    "board 3x2\nsymbols o x\nletters A..Z\npositions from level\nlegend . space = o\ngoal ?AA???\n"
    "avoid x?????\nmove slide A..Z over o lengthwise repeated\n",

    "board #oo/###/oo-\nnumbers 8..12\npositions from level\nlegend % = gap\nlegend _ = 8 -> 12\n"
    "move a1: ?a -> ?(a + 1) anywhere\n"};

enum { GAMES = sizeof games / sizeof *games };

static void require_place(const input_error *error) {
    require_printable(error);
    require(error->where.line > 0 && error->where.column > 0, "a failure has a place");
}

static void try_level(const parsed_definition *game, const level *found) {
    definition puzzle;
    input_error error;
    if (!level_make(game, found, NULL, &puzzle, &error)) {
        require_place(&error);
        return;
    }
    require(valid_rules(puzzle.rules, (uint32_t)puzzle.rules_size), "the rules are well formed");
    char *const text = level_text(game, found, NULL, &error);
    require(text != NULL, "a level that has rules has a text");
    definition plain;
    if (definition_read(text, strlen(text), NULL, &plain, &error)) {
        require(memcmp(plain.rules->sample, puzzle.rules->sample, BOARD_MAX_CELLS) == 0,
                "the text has the level's start");
        definition_free(&plain);
    } else {
        require(strstr(error.text, "no position matches") != NULL || error_is_too_large(&error),
                "the text is a definition");
    }
    free(text);
    definition_free(&puzzle);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    const char *const text = games[data[0] % GAMES];
    const size_t at_once = 1 + (size_t)data[0] / GAMES;
    input_error error;
    parsed_definition *const game = definition_parse(text, strlen(text), &error);
    level_reader *const reader = game != NULL ? levels_open(game) : NULL;
    require(reader != NULL, "the game is right");
    read_result result = READ_MORE;
    for (size_t fed = 1; result == READ_MORE || result == READ_ONE;) {
        level found;
        result = levels_next(reader, &found, &error);
        if (result == READ_ONE) {
            try_level(game, &found);
        } else if (result == READ_MORE) {
            const size_t count = size - fed < at_once ? size - fed : at_once;
            require(levels_feed(reader, (const char *)data + fed, count), "there is memory");
            fed += count;
        }
    }
    if (result == READ_ERROR) {
        require_place(&error);
    }
    levels_close(reader);
    parsed_free(game);
    return 0;
}
