/* The positions are spread by their hashes over shards, each with a hash set small
 * enough to stay in the cache while it is worked on. A set is its shard's queue too. In each round
 * the shards first post the successors of their new positions, and then take in those posted to
 * them. */
#include "search/reachable.h"

#include "format/header.h"
#include "jobs.h"

#include "moves/key_set.h"
#include "moves/neighbours.h"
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

typedef struct {
    key_set known;
    uint32_t expanded;           /* how many of those */
    vector posted;               /* packed successors, by the shard that they belong to */
    uint32_t bounds[SHARDS + 1]; /* where those for each shard begin */
} shard;

typedef struct {
    const puzzle_rules *rules;
    packed_positions *found;
    packed_moves moves;
    shard shards[SHARDS];
    uint32_t sender_count;
    uint8_t senders[SHARDS];              /* the shards that post in this round */
    neighbour_list unsorted[THREADS_MAX]; /* by worker: successors that are not yet posted */
} exploration;

static bool post(shard *sender, const neighbour_list *successors, uint32_t words) {
    const uint64_t *const from = successors->keys;
    const size_t count = successors->count;
    uint64_t *const to = vector_reserve(&sender->posted, count, words * sizeof *to);
    if (to == NULL) {
        return false;
    }
    uint32_t *const bounds = sender->bounds;
    memset(sender->bounds, 0, sizeof sender->bounds);
    for (size_t i = 0; i < count; i++) {
        bounds[key_hash(from + i * words, words) % SHARDS]++;
    }
    for (uint32_t number = 0; number < SHARDS; number++) {
        bounds[number + 1] += bounds[number];
    }
    for (size_t i = 0; i < count; i++) {
        const size_t at = --bounds[key_hash(from + i * words, words) % SHARDS];
        key_copy(to + at * words, from + i * words, words);
    }
    return true;
}

static bool expand_shard(void *context, uint32_t job, uint32_t worker) {
    exploration *const work = context;
    shard *const sender = &work->shards[work->senders[job]];
    const uint32_t words = sender->known.words;
    neighbour_list successors = work->unsorted[worker];
    successors.count = 0;
    bool fine = true;
    uint32_t next = sender->expanded;
    for (; fine && next < sender->known.count && successors.count * words < ROUND_WORDS / SHARDS;
         next++) {
        fine =
            neighbours_add(&successors, &work->moves, key_set_at(&sender->known, next), MOVE_NONE);
    }
    sender->expanded = next;
    work->unsorted[worker] = successors;
    return fine && post(sender, &successors, words);
}

static bool take_in(const exploration *work, shard *receiver, const uint64_t *keys,
                    uint32_t count) {
    if (!key_set_reserve(&receiver->known, count)) {
        return false;
    }
    key_set known = receiver->known;
    const uint32_t words = known.words;
    for (size_t i = 0; i < count; i++) {
        const uint64_t *const key = keys + i * words;
        if (i + LOOK_AHEAD < count) {
            prefetch(key_set_home(&known, key_hash(keys + (i + LOOK_AHEAD) * words, words)));
        }
        const uint32_t hash = key_hash(key, words);
        uint32_t *const slot = key_set_slot(&known, key, hash);
        if (*slot == 0 && !packed_moves_avoid(&work->moves, key)) {
            key_set_add(&known, slot, key, hash);
        }
    }
    receiver->known = known;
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
                       (const uint64_t *)sender->posted.items +
                           (size_t)first * work->found->packing.words,
                       sender->bounds[number + 1] - first);
    }
    return fine;
}

/* Chooses the senders, and counts the positions: all, and those not yet expanded. */
static void plan_round(exploration *work, size_t *total, size_t *waiting) {
    const size_t most =
        ROUND_WORDS / work->found->packing.words / (rules_move_count(work->rules) + 1) + 1;
    work->sender_count = 0;
    for (uint32_t number = 0; number < SHARDS; number++) {
        shard *const each = &work->shards[number];
        *total += each->known.count;
        *waiting += each->known.count - each->expanded;
        if (each->expanded < each->known.count && work->sender_count < most) {
            work->senders[work->sender_count++] = (uint8_t)number;
        } else if (each->posted.room > ROUND_WORDS / SHARDS) {
            free(each->posted.items);
            each->posted = (vector){0};
        }
    }
}

static stage_result explore(exploration *work, uint32_t most, bool as_bytes,
                            const stage_control *control) {
    const packed_positions *const found = work->found;
    uint64_t start[KEY_MAX_WORDS];
    uint8_t sample[BOARD_MAX_CELLS];
    memcpy(sample, work->rules->sample, sizeof sample);
    if (rules_have(work->rules, RULES_ALIKE)) {
        rules_canonical(work->rules, sample, sample);
    }
    key_pack(&found->packing, sample, start);
    bool fine =
        take_in(work, &work->shards[key_hash(start, found->packing.words) % SHARDS], start, 1);
    /* Later, each position stands beside its bytes, and then beside a copy that is being sorted. */
    const uint64_t size = found->packing.words * sizeof *start;
    const uint64_t each =
        size + (as_bytes && found->packing.cells > size ? found->packing.cells : size);
    while (fine) {
        size_t total = 0;
        size_t waiting = 0;
        plan_round(work, &total, &waiting);
        if (total > most || total * each > MOST_BYTES) {
            return total > most ? STAGE_TOO_MANY_REACHED : STAGE_REACHED_TOO_LARGE;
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
    const size_t size = work->found->packing.words * sizeof(uint64_t);
    size_t total = 0;
    for (shard *each = work->shards; each < work->shards + SHARDS; each++) {
        total += each->known.count;
        free(each->known.slots); /* before the lists are copied, to keep the peak low */
        each->known.slots = NULL;
        free(each->posted.items);
    }
    wanted = wanted && vector_reserve(all, total, size) != NULL;
    for (shard *each = work->shards; each < work->shards + SHARDS; each++) {
        if (wanted && each->known.count > 0) {
            memcpy(packed_at(work->found, all->count), each->known.keys, each->known.count * size);
            all->count += each->known.count;
        }
        key_set_free(&each->known);
    }
    return wanted;
}

stage_result reachable_find(const puzzle_rules *rules, uint32_t most, bool as_bytes,
                            const stage_control *control, packed_positions *found) {
    *found = (packed_positions){0};
    packing_prepare(&found->packing, rules, rules->sample);
    exploration *const work = calloc(1, sizeof *work);
    if (work == NULL) {
        return STAGE_OUT_OF_MEMORY;
    }
    work->rules = rules;
    work->found = found;
    for (shard *each = work->shards; each < work->shards + SHARDS; each++) {
        each->known.words = found->packing.words;
    }
    stage_result result = STAGE_OUT_OF_MEMORY;
    if (packed_moves_prepare(&work->moves, rules, &found->packing, FORWARD)) {
        packed_moves_drop_powers(&work->moves);
        result = explore(work, most, as_bytes, control);
    }
    if (!gather(work, result == STAGE_DONE) && result == STAGE_DONE) {
        result = STAGE_OUT_OF_MEMORY;
    }
    for (uint32_t worker = 0; worker < THREADS_MAX; worker++) {
        neighbours_free(&work->unsorted[worker]);
    }
    packed_moves_free(&work->moves);
    free(work);
    return result;
}
