/* A card's time in play: it arrives, attacks or is used, and may die or change sides. */
#include "cards/board/bound/scope.h"

static uint32_t type_of(const scope *at, uint32_t slot)
{
    return prospect_at(at, slot)->card->printed->type;
}

static const entity *standing_now(const prospect *one)
{
    return one->now && one->now->zone == IN_PLAY ? one->now : NULL;
}

/* Keywords that it has for sure, unless something frees it. */
static uint32_t held_back_by(const scope *at, uint32_t slot, uint32_t keywords)
{
    prospect *one = prospect_at(at, slot);
    uint32_t own = one->now ? one->now->keywords | one->now->brief_keywords : one->card->keywords;
    own |= !standing_now(one) && one->card->dormant_turns > 0 ? KEYWORD_DORMANT : 0;
    return (own & keywords) && !may_have(at, &one->facts, MAY_BE_FREED) ? own & keywords : 0;
}

static int32_t actions_left(const scope *at, uint32_t slot)
{
    prospect *one = prospect_at(at, slot);
    if (at->reach->is_over || held_back_by(at, slot, KEYWORD_FROZEN | KEYWORD_DORMANT)) {
        return 0;
    }
    uint32_t keywords = prospect_keywords(at, slot, KEYWORD_WINDFURY | KEYWORD_MEGA_WINDFURY);
    int32_t most = keywords & KEYWORD_MEGA_WINDFURY ? 4 : keywords ? 2 : 1;
    int32_t made = standing_now(one) ? one->now->attacks : 0;
    return capped(larger_of(most - made, 0) + most_of(at, &one->more_attacks));
}

static bool may_be_awake(const scope *at, uint32_t slot)
{
    prospect *one = prospect_at(at, slot);
    return (standing_now(one) && !(one->now->marks & MARK_ASLEEP)) ||
           may_have(at, &one->keywords, KEYWORD_CHARGE) ||
           may_have(at, &one->facts, MAY_BE_BORROWED);
}

int32_t swings_of(const scope *at, uint32_t slot)
{
    entity_set in_play = in_zone(at, IN_PLAY);
    if (prospect_at(at, slot)->side != YOU || !set_has(&in_play, slot)) {
        return 0;
    }
    slot = type_of(at, slot) == LABEL_WEAPON ? YOU : slot;
    bool may_swing = set_has(&at->reach->characters, slot) && may_be_awake(at, slot) &&
                     !held_back_by(at, slot, KEYWORD_CANT_ATTACK | KEYWORD_CANT_ATTACK_HEROES);
    return may_swing ? actions_left(at, slot) : 0;
}

static int32_t attack_in_hand(const turn_reach *reach, uint32_t slot)
{
    uint32_t weapon = slot == YOU ? reach->state->sides[YOU].weapon : NO_SLOT;
    return weapon != NO_SLOT ? reach->prospects[weapon].attack.most : 0;
}

static yield make_attacks(const scope *at, uint32_t slot)
{
    prospect *one = prospect_at(at, slot);
    yield sum = {0};
    int32_t swings = swings_of(at, slot);
    bool may_attack =
        swings > 0 || ((may_be_awake(at, slot) || may_have(at, &one->keywords, KEYWORD_RUSH)) &&
                       !held_back_by(at, slot, KEYWORD_CANT_ATTACK));
    int32_t attacks = swings > 0 ? swings : may_attack ? actions_left(at, slot) : 0;
    if (attacks == 0 || prospect_attack(at, slot).most == 0) {
        return sum;
    }
    selection attacker = select_one(set_of(slot), FROM_PLAY);
    selection defenders = select_one(of_side(at, ENEMY, characters_in_play(at)), FROM_PLAY);
    set_put(&defenders.among, ENEMY, swings > 0);
    scope each = repeated(at, attacks);
    if (!set_is_empty(defenders.among)) {
        yield_add(&sum, fight(&each, &attacker, &defenders, false), attacks);
    }
    one->blow =
        yield_part(swings > 0 ? most_of(at, &one->attack) + attack_in_hand(at->reach, slot) : 0);
    sum.attack = yield_part(sum.attack + swings * one->blow);
    return sum;
}

