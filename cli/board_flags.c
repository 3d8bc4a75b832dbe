#include "board_flags.h"

#include <string.h>

#include "card_flags.h"
#include "catalog_flag.h"
#include "files.h"
#include "log_flags.h"
#include "position_file.h"
#include "request/cards/board/position.h"

const flag board_flags[] = {
    {"hand", FLAG_WORDS, "CARDS", NULL, "your hand, from the left"},
    {"board", FLAG_WORDS, "CARDS", NULL, "your minions and locations, from the left"},
    {"mana", FLAG_WORDS, "N", "you.mana", "the mana that you have left (10)"},
    {"enemy", FLAG_WORDS, "N", "enemy.health", "the enemy hero's health"},
    {"enemy-armor", FLAG_WORDS, "N", "enemy.armor", "its armor (0)"},
    {"enemy-board", FLAG_WORDS, "CARDS", NULL, "their minions, from the left"},
    {"list", FLAG_FILE, "LIST", NULL,
     "your whole deck, such as a deck code; cards named elsewhere are taken out"},
    {"gone", FLAG_WORDS, "CARDS", NULL, "cards of the --list that were played or lost"},
    {"deck", FLAG_FILE, "LIST", NULL, "what is left to draw, in place of --list"},
    {"top", FLAG_WORDS, "CARDS", NULL, "cards known to lie on the deck, in drawing order"},
    {"bottom", FLAG_WORDS, "CARDS", NULL, "cards known to lie under it, in drawing order"},
    {"class", FLAG_WORDS, "NAME", "you.class", "your class (the deck code's)"},
    {"power", FLAG_WORDS, "NAME", "you.power",
     "your hero power (your class's); \"none\" if it is spent"},
    {"weapon", FLAG_WORDS, "CARD", "you.weapon", "your weapon, as in \"Doomhammer 2/3\""},
    {"attack", FLAG_WORDS, "N", "you.attack", "your hero's Attack beyond the weapon's (0)"},
    {"attacks", FLAG_WORDS, "N", "you.attacks", "your hero's attacks so far this turn (0)"},
    {"own-health", FLAG_WORDS, "N", "you.health", "your hero's health (30)"},
    {"armor", FLAG_WORDS, "N", "you.armor", "your armor (0)"},
    {"crystals", FLAG_WORDS, "N", "you.crystals", "your Mana Crystals (10)"},
    {"overload", FLAG_WORDS, "N", "you.overload", "crystals that are locked or owed (0)"},
    {"played", FLAG_WORDS, "N", "you.played", "cards played so far this turn (0)"},
    {"fatigue", FLAG_WORDS, "N", "you.fatigue",
     "the damage of your next draw from an empty deck (1)"},
    {"secrets", FLAG_WORDS, "CARDS", NULL, "your Secrets and quests in play"},
    {"enchantments", FLAG_WORDS, "CARDS", NULL,
     "cards whose effect on you is pending, such as Preparation"},
    {"graveyard", FLAG_WORDS, "CARDS", NULL, "your minions that have died"},
    {"counters", FLAG_WORDS, "NAME=N,...", NULL, "what cards remember, such as corpses=4"},
    {"enemy-weapon", FLAG_WORDS, "CARD", "enemy.weapon", "their weapon"},
    {"enemy-secrets", FLAG_WORDS, "N|CARDS", NULL, "their Secrets, or how many unknown ones"},
    {"enemy-class", FLAG_WORDS, "NAME", "enemy.class", "their class"},
    {"enemy-hand", FLAG_WORDS, "N", "enemy.hand_size", "the cards in their hand (0)"},
    {"enemy-deck", FLAG_WORDS, "N", "enemy.deck_size",
     "the cards in their deck (too many to run out)"},
    {"enemy-fatigue", FLAG_WORDS, "N", "enemy.fatigue", "the damage of their next fatigue (1)"},
    {"format", FLAG_WORDS, "standard|wild", "format", "where random cards come from"},
    {"save", FLAG_FILE, "FILE", NULL, "save the position"},
    {0},
};

