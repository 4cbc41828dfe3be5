/* The positions are spread by their hashes over shards, each with a list and a hash set small
 * enough to stay in the cache while it is worked on. A list is its shard's queue too. In each round
 * the shards first post the successors of their new positions, and then take in those posted to
 * them. */
#include "search/reachable.h"

#include "jobs.h"
#include "search/id_set.h"
#include "search/moves.h"

#include "checksum.h"
#include "prefetch.h"

#include <string.h>

enum {
    SHARDS = 128,
    ROUND_WORDS = 1 << 22,     /* of successors: about the most that one round posts */
    THREADED_POSITIONS = 2048, /* for fewer in a round, starting threads costs more than it saves */
    LOOK_AHEAD = 8,            /* positions between asking the cache for a slot and using it */
    /* What the positions may take, in this stage or a later one. The rest of 1 GiB is for the hash
     * set or the index. */
    MOST_BYTES = 640 << 20
};

/* Where a move writes a term, in a packed position. */
typedef struct {
    packed_cell field;
    uint16_t cell, term;
} packed_change;

typedef struct {
    vector list; /* of packed positions */
    id_set known;
    size_t expanded;             /* how many of the list */
    vector posted;               /* packed successors, by the shard that they belong to */
    uint32_t bounds[SHARDS + 1]; /* where those for each shard begin */
} shard;

typedef struct {
    const puzzle_rules *rules;
    packed_positions *found;
    move_set moves;
    vector changes;   /* of packed_change */
    uint32_t *firsts; /* by move, and one more: where its changes begin */
    shard shards[SHARDS];
    uint32_t sender_count;
    uint8_t senders[SHARDS];      /* the shards that post in this round */
    vector unsorted[THREADS_MAX]; /* by worker: successors that are not yet posted */
} exploration;

typedef struct {
    const uint64_t *list, *position;
    size_t words;
} sought_position;

static bool is_sought(const void *context, uint32_t id) {
    const sought_position *const sought = context;
    const uint64_t *const listed = sought->list + id * sought->words;
    uint64_t differences = listed[0] ^ sought->position[0];
    for (size_t word = 1; word < sought->words; word++) {
        differences |= listed[word] ^ sought->position[word];
    }
    return differences == 0;
}

static uint32_t hash_of(const uint64_t *words, uint32_t count) {
    uint64_t sum = checksum_step(words[0] >> 32, words[0]);
    for (uint32_t word = 1; word < count; word++) {
        sum = checksum_step(sum ^ words[word] >> 32, words[word]);
    }
    return id_hash(sum);
}

/* Whether all that a move does is to carry symbols about. */
static bool only_carries(const move_set *moves, uint32_t number) {
    bool plain = !moves_at(moves, number)->conditional;
    for (uint32_t cell = 0; cell < moves->cells; cell++) {
        plain &= moves_terms(moves, number)[cell] < BOARD_MAX_CELLS;
    }
    return plain;
}

/* Lists each move's changes. With nothing to avoid, the powers of a move reach nothing that the
 * move itself does not, so those that follow it, as under `repeated`, get none. */
static bool list_changes(exploration *work) {
    const uint32_t cells = work->moves.cells;
    const uint16_t *base = NULL;
    for (uint32_t number = 0; number < work->moves.moves.count; number++) {
        const uint16_t *const terms = moves_terms(&work->moves, number);
        const bool plain =
            only_carries(&work->moves, number) && rules_avoid_count(work->rules) == 0;
        bool is_power = plain && base != NULL;
        for (uint32_t cell = 0; is_power && cell < cells; cell++) {
            is_power = terms[cell] == moves_terms(&work->moves, number - 1)[base[cell]];
        }
        if (!is_power) {
            base = plain ? terms : NULL;
        }
        if (vector_reserve(&work->changes, cells, sizeof(packed_change)) == NULL) {
            return false;
        }
        for (uint32_t cell = 0; !is_power && cell < cells; cell++) {
            if (terms[cell] != cell) {
                ((packed_change *)work->changes.items)[work->changes.count++] =
                    (packed_change){work->found->fields[cell], (uint16_t)cell, terms[cell]};
            }
        }
        work->firsts[number + 1] = (uint32_t)work->changes.count;
    }
    return true;
}

