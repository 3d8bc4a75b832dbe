/* A scenario is a small position, a few moves, and the outcome that a card's text promises:
 *
 *     Fireball | enemy board 4/7 | play enemy:1 => enemy board 4/1
 *
 * docs/internals/card-data.md describes the form. */
#ifndef OUTS_TESTS_SCENARIO_H
#define OUTS_TESTS_SCENARIO_H

#include "catalog/library.h"
#include "outs/outs.h"

enum { SCENARIO_MOST_PIECES = 40 };

/* Parts of a line, without the spaces around them. */
typedef struct pieces {
    char *items[SCENARIO_MOST_PIECES];
    uint32_t count;
} pieces;

/* Empty parts are kept, except that an empty line has none. */
pieces pieces_of(arena *memory, const char *line, const char *separator);

/* Moves past `word` and a space, or to the end, if `*words` starts so. */
bool take_word(const char **words, const char *word);

typedef struct scenario {
    outs_engine *engine;
    const card_library *cards;
    const printed_card *subject; /* what @ stands for */
    const char *setup;
    const char *moves;
    const char *promises;
    arena *memory;
} scenario;

/* "Wisp, 2 Treant 2/2 taunt, Fireball (3)" as a list of a position's objects, one for each copy.
 * A keyword after "no" goes in the list "without". */
json_t *scenario_cards(const scenario *test, const char *words);

/* "play 2 enemy:1 option 2" as a move; NULL if it is none. */
json_t *scenario_move(const scenario *test, const char *words);

/* The cards.play request, with no moves; NULL if the setup can't be read. */
json_t *scenario_request(const scenario *test, text *complaint);

typedef enum scenario_result { SCENARIO_KEPT, SCENARIO_BROKEN, SCENARIO_REFUSED } scenario_result;

/* Unless the promises are kept, `complaint` says what happened instead. */
scenario_result scenario_run(const scenario *test, text *complaint);

/* Whether an outcome is as one group of clauses says, and differs in nothing else of note from the
 * outcome `before` of no move. `is_whole` asks for that second check. */
bool scenario_holds(const scenario *test, const char *clauses, const json_t *before,
                    const json_t *after, bool is_whole, text *complaint);

void scenario_describe(const json_t *outcome, text *out);

#endif
