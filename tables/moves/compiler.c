#include "moves/compiler.h"

#include "bits.h"
#include "checksum.h"

#include <string.h>

typedef struct {
    move_set *set;
    const puzzle_board *board;
    uint8_t level_of[BOARD_MAX_CELLS];
    uint16_t term_of[BOARD_MAX_CELLS][BOARD_MAX_SYMBOLS]; /* by level and steps; 0 until needed */
    uint16_t written[BOARD_MAX_CELLS];                    /* by level, for the move in hand */
    bool failed;
} compiler;

static uint16_t term_for(compiler *work, uint32_t level, uint32_t steps) {
    if (steps == 0) {
        return (uint16_t)level;
    }
    if (work->term_of[level][steps] == 0) {
        work->term_of[level][steps] = (uint16_t)(TERM_STEPPED + work->set->stepped.count);
        stepped_term *const added = vector_extend(&work->set->stepped, 1, sizeof *added);
        work->failed |= added == NULL;
        if (added != NULL) {
            *added = (stepped_term){(uint8_t)level, (uint8_t)steps};
        }
    }
    return work->term_of[level][steps];
}

static void add_test(compiler *work, uint64_t symbols, uint32_t level, uint32_t term) {
    move_test *const added = vector_extend(&work->set->tests, 1, sizeof *added);
    work->failed |= added == NULL;
    if (added != NULL) {
        *added = (move_test){symbols, (uint16_t)level, (uint16_t)term};
    }
}

static void require(compiler *work, uint64_t symbols, uint32_t level, uint32_t term) {
    if (symbols != all_symbols(work->board) || term != level) {
        add_test(work, symbols, level, term);
    }
}

static void compile_forward(compiler *work, const puzzle_move *move) {
    const move_write *const writes = move_writes(move);
    for (const move_condition *each = move_conditions(move); each < (const move_condition *)writes;
         each++) {
        require(work, load64(each->symbols, 0), work->level_of[each->cell],
                work->level_of[each->twin]);
    }
    for (const move_write *each = writes; each < (const move_write *)move_name(move); each++) {
        work->written[work->level_of[each->cell]] =
            each->copies != 0 ? term_for(work, work->level_of[each->source], each->steps)
                              : (uint16_t)(TERM_CONSTANTS + each->steps);
    }
}

/* What is known of the position before a move. Levels that must have agreed form a group, named by
 * the first. A group's example is a level that now shows its symbol, some steps on. */
typedef struct {
    uint8_t group[BOARD_MAX_CELLS];
    uint64_t allowed[BOARD_MAX_CELLS];
    bool seen[BOARD_MAX_CELLS];
    stepped_term example[BOARD_MAX_CELLS];
} earlier_position;

static void form_groups(const compiler *work, const puzzle_move *move, earlier_position *before) {
    const uint32_t cells = work->set->cells;
    for (uint32_t level = 0; level < cells; level++) {
        before->group[level] = (uint8_t)level;
        before->allowed[level] = all_symbols(work->board);
        before->seen[level] = false;
    }
    for (const move_condition *each = move_conditions(move);
         each < (const move_condition *)move_writes(move); each++) {
        const uint8_t one = before->group[work->level_of[each->cell]];
        const uint8_t other = before->group[work->level_of[each->twin]];
        const uint8_t first = one < other ? one : other;
        before->allowed[first] =
            before->allowed[one] & before->allowed[other] & load64(each->symbols, 0);
        for (uint32_t level = first; one != other && level < cells; level++) {
            if (before->group[level] == one || before->group[level] == other) {
                before->group[level] = first;
            }
        }
    }
}

/* Notes that `level` now shows what `source` held, some steps on. */
static void add_example(compiler *work, earlier_position *before, uint32_t level, uint32_t source,
                        uint32_t steps) {
    const uint32_t symbols = work->set->symbols;
    const uint32_t group = before->group[source];
    const stepped_term first = before->example[group];
    if (before->seen[group]) {
        require(work, all_symbols(work->board), level,
                term_for(work, first.level, (steps + symbols - first.steps) % symbols));
        return;
    }
    before->seen[group] = true;
    before->example[group] = (stepped_term){(uint8_t)level, (uint8_t)steps};
    const uint64_t allowed = before->allowed[group];
    const uint64_t shown = steps == 0 ? allowed : allowed << steps | allowed >> (symbols - steps);
    require(work, shown & all_symbols(work->board), level, level);
}

