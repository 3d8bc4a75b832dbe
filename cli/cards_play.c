/* outs cards play: makes moves on a Hearthstone board, and shows the board after them. */
#include "board_flags.h"
#include "card_flags.h"
#include "catalog_flag.h"
#include "log_flags.h"

static const flag line_flags[] = {
    {"line", FLAG_WORDS, "MOVES", NULL, "the moves, with semicolons between them; may be repeated"},
    {0},
};

static outs_status run(invocation *call)
{
    bool ok = card_flag_gather(call, "line", "line") && board_flags_load(call, "cards.play");
    return board_flags_finish(call, ok ? invocation_ask(call, "cards.play") : NULL);
}

const command cards_play_command = {
    .name = "cards play",
    .operands = "[POSITION]",
    .summary = "make moves on a Hearthstone board, and see what happens",
    .details = "The position is given as for `outs cards lethal`. A move is \"play 2 enemy:1\", "
               "\"play Fireball enemy\", "
               "\"attack you:1 enemy\", \"power you\", \"use you:3\", \"trade 1\", \"forge 1\", "
               "\"pick Fireball\" or \"end\". "
               "Places count from 1. Add \"at 1\" for a minion's place, and \"option 2\" for a "
               "Choose One.\n"
               "Each way that the last move can turn out is shown with its chance. Where chance "
               "forks earlier in the line, add "
               "\"outcome 2\" to that move to say which way it went.",
    .flags = FLAG_GROUPS(line_flags, board_flags, log_flags, catalog_flags, json_flags),
    .examples = WORDS("outs cards play --hand \"Arcane Missiles\" --enemy-board \"Leper Gnome\" "
                      "--line \"play 1\""),
    .run = run,
};
