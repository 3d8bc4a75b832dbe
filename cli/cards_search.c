/* outs cards search: cards by name. */
#include "catalog_flag.h"

static outs_status run(invocation *call)
{
    bool ok = (call->operand_count == 0 || invocation_set_words(call, "name", call->operands[0])) &&
              catalog_flag_load(call);
    return ok ? invocation_answer(call, "cards.search") : invocation_refuse(call);
}

static const flag search_flags[] = {
    {"game", FLAG_WORDS, "hearthstone", "game", "all of Hearthstone's cards, as on a board"},
    {"type", FLAG_WORDS, "TYPE", "type", "only this type, such as spell or power"},
    {"status", FLAG_WORDS, "full|partial|unmodelled", "status", "only this status"},
    {"board-status", FLAG_WORDS, "STATUS", "board_status", "only this status on a board"},
    {"versions", FLAG_SWITCH, NULL, "versions", "every version of each name"},
    {"limit", FLAG_WORDS, "N", "limit", "the most cards to show (20)"},
    {0},
};

const command cards_search_command = {
    .name = "cards search",
    .operands = "[NAME]",
    .summary = "look up built-in and catalogue cards by name",
    .details = "Lists the cards whose names hold NAME, or else the nearest ones, with what is "
               "understood of each. Without NAME it lists every card.",
    .flags = FLAG_GROUPS(search_flags, catalog_flags, json_flags),
    .examples = WORDS("outs cards search owl --game hearthstone", "outs cards search frost",
                      "outs cards search --type power"),
    .run = run,
};
