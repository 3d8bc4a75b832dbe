/* outs cards deck: a deck's cards, and how much of each is understood. */
#include "card_flags.h"
#include "catalog_flag.h"

static outs_status run(invocation *call)
{
    const char *list = call->operand_count > 0 ? call->operands[0] : invocation_flag(call, "list");
    bool ok = (call->operand_count == 0 || !invocation_flag(call, "list") ||
               fail_invalid(&call->why, "give the deck once: as LIST, or with --list")) &&
              card_list_set(call, "list", list ? list : "-") && card_files_load(call) &&
              catalog_flag_load(call);
    return ok ? invocation_answer(call, "cards.deck") : invocation_refuse(call);
}

static const flag deck_flags[] = {
    {"list", FLAG_FILE, "LIST", NULL, "the deck, named as for `outs cards odds`"},
    {"game", FLAG_WORDS, "hearthstone|magic|yugioh", "game",
     "the deck's game; Hearthstone's names must be known cards"},
    {0},
};

const command cards_deck_command = {
    .name = "cards deck",
    .operands = "[LIST]",
    .summary = "show a deck's cards, and what is understood of each",
    .details =
        "LIST is a deck code, a deck list, or a file that holds either; without it, standard "
        "input is read. Hearthstone's clipboard text, the text and CSV exports of Magic's sites "
        "and "
        "programs, .dek, .cod, .dck and .ydk files, ydke links and names typed by hand are told "
        "apart without a flag.\n"
        "A card is full if all that it can do this turn is modelled, partial if something that "
        "can only help is left out, and otherwise unmodelled: it is drawn, but never played.",
    .flags = FLAG_GROUPS(deck_flags, list_format_flags, catalog_flags, card_file_flags, json_flags),
    .examples = WORDS("outs cards deck \"2 Fireball, frostbolt x2, Bloodmage Thal\"",
                      "outs cards deck deck.txt --catalog cards.collectible.json"),
    .run = run,
};
