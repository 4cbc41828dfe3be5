#include "moves/neighbours.h"

#include "bits.h"
#include "moves/powers.h"
#include "moves/slides.h"

enum {
    MOST_PREDECESSORS = 4096, /* of one position by one move */
    MOST_LISTED = 1 << 20     /* by all moves that have several */
};

/* Where a move writes a term, in a key. */
typedef struct {
    packed_cell field;
    uint16_t cell, term;
} packed_change;

struct packed_move {
    /* The cells that it touches, each as the bit of its number modulo 64. Two moves may be made in
     * either order if neither writes a cell that the other needs. */
    uint64_t writes;
    uint64_t needs; /* those that it reads or writes, unless it only adds to them */
    uint32_t changes, changes_end;
};

static uint64_t cell_bit(uint32_t cell) {
    return UINT64_C(1) << cell % 64;
}

static void note_cells(const puzzle_rules *rules, const puzzle_move *move, packed_move *packed) {
    /* The position between two moves may be avoided in one order alone; a slide may
     * touch any cell; and renaming pieces that are alike changes the numbers of their moves. */
    packed->needs = rules_avoid_count(rules) > 0 || rules_have(rules, RULES_SLIDES | RULES_ALIKE)
                        ? UINT64_MAX
                        : 0;
    const move_write *const writes = move_writes(move);
    for (const move_condition *each = move_conditions(move); each < (const move_condition *)writes;
         each++) {
        packed->needs |= cell_bit(each->cell) | cell_bit(each->twin);
    }
    for (const move_write *each = writes; each < (const move_write *)move_name(move); each++) {
        packed->writes |= cell_bit(each->cell);
        if (each->copies == 0) {
            packed->needs |= cell_bit(each->cell);
        } else if (each->source != each->cell) {
            packed->needs |= cell_bit(each->cell) | cell_bit(each->source);
        }
    }
}

bool packed_moves_prepare(packed_moves *moves, const puzzle_rules *rules,
                          const key_packing *packing, move_direction direction) {
    const size_t pattern_words = 2 * (size_t)packing->words;
    *moves = (packed_moves){
        .rules = rules,
        .packing = packing,
        .direction = direction,
        .canonical = rules_have(rules, RULES_ALIKE),
        .moves = calloc(rules_move_count(rules) + 1, sizeof *moves->moves),
        .avoided = calloc(rules_avoid_count(rules) * pattern_words + 1, sizeof *moves->avoided)};
    const move_set *const set = &moves->compiled;
    if (!moves_compile(&moves->compiled, rules, NULL, direction) || moves->moves == NULL ||
        moves->avoided == NULL ||
        vector_extend(&moves->changes, set->changes.count, sizeof(packed_change)) == NULL) {
        return false;
    }
    for (size_t i = 0; i < set->changes.count; i++) {
        const move_change change = ((const move_change *)set->changes.items)[i];
        ((packed_change *)moves->changes.items)[i] =
            (packed_change){packing->fields[change.level], change.level, change.term};
    }
    for (uint32_t number = 0; number < set->moves.count; number++) {
        moves->moves[number].changes = moves_at(set, number)->changes;
        moves->moves[number].changes_end = moves_at(set, number)->changes_end;
        note_cells(rules, rules_move(rules, number), &moves->moves[number]);
    }
    moves_find_powers(&moves->compiled);
    for (uint32_t i = 0; i < rules_avoid_count(rules); i++) {
        moves->avoid_count +=
            key_pack_pattern(packing, rules_pattern(rules, rules_goal_count(rules) + i),
                             moves->avoided + moves->avoid_count * pattern_words);
    }
    return true;
}

void packed_moves_free(packed_moves *moves) {
    moves_free(&moves->compiled);
    free(moves->moves);
    free(moves->changes.items);
    free(moves->avoided);
    *moves = (packed_moves){0};
}

void packed_moves_drop(packed_moves *moves, uint32_t number) {
    const compiled_move *const move = moves_at(&moves->compiled, number);
    if (move->choices == move->end) {
        moves->moves[number].changes_end = moves->moves[number].changes;
    }
}

void packed_moves_drop_powers(packed_moves *moves) {
    for (uint32_t number = 0; number < moves->compiled.moves.count; number++) {
        if (moves_at(&moves->compiled, number)->base != number &&
            rules_avoid_count(moves->rules) == 0) {
            packed_moves_drop(moves, number);
        }
    }
}

bool neighbours_grow(neighbour_list *list, size_t more, size_t words) {
    const size_t room = list->count + list->count / 2 + more + 1;
    uint64_t *const keys = realloc(list->keys, room * words * sizeof *keys);
    list->keys = keys != NULL ? keys : list->keys;
    uint16_t *const moves = realloc(list->moves, room * sizeof *moves);
    list->moves = moves != NULL ? moves : list->moves;
    list->room = room;
    list->words = keys != NULL && moves != NULL ? words : 0;
    return list->words != 0;
}

void neighbours_free(neighbour_list *list) {
    free(list->keys);
    free(list->moves);
    free(list->fitting.items);
    free(list->terms);
    *list = (neighbour_list){0};
}

/* Writes where a move leads. False if that is where it began. */
static inline bool apply(const packed_moves *moves, const packed_move *move, const uint64_t *key,
                         const uint8_t *terms, uint32_t words, uint64_t *after) {
    const packed_change *const changes = moves->changes.items;
    const packed_change *change = changes + move->changes;
    const packed_change *const end = changes + move->changes_end;
    uint64_t changed = 0;
    for (uint32_t word = 0; word < words; word++) {
        uint64_t flips = 0;
        for (; change < end && (words == 1 || change->field.word == word); change++) {
            flips |= (uint64_t)(terms[change->cell] ^ terms[change->term]) << change->field.shift;
        }
        after[word] = key[word] ^ flips;
        changed |= flips;
    }
    return changed != 0;
}

