/* outs cards opening: the chance to hold certain cards by each turn, and which hands to keep. */
#include "card_flags.h"
#include "catalog_flag.h"

static const flag opening_flags[] = {
    {"list", FLAG_FILE, "LIST", NULL, "the deck: a code, a list, or a file that holds either"},
    {"deck", FLAG_FILE, "LIST", NULL, "the same as --list"},
    {"find", FLAG_WORDS, "GOAL", NULL,
     "the cards to hold, as in \"2-4 land, Opt\"; repeat for \"or\""},
    {"tag", FLAG_WORDS, "TAG=CARDS", NULL,
     "group cards, as in \"land=Steam Vents, Spirebluff Canal\""},
    {"game", FLAG_WORDS, "hearthstone|magic|yugioh", "game",
     "needed where the list does not show it"},
    {"turns", FLAG_WORDS, "N", "turns", "how many of your turns to look at (1)"},
    {"second", FLAG_SWITCH, NULL, "second", "the other player goes first"},
    {"commander", FLAG_SWITCH, NULL, "commander",
     "the first mulligan is free, and everyone draws on turn 1"},
    {"mulligans", FLAG_WORDS, "N", "mulligans",
     "the most to take (Hearthstone 1, Magic 2, Yu-Gi-Oh 0)"},
    {"hand", FLAG_WORDS, "CARDS", NULL, "the cards that were dealt: ranks what to keep"},
    {"taken", FLAG_WORDS, "N", "taken", "the mulligans taken so far (0)"},
    {"copies", FLAG_WORDS, "NAME", "copies", "show the odds with up to two copies more and fewer"},
    {"svg", FLAG_FILE, "FILE", NULL, "draw the odds turn by turn"},
    {0},
};

static outs_status run(invocation *call)
{
    const char *deck = invocation_flag(call, "deck");
    const char *list = invocation_flag(call, "list");
    bool ok = (!deck || card_list_set(call, "deck", deck)) &&
              (!list || card_list_set(call, "list", list)) &&
              card_flag_gather(call, "find", "find") && card_flag_gather(call, "tag", "tags") &&
              card_flag_gather(call, "hand", "hand") && card_files_load(call) &&
              catalog_flag_load(call);
    return ok ? invocation_answer(call, "cards.opening") : invocation_refuse(call);
}

const command cards_opening_command = {
    .name = "cards opening",
    .operands = "",
    .summary = "the exact chance to hold certain cards by each turn, and what to keep",
    .details =
        "No card is played, and the mulligan is the best one for the goal. The goal is met if the "
        "hand meets it after the mulligan, or after any later draw.\n"
        "A GOAL names cards or tags: \"Opt\", \"2 land\" (two or more), \"2-4 land\", \"no "
        "Garnet\", joined by commas, \"and\", \"or\" and brackets. Magic's basic lands have the "
        "tag "
        "land and their colour's letter, and a list's own categories are tags too.",
    .flags =
        FLAG_GROUPS(opening_flags, list_format_flags, catalog_flags, card_file_flags, json_flags),
    .examples = WORDS("outs cards opening --list \"4 Opt, 24 Island, 32 blank\" --find \"2-4 land, "
                      "Opt\" --turns 4",
                      "outs cards opening --game yugioh --list \"9 Starter, 2 Garnet, 29 blank\" "
                      "--find \"Starter and no Garnet\" --copies Starter"),
    .run = run,
};
