/* Selectors that say where to look. */
#include "cards/board/zones.h"

static void keep_slot(entity_set *among, uint32_t slot)
{
    *among = set_both(*among, set_of(slot));
}

static void self(board_run *run, const ability_node *node, entity_set *among)
{
    (void)node;
    keep_slot(among, run->frame.self);
}

const ability_word selector_self = {
    .name = "self",
    .sort = SORT_SELECTOR,
    .meaning = "The card that has the ability, or that bears the enchantment.",
    .traits = TRAIT_SOURCE | TRAIT_CONTEXT,
    .narrow = self,
};

static void target(board_run *run, const ability_node *node, entity_set *among)
{
    (void)node;
    keep_slot(among, run->frame.target);
}

const ability_word selector_target = {
    .name = "target",
    .sort = SORT_SELECTOR,
    .meaning = "What the card was aimed at.",
    .traits = TRAIT_SOURCE | TRAIT_CONTEXT,
    .narrow = target,
};

static void it(board_run *run, const ability_node *node, entity_set *among)
{
    (void)node;
    keep_slot(among, run->frame.it);
}

const ability_word selector_it = {
    .name = "it",
    .sort = SORT_SELECTOR,
    .meaning = "The subject of the event, or the card that the action around this one is at.",
    .traits = TRAIT_SOURCE | TRAIT_CONTEXT,
    .narrow = it,
};

static void source(board_run *run, const ability_node *node, entity_set *among)
{
    (void)node;
    keep_slot(among, run->frame.source);
}

const ability_word selector_source = {
    .name = "source",
    .sort = SORT_SELECTOR,
    .meaning = "The other party to the event, such as the dealer of damage or the defender.",
    .traits = TRAIT_SOURCE | TRAIT_CONTEXT,
    .narrow = source,
};

static void them(board_run *run, const ability_node *node, entity_set *among)
{
    (void)node;
    *among = set_both(*among, run->frame.them);
}

const ability_word selector_them = {
    .name = "them",
    .sort = SORT_SELECTOR,
    .meaning = "Those that `with` selected.",
    .traits = TRAIT_SOURCE | TRAIT_CONTEXT,
    .narrow = them,
};

static void keep_zone(board_run *run, entity_set *among, board_zone zone, uint32_t side)
{
    *among = board_side_of(run->state, side, set_both(*among, run->state->zones[zone]));
    if (side == ENEMY) {
        const board_side *enemy = &run->state->sides[ENEMY];
        /* A position that gives no size for their hand does not say that it is empty. */
        run->blind |= zone != IN_DECK || enemy->deck_size > 0;
    }
}

static void hand(board_run *run, const ability_node *node, entity_set *among)
{
    (void)node;
    keep_zone(run, among, IN_HAND, run->frame.side);
}

const ability_word selector_hand = {
    .name = "hand",
    .sort = SORT_SELECTOR,
    .meaning = "The cards in its controller's hand.",
    .traits = TRAIT_SOURCE | TRAIT_READS_HAND | TRAIT_CONTEXT,
    .narrow = hand,
};

static void enemy_hand(board_run *run, const ability_node *node, entity_set *among)
{
    (void)node;
    keep_zone(run, among, IN_HAND, !run->frame.side);
}

const ability_word selector_enemy_hand = {
    .name = "enemy_hand",
    .sort = SORT_SELECTOR,
    .meaning = "The cards in the opponent's hand.",
    .traits = TRAIT_SOURCE | TRAIT_READS_HAND | TRAIT_CONTEXT,
    .narrow = enemy_hand,
};

static void deck(board_run *run, const ability_node *node, entity_set *among)
{
    (void)node;
    keep_zone(run, among, IN_DECK, run->frame.side);
}

const ability_word selector_deck = {
    .name = "deck",
    .sort = SORT_SELECTOR,
    .meaning = "The cards in its controller's deck.",
    .traits = TRAIT_SOURCE | TRAIT_READS_DECK | TRAIT_CONTEXT,
    .narrow = deck,
};

static void enemy_deck(board_run *run, const ability_node *node, entity_set *among)
{
    (void)node;
    keep_zone(run, among, IN_DECK, !run->frame.side);
}

