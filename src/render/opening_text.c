#include "render/opening.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "render/answer_values.h"
#include "render/card_words.h"
#include "render/notices.h"

enum { BAR_CELLS = 30, LINE_WIDTH = 80 };

void opening_add_setting(text *out, const json_t *answer)
{
    const char *game = string_at(answer, "game");
    double mulligans = number_at(answer, "mulligans");
    text_printf(out, "%s, %.0f cards, going %s",
                json_is_true(json_object_get(answer, "commander")) ? "Commander"
                : strcmp(game, "magic") == 0                       ? "Magic"
                : strcmp(game, "yugioh") == 0                      ? "Yu-Gi-Oh"
                                                                   : "Hearthstone",
                number_at(answer, "deck_size"),
                json_is_true(json_object_get(answer, "second")) ? "second" : "first");
    text_printf(out,
                mulligans > 1   ? ", up to %.0f mulligans"
                : mulligans > 0 ? ", one mulligan"
                                : ", no mulligan",
                mulligans);
    if (number_at(answer, "taken") > 0) {
        text_printf(out, ", %.0f taken", number_at(answer, "taken"));
    }
}

static void add_percent(text *out, const json_t *fraction, bool with_bar)
{
    shown_odds odds = odds_of(fraction);
    text percent = {0};
    odds_add_percent(&percent, &odds);
    text_printf(out, "%9s", text_string(&percent));
    size_t cells = with_bar ? (size_t)lround(BAR_CELLS * odds.low) : 0;
    text_add(out, cells > 0 ? "  " : "");
    text_add_repeated(out, "█", cells);
    out->failed |= percent.failed;
    text_clear(&percent);
}

static void add_heading(const json_t *answer, text *out)
{
    text goal = {0};
    odds_add_goal(&goal, answer);
    text_add_printable(out, text_string(&goal));
    text_printf(out, " by turn %zu: ", json_array_size(json_object_get(answer, "by_turn")));
    odds_add_verdict(out, answer, false);
    text_add(out, "\n");
    opening_add_setting(out, answer);
    text_add(out, "\nIn the deck: ");
    const char *joint = "";
    const char *tag = NULL;
    json_t *cards = NULL;
    json_object_foreach (json_object_get(answer, "counted"), tag, cards) {
        json_int_t copies = 0;
        for (void *one = json_object_iter(cards); one; one = json_object_iter_next(cards, one)) {
            copies += json_integer_value(json_object_iter_value(one));
        }
        text_printf(out, "%s%" JSON_INTEGER_FORMAT " ", joint, copies);
        text_add_printable(out, tag);
        joint = ", ";
    }
    text_add(out, "\n");
    out->failed |= goal.failed;
    text_clear(&goal);
}

/* Each line of the advice is a paragraph. */
static void add_advice(const char *advice, text *out)
{
    text word = {0};
    for (size_t column = 0; *advice;) {
        size_t length = strcspn(advice, " \n");
        text_truncate(&word, 0);
        text_add_bytes(&word, advice, length);
        size_t width = words_width(text_string(&word));
        bool fits = column > 0 && column + 1 + width <= LINE_WIDTH;
        const char *gap = fits ? " " : column == 0 ? "\n  " : "\n    ";
        text_add(out, gap);
        text_add_printable(out, text_string(&word));
        column = (fits ? column + 1 : strlen(gap) - 1) + width;
        column = advice[length] == '\n' ? 0 : column;
        advice += length + (advice[length] != '\0');
    }
    text_add(out, "\n");
    out->failed |= word.failed;
    text_clear(&word);
}

static void add_cards(text *out, json_t *cards)
{
    const char *joint = "";
    const char *name = NULL;
    json_t *count = NULL;
    json_object_foreach (cards, name, count) {
        text_add(out, joint);
        if (json_integer_value(count) > 1) {
            text_printf(out, "%" JSON_INTEGER_FORMAT " ", json_integer_value(count));
        }
        text_add_printable(out, name);
        joint = ", ";
    }
}

static void add_choice(text *out, const json_t *choice, bool replaces)
{
    json_t *keep = json_object_get(choice, "keep");
    json_t *put_back = json_object_get(choice, "put_back");
    add_percent(out, json_object_get(choice, "odds"), false);
    if (json_is_null(keep)) {
        text_add(out, "  mulligan");
    } else if (json_object_size(put_back) == 0) {
        text_add(out, "  keep all");
    } else if (replaces) {
        text_add(out, json_object_size(keep) > 0 ? "  keep " : "  replace all");
        add_cards(out, keep);
    } else {
        text_add(out, "  keep, and put on the bottom: ");
        add_cards(out, put_back);
    }
    text_add(out, "\n");
}

static void add_copies(const json_t *answer, text *out)
{
    const json_t *varied = json_object_get(answer, "copies");
    text_add(out, "\nCopies of ");
    text_add_printable(out, string_at(varied, "name"));
    text_add(out, "\n");
    const char *count = NULL;
    json_t *odds = NULL;
    json_object_foreach (json_object_get(answer, "by_copies"), count, odds) {
        text_printf(out, "%6s", count);
        add_percent(out, odds, true);
        text_add(out, strtod(count, NULL) == number_at(varied, "count") ? "  now\n" : "\n");
    }
}

void opening_text(const json_t *answer, text *out)
{
    const json_t *by_turn = json_object_get(answer, "by_turn");
    const json_t *choices = json_object_get(answer, "choices");
    add_heading(answer, out);
    text_add(out, json_array_size(by_turn) > 1 ? "\nBy turn\n" : "");
    for (size_t turn = 0; json_array_size(by_turn) > 1 && turn < json_array_size(by_turn); turn++) {
        text_printf(out, "%6zu", turn + 1);
        add_percent(out, json_array_get(by_turn, turn), true);
        text_add(out, "\n");
    }
    if (choices) {
        text_add(out, "\nChoices for this hand, the best first\n");
    } else if (number_at(answer, "taken") < number_at(answer, "mulligans")) {
        text_add(out, "\nWhat to keep");
        add_advice(string_at(answer, "advice"), out);
    }
    for (size_t i = 0; i < json_array_size(choices); i++) {
        add_choice(out, json_array_get(choices, i),
                   strcmp(string_at(answer, "game"), "hearthstone") == 0);
    }
    if (json_object_get(answer, "by_copies")) {
        add_copies(answer, out);
    }
    notices_add(out, answer);
}
