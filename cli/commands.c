/* The table of commands, in the order that help lists them. */
#include "command.h"

extern const command cards_odds_command;
extern const command cards_deck_command;
extern const command cards_search_command;
extern const command darts_aim_command;
extern const command darts_chart_command;
extern const command darts_duel_command;
extern const command darts_fit_command;
extern const command darts_scoring_command;
extern const command darts_hits_command;
extern const command darts_routes_command;
extern const command darts_count_command;
extern const command judge_command;
extern const command ask_command;

const command *const commands[] = {
    &cards_odds_command,   &cards_deck_command,
    &cards_search_command, &darts_aim_command,
    &darts_chart_command,  &darts_duel_command,
    &darts_fit_command,    &darts_scoring_command,
    &darts_hits_command,   &darts_routes_command,
    &darts_count_command,  &judge_command,
    &ask_command,          NULL,
};
