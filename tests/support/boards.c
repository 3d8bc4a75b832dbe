#include "support/boards.h"

#include <stdio.h>
#include <stdlib.h>

#include "request/cards/engine_catalog.h"

test_board *test_board_new(outs_engine *engine, json_t *request)
{
    static const watch unwatched = {0};
    test_board *made = calloc(1, sizeof *made);
    made->request = (field){.value = request, .why = &made->why};
    made->ask = (asking){
        .engine = engine, .watcher = &unwatched, .request = &made->request, .why = &made->why};
    if (!board_position_read(&made->position, &made->ask, &made->request)) {
        test_board_free(made);
        return NULL;
    }
    return made;
}

void test_board_free(test_board *gone)
{
    board_position_clear(&gone->position);
    free(gone);
}

uint32_t test_setting(const char *name)
{
    const char *value = getenv(name);
    return value ? (uint32_t)strtoul(value, NULL, 10) : 1;
}

card_box card_box_new(outs_engine *engine, bool with_pools)
{
    card_box box = {.cards = engine_library(engine)};
    card_list all = library_format_pool(box.cards, true);
    box.indexes = malloc(all.count * sizeof *box.indexes);
    for (uint32_t i = 0; i < all.count; i++) {
        const board_card *card = library_card(box.cards, all.cards[i]->index);
        box.indexes[box.count] = all.cards[i]->index;
        box.count +=
            card->status != BOARD_UNMODELLED && (with_pools || !(card->tree->traits & TRAIT_POOL));
    }
    return box;
}

/* Counts the words of a tree. Each keyword, and each name that a word takes, counts by itself. */
static bool has_rare_word(const ability_node *node, json_t *uses, int each, bool counts)
{
    char key[64];
    bool has_names = node->word->names || node_is(node, "keyword");
    snprintf(key, sizeof key, "%d %s %d", node->word->sort, node->word->name,
             has_names ? node->value : 0);
    json_int_t used = json_integer_value(json_object_get(uses, key));
    bool found = used < each;
    if (counts) {
        json_object_set_new(uses, key, json_integer(used + 1));
    }
    for (uint32_t i = 0; i < node->count; i++) {
        found |= has_rare_word(node->parts[i], uses, each, counts);
    }
    return found;
}

void card_box_favour_rare_words(dice *roll, card_box *box, int each)
{
    json_t *uses = json_object();
    uint32_t kept = 0;
    for (uint32_t i = 0; i < box->count; i++) {
        uint32_t *picked = &box->indexes[dice_between(roll, i, box->count - 1)];
        uint32_t index = *picked;
        *picked = box->indexes[i];
        const ability_node *tree = library_card(box->cards, index)->tree;
        if (has_rare_word(tree, uses, each, false)) {
            has_rare_word(tree, uses, each, true);
            box->indexes[kept++] = index;
        }
    }
    box->count = kept;
    json_decref(uses);
}

card_box card_box_sample(dice *roll, const card_box *from, uint32_t count)
{
    card_box box = {from->cards, count, malloc(count * sizeof *box.indexes)};
    for (uint32_t i = 0; i < count; i++) {
        box.indexes[i] = from->indexes[dice_between(roll, 0, from->count - 1)];
    }
    return box;
}

static bool one_in(dice *roll, uint32_t times)
{
    return dice_between(roll, 1, times) == 1;
}

/* With LABEL_COUNT, a card of any type. NULL if a few tries find none. */
static const printed_card *deal(dice *roll, const card_box *box, uint32_t type)
{
    for (int tries = 0; tries < 40; tries++) {
        const printed_card *card =
            library_facts(box->cards, box->indexes[dice_between(roll, 0, box->count - 1)]);
        if (type == LABEL_COUNT || card->type == type) {
            return card;
        }
    }
    return NULL;
}

