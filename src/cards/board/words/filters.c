/* Selectors that keep some of the cards before them. */
#include "cards/board/events.h"
#include "cards/board/pools.h"

static void all(board_run *run, const ability_node *node, entity_set *among)
{
    /* A source may make or split cards, so the filters must come after it. */
    for (uint32_t i = 0; (node->traits & TRAIT_SOURCE) && i < node->count; i++) {
        if (node->parts[i]->traits & TRAIT_SOURCE) {
            run_narrow(run, node->parts[i], among);
        }
    }
    /* A filter that has nothing left to test must not look at what the position hides. */
    for (uint32_t i = 0; i < node->count && !set_is_empty(*among); i++) {
        if (!(node->parts[i]->traits & TRAIT_SOURCE)) {
            run_narrow(run, node->parts[i], among);
        }
    }
}

const ability_word selector_all = {
    .name = "all",
    .sort = SORT_SELECTOR,
    .takes = {SORT_SELECTOR | PART_REPEATED},
    .narrow = all,
};

static void either(board_run *run, const ability_node *node, entity_set *among)
{
    entity_set found = {{0}};
    for (uint32_t i = 0; i < node->count; i++) {
        entity_set some = *among;
        /* In `hand | friendly minion`, the part with no source of its own means what is in play. */
        if ((node->traits & ~node->parts[i]->traits & TRAIT_SOURCE) && !run->testing) {
            some = set_both(some, run_select(run, node->parts[i]));
        } else {
            run_narrow(run, node->parts[i], &some);
        }
        found = set_either(found, some);
    }
    *among = found;
}

const ability_word selector_either = {
    .name = "either",
    .sort = SORT_SELECTOR,
    .takes = {SORT_SELECTOR | PART_REPEATED},
    .narrow = either,
};

static void except(board_run *run, const ability_node *node, entity_set *among)
{
    entity_set unwanted = *among;
    run_narrow(run, node->parts[0], &unwanted);
    *among = set_without(*among, unwanted);
}

const ability_word selector_not = {
    .name = "not",
    .sort = SORT_SELECTOR,
    .takes = {SORT_SELECTOR},
    .meaning = "Those that are not A.",
    .narrow = except,
};

static void friendly(board_run *run, const ability_node *node, entity_set *among)
{
    (void)node;
    *among = board_side_of(run->state, run->frame.side, *among);
}

const ability_word selector_friendly = {
    .name = "friendly",
    .sort = SORT_SELECTOR,
    .meaning = "Those of the card's controller.",
    .narrow = friendly,
};

static void enemy(board_run *run, const ability_node *node, entity_set *among)
{
    (void)node;
    *among = board_side_of(run->state, !run->frame.side, *among);
}

const ability_word selector_enemy = {
    .name = "enemy",
    .sort = SORT_SELECTOR,
    .meaning = "Those of the opponent.",
    .narrow = enemy,
};

static void other(board_run *run, const ability_node *node, entity_set *among)
{
    (void)node;
    set_remove(among, run->frame.self);
}

const ability_word selector_other = {
    .name = "other",
    .sort = SORT_SELECTOR,
    .meaning = "All but the card itself.",
    .narrow = other,
};

static bool character(board_run *run, const ability_node *node, const entity *one)
{
    (void)run;
    (void)node;
    return entity_type(one) == LABEL_MINION || entity_type(one) == LABEL_HERO;
}

const ability_word selector_character = {
    .name = "character",
    .sort = SORT_SELECTOR,
    .meaning = "Heroes and minions.",
    .fits = character,
};

/* Two labels can be gained and lost, unlike the rest. */
static bool bears_label(const board_state *state, uint32_t slot, uint32_t label)
{
    const entity *one = &state->entities[slot];
    if (label == LABEL_DEATHRATTLE && slot != SCRATCH_SLOT) {
        return events_has_deathrattle(state, slot);
    }
    return label == LABEL_SPELL_DAMAGE && one->zone == IN_PLAY ? one->spell_damage > 0
                                                               : entity_has_label(one, label);
}

static void label(board_run *run, const ability_node *node, entity_set *among)
{
    FOR_EACH_SLOT(slot, *among)
    {
        if (!bears_label(run->state, slot, (uint32_t)node->value)) {
            set_remove(among, slot);
        }
    }
}

