/* Hearthstone positions for tests and benchmarks: typed ones from JSON, and random JSON. */
#ifndef OUTS_TESTS_BOARDS_H
#define OUTS_TESTS_BOARDS_H

#include "request/cards/board/position.h"
#include "support/random.h"

typedef struct test_board {
    asking ask;
    field request;
    failure why;
    board_position position;
} test_board;

/* It borrows `request`. NULL if that is refused. */
test_board *test_board_new(outs_engine *engine, json_t *request);
void test_board_free(test_board *gone);

/* The number in an environment variable, or 1. */
uint32_t test_setting(const char *name);

/* Collectible cards to deal from, by their indexes in the library. */
typedef struct card_box {
    const card_library *cards;
    uint32_t count;
    uint32_t *indexes;
} card_box;

/* Those that are modelled at least in part, and, without `with_pools`, make no random card. */
card_box card_box_new(outs_engine *engine, bool with_pools);

/* Keeps only enough cards to use each word `each` times, so that rare words meet often. */
void card_box_favour_rare_words(dice *roll, card_box *box, int each);

/* A few of those, for positions in which copies meet. The caller frees each box's `indexes`. */
card_box card_box_sample(dice *roll, const card_box *from, uint32_t count);

/* A small cards.lethal request. */
json_t *random_board(dice *roll, const card_box *box);

#endif
