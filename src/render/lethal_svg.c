/* The board as the game lays it out, with a numbered arrow for each move of the line up to its
 * first fork, and the same moves in words below. */
#include "render/hearthstone.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "render/answer_values.h"
#include "render/card_words.h"
#include "render/svg.h"

enum {
    WIDTH = 900,
    MARGIN = 20,
    TOP = 56,
    ROW_STEP = 108,
    BOX_HEIGHT = 72,
    BOX_GAP = 8,
    WIDEST_BOX = 114,
    LINE_HEIGHT = 22,
    LETTER_WIDTH = 7,
    LONGEST_LINE = 110
};

typedef enum board_row {
    ROW_ENEMY,
    ROW_THEIR_BOARD,
    ROW_YOUR_BOARD,
    ROW_YOU,
    ROW_HAND,
    ROWS
} board_row;

static const char MIDDLE[] = "text-anchor=\"middle\"";
static const char ARROW[] = "#c2410c";

typedef struct spot {
    double x, y; /* its middle */
    double width;
} spot;

static spot spot_in_row(board_row row, double place, size_t count)
{
    double step =
        fmin(WIDEST_BOX + BOX_GAP, (WIDTH - 2.0 * MARGIN) / (double)(count > 0 ? count : 1));
    return (spot){WIDTH / 2.0 + step * (place - ((double)count - 1) / 2),
                  TOP + ROW_STEP * row + BOX_HEIGHT / 2.0, step - BOX_GAP};
}

/* "you", "enemy:2", "hand:1" or "power". */
static spot spot_of(const json_t *position, const char *place)
{
    const char *colon = strchr(place, ':');
    bool theirs = place[0] == 'e';
    if (!colon) {
        return spot_in_row(theirs ? ROW_ENEMY : ROW_YOU, place[0] == 'p' ? 2 : 1, 3);
    }
    const json_t *side = json_object_get(position, theirs ? "enemy" : "you");
    board_row row = place[0] == 'h' ? ROW_HAND : theirs ? ROW_THEIR_BOARD : ROW_YOUR_BOARD;
    return spot_in_row(row, strtod(colon + 1, NULL) - 1,
                       json_array_size(json_object_get(side, row == ROW_HAND ? "hand" : "board")));
}

static bool has_keyword(const json_t *card, const char *keyword)
{
    const json_t *keywords = json_object_get(card, "keywords");
    bool found = false;
    for (size_t i = 0; i < json_array_size(keywords); i++) {
        found |= strcmp(json_string_value(json_array_get(keywords, i)), keyword) == 0;
    }
    return found;
}

/* A long name breaks at a space, once. */
static void add_name(text *out, spot at, const char *name)
{
    size_t most = (size_t)(at.width * 1.1) / LETTER_WIDTH;
    size_t first = strlen(name);
    for (size_t i = 0; words_width(name) > most && name[i]; i++) {
        first = name[i] == ' ' && (i <= most || name[first] == '\0') ? i : first;
    }
    text words = {0};
    text_add_bytes(&words, name, first);
    svg_cut_label(out, at.x, at.y - 20, 11.5, MIDDLE, &words, most);
    text_add(&words, name + first + (name[first] == ' '));
    svg_cut_label(out, at.x, at.y - 7, 11.5, MIDDLE, &words, most);
}

/* It clears `numbers`. */
static void add_box(text *out, spot at, const char *name, const json_t *card, text *numbers,
                    const char *fill)
{
    bool taunt = has_keyword(card, "taunt");
    text_printf(out,
                "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%d\" rx=\"9\" fill=\"%s\" "
                "stroke=\"%s\" stroke-width=\"%d\"/>\n",
                at.x - at.width / 2, at.y - BOX_HEIGHT / 2.0, at.width, BOX_HEIGHT,
                has_keyword(card, "divine shield") ? "#fdf3c4" : fill,
                taunt ? "#374151" : "#9ca3af", taunt ? 4 : 1);
    add_name(out, at, name);
    svg_cut_label(out, at.x, at.y + 13, 16, "text-anchor=\"middle\" font-weight=\"bold\"", numbers,
                  LONGEST_LINE);
    play_add_traits(numbers, card);
    svg_cut_label(out, at.x, at.y + 28, 10, "text-anchor=\"middle\" fill=\"#4b5563\"", numbers,
                  (size_t)(at.width / 5.4));
}

static void add_card(text *out, spot at, const json_t *card, const char *fill)
{
    text numbers = {0};
    if (!json_is_object(card)) {
        return;
    }
    if (json_object_get(card, "cost")) {
        text_printf(&numbers, "(%.0f) ", number_at(card, "cost"));
    }
    if (json_object_get(card, "attack")) {
        text_printf(&numbers, "%.0f/%.0f", number_at(card, "attack"),
                    number_at(card, "health") + number_at(card, "durability"));
    }
    add_box(out, at, string_at(card, "name"), card, &numbers, fill);
}

static void add_row(text *out, board_row row, const json_t *cards, const char *fill)
{
    for (size_t i = 0; i < json_array_size(cards); i++) {
        add_card(out, spot_in_row(row, (double)i, json_array_size(cards)), json_array_get(cards, i),
                 fill);
    }
}

