/* A contest's checker for a puzzle whose answers are moves. It compiles as C11 and as C++.
 *
 *     testlib    checker TEST OUTPUT ANSWER [REPORT [-appes]]
 *     kattis     checker TEST ANSWER FEEDBACK-DIR < OUTPUT
 *
 * ANSWER, the jury's, has a line a case that begins with the distance. OUTPUT, a contestant's, has
 * for each case -1, or the distance and that many moves.
 */
#include "cases.h"
#include "moves.h"
#include "packing.h"

/* fewest-gen defines these at the end of the file. */
extern const bool checker_is_for_kattis;
extern const bool checker_expects_count;
extern const packed_row checker_packed_rules[];
extern uint8_t checker_rules[]; /* room for them unpacked */

/* More than the longest name, which lists every cell. */
enum { WORD_SIZE = 5 * BOARD_MAX_CELLS };

typedef struct {
    const puzzle_rules *rules;
    checker_verdict verdict;
    test_reader test;
    FILE *jury;
    FILE *output;
    uint64_t cases; /* so far */
    char word[WORD_SIZE];
    sorted_move moves[RULES_MAX_MOVES];
} checker;

/* False if the contestant's output has no more. */
static bool read_word(checker *check) {
    int character = getc(check->output);
    while (is_white_space(character)) {
        character = getc(check->output);
    }
    size_t length = 0;
    for (; character != EOF && !is_white_space(character); character = getc(check->output)) {
        if (length + 1 < sizeof check->word) {
            check->word[length++] = readable(character);
        } else {
            check->word[length - 1] = UNREADABLE;
        }
    }
    check->word[length] = '\0';
    return length > 0;
}

/* Reads -1 or a whole number, up to a space or the end. */
static bool parse_distance(const char *text, int64_t *distance) {
    const bool negative = *text == '-';
    const digit_run number = scan_digits(text + (negative ? 1 : 0));
    if (number.end == text || (*number.end != ' ' && *number.end != '\0') ||
        (negative ? number.value != 1 : number.value > NUMBER_LIMIT)) {
        return false;
    }
    *distance = negative ? -1 : (int64_t)number.value;
    return true;
}

/* Leaves the start of the jury's next line that is not blank in `word`. False if there is none. */
static bool read_jury_line(checker *check) {
    while (read_line(check->jury, check->word, sizeof check->word)) {
        if (check->word[0] != '\0') {
            return true;
        }
    }
    return false;
}

static bool read_jury_distance(checker *check, int64_t *distance) {
    if (!read_jury_line(check)) {
        return decide(&check->verdict, FAILED, "case %" PRIu64 ": the jury has no answer",
                      check->cases);
    }
    return parse_distance(check->word, distance) ||
           decide(&check->verdict, FAILED,
                  "case %" PRIu64 ": the jury's answer '%.40s' does not begin with a distance",
                  check->cases, check->word);
}

static bool play_solution(checker *check, int64_t length) {
    uint8_t *const position = check->test.ends[0];
    for (int64_t step = 1; step <= length; step++) {
        if (!read_word(check)) {
            return decide(&check->verdict, WRONG_FORMAT,
                          "case %" PRIu64 ": the output ends before move %" PRId64 " of %" PRId64,
                          check->cases, step, length);
        }
        const play_result result = play_move(check->rules, check->moves, check->word, position);
        if (result != MOVE_PLAYED) {
            return decide(&check->verdict, WRONG_ANSWER,
                          "case %" PRIu64 ": move %" PRId64 ", '%.40s', is %s", check->cases, step,
                          check->word,
                          result == MOVE_ILLEGAL ? "not legal there" : "no move of this puzzle");
        }
    }
    const bool solved =
        rules_goal_count(check->rules) > 0
            ? rules_is_goal(check->rules, position)
            : memcmp(position, check->test.ends[1], board_cells(&check->rules->board)) == 0;
    return solved || decide(&check->verdict, WRONG_ANSWER,
                            "case %" PRIu64 ": the moves do not reach the goal", check->cases);
}

/* A claim to beat the jury counts against the jury only once its moves have been played. */
static bool judge_case(checker *check, int64_t best) {
    int64_t claimed = 0;
    if (!read_word(check)) {
        return decide(&check->verdict, WRONG_FORMAT, "case %" PRIu64 ": the output has no answer",
                      check->cases);
    }
    if (!parse_distance(check->word, &claimed)) {
        return decide(&check->verdict, WRONG_FORMAT, "case %" PRIu64 ": '%.40s' is not a distance",
                      check->cases, check->word);
    }
    if (best >= 0 && (claimed < 0 || claimed > best)) {
        return decide(&check->verdict, WRONG_ANSWER,
                      "case %" PRIu64 ": the answer is %" PRId64 "; expected %" PRId64,
                      check->cases, claimed, best);
    }
    if (claimed >= 0 && !play_solution(check, claimed)) {
        return false;
    }
    return claimed == best || decide(&check->verdict, FAILED,
                                     "case %" PRIu64 ": the contestant solves it in %" PRId64
                                     ", but the jury's answer is %" PRId64,
                                     check->cases, claimed, best);
}