bool may_die(const scope *at, uint32_t slot)
{
    uint32_t type = type_of(at, slot);
    return type != LABEL_SPELL && type != LABEL_POWER &&
           may_have(at, &prospect_at(at, slot)->facts, MAY_DIE);
}

yield be_reborn(const scope *at, uint32_t slot)
{
    prospect *dead = prospect_at(at, slot);
    /* Its `maker` tells it from all other copies, since it alone lacks the keyword. */
    uint32_t again = prospect_new(at, dead->card, dead->side, &at->reach->keywords);
    prospect *reborn = prospect_at(at, again);
    if (reborn->copies.most == 0) {
        reborn->keywords.bits &= ~(uint32_t)KEYWORD_REBORN;
    }
    raise_to(at, &reborn->attack, dead->now ? dead->now->base_attack : most_of(at, &dead->attack));
    raise_to(at, &reborn->health, dead->now ? dead->now->base_health : most_of(at, &dead->health));
    prospect_suffers(at, again, MAY_BE_FRAIL | MAY_BE_WEAKER);
    count_up(at, &reborn->copies, 1);
    return arrive(at, again, true);
}

static yield die(const scope *at, uint32_t slot)
{
    prospect *one = prospect_at(at, slot);
    selection dead = select_one(set_of(slot), FROM_PLAY);
    bool is_minion = type_of(at, slot) == LABEL_MINION;
    add_counter(at, one->side, COUNTER_CORPSES, is_minion);
    prospect_record(at, slot, IN_GRAVEYARD);
    yield sum = announce(at, EVENT_DEATH, &dead, &nothing_selected, up_to(0));
    if (is_minion && may_have(at, &one->keywords, KEYWORD_REBORN)) {
        yield_add(&sum, be_reborn(at, slot), 1);
    }
    return sum;
}

static bool board_may_be_full(const scope *at, uint32_t side)
{
    return at->reach->state->sides[side].row_count + most_of(at, &side_of(at, side)->arrivals) >
           BOARD_PLACES;
}

yield change_sides(const scope *at, uint32_t slot, uint32_t facts, uint32_t *heir)
{
    prospect *one = prospect_at(at, slot);
    uint32_t side = !one->side;
    *heir = prospect_changed(at, slot, one->card, side, facts ? &at->reach->facts : NULL);
    prospect *taken = prospect_at(at, *heir);
    prospect_add_heir(at, slot, *heir);
    count_up(at, &taken->copies, 1);
    prospect_suffers(at, *heir, facts | may_have(at, &one->facts, MAY_BE_DESTROYED));
    prospect_suffers(at, *heir, one->card->dormant_turns > 0 ? MAY_BE_FREED : 0);
    prospect_suffers(at, slot,
                     MAY_STAND_ASIDE | (board_may_be_full(at, side) ? MAY_BE_DESTROYED : 0));
    return arrive(at, *heir, false);
}

static int32_t uses_of(const scope *at, uint32_t slot)
{
    const prospect *one = prospect_at(at, slot);
    if (one->card->is_titan) {
        return smaller_of(actions_left(at, slot), one->card->option_count);
    }
    bool is_cooling = one->now && one->now->zone == IN_PLAY && (one->now->marks & MARK_ASLEEP);
    return type_of(at, slot) == LABEL_LOCATION && !is_cooling && !at->reach->is_over;
}