/* Returns where the move's choices begin. */
static size_t compile_backward(compiler *work, const puzzle_move *move) {
    const move_set *const set = work->set;
    earlier_position before = {0};
    form_groups(work, move, &before);
    bool overwritten[BOARD_MAX_CELLS] = {false};
    for (const move_write *each = move_writes(move); each < (const move_write *)move_name(move);
         each++) {
        const uint32_t level = work->level_of[each->cell];
        overwritten[level] = true;
        if (each->copies != 0) {
            add_example(work, &before, level, work->level_of[each->source], each->steps);
        } else {
            require(work, UINT64_C(1) << each->steps, level, level);
        }
    }
    for (uint32_t level = 0; level < set->cells; level++) {
        if (!overwritten[level]) {
            add_example(work, &before, level, level, 0);
        }
    }
    const size_t choices = set->tests.count;
    for (uint32_t level = 0; level < set->cells; level++) {
        const uint32_t group = before.group[level];
        const stepped_term example = before.example[group];
        if (overwritten[level] && before.seen[group]) {
            work->written[level] =
                term_for(work, example.level, (set->symbols - example.steps) % set->symbols);
        } else if (overwritten[level] && count_bits(before.allowed[group]) == 1) {
            work->written[level] = (uint16_t)(TERM_CONSTANTS + lowest_bit(before.allowed[group]));
        } else if (overwritten[level]) {
            add_test(work, before.allowed[group], level, group);
        }
    }
    return choices;
}

static void list_changes(compiler *work, compiled_move *move) {
    vector *const list = &work->set->changes;
    move_change *const changes = vector_reserve(list, work->set->cells, sizeof *changes);
    work->failed |= changes == NULL;
    uint32_t count = 0;
    for (uint16_t level = 0; changes != NULL && level < work->set->cells; level++) {
        if (work->written[level] != level) {
            changes[count++] = (move_change){level, work->written[level]};
            move->first = changes[0].level;
            move->past = (uint16_t)(level + 1);
        }
    }
    move->changes = (uint32_t)list->count;
    list->count += count;
    move->changes_end = (uint32_t)list->count;
}

/* Stepped terms are numbered as they come up, which differs between two sets. */
static uint64_t term_key(const compiler *work, uint32_t term) {
    const stepped_term *const stepped = work->set->stepped.items;
    return term < TERM_STEPPED ? term
                               : (uint64_t)stepped[term - TERM_STEPPED].steps << 16 |
                                     stepped[term - TERM_STEPPED].level;
}

/* Depends neither on the order of the tests nor on the machine's order of bytes. */
static uint64_t fingerprint_of(const compiler *work, const compiled_move *move) {
    const move_test *const tests = work->set->tests.items;
    uint64_t sum = move->end - move->choices;
    for (uint32_t i = move->tests; i < move->end; i++) {
        sum += checksum_step(checksum_step(1, tests[i].symbols),
                             term_key(work, tests[i].term) << 8 | tests[i].level);
    }
    for (uint32_t level = 0; level < work->set->cells; level++) {
        sum = checksum_step(sum + 1, term_key(work, work->written[level]));
    }
    return sum;
}

static void compile_move(compiler *work, const puzzle_rules *rules, uint32_t number,
                         move_direction direction) {
    move_set *const set = work->set;
    compiled_move move = {.tests = (uint32_t)set->tests.count};
    for (uint32_t level = 0; level < set->cells; level++) {
        work->written[level] = (uint16_t)level;
    }
    if (rules_slide(rules, number) != NULL) {
        add_test(work, 0, 0, 0); /* which no position passes */
        move.choices = (uint32_t)set->tests.count;
        set->fingerprint += direction;
    } else if (direction == FORWARD) {
        compile_forward(work, rules_move(rules, number));
        move.choices = (uint32_t)set->tests.count;
    } else {
        move.choices = (uint32_t)compile_backward(work, rules_move(rules, number));
    }
    move.end = (uint32_t)set->tests.count;
    set->has_choices |= move.choices < move.end;
    move.conditional = move.tests < move.choices;
    list_changes(work, &move);
    uint16_t *const terms = vector_extend(&set->terms, set->cells, sizeof *terms);
    compiled_move *const added = vector_extend(&set->moves, 1, sizeof *added);
    work->failed |= terms == NULL || added == NULL;
    if (terms != NULL && added != NULL) {
        memcpy(terms, work->written, set->cells * sizeof *terms);
        *added = move;
        set->fingerprint += work->failed ? 0 : fingerprint_of(work, &move);
    }
}

