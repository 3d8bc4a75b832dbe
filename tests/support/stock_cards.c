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

json_t *stock_card(dice *roll, int place)
{
    const char *picked =
        stock[place < 2 ? (uint32_t)place : dice_between(roll, 0, COUNT_OF(stock) - 1)];
    char written[128] = "";
    for (size_t i = 0; picked[i]; i++) {
        written[i] = picked[i] == '\'' ? '"' : picked[i];
    }
    json_t *made = json_loads(written, 0, NULL);
    uint32_t cost = dice_between(roll, 0, 4);
    json_object_set_new(made, "cost", json_integer(cost < 4 ? cost : 0));
    return made;
}
