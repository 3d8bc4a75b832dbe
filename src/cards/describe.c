/* Cards and their effects in words. */
#include "cards/effect.h"

void effects_describe(text *out, const effect_list *list)
{
    if (list->count == 0) {
        text_add(out, "nothing");
    }
    for (uint32_t i = 0; i < list->count; i++) {
        text_add(out, i > 0 ? ", " : "");
        list->items[i].rule->describe(out, &list->items[i]);
    }
}

void card_describe(const card *described, text *out)
{
    if (described->unplayable) {
        text_add(out, "can't be played");
    } else if (described->on_play.count > 0 || described->aura.count == 0) {
        effects_describe(out, &described->on_play);
    }
    if (!described->unplayable && described->aura.count > 0) {
        text_add(out, described->on_play.count > 0 ? "; in play: " : "in play: ");
        effects_describe(out, &described->aura);
    }
    for (uint32_t i = 0; i < described->cut_count; i++) {
        const price_cut *cut = &described->cuts[i];
        text_printf(out, "; costs %d less %s %s", cut->amount, cut->per_point ? "per" : "if",
                    cut->counter);
        if (!cut->per_point && cut->at_least != 1) {
            text_printf(out, " is at least %d", cut->at_least);
        }
    }
    if (described->needs) {
        text_printf(out, "; needs %s", described->needs);
    }
    text_add(out, described->once ? "; once a turn" : "");
    text_add(out, described->tradeable ? "; tradeable" : "");
}
