#include "catalog/lower/groups.h"

#include <stdio.h>
#include <string.h>

#include "catalog/lower/lowering.h"
#include "catalog/lower/tags.h"

enum {
    WEAPONS = OWN_WEAPON | ENEMY_WEAPON,
    LOCATIONS = OWN_LOCATIONS | ENEMY_LOCATIONS,
    SECRETS = OWN_SECRETS | ENEMY_SECRETS,
    POWERS = OWN_POWER | ENEMY_POWER,
    LONGEST_TAG = 200
};

static group narrow(lowering *in, group from, const ability_node *selector);

static group kept_to(group from, uint32_t places)
{
    from.present &= (from.may & places) == from.may;
    from.may &= places;
    from.sure &= places;
    from.drawn_from &= places;
    return from;
}

/* Which members pass is not known, unless they are in the places `spared`. */
static group made_vague(group from, uint32_t spared)
{
    if (from.may & ~spared) {
        from.vague = true;
        from.present = false;
        from.sure &= spared;
        from.drawn_from = 0;
    }
    return from;
}

static group with_tag(lowering *in, group from, const char *term)
{
    if (!term || strchr(term, '&') || strlen(term) > CARD_MOST_TERM_BYTES ||
        (from.tag && strlen(from.tag) > LONGEST_TAG)) {
        return made_vague(from, 0);
    }
    from.tag = from.tag ? make_words(in->make, make_words(in->make, from.tag, "&"), term) : term;
    from.present = false;
    from.sure &= ~(uint32_t)HEROES;
    from.drawn_from = 0;
    return from;
}

static uint32_t places_of_label(uint32_t label)
{
    static const uint32_t of_type[] = {
        [LABEL_MINION] = MINIONS, [LABEL_SPELL] = SECRETS,      [LABEL_WEAPON] = WEAPONS,
        [LABEL_HERO] = HEROES,    [LABEL_LOCATION] = LOCATIONS, [LABEL_POWER] = POWERS,
        [LABEL_ENCHANTMENT] = 0};
    if (label <= LABEL_LAST_TYPE) {
        return of_type[label];
    }
    if (label >= LABEL_FIRST_TRIBE && label <= LABEL_LAST_TRIBE) {
        return MINIONS;
    }
    bool of_spell = (label >= LABEL_FIRST_SCHOOL && label <= LABEL_LAST_SCHOOL) ||
                    (label >= LABEL_SECRET && label <= LABEL_OBJECTIVE);
    return of_spell ? SECRETS : label <= LABEL_LAST_CLASS ? IN_PLAY : IN_PLAY & ~(HEROES | POWERS);
}

static group by_label(lowering *in, group from, const ability_node *node)
{
    uint32_t label = (uint32_t)node->value;
    from = kept_to(from, places_of_label(label) | (label == LABEL_POWER ? 0 : CARD_PLACES));
    bool says_place = label <= LABEL_LAST_TYPE || label == LABEL_SECRET;
    return says_place && !(from.may & CARD_PLACES) ? from : with_tag(in, from, label_tag(label));
}

static group by_keyword(lowering *in, group from, const ability_node *node)
{
    uint32_t of_heroes = KEYWORD_FROZEN | KEYWORD_IMMUNE;
    from = (uint32_t)node->value & of_heroes ? from : kept_to(from, ~(uint32_t)(HEROES | POWERS));
    /* In play a keyword can be gained and lost. */
    return with_tag(in, from, from.may & IN_PLAY ? NULL : keyword_tag((uint32_t)node->value));
}

static group by_cost(lowering *in, group from, const ability_node *node)
{
    range bound = measure(in, node->parts[0]);
    static const char *const signs[] = {
        [COMPARE_EQUAL] = "cost=",     [COMPARE_UNEQUAL] = "!cost=", [COMPARE_AT_MOST] = "cost<=",
        [COMPARE_AT_LEAST] = "cost>=", [COMPARE_BELOW] = "!cost>=",  [COMPARE_ABOVE] = "!cost<="};
    char term[32];
    snprintf(term, sizeof term, "%s%d", signs[node->value], (int)bound.least);
    bool is_tag = bound.least == bound.most && bound.least >= 0 && term[0] != '!';
    return with_tag(in, from, is_tag ? make_words(in->make, term, "") : NULL);
}

