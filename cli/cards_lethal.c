/* outs cards lethal: the chance to win this turn on a Hearthstone board, and the line. */
#include "board_flags.h"
#include "card_flags.h"
#include "catalog_flag.h"
#include "log_flags.h"

static const flag answer_flags[] = {
    {"plan", FLAG_SWITCH, NULL, NULL, "open the plan: show its unlikely branches too"},
    {"plan-depth", FLAG_WORDS, "N", "plan_depth",
     "the most forks of chance on a line (3, or with --plan 10)"},
    {"plan-chance", FLAG_NUMBER, "P", "plan_chance",
     "fold branches less likely than this (0.05, or with --plan 0.001)"},
    {"moves", FLAG_SWITCH, NULL, "moves", "show the odds after each first move"},
    {"outs", FLAG_SWITCH, NULL, "outs", "show the odds with each card of the deck in hand"},
    {"curve", FLAG_SWITCH, NULL, "curve", "show the odds against every lower health"},
    {"damage", FLAG_SWITCH, NULL, "damage",
     "show the most damage that is sure, and that is possible"},
    {"svg", FLAG_FILE, "FILE", NULL, "draw the board, with the line on it"},
    {0},
};

/* What neither a flag nor a file has settled. */
static bool add_defaults(invocation *call)
{
    bool open = invocation_flag(call, "plan");
    bool has_health = json_object_get(json_object_get(call->request, "enemy"), "health");
    json_t *defaults = json_pack("{sbsisfsb}", "plan", true, "plan_depth", open ? 10 : 3,
                                 "plan_chance", open ? 0.001 : 0.05, "damage", !has_health);
    bool ok = json_object_update_missing(call->request, defaults) == 0 || fail_memory(&call->why);
    json_decref(defaults);
    return ok;
}

static outs_status run(invocation *call)
{
    bool ok = board_flags_load(call, "cards.lethal") && add_defaults(call);
    return board_flags_finish(call, ok ? invocation_ask(call, "cards.lethal") : NULL);
}

const command cards_lethal_command = {
    .name = "cards lethal",
    .operands = "[POSITION]",
    .summary = "the exact chance to win this turn on a Hearthstone board, and the line",
    .details = "Give cards by name, with commas between them. A minion may have its numbers and "
               "keywords, as in \"Chillwind Yeti 4/2, Wisp "
               "asleep, 2 Silver Hand Recruit, 3/2 taunt divine shield\", and a card in hand its "
               "price, as in \"Fireball costs 3\". The "
               "numbers are those that the game shows now. With no --enemy, the answer is the most "
               "damage that you can deal.\n"
               "A LIST is a deck code, a deck list, or a file that holds either. POSITION is a "
               "file that --save wrote, or any "
               "cards.lethal request; flags override it. Where a card is not fully modelled, the "
               "answer says \"at least\". A search that "
               "reaches a limit, or Ctrl-C, gives proven bounds and the exit status 3.",
    .flags =
        FLAG_GROUPS(board_flags, log_flags, catalog_flags, answer_flags, budget_flags, json_flags),
    .examples = WORDS(
        "outs cards lethal --hand \"Ironbeak Owl, Fireball\" --board \"Chillwind Yeti\" --enemy 10 "
        "--enemy-board \"Sen'jin Shieldmasta 3/3\" --mana 7",
        "outs cards lethal --hand \"Arcane Missiles, Frostbolt\" --enemy-board 2/3 --class mage"),
    .run = run,
};
