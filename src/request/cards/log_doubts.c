#include "request/cards/log_doubts.h"

#include <string.h>

#include "request/cards/log_deck.h"

typedef enum doubt {
    DOUBT_MEMORY = 1, /* the number that it remembers */
    DOUBT_HELD = 2,   /* the cards that it keeps in mind, and how far it has counted */
    DOUBT_DECK = 4    /* a condition on what the deck holds */
} doubt;

typedef struct doubting {
    const card_library *cards;
    log_doubts *found;
    uint32_t deck; /* DOUBT_DECK if the deck has blanks */
    bool failed;
} doubting;

static uint32_t doubts_in(const ability_node *node, bool in_condition)
{
    in_condition = in_condition || node->word->sort == SORT_CONDITION;
    uint32_t doubts = node->word->traits & TRAIT_READS_MEMORY ? DOUBT_MEMORY : 0;
    if (node_is(node, "held") || node_is(node, "advance") || node_is(node, "progress")) {
        doubts = DOUBT_HELD;
    } else if (in_condition && (node_is(node, "deck") || node_is(node, "no_duplicates"))) {
        doubts = DOUBT_DECK;
    }
    for (uint32_t i = 0; i < node->count; i++) {
        doubts |= doubts_in(node->parts[i], in_condition);
    }
    return doubts;
}

static const char *id_of(const json_t *entry)
{
    const char *id =
        json_string_value(json_is_object(entry) ? json_object_get(entry, "card") : entry);
    return id ? id : "";
}

static bool is_doubted(doubting *work, const json_t *entry, uint32_t kinds)
{
    uint32_t index = library_find_id(work->cards, id_of(entry));
    const board_card *card = index == CARD_NOT_FOUND ? NULL : library_card(work->cards, index);
    work->failed |= index != CARD_NOT_FOUND && !card;
    if (!card || !card->tree || !(doubts_in(card->tree, false) & kinds)) {
        return false;
    }
    text *names = &work->found->names;
    if (!strstr(text_string(names), card->printed->name)) {
        text_printf(names, "%s%s", names->length > 0 ? ", " : "", card->printed->name);
    }
    return true;
}

/* These three say whether they found a card in doubt. */
static bool drop_enchantments(doubting *work, const json_t *holder, uint32_t kinds)
{
    json_t *list = json_object_get(holder, "enchantments");
    size_t before = json_array_size(list);
    for (size_t i = before; i-- > 0;) {
        if (is_doubted(work, json_array_get(list, i), kinds | DOUBT_HELD)) {
            json_array_remove(list, i);
        }
    }
    return json_array_size(list) < before;
}

static bool silence(doubting *work, json_t *entry, uint32_t kinds)
{
    bool doubted = json_is_object(entry) && !json_is_true(json_object_get(entry, "silenced")) &&
                   is_doubted(work, entry, kinds);
    work->failed |= doubted && json_object_set_new(entry, "silenced", json_true()) != 0;
    return drop_enchantments(work, entry, kinds) || doubted;
}

static bool quiet_side(doubting *work, const json_t *side, uint32_t kinds)
{
    const json_t *board = json_object_get(side, "board");
    bool doubted = drop_enchantments(work, side, kinds);
    doubted |= silence(work, json_object_get(side, "weapon"), kinds);
    for (size_t i = 0; i < json_array_size(board); i++) {
        doubted |= silence(work, json_array_get(board, i), kinds);
    }
    return doubted;
}

/* A card that came from the deck, and has never been played, remembers nothing yet. */
static bool has_a_past(const json_t *you, const json_t *card)
{
    const json_t *history = json_object_get(you, "history");
    bool played = false;
    for (size_t i = 0; !played && i < json_array_size(history); i++) {
        played = strcmp(id_of(json_array_get(history, i)), id_of(card)) == 0;
    }
    return played || json_is_true(json_object_get(card, "created"));
}

json_t *log_doubts_find(const card_library *cards, const json_t *position, log_doubts *doubts)
{
    doubting work = {cards, doubts, log_deck_blanks(position) > 0 ? DOUBT_DECK : 0, !cards};
    json_t *cautious = cards ? json_deep_copy(position) : NULL;
    const json_t *you = json_object_get(cautious, "you");
    const json_t *hand = json_object_get(you, "hand");
    for (size_t i = 0; i < json_array_size(hand); i++) {
        json_t *card = json_array_get(hand, i);
        if (json_is_object(card) &&
            is_doubted(&work, card, work.deck | (has_a_past(you, card) ? DOUBT_MEMORY : 0))) {
            work.failed |=
                json_object_set_new(card, "keywords", json_pack("[s]", "unplayable")) != 0;
        }
    }
    if (cautious) {
        (void)quiet_side(&work, you, DOUBT_MEMORY | work.deck);
        doubts->theirs =
            quiet_side(&work, json_object_get(cautious, "enemy"), DOUBT_MEMORY | DOUBT_HELD);
    }
    if (work.failed || doubts->names.failed) {
        json_decref(cautious);
        return NULL;
    }
    return cautious;
}
