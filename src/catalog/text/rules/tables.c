#include "catalog/text/rules/rule.h"

extern const grammar_rule user_rules[];
extern const grammar_rule early_loose_rules[];
extern const grammar_rule kind_rules[];
extern const grammar_rule object_rules[];
extern const grammar_rule amount_rules[];
extern const grammar_rule modifier_rules[];
extern const grammar_rule condition_rules[];
extern const grammar_rule mechanic_rules[];
extern const grammar_rule harm_rules[];
extern const grammar_rule healing_rules[];
extern const grammar_rule buff_rules[];
extern const grammar_rule summon_rules[];
extern const grammar_rule draw_rules[];
extern const grammar_rule new_card_rules[];
extern const grammar_rule cost_rules[];
extern const grammar_rule later_rules[];
extern const grammar_rule sentence_rules[];
extern const grammar_rule trigger_rules[];
extern const grammar_rule standing_rules[];
extern const grammar_rule game_rule_rules[];
extern const grammar_rule loose_rules[];
extern const grammar_rule unread_rules[];

/* Where two rules fit the same words, the one in the earlier table wins. */
const grammar_rule *const rule_tables[] = {
    user_rules,      early_loose_rules, kind_rules,  object_rules,  amount_rules,   modifier_rules,
    condition_rules, mechanic_rules,    harm_rules,  healing_rules, buff_rules,     summon_rules,
    draw_rules,      new_card_rules,    cost_rules,  later_rules,   sentence_rules, trigger_rules,
    standing_rules,  game_rule_rules,   loose_rules, unread_rules,  NULL,
};
