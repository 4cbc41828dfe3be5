#include "literal.h"

#include "bits.h"

int32_t condition_symbol(const move_condition *condition) {
    const uint64_t symbols = load64(condition->symbols, 0);
    const bool single = symbols != 0 && (symbols & (symbols - 1)) == 0;
    return single && condition->twin == condition->cell ? (int32_t)lowest_bit(symbols) : -1;
}

int32_t symbol_before(const puzzle_move *move, uint32_t cell) {
    for (const move_condition *each = move_conditions(move);
         each < (const move_condition *)move_writes(move); each++) {
        if (each->cell == cell) {
            return condition_symbol(each);
        }
    }
    return -1;
}

bool moves_are_literal(const puzzle_rules *rules) {
    bool literal = !rules_have(rules, RULES_SLIDES | RULES_ALIKE);
    for (uint32_t number = 0; literal && number < rules_move_count(rules); number++) {
        const puzzle_move *const move = rules_move(rules, number);
        for (const move_condition *each = move_conditions(move);
             each < (const move_condition *)move_writes(move); each++) {
            literal &= condition_symbol(each) >= 0;
        }
        for (const move_write *each = move_writes(move); each < (const move_write *)move_name(move);
             each++) {
            literal &= each->copies == 0 && symbol_before(move, each->cell) >= 0;
        }
    }
    return literal;
}

uint32_t symbol_after(const puzzle_move *move, const move_condition *condition) {
    for (const move_write *each = move_writes(move); each < (const move_write *)move_name(move);
         each++) {
        if (each->cell == condition->cell) {
            return each->steps;
        }
    }
    return (uint32_t)condition_symbol(condition);
}
