#include "render/odds_tables.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { BAR_CELLS = 30 };

void odds_add_column(text *out, const shown_odds *odds, bool bounds)
{
    text percent = {0};
    odds_add_percent(&percent, odds);
    text_printf(out, "  %*s  ", bounds ? 17 : 7, text_string(&percent));
    out->failed |= percent.failed;
    text_clear(&percent);
}

void odds_add_ranking(text *out, const char *title, json_t *ranking, bool bounds)
{
    if (json_object_size(ranking) == 0) {
        return;
    }
    const char *name = NULL;
    json_t *value = NULL;
    size_t width = 0;
    json_object_foreach (ranking, name, value) {
        width = words_widen(width, name);
    }
    text_printf(out, "\n%s\n", title);
    json_object_foreach (ranking, name, value) {
        shown_odds odds = odds_of(value);
        text_add(out, "  ");
        words_add_padded(out, name, width);
        odds_add_column(out, &odds, bounds);
        odds_add_fractions(out, &odds);
        text_add(out, "\n");
    }
}

/* Solid up to the lower bound, in eighths of a cell, and shaded on to the upper one. */
static void add_bar(text *out, const shown_odds *odds)
{
    static const char *const eighths[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    size_t solid = (size_t)lround(8 * BAR_CELLS * odds->low);
    size_t used = (solid + 7) / 8;
    size_t open = odds_are_exact(odds) ? 0 : (size_t)ceil(BAR_CELLS * odds->high) - used;
    text_add_repeated(out, "█", solid / 8);
    text_add(out, eighths[solid % 8]);
    text_add_repeated(out, "░", open);
    text_add_repeated(out, " ", BAR_CELLS - used - open);
}

static int write_healths(char *out, size_t size, size_t first, size_t run)
{
    return run > 1 ? snprintf(out, size, "%zu-%zu", first + 1, first + run)
                   : snprintf(out, size, "%zu", first + 1);
}

void odds_add_curve(text *out, const json_t *curve, bool bounds)
{
    char healths[48];
    int width = 0;
    for (size_t first = 0, run = 0; first < json_array_size(curve); first += run) {
        run = odds_run_length(curve, first);
        int needed = write_healths(healths, sizeof healths, first, run);
        width = needed > width ? needed : width;
    }
    text_add(out, width > 0 ? "\nOdds against each health\n" : "");
    for (size_t first = 0, run = 0; first < json_array_size(curve); first += run) {
        run = odds_run_length(curve, first);
        shown_odds odds = odds_of(json_array_get(curve, first));
        write_healths(healths, sizeof healths, first, run);
        text_printf(out, "  %*s  ", width, healths);
        add_bar(out, &odds);
        odds_add_column(out, &odds, bounds);
        odds_add_fractions(out, &odds);
        text_add(out, "\n");
    }
}

void odds_add_stop(text *out, const json_t *answer)
{
    const char *stopped = words_at(answer, "stopped");
    shown_odds odds = odds_of_answer(answer);
    if (strcmp(stopped, "cancelled") == 0) {
        text_add(out, "The search was cancelled");
    } else {
        text_printf(out, "The search stopped at its limit (%s)", stopped);
    }
    text_printf(out, " after %" JSON_INTEGER_FORMAT " states. Proven bounds: %s to %s\n",
                json_integer_value(json_object_get(answer, "states")), odds.lower, odds.upper);
}

void odds_add_names(text *out, const char *title, const json_t *names)
{
    if (json_array_size(names) > 0) {
        text_add(out, title);
        words_add_list(out, names, "; ");
        text_add(out, "\n");
    }
}

void odds_add_caveats(text *out, const json_t *answer, const char *unmodelled_title)
{
    size_t start = out->length;
    text_add(out, "\n");
    odds_add_names(out, unmodelled_title, json_object_get(answer, "unmodelled"));
    odds_add_names(out,
                   "Modelled in part, so they may do more: ", json_object_get(answer, "partial"));
    words_add_warnings(out, answer);
    if (out->length == start + 1) {
        text_truncate(out, start);
    }
}
