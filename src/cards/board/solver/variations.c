/* The odds of positions that differ a little from the start: by a move, in a card, or in the
 * enemy's health. */
#include <stdlib.h>
#include <string.h>

#include "cards/board/solver/solver.h"
#include "cards/board/zones.h"

static int compare_moves(const void *first, const void *second)
{
    const move_odds *one = first;
    const move_odds *other = second;
    int order = mpq_cmp(other->odds.lower, one->odds.lower);
    order = order ? order : mpq_cmp(other->odds.upper, one->odds.upper);
    return order ? order : memcmp(&one->move, &other->move, sizeof one->move);
}

static bool list_moves(board_solver *work, sight seen)
{
    lethal_solution *solved = work->solved;
    board_state_copy(&work->trial, work->start);
    uint32_t count = distinct_moves(work->game, &work->trial, seen, work->moves);
    solved->moves = malloc(count * sizeof *solved->moves);
    for (; solved->moves && solved->move_count < count; solved->move_count++) {
        solved->moves[solved->move_count].move = work->moves[solved->move_count];
        odds_range_init(&solved->moves[solved->move_count].odds);
    }
    return solved->moves != NULL;
}

static bool weigh_moves(board_solver *work, sight seen, search_turn *turn)
{
    lethal_solution *solved = work->solved;
    uint32_t count = solved->move_count;
    board_goal *from = malloc(count * sizeof *from);
    search_goal *goals = calloc(count, sizeof *goals);
    bool done = from && goals;
    for (uint32_t i = 0; done && i < count; i++) {
        move_odds *first = &solved->moves[i];
        odds_range_lower(&first->odds, solved->odds.upper);
        from[i] = (board_goal){.state = work->start, .move = &first->move, .seen = seen};
        goals[i] = (search_goal){&from[i], NODE_CHOICE, &first->odds, NULL};
    }
    done = done && search_take_turn(work->run, turn, 1, goals, count, NULL);
    for (uint32_t i = 0; i < count; i++) {
        odds_range_raise(&solved->odds, solved->moves[i].odds.lower);
    }
    free(from);
    free(goals);
    return done;
}

/* For the solver's `trial`. Exact odds are spared its survey. */
static bool weigh_trial(board_solver *work, search_turn *turn, uint32_t shares, mpq_srcptr wanted,
                        odds_range *odds)
{
    if (odds_range_is_exact(odds)) {
        return true;
    }
    survey known = solver_survey(work, &work->trial);
    return solver_weigh_position(work, turn, shares, &known, wanted, odds);
}

static int compare_outs(const void *first, const void *second)
{
    const card_odds *one = first;
    const card_odds *other = second;
    int order = mpq_cmp(other->odds.lower, one->odds.lower);
    order = order ? order : mpq_cmp(other->odds.upper, one->odds.upper);
    return order ? order : strcmp(one->card->name, other->card->name);
}

static bool is_listed(const lethal_solution *solved, const printed_card *card)
{
    for (uint32_t i = 0; i < solved->out_count; i++) {
        if (strcmp(solved->outs[i].card->name, card->name) == 0) {
            return true;
        }
    }
    return false;
}

/* The card is not drawn, so nothing is set off. A full hand burns it. */
static void move_to_hand(board_solver *work, board_state *state, uint32_t pile)
{
    board_run run;
    run_init(&run, work->game, state);
    zones_to_hand(&run, state->entities[pile].copies > 1 ? run_split(&run, pile) : pile, YOU);
    board_tidy(state);
    board_refresh(work->game, state);
}

static bool list_outs(board_solver *work)
{
    lethal_solution *solved = work->solved;
    solved->outs = malloc(MOST_ENTITIES * sizeof *solved->outs);
    solved->out_count = 0;
    /* Where a card has both, a shuffled copy is taken before one whose place is known. */
    for (int known = 0; solved->outs && known <= 1; known++) {
        FOR_EACH_SLOT(slot, work->start->zones[IN_DECK])
        {
            const entity *pile = &work->start->entities[slot];
            if ((pile->depth != 0) == known && !is_listed(solved, pile->card->printed)) {
                work->out_piles[solved->out_count] = (uint8_t)slot;
                card_odds *out = &solved->outs[solved->out_count++];
                out->card = pile->card->printed;
                odds_range_init(&out->odds);
            }
        }
    }
    return solved->outs != NULL;
}

static bool weigh_outs(board_solver *work, search_turn *turn)
{
    lethal_solution *solved = work->solved;
    bool done = true;
    for (uint32_t i = 0; done && i < solved->out_count; i++) {
        board_state_copy(&work->trial, work->start);
        move_to_hand(work, &work->trial, work->out_piles[i]);
        done = weigh_trial(work, turn, solved->out_count, NULL, &solved->outs[i].odds);
    }
    return done;
}

static bool list_curve(board_solver *work)
{
    lethal_solution *solved = work->solved;
    int32_t most = entity_health(&work->start->entities[ENEMY]);
    solved->curve = malloc((size_t)larger_of(most, 1) * sizeof *solved->curve);
    while (solved->curve && (int32_t)solved->curve_count < most) {
        odds_range_init(&solved->curve[solved->curve_count++]);
    }
    return solved->curve != NULL;
}

