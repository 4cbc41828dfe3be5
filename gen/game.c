#include "game.h"

#include "definition/levels.h"
#include "emit/message.h"
#include "layout/pack.h"
#include "product.h"

#include "text/record.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const gen_options *options;
    const parsed_definition *game;
    const char *path; /* of the file of levels, for messages */
    uint64_t levels;  /* read from it so far */
    uint64_t skipped;
    bool finished; /* the rest of the file is not needed */
    pack_draft pack;
    input_error error;
} game_work;

/* False, with the error set, to stop. */
typedef bool level_use(game_work *work, const level *found);

static const place WHOLE_FILE = {0, 0};

/* fread would wait to fill its buffer, and hold back the answer to a level that has come. */
static bool feed(level_reader *reader, int descriptor, input_error *error) {
    static char bytes[1 << 16];
    const ssize_t count = read(descriptor, bytes, sizeof bytes);
    if (count < 0) {
        return error_fail(error, CAUSE_SYSTEM, WHOLE_FILE, "cannot read: %s", strerror(errno));
    }
    return levels_feed(reader, bytes, (size_t)count) || error_out_of_memory(error);
}

static bool use_levels(game_work *work, int descriptor, level_use *use) {
    level_reader *const reader = levels_open(work->game);
    bool fine = reader != NULL || error_out_of_memory(&work->error);
    for (read_result result = READ_MORE; fine && result != READ_END && !work->finished;) {
        level found;
        result = levels_next(reader, &found, &work->error);
        if (result == READ_ONE) {
            work->levels++;
            fine = use(work, &found);
        } else if (result != READ_END) {
            fine = result == READ_MORE && feed(reader, descriptor, &work->error);
        }
    }
    levels_close(reader);
    return fine;
}

static bool use_file(game_work *work, const char *path, level_use *use) {
    const bool named = strcmp(path, "-") != 0;
    const int descriptor = named ? open(path, O_RDONLY) : STDIN_FILENO;
    work->path = named ? path : "<stdin>";
    work->levels = 0;
    if (descriptor < 0) {
        return error_fail(&work->error, CAUSE_SYSTEM, WHOLE_FILE, "cannot open: %s",
                          strerror(errno));
    }
#ifdef _WIN32
    (void)_setmode(descriptor, _O_BINARY);
#endif
    const bool fine = use_levels(work, descriptor, use);
    if (named) {
        (void)close(descriptor);
    }
    return fine;
}

static place place_of(const level *found) {
    return (place){found->line, 1};
}

/* Puts the level's number before the error. Returns false. */
static bool blame(game_work *work, const level *found) {
    const input_error was = work->error;
    (void)error_fail(&work->error, was.cause,
                     was.where.line == LINE_OF_TO ? was.where : place_of(found),
                     "level %" PRIu64 ": %s", found->number, was.text);
    /* A level's positions and goal are not the user's to change, and a pack has only whole tables.
     */
    work->error.cures = was.cures & (CURE_MAX_SIZE | CURE_WHOLE);
    return false;
}

static bool make_table(game_work *work, const level *found, table_layout layout,
                       built_table *table) {
    definition puzzle;
    if (!level_make(work->game, found, work->options->to, &puzzle, &work->error)) {
        return false;
    }
    char label[32];
    (void)snprintf(label, sizeof label, "level %" PRIu64 ": ", found->number);
    const bool built =
        product_search(work->options, &puzzle, 1U << layout, label, table, &work->error);
    definition_free(&puzzle);
    return built;
}

static bool pack_level(game_work *work, const level *found) {
    built_table table = {0};
    if (make_table(work, found, LAYOUT_ONE_ROW, &table)) {
        const bool added = pack_add(&work->pack, &table, &work->error) || blame(work, found);
        free(table.bytes);
        return added;
    }
    (void)blame(work, found);
    if (!error_is_too_large(&work->error)) {
        return false;
    }
    if (!work->options->skip_large) {
        error_add(&work->error, "; --skip-large would leave the level out");
        return false;
    }
    error_add(&work->error, "; the level is left out");
    say_warning(work->path, &work->error);
    work->skipped++;
    return pack_add(&work->pack, &(built_table){0}, &work->error);
}

static bool make_pack(game_work *work, built_table *pack) {
    if (use_file(work, work->options->levels, pack_level)) {
        if (work->levels > 0) {
            return pack_finish(&work->pack, pack, &work->error);
        }
        error_set(&work->error, WHOLE_FILE, "it has no level");
    }
    pack_free(&work->pack);
    return false;
}

bool game_pack(const gen_options *options, const parsed_definition *game) {
    game_work work = {.options = options, .game = game};
    built_table pack;
    if (!product_is_writable(options)) {
        return false;
    }
    if (!make_pack(&work, &pack)) {
        return say_failure(work.path, &work.error);
    }
    const bool written = product_write(options, &pack);
    if (written && !options->quiet) {
        say("%s: %" PRIu64 " level%s, %" PRIu64 " left out, %" PRIu64 " bytes", work.path,
            work.levels, work.levels == 1 ? "" : "s", work.skipped, (uint64_t)pack.size);
    }
    free(pack.bytes);
    return written;
}

static bool check_sent(game_work *work, bool sent) {
    return sent || error_fail(&work->error, CAUSE_SYSTEM, WHOLE_FILE, "cannot write the output: %s",
                              strerror(errno));
}

static bool send_rules(game_work *work, const level *found) {
    built_table table;
    if (make_table(work, found, LAYOUT_RULES_ONLY, &table)) {
        const bool sent = check_sent(work, record_write_bytes(stdout, RECORD_LEVEL, place_of(found),
                                                              table.bytes, table.size));
        free(table.bytes);
        return sent;
    }
    if (!error_is_too_large(&work->error)) {
        return blame(work, found);
    }
    work->error.where = place_of(found);
    return check_sent(work, record_write_message(stdout, RECORD_TOO_LARGE, &work->error));
}

static bool send_definition(game_work *work, const level *found) {
    if (found->number != work->options->print_level) {
        return true;
    }
    work->finished = true;
    char *const text = level_text(work->game, found, work->options->to, &work->error);
    const bool sent = text != NULL
                          ? check_sent(work, record_write_bytes(stdout, RECORD_DEFINITION,
                                                                WHOLE_FILE, text, strlen(text)))
                          : blame(work, found);
    free(text);
    return sent;
}

bool game_send(const gen_options *options, const parsed_definition *game) {
    game_work work = {.options = options, .game = game};
    const bool one = options->print_level != 0;
    bool fine = true;
    for (size_t i = 0; fine && i < options->level_file_count && !work.finished; i++) {
        fine = record_write_bytes(stdout, RECORD_FILE, WHOLE_FILE, "", 0) &&
               use_file(&work, options->level_files[i], one ? send_definition : send_rules);
    }
    if (fine && one && !work.finished) {
        fine = error_fail(&work.error, CAUSE_MISTAKE, WHOLE_FILE,
                          "there is no level %" PRIu64 "; it has %" PRIu64, options->print_level,
                          work.levels);
    }
    return fine ? record_write_bytes(stdout, RECORD_END, WHOLE_FILE, "", 0)
                : say_failure(work.path, &work.error);
}
