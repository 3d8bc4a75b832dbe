/* Abilities that wait for an event. */
#include "cards/board/events.h"

static void install_trigger(card_lowering *lowering, const ability_node *node, trigger_kind kind)
{
    const ability_node *event = node->parts[0];
    lowering_add_trigger(lowering, (card_trigger){.subject = node_part(event, 0),
                                                  .other = node_part(event, 1),
                                                  .action = node->parts[1],
                                                  .event = (uint8_t)event->word->event,
                                                  .kind = (uint8_t)kind});
}

static void install_when(card_lowering *lowering, const ability_node *node)
{
    install_trigger(lowering, node, TRIGGER_ALWAYS);
}

const ability_word ability_when = {
    .name = "when",
    .sort = SORT_ABILITY,
    .takes = {SORT_EVENT, SORT_ACTION},
    .meaning = "Each time that A happens, B does. In B, `it` is the event's subject, `source` its "
               "other party and `that` its amount.",
    .install = install_when,
};

static void install_once(card_lowering *lowering, const ability_node *node)
{
    install_trigger(lowering, node, TRIGGER_ONCE);
}

const ability_word ability_once = {
    .name = "once",
    .sort = SORT_ABILITY,
    .takes = {SORT_EVENT, SORT_ACTION},
    .meaning = "The same, but only the first time, as Spellburst and Frenzy are.",
    .install = install_once,
};

static void install_secret(card_lowering *lowering, const ability_node *node)
{
    install_trigger(lowering, node, TRIGGER_SECRET);
}

const ability_word ability_secret = {
    .name = "secret",
    .sort = SORT_ABILITY,
    .takes = {SORT_EVENT, SORT_ACTION},
    .meaning =
        "The same on the opponent's turn, and the card is used up, unless B is an `if` that fails.",
    .install = install_secret,
};

static void install_deathrattle(card_lowering *lowering, const ability_node *node)
{
    lowering_add_trigger(lowering, (card_trigger){.action = node->parts[0],
                                                  .event = EVENT_DEATH,
                                                  .kind = TRIGGER_DEATHRATTLE});
}

const ability_word ability_deathrattle = {
    .name = "deathrattle",
    .sort = SORT_ABILITY,
    .takes = {SORT_ACTION},
    .meaning = "A Deathrattle.",
    .install = install_deathrattle,
};