/* Flags that add up when repeated, and their keys. */
static const char *const GATHERED[][2] = {
    {"hand", "you.hand"},
    {"board", "you.board"},
    {"enemy-board", "enemy.board"},
    {"gone", "you.gone"},
    {"top", "you.top"},
    {"bottom", "you.bottom"},
    {"secrets", "you.secrets"},
    {"enchantments", "you.enchantments"},
    {"graveyard", "you.graveyard"},
    {"counters", "you.counters"},
    {"enemy-secrets", "enemy.secrets"},
};

static bool read_flags(invocation *call)
{
    const char *deck = invocation_flag(call, "deck");
    const char *list = invocation_flag(call, "list");
    const char *power = invocation_flag(call, "power");
    bool ok =
        (!deck || card_list_set(call, "you.deck", deck)) &&
        (!list || card_list_set(call, "you.list", list)) &&
        (!power || strcmp(power, "none") != 0 || invocation_set(call, "you.power", json_null()));
    for (size_t i = 0; ok && i < COUNT_OF(GATHERED); i++) {
        ok = card_flag_gather(call, GATHERED[i][0], GATHERED[i][1]);
    }
    return ok;
}

static json_t *position_of(json_t *request)
{
    json_t *position = json_object();
    for (const char *const *key = WORDS(BOARD_POSITION_KEYS); *key; key++) {
        json_t *value = json_object_get(request, *key);
        if (value && json_object_set(position, *key, value) != 0) {
            json_decref(position);
            return NULL;
        }
    }
    return position;
}

/* A deck from a flag replaces the saved one, whichever way each was given. */
static bool fill_from(invocation *call, json_t *saved)
{
    json_t *you = json_object_get(call->request, "you");
    if (json_object_get(you, "deck") || json_object_get(you, "list")) {
        for (const char *const *key = WORDS("deck", "list", "shuffled", "started_with"); *key;
             key++) {
            json_object_del(json_object_get(saved, "you"), *key);
        }
    }
    json_object_del(saved, "render");
    bool ok = true;
    for (const char *const *side = WORDS("you", "enemy"); ok && *side; side++) {
        json_t *from_flags = json_object_get(call->request, *side);
        const field *from_file = FIELD_KEY(FIELD_ROOT(saved, &call->why), *side);
        ok = field_object(from_file, NULL) &&
             (!from_flags || !from_file->value ||
              json_object_update_missing(from_flags, from_file->value) == 0 ||
              fail_memory(&call->why));
    }
    return ok && (json_object_update_missing(call->request, saved) == 0 || fail_memory(&call->why));
}

static bool read_position_file(invocation *call, const char *path, const char *ask)
{
    json_t *saved = file_read_json(path, &call->why);
    if (!saved) {
        return call->why.status == OUTS_INVALID &&
               fail_at(&call->why,
                       "can't read a position (a log needs --log, and a deck --list): ");
    }
    const char *const *asks = WORDS("cards.lethal", "cards.play");
    int saved_ask = -1;
    bool ok = field_choice(FIELD_KEY(FIELD_ROOT(saved, &call->why), "ask"), asks, &saved_ask);
    json_t *taken = saved_ask < 0 || strcmp(asks[saved_ask], ask) == 0 ? json_incref(saved)
                                                                       : position_of(saved);
    ok = (ok && (taken ? fill_from(call, taken) : fail_memory(&call->why))) ||
         fail_at(&call->why, "%s: ", file_name(path));
    json_decref(taken);
    json_decref(saved);
    return ok;
}

bool board_flags_load(invocation *call, const char *ask)
{
    return read_flags(call) &&
           (call->operand_count == 0 || read_position_file(call, call->operands[0], ask)) &&
           catalog_flag_load(call) && log_flags_load(call);
}

outs_status board_flags_finish(invocation *call, json_t *answer)
{
    if (!answer) {
        return invocation_refuse(call);
    }
    json_t *position = position_of(call->request);
    outs_status status =
        position_save(call, position) ? call->why.status : invocation_print(call, answer);
    json_decref(position);
    json_decref(answer);
    return status;
}
