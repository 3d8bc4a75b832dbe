/* What a card is aimed at, and what it needs before it can be played.
 *
 * The model settles on one sort of target for each card. Harm goes to the enemy hero if it can, and
 * else to an enemy minion. A gift goes to the player's hero or to one of their minions. */
#include <string.h>

#include "catalog/lower/lowering.h"

/* The abilities that say how a card is played. */
typedef struct way_to_play {
    const ability_node *target;
    const ability_node *needs;
    effect_list effects;
    const char *needed;      /* a counter that is above 0 if it can be played so */
    bool falls_on_own;       /* with no enemy minion, its harm would go to one of the player's */
    bool is_all_conditional; /* it is one `if`, with no else */
    bool is_optional;        /* the player may leave it unused */
    bool aim_in_doubt;       /* it takes a sort of minion, and the position tells no sorts */
} way_to_play;

static const char SORT_OF_TARGET[] = "a sort of target that the position doesn't show";

enum { HARMS = 1, TURNS_ON_PLAYER = 2, HEALS = 4, TOUGHENS = 8 };

static uint32_t use_of_target(lowering *in, const ability_node *node)
{
    uint32_t use = 0;
    const ability_node *object = node->word->sort == SORT_ACTION ? node_part(node, 0) : NULL;
    if (object && object->word->sort == SORT_SELECTOR &&
        (node_is(object, "target") ||
         (node_is(object, "either") && node_is(object->parts[0], "target")))) {
        findings before = in->found;
        boon given =
            boon_of(in, word_is_among(node, "give give_this_turn") ? node->parts[1] : NULL);
        in->found = before;
        bool harms = word_is_among(node, "damage plain_damage destroy remove silence transform "
                                         "to_hand make_dormant shuffle take_control borrow");
        use |= harms || boon_weakens(&given) ? HARMS : 0;
        use |= word_is_among(node, "grant grant_this_turn") ||
                       given.keywords & (KEYWORD_TAUNT | KEYWORD_STEALTH | KEYWORD_IMMUNE)
                   ? TURNS_ON_PLAYER
                   : 0;
        use |= node_is(node, "heal") ? HEALS | TOUGHENS : 0;
        use |= boon_toughens(&given) ? TOUGHENS : 0;
    }
    if (node_is(node, "attack") && node->word->sort == SORT_ACTION) {
        use |= node_is(node->parts[1], "target") ? HARMS : 0;
    }
    for (uint32_t i = 0; i < node->count; i++) {
        use |= use_of_target(in, node->parts[i]);
    }
    return use;
}

static group chosen_minion(uint32_t place)
{
    return (group){.may = place, .most = 1, .chosen = true, .present = true};
}

static group choose_aim(lowering *in, const ability_node *abilities, way_to_play *way)
{
    group allowed = group_of(in, way->target->parts[0]);
    uint32_t use = use_of_target(in, abilities);
    uint32_t hero = use & HARMS && allowed.may & ENEMY_SIDE ? ENEMY_HERO : OWN_HERO;
    hero = allowed.may & OWN_SIDE ? hero : ENEMY_HERO;
    if (allowed.sure & hero && !(use & HARMS && hero == OWN_HERO && allowed.may & MINIONS)) {
        if (allowed.may & MINIONS && hero == OWN_HERO && !(use & HEALS)) {
            leave_out(in, "a minion as its target");
        }
        return one_among(hero);
    }
    uint32_t minions = allowed.may & MINIONS;
    way->aim_in_doubt = allowed.tag || !minions || (allowed.sure & MINIONS) != minions;
    if (way->aim_in_doubt && allowed.may & ~(uint32_t)MINIONS) {
        return (group){.may = allowed.may, .most = 1, .present = true};
    }
    if (minions == ENEMY_MINIONS || (minions == MINIONS && use & HARMS)) {
        way->needed = "enemy:targets";
        way->falls_on_own = minions == MINIONS;
        if (way->falls_on_own) {
            leave_out(in, "your own minion as its target");
        }
        return chosen_minion(ENEMY_MINIONS);
    }
    if (minions == MINIONS && use & TURNS_ON_PLAYER) {
        /* A Battlecry can't be held back, so it might have to go to the enemy's. */
        if (!way->is_optional) {
            return chosen_minion(MINIONS);
        }
        leave_out(in, "an enemy minion as its target");
        minions = OWN_MINIONS;
    }
    in->verdict.toughens_target |= minions == MINIONS && use & TOUGHENS;
    way->needed = minions == MINIONS ? "all:minions" : "minions";
    return chosen_minion(OWN_MINIONS);
}

