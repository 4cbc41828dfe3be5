/* Finds the comments that stand inside a statement.
 *
 * '#' may also be a symbol, a gap or part of a name, and a statement that is right as it stands has
 * no comment. So a statement is first read whole, and a comment is looked for only where it fails.
 */
#ifndef FEWEST_GEN_DEFINITION_COMMENTS_H
#define FEWEST_GEN_DEFINITION_COMMENTS_H

#include "definition/words.h"

/* Must leave nothing behind when it fails. */
typedef bool statement_function(void *context, statement *words);

/* Calls `read` until it succeeds, cutting a comment from the file after each failure. `board` has
 * the symbols and gaps that are known so far. */
bool read_without_comments(source *file, statement words, const puzzle_board *board,
                           statement_function *read, void *context);

#endif
