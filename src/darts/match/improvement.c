#include "darts/match/improvement.h"

#include "darts/x01/leg_profile.h"

static dart_skill improved(const dart_skill *skill, improvement kind)
{
    dart_skill better = *skill;
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        bool scoring = zone >= ZONE_FIRST_TREBLE && zone < ZONE_FIRST_DOUBLE;
        if (kind == (scoring ? TIGHTER_SCORING : TIGHTER_DOUBLES)) {
            better.zone[zone] = scatter_scaled(&skill->zone[zone], TIGHTER_GROUP);
        }
    }
    return better;
}

bool weigh_improvements(const duellist players[2], const dart_game *game, const watch *watcher,
                        player_prospects prospects[2], failure *why)
{
    watch quiet = {.cancel = watcher->cancel, .cancel_context = watcher->cancel_context};
    leg_profile profiles[2][IMPROVEMENTS];
    for (int who = 0; who < 2; who++) {
        for (int kind = 0; kind < IMPROVEMENTS; kind++) {
            dart_skill skill = improved(&players[who].skill, (improvement)kind);
            if (!leg_profile_of(&skill, game, players[who].score, &quiet, &profiles[who][kind],
                                why)) {
                return false;
            }
        }
    }
    for (int who = 0; who < 2; who++) {
        for (int kind = 0; kind < IMPROVEMENTS; kind++) {
            const leg_profile *own = &profiles[who][kind];
            prospects[who].win[kind] = profile_win(own, &profiles[1 - who][AS_PLAYED]);
            prospects[who].match_average[kind] = profile_average(own, PROFILE_VISITS);
        }
    }
    return true;
}
