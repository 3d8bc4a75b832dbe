#include "request/darts/shelf.h"

#include <stdlib.h>

enum { MOST_ROOM = 32 };
static const int room[SHELF_KINDS] = {
    [SHELF_SKILLS] = MOST_ROOM, [SHELF_STRATEGIES] = 8, [SHELF_DUELS] = 3};

typedef struct shelf {
    lock guard;
    shelf_loan *kept[SHELF_KINDS][MOST_ROOM]; /* the latest used first */
} shelf;

static void *shelf_new(void)
{
    shelf *made = calloc(1, sizeof *made);
    if (made) {
        lock_init(&made->guard);
    }
    return made;
}

static void give_back(shelf *shelves, shelf_loan *loan)
{
    if (!loan) {
        return;
    }
    lock_take(&shelves->guard);
    bool last = --loan->users == 0;
    lock_release(&shelves->guard);
    if (last) {
        loan->release(loan->value);
        free(loan);
    }
}

static void shelf_free(void *value)
{
    shelf *shelves = value;
    for (int kind = 0; kind < SHELF_KINDS; kind++) {
        for (int place = 0; place < room[kind]; place++) {
            give_back(shelves, shelves->kept[kind][place]);
        }
    }
    lock_clear(&shelves->guard);
    free(shelves);
}

static shelf *shelf_of(outs_engine *engine)
{
    return engine_keep(engine, KEPT_STRATEGIES, shelf_new, shelf_free);
}

/* Overwrites what was at `place`. */
static void put_first(shelf_loan **kept, int place, shelf_loan *loan)
{
    for (; place > 0; place--) {
        kept[place] = kept[place - 1];
    }
    kept[0] = loan;
}

shelf_loan *shelf_borrow(outs_engine *engine, shelf_kind kind, shelf_test *fits, const void *wanted)
{
    shelf *shelves = shelf_of(engine);
    if (!shelves) {
        return NULL;
    }
    shelf_loan **kept = shelves->kept[kind];
    shelf_loan *found = NULL;
    lock_take(&shelves->guard);
    for (int place = 0; !found && place < room[kind] && kept[place]; place++) {
        if (fits(kept[place]->value, wanted)) {
            found = kept[place];
            found->users++;
            put_first(kept, place, found);
        }
    }
    lock_release(&shelves->guard);
    return found;
}

shelf_loan *shelf_add(outs_engine *engine, shelf_kind kind, void *value,
                      void (*release)(void *value))
{
    shelf *shelves = shelf_of(engine);
    shelf_loan *loan = shelves ? malloc(sizeof *loan) : NULL;
    if (!loan) {
        release(value);
        return NULL;
    }
    *loan = (shelf_loan){value, release, 2};
    lock_take(&shelves->guard);
    shelf_loan *oldest = shelves->kept[kind][room[kind] - 1];
    put_first(shelves->kept[kind], room[kind] - 1, loan);
    lock_release(&shelves->guard);
    give_back(shelves, oldest);
    return loan;
}

void shelf_return(outs_engine *engine, shelf_loan *loan)
{
    if (loan) {
        give_back(shelf_of(engine), loan);
    }
}
