/* The rows of a checkout chart, and what can be wrong with one. */
#ifndef OUTS_DARTS_CHART_H
#define OUTS_DARTS_CHART_H

#include "core/failure.h"
#include "darts/board.h"

enum { CHART_LONGEST_ROUTE = 9, CHART_HIGHEST_SCORE = 1001 };

typedef struct chart_row {
    uint32_t line;
    int score;
    int darts_left;
    int leaves;                          /* 0 unless the row is marked as setting up a finish */
    dart_bed route[CHART_LONGEST_ROUTE]; /* none if the row says that there is no finish */
    size_t length;
} chart_row;

/* The highest score that one visit can finish. */
int chart_highest_finish(const dart_rules *rules);

/* Says in `fault` why a row is wrong. */
bool chart_row_is_sound(const dart_rules *rules, const chart_row *row, failure *fault);

#endif
