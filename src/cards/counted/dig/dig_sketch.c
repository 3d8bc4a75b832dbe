#include "cards/counted/dig/dig_sketch.h"

static pile blank_helpers(const dig_game *dig, pile cards)
{
    return (cards & ~dig->helpers) +
           (pile)pile_size(dig, cards & dig->helpers) * dig->kinds[dig->blank].copies.one;
}

/* From this size, the hopeful sketch rounds the deck down, which costs little and merges states. */
enum { LARGE_DECK = 61 };

/* Of the helpers that a look has shown, it keeps the one that sees the most cards. */
static pile best_shown_helper(const dig_game *dig, pile shown)
{
    pile best = 0;
    int32_t most_seen = -1;
    PILE_FOR_EACH (each, dig, shown & dig->helpers) {
        int32_t seen = dig->ops[dig->kinds[each].entry].ahead.arrivals;
        best = seen > most_seen ? dig->kinds[each].copies.one : best;
        most_seen = most_of(seen, most_seen);
    }
    return best;
}

dig_node dig_bare_sketch(dig_goal *goal, const dig_state *now)
{
    const dig_game *dig = goal->dig;
    dig_node bare = {.state = *now};
    bare.state.deck = blank_helpers(dig, now->deck);
    bare.state.bottom = blank_helpers(dig, now->bottom);
    if (dig->ops[now->at].action == DIG_LOOK) {
        bare.state.shown = (now->shown & ~dig->helpers) + best_shown_helper(dig, now->shown);
    }
    bare.kind = dig_settle(goal, &bare.state, DIG_BARE);
    return bare;
}

/* One blank stands for all the cards that the hopeful sketch doesn't count. */
static pile hopeful_deck(const dig_game *dig, const dig_state *now)
{
    return ((now->deck + now->bottom) & dig->counted) + dig->kinds[dig->blank].copies.one +
           (dig->all_helpers - ((now->hand + now->shown) & dig->helpers));
}

int32_t dig_cards_to_show(const dig_state *offer)
{
    return offer->owed > 0 ? 1 : offer->repeats - 1;
}

/* Where too few cards may be left to go on, the bound is 1. */
static void settle_hopeful(dig_goal *goal, dig_node *made, int32_t shuffled)
{
    const dig_game *dig = goal->dig;
    dig_state *now = &made->state;
    now->deck = hopeful_deck(dig, now);
    now->bottom = now->top = 0;
    made->kind = dig_settle(goal, now, DIG_HOPEFUL);
    now->deck &= dig->counted;
    shuffled -= now->at == AT_CHOICE && now->owed == 0 && shuffled >= LARGE_DECK ? shuffled % 2 : 0;
    now->top = (uint32_t)most_of(shuffled, 0);
    now->mana = (uint8_t)least_of(now->mana, dig->most_mana);
    if (!node_is_end(made->kind) &&
        (shuffled <= now->owed + now->repeats || now->owed > DIG_MOST_SEEN)) {
        made->kind = NODE_WON;
    } else if (made->kind == NODE_CHANCE) {
        made->kind = NODE_OFFER;
    }
}

dig_node dig_hopeful_sketch(dig_goal *goal, const dig_state *now)
{
    dig_node hopeful = {.state = *now};
    settle_hopeful(goal, &hopeful, pile_size(goal->dig, now->deck));
    return hopeful;
}

/* With NO_KIND it takes no card. */
static dig_node take_hopefully(dig_goal *goal, const dig_node *parent, int32_t taken,
                               int32_t weight)
{
    const dig_game *dig = goal->dig;
    dig_node child = {parent->state, NODE_CHOICE, weight, 0, taken == NO_KIND ? dig->blank : taken};
    dig_state *now = &child.state;
    pile one = taken == NO_KIND ? 0 : dig->kinds[taken].copies.one;
    pile shown = taken == NO_KIND ? 0 : now->shown & dig->kinds[taken].copies.mask;
    int32_t gone = parent->kind == NODE_OFFER ? dig_cards_to_show(now) : now->repeats == 0;
    now->deck -= shown ? 0 : one & dig->counted;
    now->hand += one;
    if (now->owed > 0) {
        now->owed--;
    } else {
        now->deck += dig->ops[now->at].action == DIG_LOOK ? 0 : now->shown - (shown ? one : 0);
        now->shown = now->repeats = 0;
        now->at = dig->ops[now->at].next;
    }
    settle_hopeful(goal, &child, (int32_t)now->top - gone);
    return child;
}

