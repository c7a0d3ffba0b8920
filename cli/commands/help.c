#include "commands/commands.h"

#include <stdio.h>

static const char examples[] =
    "Decant answers water-pouring puzzles.\n"
    "\n"
    "Examples:\n"
    "  decant 8 9 10                        what C can hold while A is empty\n"
    "  decant 8 9 10 --explain              and a shortest way to each amount\n"
    "  decant 6e17 999999999999999989 1e18 --count\n"
    "  decant solve 8 5 3 --goal 4,4,0      share 8 litres equally\n"
    "  decant solve 3 5 --open --target 4   measure 4, with a tap and a drain\n"
    "  decant draw 8 5 3 --goal 4,4,0 -o share.svg\n"
    "  decant check boj-2251 -- ./a.out     find an input that a program gets wrong\n";

static const char classic[] =
    "\n"
    "decant [A B C]    Three jugs; C starts full. With no numbers, reads puzzles\n"
    "                  from standard input and answers each on a line.\n"
    "  --count         how many amounts there are\n"
    "  --has N         whether N is one of them\n"
    "  --range LO..HI  only those in that range; either end may be left out\n"
    "  --explain       a shortest way to each\n";

static const char puzzles[] =
    "\n"
    "decant solve CAPACITY... (--target N [--jug J] | --goal PATTERN)\n"
    "  --target N      N in any jug, or in jug J; jugs are named A, B, C...\n"
    "  --goal PATTERN  an amount or _ (anything) for each jug, as in _,_,3,3\n"
    "  --minimize moves|water\n"
    "  --count         only the least cost\n"
    "  --all           every solution with the fewest moves\n"
    "decant amounts CAPACITY... [--jug J] [--when PATTERN] [--count]\n"
    "                  every amount that can be measured\n"
    "decant states CAPACITY... [--count | --dot]\n"
    "                  every reachable state and its distance from the start;\n"
    "                  with --dot, the graph of moves for Graphviz\n"
    "decant draw CAPACITY... [--target N [--jug J] | --goal PATTERN] [-o FILE.svg]\n"
    "                  a picture of the states, or of a shortest solution\n"
    "These take 1 to 16 jugs, and:\n"
    "  --tap, --drain, --open   jugs may be filled; emptied; both\n"
    "  --start 8,0,0   the default: empty with a tap, else the largest jug full\n"
    "  --max-memory SIZE, --threads N   limits for a search, as in 2G and 4\n";

static const char judges[] =
    "\n"
    "decant judge [PROBLEM]     list the judge problems, or answer one from input\n"
    "decant check PROBLEM [OPTION...] -- COMMAND...\n"
    "                  run a solution on many inputs; this is no sandbox\n"
    "  --cases N       how many inputs; the default suits how fast it starts\n"
    "  --timeout SECONDS, --jobs N, --seed N   defaults: 5, one a processor, 1\n"
    "  --save DIR      write the failing input and a right answer there\n";

static const char closing[] =
    "\n"
    "--json prints one object a line, but not for draw, judge or check.\n"
    "Capacities and amounts are whole numbers from 0 to 10^18.\n"
    "Exit status: 0 answered, 1 the answer is no, 2 bad input, 3 could not finish.\n"
    "See also decant --version and man decant.\n";

void print_help(void)
{
    printf("%s%s%s%s%s", examples, classic, puzzles, judges, closing);
}
