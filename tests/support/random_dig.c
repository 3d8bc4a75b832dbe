/* Small turns of cantrips, tutors and mana, with a hand to find. Most are simple digs. */
#include <stdio.h>

#include "core/failure.h"
#include "support/positions.h"

static const char *const plain_cards[] = {
    "{'do':[{'draw':1}]}",
    "{'do':[{'draw':1}]}",
    "{'do':[{'draw':2}]}",
    "{'do':[{'look':2}]}",
    "{'do':[{'look':3}]}",
    "{'do':[{'search':null}]}",
    "{'do':[{'search':'red'}]}",
    "{'do':[{'mana':2}]}",
    "{'do':[{'mana':1},{'draw':1}]}",
    "{'do':[{'draw':1},{'look':2}]}",
    "{'do':[{'look':2},{'add':'drop','n':-1}]}",
    "{'do':[{'look':1},{'search':'red'}]}",
    "{'needs':'drop','do':[{'look':2}]}",
    "{'needs':'drop','do':[{'mana':1},{'add':'drop','n':-1}]}",
    "{'needs':'drop','do':[{'mana':1},{'add':'drop','n':-1}]}",
};

/* A turn has cards of one of these families, or of none. */
static const char *const families[][3] = {
    {"{'do':[{'sift':2}]}", "{'do':[{'sift':3}]}", "{'do':[{'sift':2,'tag':'red'}]}"},
    {"{'do':[{'sift':2}]}", "{'do':[{'sift':2},{'draw':1}]}", "{'do':[{'sift':1}]}"},
    {"{'do':[{'discover':2}]}", "{'do':[{'discover':3}]}", "{'do':[{'discover':2,'tag':'red'}]}"},
    {"{'do':[{'scry':1},{'draw':1}]}", "{'do':[{'scry':2},{'draw':1}]}", "{'do':[{'scry':2}]}"},
};

static const char *const goals[] = {
    "[{'A':1}]",        "[{'A':1,'B':1}]",   "[{'A':1,'B':1}]",
    "[{'A':2}]",        "[{'A':1,'red':1}]", "[{'A':1,'B':1},{'A':2}]",
    "[{'A':1,'C0':1}]", "[{'A':2},{'B':2}]", "[{'B':1,'C1':1},{'A':1,'B':1}]",
    "[{'A':2,'B':1}]",
};

static json_t *parsed(const char *picked)
{
    char written[128] = "";
    for (size_t i = 0; picked[i]; i++) {
        written[i] = picked[i] == '\'' ? '"' : picked[i];
    }
    return json_loads(written, 0, NULL);
}

static bool one_in(dice *roll, uint32_t cases)
{
    return dice_between(roll, 1, cases) == 1;
}

static void set_number(json_t *object, const char *key, uint32_t number)
{
    json_object_set_new(object, key, json_integer(number));
}

static void add_card(dice *roll, json_t *request, const char *name, json_t *rules, uint32_t in_hand,
                     uint32_t in_deck)
{
    if (one_in(roll, 5)) {
        json_object_set_new(rules, "tags", json_pack("[s]", "red"));
    }
    json_object_set_new(json_object_get(request, "cards"), name, rules);
    set_number(json_object_get(request, "hand"), name, in_hand);
    set_number(json_object_get(request, "deck"), name, in_deck);
}

json_t *random_dig(dice *roll, uint32_t kinds)
{
    json_t *request = json_pack("{sss{}s{}s{}s{si}so}", "ask", "cards.odds", "cards", "hand",
                                "deck", "counters", "drop", (int)dice_between(roll, 0, 3) % 3,
                                "find", parsed(goals[dice_between(roll, 0, COUNT_OF(goals) - 1)]));
    uint32_t family = dice_between(roll, 0, COUNT_OF(families) + 1);
    bool stacks = family < COUNT_OF(families);
    uint32_t pieces = dice_between(roll, 1, 3);
    add_card(roll, request, "A", parsed("{'playable':false}"), 0, pieces);
    add_card(roll, request, "B", parsed("{'playable':false}"), one_in(roll, 3),
             one_in(roll, 2) ? pieces : 1);
    for (uint32_t i = 0; i < kinds; i++) {
        char name[16];
        snprintf(name, sizeof name, "C%u", i);
        json_t *rules = parsed(stacks && (i == 0 || one_in(roll, 6))
                                   ? families[family][dice_between(roll, 0, 2)]
                                   : plain_cards[dice_between(roll, 0, COUNT_OF(plain_cards) - 1)]);
        set_number(rules, "cost", (dice_between(roll, 0, 4) + 1) / 2);
        json_object_set_new(rules, "once", json_boolean(one_in(roll, 8)));
        add_card(roll, request, name, rules, dice_between(roll, i < 2, 3) / 2 + (i == 0),
                 dice_between(roll, 0, 4) % 3);
    }
    add_card(roll, request, "Junk", parsed("{'playable':false}"), 0, dice_between(roll, 0, 9));
    set_number(json_object_get(request, "deck"), "blank",
               stacks || one_in(roll, 2) ? dice_between(roll, 4, 12) : 0);
    set_number(request, "mana", dice_between(roll, 1, 3));
    set_number(request, "draw", one_in(roll, 3) ? dice_between(roll, 1, 2) : 0);
    if (one_in(roll, 8)) {
        json_object_set_new(request, one_in(roll, 2) ? "top" : "bottom",
                            json_pack("[ss]", "C1", "A"));
    }
    return request;
}
