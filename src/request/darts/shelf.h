/* The last few results of slow darts work, which an engine keeps so that an app that asks after
 * every dart pays once. One in use outlives its place on the shelf. */
#ifndef OUTS_REQUEST_DARTS_SHELF_H
#define OUTS_REQUEST_DARTS_SHELF_H

#include "request/engine.h"

typedef enum shelf_kind { SHELF_SKILLS, SHELF_STRATEGIES, SHELF_DUELS, SHELF_KINDS } shelf_kind;

typedef struct shelf_loan {
    void *value;
    void (*release)(void *value);
    int users; /* the shelf is one */
} shelf_loan;

typedef bool shelf_test(const void *value, const void *wanted);

/* The latest that `fits`; NULL if there is none. */
shelf_loan *shelf_borrow(outs_engine *engine, shelf_kind kind, shelf_test *fits,
                         const void *wanted);

/* Takes over `value`, and lends it back. NULL if memory ran out. */
shelf_loan *shelf_add(outs_engine *engine, shelf_kind kind, void *value,
                      void (*release)(void *value));

/* Takes NULL. */
void shelf_return(outs_engine *engine, shelf_loan *loan);

#endif
