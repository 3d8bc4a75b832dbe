/* What the built-in cards add to the start of a question, and a Discover from a whole pool. */
#include "support/bench.h"

#include <stdlib.h>
#include <string.h>

#include "plain/board_search.h"
#include "support/boards.h"

enum { RUNS = 30, MOST_PLAIN_STATES = 100000 };

static void find_one_card(void *reads_all)
{
    failure why;
    const board_card *found = NULL;
    card_library *cards = library_new(NULL, &why);
    card_preference wanted = {.types = TYPES_IN_HAND};
    bench_require(cards && library_lookup(cards, "Fireball", wanted, &found, &why) && found,
                  "Fireball was not found");
    for (uint32_t index = 0; reads_all && index < library_count(cards); index++) {
        bench_require(library_card(cards, index) != NULL, "a card could not be read");
    }
    library_free(cards);
}

static double ask_seconds(const char *request)
{
    return bench_process((const char *[]){BENCH_OUTS, "ask", NULL}, request, RUNS).seconds;
}

typedef struct discovery {
    outs_engine *engine;
    json_t *request;
    json_t *answer;
    bool plain_gave_up;
} discovery;

static void solve(void *context)
{
    discovery *work = context;
    char *line = json_dumps(work->request, 0);
    char *reply = NULL;
    outs_ask(work->engine, line, strlen(line), &reply);
    json_decref(work->answer);
    work->answer = json_loads(reply, 0, NULL);
    outs_free(reply);
    free(line);
}

static void solve_plainly(void *context)
{
    discovery *work = context;
    test_board *board = test_board_new(work->engine, work->request);
    if (!board) {
        bench_require(false, "the position was refused");
        return;
    }
    plain_board_search search;
    mpq_t odds;
    mpq_init(odds);
    plain_board_init(&search, &board->position.game, MOST_PLAIN_STATES);
    plain_board_odds(&search, board->position.state, odds);
    work->plain_gave_up = search.gave_up;
    plain_board_clear(&search);
    mpq_clear(odds);
    test_board_free(board);
}

/* A Yeti and a Frostbolt leave the enemy at 3 health, for the Discovered card to take. */
static void time_discover(const char *title, const char *card, int mana)
{
    discovery work = {outs_engine_new(),
                      json_pack("{ss ss si si s{ss si s[ss] s[s] s{si}} s{si}}", "ask",
                                "cards.lethal", "format", "standard", "threads", 1, "max_seconds",
                                1, "you", "class", "mage", "mana", mana, "hand", card, "Frostbolt",
                                "board", "Chillwind Yeti", "deck", "blank", 10, "enemy", "health",
                                10),
                      NULL, false};
    double seconds = bench_time(solve, &work, 3);
    double plain = bench_time(solve_plainly, &work, 1);
    bench_require(json_object_get(work.answer, "states") != NULL, "the Discover was refused");
    bench_row(title, seconds, plain, "%s; the baseline is the plain search%s",
              json_is_true(json_object_get(work.answer, "exact")) ? "exact" : "stopped with bounds",
              work.plain_gave_up ? ", which gave up" : "");
    json_decref(work.answer);
    json_decref(work.request);
    outs_engine_free(work.engine);
}

int main(void)
{
    bench_heading("The built-in cards");
    bench_row("open them, and find one card", bench_time(find_one_card, NULL, RUNS),
              bench_time(find_one_card, &(bool){true}, 3), "the baseline reads every card at once");
    double with = ask_seconds("{\"ask\":\"cards.odds\",\"health\":6,\"hand\":{\"Fireball\":1},"
                              "\"game\":\"hearthstone\"}\n");
    double without =
        ask_seconds("{\"ask\":\"cards.odds\",\"health\":6,\"hand\":{\"Fireball\":1}}\n");
    bench_row("a whole process that opens them", with, without,
              "%.1f ms more than the same question without them; the limit is 3",
              (with - without) * 1e3);
    time_discover("Discover a Taunt minion, 5 mana left", "Stonehill Defender", 8);
    time_discover("Discover a spell, 2 mana left to Discover again", "Runed Orb", 4);
    return 0;
}
