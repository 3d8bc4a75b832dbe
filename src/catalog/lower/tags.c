#include "catalog/lower/tags.h"

#include <stdio.h>

static const struct {
    card_label label;
    const char *tag;
} mechanics[] = {{LABEL_BATTLECRY, "battlecry"},
                 {LABEL_CHOOSE_ONE, "choose one"},
                 {LABEL_COMBO, "combo"},
                 {LABEL_DEATHRATTLE, "deathrattle"},
                 {LABEL_FRENZY, "frenzy"},
                 {LABEL_OUTCAST, "outcast"},
                 {LABEL_OVERLOAD, "overload"},
                 {LABEL_QUICKDRAW, "quickdraw"},
                 {LABEL_SECRET, "secret"},
                 {LABEL_SPELLBURST, "spellburst"},
                 {LABEL_SPELL_DAMAGE, "spell damage"}};

static const struct {
    uint32_t bit;
    const char *tag;
} keywords[] = {{KEYWORD_CHARGE, "charge"},       {KEYWORD_DIVINE_SHIELD, "divine shield"},
                {KEYWORD_LIFESTEAL, "lifesteal"}, {KEYWORD_MAGNETIC, "magnetic"},
                {KEYWORD_RUSH, "rush"},           {KEYWORD_STEALTH, "stealth"},
                {KEYWORD_TAUNT, "taunt"},         {KEYWORD_TRADEABLE, "tradeable"},
                {KEYWORD_WINDFURY, "windfury"}};

const char *label_tag(uint32_t label)
{
    if (label <= LABEL_POWER || (label >= LABEL_FIRST_TRIBE && label <= LABEL_LAST_SCHOOL)) {
        return label_names[label];
    }
    for (size_t i = 0; i < COUNT_OF(mechanics); i++) {
        if (mechanics[i].label == label) {
            return mechanics[i].tag;
        }
    }
    return NULL;
}

const char *keyword_tag(uint32_t keyword_bit)
{
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        if (keywords[i].bit == keyword_bit) {
            return keywords[i].tag;
        }
    }
    return NULL;
}

bool facts_are_hidden(const card_to_lower *source)
{
    const printed_card *printed = source->printed;
    return !source->is_users && printed->type == LABEL_MINION && printed->health == 0 &&
           printed->attack == 0 && printed->cost == 0 && printed_has(printed, LABEL_LEGENDARY);
}

bool add_printed_tags(const card_to_lower *source, card *tagged, failure *why)
{
    const printed_card *printed = source->printed;
    bool added = true;
    if (printed->type == LABEL_MINION && source->attack <= MOST_TAGGED_ATTACK &&
        !facts_are_hidden(source)) {
        char tag[24];
        snprintf(tag, sizeof tag, "attack %d", (int)source->attack);
        added = card_add_tag(tagged, tag, why);
    }
    for (uint32_t label = 0; added && label < LABEL_COUNT; label++) {
        /* A hero card or a location has no type in the model, so it has its own as a tag. */
        bool is_type = label == printed->type && tagged->type != CARD_UNTYPED;
        if (printed_has(printed, label) && label_tag(label) && !is_type) {
            added = card_add_tag(tagged, label_tag(label), why);
        }
    }
    for (size_t i = 0; added && i < COUNT_OF(keywords); i++) {
        added =
            !(printed->keywords & keywords[i].bit) || card_add_tag(tagged, keywords[i].tag, why);
    }
    return added;
}
