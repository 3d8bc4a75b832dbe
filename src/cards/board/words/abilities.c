/* The lines that a card's text is made of. */
#include "cards/board/card.h"

static void install_all(card_lowering *lowering, const ability_node *node)
{
    for (uint32_t i = 0; i < node->count; i++) {
        lowering_install(lowering, node->parts[i]);
    }
}

const ability_word ability_all = {
    .name = "all",
    .sort = SORT_ABILITY,
    .takes = {SORT_ABILITY | PART_REPEATED},
    .install = install_all,
};

static void install_keyword(card_lowering *lowering, const ability_node *node)
{
    lowering->card->keywords |= (uint32_t)node->value;
}

const ability_word ability_keyword = {
    .name = "keyword",
    .sort = SORT_ABILITY,
    .install = install_keyword,
};

/* These few amounts are needed before there is a position, so they must be plain numbers. */
static uint8_t plain_number(card_lowering *lowering, const ability_node *node)
{
    const ability_node *amount = node->parts[0];
    bool plain = node_is(amount, "number") && amount->value >= 0 && amount->value <= UINT8_MAX;
    if (!plain) {
        lowering->card->unknown |= WHILE_IN_PLAY;
        lowering->card->status = BOARD_UNMODELLED;
    }
    return plain ? (uint8_t)amount->value : 0;
}

static void install_spell_damage(card_lowering *lowering, const ability_node *node)
{
    lowering->card->spell_damage = plain_number(lowering, node);
}

const ability_word ability_spell_damage = {
    .name = "spell_damage",
    .sort = SORT_ABILITY,
    .takes = {SORT_AMOUNT},
    .meaning = "Spell Damage +A.",
    .install = install_spell_damage,
};

static void install_overload(card_lowering *lowering, const ability_node *node)
{
    lowering->card->overload = plain_number(lowering, node);
}

const ability_word ability_overload = {
    .name = "overload",
    .sort = SORT_ABILITY,
    .takes = {SORT_AMOUNT},
    .meaning = "Overload (A).",
    .install = install_overload,
};

static void install_dormant_for(card_lowering *lowering, const ability_node *node)
{
    lowering->card->dormant_turns = plain_number(lowering, node);
}

const ability_word ability_dormant_for = {
    .name = "dormant_for",
    .sort = SORT_ABILITY,
    .takes = {SORT_AMOUNT},
    .meaning = "It comes into play Dormant for A turns.",
    .install = install_dormant_for,
};

static void install_target(card_lowering *lowering, const ability_node *node)
{
    lowering->option->target = node->parts[0];
    lowering->option->target_if = node_part(node, 1);
    lowering->card->unknown |= node->traits & TRAIT_UNKNOWN ? WHILE_IN_PLAY : 0;
}

const ability_word ability_target = {
    .name = "target",
    .sort = SORT_ABILITY,
    .takes = {SORT_SELECTOR, SORT_CONDITION | PART_OPTIONAL},
    .meaning = "The player aims it at one of A, if B holds.",
    .install = install_target,
};

/* Puts `added` after what `*earlier` holds, joined by the word `joint`. */
static void append(card_lowering *lowering, const ability_node **earlier, ability_node *added,
                   const char *joint)
{
    if (!*earlier) {
        *earlier = added;
        return;
    }
    ability_node *parts[] = {(ability_node *)*earlier, added};
    ability_node *both =
        node_make(lowering->memory, word_find(added->word->sort, joint, 3), 0, parts, 2);
    lowering->out_of_memory |= !both;
    if (both) {
        both->owner = added->owner;
        both->number = added->number | NODE_NUMBER_OF_A_JOINT;
        *earlier = both;
    }
}

static void install_needs(card_lowering *lowering, const ability_node *node)
{
    append(lowering, &lowering->option->needs, node->parts[0], "and");
    lowering->card->unknown |= node->traits & TRAIT_UNKNOWN ? WHILE_IN_PLAY : 0;
}

const ability_word ability_needs = {
    .name = "needs",
    .sort = SORT_ABILITY,
    .takes = {SORT_CONDITION},
    .meaning = "It can be played or used only if A holds.",
    .install = install_needs,
};

