#include "request/cards/board/plan_json.h"

#include <stdlib.h>

#include "request/cards/board/move_json.h"

typedef struct plan_writer {
    const board_position *position;
    const char *win;
    board_state state;
    board_wait wait;
} plan_writer;

static json_t *words_for_the_rest(const plan_step *step, bool is_alone)
{
    if (step->number == PLAN_PICK) {
        return json_sprintf("%s any card%s%s", is_alone ? "Take" : "Otherwise, take",
                            step->words ? " but " : "", step->words ? step->words : "");
    }
    return json_string(is_alone ? "Whatever comes" : "Otherwise");
}

static json_t *step_to_json(plan_writer *out, const plan_step *step, bool is_alone)
{
    const plan_detail *detail = step->detail;
    if (step->kind == PLAN_OTHERWISE) {
        return json_pack("{ssso}", "kind", "otherwise", "words",
                         words_for_the_rest(step, is_alone));
    }
    if (step->kind == PLAN_OUTCOME) {
        return json_pack("{sssiss*ss}", "kind", "outcome", "outcome", (int)step->number, "card",
                         step->card, "words", step->words);
    }
    board_unpack(detail->state, &out->state);
    board_advance(&out->position->game, &out->state, &out->wait);
    json_t *move = step->kind == PLAN_PICK ? pick_json_write(&out->wait, detail->branch)
                                           : move_json_write(&out->state, detail->move);
    return json_pack("{sssoss}", "kind", "move", "move", move, "words", step->words);
}

static void add_sentence(text *words, const char *sentence)
{
    text_add(words, words->length > 0 ? " " : "");
    text_add(words, sentence);
}

/* "You draw Fireball (1/4):", "Take Fireball if it is on offer (3/20).", "Otherwise (3/4):". */
static void add_fork(text *words, const plan_step *first, const char *said, bool is_first)
{
    text_add(words, said);
    if (words->length > 0 && text_string(words)[words->length - 1] == '.') {
        text_truncate(words, words->length - 1);
    }
    text_add(words, first->kind != PLAN_PICK ? ""
                    : is_first               ? " if it is on offer"
                                             : " if none above is on offer");
    text_add(words, " (");
    text_add_fraction(words, first->chance);
    text_add(words, "):");
}

static void add_ending(plan_writer *out, text *words, const plan_step *ending)
{
    if (ending->kind == PLAN_CUT) {
        add_sentence(words, "Play on, with ");
        text_add_fraction(words, ending->odds);
        text_add(words, " to win.");
    } else if (ending->kind == PLAN_LOSS) {
        add_sentence(words, "No lethal found.");
    } else if (out->win) {
        add_sentence(words, out->win);
    } else if (words->length > 0 && text_string(words)[words->length - 1] == ':') {
        add_sentence(words, "The damage is dealt.");
    }
}

static bool is_move(const plan_step *step)
{
    return step->kind == PLAN_MOVE || step->kind == PLAN_PICK;
}

static json_t *line_to_json(plan_writer *out, const plan_step *first, const plan_step *before)
{
    static const char *const endings[] = {
        [PLAN_WIN] = "win", [PLAN_LOSS] = "loss", [PLAN_CUT] = "cut"};
    asking *ask = out->position->ask;
    json_t *steps = json_array();
    text words = {0};
    if (before) {
        json_t *step = step_to_json(out, first, before->next_count == 1);
        const char *said = step ? json_string_value(json_object_get(step, "words")) : "";
        if (before->next_count > 1) {
            add_fork(&words, first, said, first == before->next);
        } else {
            text_printf(&words, "%s:", said);
        }
        answer_append(ask, steps, step);
    }
    const plan_step *last = first;
    while (last->next_count == 1 && is_move(last->next)) {
        last = last->next;
        answer_append(ask, steps, step_to_json(out, last, true));
        add_sentence(&words, last->words);
        text_add(&words, ".");
    }
    json_t *line =
        json_pack("{sososo}", "steps", steps, "chance", json_from_fraction(first->chance), "odds",
                  json_from_fraction(first->odds));
    bool ends = last->next->next_count == 0;
    if (ends) {
        add_ending(out, &words, last->next);
    }
    answer_put(ask, line, "words", json_from_text(&words));
    json_t *next = ends ? json_string(endings[last->next->kind]) : json_array();
    for (uint32_t i = 0; !ends && i < last->next_count; i++) {
        answer_append(ask, next, line_to_json(out, &last->next[i], last));
    }
    answer_put(ask, line, ends ? "end" : "next", next);
    return line;
}

json_t *board_plan_to_json(const board_position *position, const plan_step *root, const char *win)
{
    plan_writer *out = malloc(sizeof *out);
    if (!out) {
        return NULL;
    }
    out->position = position;
    out->win = win;
    json_t *plan = line_to_json(out, root, NULL);
    free(out);
    return plan;
}