/* Adds each way to undo a move that overwrites symbols unseen. The digits of a way's number choose
 * them. */
static bool add_choices(neighbour_list *list, const packed_moves *moves, uint32_t number,
                        const uint64_t *key, const uint8_t *terms) {
    const move_test *const tests = moves->compiled.tests.items;
    const move_test *const first = tests + moves_at(&moves->compiled, number)->choices;
    const move_test *const end = tests + moves_at(&moves->compiled, number)->end;
    const uint32_t words = moves->packing->words;
    uint32_t ways = 1;
    for (const move_test *each = first; each < end && ways <= MOST_PREDECESSORS; each++) {
        ways *= each->term == each->level ? count_bits(each->symbols) : 1;
    }
    if (ways > MOST_PREDECESSORS || list->count > MOST_LISTED ||
        !neighbours_reserve(list, ways + moves->compiled.moves.count, words)) {
        return false;
    }
    for (uint32_t way = 0; way < ways; way++) {
        uint64_t *const before = list->keys + list->count * words;
        (void)apply(moves, &moves->moves[number], key, terms, words, before);
        uint32_t digits = way;
        for (const move_test *each = first; each < end; each++) {
            uint64_t symbol = packed_symbol(moves->packing->fields[each->term], before);
            if (each->term == each->level) {
                uint64_t left = each->symbols;
                for (uint32_t skipped = digits % count_bits(left); skipped > 0; skipped--) {
                    left &= left - 1;
                }
                digits /= count_bits(each->symbols);
                symbol = lowest_bit(left);
            }
            const packed_cell field = moves->packing->fields[each->level];
            before[field.word] ^= (symbol ^ terms[each->level]) << field.shift;
        }
        list->moves[list->count] = (uint16_t)number;
        list->count += !keys_equal(before, key, words);
    }
    return true;
}

/* Keeps those of the fitting moves that are worth making after `last_move`; returns how many. */
static uint32_t keep_useful(const packed_moves *moves, uint32_t last_move, uint16_t *fitting,
                            uint32_t count) {
    const packed_move last = moves->moves[last_move];
    const compiled_move *const run = moves_at(&moves->compiled, last_move);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t number = fitting[i];
        const packed_move *const move = &moves->moves[number];
        if (number == run->base && run->powers > 0) {
            i += run->powers - 1; /* moves with no tests are listed in order */
            continue;
        }
        fitting[kept] = (uint16_t)number;
        kept += (number >= last_move) |
                (((move->writes & last.needs) | (last.writes & move->needs)) != 0);
    }
    return kept;
}

typedef struct {
    neighbour_list *list;
    const packed_moves *moves;
    const uint64_t *key;
} list_adder;

static bool add_position(void *context, uint32_t move, uint8_t *position) {
    const list_adder *const to = context;
    neighbour_list *const list = to->list;
    const uint32_t words = to->moves->packing->words;
    if (!neighbours_reserve(list, 1, words)) {
        return false;
    }
    if (to->moves->canonical) {
        rules_canonical(to->moves->rules, position, position);
    }
    uint64_t *const key = list->keys + list->count * words;
    key_pack(to->moves->packing, position, key);
    list->moves[list->count] = (uint16_t)move;
    list->count += !keys_equal(key, to->key, words);
    return true;
}

/* Makes the keys from number `first` on canonical, and adds those of the slides. */
static bool add_slides(list_adder to, size_t first, const uint8_t *position) {
    neighbour_list *const list = to.list;
    const size_t end = list->count;
    list->count = to.moves->canonical ? first : end;
    bool fine = true;
    for (size_t i = list->count; fine && i < end; i++) {
        uint8_t neighbour[BOARD_MAX_CELLS];
        key_unpack(to.moves->packing, list->keys + i * list->words, neighbour);
        fine = add_position(&to, list->moves[i], neighbour);
    }
    return fine && slides_visit(to.moves->rules, to.moves->direction, position, add_position, &to);
}

bool neighbours_add(neighbour_list *list, const packed_moves *moves, const uint64_t *key,
                    uint32_t last_move) {
    const move_set *const set = &moves->compiled;
    const uint32_t words = moves->packing->words;
    uint16_t *const fitting = vector_reserve(&list->fitting, set->moves.count + 1, sizeof *fitting);
    if (list->terms == NULL && (list->terms = malloc(TERM_COUNT)) != NULL) {
        moves_set_constants(list->terms);
    }
    uint8_t *const terms = list->terms;
    if (fitting == NULL || terms == NULL || !neighbours_reserve(list, set->moves.count, words)) {
        return false;
    }
    key_unpack(moves->packing, key, terms);
    uint32_t count = moves_fitting(set, terms, fitting);
    count = last_move == MOVE_NONE ? count : keep_useful(moves, last_move, fitting, count);
    const size_t first = list->count;
    size_t made = first;
    for (uint32_t i = 0; i < count; i++) {
        const uint16_t number = fitting[i];
        const packed_move *const move = &moves->moves[number];
        if (set->has_choices && moves_at(set, number)->choices < moves_at(set, number)->end) {
            list->count = made;
            if (!add_choices(list, moves, number, key, terms)) {
                return false;
            }
            made = list->count;
        } else {
            uint64_t *const after = list->keys + made * words;
            list->moves[made] = number;
            made += words == 1 ? apply(moves, move, key, terms, 1, after)
                               : apply(moves, move, key, terms, words, after);
        }
    }
    list->count = made;
    return !rules_have(moves->rules, RULES_SLIDES | RULES_ALIKE) ||
           add_slides((list_adder){list, moves, key}, first, terms);
}
