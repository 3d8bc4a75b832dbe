/* What triggers can wait for. A is a filter for the subject, and B one for the other party. */
#include "cards/board/events.h"

const ability_word event_play = {
    .name = "play",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL, SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "Card A has been paid for, aimed at B, and its text is yet to happen. The amount is "
               "its price.",
    .event = EVENT_PLAY,
};

const ability_word event_after_play = {
    .name = "after_play",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL, SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "Card A, aimed at B, has been played. The amount is its price.",
    .event = EVENT_AFTER_PLAY,
};

const ability_word event_summon = {
    .name = "summon",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "Minion A arrives, before any Battlecry.",
    .event = EVENT_SUMMON,
};

const ability_word event_after_summon = {
    .name = "after_summon",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "Minion A has arrived, after any Battlecry.",
    .event = EVENT_AFTER_SUMMON,
};

const ability_word event_attack = {
    .name = "attack",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL, SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "A is about to attack B.",
    .event = EVENT_ATTACK,
};

const ability_word event_after_attack = {
    .name = "after_attack",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL, SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "A has attacked B.",
    .event = EVENT_AFTER_ATTACK,
};

const ability_word event_damage = {
    .name = "damage",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL, SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "A has taken the amount in damage from B.",
    .event = EVENT_DAMAGE,
};

const ability_word event_survive = {
    .name = "survive",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL, SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "A has taken the amount in damage from B, and is not dying.",
    .event = EVENT_SURVIVE,
};

const ability_word event_kill = {
    .name = "kill",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL, SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "A has dealt mortal damage to minion B. The amount is the excess.",
    .event = EVENT_KILL,
};

const ability_word event_overkill = {
    .name = "overkill",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL, SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "On its own turn, A has dealt minion B more than mortal damage, by the amount.",
    .event = EVENT_OVERKILL,
};

const ability_word event_honorable_kill = {
    .name = "honorable_kill",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL, SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "On its own turn, A has dealt minion B exactly mortal damage.",
    .event = EVENT_HONORABLE_KILL,
};

const ability_word event_heal = {
    .name = "heal",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL, SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "A has been healed by B, for the amount.",
    .event = EVENT_HEAL,
};

const ability_word event_overheal = {
    .name = "overheal",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL, SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "A has been healed by B past its full Health, by the amount.",
    .event = EVENT_OVERHEAL,
};

const ability_word event_death = {
    .name = "death",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "Minion, weapon or location A has died.",
    .event = EVENT_DEATH,
};

const ability_word event_draw = {
    .name = "draw",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "Card A has been drawn.",
    .traits = TRAIT_READS_DECK,
    .event = EVENT_DRAW,
};

const ability_word event_discard = {
    .name = "discard",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "Card A has been discarded.",
    .traits = TRAIT_READS_HAND,
    .event = EVENT_DISCARD,
};

const ability_word event_armor = {
    .name = "armor",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "Hero A has gained the amount in Armor.",
    .event = EVENT_ARMOR,
};

const ability_word event_equip = {
    .name = "equip",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "Weapon A has been equipped.",
    .event = EVENT_EQUIP,
};

const ability_word event_power = {
    .name = "power",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL, SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "Hero power A has been used on B.",
    .event = EVENT_POWER,
};

const ability_word event_use = {
    .name = "use",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL, SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "Location or Titan A has been used on B.",
    .event = EVENT_USE,
};

const ability_word event_turn_end = {
    .name = "turn_end",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "The turn of hero A ends.",
    .event = EVENT_TURN_END,
};

const ability_word event_turn_start = {
    .name = "turn_start",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "The turn of hero A starts.",
    .event = EVENT_TURN_START,
};

const ability_word event_awaken = {
    .name = "awaken",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "Dormant minion A has awoken.",
    .event = EVENT_AWAKEN,
};

const ability_word event_shield_lost = {
    .name = "shield_lost",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "A has lost Divine Shield.",
    .event = EVENT_SHIELD_LOST,
};

const ability_word event_trade = {
    .name = "trade",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "Card A has been traded.",
    .event = EVENT_TRADE,
};

const ability_word event_forge = {
    .name = "forge",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "Card A has been forged.",
    .event = EVENT_FORGE,
};

const ability_word event_discover = {
    .name = "discover",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "Card A has been Discovered.",
    .event = EVENT_DISCOVER,
};

const ability_word event_gain = {
    .name = "gain",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "Card A has come into your hand, in any way.",
    .event = EVENT_GAIN,
};

const ability_word event_healing_harms = {
    .name = "healing_harms",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "The healing of A has dealt damage instead.",
    .event = EVENT_HEALING_HARMS,
};
