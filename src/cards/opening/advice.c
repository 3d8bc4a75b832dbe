#include "cards/opening/advice.h"

#include <stdlib.h>
#include <string.h>

#include "cards/opening/deals.h"

enum { MOST_RULES = 5, MOST_TRIED_ORDERS = 6, MOST_DEALS_ADVISED = 200000 };

/* Every deal, written out. */
typedef struct deal_list {
    const opening *asked;
    const deal_verdict *verdicts;
    const char *const *names;
    uint32_t groups;
    size_t count;
    uint8_t *counts;
    bool *told; /* the sentences so far cover it */
    double all_ways;
} deal_list;

static const uint8_t *counts_of(const deal_list *deals, size_t index)
{
    return deals->counts + index * deals->groups;
}

static void copy_deal(const deal_list *deals, size_t index, uint32_t *counts)
{
    for (uint32_t group = 0; group < deals->groups; group++) {
        counts[group] = counts_of(deals, index)[group];
    }
}

static void add_share(const deal_list *deals, double ways, text *out)
{
    double percent = 100 * ways / deals->all_ways;
    if (percent < 0.05 || percent >= 99.95) {
        text_add(out, percent < 50 ? "under 0.1%" : "over 99.9%");
    } else {
        text_printf(out, "%.1f%%", percent);
    }
}

/* The joint before item `index` of `count`: "A, B and C". */
static const char *joint(uint32_t index, uint32_t count)
{
    return index == 0 ? "" : index + 1 < count ? ", " : " and ";
}

/* Of the deals that are not yet told of and that `wanted` marks in `best`, or all if it is 0: their
 * ways, and the likeliest. */
static double untold(const deal_list *deals, uint32_t wanted, size_t *likeliest)
{
    double ways = 0;
    for (size_t i = 0; i < deals->count; i++) {
        const deal_verdict *verdict = &deals->verdicts[i];
        if (!deals->told[i] && (verdict->best & wanted) == wanted) {
            bool likelier = ways == 0 || verdict->ways > deals->verdicts[*likeliest].ways;
            *likeliest = likelier ? i : *likeliest;
            ways += verdict->ways;
        }
    }
    return ways;
}

/* A rule for a London mulligan: a range for each group. */
typedef struct keep_rule {
    uint8_t least[GOAL_MOST_GROUPS];
    uint8_t most[GOAL_MOST_GROUPS];
} keep_rule;

static bool rule_covers(const keep_rule *rule, const deal_list *deals, size_t index)
{
    const uint8_t *counts = counts_of(deals, index);
    for (uint32_t group = 1; group < deals->groups; group++) {
        if (counts[group] < rule->least[group] || counts[group] > rule->most[group]) {
            return false;
        }
    }
    return true;
}

/* Widens one range as far as it covers no deal that should be thrown back. */
static void widen(keep_rule *rule, const deal_list *deals, uint32_t kept, uint32_t group)
{
    uint8_t start = rule->least[group];
    rule->least[group] = 0;
    rule->most[group] = (uint8_t)deals->asked->dealt;
    for (size_t i = 0; i < deals->count; i++) {
        if (!(deals->verdicts[i].best & kept) && rule_covers(rule, deals, i)) {
            uint8_t count = counts_of(deals, i)[group];
            if (count < start) {
                rule->least[group] = (uint8_t)(count + 1);
            } else {
                rule->most[group] = (uint8_t)(count - 1);
            }
        }
    }
}

/* The rule around one deal that covers most, of those that a few orders of widening give. */
static keep_rule grow_rule(const deal_list *deals, uint32_t kept, size_t seed)
{
    keep_rule best = {0};
    double best_ways = -1;
    for (uint32_t start = 0; start + 1 < deals->groups && start < MOST_TRIED_ORDERS; start++) {
        keep_rule rule = {0};
        memcpy(rule.least, counts_of(deals, seed), deals->groups);
        memcpy(rule.most, counts_of(deals, seed), deals->groups);
        for (uint32_t step = 0; step + 1 < deals->groups; step++) {
            widen(&rule, deals, kept, 1 + (start + step) % (deals->groups - 1));
        }
        double ways = 0;
        for (size_t i = 0; i < deals->count; i++) {
            ways += !deals->told[i] && rule_covers(&rule, deals, i) ? deals->verdicts[i].ways : 0;
        }
        if (ways > best_ways) {
            best = rule;
            best_ways = ways;
        }
    }
    return best;
}

static bool has_upper_end(const keep_rule *rule, const deal_list *deals, uint32_t group)
{
    uint32_t room = deals->asked->dealt;
    for (uint32_t other = 1; other < deals->groups; other++) {
        room -= other == group ? 0 : rule->least[other];
    }
    return rule->most[group] < room && rule->most[group] < deals->asked->goal->copies[group];
}

