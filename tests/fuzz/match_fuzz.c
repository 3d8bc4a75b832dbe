#include "fuzz.h"

#include <stdlib.h>

#include "darts/match/scoring.h"
#include "formats/matches/match_file.h"

/* The solvers index their tables by what scoring lets through. */
static void check_visits(const match_record *match)
{
    for (const recorded_leg *leg = match->legs; leg < match->legs + match->leg_count; leg++) {
        for (size_t i = 0; i < leg->visit_count && !*leg->fault; i++) {
            const recorded_visit *visit = &match->visits[leg->first_visit + i];
            int left = visit->score - visit->points;
            if (visit->points < 0 || visit->points > VISIT_MOST_POINTS || visit->player < 0 ||
                visit->player >= match->player_count ||
                (visit->outcome == DART_FINISHES ? left != 0
                                                 : left < rules_least_score(&match->game.rules))) {
                abort();
            }
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    match_records records = {0};
    failure why;
    bool read = match_file_read((const char *)data, size, &DART_GAME_DEFAULT, &records, &why);
    for (size_t i = 0; read && i < records.count; i++) {
        match_standing standing;
        if (!match_score(&records.matches[i], &standing, &why)) {
            abort();
        }
        if (records.matches[i].leg_count > 0) {
            check_visits(&records.matches[i]);
        }
    }
    records_clear(&records);
    return 0;
}
