#include "command/io/options.h"

const char MAIN_HELP[] =
    "Usage: fewest PUZZLE [OPTION...] [FILE...]            answer each case\n"
    "       fewest check PUZZLE [OPTION...] CASES ANSWERS  judge a program's answers\n"
    "       fewest stats PUZZLE [OPTION...]                count the pairs by distance\n"
    "       fewest pick PUZZLE [OPTION...]                 write cases\n"
    "       fewest verify [--exhaustive] [PUZZLE]          check the tables\n"
    "       fewest table NAME.puzzle [OPTION...]           say where its table is kept\n"
    "       fewest level GAME.puzzle FILE N                print a level as a definition\n"
    "       fewest --help | --version\n"
    "\n"
    "Prints the fewest moves from each start to its goal, or -1 if there is no way.\n"
    "Each command and each puzzle has its own --help.\n"
    "\n"
    "Puzzles:\n";

const char ANSWER_HELP[] =
    "\n"
    "With no FILE, or with -, reads standard input.\n"
    "  --moves            print one shortest solution after the distance\n"
    "  --all              print every shortest solution (not for knightpath)\n"
    "  --show             draw the positions along one solution\n"
    "  --json             print one JSON object a line\n"
    "  --live             search breadth-first instead of reading the tables\n"
    "  --count-solutions  print how many shortest solutions exist (not for knightpath)\n"
    "  --to POSITION      the goal of every case (not for knightpath)\n"
    "  --from POSITION    the start of every case\n"
    "  --counted          the count of cases comes first\n"
    "  --scramble         each case is moves, played from the goal (not for knightpath)\n"
    "knightpath also takes --board, --rectangles, --base and --grid.\n"
    "\n"
    "Exit status: 0 if every case was answered; 1 if check or verify found something\n"
    "wrong; 2 for bad input, bad usage, or a failed read or write.\n";

const char CHECK_HELP[] =
    "Usage: fewest check PUZZLE [OPTION...] CASES ANSWERS\n"
    "\n"
    "Judges ANSWERS, which has a line for each case: a distance, with or without moves.\n"
    "Any legal shortest solution passes. Either file may be -, for standard input.\n"
    "Reports the first ten faults as comments, with the first failing case as input.\n"
    "  --live    search breadth-first instead of reading the tables\n"
    "  --moves   an answer without its moves is wrong\n"
    "It also takes the options that shape cases, such as --to, --from and --counted.\n"
    "\n"
    "Exit status: 0 if all answers are right, 1 if not, 2 for bad cases or bad usage.\n";

const char STATS_HELP[] =
    "Usage: fewest stats PUZZLE [OPTION...]\n"
    "\n"
    "Prints how many ordered pairs lie at each distance, and one hardest pair.\n"
    "With a goal, --to or --from, counts the positions at the free end. Not for knightpath.\n"
    "  --white N   knights3x3: the white knights (by default 2)\n"
    "  --black N   the black knights (by default 2), or black balls (by default any)\n"
    "  --json      one object with pairs, solvable, diameter and histogram\n";

const char PICK_HELP[] =
    "Usage: fewest pick PUZZLE [OPTION...]\n"
    "\n"
    "Writes cases, all different while enough exist, and the same on every platform.\n"
    "  --cases N|all       how many (by default 1); all writes the nearest first\n"
    "  --distance D|A..B   that distance, or a range covered evenly; -1 is unsolvable\n"
    "  --seed S            chooses other cases (by default 0)\n"
    "  --uniform           draw evenly from all solvable pairs\n"
    "  --to, --from        one end of every case, which is left out (not for knightpath)\n"
    "  --counted           write the count first (not for knightpath)\n"
    "  --white N           knights3x3: the white knights (by default 2)\n"
    "  --black N           the black knights (by default 2), or black balls\n"
    "  --board B           knightpath: N, WxH or open; required\n"
    "  --base 0            knightpath: count coordinates from 0\n";

const char VERIFY_HELP[] =
    "Usage: fewest verify [--exhaustive] [PUZZLE]\n"
    "\n"
    "Checks a table, or all built-in ones: the checksum, and a sample against live search.\n"
    "  --exhaustive   check every pair, on all cores; ballbox takes some minutes\n"
    "\n"
    "Exit status: 0 if all is right, 1 if not, 2 for bad usage.\n";

const char TABLE_HELP[] =
    "Usage: fewest table NAME.puzzle [OPTION...]\n"
    "\n"
    "Makes the definition's table, unless the cache has it, and prints its path there.\n"
    "It takes --to, --max-size, --whole and --patterns, as answering does.\n"
    "  --json   print one object: the path, or a failure's cause, line, column and message\n";

const char LEVEL_HELP[] =
    "Usage: fewest level GAME.puzzle FILE N [--to PATTERN]\n"
    "\n"
    "Prints level N, from 1, as a plain definition: for stats, pick, a table or a checker.\n";

const char FILE_HELP[] =
    "A case is a start and a goal, or only a start if the definition has a goal. A position\n"
    "is its rows on a line each, or one line such as 123/456/780. A count may come first.\n"
    "For a game, each FILE holds levels instead, and each level is searched.\n"
    "The table of a NAME.puzzle is made once, and kept under ~/.cache/fewest. Past 2^28\n"
    "positions it is pattern tables, which guide a search.\n"
    "  --max-size MIB     the largest table to make (by default 256, or 64 of patterns)\n"
    "  --whole            make a whole table even past 2^28 positions\n"
    "  --patterns         make pattern tables even below that\n"
    "  --max-nodes N      print ? for a case whose guided search takes more\n";

const char PACK_HELP[] =
    "Answers each level by lookup, or with ? if it was left out. It reads no FILE.\n";