/* The judge's files are read to the end even after a wrong answer, so that no error there hides. */
static void judge_test(checker *check) {
    checker_verdict *const verdict = &check->verdict;
    while (verdict->kind != FAILED && read_case(&check->test)) {
        int64_t best = 0;
        check->cases++;
        if (read_jury_distance(check, &best) && verdict->kind == ACCEPTED) {
            (void)judge_case(check, best);
        }
    }
    if (check->test.has_count && check->test.count != check->cases) {
        (void)decide(verdict, FAILED, "the test's count is %" PRIu64 "; expected %" PRIu64,
                     check->test.count, check->cases);
    } else if (check->cases == 0 && !check->test.has_count) {
        (void)decide(verdict, FAILED, "the test has no case");
    } else if (read_jury_line(check)) {
        (void)decide(verdict, FAILED, "the jury has more answers than the test has cases");
    } else if (verdict->kind == ACCEPTED && read_word(check)) {
        (void)decide(verdict, WRONG_FORMAT, "'%.40s' follows the last answer", check->word);
    } else {
        (void)decide(verdict, ACCEPTED, "%" PRIu64 " case%s", check->cases,
                     check->cases == 1 ? "" : "s");
    }
}

static FILE *open_file(checker *check, const char *path, verdict_kind if_missing) {
    FILE *const file = fopen(path, "rb");
    if (file == NULL) {
        (void)decide(&check->verdict, if_missing, "cannot open %s", path);
    }
    return file;
}

/* A pipe takes back only one byte. Where a mark is broken, its first is enough to be refused. */
static void skip_byte_order_mark(FILE *file) {
    const int first = getc(file);
    if (first != 0xEF || getc(file) != 0xBB || getc(file) != 0xBF) {
        (void)ungetc(first, file);
    }
}

/* With no `output`, reads standard input. */
static void judge_files(checker *check, const char *test, const char *jury, const char *output) {
    unpack_rules(checker_packed_rules, checker_rules);
    check->rules = (const puzzle_rules *)checker_rules;
    prepare_test(&check->test, check->rules, checker_expects_count, &check->verdict);
    sort_moves(check->rules, check->moves);
    check->test.file = open_file(check, test, FAILED);
    check->jury = open_file(check, jury, FAILED);
    check->output = output != NULL ? open_file(check, output, WRONG_FORMAT) : stdin;
    if (check->verdict.kind == ACCEPTED) {
        skip_byte_order_mark(check->test.file);
        skip_byte_order_mark(check->jury);
        skip_byte_order_mark(check->output);
        judge_test(check);
    }
}

static int run_testlib(checker *check, int argc, char **argv) {
    enum { MOST = 5 };
    const char *operands[MOST] = {NULL};
    int count = 0;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--testset") == 0 || strcmp(argv[i], "--group") == 0) {
            i++;
        } else if (count++ < MOST) {
            operands[count - 1] = argv[i];
        }
    }
#ifdef EJUDGE
    /* It takes no report. What it passes after the answer is the test's own: a file and folders. */
    count = count > 3 ? 3 : count;
    operands[3] = NULL;
#endif
    if (count < 3 || count > MOST ||
        (count == MOST && compare_ignoring_case(operands[4], "-appes") != 0)) {
        (void)decide(&check->verdict, FAILED, "usage: TEST OUTPUT ANSWER [REPORT [-appes]]");
        return tell_testlib(&check->verdict, NULL, false);
    }
    judge_files(check, operands[0], operands[2], operands[1]);
    return tell_testlib(&check->verdict, operands[3], count == MOST);
}

static int run_kattis(checker *check, int argc, char **argv) {
    if (argc < 4) {
        (void)decide(&check->verdict, FAILED, "usage: TEST ANSWER FEEDBACK-DIR < OUTPUT");
        return tell_kattis(&check->verdict, NULL);
    }
    judge_files(check, argv[1], argv[2], NULL);
    return tell_kattis(&check->verdict, argv[3]);
}

int main(int argc, char **argv) {
    static checker check;
    return checker_is_for_kattis ? run_kattis(&check, argc, argv) : run_testlib(&check, argc, argv);
}
