#include "search/offer.h"

static uint32_t group_of(const offer *options, uint32_t weight)
{
    uint32_t group = 0;
    while (group < options->group_count && options->groups[group].weight != weight) {
        group++;
    }
    return group;
}

bool offer_add(offer *options, uint32_t weight)
{
    uint32_t group = group_of(options, weight);
    if (group == OFFER_MOST_WEIGHTS) {
        return false;
    }
    options->group_count += group == options->group_count;
    options->groups[group].weight = weight;
    options->groups[group].left++;
    options->option_count++;
    options->total_weight += weight;
    return true;
}

void offer_strike_out(offer *options, uint32_t weight)
{
    options->groups[group_of(options, weight)].left--;
}

static void chance_of_picks(offer *options, uint32_t picks, uint32_t unshown_weight, mpq_t chance)
{
    mpq_set_ui(chance, picks == 0, 1);
    if (picks == 0) {
        return;
    }
    mpq_t first;
    mpq_t others;
    mpq_init(first);
    mpq_init(others);
    for (uint32_t i = 0; i < options->group_count; i++) {
        struct offer_group *group = &options->groups[i];
        if (group->left > 0) {
            mpq_set_ui(first, group->left * group->weight, unshown_weight);
            mpq_canonicalize(first);
            group->left--;
            chance_of_picks(options, picks - 1, unshown_weight - group->weight, others);
            group->left++;
            mpq_mul(others, others, first);
            mpq_add(chance, chance, others);
        }
    }
    mpq_clear(first);
    mpq_clear(others);
}

void offer_chance_of_rest(offer *options, mpq_t chance)
{
    uint32_t picks =
        options->shown < options->option_count ? options->shown : options->option_count;
    chance_of_picks(options, picks, options->total_weight, chance);
}
