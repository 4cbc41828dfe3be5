#include "pieces/group.h"

#include <stdlib.h>

/* What a level needs only while the chain is made. */
typedef struct {
    vector generators;               /* of permutation: they make the group of this level */
    uint32_t tried[BOARD_MAX_CELLS]; /* by way: how many of those have been tried after it */
} level_work;

static uint32_t placement_of(const piece_group *group, uint32_t level,
                             const permutation *arrangement) {
    return arrangement->to[group->pieces->untwisted[group->levels[level].piece]];
}

static void set_way(const piece_group *group, chain_way *way, const permutation *there) {
    *way = (chain_way){*there, permutation_inverse(there, group->pieces->placements)};
}

static bool add_way(piece_group *group, uint32_t level, const permutation *there) {
    chain_level *const own = &group->levels[level];
    chain_way *const way = vector_extend(&own->ways, 1, sizeof *way);
    if (way == NULL) {
        return false;
    }
    set_way(group, way, there);
    own->digit[placement_of(group, level, there)] = (int16_t)own->size++;
    return true;
}

/* The pieces by number, but the gap first. */
static permutation usual_order(const puzzle_pieces *pieces) {
    permutation order = permutation_identity();
    for (uint32_t level = 0; pieces->gap != PIECES_NO_GAP && level <= pieces->gap; level++) {
        order.to[level] = (uint8_t)(level == 0 ? pieces->gap : level - 1);
    }
    return order;
}

/* The chain in which nothing moves. */
static piece_group *group_of_none(const puzzle_pieces *pieces, const uint8_t *order) {
    piece_group *const group = calloc(1, sizeof *group + pieces->slots * sizeof *group->levels);
    if (group == NULL) {
        return NULL;
    }
    group->pieces = pieces;
    group->reversible = true;
    const permutation identity = permutation_identity();
    for (uint32_t level = 0; level < pieces->slots; level++) {
        chain_level *const own = &group->levels[level];
        own->piece = order[level];
        for (uint32_t placement = 0; placement < BOARD_MAX_CELLS; placement++) {
            own->digit[placement] = -1;
        }
        if (!add_way(group, level, &identity)) {
            group_free(group);
            return NULL;
        }
    }
    return group;
}

/* Undoes a way of each level from `first` on. False if some level has none that fits. */
static bool sifts(const piece_group *group, uint32_t first, permutation arrangement) {
    for (uint32_t level = first; level < group->pieces->slots; level++) {
        const chain_level *const own = &group->levels[level];
        const int32_t digit = own->digit[placement_of(group, level, &arrangement)];
        if (digit < 0) {
            return false;
        }
        if (digit > 0) {
            permutation_append(&arrangement, &level_way(own, (uint32_t)digit)->back,
                               group->pieces->placements);
        }
    }
    return true;
}

/* Finds a way that has not been followed by some generator, and follows it so. */
static bool next_trial(const piece_group *group, uint32_t level, level_work *work,
                       permutation *trial) {
    for (uint32_t digit = 0; digit < group->levels[level].size; digit++) {
        if (work->tried[digit] < work->generators.count) {
            *trial = level_way(&group->levels[level], digit)->there;
            permutation_append(trial, (permutation *)work->generators.items + work->tried[digit]++,
                               group->pieces->placements);
            return true;
        }
    }
    return false;
}

static bool add_generator(level_work *work, const permutation *generator) {
    permutation *const room = vector_extend(&work->generators, 1, sizeof *room);
    if (room != NULL) {
        *room = *generator;
    }
    return room != NULL;
}

/* Widens the group of level `top` to hold this permutation too. By Schreier's lemma, the next
 * level's group is made by each way, then a generator, and then the way home. All the levels below
 * the one at hand are complete, so they can tell whether they have that already. */
static bool include(piece_group *group, level_work *work, uint32_t top, const permutation *wanted) {
    if (sifts(group, top, *wanted)) {
        return true;
    }
    bool fine = add_generator(&work[top], wanted);
    for (uint32_t depth = 1; fine && depth > 0;) {
        const uint32_t level = top + depth - 1;
        permutation trial;
        if (!next_trial(group, level, &work[level], &trial)) {
            depth--;
            continue;
        }
        const int32_t digit = group->levels[level].digit[placement_of(group, level, &trial)];
        if (digit < 0) {
            fine = add_way(group, level, &trial);
            continue;
        }
        permutation_append(&trial, &level_way(&group->levels[level], (uint32_t)digit)->back,
                           group->pieces->placements);
        if (!sifts(group, level + 1, trial)) {
            fine = add_generator(&work[level + 1], &trial);
            depth++;
        }
    }
    return fine;
}

/* How many cells the gap can reach from home; with `backward`, how many it can come home from. */
static uint32_t count_gap_cells(const puzzle_pieces *pieces, bool backward) {
    bool reached[BOARD_MAX_CELLS] = {false};
    uint8_t queue[BOARD_MAX_CELLS] = {(uint8_t)pieces->gap};
    uint32_t count = 1;
    reached[pieces->gap] = true;
    for (uint32_t next = 0; next < count; next++) {
        for (const piece_move *move = pieces->moves; move < pieces->moves + pieces->move_count;
             move++) {
            const uint32_t near = backward ? move->gap_to : move->gap_from;
            const uint32_t far = backward ? move->gap_from : move->gap_to;
            if (near == queue[next] && !reached[far]) {
                reached[far] = true;
                queue[count++] = (uint8_t)far;
            }
        }
    }
    return count;
}

