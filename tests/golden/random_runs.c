#include "random_runs.h"

#include "properties/random_definition.h"
#include "properties/reference.h"
#include "support/slips.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { PATH = 2 };

static const char *const NAMES[] = {"knights3x3", "ballbox", "knightpath"};

#define CHOOSE(random, ...)                                                                        \
    ((const char *[]){__VA_ARGS__})[roll(random, COUNT(((const char *[]){__VA_ARGS__})))]

static void add_pick(dice *random, uint32_t kind, text_buffer *script) {
    const uint32_t near = roll32(random, 6);
    const uint32_t seed = roll32(random, 1000);
    text_add(script, "fewest pick %s --seed %" PRIu32, NAMES[kind], seed);
    text_add(script, " --cases %" PRIu32, roll32(random, 12));
    if (kind == PATH) {
        text_add(script, " --board %s",
                 CHOOSE(random, "3", "8", "2x9", "31x17", "1000000", "open"));
    } else if (one_in(random, 2)) {
        text_add(script, " --black %" PRIu32, roll32(random, 8));
    }
    if (one_in(random, 2)) {
        text_add(script, " --distance %d..%" PRIu32, (int)near - 1, near + roll32(random, 10));
    }
}

static void add_slip(dice *random, text_buffer *text) {
    text_buffer slipped = {0};
    (void)slip(random, text, &slipped);
    /* A last line of zeros was an error, and now ends the input. */
    if (slipped.size < 3 || strcmp(slipped.bytes + slipped.size - 3, "\n0\n") != 0) {
        text->size = 0;
        text_add(text, "%s", slipped.bytes);
    }
    text_free(&slipped);
}

/* A script for sed that spoils an answer, or does nothing. */
static const char *spoiling(dice *random) {
    return CHOOSE(random, "", "2d", "1p", "1s/ [^ ]*$//", "2s/ .*//", "3s/^/1/", "s/ / X/",
                  "1s/^/no/", "s/ \\([^ ]*\\) \\([^ ]*\\)/ \\2 \\1/");
}

void random_builtin_run(dice *random, uint32_t kind, command_run *run) {
    text_buffer *const input = &run->input;
    text_buffer *const script = &run->script;
    const uint64_t tool = roll(random, 12);
    text_add(input, "%s", kind != PATH && one_in(random, 2) ? "3\n" : "");
    for (size_t i = 0; i < 3; i++) {
        add_random_case(random, kind, input);
    }
    if (tool == 0) {
        add_pick(random, kind, script);
    } else if (tool == 1 && kind != PATH) {
        text_add(script, "fewest stats %s --black %" PRIu32, NAMES[kind], roll32(random, 8));
    } else if (tool == 2) {
        text_add(script, "cat >cases; fewest %s --moves cases | sed '%s' | fewest check %s cases -",
                 NAMES[kind], spoiling(random), NAMES[kind]);
    } else {
        if (tool >= 6) {
            add_slip(random, input);
        }
        text_add(script, "fewest %s %s", NAMES[kind],
                 CHOOSE(random, "", "", "--moves", "--json", "--json --moves", "--live",
                        "--live --moves", "--show",
                        kind == PATH ? "--base 0" : "--all | head -n 99"));
    }
    text_add(script, "\n");
}

/* Quick to tabulate, or to refuse. */
static bool is_small(const text_buffer *text) {
    static reference solved;
    input_error error;
    if (!definition_read(text->bytes, text->size, NULL, &solved.puzzle, &error)) {
        return true;
    }
    definition_free(&solved.puzzle);
    if (!reference_solve(text->bytes, &solved)) {
        return false;
    }
    definition_free(&solved.puzzle);
    return true;
}

/* Half of the definitions have symbols of one character, whose cells may be closed up.
 * False, with nothing added, for a large one. */
static bool add_definition(dice *random, text_buffer *script) {
    text_buffer drawn = {0};
    text_buffer text = {0};
    random_definition(random, &drawn);
    const bool digits = strstr(drawn.bytes, "s10") == NULL && one_in(random, 2);
    for (const char *next = drawn.bytes; *next != '\0'; next++) {
        const bool dropped = digits && next[0] == 's' && isdigit((unsigned char)next[1]);
        text_add_bytes(&text, next, dropped ? 0 : 1);
    }
    if (one_in(random, 8)) {
        add_slip(random, &text);
    }
    const bool small = text.bytes != NULL && is_small(&text);
    if (small) {
        text_add(script, "cat >p.puzzle <<'END'\n%s%sEND\n", text.bytes,
                 text.bytes[text.size - 1] == '\n' ? "" : "\n");
    }
    text_free(&drawn);
    text_free(&text);
    return small;
}

static void add_picked_cases(dice *random, const char *programs, command_run *run) {
    command_run picking = {0};
    text_buffer transcript = {0};
    text_add(&picking.script, "%sfewest pick p.puzzle --cases 2 --seed %" PRIu32 "\n",
             run->script.bytes, roll32(random, 1000));
    text_add(&picking.script, "fewest pick p.puzzle --distance -1\n");
    const outcome *const picked = transcribe(&picking, programs, &transcript);
    text_add_bytes(&run->input, picked->out.bytes, picked->out.size);
    run_free(&picking);
    text_free(&transcript);
}

void random_defined_run(dice *random, const char *programs, command_run *run) {
    text_buffer *const script = &run->script;
    while (!add_definition(random, script)) {
    }
    add_picked_cases(random, programs, run);
    if (run->input.size > 0 && one_in(random, 3)) {
        add_slip(random, &run->input);
    }
    text_add(script, "cat >cases; fewest-gen p.puzzle --table - | cksum\n");
    text_add(script, "fewest stats p.puzzle --json\n");
    text_add(script, "fewest pick p.puzzle --seed %" PRIu32, roll32(random, 1000));
    text_add(script, " %s | head -n 9 | paste -s -d /\n",
             CHOOSE(random, "--cases 3", "--cases all", "--distance 1..2 --cases 3",
                    "--distance 1 --cases all", "--distance -1 --counted", "--uniform"));
    if (one_in(random, 4)) {
        text_add(script,
                 "fewest p.puzzle --moves cases | sed '%s' >answers\nfewest check p.puzzle cases "
                 "answers\n",
                 spoiling(random));
        return;
    }
    text_add(script, "fewest p.puzzle cases%s", one_in(random, 3) ? " --live" : "");
    text_add(script, " %s\n",
             CHOOSE(random, "--moves", "--json --moves", "--count-solutions", "--show",
                    "--json --count-solutions", "--all | head -n 9"));
}