/* Writes where each fitting move leads, and returns how many those are. */
static size_t apply_moves(const exploration *work, const uint64_t *position, const uint8_t *terms,
                          const uint16_t *fitting, uint32_t count, uint64_t *after) {
    const packed_change *const changes = work->changes.items;
    const uint32_t words = work->found->words;
    size_t made = 0;
    for (uint32_t i = 0; i < count; i++) {
        const packed_change *change = changes + work->firsts[fitting[i]];
        const packed_change *const end = changes + work->firsts[fitting[i] + 1];
        uint64_t changed = 0;
        for (uint32_t word = 0; word < words; word++) {
            uint64_t flips = 0;
            for (; change < end && change->field.word == word; change++) {
                flips |= (uint64_t)(terms[change->cell] ^ terms[change->term])
                         << change->field.shift;
            }
            after[made * words + word] = position[word] ^ flips;
            changed |= flips;
        }
        made += changed != 0;
    }
    return made;
}

static bool is_avoided(const exploration *work, const uint64_t *words) {
    uint8_t position[BOARD_MAX_CELLS] = {0};
    packed_read(work->found, words, position);
    return rules_is_avoided(work->rules, position);
}

static bool post(shard *sender, const vector *successors, uint32_t words) {
    const uint64_t *const from = successors->items;
    const size_t count = successors->count;
    uint64_t *const to = vector_reserve(&sender->posted, count, words * sizeof *to);
    if (to == NULL) {
        return false;
    }
    uint32_t *const bounds = sender->bounds;
    memset(sender->bounds, 0, sizeof sender->bounds);
    for (size_t i = 0; i < count; i++) {
        bounds[hash_of(from + i * words, words) % SHARDS]++;
    }
    for (uint32_t number = 0; number < SHARDS; number++) {
        bounds[number + 1] += bounds[number];
    }
    for (size_t i = 0; i < count; i++) {
        const size_t at = --bounds[hash_of(from + i * words, words) % SHARDS];
        packed_copy(to + at * words, from + i * words, words);
    }
    return true;
}

static bool expand_shard(void *context, uint32_t job, uint32_t worker) {
    exploration *const work = context;
    shard *const sender = &work->shards[work->senders[job]];
    const uint32_t words = work->found->words;
    vector successors = work->unsorted[worker];
    successors.count = 0;
    uint8_t terms[TERM_COUNT];
    moves_set_constants(terms);
    uint16_t *const fitting = malloc((work->moves.moves.count + 1) * sizeof *fitting);
    bool fine = fitting != NULL;
    size_t next = sender->expanded;
    for (; fine && next < sender->list.count && successors.count * words < ROUND_WORDS / SHARDS;
         next++) {
        const uint64_t *const position = (const uint64_t *)sender->list.items + next * words;
        packed_read(work->found, position, terms);
        const uint32_t count = moves_fitting(&work->moves, terms, fitting);
        uint64_t *const after = vector_reserve(&successors, count, words * sizeof *after);
        fine = after != NULL;
        successors.count += fine ? apply_moves(work, position, terms, fitting, count, after) : 0;
    }
    sender->expanded = next;
    work->unsorted[worker] = successors;
    free(fitting);
    return fine && post(sender, &successors, words);
}

static bool take_in(const exploration *work, shard *receiver, const uint64_t *positions,
                    uint32_t count) {
    const uint32_t words = work->found->words;
    const bool avoids = rules_avoid_count(work->rules) > 0;
    if (vector_reserve(&receiver->list, count, words * sizeof *positions) == NULL ||
        !id_set_reserve(&receiver->known, count)) {
        return false;
    }
    uint64_t *const list = receiver->list.items;
    id_set known = receiver->known;
    for (size_t i = 0; i < count; i++) {
        const sought_position sought = {list, positions + i * words, words};
        if (i + LOOK_AHEAD < count) {
            prefetch(id_set_home(&known, hash_of(positions + (i + LOOK_AHEAD) * words, words)));
        }
        const uint32_t hash = hash_of(sought.position, words);
        uint64_t *const slot = id_set_find(&known, hash, is_sought, &sought);
        if (*slot == 0 && !(avoids && is_avoided(work, sought.position))) {
            packed_copy(list + (size_t)known.count * words, sought.position, words);
            (void)id_set_settle(&known, slot, hash, known.count);
        }
    }
    receiver->known = known;
    receiver->list.count = known.count;
    return true;
}

static bool receive(void *context, uint32_t number, uint32_t worker) {
    (void)worker;
    exploration *const work = context;
    bool fine = true;
    for (uint32_t i = 0; fine && i < work->sender_count; i++) {
        const shard *const sender = &work->shards[work->senders[i]];
        const uint32_t first = sender->bounds[number];
        fine = first == sender->bounds[number + 1] ||
               take_in(work, &work->shards[number],
                       (const uint64_t *)sender->posted.items + (size_t)first * work->found->words,
                       sender->bounds[number + 1] - first);
    }
    return fine;
}