yield live(const scope *at, uint32_t slot)
{
    prospect *one = prospect_at(at, slot);
    yield sum = {0};
    if (one->card->auras || one->card->triggers) {
        sum = stand_in_force(at, slot, WHILE_IN_PLAY | WHILE_DORMANT);
    }
    if (one->side == YOU && set_has(&at->reach->characters, slot)) {
        yield_add(&sum, make_attacks(at, slot), 1);
    }
    int32_t uses = one->side == YOU ? uses_of(at, slot) : 0;
    if (uses > 0) {
        scope each = repeated(at, uses);
        yield_add(&sum, use_card(&each, slot), uses);
    }
    if (slot > ENEMY && may_die(at, slot)) {
        yield_add(&sum, die(at, slot), 1);
    }
    if (may_have(at, &one->facts, MAY_BE_BORROWED)) {
        uint32_t heir;
        yield_add(&sum, change_sides(at, slot, 0, &heir), 1);
    }
    return sum;
}

/* Only the weapon's Attack beyond that of the one in hand is news. */
static yield wield(const scope *at, uint32_t slot)
{
    prospect *one = prospect_at(at, slot);
    selection weapon = select_one(set_of(slot), FROM_PLAY);
    FOR_EACH_SLOT(other, weapons_of(at, one->side))
    {
        bool is_replaced = other != slot || most_of(at, &one->copies) > 1;
        prospect_suffers(at, other, is_replaced ? MAY_BE_DESTROYED : 0);
    }
    add_counter(at, one->side, COUNTER_WEAPONS_EQUIPPED, 1);
    yield sum = announce(at, EVENT_EQUIP, &weapon, &nothing_selected, up_to(0));
    int32_t attack = most_of(at, &one->attack);
    attack -= attack < ENDLESS ? attack_in_hand(at->reach, YOU) : 0;
    sum.weapon = yield_part(larger_of(sum.weapon, attack * swings_of(at, slot)));
    return sum;
}

static yield come_into_play(const scope *at, uint32_t slot, const void *is_summoned)
{
    uint32_t type = type_of(at, slot);
    selection arrival = select_one(set_of(slot), FROM_PLAY);
    yield sum = {0};
    prospect_enter_zone(at, slot, IN_PLAY);
    if (type == LABEL_MINION || type == LABEL_LOCATION) {
        tally_add(&at->reach->clock, &side_of(at, prospect_at(at, slot)->side)->arrivals,
                  at->times);
    }
    if (type == LABEL_WEAPON) {
        sum = wield(at, slot);
    } else if (type == LABEL_MINION && (is_summoned || at->times == ENDLESS)) {
        sum = announce(at, EVENT_SUMMON, &arrival, &nothing_selected, up_to(0));
        /* Its Battlecry comes first, and may transform it. */
        arrival.among = prospects_with_heirs(at, arrival.among);
        yield_add(&sum, announce(at, EVENT_AFTER_SUMMON, &arrival, &nothing_selected, up_to(0)), 1);
    }
    yield_add(&sum, live(at, slot), 1);
    return sum;
}

yield arrive(const scope *at, uint32_t slot, bool is_summoned)
{
    if (set_has(&at->reach->pool_cards, slot)) {
        return meet_pool_card(at);
    }
    return prospect_does(at, slot, DEED_ARRIVE, come_into_play, is_summoned ? at : NULL);
}

int32_t reach_taunt_health(const turn_reach *reach)
{
    enum { HIDING = KEYWORD_STEALTH | KEYWORD_IMMUNE | KEYWORD_DORMANT };
    const board_side *enemy = &reach->state->sides[ENEMY];
    int32_t health = 0;
    for (uint32_t place = 0; place < enemy->row_count; place++) {
        const prospect *one = &reach->prospects[enemy->row[place]];
        bool guards = (one->now->keywords & KEYWORD_TAUNT) && !(one->keywords.bits & HIDING) &&
                      !(one->facts.bits &
                        (MAY_BE_DESTROYED | MAY_BE_FRAIL | MAY_STAND_ASIDE | MAY_BE_BORROWED));
        health += guards && one->burn.most < ENDLESS
                      ? larger_of(entity_health(one->now) - one->burn.most, 0)
                      : 0;
    }
    return reach->sides[YOU].rules[RULE_IGNORE_TAUNT].most > 0 ? 0 : health;
}