static void add_range(uint32_t least, uint32_t most, bool capped, text *out)
{
    if (!capped) {
        text_printf(out, "%u+ ", least);
    } else if (least == 0) {
        text_printf(out, most > 0 ? "at most %u " : "no ", most);
    } else {
        text_printf(out, least < most ? "%u-%u " : "exactly %u ", least, most);
    }
}

static void add_rule(const keep_rule *rule, const deal_list *deals, text *out)
{
    uint32_t parts = 0;
    for (uint32_t group = 1; group < deals->groups; group++) {
        parts += rule->least[group] > 0 || has_upper_end(rule, deals, group);
    }
    for (uint32_t group = 1, written = 0; group < deals->groups; group++) {
        bool capped = has_upper_end(rule, deals, group);
        if (rule->least[group] > 0 || capped) {
            text_add(out, joint(written++, parts));
            add_range(rule->least[group], rule->most[group], capped, out);
            text_add(out, deals->names[group]);
        }
    }
}

static void add_occasion(const opening *asked, uint32_t taken, text *out)
{
    if (taken == 0) {
        text_add(out, "On the first hand, keep ");
    } else {
        text_printf(out, "After %u mulligan%s, keep ", taken, taken > 1 ? "s" : "");
    }
    text_add(out, taken == asked->mulligans ? "whatever comes: no more are allowed.\n" : "");
}

/* Returns whether any deal is thrown back. */
static bool advise_london(deal_list *deals, uint32_t taken, text *out)
{
    uint32_t kept = 1U << taken;
    size_t seed = 0;
    bool keeps_all = true;
    for (size_t i = 0; i < deals->count; i++) {
        deals->told[i] = false;
        keeps_all = keeps_all && (deals->verdicts[i].best & kept);
    }
    double kept_ways = untold(deals, kept, &seed);
    add_occasion(deals->asked, taken, out);
    if (keeps_all || kept_ways == 0) {
        text_add(out, keeps_all ? "any hand.\n" : "nothing: the next hand is always better.\n");
        return !keeps_all;
    }
    double left = kept_ways;
    for (uint32_t rules = 0; rules < MOST_RULES && left > 0; rules++) {
        keep_rule rule = grow_rule(deals, kept, seed);
        text_add(out, rules == 0 ? "a hand with " : "; or with ");
        add_rule(&rule, deals, out);
        for (size_t i = 0; i < deals->count; i++) {
            deals->told[i] |= rule_covers(&rule, deals, i);
        }
        left = untold(deals, kept, &seed);
    }
    text_add(out, ". That is ");
    add_share(deals, kept_ways - left, out);
    text_add(out, left > 0 ? " of hands. Another " : " of hands; mulligan the others.\n");
    if (left > 0) {
        add_share(deals, left, out);
        text_add(out, " are keeps too; give the hand to see which.\n");
    }
    return true;
}

/* A rule for a partial mulligan keeps up to `limits` of each group. Marks the deals for which that
 * is a best choice, and returns their ways. */
static double apply_limits(deal_list *deals, const uint32_t *limits)
{
    double ways = 0;
    for (size_t i = 0; i < deals->count; i++) {
        uint32_t dealt[GOAL_MOST_GROUPS];
        uint32_t keep[GOAL_MOST_GROUPS];
        for (uint32_t group = 0; group < deals->groups; group++) {
            dealt[group] = counts_of(deals, i)[group];
            keep[group] = dealt[group] < limits[group] ? dealt[group] : limits[group];
        }
        deals->told[i] =
            deals->verdicts[i].best >> opening_kept_set(dealt, keep, deals->groups) & 1;
        ways += deals->told[i] ? deals->verdicts[i].ways : 0;
    }
    return ways;
}

/* Coordinate ascent, from keeping what the goal can use. Of equal limits the lowest is taken. */
static void choose_limits(deal_list *deals, uint32_t *limits)
{
    enum { ROUNDS = 2 };
    uint32_t dealt = deals->asked->dealt;
    for (uint32_t group = 0; group < deals->groups; group++) {
        limits[group] = goal_saturation(deals->asked->goal, group, 0);
    }
    for (uint32_t step = 0; step < ROUNDS * deals->groups; step++) {
        uint32_t *limit = &limits[step % deals->groups];
        uint32_t best = 0;
        double best_ways = -1;
        for (*limit = 0; *limit <= dealt; ++*limit) {
            double ways = apply_limits(deals, limits);
            best = ways > best_ways ? *limit : best;
            best_ways = ways > best_ways ? ways : best_ways;
        }
        *limit = best;
    }
    apply_limits(deals, limits);
}

