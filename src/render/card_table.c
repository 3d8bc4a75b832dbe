#include "render/card_table.h"

#include <stdlib.h>
#include <string.h>

#include "render/card_words.h"

static long long number_at(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

/* By cost and then name, as the game shows a deck; cards of unknown cost come last. */
static int compare_rows(const void *left, const void *right)
{
    const json_t *first = *(const json_t *const *)left;
    const json_t *second = *(const json_t *const *)right;
    long long first_cost = json_object_get(first, "cost") ? number_at(first, "cost") : INT32_MAX;
    long long second_cost = json_object_get(second, "cost") ? number_at(second, "cost") : INT32_MAX;
    if (first_cost != second_cost) {
        return first_cost < second_cost ? -1 : 1;
    }
    return strcmp(words_at(first, "key"), words_at(second, "key"));
}

static void add_understanding(const json_t *row, text *out)
{
    const char *effects = words_at(row, "effects");
    const json_t *left_out = json_object_get(row, "left_out");
    if (strcmp(words_at(row, "status"), "unmodelled") != 0) {
        text_add_printable(out, effects);
    } else if (json_object_get(row, "not_understood")) {
        text_add(out, "not understood: ");
        text_add_printable(out, words_at(row, "not_understood"));
    } else {
        text_add(out, json_is_true(json_object_get(row, "known")) ? "can't be played"
                                                                  : "not a known card");
    }
    if (json_array_size(left_out) > 0) {
        text_add(out, " [left out: ");
        words_add_list(out, left_out, "; ");
        text_add(out, "]");
    }
}

static void add_abilities(const json_t *row, text *out)
{
    text_printf(out, "  %-10s  %s", words_at(row, "board_status"), words_at(row, "board_type"));
    if (json_object_get(row, "health")) {
        text_printf(out, " %lld/%lld", number_at(row, "attack"), number_at(row, "health"));
    }
    text_add(out, *words_at(row, "abilities") ? ": " : "");
    text_add_printable(out, words_at(row, "abilities"));
}

typedef struct table_style {
    const char *name_key;
    bool by_cost;
    bool on_board; /* each card as the board plays it, and not as cards.odds does */
} table_style;

static void add_row(const json_t *row, table_style style, size_t width, text *out)
{
    if (json_object_get(row, "count")) {
        text_printf(out, "%3lldx", number_at(row, "count"));
    }
    if (json_object_get(row, "cost")) {
        text_printf(out, "%6lld  ", number_at(row, "cost"));
    } else {
        text_add(out, "     -  ");
    }
    words_add_padded(out, words_at(row, style.name_key), width);
    if (style.on_board) {
        add_abilities(row, out);
    } else {
        if (style.by_cost && json_object_get(row, "board_status")) {
            text_printf(out, "  %-10s", words_at(row, "board_status"));
        }
        text_printf(out, "  %-10s  ", words_at(row, "status"));
        add_understanding(row, out);
    }
    text_add(out, "\n");
}

static void add_table(const json_t *rows, table_style style, text *out)
{
    size_t count = json_array_size(rows);
    const json_t **order = calloc(count + 1, sizeof(const json_t *));
    if (!order) {
        out->failed = true;
        return;
    }
    size_t width = strlen("card");
    for (size_t i = 0; i < count; i++) {
        order[i] = json_array_get(rows, i);
        width = words_widen(width, words_at(order[i], style.name_key));
    }
    if (style.by_cost) {
        qsort(order, count, sizeof(const json_t *), compare_rows);
    }
    text_add(out, json_object_get(order[0], "count") ? "      cost  " : "  cost  ");
    words_add_padded(out, "card", width);
    if (style.on_board || (style.by_cost && json_object_get(order[0], "board_status"))) {
        text_add(out, "  on a board");
    }
    text_add(out, style.on_board ? "  what it does\n" : "  status      this turn\n");
    for (size_t i = 0; i < count; i++) {
        add_row(order[i], style, width, out);
    }
    free(order);
}

static long long count_copies(const json_t *rows, const char *key, const char *status)
{
    long long copies = 0;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        copies += !status || strcmp(words_at(row, key), status) == 0 ? number_at(row, "count") : 0;
    }
    return copies;
}

