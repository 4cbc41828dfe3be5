#include "emit/checker.h"

#include "embedded/checker_source.h"
#include "emit/packed_rules.h"
#include "emit/template.h"

#include <inttypes.h>

void checker_write(c_file *file, const definition *puzzle, checker_system system, bool counted) {
    const char *const parts[] = {rules_have(puzzle->rules, RULES_EXTENDED) ? "EXTENSION" : NULL,
                                 NULL};
    template_copy(file, checker_source, parts);
    c_file_print(file, "\nconst bool checker_is_for_kattis = %s;\n",
                 system == CHECKER_KATTIS ? "true" : "false");
    c_file_print(file, "const bool checker_expects_count = %s;\n", counted ? "true" : "false");
    c_file_print(file, "uint8_t checker_rules[%" PRIu64 "];\n", (uint64_t)puzzle->rules_size);
    c_file_print(file, "const packed_row checker_packed_rules[] = {");
    packed_rules_write(file, puzzle->rules, puzzle->rules_size);
    c_file_print(file, "};\n");
}