static group by_attack(lowering *in, group from, const ability_node *node)
{
    range bound = measure(in, node->parts[0]);
    bool is_tag = node->value == COMPARE_EQUAL && bound.least == bound.most && bound.least >= 0 &&
                  bound.least <= MOST_TAGGED_ATTACK && !(from.may & IN_PLAY);
    return with_tag(in, from, !is_tag ? NULL : bound.least == 0 ? "attack 0" : "attack 1");
}

static group by_negation(lowering *in, group from, const ability_node *node)
{
    const ability_node *inner = node->parts[0];
    if (node_is(inner, "self")) {
        from.other = true;
        return from;
    }
    if (node_is(inner, "named") && node_is(inner->parts[0], "self") && !(from.may & IN_PLAY)) {
        return with_tag(in, from, make_words(in->make, "!", in->card->printed->name));
    }
    group barred = narrow(in, whole_group(from.may), inner);
    uint32_t gone = barred.tag ? 0 : barred.sure;
    from = kept_to(from, ~gone);
    bool is_term = node_is(inner, "label") && barred.tag && !barred.vague;
    if (is_term && (barred.may & from.may) == from.may) {
        /* A blank matches every negation, and may stand for any card. */
        return from.tag ? with_tag(in, from, make_words(in->make, "!", barred.tag))
                        : made_vague(from, 0);
    }
    return made_vague(from, ~barred.may);
}

static group by_all(lowering *in, group from, const ability_node *node)
{
    for (uint32_t sources = 2; sources-- > 0;) {
        for (uint32_t i = 0; i < node->count; i++) {
            bool is_source = node->parts[i]->traits & TRAIT_SOURCE;
            from = is_source == (sources > 0) ? narrow(in, from, node->parts[i]) : from;
        }
    }
    return from;
}

/* Beside a part that says where to look, one that doesn't means what is in play. */
static group by_one_part(lowering *in, group from, const ability_node *either, uint32_t place)
{
    const ability_node *part = either->parts[place];
    if (either->traits & TRAIT_SOURCE && !(part->traits & TRAIT_SOURCE)) {
        from = kept_to(from, part->traits & TRAIT_NOT_CHARACTER ? IN_PLAY : CHARACTERS);
    }
    return narrow(in, from, part);
}

static group by_either(lowering *in, group from, const ability_node *node)
{
    group joined = by_one_part(in, from, node, 0);
    for (uint32_t i = 1; i < node->count; i++) {
        group more = by_one_part(in, from, node, i);
        if (!more.may || !joined.may) {
            joined = more.may ? more : joined;
            continue;
        }
        bool same_tag =
            more.tag && joined.tag ? strcmp(more.tag, joined.tag) == 0 : more.tag == joined.tag;
        uint32_t sure =
            (same_tag || !joined.tag ? joined.sure : 0) | (same_tag || !more.tag ? more.sure : 0);
        joined =
            (group){.may = joined.may | more.may,
                    .sure = sure,
                    .most = joined.most && more.most ? joined.most + more.most : 0,
                    .tag = same_tag ? joined.tag : NULL,
                    .time = joined.time == more.time ? joined.time : ANY_TIME,
                    .vague = joined.vague || more.vague || !same_tag || joined.time != more.time,
                    .chosen = joined.chosen || more.chosen,
                    .other = (joined.other || !(joined.may & OWN_MINIONS)) &&
                             (more.other || !(more.may & OWN_MINIONS)),
                    .present = joined.present || more.present};
    }
    return joined;
}

static group itself(const lowering *in)
{
    if (in->on_hero) {
        return one_among(OWN_HERO);
    }
    uint32_t type = in->card->printed->type;
    uint32_t place = type <= LABEL_LAST_TYPE ? places_of_label(type) & OWN_SIDE : 0;
    group found = one_among(in->out_of_play       ? OWN_HAND
                            : type == LABEL_SPELL ? PLAYED_CARDS
                                                  : place);
    found.self = true;
    return found;
}