static void install_play(card_lowering *lowering, const ability_node *node)
{
    append(lowering, &lowering->option->effect, node->parts[0], "all");
}

const ability_word ability_play = {
    .name = "play",
    .sort = SORT_ABILITY,
    .takes = {SORT_ACTION},
    .meaning = "What playing or using it does, where that is no Battlecry.",
    .install = install_play,
};

static void install_battlecry(card_lowering *lowering, const ability_node *node)
{
    append(lowering, &lowering->option->battlecry, node->parts[0], "all");
}

const ability_word ability_battlecry = {
    .name = "battlecry",
    .sort = SORT_ABILITY,
    .takes = {SORT_ACTION},
    .meaning = "A Battlecry.",
    .install = install_battlecry,
};

static void install_start_of_game(card_lowering *lowering, const ability_node *node)
{
    append(lowering, &lowering->card->start_of_game, node->parts[0], "all");
}

const ability_word ability_start_of_game = {
    .name = "start_of_game",
    .sort = SORT_ABILITY,
    .takes = {SORT_ACTION},
    .meaning = "What it does from the deck before the first turn.",
    .install = install_start_of_game,
};

static void install_forge(card_lowering *lowering, const ability_node *node)
{
    lowering->card->forge = node->parts[0];
}

const ability_word ability_forge = {
    .name = "forge",
    .sort = SORT_ABILITY,
    .takes = {SORT_ACTION},
    .meaning = "What forging it in hand does.",
    .install = install_forge,
};

static void install_options(card_lowering *lowering, const ability_node *node)
{
    card_option *outer = lowering->option;
    board_card *card = lowering->card;
    for (uint32_t i = 0; i < node->count && card->option_count < CARD_MOST_OPTIONS; i++) {
        lowering->option = &card->options[++card->option_count];
        lowering_install(lowering, node->parts[i]);
    }
    lowering->option = outer;
    if (card->option_count != node->count) {
        card->unknown |= WHILE_IN_PLAY;
        card->status = BOARD_UNMODELLED;
    }
}

const ability_word ability_choose_one = {
    .name = "choose_one",
    .sort = SORT_ABILITY,
    .takes = {SORT_ABILITY, SORT_ABILITY | PART_REPEATED},
    .meaning = "The player picks one of the options, each with its own `target`, `needs` and "
               "`play` or `battlecry`.",
    .install = install_options,
};

static void install_titan(card_lowering *lowering, const ability_node *node)
{
    lowering->card->is_titan = true;
    install_options(lowering, node);
}

const ability_word ability_titan = {
    .name = "titan",
    .sort = SORT_ABILITY,
    .takes = {SORT_ABILITY, SORT_ABILITY | PART_REPEATED},
    .meaning = "A Titan's abilities, each with its own `target`, `needs` and `play`.",
    .install = install_titan,
};

static void install_where(card_lowering *lowering, const ability_node *node, card_whereabouts where)
{
    uint8_t outer = lowering->where;
    lowering->where = (uint8_t)where;
    lowering_install(lowering, node->parts[0]);
    lowering->where = outer;
}

static void install_in_hand(card_lowering *lowering, const ability_node *node)
{
    install_where(lowering, node, WHILE_IN_HAND);
}

const ability_word ability_in_hand = {
    .name = "in_hand",
    .sort = SORT_ABILITY,
    .takes = {SORT_ABILITY},
    .meaning = "Triggers and auras that work while the card is in hand.",
    .install = install_in_hand,
};

static void install_in_deck(card_lowering *lowering, const ability_node *node)
{
    install_where(lowering, node, WHILE_IN_DECK);
}

const ability_word ability_in_deck = {
    .name = "in_deck",
    .sort = SORT_ABILITY,
    .takes = {SORT_ABILITY},
    .meaning = "Triggers that work while the card is in the deck.",
    .install = install_in_deck,
};

static void install_while_dormant(card_lowering *lowering, const ability_node *node)
{
    install_where(lowering, node, WHILE_DORMANT);
}

const ability_word ability_while_dormant = {
    .name = "while_dormant",
    .sort = SORT_ABILITY,
    .takes = {SORT_ABILITY},
    .meaning = "Triggers and auras that work while the minion is Dormant.",
    .install = install_while_dormant,
};
