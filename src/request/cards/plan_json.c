#include "request/cards/plan_json.h"

#include <inttypes.h>
#include <string.h>

static const struct {
    const char *name;
    const char *verb; /* before the card's name or the option's number */
} KINDS[] = {
    [PLAN_PLAY] = {"play", ""},
    [PLAN_TRADE] = {"trade", "trade "},
    [PLAN_OPTION] = {"option", "choose option "},
    [PLAN_WORST] = {"worst", "at worst, case "},
    [PLAN_TAKE] = {"take", "take "},
    [PLAN_TOP] = {"top", "put on top "},
    [PLAN_BOTTOM] = {"bottom", "put on the bottom "},
    [PLAN_DRAW] = {"draw", "it draws "},
    [PLAN_REVEAL] = {"reveal", "it shows "},
    [PLAN_DISCARD] = {"discard", "it discards "},
    [PLAN_MISSILE] = {"missile", "a missile hits "},
    [PLAN_OTHERWISE] = {"otherwise", "whatever comes"},
    [PLAN_WIN] = {"win", NULL},
    [PLAN_LOSS] = {"loss", NULL},
    [PLAN_CUT] = {"cut", NULL},
};

static bool is_option(const plan_step *step)
{
    return step->kind == PLAN_OPTION || step->kind == PLAN_WORST;
}

static json_t *step_to_json(asking *ask, const plan_step *step)
{
    json_t *made = json_pack("{ssss*}", "kind", KINDS[step->kind].name, "card", step->card);
    if (is_option(step)) {
        answer_put(ask, made, "option", json_integer(step->number));
    } else if (step->kind == PLAN_MISSILE) {
        answer_put(ask, made, "target", json_integer(step->number));
    } else if (step->kind == PLAN_DRAW && step->number > 0) {
        answer_put(ask, made, "from", json_string(step->number == 1 ? "top" : "bottom"));
    }
    if (step->words) {
        answer_put(ask, made, "words", json_string(step->words));
    }
    return made;
}

/* In a sentence, "draw 2" would read as an order, and a name with a comma as two plays. */
static void write_name(const char *name, text *out)
{
    bool quoted =
        strchr(name, ',') || strncmp(name, "draw ", 5) == 0 || strncmp(name, "deal ", 5) == 0;
    text_printf(out, quoted ? "\"%s\"" : "%s", name);
}

static void write_step(const plan_step *step, text *out)
{
    text_add(out, KINDS[step->kind].verb);
    if (is_option(step)) {
        text_printf(out, "%" PRIu32 " (%s)", step->number, step->words ? step->words : "nothing");
    } else if (step->kind == PLAN_MISSILE && step->number == 0) {
        text_add(out, "the hero");
    } else if (step->kind == PLAN_MISSILE) {
        text_printf(out, "a minion with %" PRIu32 " health", step->number);
    } else if (step->card) {
        write_name(step->card, out);
    }
    if (step->kind == PLAN_DRAW && step->number > 0) {
        text_add(out, step->number == 1 ? " from the top" : " from the bottom");
    }
}

static void write_ending(const plan_step *ending, const char *win, text *out)
{
    text_add(out, out->length > 0 ? ": " : "");
    if (ending->kind == PLAN_CUT) {
        text_add(out, "play on, ");
        text_add_fraction(out, ending->odds);
        text_add(out, " to win");
    } else {
        text_add(out, ending->kind == PLAN_WIN ? win : "no win");
    }
}

/* A second draw goes on from the first: "if it draws A", and below it "and B". */
static void write_fork(const plan_step *first, const plan_step *before, text *out)
{
    if (first->kind == PLAN_OTHERWISE) {
        text_add(out, "otherwise");
    } else if (first->kind == before->kind && first->card && first->number == 0) {
        text_add(out, "and ");
        write_name(first->card, out);
    } else {
        text_add(out, first->kind == before->kind ? "and " : "if ");
        write_step(first, out);
    }
    text_add(out, " (");
    text_add_fraction(out, first->chance);
    text_add(out, ")");
}

static json_t *line_to_json(asking *ask, const plan_step *first, const plan_step *before,
                            const char *win)
{
    json_t *line = json_object();
    json_t *steps = json_array();
    text words = {0};
    const char *joint = "";
    if (first->kind != PLAN_START) {
        answer_append(ask, steps, step_to_json(ask, first));
        write_fork(first, before, &words);
        joint = ", then ";
    }
    const plan_step *last = first;
    for (; last->next_count == 1 && last->next->next_count > 0; joint = ", ") {
        last = last->next;
        answer_append(ask, steps, step_to_json(ask, last));
        text_add(&words, joint);
        write_step(last, &words);
    }
    answer_put(ask, line, "steps", steps);
    answer_put(ask, line, "chance", json_from_fraction(first->chance));
    answer_put(ask, line, "odds", json_from_fraction(first->odds));
    if (last->next_count == 1) {
        write_ending(last->next, win, &words);
        answer_put(ask, line, "end", json_string(KINDS[last->next->kind].name));
    }
    answer_put(ask, line, "words", json_from_text(&words));
    if (last->next_count > 1) {
        json_t *next = json_array();
        for (uint32_t i = 0; i < last->next_count; i++) {
            answer_append(ask, next, line_to_json(ask, &last->next[i], last, win));
        }
        answer_put(ask, line, "next", next);
    }
    return line;
}

json_t *plan_to_json(asking *ask, const plan_step *root, const char *win)
{
    return line_to_json(ask, root, root, win);
}
