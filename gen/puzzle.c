#include "puzzle.h"

#include "emit/c_file.h"
#include "emit/checker.h"
#include "emit/message.h"
#include "emit/name.h"
#include "emit/standalone.h"
#include "emit/table_file.h"
#include "layout/build.h"
#include "progress.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MIB_BITS = 20 };

static bool read_definition(const gen_options *options, puzzle_text text, definition *puzzle) {
    input_error error;
    if (!definition_read(text.bytes, text.size, options->to, puzzle, &error)) {
        return say_failure(options->puzzle, &error);
    }
    if (puzzle->warning.text[0] != '\0') {
        say_warning(options->puzzle, &puzzle->warning);
    }
    return true;
}

static bool search(const gen_options *options, const definition *puzzle, bool rules_only,
                   built_table *table) {
    progress_line line = {0};
    const table_options wanted = {
        .max_bytes = (uint64_t)(options->max_mib != 0 ? options->max_mib : DEFAULT_MAX_MIB)
                     << MIB_BITS,
        .workers = options->jobs,
        .layouts = rules_only ? 1U << LAYOUT_RULES_ONLY : 0,
        .progress = isatty(STDERR_FILENO) ? progress_show : NULL,
        .context = &line};
    input_error error;
    const bool built = table_build(puzzle, &wanted, table, &error);
    progress_clear(&line);
    return built || say_failure(options->puzzle, &error);
}

static void report_table(const gen_options *options, const built_table *built) {
    const fewest_table *const table = (const fewest_table *)built->bytes;
    if (options->rules_only) {
        say("%s: rules only, %" PRIu64 " bytes", options->puzzle, (uint64_t)built->size);
        return;
    }
    const uint32_t positions = table_position_count(table);
    say("%s: %" PRIu32 " position%s, layout %s, %" PRIu64 " bytes, greatest distance %" PRIu32,
        options->puzzle, positions, positions == 1 ? "" : "s", layout_name(table_layout_of(table)),
        (uint64_t)built->size, table_diameter(table));
}

/* --name, or else the definition's. */
static c_name name_of(const gen_options *options) {
    c_name name = name_of_file(options->puzzle);
    if (options->name != NULL) {
        (void)snprintf(name.text, sizeof name.text, "%s", options->name);
    }
    return name;
}

static bool refuse_name(const gen_options *options, const char *refusal) {
    return usage_error("the name %s %s; choose another with --name",
                       quote_text(name_of(options).text).text, refusal);
}

static bool standalone_is_writable(const gen_options *options) {
    const c_name name = name_of(options);
    if (name_refusal(name.text) != NULL) {
        return refuse_name(options, name_refusal(name.text));
    }
    return c_file_is_ours(options->out, file_named(name.text, ".h").text) &&
           c_file_is_ours(options->out, file_named(name.text, ".c").text);
}

/* Neither file gets its name until both are written. */
static bool write_standalone(const gen_options *options, const built_table *table) {
    if (!make_directories(options->out)) {
        return false;
    }
    const c_name name = name_of(options);
    c_file header;
    c_file source;
    c_file_open(&header, options->out, file_named(name.text, ".h").text);
    c_file_open(&source, options->out, file_named(name.text, ".c").text);
    standalone_write(table->bytes, table->size, name.text, &header, &source);
    return output_close_both(&header, &source);
}

static bool table_is_writable(const gen_options *options) {
    if (options->table == NULL) {
        return standalone_is_writable(options);
    }
    return options->for_command || table_file_is_writable(options->table);
}

static bool write_table(const gen_options *options, const built_table *table) {
    if (options->table == NULL) {
        return write_standalone(options, table);
    }
    return options->for_command ? table_file_hand_over(options->table, table->bytes, table->size)
                                : table_file_write(options->table, table->bytes, table->size);
}

static bool generate_table(const gen_options *options, const definition *puzzle) {
    built_table table;
    if (!table_is_writable(options) || !search(options, puzzle, options->rules_only, &table)) {
        return false;
    }
    const bool written = write_table(options, &table);
    if (written && !options->quiet) {
        report_table(options, &table);
    }
    free(table.bytes);
    return written;
}

static bool generate_checker(const gen_options *options, const definition *puzzle) {
    const c_name name = name_of(options);
    if (!name_is_word(name.text)) {
        return refuse_name(options, "is not 1 to 64 letters, digits or _");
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

bool puzzle_generate(const gen_options *options, puzzle_text text) {
    definition puzzle;
    if (!read_definition(options, text, &puzzle)) {
        return false;
    }
    const bool written = options->checker != NULL ? generate_checker(options, &puzzle)
                                                  : generate_table(options, &puzzle);
    definition_free(&puzzle);
    return written;
}

bool puzzle_write_rules(const gen_options *options, puzzle_text text) {
    definition puzzle;
    if (!read_definition(options, text, &puzzle)) {
        return false;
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
