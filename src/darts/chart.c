#include "darts/chart.h"

#include "darts/state.h"

int chart_highest_finish(const dart_rules *rules)
{
    dart_bed last = rules->out == RULE_DOUBLE ? (dart_bed)BED_BULL : bed_of(3, BOARD_SECTORS);
    return (VISIT_DARTS - 1) * BED_MOST_POINTS + bed_points(last);
}

bool chart_row_is_sound(const dart_rules *rules, const chart_row *row, failure *fault)
{
    int points = 0;
    if (row->length == 0) {
        return !state_can_finish(rules, row->score, row->darts_left) ||
               fail_invalid(fault, "gives no route, but there is a finish");
    }
    for (size_t i = 0; i < row->length; i++) {
        if (!rules_have_bed(rules, row->route[i])) {
            return fail_invalid(fault, "uses the outer bull, which a full bull lacks");
        }
        points += bed_points(row->route[i]);
    }
    if (points != row->score - row->leaves) {
        return fail_invalid(fault, "adds up to %d, not %d", points, row->score - row->leaves);
    }
    if (row->length > (size_t)row->darts_left) {
        return fail_invalid(fault, "takes %zu darts, with %d in hand", row->length,
                            row->darts_left);
    }
    if (row->leaves > 0) {
        return row->leaves >= rules_least_score(rules) ||
               fail_invalid(fault, "leaves %d, a bust", row->leaves);
    }
    static const char *const wanted[] = {"a double", "a double or a treble", "a bed that scores",
                                         "a treble"};
    dart_bed last = row->route[row->length - 1];
    return rules_may_finish(rules, last) ||
           fail_invalid(fault, "ends on %s, not on %s", bed_name(last), wanted[rules->out]);
}
