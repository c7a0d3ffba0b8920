#include "commands/help.h"

#define GOALS                                                                                      \
    "\n"                                                                                           \
    "GOAL:\n"                                                                                      \
    "  --target N      N in any jug; add --jug J for one of the jugs A, B, C...\n"                 \
    "  --goal PATTERN  an amount or _ (anything) for each jug, as in _,_,3,3\n"                    \
    "  --any-order     with --goal: its amounts, in whichever jugs\n"                              \
    "  --total N       the jugs together hold N\n"

#define RULES                                                                                      \
    "\n"                                                                                           \
    "RULES, for 1 to 16 jugs:\n"                                                                   \
    "  --tap, --drain, --open   jugs may be filled; emptied; both\n"                               \
    "  --start 8,0,0   the default is empty with a tap, else the largest jug full\n"               \
    "  --avoid PATTERN   no move may end in a state that fits; it may be repeated\n"               \
    "  --max-memory SIZE, --threads N   limits for a search, as in 2G and 4\n"

const char main_help[] =
    "Decant answers water-pouring puzzles.\n"
    "\n"
    "  decant 8 9 10                        what C can hold while A is empty\n"
    "  decant 8 9 10 --explain              and a shortest way to each amount\n"
    "  decant check 2251 main.cpp           find an input that your program gets wrong\n"
    "  decant solve 3 5 --open --target 4   measure 4, with a tap and a drain\n"
    "  decant generate --sheet class.html   a worksheet of new puzzles, with a key\n"
    "\n"
    "decant [A B C]    Three jugs; C starts full. With no numbers, it reads puzzles\n"
    "                  from standard input and answers each on a line.\n"
    "  --count         how many amounts there are\n"
    "  --has N         whether N is one of them\n"
    "  --range LO..HI  only those in that range; either end may be left out\n"
    "  --explain       a shortest way to each\n"
    "  --json          one JSON object a line\n"
    "\n"
    "The other commands; decant COMMAND --help tells more:\n"
    "  check           run your solution to a judge's problem, and say where it fails\n"
    "  judge           a problem's statement, answers and tests\n"
    "  solve           a best way to a goal, for any jugs and rules\n"
    "  verify          mark someone's moves\n"
    "  generate        make puzzles of a chosen difficulty\n"
    "  amounts         every amount that can be measured\n"
    "  states          every state that can be reached\n"
    "  draw            a picture of a solution, or of the states\n"
    "\n"
    "Capacities and amounts are whole numbers from 0 to 10^18.\n"
    "Exit status: 0 answered, 1 the answer is no, 2 bad input, 3 could not finish.\n"
    "See also decant --version and man decant.\n";

const char solve_help[] =
    "decant solve CAPACITY... [RULES] GOAL [OPTION...]\n"
    "Prints a best way to the goal, or why there is none. With no capacities, it\n"
    "reads a puzzle a line from standard input, written in the same way.\n"
    "\n"
    "  decant solve 8 5 3 --goal 4,4,0      share 8 litres equally\n"
    "  decant solve 3 5 --open --target 4   measure 4, with a tap and a drain\n"
    "\n"
    "  --minimize moves|water   the default is moves\n"
    "  --all           every solution with the fewest moves\n"
    "  --count         only the least cost; with --all, how many solutions there are\n"
    "  --json          one JSON object a line\n" GOALS RULES;

const char amounts_help[] =
    "decant amounts CAPACITY... [RULES] [OPTION...]\n"
    "Prints every amount that some jug can hold.\n"
    "\n"
    "  --jug J         only in jug J\n"
    "  --when PATTERN  only in states that fit, as in 0,_,_\n"
    "  --any-order     with --when: its amounts, in whichever jugs\n"
    "  --total N       only in states where the jugs together hold N\n"
    "  --distances     a line for each amount, with the fewest moves to it\n"
    "  --count         only how many there are\n"
    "  --json          one JSON object a line\n" RULES;

const char states_help[] = "decant states CAPACITY... [RULES] [OPTION...]\n"
                           "Prints each state that can be reached, and the fewest moves to it.\n"
                           "\n"
                           "  --count         only how many there are\n"
                           "  --dot           the graph of moves, for Graphviz\n"
                           "  --json          one JSON object a line\n" RULES;

const char draw_help[] =
    "decant draw CAPACITY... [RULES] [GOAL] [-o FILE.svg]\n"
    "Draws a shortest solution as SVG. With no goal, it draws the states of three\n"
    "closed jugs, or of two with a tap and a drain.\n"
    "\n"
    "  -o, --output FILE   write there, whole or not at all\n" GOALS RULES;

const char verify_help[] =
    "decant verify CAPACITY... [RULES] GOAL [--json] < MOVES\n"
    "decant verify [--json] < LINES         each line is PUZZLE : MOVES\n"
    "Plays the moves, and says whether they are legal, meet the goal, and are as few\n"
    "as possible. A move is fill A, empty A, pour A B or A->B.\n"
    "\n"
    "  echo 'fill B, B->A' | decant verify 3 5 --open --target 2\n"
    "\n"
    "  --json          one JSON object a line\n" GOALS RULES;

const char generate_help[] =
    "decant generate [CAPACITY... | --jugs N --max CAPACITY] [RULES] [OPTION...]\n"
    "Makes distinct, solvable puzzles with a target in any jug, easiest first, and\n"
    "prints them as decant solve reads them.\n"
    "\n"
    "  --jugs N        how many jugs; the default is 3\n"
    "  --max CAPACITY  the largest capacity; the default is 20\n"
    "  --moves LO..HI  the fewest moves lie in this range; the default is 3..\n"
    "  --unique        there is only one shortest solution\n"
    "  --hardest       no other target takes those jugs more moves\n"
    "  --puzzles N     how many; the default is 10\n"
    "  --seed N        the same seed gives the same puzzles; the default is 1\n"
    "  --json          print each with its solution, as JSON\n"
    "  --sheet FILE.html   write a worksheet to print, with a key\n" RULES;

const char judge_help[] =
    "decant judge                           list the problems\n"
    "decant judge PROBLEM < INPUT           answer in that judge's format\n"
    "decant judge PROBLEM --statement       the task, formats, limits and sample\n"
    "decant judge PROBLEM --tests DIR       write 001.in, 001.out and so on\n"
    "\n"
    "  --cases N       how many tests; the default is 100\n"
    "  --seed N        for the random ones; the default is 1\n"
    "\n"
    "PROBLEM is a name such as boj-2251, a part such as 2251, or its address.\n";

const char check_help[] =
    "decant check PROBLEM [OPTION...] FILE\n"
    "decant check PROBLEM [OPTION...] -- COMMAND...\n"
    "Runs a solution on many inputs, and shows a small one that it gets wrong. FILE is\n"
    "C, C++, Python, Java, JavaScript, Rust, Go, Kotlin or Swift. decant judge lists\n"
    "the problems. This is no sandbox: the program runs with all your rights.\n"
    "\n"
    "  decant check 2251 main.cpp\n"
    "\n"
    "  --input TEXT    try only that input\n"
    "  --cases N       how many inputs; the default suits how fast the program is\n"
    "  --timeout SECONDS   for one run; the default is 5\n"
    "  --memory SIZE   a peak above it is a fault, as in 128M\n"
    "  --jobs N        runs at once; the default is one for each processor\n"
    "  --seed N        for the random inputs; the default is 1\n"
    "  --save DIR      write the failing input and a right answer there\n"
    "  --json          one JSON object\n";