/* The gap's ways form a spanning tree of its cells, and every other step closes a loop. */
static bool include_gap_loops(piece_group *group, level_work *work) {
    const puzzle_pieces *const pieces = group->pieces;
    const chain_level *const tree = &group->levels[0];
    bool fine = true;
    for (uint32_t digit = 0; digit < tree->size; digit++) {
        const uint32_t cell = level_way(tree, digit)->there.to[pieces->gap];
        for (const piece_move *move = pieces->moves;
             fine && move < pieces->moves + pieces->move_count; move++) {
            if (move->gap_from != cell && move->gap_to != cell) {
                continue;
            }
            permutation path = level_way(tree, digit)->there;
            permutation_append(&path, &move->placements, pieces->placements);
            const int32_t known = tree->digit[path.to[pieces->gap]];
            if (known >= 0) {
                permutation_append(&path, &level_way(tree, (uint32_t)known)->back,
                                   pieces->placements);
            }
            fine = known < 0 ? add_way(group, 0, &path) : include(group, work, 1, &path);
        }
    }
    group->reversible =
        count_gap_cells(pieces, false) == tree->size && count_gap_cells(pieces, true) == tree->size;
    return fine;
}

/* Of the ways that do one job, takes that which leaves the later pieces in the lowest placements.
 * Ways then keep the order of those pieces where they can, and so a search needs few maps. */
static void choose_lowest_ways(piece_group *group) {
    const puzzle_pieces *const pieces = group->pieces;
    for (uint32_t level = 0; level < pieces->slots; level++) {
        for (uint32_t digit = 1; digit < group->levels[level].size; digit++) {
            chain_way *const way = (chain_way *)group->levels[level].ways.items + digit;
            permutation lowest = way->there;
            for (uint32_t later = level + 1; later < pieces->slots; later++) {
                const chain_level *const own = &group->levels[later];
                uint32_t best = pieces->untwisted[own->piece];
                for (uint32_t placement = 0; placement < pieces->placements; placement++) {
                    if (own->digit[placement] >= 0 && lowest.to[placement] < lowest.to[best]) {
                        best = placement;
                    }
                }
                permutation lower = level_way(own, (uint32_t)own->digit[best])->there;
                permutation_append(&lower, &lowest, pieces->placements);
                lowest = lower;
            }
            set_way(group, way, &lowest);
        }
    }
}

piece_group *group_in_order(const puzzle_pieces *pieces, const uint8_t *order) {
    piece_group *const group = group_of_none(pieces, order);
    level_work *const work = calloc(pieces->slots, sizeof *work);
    bool fine = group != NULL && work != NULL;
    if (pieces->gap != PIECES_NO_GAP) {
        fine = fine && include_gap_loops(group, work);
    } else {
        for (uint32_t move = 0; fine && move < pieces->move_count; move++) {
            fine = include(group, work, 0, &pieces->moves[move].placements);
        }
    }
    for (uint32_t level = 0; work != NULL && level < pieces->slots; level++) {
        free(work[level].generators.items);
    }
    free(work);
    if (!fine) {
        group_free(group);
        return NULL;
    }
    choose_lowest_ways(group);
    return group;
}

piece_group *group_of_moves(const puzzle_pieces *pieces) {
    const permutation order = usual_order(pieces);
    return group_in_order(pieces, order.to);
}

piece_group *group_of_all(const puzzle_pieces *pieces) {
    const permutation order = usual_order(pieces);
    piece_group *const group = group_of_none(pieces, order.to);
    for (uint32_t level = 0; group != NULL && level < pieces->slots; level++) {
        /* Each way takes the piece one further, past a later one, and keeps the order of those. */
        permutation way = permutation_identity();
        const uint32_t piece = group->levels[level].piece;
        for (uint32_t later = level + 1; later < pieces->slots; later++) {
            const uint32_t passed = group->levels[later].piece;
            way.to[passed] = way.to[piece];
            way.to[piece] = (uint8_t)passed;
            if (!add_way(group, level, &way)) {
                group_free(group);
                return NULL;
            }
        }
    }
    return group;
}

void group_free(piece_group *group) {
    for (uint32_t level = 0; group != NULL && level < group->pieces->slots; level++) {
        free(group->levels[level].ways.items);
    }
    free(group);
}

uint64_t group_count(const piece_group *group, uint32_t first) {
    uint64_t count = 1;
    for (uint32_t level = first; level < group->pieces->slots; level++) {
        const uint32_t size = group->levels[level].size;
        count = count <= UINT64_MAX / size ? count * size : UINT64_MAX;
    }
    return count;
}

/* No more arrangements look like one position than there are ways to put each piece in turn where
 * one like it, and no earlier one, belongs. */
uint64_t group_least_positions(const piece_group *group) {
    const puzzle_pieces *const pieces = group->pieces;
    if (pieces->recognisable) {
        return group_count(group, 0);
    }
    double least = 0.999; /* against rounding */
    for (uint32_t slot = 0; slot < pieces->slots; slot++) {
        const uint32_t home = pieces->untwisted[slot];
        const piece_orbit *const orbit = placement_orbit(pieces, home);
        uint32_t alike = 1;
        for (uint32_t other = home + 1;
             other < orbit->first_placement + orbit->slots * orbit->twists; other++) {
            alike += placements_look_alike(pieces, home, other);
        }
        least = least * group->levels[slot].size / alike;
    }
    return least < (double)UINT64_MAX ? (uint64_t)least : UINT64_MAX;
}

bool group_contains(const piece_group *group, const permutation *arrangement) {
    return sifts(group, 0, *arrangement);
}

permutation group_unrank(const piece_group *group, uint64_t rank) {
    permutation arrangement = permutation_identity();
    for (uint32_t level = group->pieces->slots; rank > 0 && level-- > 0;) {
        const chain_level *const own = &group->levels[level];
        permutation_append(&arrangement, &level_way(own, (uint32_t)(rank % own->size))->there,
                           group->pieces->placements);
        rank /= own->size;
    }
    return arrangement;
}
