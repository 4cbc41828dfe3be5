#include "definition/pieces.h"

#include "definition/adverbs.h"

static bool may_be_on_board(const puzzle_setting *setting, int piece) {
    return setting->is_game ||
           memchr(setting->head.sample, piece, board_cells(&setting->head.board)) != NULL;
}

static bool add_piece(const statement *words, token text, const puzzle_board *board, int piece,
                      action *move) {
    if (memchr(move->pieces, piece, move->count) != NULL) {
        error_set(words->error, word_place(text),
                  "%s is in this 'slide' twice; expected each piece once",
                  quote_text(board->symbols[piece]).text);
        return false;
    }
    move->pieces[move->count++] = (uint8_t)piece;
    move->named_symbols |= UINT64_C(1) << piece;
    return true;
}

static bool read_piece(const statement *words, token text, const puzzle_setting *setting,
                       bool is_first, action *move) {
    const puzzle_board *const board = &setting->head.board;
    const int piece = find_symbol(text, board);
    if (piece >= 0) {
        return may_be_on_board(setting, piece) ? add_piece(words, text, board, piece, move)
                                               : refuse_word(words, text, "in 'positions from'",
                                                             "a piece that has its shape there");
    }
    symbol_range range;
    if (!scan_range(text, &range) || memchr(text.from, '.', word_length(text)) == NULL) {
        static const char *const over[] = {"over", NULL};
        return is_first ? refuse_symbol(words, text, board)
                        : refuse_keyword(words, text, "a piece", over, "a symbol");
    }
    bool has_symbol = false;
    for (uint32_t member = range.first; member <= range.last; member++) {
        const int each = find_member(&range, member, board);
        has_symbol |= each >= 0;
        if (each >= 0 && may_be_on_board(setting, each) &&
            !add_piece(words, text, board, each, move)) {
            return false;
        }
    }
    return has_symbol || refuse_symbol(words, text, board);
}

/* Whether `over` comes next, as the keyword. It may be a symbol too, as may an adverb. */
static bool ends_pieces(statement words, const puzzle_board *board) {
    if (!word_is(next_word(&words), "over")) {
        return false;
    }
    bool comes_again = word_is(next_word(&words), "over");
    const token after = peek_word(words);
    while (!comes_again && !is_end(peek_word(words))) {
        comes_again = word_is(next_word(&words), "over");
    }
    return !comes_again || is_end(after) ||
           (find_adverb(after) != 0 && find_adverb(after) <= LENGTHWISE) ||
           (find_symbol(after, board) < 0 && !word_is(after, "over"));
}

bool read_pieces(statement *words, token keyword, const puzzle_setting *setting, action *move) {
    const puzzle_board *const board = &setting->head.board;
    if (setting->head.positions != POSITIONS_FROM) {
        error_set(words->error, word_place(keyword),
                  "this 'slide' has no shapes for its pieces; expected 'positions from'");
        return false;
    }
    for (bool is_first = true; is_first || !ends_pieces(*words, board); is_first = false) {
        if (!read_piece(words, next_word(words), setting, is_first, move)) {
            return false;
        }
    }
    (void)next_word(words);
    const token text = next_word(words);
    const int empty = find_symbol(text, board);
    if (empty < 0) {
        return refuse_symbol(words, text, board);
    }
    move->empty = (uint8_t)empty;
    move->disturbed_symbols = UINT64_C(1) << empty;
    move->named_symbols |= move->disturbed_symbols;
    return memchr(move->pieces, empty, move->count) == NULL ||
           refuse_word(words, text, "free to slide over, being a piece", "another symbol");
}
