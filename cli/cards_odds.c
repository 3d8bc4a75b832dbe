/* outs cards odds: a position from a file and from flags. */
#include <string.h>

#include "card_flags.h"
#include "catalog_flag.h"
#include "files.h"
#include "position_file.h"
#include "terminal.h"

static const flag position_flags[] = {
    {"health", FLAG_WORDS, "N", "health", "the damage that wins: enemy health plus armor"},
    {"find", FLAG_WORDS, "CARDS", NULL, "a hand that wins, by names or tags; repeat for others"},
    {"deck", FLAG_FILE, "LIST", NULL, "what is left to draw"},
    {"list", FLAG_FILE, "LIST", NULL, "the whole deck; cards named elsewhere are taken out"},
    {"hand", FLAG_WORDS, "CARDS", NULL, "the cards in hand"},
    {"board", FLAG_WORDS, "CARDS", NULL, "your minions in play, oldest first"},
    {"gone", FLAG_WORDS, "CARDS", NULL, "cards of the --list that were played or lost"},
    {"top", FLAG_WORDS, "CARDS", NULL, "cards known to lie on the deck, in drawing order"},
    {"bottom", FLAG_WORDS, "CARDS", NULL, "cards known to lie under it, in drawing order"},
    {"power", FLAG_WORDS, "NAME", NULL, "your hero power; \"none\" if a code's is spent"},
    {"tag", FLAG_WORDS, "TAG=CARDS", NULL, "group cards, as in land=Island,Forest"},
    {"draw", FLAG_WORDS, "N", "draw", "cards drawn before the first choice (0)"},
    {"mana", FLAG_WORDS, "N", "mana", "mana to spend (10)"},
    {"attack", FLAG_WORDS, "N", "attack", "damage that attackers already in play can deal (0)"},
    {"taunt", FLAG_SWITCH, NULL, "taunt", "a taunt stops every attack"},
    {"counters", FLAG_WORDS, "NAME=N,...", NULL, "counters at the start, such as played=1"},
    {"enemy-minions", FLAG_WORDS, "N,...", NULL, "their healths, for missiles"},
    {"game", FLAG_WORDS, "hearthstone", "game", "that game's values for the next five"},
    {"hand-limit", FLAG_WORDS, "N", "hand_limit", "the most cards in hand"},
    {"board-limit", FLAG_WORDS, "N", "board_limit", "the most minions in play"},
    {"max-mana", FLAG_WORDS, "N", "max_mana", "the most mana at once"},
    {"own-health", FLAG_WORDS, "N", "own_health", "your health plus armor"},
    {"fatigue", FLAG_WORDS, "N", "fatigue", "damage of the next draw from an empty deck"},
    {0},
};

static const flag answer_flags[] = {
    {"plan", FLAG_SWITCH, NULL, "plan", "show the best line as a tree"},
    {"plan-depth", FLAG_WORDS, "N", "plan_depth", "the most forks of chance on a line (3)"},
    {"plan-chance", FLAG_NUMBER, "P", "plan_chance", "cut lines less likely than this (0.001)"},
    {"outs", FLAG_SWITCH, NULL, "outs", "show the odds with each card of the deck in hand"},
    {"curve", FLAG_SWITCH, NULL, "curve", "show the odds against every lower health"},
    {"svg", FLAG_FILE, "FILE", NULL, "draw the plays, and any outs and curve"},
    {"picture", FLAG_WORDS, "plays|outs|curve", "picture", "draw only this part"},
    {"save", FLAG_FILE, "FILE", NULL, "save the position, with its lists and your cards"},
    {0},
};

/* Flags that add up when repeated, and their keys. */
static const char *const GATHERED[][2] = {
    {"find", "find"},         {"hand", "hand"},
    {"board", "board"},       {"gone", "gone"},
    {"top", "top"},           {"bottom", "bottom"},
    {"power", "powers"},      {"tag", "tags"},
    {"counters", "counters"}, {"enemy-minions", "enemy_minions"},
};

static bool read_flags(invocation *call)
{
    const char *deck = invocation_flag(call, "deck");
    const char *list = invocation_flag(call, "list");
    bool ok = (!deck || card_list_set(call, "deck", deck)) &&
              (!list || card_list_set(call, "list", list));
    for (size_t i = 0; ok && i < COUNT_OF(GATHERED); i++) {
        ok = card_flag_gather(call, GATHERED[i][0], GATHERED[i][1]);
    }
    return ok;
}

/* The file gives what the flags have not. */
static bool read_position_file(invocation *call, const char *path)
{
    json_t *saved = file_read_json(path, &call->why);
    if (!saved) {
        return false;
    }
    const field *ask = FIELD_KEY(FIELD_ROOT(saved, &call->why), "ask");
    if (json_object_get(call->request, "deck") || json_object_get(call->request, "list")) {
        json_object_del(saved, "deck");
        json_object_del(saved, "list");
    }
    json_object_del(saved, "render");
    bool ok = field_choice(ask, WORDS("cards.odds"), &(int){0})
                  ? json_object_update_missing(call->request, saved) == 0 || fail_memory(&call->why)
                  : fail_at(&call->why, "%s: ", file_name(path));
    json_decref(saved);
    return ok;
}

static void point_to_lethal(const invocation *call)
{
    if (json_object_get(call->request, "board") ||
        json_is_true(json_object_get(call->request, "taunt"))) {
        terminal_warn("cards odds plays no attacks by minions and clears no Taunt; for a "
                      "Hearthstone board, use `outs cards lethal`");
    }
}

static outs_status run(invocation *call)
{
    if (!read_flags(call) ||
        (call->operand_count > 0 && !read_position_file(call, call->operands[0])) ||
        !card_files_load(call) || !catalog_flag_load(call)) {
        return invocation_refuse(call);
    }
    json_t *answer = invocation_ask(call, "cards.odds");
    if (!answer) {
        return invocation_refuse(call);
    }
    point_to_lethal(call);
    json_t *saved = json_copy(call->request);
    json_object_del(saved, "render");
    outs_status status =
        position_save(call, saved) ? call->why.status : invocation_print(call, answer);
    json_decref(saved);
    json_decref(answer);
    return status;
}

const command cards_odds_command = {
    .name = "cards odds",
    .operands = "[POSITION]",
    .summary = "the exact chance to win this turn, and the best play",
    .details =
        "Give the goal with --health or --find, and the cards by name: \"2 Fireball, Frostbolt\". "
        "\"blank\" is a card that can't help, and \"draw 2\" and \"deal 3\" are free spells that "
        "do just that. A LIST may also be a deck code, a deck list, or a file that holds either; "
        "a code needs --catalog. POSITION is a file that --save wrote, or any cards.odds request; "
        "flags override it.\n"
        "Where a card is not fully modelled, the answer says \"at least\". A search that reaches "
        "a limit, or Ctrl-C, gives proven bounds and the exit status 3.",
    .flags = FLAG_GROUPS(position_flags, list_format_flags, catalog_flags, card_file_flags,
                         answer_flags, budget_flags, json_flags),
    .examples = WORDS(
        "outs cards odds --health 12 --draw 1 --deck \"5 draw 2, 4 deal 3, deal 6, 10 blank\"",
        "outs cards odds --health 11 --game hearthstone --plan --hand \"Arcane Intellect, "
        "Bloodmage Thalnos, Frostbolt\" --deck \"2 Fireball, Frostbolt, Ice Lance, 8 blank\"",
        "outs cards odds --draw 7 --find \"Opt, 2 land\" --tag land=Island,Forest "
        "--deck \"4 Opt, 12 Island, 12 Forest, 32 blank\""),
    .run = run,
};
