#include "support/stock_cards.h"

#include "core/failure.h"

static const char *const stock[] = {
    "{'do':[{'draw':1}]}",
    "{'do':[{'damage':3}]}",
    "{'do':[{'draw':2}]}",
    "{'do':[{'damage':1},{'draw':1}]}",
    "{'do':[]}",
    "{'do':[{'mana':2}]}",
    "{'do':[{'mana':1},{'draw':1}]}",
    "{'type':'minion','do':[{'attack':2}]}",
    "{'type':'minion','do':[{'draw':1}]}",
    "{'do':[{'discount':2,'tag':'spell','once':true}]}",
    "{'type':'minion','aura':[{'discount':1,'tag':'spell'}]}",
    "{'type':'minion','aura':[{'add':'spell_damage'}]}",
    "{'type':'minion','aura':[{'on':'spell','do':[{'draw':1}]}]}",
    "{'type':'minion','aura':[{'on':'spell','do':[{'damage':1}]}]}",
    "{'type':'minion','aura':[{'on':null,'once':true,'do':[{'draw':1}]}]}",
    "{'type':'minion','aura':[{'on':'spell','do':[{'damage':1,'per':'minions'}]}]}",
    "{'type':'minion','do':[{'draw':1}],'aura':[{'on':'spell','do':[{'self_damage':2}]}]}",
    "{'do':[{'if':'played','then':[{'damage':4}],'else':[{'damage':2}]}]}",
    "{'do':[{'if':'mark','then':[{'damage':4}],'else':[{'set':'mark','n':1}]}]}",
    "{'do':[{'if':'played','then':[{'damage':3}]},{'draw':1},{'set':'played','n':-1}]}",
    "{'do':[{'draw':2},{'add':'spell_damage','n':-2}]}",
    "{'do':[{'draw':1},{'least_price':2}]}",
    "{'do':[{'draw':1},{'missiles':3},{'set':'turn:stopped','n':1}]}",
    "{'do':[{'draw':1},{'set':'power:lost','n':1}]}",
    "{'do':[{'draw':1,'tag':'minion'}]}",
    "{'do':[{'damage':2},{'discard':1}]}",
    "{'do':[{'missiles':2}]}",
    "{'do':[{'look':2}]}",
    "{'do':[{'search':'spell'}]}",
    "{'once':true,'do':[{'mana':1},{'damage':1}]}",
    "{'once':true,'do':[{'draw':1}]}",
    "{'tradeable':true,'do':[{'damage':2}]}",
    "{'do':[{'if':'turn:mana','at_least':2,'else':[{'damage':4}]}]}",
    "{'do':[{'damage':1,'per':'deck:'}]}",
};

static const char *const digging[] = {
    "{'playable':false}",
    "{'playable':false,'tags':['fire']}",
    "{'do':[{'look':2}]}",
    "{'do':[{'look':3}]}",
    "{'do':[{'draw':1}]}",
    "{'do':[{'draw':2}]}",
    "{'do':[{'sift':2}]}",
    "{'do':[{'sift':2}],'tags':['fire']}",
    "{'do':[{'sift':1,'tag':'spell'},{'draw':1}]}",
    "{'do':[{'discover':2}]}",
    "{'do':[{'scry':2},{'draw':1}]}",
    "{'do':[{'dredge':2},{'draw':1}]}",
    "{'do':[{'search':null}]}",
    "{'do':[{'search':'fire'}]}",
    "{'do':[{'draw':1,'tag':'fire'}]}",
    "{'do':[{'mana':2}]}",
    "{'do':[{'mana':2},{'draw':1}]}",
    "{'needs':'mark','do':[{'mana':1},{'add':'mark','n':-1}]}",
    "{'do':[{'mana':1},{'add':'mark'}]}",
    "{'do':[{'if':'mark','then':[{'look':3}],'else':[{'draw':1}]}]}",
    "{'do':[{'if':'played','else':[{'draw':2}]}]}",
    "{'type':'minion','aura':[{'discount':1,'tag':'spell'}]}",
    "{'type':'minion','aura':[{'on':'spell','do':[{'mana':1}]}]}",
    "{'do':[{'look':2},{'self_damage':2}]}",
    "{'do':[{'damage':1},{'damage':1,'per':'played'}]}",
    "{'do':[{'damage':2},{'look':2}]}",
};

static json_t *priced_card(const char *picked, uint32_t cost)
{
    char written[128] = "";
    for (size_t i = 0; picked[i]; i++) {
        written[i] = picked[i] == '\'' ? '"' : picked[i];
    }
    json_t *made = json_loads(written, 0, NULL);
    json_object_set_new(made, "cost", json_integer(cost));
    return made;
}

json_t *stock_card(dice *roll, int place)
{
    const char *picked =
        stock[place < 2 ? (uint32_t)place : dice_between(roll, 0, COUNT_OF(stock) - 1)];
    return priced_card(picked, dice_between(roll, 0, 4) % 4);
}

json_t *digging_card(dice *roll, int place)
{
    const char *picked =
        digging[place < 2 ? (uint32_t)place : dice_between(roll, 2, COUNT_OF(digging) - 1)];
    return priced_card(picked, (dice_between(roll, 0, 3) + 1) / 2);
}