const ability_word selector_label = {
    .name = "label",
    .sort = SORT_SELECTOR,
    .narrow = label,
};

static bool has_keyword(board_run *run, const ability_node *node, const entity *one)
{
    (void)run;
    return entity_keywords(one) & (uint32_t)node->value;
}

const ability_word selector_keyword = {
    .name = "keyword",
    .sort = SORT_SELECTOR,
    .fits = has_keyword,
};

static bool costs(board_run *run, const ability_node *node, const entity *one)
{
    return one->card != &blank_card &&
           comparison_holds(node->value, entity_cost(one), run_amount(run, node->parts[0]));
}

const ability_word selector_cost = {
    .name = "cost",
    .sort = SORT_SELECTOR,
    .takes = {SORT_AMOUNT},
    .meaning = "Those whose Cost compares so with A.",
    .fits = costs,
    .compares = true,
};

static void attacks_for(board_run *run, const ability_node *node, entity_set *among)
{
    int32_t amount = run_amount(run, node->parts[0]);
    FOR_EACH_SLOT(slot, *among)
    {
        bool known = run_entity(run, slot)->card != &blank_card;
        set_put(among, slot,
                known && comparison_holds(node->value, board_attack_of(run->state, slot), amount));
    }
}

const ability_word selector_attack = {
    .name = "attack",
    .sort = SORT_SELECTOR,
    .takes = {SORT_AMOUNT},
    .meaning = "Those whose Attack compares so with A.",
    .narrow = attacks_for,
    .compares = true,
};

static bool has_health(board_run *run, const ability_node *node, const entity *one)
{
    return one->card != &blank_card &&
           comparison_holds(node->value, entity_health(one), run_amount(run, node->parts[0]));
}

const ability_word selector_health = {
    .name = "health",
    .sort = SORT_SELECTOR,
    .takes = {SORT_AMOUNT},
    .meaning = "Those whose Health, or Durability, compares so with A.",
    .fits = has_health,
    .compares = true,
};

static bool damaged(board_run *run, const ability_node *node, const entity *one)
{
    (void)run;
    (void)node;
    return one->damage > 0;
}

const ability_word selector_damaged = {
    .name = "damaged",
    .sort = SORT_SELECTOR,
    .meaning = "Those below their full Health.",
    .fits = damaged,
};

static bool dead(board_run *run, const ability_node *node, const entity *one)
{
    (void)run;
    (void)node;
    return one->zone == JUST_DIED || entity_is_dying(one);
}

const ability_word selector_dead = {
    .name = "dead",
    .sort = SORT_SELECTOR,
    .meaning = "Those that are dying, or have died during this move.",
    .fits = dead,
};

static bool has_attacked(board_run *run, const ability_node *node, const entity *one)
{
    (void)run;
    (void)node;
    return one->attacks > 0;
}

const ability_word selector_attacked = {
    .name = "attacked",
    .sort = SORT_SELECTOR,
    .meaning = "Those that have attacked this turn; for a hero power, been used.",
    .fits = has_attacked,
};

static bool silenced(board_run *run, const ability_node *node, const entity *one)
{
    (void)run;
    (void)node;
    return one->marks & MARK_SILENCED;
}

const ability_word selector_silenced = {
    .name = "silenced",
    .sort = SORT_SELECTOR,
    .meaning = "Those that have lost their text to a Silence.",
    .fits = silenced,
};

static bool this_turn(board_run *run, const ability_node *node, const entity *one)
{
    (void)run;
    (void)node;
    return one->marks & MARK_THIS_TURN;
}

const ability_word selector_this_turn = {
    .name = "this_turn",
    .sort = SORT_SELECTOR,
    .meaning = "Those that were played, died, were discarded or came to the hand this turn.",
    .traits = TRAIT_READS_MARKS,
    .fits = this_turn,
};

static bool last_turn(board_run *run, const ability_node *node, const entity *one)
{
    (void)run;
    (void)node;
    return one->marks & MARK_LAST_TURN;
}

const ability_word selector_last_turn = {
    .name = "last_turn",
    .sort = SORT_SELECTOR,
    .meaning = "Those that were played on their player's last turn.",
    .fits = last_turn,
};

static bool created(board_run *run, const ability_node *node, const entity *one)
{
    (void)run;
    (void)node;
    return one->marks & MARK_CREATED;
}

