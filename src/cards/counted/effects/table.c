/* Every effect that a card may have. */
#include "cards/counted/effect.h"

#define EACH_EFFECT(ROW)                                                                           \
    ROW(damage)                                                                                    \
    ROW(attack)                                                                                    \
    ROW(missiles)                                                                                  \
    ROW(self_damage)                                                                               \
    ROW(armor)                                                                                     \
    ROW(draw)                                                                                      \
    ROW(search)                                                                                    \
    ROW(look)                                                                                      \
    ROW(discover)                                                                                  \
    ROW(sift)                                                                                      \
    ROW(scry)                                                                                      \
    ROW(dredge)                                                                                    \
    ROW(give)                                                                                      \
    ROW(discard)                                                                                   \
    ROW(mana)                                                                                      \
    ROW(discount)                                                                                  \
    ROW(least_price)                                                                               \
    ROW(on)                                                                                        \
    ROW(on_attack)                                                                                 \
    ROW(add)                                                                                       \
    ROW(set)                                                                                       \
    ROW(equip)                                                                                     \
    ROW(if)                                                                                        \
    ROW(choose)                                                                                    \
    ROW(worst)

#define DECLARE(name) extern const effect_rule effect_##name;
#define ADDRESS(name) &effect_##name,

EACH_EFFECT(DECLARE)

const effect_rule *const effect_rules[] = {EACH_EFFECT(ADDRESS) NULL};

const effect_rule *effect_rule_named(const char *key)
{
    const effect_rule *const *rule = effect_rules;
    while (*rule && strcmp((*rule)->keys[0], key) != 0) {
        rule++;
    }
    return *rule;
}

flow effect_does_nothing(const game *rules, turn_state *now, const op *step)
{
    (void)rules;
    (void)now;
    (void)step;
    return FLOW_NEXT;
}