static json_t *random_minion(dice *roll, const card_box *box)
{
    static const char *const keywords[] = {"taunt",  "taunt",     "divine shield",
                                           "frozen", "windfury",  "charge",
                                           "reborn", "lifesteal", "stealth"};
    const printed_card *card = one_in(roll, 4) ? NULL : deal(roll, box, LABEL_MINION);
    json_t *made = card ? json_pack("{ss}", "card", card->id)
                        : json_pack("{sisi}", "attack", (int)dice_between(roll, 0, 3), "health", 2);
    if (card && one_in(roll, 3)) {
        json_object_set_new(made, "health", json_integer(1));
    }
    if (one_in(roll, 5)) {
        json_object_set_new(
            made, "keywords",
            json_pack("[s]", keywords[dice_between(roll, 0, COUNT_OF(keywords) - 1)]));
    }
    if (one_in(roll, 5)) {
        json_object_set_new(made, "asleep", json_true());
    }
    return made;
}

static json_t *random_side(dice *roll, const card_box *box, uint32_t most_minions)
{
    json_t *board = json_array();
    for (uint32_t left = dice_between(roll, 0, most_minions); left > 0; left--) {
        bool is_twin = json_array_size(board) > 0 && one_in(roll, 5);
        json_array_append_new(board, is_twin ? json_deep_copy(json_array_get(board, 0))
                                             : random_minion(roll, box));
    }
    json_t *side = json_pack("{so}", "board", board);
    const printed_card *weapon = one_in(roll, 4) ? deal(roll, box, LABEL_WEAPON) : NULL;
    if (weapon) {
        json_object_set_new(side, "weapon", json_string(weapon->id));
    }
    json_object_set_new(side, "armor", json_integer(one_in(roll, 5) ? 2 : 0));
    return side;
}

/* Dear cards are made cheap now and then, so that they get played together. */
static json_t *random_hand(dice *roll, const card_box *box)
{
    json_t *hand = json_array();
    for (uint32_t left = dice_between(roll, 1, 3); left > 0; left--) {
        const printed_card *card = deal(roll, box, LABEL_COUNT);
        json_array_append_new(
            hand, card->cost > 3 && one_in(roll, 2)
                      ? json_pack("{sssi}", "card", card->id, "cost", (int)dice_between(roll, 1, 3))
                      : json_string(card->id));
    }
    return hand;
}

json_t *random_board(dice *roll, const card_box *box)
{
    static const char *const classes[] = {"mage",    "hunter",       "rogue",       "druid",
                                          "warlock", "paladin",      "priest",      "warrior",
                                          "shaman",  "demon hunter", "death knight"};
    json_t *you = random_side(roll, box, 2);
    json_t *enemy = random_side(roll, box, 2);
    json_t *deck = json_object();
    for (uint32_t left = dice_between(roll, 0, 3); left > 0; left--) {
        json_object_set_new(deck, one_in(roll, 5) ? "blank" : deal(roll, box, LABEL_COUNT)->id,
                            json_integer(dice_between(roll, 1, 2)));
    }
    json_object_set_new(you, "deck", deck);
    json_object_set_new(you, "hand", random_hand(roll, box));
    json_object_set_new(you, "mana", json_integer(dice_between(roll, 2, 8)));
    json_object_set_new(you, "health",
                        json_integer(one_in(roll, 3) ? dice_between(roll, 1, 6) : 25));
    json_object_set_new(you, "class",
                        json_string(classes[dice_between(roll, 0, COUNT_OF(classes) - 1)]));
    json_object_set_new(you, "counters",
                        json_pack("{si}", "corpses", (int)dice_between(roll, 0, 4)));
    if (one_in(roll, 2)) {
        json_object_set_new(you, "power", json_null());
    }
    json_object_set_new(enemy, "health", json_integer(dice_between(roll, 1, 8)));
    json_object_set_new(enemy, "deck_size",
                        json_integer(one_in(roll, 4) ? dice_between(roll, 0, 2) : 20));
    return json_pack("{sssssoso}", "ask", "cards.lethal", "format", "wild", "you", you, "enemy",
                     enemy);
}