const ability_word selector_created = {
    .name = "created",
    .sort = SORT_SELECTOR,
    .meaning = "Those that did not start in their player's deck.",
    .traits = TRAIT_READS_MARKS,
    .fits = created,
};

static void keep_sharing(board_run *run, const ability_node *node, entity_set *among,
                         bool (*share)(const printed_card *, const printed_card *))
{
    entity_set models = run_select(run, node->parts[0]);
    FOR_EACH_SLOT(slot, *among)
    {
        bool found = false;
        FOR_EACH_SLOT(model, models)
        {
            found = found || share(run_entity(run, slot)->card->printed,
                                   run_entity(run, model)->card->printed);
        }
        set_put(among, slot, found);
    }
    FOR_EACH_SLOT(model,
                  node_is(node->parts[0], "card") ? set_both(models, run->made) : (entity_set){{0}})
    {
        set_remove(&run->made, model);
        board_forget(run->state, model);
    }
}

static void named(board_run *run, const ability_node *node, entity_set *among)
{
    keep_sharing(run, node, among, printed_same_name);
}

const ability_word selector_named = {
    .name = "named",
    .sort = SORT_SELECTOR,
    .takes = {SORT_SELECTOR},
    .meaning = "Those with the name of one of A.",
    .narrow = named,
};

static bool share_a_tribe(const printed_card *one, const printed_card *other)
{
    return printed_share(one, other, LABEL_FIRST_TRIBE, LABEL_LAST_SCHOOL);
}

static void akin_to(board_run *run, const ability_node *node, entity_set *among)
{
    keep_sharing(run, node, among, share_a_tribe);
}

const ability_word selector_akin_to = {
    .name = "akin_to",
    .sort = SORT_SELECTOR,
    .takes = {SORT_SELECTOR},
    .meaning = "Those that share a minion type or a spell school with one of A.",
    .narrow = akin_to,
};

static bool your_class(board_run *run, const ability_node *node, const entity *one)
{
    return entity_has_label(one, pools_class(run, node->owner));
}

const ability_word selector_your_class = {
    .name = "your_class",
    .sort = SORT_SELECTOR,
    .meaning = "Cards of the controller's class.",
    .traits = TRAIT_NAMES_CLASS,
    .fits = your_class,
};

static bool other_class(board_run *run, const ability_node *node, const entity *one)
{
    (void)node;
    return !entity_has_label(one, run_side(run)->hero_class) &&
           !entity_has_label(one, LABEL_NEUTRAL) && one->card != &blank_card;
}

const ability_word selector_other_class = {
    .name = "other_class",
    .sort = SORT_SELECTOR,
    .meaning = "Class cards that are not of the controller's class.",
    .traits = TRAIT_NAMES_CLASS,
    .fits = other_class,
};

static bool enemy_class(board_run *run, const ability_node *node, const entity *one)
{
    uint32_t hero_class = run->state->sides[!run->frame.side].hero_class;
    if (hero_class == LABEL_NEUTRAL) {
        run_meet_unknown(run, node->owner);
    }
    return hero_class != LABEL_NEUTRAL && entity_has_label(one, hero_class);
}

const ability_word selector_enemy_class = {
    .name = "enemy_class",
    .sort = SORT_SELECTOR,
    .meaning = "Cards of the opponent's class.",
    .traits = TRAIT_NAMES_CLASS | TRAIT_CONTEXT,
    .fits = enemy_class,
};

static void keep_all(board_run *run, const ability_node *node, entity_set *among)
{
    (void)run;
    (void)node;
    (void)among;
}

const ability_word selector_any_class = {
    .name = "any_class",
    .sort = SORT_SELECTOR,
    .meaning = "Lets a Discover offer the cards of every class.",
    .traits = TRAIT_NAMES_CLASS,
    .narrow = keep_all,
};

static bool from_the_past(board_run *run, const ability_node *node, const entity *one)
{
    (void)node;
    return !run->game->formats.is_standard(run->game->formats.context, one->card->printed);
}

const ability_word selector_past = {
    .name = "past",
    .sort = SORT_SELECTOR,
    .meaning = "Cards that are not in Standard. A pool with it takes from every set.",
    .fits = from_the_past,
};