/* The counter that is above 0 only if the condition holds; NULL if there is none. */
static const char *counter_needed(lowering *in, const ability_node *condition)
{
    if (node_is(condition, "any")) {
        group wanted = group_of(in, condition->parts[0]);
        bool is_whole = wanted.sure == wanted.may && !wanted.tag;
        if (is_whole && wanted.may & OWN_MINIONS && !(wanted.may & ~(uint32_t)MINIONS)) {
            return wanted.may == MINIONS ? "all:minions" : "minions";
        }
    }
    counter_test test = test_of(in, condition);
    return test.known == MAY_HOLD && !test.negated && test.at_least == 1 ? test.read.counter : NULL;
}

/* A card has one `needs`, so two must come to one counter. */
static void require(lowering *in, const char **needs, const char *counter)
{
    static const char *const pairs[][3] = {
        {"all:minions", "minions", "minions"},
        {"all:minions", "enemy:targets", "enemy:targets"},
        {"board:room", "enemy:targets", "board:room_for_targets"}};
    const char *both = counter && (!*needs || strcmp(*needs, counter) == 0) ? counter : NULL;
    for (size_t i = 0; counter && !both && i < 2 * COUNT_OF(pairs); i++) {
        const char *const *pair = pairs[i / 2];
        both = strcmp(*needs, pair[i % 2]) == 0 && strcmp(counter, pair[1 - i % 2]) == 0 ? pair[2]
                                                                                         : NULL;
    }
    if (both) {
        *needs = both;
    } else {
        cannot_follow(in, "what it needs before it can be played");
    }
}

static void require_condition(lowering *in, const char **needs, const ability_node *condition)
{
    for (uint32_t i = 0; i < (node_is(condition, "and") ? condition->count : 1); i++) {
        require(in, needs,
                counter_needed(in, node_is(condition, "and") ? condition->parts[i] : condition));
    }
}

static way_to_play lower_way(lowering *in, const ability_node *abilities, bool is_optional)
{
    way_to_play way = {.is_optional = is_optional};
    for (uint32_t i = 0; list_item(abilities, i); i++) {
        const ability_node *ability = list_item(abilities, i);
        way.target = node_is(ability, "target") ? ability : way.target;
        way.needs = node_is(ability, "needs") ? ability : way.needs;
    }
    if (way.target) {
        in->bound.target = choose_aim(in, abilities, &way);
    }
    for (uint32_t i = 0; list_item(abilities, i); i++) {
        const ability_node *ability = list_item(abilities, i);
        if (word_is_among(ability, "play battlecry")) {
            const ability_node *action = ability->parts[0];
            way.is_all_conditional = way.effects.count == 0 && action && action->count == 2 &&
                                     word_is_among(action, "if spend_corpses");
            way.effects = make_both(in->make, way.effects, lower_action(in, action));
        } else if (node_is(ability, "choose_one")) {
            way.effects = make_both(in->make, way.effects, lower_options(in, ability));
        }
    }
    if (in->found.harms_own && effects_use(way.effects, "attack") &&
        !find_word_among(abilities, "choose_one")) {
        cannot_follow(in, "an attack by a minion that it may kill");
    }
    if (in->found.repeats_itself) {
        in->found.repeats_itself = false;
        way.effects = lower_times(in, (range){1, UNBOUNDED}, way.effects);
    }
    return way;
}

/* With no target, a Battlecry does nothing at all. */
static effect_list guard_battlecry(lowering *in, const way_to_play *way)
{
    if (!way->needed && !way->aim_in_doubt) {
        return way->effects;
    }
    int32_t itself = card_is(in, LABEL_MINION);
    bool at_enemy = way->needed && strcmp(way->needed, "enemy:targets") == 0;
    bool at_own = way->needed && strcmp(way->needed, "minions") == 0;
    effect_list missed =
        way->falls_on_own ? make_stop_if(in->make, "minions", 1 + itself) : NO_EFFECTS;
    in->found.harms_own |= way->falls_on_own;
    /* A minion that was struck off may have lived, and then the Battlecry happens after all. */
    counter_test test = {.read = {.counter = way->aim_in_doubt ? NULL : way->needed,
                                  .may_be_more = !at_own && effects_may_hurt(way->effects)},
                         .at_least = at_enemy ? 1 : 1 + itself};
    const ability_node *only_if = node_part(way->target, 1);
    if (!only_if) {
        return lower_test(in, test, way->effects, missed);
    }
    if (way->effects.count <= 1 && way->is_all_conditional) {
        return lower_test(in, test, way->effects, lower_condition(in, only_if, missed, NO_EFFECTS));
    }
    /* Where it takes no target, the rest of it happens all the same. */
    return lower_condition(in, only_if, lower_test(in, test, way->effects, missed), way->effects);
}