const ability_word selector_enemy_deck = {
    .name = "enemy_deck",
    .sort = SORT_SELECTOR,
    .meaning = "The cards in the opponent's deck.",
    .traits = TRAIT_SOURCE | TRAIT_READS_DECK | TRAIT_CONTEXT,
    .narrow = enemy_deck,
};

static void graveyard(board_run *run, const ability_node *node, entity_set *among)
{
    (void)node;
    *among = set_both(*among, run->state->zones[IN_GRAVEYARD]);
}

const ability_word selector_graveyard = {
    .name = "graveyard",
    .sort = SORT_SELECTOR,
    .meaning = "The minions, weapons and locations of both sides that have died this game.",
    .traits = TRAIT_SOURCE | TRAIT_READS_HISTORY | TRAIT_CONTEXT,
    .narrow = graveyard,
};

static void played(board_run *run, const ability_node *node, entity_set *among)
{
    (void)node;
    keep_zone(run, among, IN_PLAYED, run->frame.side);
}

const ability_word selector_played = {
    .name = "played",
    .sort = SORT_SELECTOR,
    .meaning = "The cards that its controller has played this game, before the present one.",
    .traits = TRAIT_SOURCE | TRAIT_READS_HISTORY | TRAIT_CONTEXT,
    .narrow = played,
};

static void discarded(board_run *run, const ability_node *node, entity_set *among)
{
    (void)node;
    keep_zone(run, among, IN_DISCARDED, run->frame.side);
}

const ability_word selector_discarded = {
    .name = "discarded",
    .sort = SORT_SELECTOR,
    .meaning = "The cards that its controller has discarded this game.",
    .traits = TRAIT_SOURCE | TRAIT_READS_HISTORY | TRAIT_CONTEXT,
    .narrow = discarded,
};

static void add_neighbours(const board_state *state, const entity *one, entity_set *found)
{
    const board_side *side = &state->sides[one->side];
    bool stands = one->zone == IN_PLAY;
    if ((!stands && one->zone != JUST_DIED) ||
        (entity_type(one) != LABEL_MINION && entity_type(one) != LABEL_LOCATION)) {
        return;
    }
    if (one->place > 0 && one->place <= side->row_count) {
        set_add(found, side->row[one->place - 1]);
    }
    if (one->place + stands < side->row_count) {
        set_add(found, side->row[one->place + stands]);
    }
}

static void adjacent(board_run *run, const ability_node *node, entity_set *among)
{
    entity_set found = {{0}};
    FOR_EACH_SLOT(slot, node->count > 0 ? run_select(run, node->parts[0]) : set_of(run->frame.self))
    {
        add_neighbours(run->state, run_entity(run, slot), &found);
    }
    *among = set_both(*among, set_both(found, run->state->characters));
}

const ability_word selector_adjacent = {
    .name = "adjacent",
    .sort = SORT_SELECTOR,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "The minions next to A, or to the card itself.",
    .traits = TRAIT_SOURCE | TRAIT_READS_PLACES | TRAIT_CONTEXT,
    .narrow = adjacent,
};

static void keep_end(board_run *run, const ability_node *node, entity_set *among, deck_end end)
{
    int32_t count = run_amount(run, node->parts[0]);
    run->blind |= run->frame.side == ENEMY && run_side(run)->deck_size > 0;
    *among = run->frame.side == YOU ? zones_reveal(run, end, count) : (entity_set){{0}};
}

static void top(board_run *run, const ability_node *node, entity_set *among)
{
    keep_end(run, node, among, DECK_TOP);
}

const ability_word selector_top = {
    .name = "top",
    .sort = SORT_SELECTOR,
    .takes = {SORT_AMOUNT},
    .meaning = "The top A cards of the deck, which the player sees.",
    .traits = TRAIT_SOURCE | TRAIT_READS_DECK | TRAIT_CHANCE,
    .narrow = top,
};

static void bottom(board_run *run, const ability_node *node, entity_set *among)
{
    keep_end(run, node, among, DECK_BOTTOM);
}

const ability_word selector_bottom = {
    .name = "bottom",
    .sort = SORT_SELECTOR,
    .takes = {SORT_AMOUNT},
    .meaning = "The bottom A cards of the deck, which the player sees.",
    .traits = TRAIT_SOURCE | TRAIT_READS_DECK | TRAIT_CHANCE,
    .narrow = bottom,
};
