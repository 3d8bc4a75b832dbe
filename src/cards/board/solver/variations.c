/* The odds of positions that differ a little from the start: in a card, or in the enemy's health.
 */
#include <stdlib.h>
#include <string.h>

#include "cards/board/solver/solver.h"
#include "cards/board/zones.h"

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

bool solve_outs(board_solver *work)
{
    lethal_solution *solved = work->solved;
    solved->outs = malloc(MOST_ENTITIES * sizeof *solved->outs);
    solved->out_count = 0;
    bool done = solved->outs != NULL;
    /* Where a card has both, a shuffled copy is taken before one whose place is known. */
    for (int known = 0; done && known <= 1; known++) {
        FOR_EACH_SLOT(slot, work->start->zones[IN_DECK])
        {
            const entity *pile = &work->start->entities[slot];
            if (done && (pile->depth != 0) == known && !is_listed(solved, pile->card->printed)) {
                card_odds *out = &solved->outs[solved->out_count++];
                out->card = pile->card->printed;
                odds_range_init(&out->odds);
                board_state_copy(&work->trial, work->start);
                move_to_hand(work, &work->trial, slot);
                done = solver_weigh_position(work, &work->trial, NULL, &out->odds);
            }
        }
    }
    if (done) {
        qsort(solved->outs, solved->out_count, sizeof *solved->outs, compare_outs);
    }
    return done;
}

/* Cards may read the enemy's health, so no point is inferred from its neighbours. */
bool solve_curve(board_solver *work)
{
    lethal_solution *solved = work->solved;
    int32_t most = entity_health(&work->start->entities[ENEMY]);
    solved->curve = malloc((size_t)larger_of(most, 1) * sizeof *solved->curve);
    bool done = solved->curve != NULL;
    for (int32_t health = 1; done && health <= most; health++) {
        odds_range *point = &solved->curve[solved->curve_count++];
        odds_range_init(point);
        board_state_copy(&work->trial, work->start);
        work->trial.entities[ENEMY].damage += most - health;
        board_refresh(work->game, &work->trial);
        if (health == most) {
            odds_range_copy(point, &solved->odds);
        } else {
            done = solver_weigh_position(work, &work->trial, NULL, point);
        }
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

/* Raises `*damage` to the most that has odds of at least `wanted`. A success is much the cheaper
 * answer, so it climbs by small steps, and after a failure halves the gap. */
static bool climb(board_solver *work, mpq_srcptr wanted, int32_t *damage)
{
    int32_t too_much = LETHAL_MOST_DAMAGE + 1;
    bool done = true;
    while (done && *damage + 1 < too_much && !search_stopped(work->run)) {
        int32_t tried = smaller_of(*damage + 1 + *damage / 16, (*damage + too_much) / 2);
        odds_range odds;
        odds_range_init(&odds);
        set_damage_needed(work, &work->trial, tried);
        done = solver_weigh_position(work, &work->trial, wanted, &odds);
        *(mpq_cmp(odds.lower, wanted) >= 0 ? damage : &too_much) = tried;
        odds_range_clear(&odds);
    }
    return done;
}

static bool plan_damage(board_solver *work, mpq_srcptr certain)
{
    board_state *weakened = malloc(sizeof *weakened);
    if (!weakened) {
        return false;
    }
    set_damage_needed(work, weakened, work->solved->sure_damage);
    survey known = solver_survey(work, weakened);
    bool done = solver_plan(work, &known, certain, &work->solved->damage_plan);
    free(weakened);
    return done;
}

bool solve_damage(board_solver *work)
{
    lethal_solution *solved = work->solved;
    mpq_t wanted;
    mpq_init(wanted);
    mpq_set_ui(wanted, 1, 1);
    bool done = climb(work, wanted, &solved->sure_damage);
    if (done && work->options->plan && mpq_sgn(solved->odds.lower) == 0 &&
        solved->sure_damage > 0) {
        done = plan_damage(work, wanted);
    }
    search_least_odds(wanted);
    solved->possible_damage = solved->sure_damage;
    done = done && climb(work, wanted, &solved->possible_damage);
    solved->damage_is_exact =
        !search_stopped(work->run) && solved->possible_damage < LETHAL_MOST_DAMAGE;
    mpq_clear(wanted);
    return done;
}
