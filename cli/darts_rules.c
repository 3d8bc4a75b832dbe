#include "darts_rules.h"

const flag darts_rule_flags[] = {
    {"out", FLAG_WORDS, "double|master|treble|straight", "out",
     "what the last dart must hit: a double (the default), a double or treble, a treble, or any "
     "bed"},
    {"in", FLAG_WORDS, "straight|double|master|treble", "in",
     "what the first dart that scores must hit: any bed by default"},
    {"bull", FLAG_WORDS, "split|full", "bull",
     "a bull of 25 and 50 (the default), or one bed worth 50"},
    {"board", FLAG_WORDS, "steel-tip|soft-tip", "board",
     "the kind of board: a soft-tip one is wider, with larger beds"},
    {0},
};
