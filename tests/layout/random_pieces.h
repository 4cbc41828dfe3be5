/* Draws small definitions of the kinds that the piece index serves, and some that it nearly does.
 */
#ifndef FEWEST_TESTS_LAYOUT_RANDOM_PIECES_H
#define FEWEST_TESTS_LAYOUT_RANDOM_PIECES_H

#include "support/random.h"
#include "support/text.h"

/* Each has cycles or one gap, and `like` or `from`. Its goals, if any, can be met. */
void add_random_pieces(text_buffer *text, dice *random);

#endif