/* Puts first the test that the fewest positions pass, as far as the symbols' shares tell. */
static void lead_with_rarest(move_test *tests, uint32_t count, const uint32_t *shares) {
    uint32_t least = UINT32_MAX;
    for (uint32_t i = 0; i < count; i++) {
        const move_test test = tests[i];
        uint32_t passing = 0;
        for (uint64_t left = test.symbols; left != 0; left &= left - 1) {
            passing += shares[lowest_bit(left)];
        }
        if (passing < least) {
            least = passing;
            tests[i] = tests[0];
            tests[0] = test;
        }
    }
}

/* Counts the move in each of its files; with `filed`, enters it there too, from the back. */
static void file_move(move_set *set, uint32_t number, uint16_t *filed) {
    const compiled_move *const move = moves_at(set, number);
    const move_test unconditional = {1, (uint16_t)set->cells, 0};
    const move_test key = move->tests < move->choices
                              ? ((const move_test *)set->tests.items)[move->tests]
                              : unconditional;
    for (uint64_t left = key.symbols; left != 0; left &= left - 1) {
        uint32_t *const start = &set->starts[key.level * set->symbols + lowest_bit(left)];
        if (filed == NULL) {
            ++*start;
        } else {
            filed[--*start] = (uint16_t)number;
        }
    }
}

static bool file_moves(move_set *set, const puzzle_rules *rules) {
    uint32_t shares[BOARD_MAX_SYMBOLS] = {0};
    for (uint32_t cell = 0; rules->positions != POSITIONS_ANY && cell < set->cells; cell++) {
        shares[rules->sample[cell]] += BOARD_MAX_SYMBOLS;
    }
    for (uint32_t symbol = 0; symbol < set->symbols; symbol++) {
        shares[symbol]++;
    }
    const uint32_t files = set->cells * set->symbols + 1;
    set->starts = calloc(files + 1, sizeof *set->starts);
    if (set->starts == NULL) {
        return false;
    }
    compiled_move *const moves = set->moves.items;
    for (uint32_t i = 0; i < set->moves.count; i++) {
        lead_with_rarest((move_test *)set->tests.items + moves[i].tests,
                         moves[i].choices - moves[i].tests, shares);
        file_move(set, i, NULL);
    }
    for (uint32_t file = 0; file < files; file++) {
        set->starts[file + 1] += set->starts[file];
    }
    set->filed = calloc(set->starts[files] + 1, sizeof *set->filed);
    for (uint32_t i = (uint32_t)set->moves.count; set->filed != NULL && i-- > 0;) {
        file_move(set, i, set->filed);
    }
    /* To be found in a file is to have passed the first test, unless that compares two levels. */
    for (uint32_t i = 0; i < set->moves.count; i++) {
        const move_test *const key = (const move_test *)set->tests.items + moves[i].tests;
        if (moves[i].tests < moves[i].choices) {
            set->filed_symbols |= key->symbols;
            moves[i].tests += key->term == key->level;
        }
    }
    return set->filed != NULL;
}

bool moves_compile(move_set *set, const puzzle_rules *rules, const uint8_t *order,
                   move_direction direction) {
    *set = (move_set){.cells = board_cells(&rules->board), .symbols = rules->board.symbol_count};
    compiler *const work = calloc(1, sizeof *work);
    if (work == NULL) {
        return false;
    }
    work->set = set;
    work->board = &rules->board;
    work->failed = vector_reserve(&set->tests, 1, sizeof(move_test)) == NULL;
    for (uint32_t level = 0; level < set->cells; level++) {
        work->level_of[order != NULL ? order[level] : level] = (uint8_t)level;
    }
    for (uint32_t number = 0; !work->failed && number < rules_move_count(rules); number++) {
        compile_move(work, rules, number, direction);
    }
    const bool compiled = !work->failed;
    free(work);
    return compiled && file_moves(set, rules);
}

void moves_free(move_set *set) {
    free(set->moves.items);
    free(set->tests.items);
    free(set->terms.items);
    free(set->changes.items);
    free(set->stepped.items);
    free(set->starts);
    free(set->filed);
    *set = (move_set){0};
}
