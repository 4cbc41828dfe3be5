/* `fewest knightpath --grid`: the distance to every square. */
#include "command/commands.h"
#include "command/digits.h"
#include "command/oracle.h"

#include "knightpath/rules.h"

static int64_t distance_to(const flood *field, puzzle_case *posed, uint32_t square) {
    if (field->distances != NULL) {
        return field->distances[square];
    }
    (void)family_of(posed)->numbered(posed, square, &posed->goal);
    return look_up(posed);
}

static size_t length_of(int64_t number) {
    char text[NUMBER_TEXT_SIZE];
    return (size_t)(spell_number(text, number) - text);
}

exit_status run_grid(const request *asked) {
    const case_setup *setup = &asked->setup;
    if (!request_excludes(asked, OPTION(MOVES) | OPTION(SHOW) | OPTION(JSON) | OPTION(COUNTED),
                          "with ", "--grid")) {
        return EXIT_TROUBLE;
    }
    if (!setup->has_board || !setup->has_start || asked->word_count > 0) {
        return complain("--grid needs --board and --from, and reads no file");
    }
    if (!knightpath_searchable(setup->board.width, setup->board.height)) {
        return complain("the board is too large for --grid; expected at most 2^24 squares");
    }

    puzzle_case posed = {.setup = setup, .board = setup->board, .start.square = setup->start};
    const uint32_t squares = family_of(&posed)->graph(&posed).positions;
    flood field = {0};
    if (has(asked, OPTION(LIVE))) {
        flood_from_start(&field, &posed);
    }
    size_t widest = 0;
    for (uint32_t square = output_is_terminal() ? 0 : squares; square < squares; square++) {
        const size_t length = length_of(distance_to(&field, &posed, square));
        widest = length > widest ? length : widest;
    }
    for (uint32_t square = 0; square < squares; square++) {
        const int64_t distance = distance_to(&field, &posed, square);
        put_repeated(' ', widest > 0 ? widest - length_of(distance) : 0);
        put_number(distance);
        put_char((square + 1) % setup->board.width == 0 ? '\n' : ' ');
    }
    flood_free(&field);
    return EXIT_FINE;
}