/* Another game's cards are only names, so there is nothing to say of what they do. */
static bool has_only_names(const json_t *answer)
{
    const json_t *rows = json_object_get(answer, "cards");
    bool only_names =
        json_object_get(answer, "game") && strcmp(words_at(answer, "game"), "hearthstone") != 0;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        only_names = only_names && !json_is_true(json_object_get(json_array_get(rows, i), "known"));
    }
    return only_names;
}

static void add_names(const json_t *rows, text *out)
{
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        const json_t *tags = json_object_get(row, "tags");
        text_printf(out, "%3lld ", number_at(row, "count"));
        text_add_printable(out, words_at(row, "name"));
        text_add(out, tags ? "  [" : "");
        words_add_list(out, tags, ", ");
        text_add(out, tags ? "]\n" : "\n");
    }
}

static void add_heading(const json_t *answer, text *out)
{
    const json_t *rows = json_object_get(answer, "cards");
    if (json_object_get(answer, "title")) {
        text_add_printable(out, words_at(answer, "title"));
        text_add(out, "\n");
    }
    if (json_object_get(answer, "hero")) {
        text_printf(out, "Hero %lld", number_at(answer, "hero"));
        if (json_object_get(answer, "power")) {
            text_printf(out, " (%s, power %s)", words_at(answer, "class"),
                        words_at(answer, "power"));
        }
        if (json_object_get(answer, "format_name")) {
            text_printf(out, ", %s format", words_at(answer, "format_name"));
        }
        text_add(out, "\n");
    }
    if (has_only_names(answer)) {
        text_printf(out, "%lld card%s, read as %s for %s\n", number_at(answer, "size"),
                    number_at(answer, "size") == 1 ? "" : "s",
                    json_object_get(answer, "list_format") ? words_at(answer, "list_format")
                                                           : "JSON",
                    strcmp(words_at(answer, "game"), "magic") == 0 ? "Magic" : "Yu-Gi-Oh");
        return;
    }
    text_printf(out, "%lld card%s: %lld full, %lld partial, %lld unmodelled\n",
                number_at(answer, "size"), number_at(answer, "size") == 1 ? "" : "s",
                count_copies(rows, "status", "full"), count_copies(rows, "status", "partial"),
                count_copies(rows, "status", "unmodelled"));
    if (json_object_get(json_array_get(rows, 0), "board_status")) {
        text_printf(out,
                    "On a board (outs cards lethal): %lld full, %lld partial, %lld unmodelled\n",
                    count_copies(rows, "board_status", "full"),
                    count_copies(rows, "board_status", "partial"),
                    count_copies(rows, "board_status", "unmodelled"));
    }
}

void card_deck_text(const json_t *answer, text *out)
{
    static const char *const sections[][2] = {{"cards", NULL},
                                              {"commander", "Commander"},
                                              {"companion", "Companion"},
                                              {"extra", "Extra deck"},
                                              {"sideboard", "Sideboard"}};
    const char *name_key = json_object_get(answer, "hero") ? "name" : "key";
    add_heading(answer, out);
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        const json_t *rows = json_object_get(answer, sections[i][0]);
        if (json_array_size(rows) == 0) {
            continue;
        }
        text_add(out, "\n");
        if (sections[i][1]) {
            text_printf(out, "%s (%lld)\n", sections[i][1], count_copies(rows, NULL, NULL));
        }
        if (has_only_names(answer)) {
            add_names(rows, out);
        } else {
            add_table(rows, (table_style){.name_key = name_key, .by_cost = true}, out);
        }
    }
    if (json_array_size(json_object_get(answer, "warnings")) > 0) {
        text_add(out, "\n");
        words_add_warnings(out, answer);
    }
}

void card_search_text(const json_t *answer, text *out)
{
    const json_t *rows = json_object_get(answer, "cards");
    long long shown = (long long)json_array_size(rows);
    if (shown > 0) {
        add_table(rows, (table_style){"key", false, json_object_get(answer, "game") != NULL}, out);
    }
    long long in_game = number_at(answer, "hearthstone_total");
    if (number_at(answer, "total") == 0 && in_game == 0) {
        text_add(out, "No card matches.\n");
    } else if (shown < number_at(answer, "total")) {
        text_printf(out, "%lld of %lld cards are shown.\n", shown, number_at(answer, "total"));
    }
    if (in_game > number_at(answer, "total")) {
        text_printf(out, "Add --game hearthstone to see all of that game's matches (%lld).\n",
                    in_game);
    }
}