static bool must_aim(const lowering *in)
{
    return card_is(in, LABEL_SPELL) || card_is(in, LABEL_POWER);
}

/* What must be above 0 for a spell, an option or a use of a location; NULL if nothing must. */
static const char *needs_of(lowering *in, const way_to_play *way)
{
    const char *needs = way->needed;
    if (way->needs) {
        require_condition(in, &needs, way->needs->parts[0]);
    }
    return needs;
}

/* A location is used at once or not at all. */
static effect_list use_location(lowering *in, const way_to_play *way)
{
    findings before = in->found;
    const char *needs = needs_of(in, way);
    bool in_doubt = way->aim_in_doubt || in->found.obstacle != before.obstacle;
    in->found = before;
    effect_list used = in_doubt ? NO_EFFECTS
                       : needs  ? make_if(in->make, needs, 1, way->effects, NO_EFFECTS)
                                : way->effects;
    leave_out(in, "using it later in the turn");
    return make_fork(in->make, "choose", (effect_list[]){used, NO_EFFECTS}, 2);
}

effect_list lower_play(lowering *in, const ability_node *abilities)
{
    way_to_play way = lower_way(in, abilities, must_aim(in) || card_is(in, LABEL_LOCATION));
    if (card_is(in, LABEL_LOCATION)) {
        return use_location(in, &way);
    }
    if (must_aim(in) && way.aim_in_doubt) {
        return cannot_follow(in, SORT_OF_TARGET);
    }
    if (!must_aim(in)) {
        way.effects = guard_battlecry(in, &way);
        way.needed = NULL;
    }
    const char *needs = needs_of(in, &way);
    if (needs) {
        require(in, &in->parts.needs, needs);
    }
    return way.effects;
}

typedef struct option {
    effect_list effects;
    const char *needs; /* or NULL */
} option;

/* False for an option that can't be followed, which the player need not choose. */
static bool lower_option(lowering *in, const ability_node *abilities, option *lowered,
                         const char **obstacle)
{
    findings before = in->found;
    in->found = (findings){0};
    for (uint32_t i = 0; list_item(abilities, i); i++) {
        if (!word_is_among(list_item(abilities, i), "target needs play battlecry")) {
            not_understood(in, list_item(abilities, i));
        }
    }
    way_to_play way = lower_way(in, abilities, true);
    *lowered = (option){way.effects, needs_of(in, &way)};
    if (way.aim_in_doubt) {
        cannot_follow(in, SORT_OF_TARGET);
    }
    trial tried = {.found = in->found};
    in->found = before;
    if (tried.found.obstacle && !report_slip(in, abilities)) {
        *obstacle = tried.found.obstacle;
        leave_out(in, "one of its options");
        return false;
    }
    accept_trial(in, &tried);
    return true;
}

/* The card needs what its easiest option does, and that one stands in for any that can't be chosen.
 */
effect_list lower_options(lowering *in, const ability_node *choice)
{
    option options[CARD_MOST_OPTIONS];
    uint32_t count = 0;
    uint32_t easiest = 0;
    const char *obstacle = "its options";
    group shared_target = in->bound.target;
    for (uint32_t i = 0; i < choice->count && i < CARD_MOST_OPTIONS; i++) {
        in->bound.target = shared_target;
        if (lower_option(in, choice->parts[i], &options[count], &obstacle)) {
            const char *needs = options[count].needs;
            bool is_easier = options[easiest].needs && (!needs || strcmp(needs, "board:room") == 0);
            easiest = is_easier ? count : easiest;
            count++;
        }
    }
    if (count == 0 || choice->count > CARD_MOST_OPTIONS) {
        return cannot_follow(in, obstacle);
    }
    const option *usual = &options[easiest];
    bool is_needed = usual->needs && must_aim(in);
    if (is_needed) {
        require(in, &in->parts.needs, usual->needs);
    }
    effect_list ways[CARD_MOST_OPTIONS];
    for (uint32_t i = 0; i < count; i++) {
        const char *needs = options[i].needs;
        ways[i] = options[i].effects;
        if (!needs || (is_needed && strcmp(needs, usual->needs) == 0)) {
            continue;
        }
        if (is_needed) {
            leave_out(in, "playing it when only another option can be chosen");
        }
        int32_t itself = card_is(in, LABEL_MINION) && is_among_words(needs, "minions all:minions");
        ways[i] = make_if(in->make, needs, 1 + itself, ways[i],
                          is_needed || !usual->needs ? usual->effects : make_stop(in->make));
    }
    return make_fork(in->make, "choose", ways, count);
}