static uint32_t list_hopeful_plays(dig_goal *goal, const dig_state *now, dig_node *children)
{
    uint32_t count = 0;
    PILE_FOR_EACH (each, goal->dig, now->hand & goal->dig->playable) {
        const dig_kind *held = &goal->dig->kinds[each];
        if (dig_can_play(held, now)) {
            dig_node *child = &children[count++];
            *child = (dig_node){.state = *now};
            dig_pay(held, &child->state);
            child->state.at = held->entry;
            settle_hopeful(goal, child, (int32_t)now->top);
        }
    }
    return count;
}

uint32_t dig_hopeful_children(dig_goal *goal, const dig_node *parent, dig_node *children)
{
    const dig_game *dig = goal->dig;
    const dig_state *now = &parent->state;
    if (now->at == AT_CHOICE && now->owed == 0) {
        return list_hopeful_plays(goal, now, children);
    }
    dig_state full = *now;
    full.deck = hopeful_deck(dig, now);
    full.top = 0;
    pile useless = dig_goal_outlook(goal, &full)->useless;
    pile matching = now->owed > 0 ? dig->cards : dig->ops[now->at].matching;
    pile unseen = now->owed == 0 && now->repeats == 1 ? 0 : full.deck & matching;
    uint32_t count = 1;
    int32_t others = (int32_t)now->top;
    PILE_FOR_EACH (each, dig, unseen | now->shown) {
        const field *copies = &dig->kinds[each].copies;
        if (!(copies->mask & useless)) {
            /* A tag narrows the deck to a size that this sketch doesn't know. */
            bool is_sure = now->shown & copies->mask || matching != dig->cards;
            int32_t weight = is_sure ? (int32_t)now->top : field_read(copies, unseen);
            children[count++] = take_hopefully(goal, parent, (int32_t)each, weight);
            others -= weight;
        }
    }
    children[0] = take_hopefully(goal, parent, NO_KIND, most_of(others, (int32_t)now->top / 4 + 1));
    return count;
}

static uint64_t share_of(int32_t copies, int32_t cards)
{
    return copies < cards ? ((uint64_t)copies * DIG_SURE + (uint64_t)cards - 1) / (uint64_t)cards
                          : DIG_SURE;
}

/* A sift bars each name that it shows. At worst the commonest comes first, and then names as common
 * as the next; but for the second card, it counts that the commonest may not have come. */
static uint64_t chance_to_sift(const dig_game *dig, int32_t cards, int32_t copies, int32_t shown,
                               bool shows_all)
{
    if (shown == 0) {
        return share_of(copies, cards);
    }
    uint64_t at_worst =
        share_of(copies, cards - dig->commonest - (shown - 1) * dig->next_commonest);
    if (shown > 1 || !shows_all) {
        return at_worst;
    }
    uint64_t otherwise = share_of(copies, cards - dig->next_commonest);
    return otherwise +
           ((at_worst - otherwise) * share_of(dig->commonest, cards - copies) + DIG_SURE - 1) /
               DIG_SURE;
}

uint32_t dig_chance_to_show(const dig_game *dig, const dig_state *offer, int32_t copies)
{
    const dig_op *step = &dig->ops[offer->at];
    int32_t cards = (int32_t)offer->top;
    int32_t left = dig_cards_to_show(offer);
    bool sifts = offer->owed == 0 && step->action != DIG_LOOK;
    uint64_t missed = DIG_SURE;
    for (int32_t i = 0; i < left; i++) {
        uint64_t hit = sifts ? chance_to_sift(dig, cards, copies, step->amount - left + i,
                                              left == step->amount)
                             : share_of(copies, cards - i);
        missed = missed * (DIG_SURE - hit) / DIG_SURE;
    }
    return (uint32_t)(DIG_SURE - missed);
}