static group neighbours(lowering *in, const ability_node *node)
{
    group middle = node->count > 0 ? group_of(in, node->parts[0]) : itself(in);
    uint32_t places = (middle.may & MINIONS) | (middle.may & OWN_LOCATIONS ? OWN_MINIONS : 0) |
                      (middle.may & OWN_HAND);
    return (group){.may = places,
                   .most = 2 * middle.most,
                   .vague = true,
                   .other = middle.self || middle.chosen};
}

static group some_of(lowering *in, const ability_node *node)
{
    bool is_random = node_is(node, "random");
    bool has_ties = word_is_among(node, "highest lowest");
    group among = group_of(in, node->parts[0]);
    int32_t most = has_ties ? 0 : measure_times(in, node_part(node, 1)).most;
    if (among.may == OWN_HERO || among.may == ENEMY_HERO) {
        return among;
    }
    group some = among;
    some.drawn_from = is_random && among.sure == among.may && !among.vague ? among.may : 0;
    some.sure = 0;
    some.vague |= !is_random;
    some.most = most > 0 && most < UNBOUNDED ? most : among.most;
    return some;
}

static group new_cards(lowering *in, const ability_node *node)
{
    group made = one_among(NEW_CARDS);
    made.made = node;
    if (node_is(node, "pool")) {
        /* Its cards are never played in the model, so only a user's slip matters. */

        (void)report_slip(in, node);
    } else if (word_is_among(node, "copy fresh")) {
        group originals = group_of(in, node->parts[0]);
        made.most = originals.most;
        made.present = originals.present;
    }
    return made;
}

static group source_of(lowering *in, const ability_node *node)
{
    static const struct {
        const char *names;
        uint32_t places;
    } zones[] = {{"hand", OWN_HAND},
                 {"deck", OWN_DECK},
                 {"enemy_hand enemy_deck", ENEMY_CARDS},
                 {"played", PLAYED_CARDS},
                 {"graveyard discarded sideboard held", LOST_CARDS}};
    for (size_t i = 0; i < COUNT_OF(zones); i++) {
        if (word_is_among(node, zones[i].names)) {
            bool swaps = in->for_enemy && zones[i].places & (OWN_HAND | OWN_DECK | ENEMY_CARDS);
            return whole_group(!swaps                           ? zones[i].places
                               : zones[i].places == ENEMY_CARDS ? OWN_HAND | OWN_DECK
                                                                : ENEMY_CARDS);
        }
    }
    const struct {
        const char *name;
        const group *meant;
    } pronouns[] = {{"target", &in->bound.target},
                    {"it", &in->bound.it},
                    {"source", &in->bound.source},
                    {"them", &in->bound.them}};
    for (size_t i = 0; i < COUNT_OF(pronouns); i++) {
        if (node_is(node, pronouns[i].name)) {
            return *pronouns[i].meant;
        }
    }
    if (word_is_among(node, "to_the_right neighbours_in_hand")) {
        return (group){.may = node_is(node, "to_the_right") ? OWN_MINIONS : OWN_HAND,
                       .most = 2,
                       .vague = true,
                       .other = true};
    }
    if (word_is_among(node, "top bottom")) {
        return (group){.may = in->for_enemy ? ENEMY_CARDS : OWN_DECK,
                       .most = measure_times(in, node->parts[0]).most,
                       .vague = true};
    }
    if (word_is_among(node, "random highest lowest leftmost rightmost latest")) {
        return some_of(in, node);
    }
    if (word_is_among(node, "card token pool copy fresh")) {
        return new_cards(in, node);
    }
    if (word_is_among(node, "self adjacent")) {
        return node_is(node, "self") ? itself(in) : neighbours(in, node);
    }
    not_understood(in, node);
    return made_vague(whole_group(IN_PLAY | CARD_PLACES), 0);
}

static group by_side(lowering *in, group from, const ability_node *node)
{
    bool own = node_is(node, "friendly") != in->for_enemy;
    from = kept_to(from, own ? ~(uint32_t)(ENEMY_SIDE | ENEMY_CARDS)
                             : ENEMY_SIDE | ENEMY_CARDS | LOST_CARDS);
    return from;
}

