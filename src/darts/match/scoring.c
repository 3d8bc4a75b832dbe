#include "darts/match/scoring.h"

#include "core/array.h"
#include "darts/match/visit_scoring.h"

static void begin_leg(const match_record *match, int starter, match_standing *standing)
{
    standing->starter = standing->to_throw = starter;
    for (int player = 0; player < match->player_count; player++) {
        standing->players[player].state = state_at_visit_start(
            record_start(match, player), match->game.rules.in == RULE_STRAIGHT);
    }
}

static void count_visit(player_standing *player, const recorded_visit *visit,
                        const visit_score *score, bool early)
{
    player->state = score->next;
    player->points += visit->points;
    player->darts += visit->counted;
    player->first_nine_points += early ? visit->points : 0;
    player->first_nine_darts += early ? visit->counted : 0;
    player->doubles_thrown += score->darts_at_double;
    player->doubles_unknown |= score->doubles_unknown;
    if (visit->outcome == DART_FINISHES) {
        player->doubles_hit++;
        player->highest_finish =
            visit->points > player->highest_finish ? visit->points : player->highest_finish;
    }
}

static bool play_visit(const match_record *match, recorded_leg *leg, size_t place, bool last,
                       match_standing *standing, failure *why)
{
    recorded_visit *visit = &match->visits[leg->first_visit + place];
    visit->player = visit->player == NOBODY ? standing->to_throw : visit->player;
    if (leg->winner != NOBODY) {
        return fail_invalid(why, "the leg was finished in the visit before");
    }
    for (size_t back = 1; back <= place && back < (size_t)match->player_count; back++) {
        if ((visit - back)->player == visit->player) {
            return match->player_count == 2
                       ? fail_invalid(why, "the same player throws twice running")
                       : fail_invalid(why,
                                      "the turns don't go round all %d players; is a name spelt in "
                                      "two ways?",
                                      match->player_count);
        }
    }
    player_standing *player = &standing->players[visit->player];
    visit_score score;
    if (!visit_scoring(match, player->state, last, visit, &score, why)) {
        return false;
    }
    count_visit(player, visit, &score, place / (size_t)match->player_count < 3);
    bool over = visit->outcome != DART_PLAYS_ON || visit->counted == VISIT_DARTS;
    standing->to_throw = (visit->player + over) % match->player_count;
    leg->winner = visit->outcome == DART_FINISHES ? visit->player : NOBODY;
    return true;
}

/* A lone player's record may stop wherever an unrecorded opponent finished. */
static bool play_leg(const match_record *match, recorded_leg *leg, bool last,
                     match_standing *standing)
{
    failure why;
    size_t place = 0;
    bool ok = standing->winner == NOBODY || fail_invalid(&why, "the match was already won");
    for (; ok && place < leg->visit_count; place += ok) {
        bool open_ended = last && place + 1 == leg->visit_count && leg->awarded == NOBODY;
        ok = play_visit(match, leg, place, open_ended, standing, &why);
    }
    if (ok && leg->winner == NOBODY && leg->awarded == NOBODY && !last && match->player_count > 1) {
        ok = fail_invalid(&why, "the leg ends there, but nobody has finished");
        place -= place > 0;
    }
    if (!ok) {
        uint32_t line = leg->visit_count > 0 ? match->visits[leg->first_visit + place].line : 0;
        leg_set_fault(leg, place + 1, line, why.message);
    }
    return ok;
}

/* Returns whether the leg ends a set. */
static bool award_leg(const match_record *match, const recorded_leg *leg, match_standing *standing)
{
    player_standing *player = &standing->players[leg->winner];
    player->legs_won++;
    bool enough = ++player->legs == match->legs_to_win;
    if (match->sets_to_win == 0 && match->legs_to_win > 0) {
        standing->winner = enough ? leg->winner : NOBODY;
        return false;
    }
    if (!(match->legs_to_win > 0 ? enough : leg->ends_set)) {
        return false;
    }
    standing->winner = ++player->sets == match->sets_to_win ? leg->winner : NOBODY;
    return true;
}

/* A finished record that doesn't say how many legs win was won by whoever ended it in the lead. */
static int evident_winner(const match_record *match, int last_winner,
                          const match_standing *standing)
{
    const player_standing *leader = &standing->players[last_winner];
    for (int player = 0; player < match->player_count; player++) {
        const player_standing *other = &standing->players[player];
        if (other != leader && (other->sets != leader->sets ? other->sets > leader->sets
                                                            : other->legs >= leader->legs)) {
            return NOBODY;
        }
    }
    return last_winner;
}

static void score_leg(const match_record *match, recorded_leg *leg, int starter,
                      match_standing *standing)
{
    if (leg->visit_count > 0 && match->visits[leg->first_visit].player != NOBODY) {
        leg->starter = match->visits[leg->first_visit].player;
    }
    leg->starter = leg->starter == NOBODY ? starter : leg->starter;
    leg->winner = NOBODY;
    match_standing after = *standing;
    begin_leg(match, leg->starter, &after);
    if (!leg->unreadable &&
        play_leg(match, leg, leg + 1 == match->legs + match->leg_count, &after)) {
        leg->fault[0] = '\0';
        *standing = after;
    } else {
        leg->winner = NOBODY;
        standing->faulty_legs++;
    }
    if (leg->winner == NOBODY && standing->winner == NOBODY) {
        leg->winner = leg->awarded;
    }
}

