#include "request/darts/duels.h"

typedef struct duel_wish {
    const duellist *players;
    const dart_game *game;
} duel_wish;

static bool duel_fits(const void *value, const void *wanted)
{
    const duel_wish *wish = wanted;
    return duel_covers(value, wish->players, wish->game, 0) ||
           duel_covers(value, wish->players, wish->game, 1);
}

static void release_duel(void *value)
{
    duel_free(value);
}

shelf_loan *darts_duel_take(asking *ask, const duellist players[2], const dart_game *game,
                            int *side)
{
    shelf_loan *loan =
        shelf_borrow(ask->engine, SHELF_DUELS, duel_fits, &(duel_wish){players, game});
    if (!loan) {
        dart_duel *duel = duel_solve(players, game, ask->watcher, ask->why);
        if (!duel) {
            return NULL;
        }
        loan = shelf_add(ask->engine, SHELF_DUELS, duel, release_duel);
    }
    if (!loan) {
        (void)fail_memory(ask->why);
        return NULL;
    }
    *side = duel_covers(loan->value, players, game, 0) ? 0 : 1;
    return loan;
}
