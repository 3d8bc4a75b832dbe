/* The table of commands, in the order that help lists them. */
#include "command.h"

extern const command cards_odds_command __attribute__((weak));
extern const command cards_deck_command __attribute__((weak));
extern const command cards_search_command __attribute__((weak));
extern const command darts_aim_command __attribute__((weak));
extern const command darts_chart_command __attribute__((weak));
extern const command darts_duel_command __attribute__((weak));
extern const command darts_fit_command __attribute__((weak));
extern const command darts_scoring_command __attribute__((weak));
extern const command darts_hits_command __attribute__((weak));
extern const command darts_routes_command __attribute__((weak));
extern const command darts_count_command __attribute__((weak));
extern const command judge_command __attribute__((weak));
extern const command ask_command __attribute__((weak));

static const command *const planned[] = {
    &cards_odds_command,  &cards_deck_command,   &cards_search_command, &darts_aim_command,
    &darts_chart_command, &darts_duel_command,   &darts_fit_command,    &darts_scoring_command,
    &darts_hits_command,  &darts_routes_command, &darts_count_command,  &judge_command,
    &ask_command,
};

const command *commands[COUNT_OF(planned) + 1];

__attribute__((constructor)) static void list_commands(void)
{
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(planned); i++) {
        if (planned[i]) {
            commands[count++] = planned[i];
        }
    }
}
