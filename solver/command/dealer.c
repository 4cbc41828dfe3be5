#include "command/dealer.h"

#include <stdlib.h>

/* What has been dealt at one distance. */
typedef struct {
    bool opened;
    uint8_t wheel; /* whose turn it is */
    uint8_t turns[MOST_WHEELS];
    bool spent;
} deck;

typedef struct {
    const catalogue *listing;
    uint64_t key;
    size_t deck_count;
    size_t decks_left;
    deck *decks;
    uint64_t *cursors; /* by deck, then pool */
} dealer;

static bool deal_from_wheel(dealer *table, size_t index, uint32_t which, puzzle_case *found) {
    const catalogue *listing = table->listing;
    const wheel *turning = &listing->wheels[which];
    const uint64_t deck_key = scramble(table->key, index);
    uint8_t *const turns = &table->decks[index].turns[which];
    for (uint32_t tried = 0; tried < turning->count; tried++) {
        const uint32_t pool =
            turning->pools[(deck_key % turning->openers + *turns) % turning->count];
        const pool_name name = {listing->nearest + (int64_t)index, pool};
        const uint64_t key = scramble(deck_key, pool);
        *turns = (uint8_t)((*turns + 1U) % turning->count);
        if (catalogue_next(listing, name, &key, &table->cursors[index * listing->pool_count + pool],
                           found)) {
            return true;
        }
    }
    return false;
}

static bool deal_from_deck(dealer *table, size_t index, uint64_t dealt, puzzle_case *found) {
    const uint32_t wheels = table->listing->wheel_count;
    deck *const from = &table->decks[index];
    /* Decks begin on different wheels, so that a single round uses them all. */
    if (!from->opened) {
        from->opened = true;
        from->wheel = (uint8_t)((table->key % wheels + dealt) % wheels);
    }
    for (uint32_t tried = 0; tried < wheels; tried++) {
        if (deal_from_wheel(table, index, (from->wheel + tried) % wheels, found)) {
            from->wheel = (uint8_t)((from->wheel + 1U) % wheels);
            return true;
        }
    }
    from->spent = true;
    table->decks_left--;
    return false;
}

static void gather_cards(dealer *table, uint64_t key) {
    free(table->decks);
    free(table->cursors);
    table->key = key;
    table->decks_left = table->deck_count;
    table->decks = allocate(table->deck_count, sizeof *table->decks);
    table->cursors =
        allocate(table->deck_count, table->listing->pool_count * sizeof *table->cursors);
}

/* Whether the deck with this rank among `decks` is one of `wanted` evenly spaced ones. They take
 * in the first and the last; one alone is chosen by the key. */
static bool is_due(uint64_t rank, uint64_t decks, uint64_t wanted, uint64_t key) {
    if (wanted >= decks) {
        return true;
    }
    if (wanted == 1) {
        return rank == key % decks;
    }
    return rank == 0 ||
           rank * (wanted - 1) / (decks - 1) != (rank - 1) * (wanted - 1) / (decks - 1);
}

void deal_cases(const catalogue *listing, uint64_t seed, uint64_t count,
                void (*take)(const puzzle_case *posed, void *context), void *context) {
    dealer table = {.listing = listing, .key = seed};
    table.deck_count = (size_t)(listing->farthest - listing->nearest + 1);
    for (uint64_t dealt = 0; dealt < count;) {
        if (table.decks_left == 0) {
            gather_cards(&table, scramble(table.key, dealt));
        }
        const uint64_t decks = table.decks_left;
        const uint64_t wanted = count - dealt;
        for (size_t index = 0, rank = 0; index < table.deck_count; index++) {
            puzzle_case found;
            if (!table.decks[index].spent && is_due(rank++, decks, wanted, table.key) &&
                deal_from_deck(&table, index, dealt, &found)) {
                take(&found, context);
                dealt++;
            }
        }
    }
    free(table.decks);
    free(table.cursors);
}
