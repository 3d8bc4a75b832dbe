#include "cards/counted/dig/dig_precedent.h"

#include "cards/counted/dig/dig_rules.h"

static const dig_precedent *find_precedent(dig_goal *goal, const dig_state *now)
{
    const dig_game *dig = goal->dig;
    const field *blanks = &dig->kinds[dig->blank].copies;
    pile deck = (dig_rounded_up(dig, now->deck, now->hand) & ~blanks->mask) + blanks->one;
    uint32_t numbers = dig_numbers(now);
    dig_precedent *found =
        &goal->precedents
             ->latest[dig_goal_hash(now->hand, deck, numbers) >> (64 - DIG_PRECEDENT_BITS)];
    if (found->hand != now->hand || found->deck != deck || found->numbers != numbers) {
        dig_state after = *now;
        after.deck = deck;
        node_kind waits = dig_settle_afresh(goal, &after, DIG_TURN);
        *found = (dig_precedent){.hand = now->hand,
                                 .deck = deck,
                                 .numbers = numbers,
                                 .mana = after.mana,
                                 .at = after.at,
                                 .repeats = after.repeats,
                                 .owed = after.owed,
                                 .settled_hand = after.hand,
                                 .kept = pile_kinds(dig, after.deck) & ~dig->tagged & ~blanks->mask,
                                 .tagged = after.deck & dig->tagged,
                                 .waits = waits};
    }
    return found;
}

/* Names that may be sorted can't be rounded, since their copies move from field to field. */
static bool can_have_precedent(const dig_game *dig, const dig_state *now)
{
    return !(now->bottom | now->shown | now->repeats) && !(now->deck & dig->sorted_names);
}

node_kind dig_settle_by_precedent(dig_goal *goal, dig_state *now)
{
    const dig_game *dig = goal->dig;
    if (!can_have_precedent(dig, now)) {
        return dig_settle_afresh(goal, now, DIG_TURN);
    }
    const dig_precedent *like = find_precedent(goal, now);
    if (!node_is_end(like->waits)) {
        const field *blanks = &dig->kinds[dig->blank].copies;
        pile gone = now->deck & ~like->kept & ~blanks->mask;
        int32_t new_blanks = (gone & dig->tagged) == like->tagged
                                 ? pile_size(dig, gone - like->tagged)
                                 : pile_size(dig, gone) - pile_size(dig, like->tagged);
        now->deck += like->tagged - gone + (pile)new_blanks * blanks->one;
        now->hand = like->settled_hand;
        now->mana = like->mana;
        now->at = like->at;
        now->repeats = like->repeats;
        now->owed = like->owed;
    }
    return like->waits;
}