static void add_side(text *out, const json_t *side, bool yours)
{
    board_row row = yours ? ROW_YOU : ROW_ENEMY;
    const char *fill = yours ? "#e3effa" : "#fbe9e7";
    text numbers = {0};
    text_printf(&numbers, number_at(side, "armor") > 0 ? "%.0f + %.0f" : "%.0f",
                number_at(side, "health"), number_at(side, "armor"));
    add_box(out, spot_in_row(row, 1, 3), yours ? "You" : "Enemy", side, &numbers, fill);
    add_card(out, spot_in_row(row, 0, 3), json_object_get(side, "weapon"), fill);
    add_card(out, spot_in_row(row, 2, 3), json_object_get(side, "power"), fill);
    add_row(out, yours ? ROW_YOUR_BOARD : ROW_THEIR_BOARD, json_object_get(side, "board"), fill);
    add_row(out, ROW_HAND, json_object_get(side, "hand"), "#f3f4f6");
    size_t secrets = json_array_size(json_object_get(side, "secrets"));
    if (yours) {
        text_printf(&numbers, "%.0f mana  ", number_at(side, "mana"));
    }
    if (secrets > 0) {
        text_printf(&numbers, "Secrets: %zu", secrets);
    }
    svg_cut_label(out, WIDTH - MARGIN, spot_in_row(row, 0, 1).y + 5, 15, "text-anchor=\"end\"",
                  &numbers, LONGEST_LINE);
}

static void add_badge(text *out, double x, double y, size_t number)
{
    text words = {0};
    text_printf(out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"10\" fill=\"%s\"/>\n", x, y, ARROW);
    text_printf(&words, "%zu", number);
    svg_cut_label(out, x, y + 4.5, 12, "text-anchor=\"middle\" font-weight=\"bold\" fill=\"#fff\"",
                  &words, LONGEST_LINE);
}

/* How many earlier arrows share this one's place under `key`. */
static double crowding(const json_t *arrows, size_t number, const char *key)
{
    double count = 0;
    for (size_t i = 0; i < number; i++) {
        count += json_equal(json_object_get(json_array_get(arrows, i), key),
                            json_object_get(json_array_get(arrows, number), key));
    }
    return count;
}

/* An arrow leaves a card's top edge, and bows to one side so as to pass the cards between. */
static void add_arrow(text *out, const json_t *position, const json_t *arrows, size_t number)
{
    const json_t *arrow = json_array_get(arrows, number);
    if (!json_object_get(arrow, "from")) {
        return;
    }
    spot from = spot_of(position, string_at(arrow, "from"));
    double x =
        from.x + fmin(22 * crowding(arrows, number, "from"), from.width - 20) - from.width / 2 + 10;
    double y = from.y - BOX_HEIGHT / 2.0 - 4;
    if (json_object_get(arrow, "to")) {
        spot to = spot_of(position, string_at(arrow, "to"));
        double side = x <= to.x ? -1 : 1;
        double end_x = to.x + side * (to.width / 2 + 3);
        double end_y = to.y - 20 + fmod(14 * crowding(arrows, number, "to"), 49);
        double bow = side * (30 + fabs(y - end_y) / 4);
        text_printf(out,
                    "<path d=\"M%.1f %.1fC%.1f %.1f %.1f %.1f %.1f %.1f\" fill=\"none\" "
                    "stroke=\"%s\" stroke-width=\"2\" opacity=\"0.8\" marker-end=\"url(#tip)\"/>\n",
                    x, y, x + bow / 2, y - 30, end_x + bow, end_y, end_x, end_y, ARROW);
    }
    add_badge(out, x, y, number + 1);
}

void lethal_svg(const json_t *answer, text *out)
{
    const json_t *position = json_object_get(answer, "position");
    const json_t *arrows = json_object_get(answer, "arrows");
    size_t count = json_array_size(arrows);
    bool forks = json_object_get(json_object_get(answer, "plan"), "next") && count > 0;
    double y = TOP + ROW_STEP * ROWS;
    text words = {0};
    lethal_add_verdict(&words, answer, false);
    svg_begin(out, WIDTH, y + LINE_HEIGHT * (double)(count + forks), text_string(&words));
    svg_cut_label(out, MARGIN, 32, 20, "font-weight=\"bold\"", &words, LONGEST_LINE);
    text_printf(out,
                "<marker id=\"tip\" viewBox=\"0 0 8 8\" refX=\"7\" refY=\"4\" markerWidth=\"6\" "
                "markerHeight=\"6\" orient=\"auto\">"
                "<path d=\"M0 0L8 4L0 8z\" fill=\"%s\"/></marker>\n",
                ARROW);
    add_side(out, json_object_get(position, "enemy"), false);
    add_side(out, json_object_get(position, "you"), true);
    for (size_t i = 0; i < count; i++) {
        add_arrow(out, position, arrows, i);
        add_badge(out, MARGIN + 10, y + LINE_HEIGHT * (double)i - 5, i + 1);
        text_add(&words, string_at(json_array_get(arrows, i), "words"));
        svg_cut_label(out, MARGIN + 28, y + LINE_HEIGHT * (double)i, 14, "", &words, LONGEST_LINE);
    }
    if (forks) {
        svg_label(out, MARGIN + 28, y + LINE_HEIGHT * (double)count, 14, "font-style=\"italic\"",
                  "What comes next depends on chance.");
    }
    svg_end(out);
}
