/* Reads the `legend` statements, which say what the characters of a level stand for. */
#ifndef FEWEST_GEN_DEFINITION_LEGEND_H
#define FEWEST_GEN_DEFINITION_LEGEND_H

#include "definition/words.h"

enum { LEGEND_SIZE = 128 };

typedef enum { MEANS_NOTHING, MEANS_GAP, MEANS_CELL } character_kind;

typedef struct {
    character_kind kind;
    uint8_t holds;
    uint8_t wants; /* the symbol that the goal has there, or RULES_ANY */
    uint64_t line; /* of its `legend`; 0 for a symbol that stands for itself */
} legend_entry;

/* Adds to a legend, which has an entry for each ASCII character, all zeros at first. */
bool read_legend(statement *words, const puzzle_board *board, legend_entry *legend);

/* Lets each symbol of one character that is in no `legend` stand for itself. */
void complete_legend(const puzzle_board *board, legend_entry *legend);

#endif
