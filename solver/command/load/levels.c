#include "command/load/levels.h"

#include "command/io/file.h"

#include "format/pack.h"

exit_status complain_of_level(const loaded_level *level, const input_error *error) {
    input_error placed;
    error_set(&placed, level->where, "level %" PRIu64 ": %s", level->number, error->text);
    return complain("%s", error_locate(&placed, name_of(level->path).text, "").text);
}

static void open_level(loaded_level *level, const void *bytes, size_t size, input_error *error) {
    uint8_t start[BOARD_MAX_CELLS];
    level->table = fewest_table_open(bytes, size);
    if (fewest_table_start(level->table, start) != 0 ||
        rules_goal_count(table_rules(level->table)) == 0) {
        (void)error_fail(error, CAUSE_DAMAGE, level->where, "%s",
                         level->table == NULL ? table_refusal(bytes, size)
                                              : "its table is no level's");
        level->table = NULL;
    }
}

static read_result next_of_pack(loaded_table *source, loaded_level *level) {
    const pack_header *const pack = source->contents.bytes.items;
    if (source->level == pack_levels(pack)) {
        return READ_END;
    }
    size_t size = 0;
    const uint8_t *const bytes = pack_level_bytes(pack, (uint32_t)source->level, &size);
    *level = (loaded_level){.number = ++source->level, .path = source->path};
    (void)error_fail(&source->error, CAUSE_LIMIT, level->where, "it was left out, as too large");
    if (size > 0) {
        open_level(level, bytes, size, &source->error);
    }
    return READ_ONE;
}

static read_result next_of_game(loaded_table *source, loaded_level *level) {
    vector *const bytes = &source->contents.bytes;
    record_kind kind = RECORD_NONE;
    flush_output();
    while ((kind = next_record(source->records, source->path, &source->error, bytes)) ==
           RECORD_FILE) {
        source->level_file++;
        source->level = 0;
    }
    *level = (loaded_level){
        .number = ++source->level, .path = *source->level_file, .where = source->error.where};
    if (kind == RECORD_LEVEL) {
        open_level(level, bytes->items, bytes->count, &source->error);
    } else if (kind == RECORD_DEFINITION) {
        put_bytes(bytes->items, bytes->count);
    } else if (kind == RECORD_FAILURE) {
        (void)complain("%s", error_locate(&source->error, name_of(level->path).text, "").text);
        return READ_ERROR;
    }
    return kind == RECORD_LEVEL || kind == RECORD_TOO_LARGE ? READ_ONE : READ_END;
}

read_result next_level(loaded_table *source, loaded_level *level) {
    const read_result result =
        source->records != NULL ? next_of_game(source, level) : next_of_pack(source, level);
    if (result == READ_ONE && level->table == NULL) {
        level->cause = source->error.cause;
        (void)complain_of_level(level, &source->error);
    }
    return result;
}