/* The throw passes on with each leg, and each set begins with the player after the last set's. */
static void score_legs(const match_record *match, match_standing *standing)
{
    *standing = (match_standing){.winner = NOBODY};
    begin_leg(match, 0, standing);
    int set = 1;
    int set_starter = NOBODY;
    for (size_t i = 0; i < match->leg_count; i++) {
        recorded_leg *leg = &match->legs[i];
        bool last = i + 1 == match->leg_count;
        leg->set = set;
        score_leg(match, leg, standing->starter, standing);
        set_starter = set_starter == NOBODY ? leg->starter : set_starter;
        bool set_over = leg->winner != NOBODY && award_leg(match, leg, standing);
        if (last && match->is_over && match->legs_to_win == 0 && leg->winner != NOBODY) {
            standing->winner = evident_winner(match, leg->winner, standing);
        }
        if (standing->winner != NOBODY || (last && leg->winner == NOBODY && !*leg->fault)) {
            continue;
        }
        begin_leg(match, ((set_over ? set_starter : leg->starter) + 1) % match->player_count,
                  standing);
        for (int player = 0; set_over && player < match->player_count; player++) {
            standing->players[player].legs = 0;
        }
        set += set_over;
        set_starter = set_over ? NOBODY : set_starter;
    }
    standing->to_throw = standing->winner == NOBODY ? standing->to_throw : NOBODY;
}

/* How many visits from `first` make up a leg: up to a finish, or else all that there are. */
static size_t leg_length(const match_record *match, size_t first)
{
    match_standing standing;
    begin_leg(match, 0, &standing);
    for (size_t place = first; place < match->visit_count; place++) {
        recorded_visit *visit = &match->visits[place];
        dart_state *state = &standing.players[visit->player].state;
        visit_score score;
        failure why;
        if (visit_scoring(match, *state, false, visit, &score, &why) &&
            visit->outcome == DART_FINISHES) {
            return place + 1 - first;
        }
        *state = score.next;
    }
    return match->visit_count - first;
}

static bool split_legs(match_record *match, failure *why)
{
    match->leg_count = 0;
    for (size_t first = 0; first < match->visit_count;) {
        if (!ARRAY_MAKE_ROOM(match->legs, match->leg_count, match->leg_capacity)) {
            return fail_memory(why);
        }
        size_t length = leg_length(match, first);
        match->legs[match->leg_count++] = (recorded_leg){
            .first_visit = first, .visit_count = length, .starter = NOBODY, .awarded = NOBODY};
        first += length;
    }
    return true;
}

/* Returns in `*finished` how many legs add up to a finish. */
static bool score_from(match_record *match, int start, match_standing *standing, int *finished,
                       failure *why)
{
    match->start = start;
    if (match->legs_unmarked && !split_legs(match, why)) {
        return false;
    }
    score_legs(match, standing);
    *finished = 0;
    for (int player = 0; player < match->player_count; player++) {
        *finished += standing->players[player].doubles_hit;
    }
    return true;
}

/* Whether each player's first dart to score, in each of several legs, was a double. */
static bool opens_on_doubles(const match_record *match)
{
    enum { ENOUGH_OPENINGS = 4 };
    int openings = 0;
    for (size_t i = 0; i < match->leg_count; i++) {
        const recorded_leg *leg = &match->legs[i];
        for (size_t place = 0; place < leg->visit_count && !*leg->fault; place++) {
            const recorded_visit *visit = &match->visits[leg->first_visit + place];
            if (visit->points == 0 || visit->score < record_start(match, visit->player)) {
                continue;
            }
            int dart = 0;
            while (dart + 1 < visit->thrown && visit->darts[dart].bed == BED_MISS) {
                dart++;
            }
            if (bed_multiplier(visit->darts[dart].bed) != 2) {
                return false;
            }
            openings++;
        }
    }
    return openings >= ENOUGH_OPENINGS;
}

static bool score_from_any_start(match_record *match, match_standing *standing, failure *why)
{
    static const int starts[] = {
        RECORD_USUAL_START, 301, 701, 401, 601, 801, 901, 1001, 201, 101, 170, 121};
    int finished = 0;
    if (match->start > 0) {
        return score_from(match, match->start, standing, &finished, why);
    }
    /* A long leg passes through another start's finish now and then, so most legs must agree. */
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        if (!score_from(match, starts[i], standing, &finished, why)) {
            return false;
        }
        if (2 * (size_t)finished > match->leg_count || (i == 0 && finished > 0)) {
            return true;
        }
    }
    return score_from(match, RECORD_USUAL_START, standing, &finished, why);
}

bool match_score(match_record *match, match_standing *standing, failure *why)
{
    if (!score_from_any_start(match, standing, why)) {
        return false;
    }
    if (match->in_unstated && opens_on_doubles(match)) {
        match->game.rules.in = RULE_DOUBLE;
        score_legs(match, standing);
    }
    return true;
}
