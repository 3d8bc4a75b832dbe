/* Who an action falls on, and what it means for a turn that minions are harmed.
 *
 * The model follows no minion's health. An enemy minion that may have died is struck off as a
 * target, but still catches missiles. Once one of the player's own may have died, its aura can't be
 * trusted, so the turn stops. */
#include <string.h>

#include "catalog/text/reader.h"

static const struct {
    const char *pattern;
    target meant;
} fixed_targets[] = {
    {"the enemy hero|your opponent's hero|your opponent",
     {.side = SIDE_ENEMY, .reach = REACH_ALL, .heroes = true}},
    {"your hero", {.side = SIDE_OWN, .reach = REACH_ALL, .heroes = true}},
    {"each hero|both heroes|all heroes", {.reach = REACH_ALL, .heroes = true}},
    {"a hero", {.reach = REACH_CHOSEN, .heroes = true}},
    {"this minion|this|itself", {.side = SIDE_OWN, .reach = REACH_SELF, .minions = true}},
    {"adjacent minions",
     {.side = SIDE_OWN, .reach = REACH_ALL, .minions = true, .other = true, .sort = true}},
    {"any in [your] hand", {.side = SIDE_OWN, .reach = REACH_ALL, .unplayed = true}},
};

static bool read_pronoun(reader *in, target *found)
{
    if (in->it == IT_UNKNOWN || !accept_words(in, "it|them|yours|both|him")) {
        return false;
    }
    if (in->it == IT_ENEMY_MINIONS) {
        *found = (target){.side = SIDE_ENEMY, .reach = REACH_ALL, .minions = true};
        return true;
    }
    *found = (target){
        .reach = REACH_IT,
        .count = 1,
        .side = in->it == IT_ENEMY_HERO || in->it == IT_ENEMY_MINION ? SIDE_ENEMY : SIDE_OWN,
        .heroes = in->it == IT_ENEMY_HERO || in->it == IT_OWN_HERO,
        .minions = in->it == IT_ENEMY_MINION || in->it == IT_OWN_MINION,
        .unplayed = in->it == IT_DRAWN_CARD || in->it == IT_NEW_CARD,
    };
    return true;
}

static void take_determiner(cursor *words, target *found)
{
    found->other = comes_next(words, "another");
    if (take(words, "%")) {
        found->count = words->got.numbers[0];
        /* Only one target can be picked. */
        found->reach = found->count == 1 ? REACH_CHOSEN : REACH_RANDOM;
    } else if (take(words, "the")) {
        found->reach = REACH_RANDOM;
        found->sort = true;
    } else {
        found->reach = REACH_ALL;
        (void)take(words, "all [of]|each");
        found->side = take(words, "your") ? SIDE_OWN : SIDE_BOTH;
    }
}

static bool take_qualifier(cursor *words, target *found)
{
    if (take(words, "other")) {
        found->other = true;
    } else if (take(words, "random")) {
        found->reach = REACH_RANDOM;
    } else if (take(words, "friendly")) {
        found->side = SIDE_OWN;
    } else if (take(words, "damaged|undamaged|frozen|{highest|lowest} {attack|health}")) {
        found->sort = true;
    } else {
        return false;
    }
    return true;
}

static bool take_described(cursor *words, target *found)
{
    take_determiner(words, found);
    while (take_qualifier(words, found)) {
    }
    bool enemy = take(words, "enemy|enemies");
    found->side = enemy ? SIDE_ENEMY : found->side;
    card_kind kind;
    if (take(words, "character|characters") || !take_kind(words, &kind)) {
        found->minions = found->heroes = true;
        return enemy || strncmp(words->tokens[words->at - 1].word, "character", 9) == 0;
    }
    if (take(words, "in your {hand and deck|hand|deck}")) {
        found->unplayed = true;
        found->side = SIDE_OWN;
        return true;
    }
    found->minions = true;
    found->sort |= kind.vague || strcmp(kind.tag, "minion") != 0;
    return kind.minion;
}

bool read_target(reader *in, target *found)
{
    if (read_pronoun(in, found)) {
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(fixed_targets); i++) {
        if (!comes_next(&in->words, "this {turn|game}") &&
            accept_words(in, fixed_targets[i].pattern)) {
            *found = fixed_targets[i].meant;
            return found->reach != REACH_SELF || in->type == TEXT_MINION;
        }
    }
    cursor tried = in->words;
    *found = (target){.count = 1};
    if (!comes_next(&tried, "%|the|all|each|your|enemy|enemies|friendly|other|@") ||
        !take_described(&tried, found)) {
        return false;
    }
    if (take(&tried, "and its neighbors")) {
        found->count = 3;
    }
    in->words = tried;
    return true;
}

static void aim_at(reader *in, const target *chosen, aim wanted)
{
    require_aim(in, wanted);
    in->now.aim_in_doubt |= chosen->sort;
    in->it = wanted == AIM_ENEMY_MINION || wanted == AIM_ENEMY_ELSE_OWN ? IT_ENEMY_MINION
                                                                        : IT_OWN_MINION;
}

void harm_minions(reader *in, const target *harmed, bool kills)
{
    bool chosen = harmed->reach == REACH_CHOSEN;
    if (chosen) {
        static const aim by_side[] = {AIM_ENEMY_ELSE_OWN, AIM_OWN_MINION, AIM_ENEMY_MINION};
        aim_at(in, harmed, by_side[harmed->side]);
    } else if (harmed->reach != REACH_IT) {
        in->it = harmed->side == SIDE_ENEMY && harmed->reach == REACH_ALL ? IT_ENEMY_MINIONS
                                                                          : IT_UNKNOWN;
    }
    if (harmed->side != SIDE_OWN && kills) {
        emit_add(in, "enemy:losses", harmed->reach == REACH_ALL ? EVERY_MINION : harmed->count);
    }
    if (harmed->side == SIDE_OWN || (harmed->side == SIDE_BOTH && !chosen)) {
        in->traits.harms_own = true;
        bool spares_itself = in->type == TEXT_MINION && (harmed->other || chosen);
        emit(in, make_stop_if(in, "minions", 1 + spares_itself));
    }
    leave_out(in);
}

void aim_kindly(reader *in, const target *helped)
{
    if (helped->reach == REACH_CHOSEN && helped->minions && !helped->heroes) {
        static const aim by_side[] = {AIM_ANY_MINION, AIM_OWN_MINION, AIM_ENEMY_MINION};
        aim_at(in, helped, by_side[helped->side]);
    } else if (helped->reach != REACH_IT) {
        in->it = helped->unplayed           ? IT_DRAWN_CARD
                 : helped->side != SIDE_OWN ? IT_UNKNOWN
                 : helped->heroes           ? IT_OWN_HERO
                                            : IT_OWN_MINION;
    }
}