/* Chooses the senders, and counts the positions: all, and those not yet expanded. */
static void plan_round(exploration *work, size_t *total, size_t *waiting) {
    const size_t most = ROUND_WORDS / work->found->words / (work->moves.moves.count + 1) + 1;
    work->sender_count = 0;
    for (uint32_t number = 0; number < SHARDS; number++) {
        shard *const each = &work->shards[number];
        *total += each->list.count;
        *waiting += each->list.count - each->expanded;
        if (each->expanded < each->list.count && work->sender_count < most) {
            work->senders[work->sender_count++] = (uint8_t)number;
        } else if (each->posted.room > ROUND_WORDS / SHARDS) {
            free(each->posted.items);
            each->posted = (vector){0};
        }
    }
}

static stage_result explore(exploration *work, bool as_bytes, const stage_control *control) {
    const packed_positions *const found = work->found;
    uint64_t start[PACKED_MAX_WORDS];
    packed_write(found, work->rules->sample, start);
    bool fine = take_in(work, &work->shards[hash_of(start, found->words) % SHARDS], start, 1);
    /* Later, each position stands beside its bytes, and then beside a copy that is being sorted. */
    const uint64_t size = found->words * sizeof *start;
    const uint64_t each = size + (as_bytes && found->cells > size ? found->cells : size);
    while (fine) {
        size_t total = 0;
        size_t waiting = 0;
        plan_round(work, &total, &waiting);
        if (total > REACHABLE_MAX_POSITIONS || total * each > MOST_BYTES) {
            return total > REACHABLE_MAX_POSITIONS ? STAGE_TOO_MANY_REACHED
                                                   : STAGE_REACHED_TOO_LARGE;
        }
        if (waiting == 0) {
            return total == 0 ? STAGE_NO_POSITIONS : STAGE_DONE;
        }
        stage_report(control, "finding the positions", total - waiting, total);
        const uint32_t workers = waiting < THREADED_POSITIONS ? 1 : control->workers;
        fine = threads_run(&(job_list){work->sender_count, work, expand_shard, NULL}, workers) &&
               threads_run(&(job_list){SHARDS, work, receive, NULL}, workers);
    }
    return STAGE_OUT_OF_MEMORY;
}

/* Frees the shards, and if their lists are `wanted` joins those first. False if it has not. */
static bool gather(exploration *work, bool wanted) {
    vector *const all = &work->found->list;
    const size_t size = work->found->words * sizeof(uint64_t);
    size_t total = 0;
    for (shard *each = work->shards; each < work->shards + SHARDS; each++) {
        total += each->list.count;
        free(each->known.slots);
        free(each->posted.items);
    }
    wanted = wanted && vector_reserve(all, total, size) != NULL;
    for (shard *each = work->shards; each < work->shards + SHARDS; each++) {
        if (wanted && each->list.count > 0) {
            memcpy(packed_at(work->found, all->count), each->list.items, each->list.count * size);
            all->count += each->list.count;
        }
        free(each->list.items);
    }
    return wanted;
}

stage_result reachable_find(const puzzle_rules *rules, bool as_bytes, const stage_control *control,
                            packed_positions *found) {
    packed_prepare(found, rules);
    exploration *const work = calloc(1, sizeof *work);
    if (work == NULL) {
        return STAGE_OUT_OF_MEMORY;
    }
    uint8_t order[BOARD_MAX_CELLS];
    for (uint32_t cell = 0; cell < BOARD_MAX_CELLS; cell++) {
        order[cell] = (uint8_t)cell;
    }
    work->rules = rules;
    work->found = found;
    work->firsts = calloc(rules_move_count(rules) + 1, sizeof *work->firsts);
    stage_result result = work->firsts != NULL &&
                                  moves_compile(&work->moves, rules, order, MOVES_FORWARD) &&
                                  list_changes(work)
                              ? explore(work, as_bytes, control)
                              : STAGE_OUT_OF_MEMORY;
    if (!gather(work, result == STAGE_DONE) && result == STAGE_DONE) {
        result = STAGE_OUT_OF_MEMORY;
    }
    for (uint32_t worker = 0; worker < THREADS_MAX; worker++) {
        free(work->unsorted[worker].items);
    }
    free(work->changes.items);
    free(work->firsts);
    moves_free(&work->moves);
    free(work);
    return result;
}
