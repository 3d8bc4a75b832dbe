/* Cards and their effects in words. */
#include "cards/counted/effect.h"

void tag_describe(text *out, const char *tag)
{
    for (const char *term = tag ? tag : "card"; *term;) {
        bool negated = term[0] == '!';
        size_t length = strcspn(term, "&");
        text_add(out, negated ? "not " : "");
        text_add_bytes(out, term + negated, length - negated);
        text_add(out, term[length] ? ", " : "");
        term += length + (term[length] != 0);
    }
}

bool rule_counter_describe(text *out, const effect *change)
{
    static const char *const meanings[][2] = {{"turn:stopped", "the turn stops"},
                                              {"power:lost", "lose the hero power"},
                                              {"enemy:losses", "may kill enemy minions"},
                                              {"board:fixtures", "take up room on the board"}};
    for (size_t i = 0; i < COUNT_OF(meanings) && change->amount > 0; i++) {
        if (strcmp(change->counter, meanings[i][0]) == 0) {
            text_add(out, meanings[i][1]);
            return true;
        }
    }
    return false;
}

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
