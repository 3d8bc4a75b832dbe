/* Boards are written as they may be typed. */
#include "render/hearthstone.h"

#include <string.h>

#include "render/answer_values.h"
#include "render/odds_tables.h"

enum { MOST_BOARDS = 12, MOST_ON_OFFER = 30 };

static int whole_at(const json_t *object, const char *key)
{
    return (int)number_at(object, key);
}

static void add_word(text *out, size_t start, const char *word)
{
    text_add(out, out->length > start ? " " : "");
    text_add_printable(out, word);
}

void play_add_traits(text *out, const json_t *card)
{
    size_t start = out->length;
    const json_t *keywords = json_object_get(card, "keywords");
    for (size_t i = 0; i < json_array_size(keywords); i++) {
        add_word(out, start, json_string_value(json_array_get(keywords, i)));
    }
    if (json_is_true(json_object_get(card, "silenced"))) {
        add_word(out, start, "silenced");
    }
    if (json_is_true(json_object_get(card, "asleep"))) {
        add_word(out, start, "asleep");
    }
    if (whole_at(card, "attacks") + whole_at(card, "uses") > 0) {
        add_word(out, start, whole_at(card, "uses") > 0 ? "used" : "attacked");
    }
}

static void add_card(text *out, const json_t *card, bool in_hand)
{
    size_t start = out->length;
    text_add_printable(out, string_at(card, "name"));
    if (in_hand) {
        if (strcmp(string_at(card, "card"), "blank") != 0) {
            text_printf(out, " (%d)", whole_at(card, "cost"));
        }
        return;
    }
    if (json_object_get(card, "attack")) {
        text_printf(out, "%s%d/%d", out->length > start ? " " : "", whole_at(card, "attack"),
                    whole_at(card, "health") + whole_at(card, "durability"));
    }
    text traits = {0};
    play_add_traits(&traits, card);
    text_printf(out, "%s%s", traits.length > 0 ? " " : "", text_string(&traits));
    out->failed |= traits.failed;
    text_clear(&traits);
}

static void add_row(text *out, const char *title, const json_t *cards, bool in_hand)
{
    for (size_t i = 0; i < json_array_size(cards); i++) {
        text_printf(out, i == 0 ? "    %-9s" : ", ", title);
        add_card(out, json_array_get(cards, i), in_hand);
    }
    text_add(out, json_array_size(cards) > 0 ? "\n" : "");
}

static void add_single(text *out, const char *title, const json_t *card)
{
    if (json_is_object(card)) {
        text_printf(out, "    %-9s", title);
        add_card(out, card, false);
        text_add(out, "\n");
    }
}

static void add_side(text *out, const char *title, const json_t *side)
{
    text_printf(out, "  %s: %d health", title, whole_at(side, "health"));
    if (whole_at(side, "armor") > 0) {
        text_printf(out, ", %d armor", whole_at(side, "armor"));
    }
    if (whole_at(side, "attack") > 0) {
        text_printf(out, ", %d Attack", whole_at(side, "attack"));
    }
    if (json_object_get(side, "mana")) {
        text_printf(out, ", %d mana", whole_at(side, "mana"));
    }
    text_add(out, json_array_size(json_object_get(side, "keywords")) > 0 ? ", " : "");
    words_add_list(out, json_object_get(side, "keywords"), ", ");
    text_add(out, "\n");
    add_row(out, "board", json_object_get(side, "board"), false);
    add_single(out, "weapon", json_object_get(side, "weapon"));
    add_single(out, "power", json_object_get(side, "power"));
    add_row(out, "secrets", json_object_get(side, "secrets"), false);
    add_row(out, "pending", json_object_get(side, "enchantments"), false);
    add_row(out, "hand", json_object_get(side, "hand"), true);
}

static void add_offer(text *out, const json_t *outcome)
{
    const json_t *offer = json_object_get(outcome, "offer");
    const char *lead =
        json_is_true(json_object_get(outcome, "by_chance"))
            ? "  The move has too many outcomes to list. Pick the random card that comes next: "
            : "  Pick one of: ";
    size_t count = json_array_size(offer);
    for (size_t i = 0; i < count && i < MOST_ON_OFFER; i++) {
        text_add(out, i == 0 ? lead : "; ");
        text_add_printable(out, json_string_value(json_array_get(offer, i)));
    }
    if (count > MOST_ON_OFFER) {
        text_printf(out, "; and %zu more", count - MOST_ON_OFFER);
    }
    text_add(out, count > 0 ? "\n" : "");
}

static void add_outcome(text *out, const json_t *outcome, size_t number, size_t count)
{
    const char *result = string_at(outcome, "result");
    if (count > 1) {
        shown_odds odds = odds_of(json_object_get(outcome, "chance"));
        text_printf(out, "%sOutcome %zu, chance %s = ", out->length > 0 ? "\n" : "", number,
                    odds.lower);
        odds_add_percent(out, &odds);
        text_add(out, ". ");
        text_add_printable(out, string_at(outcome, "words"));
        text_add(out, "\n");
    } else if (out->length > 0) {
        text_add(out, "\n");
    }
    add_side(out, "Enemy", json_object_get(outcome, "enemy"));
    add_side(out, "You", json_object_get(outcome, "you"));
    add_offer(out, outcome);
    if (*result) {
        text_add(out, strcmp(result, "win") == 0    ? "  You win.\n"
                      : strcmp(result, "loss") == 0 ? "  You lose.\n"
                                                    : "  The turn is over.\n");
    }
}

void play_text(const json_t *answer, text *out)
{
    const json_t *moves = json_object_get(answer, "line_words");
    const json_t *outcomes = json_object_get(answer, "outcomes");
    size_t count = json_array_size(outcomes);
    words_add_list(out, moves, ". ");
    text_add(out, json_array_size(moves) > 0 ? ".\n" : "");
    for (size_t i = 0; i < count && i < MOST_BOARDS; i++) {
        add_outcome(out, json_array_get(outcomes, i), i + 1, count);
    }
    if (count > MOST_BOARDS) {
        text_printf(out, "\n%zu more outcomes are left out; the JSON answer has them all.\n",
                    count - MOST_BOARDS);
    }
    odds_add_names(
        out, "\nNot modelled, so the game may differ: ", json_object_get(answer, "unmodelled"));
    odds_add_names(out,
                   "\nModelled in part, so they may do more: ", json_object_get(answer, "partial"));
    words_add_warnings(out, answer);
}
