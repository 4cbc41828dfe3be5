#include "packed_space.h"

#include "dead_ends.h"
#include "literal.h"

typedef struct {
    search_space base;
    key_packing packing;
    packed_moves moves[2]; /* by direction */
    bool has_own_goals;    /* the rules' are those in `goals` */
    uint32_t goal_count;
    uint64_t goals[]; /* packed patterns */
} packed_space;

static bool pack(const search_space *space, const uint8_t *position, uint64_t *key) {
    const packed_space *const self = (const packed_space *)space;
    uint8_t canonical[BOARD_MAX_CELLS];
    if (self->moves[FORWARD].canonical) {
        rules_canonical(self->moves[FORWARD].rules, position, canonical);
        position = canonical;
    }
    key_pack(&self->packing, position, key);
    return true;
}

void packed_space_unpack(const search_space *space, const uint64_t *key, uint8_t *position) {
    key_unpack(&((const packed_space *)space)->packing, key, position);
}

static bool expand(const search_space *space, move_direction direction, const uint64_t *key,
                   uint32_t last_step, neighbour_list *list) {
    return neighbours_add(list, &((const packed_space *)space)->moves[direction], key, last_step);
}

static bool is_goal(const search_space *space, const uint64_t *key) {
    const packed_space *const self = (const packed_space *)space;
    return key_matches(key, space->words, self->goals, self->goal_count);
}

static bool is_avoided(const search_space *space, const uint64_t *key) {
    return packed_moves_avoid(&((const packed_space *)space)->moves[FORWARD], key);
}

static void release(search_space *space) {
    packed_moves_free(&((packed_space *)space)->moves[FORWARD]);
    packed_moves_free(&((packed_space *)space)->moves[BACKWARD]);
}

search_space *packed_space_open(const puzzle_rules *rules) {
    key_packing packing;
    packing_prepare(&packing, rules, NULL);
    const size_t goal_words = ((size_t)rules_goal_count(rules) + 1) * 2 * packing.words;
    packed_space *const self = calloc(1, sizeof *self + goal_words * sizeof *self->goals);
    if (self == NULL) {
        return NULL;
    }
    self->packing = packing;
    self->base = (search_space){.words = packing.words,
                                .pack = pack,
                                .expand = expand,
                                .is_goal = is_goal,
                                .is_avoided = rules_avoid_count(rules) > 0 ? is_avoided : NULL,
                                .release = release};
    bool ready = packed_moves_prepare(&self->moves[FORWARD], rules, &self->packing, FORWARD) &&
                 packed_moves_prepare(&self->moves[BACKWARD], rules, &self->packing, BACKWARD);
    if (ready && rules_have(rules, RULES_COSTS)) {
        self->base.weights = calloc(rules_move_count(rules) + 1, sizeof *self->base.weights);
        ready = self->base.weights != NULL;
        for (uint32_t number = 0; ready && number < rules_move_count(rules); number++) {
            self->base.weights[number] = weight_of(rules_move_cost(rules, number), 1);
        }
    }
    if (!ready) {
        space_close(&self->base);
        return NULL;
    }
    return &self->base;
}

void packed_space_aim(search_space *space, const search_case *query) {
    packed_space *const self = (packed_space *)space;
    const bool own = query->goals == rules_pattern(query->rules, 0);
    if (own && self->has_own_goals) {
        return;
    }
    self->has_own_goals = own;
    /* A whole position names every piece, so that none can stand in for another. */
    self->moves[FORWARD].canonical = own && rules_have(query->rules, RULES_ALIKE);
    self->moves[BACKWARD].canonical = self->moves[FORWARD].canonical;
    self->goal_count = query->goal_count;
    for (uint32_t i = 0; i < query->goal_count; i++) {
        (void)key_pack_pattern(&self->packing, case_goal(query, i),
                               self->goals + (size_t)2 * space->words * i);
    }
    list_goals(query, space);
}

void packed_space_prune(search_space *space, const search_case *query) {
    const puzzle_rules *const rules = query->rules;
    if (!moves_are_literal(rules)) {
        return;
    }
    for (move_direction direction = FORWARD; direction <= BACKWARD; direction++) {
        dead_ends dead;
        dead_ends_find(&dead, query, direction);
        for (uint32_t number = 0; number < rules_move_count(rules); number++) {
            if (is_dead_end(&dead, rules_move(rules, number))) {
                packed_moves_drop(&((packed_space *)space)->moves[direction], number);
            }
        }
    }
}
