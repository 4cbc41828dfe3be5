#include "puzzle.h"

#include "emit/c_file.h"
#include "emit/cache_file.h"
#include "emit/checker.h"
#include "emit/message.h"
#include "game.h"
#include "product.h"

#include "format/header.h"
#include "format/pattern_inspect.h"
#include "text/record.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool search(const gen_options *options, const definition *puzzle, bool rules_only,
                   built_table *table) {
    input_error error;
    return product_search(options, puzzle, rules_only ? 1U << LAYOUT_RULES_ONLY : 0, "", table,
                          &error) ||
           say_failure(options->puzzle, &error);
}

static void report_table(const gen_options *options, const built_table *built) {
    const fewest_table *const table = (const fewest_table *)built->bytes;
    if (options->rules_only) {
        say("%s: rules only, %" PRIu64 " bytes", options->puzzle, (uint64_t)built->size);
        return;
    }
    if (table_layout_of(table) == LAYOUT_PATTERNS) {
        say("%s: %s positions, layout %s, %" PRIu64 " bytes", options->puzzle,
            patterns_positions(table).digits, layout_name(LAYOUT_PATTERNS), (uint64_t)built->size);
        return;
    }
    const uint32_t positions = table_position_count(table);
    say("%s: %" PRIu32 " position%s, layout %s, %" PRIu64 " bytes, greatest distance %" PRIu32,
        options->puzzle, positions, positions == 1 ? "" : "s", layout_name(table_layout_of(table)),
        (uint64_t)built->size, table_diameter(table));
}

static bool generate_table(const gen_options *options, const definition *puzzle) {
    built_table table;
    if (!(options->for_command || product_is_writable(options)) ||
        !search(options, puzzle, options->rules_only, &table)) {
        return false;
    }
    const bool written = options->for_command
                             ? cache_file_write(options->table, options->max_mib, puzzle, &table)
                             : product_write(options, &table);
    if (written && !options->quiet) {
        report_table(options, &table);
    }
    free(table.bytes);
    return written;
}

static bool refuse_costs(const gen_options *options, const definition *puzzle) {
    uint32_t move = 0;
    while (rules_move_cost(puzzle->rules, move) == 1) {
        move++;
    }
    input_error error;
    error_set(&error, puzzle->move_places[move],
              "a checker counts moves, so a puzzle with a 'cost' has none; 'fewest check' judges "
              "its answers");
    return say_failure(options->puzzle, &error);
}

static bool generate_checker(const gen_options *options, const definition *puzzle) {
    const c_name name = product_name(options);
    if (!name_is_word(name.text)) {
        return product_refuse_name(options, "is not 1 to 64 letters, digits or _");
    }
    if (rules_have(puzzle->rules, RULES_COSTS)) {
        return refuse_costs(options, puzzle);
    }
    if (!make_directories(options->out)) {
        return false;
    }
    c_file file;
    c_file_open(&file, options->out, file_named(name.text, "_checker.c").text);
    checker_write(&file, puzzle,
                  strcmp(options->checker, "kattis") == 0 ? CHECKER_KATTIS : CHECKER_TESTLIB,
                  options->counted);
    const bool written = c_file_close(&file);
    if (written && !options->quiet) {
        say("%s: a checker for %s, in %s", options->puzzle, options->checker, file.path);
    }
    return written;
}

static void announce_search(const gen_options *options) {
    if (options->for_command && !options->rules_only && options->print_level == 0) {
        (void)record_write_bytes(stdout, RECORD_SEARCH, (place){0, 0}, "", 0);
    }
}

static bool generate_plain(const gen_options *options, const parsed_definition *parsed) {
    definition puzzle;
    input_error error;
    if (options->levels != NULL || options->print_level != 0) {
        error_set(&error, (place){0, 0},
                  "it is no game, so it has no levels; expected 'positions like level' or "
                  "'positions from level'");
        return say_failure(options->puzzle, &error);
    }
    if (!definition_make(parsed, options->to, &puzzle, &error)) {
        return say_failure(options->puzzle, &error);
    }
    if (puzzle.warning.text[0] != '\0') {
        say_warning(options->puzzle, &puzzle.warning);
    }
    const bool written = options->checker != NULL ? generate_checker(options, &puzzle)
                                                  : generate_table(options, &puzzle);
    definition_free(&puzzle);
    return written;
}

static bool generate_game(const gen_options *options, const parsed_definition *game) {
    if (parsed_warning(game)->text[0] != '\0') {
        say_warning(options->puzzle, parsed_warning(game));
    }
    return options->levels != NULL ? game_pack(options, game) : game_send(options, game);
}

bool puzzle_generate(const gen_options *options, puzzle_text text) {
    input_error error;
    parsed_definition *const parsed = definition_parse(text.bytes, text.size, &error);
    const bool wants_levels = options->levels != NULL || options->level_file_count > 0;
    if (parsed == NULL || !parsed_is_game(parsed)) {
        announce_search(options);
    }
    if (parsed == NULL) {
        return say_failure(options->puzzle, &error);
    }
    const bool written = parsed_is_game(parsed) && wants_levels ? generate_game(options, parsed)
                                                                : generate_plain(options, parsed);
    parsed_free(parsed);
    return written;
}

bool puzzle_generate_again(const gen_options *options, const fewest_table *table) {
    /* The definition's own text may have another goal, where the table was made with --to. */
    const puzzle_rules *const rules = table_rules(table);
    const size_t size = section_size(table, SECTION_RULES);
    definition puzzle = {.rules = malloc(size), .rules_size = size, .goal_places = &(place){0, 0}};
    if (puzzle.rules == NULL) {
        return fail_with("out of memory");
    }
    memcpy(puzzle.rules, rules, size);
    puzzle.text = table_definition(table, &puzzle.text_size);
    const bool written = generate_table(options, &puzzle);
    free(puzzle.rules);
    return written;
}

bool puzzle_write_rules(const gen_options *options, puzzle_text text) {
    definition puzzle;
    input_error error;
    if (!definition_read(text.bytes, text.size, NULL, &puzzle, &error)) {
        return say_failure(options->puzzle, &error);
    }
    built_table table;
    const bool built = search(options, &puzzle, true, &table);
    definition_free(&puzzle);
    if (!built) {
        return false;
    }
    const char *const name = options->puzzle;
    c_file file;
    c_file_open(&file, options->out, file_named(name, "_rules.c").text);
    c_file_print(&file,
                 "#include <stddef.h>\n#include <stdint.h>\n\n"
                 "const uint8_t fewest_%s_rules[] = {",
                 name);
    c_file_numbers(&file, table.bytes, table.size);
    c_file_print(&file, "};\nconst size_t fewest_%s_rules_size = sizeof fewest_%s_rules;\n", name,
                 name);
    free(table.bytes);
    return c_file_close(&file);
}