/* "2 Key and 1 other card", the blanks last; `as_limits` gives "up to 2 Key and every Lock". */
static void add_cards(const deal_list *deals, const uint32_t *counts, bool as_limits, text *out)
{
    uint32_t parts = 0;
    for (uint32_t group = 0; group < deals->groups; group++) {
        parts += counts[group] > 0;
    }
    text_add(out, parts == 0 ? "nothing" : "");
    for (uint32_t step = 1, written = 0; step <= deals->groups; step++) {
        uint32_t group = step % deals->groups;
        uint32_t count = counts[group];
        if (count == 0) {
            continue;
        }
        bool all = as_limits &&
                   (count >= deals->asked->dealt || count >= deals->asked->goal->copies[group]);
        text_add(out, joint(written++, parts));
        text_printf(out, all ? "every " : as_limits && count > 1 ? "up to %u " : "%u ", count);
        text_add(out, deals->names[group]);
        text_add(out, group == GROUP_OF_BLANKS && count > 1 && !all ? "s" : "");
    }
}

static void add_exception(const deal_list *deals, size_t index, text *out)
{
    uint32_t dealt[GOAL_MOST_GROUPS];
    copy_deal(deals, index, dealt);
    text_add(out, "But of ");
    add_cards(deals, dealt, false, out);
    for (uint32_t size = 0; size <= deals->asked->dealt; size++) {
        deal keep;
        for (bool more = deal_first(&keep, dealt, deals->groups, size); more;
             more = deal_next(&keep)) {
            if (deals->verdicts[index].best >> opening_kept_set(dealt, keep.counts, deals->groups) &
                1) {
                text_add(out, ", keep ");
                if (size < deals->asked->dealt) {
                    add_cards(deals, keep.counts, false, out);
                }
                text_add(out, size < deals->asked->dealt ? "" : "all");
                text_add(out, ".\n");
                return;
            }
        }
    }
}

/* A new card may overrun a range. Returns whether the limits would risk that for any deal. */
static bool tell_of_whole_hands(deal_list *deals)
{
    bool any = false;
    for (size_t i = 0; i < deals->count; i++) {
        uint32_t dealt[GOAL_MOST_GROUPS];
        copy_deal(deals, i, dealt);
        if (!deals->told[i] && goal_shortfall(deals->asked->goal, dealt) == 0) {
            any = deals->told[i] = true;
        }
    }
    return any;
}

static void advise_partial(deal_list *deals, text *out)
{
    uint32_t limits[GOAL_MOST_GROUPS] = {0};
    choose_limits(deals, limits);
    text_add(out, "Keep ");
    add_cards(deals, limits, true, out);
    text_add(out, ", and replace the rest.\n");
    size_t index = 0;
    text_add(out,
             tell_of_whole_hands(deals) ? "But keep the whole hand if it meets the goal.\n" : "");
    double left = untold(deals, 0, &index);
    for (uint32_t rules = 0; rules < MOST_RULES && left > 0; rules++) {
        add_exception(deals, index, out);
        deals->told[index] = true;
        left = untold(deals, 0, &index);
    }
    if (left > 0) {
        text_add(out, "Another ");
        add_share(deals, left, out);
        text_add(out, " of hands are exceptions too; give the hand to see which.\n");
    }
}

static void advise(deal_list *deals, text *out)
{
    const opening *asked = deals->asked;
    deal dealt;
    size_t index = 0;
    for (bool more = deal_first(&dealt, asked->goal->copies, deals->groups, asked->dealt); more;
         more = deal_next(&dealt), index++) {
        for (uint32_t group = 0; group < deals->groups; group++) {
            deals->counts[index * deals->groups + group] = (uint8_t)dealt.counts[group];
        }
        deals->all_ways += deals->verdicts[index].ways;
    }
    if (asked->rule == MULLIGAN_PARTIAL) {
        advise_partial(deals, out);
        return;
    }
    for (uint32_t taken = asked->taken; taken < asked->mulligans; taken++) {
        if (!advise_london(deals, taken, out)) {
            return;
        }
    }
    add_occasion(asked, asked->mulligans, out);
}

void opening_advise(const opening *asked, const opening_result *result, const char *const *names,
                    text *out)
{
    if (result->verdict_count == 0 || result->verdict_count > MOST_DEALS_ADVISED) {
        text_add(out, result->verdict_count == 0
                          ? "There is no mulligan to take, so keep every hand.\n"
                          : "There are too many kinds of hand to put in words; give the hand to "
                            "see what to keep.\n");
        return;
    }
    deal_list deals = {.asked = asked,
                       .verdicts = result->verdicts,
                       .names = names,
                       .groups = asked->goal->group_count,
                       .count = result->verdict_count};
    deals.counts = calloc(deals.count, deals.groups);
    deals.told = calloc(deals.count, sizeof *deals.told);
    if (deals.counts && deals.told) {
        advise(&deals, out);
    } else {
        out->failed = true;
    }
    free(deals.counts);
    free(deals.told);
}