/* Cards may read the enemy's health, so no point is inferred from its neighbours. */
static bool weigh_curve(board_solver *work, search_turn *turn)
{
    lethal_solution *solved = work->solved;
    uint32_t most = solved->curve_count;
    bool done = true;
    for (uint32_t health = 1; done && health < most; health++) {
        board_state_copy(&work->trial, work->start);
        work->trial.entities[ENEMY].damage += (int32_t)(most - health);
        board_refresh(work->game, &work->trial);
        done = weigh_trial(work, turn, most, NULL, &solved->curve[health - 1]);
    }
    if (most > 0) {
        odds_range_copy(&solved->curve[most - 1], &solved->odds);
    }
    return done;
}

/* The start, with an enemy whom just so much damage kills, and who is as far from full health. */
static void set_damage_needed(board_solver *work, board_state *state, int32_t damage)
{
    board_state_copy(state, work->start);
    entity *enemy = &state->entities[ENEMY];
    int16_t *armor = &state->sides[ENEMY].armor;
    *armor = (int16_t)smaller_of(*armor, damage - 1);
    enemy->max_health = (int16_t)(enemy->max_health + damage - *armor - entity_health(enemy));
    board_refresh(work->game, state);
}

/* Raises `*damage` to the most that has odds of at least `wanted`, and lowers `*refuted` to meet
 * it. A success is much the cheaper answer, so it climbs by small steps, and otherwise halves the
 * gap. */
static bool climb(board_solver *work, search_turn *turn, mpq_srcptr wanted, int32_t *damage,
                  int32_t *refuted)
{
    /* The position itself is one of the tries, and has had far more of the budget. */
    int32_t left = board_enemy_left(work->start);
    if (left > *damage && left < *refuted && mpq_cmp(work->solved->odds.lower, wanted) >= 0) {
        *damage = left;
    }
    int32_t too_much = *refuted;
    bool done = true;
    while (done && *damage + 1 < too_much && !search_stopped(work->run)) {
        int32_t tried = smaller_of(*damage + 1 + *damage / 16, (*damage + too_much) / 2);
        odds_range odds;
        odds_range_init(&odds);
        set_damage_needed(work, &work->trial, tried);
        done = weigh_trial(work, turn, 1, wanted, &odds);
        *(mpq_cmp(odds.lower, wanted) >= 0 ? damage : &too_much) = tried;
        *refuted = mpq_cmp(odds.upper, wanted) < 0 ? tried : *refuted;
        odds_range_clear(&odds);
    }
    return done;
}

static bool weigh_damage(board_solver *work, search_turn *turn)
{
    lethal_solution *solved = work->solved;
    mpq_t wanted;
    mpq_init(wanted);
    mpq_set_ui(wanted, 1, 1);
    bool done = climb(work, turn, wanted, &solved->sure_damage, &work->unsure_damage);
    search_least_odds(wanted);
    solved->possible_damage = larger_of(solved->possible_damage, solved->sure_damage);
    done = done && climb(work, turn, wanted, &solved->possible_damage, &work->impossible_damage);
    solved->damage_is_exact = work->unsure_damage == solved->sure_damage + 1 &&
                              work->impossible_damage == solved->possible_damage + 1 &&
                              solved->possible_damage < LETHAL_MOST_DAMAGE;
    mpq_clear(wanted);
    return done;
}

bool variations_list(board_solver *work, const survey *start)
{
    const lethal_options *options = work->options;
    work->unsure_damage = work->impossible_damage = LETHAL_MOST_DAMAGE + 1;
    return (!options->moves || list_moves(work, start->seen)) &&
           (!options->outs || list_outs(work)) && (!options->curve || list_curve(work));
}

bool variations_weigh(board_solver *work, const survey *start, search_turn *turn)
{
    const lethal_options *options = work->options;
    return (!options->moves || weigh_moves(work, start->seen, turn)) && weigh_outs(work, turn) &&
           weigh_curve(work, turn) && (!options->damage || weigh_damage(work, turn));
}

void variations_sort(lethal_solution *solved)
{
    if (solved->move_count > 0) {
        qsort(solved->moves, solved->move_count, sizeof *solved->moves, compare_moves);
    }
    if (solved->out_count > 0) {
        qsort(solved->outs, solved->out_count, sizeof *solved->outs, compare_outs);
    }
}

bool variations_plan_damage(board_solver *work)
{
    board_state *weakened = malloc(sizeof *weakened);
    if (!weakened) {
        return false;
    }
    mpq_t certain;
    mpq_init(certain);
    mpq_set_ui(certain, 1, 1);
    set_damage_needed(work, weakened, work->solved->sure_damage);
    survey known = solver_survey(work, weakened);
    bool done = solver_plan(work, &known, certain, &work->solved->damage_plan);
    mpq_clear(certain);
    free(weakened);
    return done;
}
