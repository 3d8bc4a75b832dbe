#include "request/cards/plan_json.h"

#include <inttypes.h>

static const char *const KIND_NAMES[] = {
    [PLAN_PLAY] = "play",       [PLAN_TRADE] = "trade",     [PLAN_OPTION] = "option",
    [PLAN_TAKE] = "take",       [PLAN_DRAW] = "draw",       [PLAN_REVEAL] = "reveal",
    [PLAN_DISCARD] = "discard", [PLAN_MISSILE] = "missile", [PLAN_OTHERWISE] = "otherwise",
    [PLAN_WIN] = "win",         [PLAN_LOSS] = "loss",       [PLAN_CUT] = "cut",
};

static bool is_chance(plan_kind kind)
{
    return kind >= PLAN_DRAW && kind <= PLAN_OTHERWISE;
}

static json_t *step_to_json(asking *ask, const plan_step *step)
{
    json_t *made = json_pack("{ssss*}", "kind", KIND_NAMES[step->kind], "card", step->card);
    if (step->kind == PLAN_OPTION) {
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

static void write_step(const plan_step *step, text *out)
{
    static const char *const verbs[] = {
        [PLAN_PLAY] = "",          [PLAN_TRADE] = "trade ",     [PLAN_TAKE] = "take ",
        [PLAN_DRAW] = "it draws ", [PLAN_REVEAL] = "it shows ", [PLAN_DISCARD] = "it discards ",
    };
    if (step->kind == PLAN_OPTION) {
        text_printf(out, "choose option %" PRIu32, step->number);
        if (step->words) {
            text_printf(out, " (%s)", step->words);
        }
    } else if (step->kind == PLAN_MISSILE && step->number == 0) {
        text_add(out, "a missile hits the hero");
    } else if (step->kind == PLAN_MISSILE) {
        text_printf(out, "a missile hits a minion with %" PRIu32 " health", step->number);
    } else if (step->kind == PLAN_OTHERWISE) {
        text_add(out, "otherwise");
    } else {
        text_printf(out, "%s%s", verbs[step->kind], step->card);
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

static json_t *line_to_json(asking *ask, const plan_step *first, const char *win)
{
    json_t *line = json_object();
    json_t *steps = json_array();
    text words = {0};
    const char *joint = "";
    if (is_chance(first->kind)) {
        answer_append(ask, steps, step_to_json(ask, first));
        text_add(&words, first->kind == PLAN_OTHERWISE ? "" : "if ");
        write_step(first, &words);
        text_add(&words, " (");
        text_add_fraction(&words, first->chance);
        text_add(&words, ")");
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
        answer_put(ask, line, "end", json_string(KIND_NAMES[last->next->kind]));
    }
    answer_put(ask, line, "words", json_from_text(&words));
    if (last->next_count > 1) {
        json_t *next = json_array();
        for (uint32_t i = 0; i < last->next_count; i++) {
            answer_append(ask, next, line_to_json(ask, &last->next[i], win));
        }
        answer_put(ask, line, "next", next);
    }
    return line;
}

json_t *plan_to_json(asking *ask, const plan_step *root, const char *win)
{
    return line_to_json(ask, root, win);
}