static group by_character(lowering *in, group from, const ability_node *node)
{
    (void)in;
    (void)node;
    return made_vague(kept_to(from, CHARACTERS | CARD_PLACES), CHARACTERS);
}

static group by_other(lowering *in, group from, const ability_node *node)
{
    (void)in;
    (void)node;
    from.other = true;
    return from;
}

static group by_time(lowering *in, group from, const ability_node *node)
{
    (void)in;
    from.time = node_is(node, "this_turn") ? THIS_TURN : LAST_TURN;
    return made_vague(from, PLAYED_CARDS);
}

/* A filter on something that the model doesn't hold. */
static group by_the_unseen(lowering *in, group from, const ability_node *node)
{
    for (uint32_t i = 0; i < node->count; i++) {
        if (node->parts[i]->word->sort == SORT_SELECTOR) {
            (void)group_of(in, node->parts[i]);
        } else if (node->parts[i]->word->sort == SORT_CONDITION) {
            phrase_list left_out = in->found.left_out;
            (void)test_of(in, node->parts[i]);
            in->found.left_out = left_out;
        } else {
            (void)measure(in, node->parts[i]);
        }
    }
    /* No hero has a card's name or a tribe. */
    return made_vague(
        word_is_among(node, "named akin_to called typed") ? kept_to(from, ~(uint32_t)HEROES) : from,
        0);
}

static const struct {
    const char *names;
    group (*narrow)(lowering *in, group from, const ability_node *node);
} filters[] = {
    {"all", by_all},
    {"either", by_either},
    {"not", by_negation},
    {"friendly enemy", by_side},
    {"character", by_character},
    {"other", by_other},
    {"label", by_label},
    {"keyword", by_keyword},
    {"cost", by_cost},
    {"attack", by_attack},
    {"this_turn last_turn", by_time},
    {"called gifted typed acts_at_turn_end remembered_class provided odd even health damaged dead "
     "attacked created named akin_to your_class other_class "
     "enemy_class "
     "any_class past",
     by_the_unseen},
};

static group narrow(lowering *in, group from, const ability_node *selector)
{
    for (size_t i = 0; i < COUNT_OF(filters); i++) {
        if (word_is_among(selector, filters[i].names)) {
            return filters[i].narrow(in, from, selector);
        }
    }
    group found = source_of(in, selector);
    bool is_first = from.sure == from.may && !from.tag && !from.most;
    return kept_to(is_first ? found : made_vague(found, 0), from.may);
}

/* A tribe says "minion" already, and a school "spell". */
static group without_implied_type(lowering *in, group found)
{
    const char *implied = NULL;
    for (uint32_t label = LABEL_FIRST_TRIBE; found.tag && label <= LABEL_LAST_SCHOOL; label++) {
        const char *at = strstr(found.tag, label_names[label]);
        const char *end = at ? at + strlen(label_names[label]) : NULL;
        if (at && (at == found.tag || at[-1] == '&') && (*end == '&' || !*end)) {
            implied = label <= LABEL_LAST_TRIBE ? "&minion&" : "&spell&";
        }
    }
    char *terms = implied ? make_words(in->make, make_words(in->make, "&", found.tag), "&") : NULL;
    char *at = terms ? strstr(terms, implied) : NULL;
    if (at) {
        const char *rest = at + strlen(implied) - 1;
        memmove(at, rest, strlen(rest) + 1);
        terms[strlen(terms) - 1] = '\0';
        found.tag = terms + 1;
    }
    return found;
}

group group_within(lowering *in, uint32_t within, const ability_node *selector)
{
    if (!selector) {
        return whole_group(within);
    }
    within = selector->traits & TRAIT_SOURCE ? IN_PLAY | CARD_PLACES : within;
    return without_implied_type(in, narrow(in, whole_group(within), selector));
}

group group_of(lowering *in, const ability_node *selector)
{
    return group_within(in, selector->traits & TRAIT_NOT_CHARACTER ? IN_PLAY : CHARACTERS,
                        selector);
}

group group_or_unnamed(lowering *in, const ability_node *selector)
{
    bool is_unnamed = node_is(selector, "unknown") && !is_slip(in, selector);
    return is_unnamed ? (group){.may = NEW_CARDS, .most = 1} : group_of(in, selector);
}
