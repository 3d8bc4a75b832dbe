/* Matching cards cost less. A state counts the copies of each discount in force. */
#include "cards/effect.h"

static flow apply(const game *rules, turn_state *now, const op *step)
{
    int32_t *copies = &now->cells[rules->discount_cells + step->slot];
    /* With this many, every card is at the floor already. */
    *copies = least_of(*copies + 1, CARD_MOST_NUMBER);
    return FLOW_NEXT;
}

static void describe(text *out, const effect *described)
{
    text_printf(out, "%s %s costs %d less", described->once ? "the next" : "each",
                described->tag ? described->tag : "card", described->amount);
    if (described->floor > 0) {
        text_printf(out, " (at least %d)", described->floor);
    }
}

const effect_rule effect_discount = {
    .keys = EFFECT_KEYS("discount", "tag", "floor", "once"),
    .value = VALUE_NUMBER,
    .traits = EFFECT_TAME | EFFECT_IN_AURA | EFFECT_BLIND | EFFECT_DISCOUNTS,
    .apply = apply,
    .bound = apply,
    .describe = describe,
};
