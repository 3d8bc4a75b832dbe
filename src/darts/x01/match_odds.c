#include "darts/x01/match_odds.h"

static double leg_win(const match_prospect *match, int legs_from_now)
{
    if (legs_from_now == 0) {
        return match->this_leg;
    }
    bool begins = match->began_this_leg == (legs_from_now % 2 == 0);
    return begins ? match->throwing_first : match->throwing_second;
}

double match_win(const match_prospect *match)
{
    /* By the legs lost from now; a row for each number won, from the most down. */
    double wins[MATCH_MOST_LEGS + 1] = {0};
    for (int lost = 0; lost < match->legs_needed[1]; lost++) {
        wins[lost] = 1;
    }
    for (int won = match->legs_needed[0] - 1; won >= 0; won--) {
        for (int lost = match->legs_needed[1] - 1; lost >= 0; lost--) {
            double leg = leg_win(match, won + lost);
            wins[lost] = leg * wins[lost] + (1 - leg) * wins[lost + 1];
        }
    }
    return wins[0];
}
