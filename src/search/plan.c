#include "search/plan.h"

#include <stdlib.h>
#include <string.h>

static void init_step(plan_step *made)
{
    *made = (plan_step){.kind = PLAN_START};
    mpq_init(made->chance);
    mpq_init(made->odds);
    mpq_set_ui(made->chance, 1, 1);
}

static void clear_step(plan_step *gone)
{
    plan_drop_steps(gone);
    mpq_clear(gone->chance);
    mpq_clear(gone->odds);
    free(gone->words);
    free(gone->detail);
}

plan_step *plan_new(void)
{
    plan_step *root = malloc(sizeof *root);
    if (root) {
        init_step(root);
    }
    return root;
}

void plan_free(plan_step *root)
{
    if (root) {
        clear_step(root);
        free(root);
    }
}

bool plan_add_steps(plan_step *step, uint32_t count)
{
    step->next = malloc(count * sizeof *step->next);
    for (; step->next && step->next_count < count; step->next_count++) {
        init_step(&step->next[step->next_count]);
    }
    return step->next != NULL;
}

void plan_drop_steps(plan_step *step)
{
    for (uint32_t i = 0; i < step->next_count; i++) {
        clear_step(&step->next[i]);
    }
    free(step->next);
    step->next = NULL;
    step->next_count = 0;
}

bool plan_end(plan_step *step, plan_kind ending)
{
    if (!plan_add_steps(step, 1)) {
        return false;
    }
    step->next->kind = ending;
    mpq_set(step->next->odds, step->odds);
    return true;
}

void plan_mean_odds(const plan_step *step, mpq_t mean)
{
    mpq_t part;
    mpq_init(part);
    mpq_set_ui(mean, 0, 1);
    for (uint32_t i = 0; i < step->next_count; i++) {
        mpq_mul(part, step->next[i].chance, step->next[i].odds);
        mpq_add(mean, mean, part);
    }
    mpq_clear(part);
}

bool plan_same_sequel(const plan_step *first, const plan_step *second)
{
    bool same = first->next_count == second->next_count && mpq_equal(first->odds, second->odds);
    for (uint32_t i = 0; same && i < first->next_count; i++) {
        const plan_step *one = &first->next[i];
        const plan_step *other = &second->next[i];
        same = one->kind == other->kind && one->card == other->card &&
               one->number == other->number && mpq_equal(one->chance, other->chance) &&
               plan_same_sequel(one, other);
    }
    return same;
}

static int compare_chances(const void *first, const void *second)
{
    const plan_step *one = first;
    const plan_step *other = second;
    int order = mpq_cmp(other->odds, one->odds);
    order = order ? order : (one->next->kind == PLAN_CUT) - (other->next->kind == PLAN_CUT);
    order = order ? order : mpq_cmp(one->chance, other->chance);
    order = order ? order : strcmp(one->card ? one->card : "", other->card ? other->card : "");
    return order ? order : (int)one->number - (int)other->number;
}

/* Joins the last step with those from `first` on that the same line follows. */
static void join(plan_step *step, uint32_t first)
{
    plan_step rest = step->next[step->next_count - 1];
    uint32_t kept = 0;
    for (uint32_t i = 0; i + 1 < step->next_count; i++) {
        if (i >= first && plan_same_sequel(&step->next[i], &rest)) {
            mpq_add(rest.chance, rest.chance, step->next[i].chance);
            clear_step(&step->next[i]);
        } else {
            step->next[kept++] = step->next[i];
        }
    }
    if (kept + 1 < step->next_count || rest.nameless || (kept > 0 && mpq_sgn(rest.odds) == 0)) {
        rest.number = rest.kind;
        rest.kind = PLAN_OTHERWISE;
        rest.card = NULL;
    }
    step->next[kept] = rest;
    step->next_count = kept + 1;
}

/* If one line follows most of the worst chances, a step with that line goes last (Boyer and
 * Moore's majority vote). */
static void put_commonest_last(plan_step *step)
{
    plan_step *last = &step->next[step->next_count - 1];
    plan_step *first = last;
    while (first > step->next && mpq_equal(first[-1].odds, last->odds)) {
        first--;
    }
    plan_step *leader = last;
    int64_t lead = 0;
    for (plan_step *voter = first; voter <= last; voter++) {
        leader = lead == 0 ? voter : leader;
        lead += plan_same_sequel(voter, leader) ? 1 : -1;
    }
    lead = 0;
    for (const plan_step *voter = first; voter <= last; voter++) {
        lead += plan_same_sequel(voter, leader) ? 1 : -1;
    }
    if (lead > 0 && !last->nameless && !plan_same_sequel(leader, last)) {
        plan_step moved = *leader;
        memmove(leader, leader + 1, (size_t)(last - leader) * sizeof moved);
        *last = moved;
    }
}

void plan_gather(plan_step *step)
{
    qsort(step->next, step->next_count, sizeof *step->next, compare_chances);
    put_commonest_last(step);
    join(step, 0);
}

void plan_join_last(plan_step *step)
{
    uint32_t first = step->next_count - 1;
    while (first > 0 &&
           plan_same_sequel(&step->next[first - 1], &step->next[step->next_count - 1])) {
        first--;
    }
    join(step, first);
}
