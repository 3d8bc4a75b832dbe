/* The numbers that a player has besides mana and armor. */
#ifndef OUTS_CARDS_BOARD_COUNTERS_H
#define OUTS_CARDS_BOARD_COUNTERS_H

/* What cards remember of the game so far. A position gives them, and docs/reference/board.md says
 * what each means. */
#define BOARD_COUNTERS(X)                                                                          \
    X(PLAYED, played)                                                                              \
    X(CORPSES, corpses)                                                                            \
    X(CORPSES_SPENT, corpses_spent)                                                                \
    X(DRAWN_THIS_TURN, drawn_this_turn)                                                            \
    X(HERO_DAMAGE_THIS_TURN, hero_damage_this_turn)                                                \
    X(HEALED_THIS_TURN, healed_this_turn)                                                          \
    X(ARMOR_CHANGED, armor_changed)                                                                \
    X(HEALTH_CHANGED, health_changed)                                                              \
    X(DISCOVERED_THIS_TURN, discovered_this_turn)                                                  \
    X(EARLIER_SELF_DAMAGE, earlier_self_damage)                                                    \
    X(HERO_ATTACKS, hero_attacks)                                                                  \
    X(MINION_ATTACKS, minion_attacks)                                                              \
    X(POWER_USES, power_uses)                                                                      \
    X(OVERLOADED, overloaded)                                                                      \
    X(OVERLOAD_OWED, overload_owed)                                                                \
    X(JADE_GOLEMS, jade_golems)                                                                    \
    X(CTHUN, cthun)                                                                                \
    X(INVOKES, invokes)                                                                            \
    X(EXCAVATES, excavates)                                                                        \
    X(IMBUES, imbues)                                                                              \
    X(HERALDS, heralds)                                                                            \
    X(HEALTH_CHANGES, health_changes)                                                              \
    X(WEAPONS_EQUIPPED, weapons_equipped)                                                          \
    X(ELEMENTAL_TURNS, elemental_turns)                                                            \
    X(LLANE_IN_HAND, llane_in_hand)                                                                \
    X(FORGES, forges)

/* Changes to the rules, which auras make: `rule(extra_battlecries)`. */
#define BOARD_RULES(X)                                                                             \
    X(SPELL_DAMAGE, spell_damage)                                                                  \
    X(DOUBLING, doubling)                                                                          \
    X(SPELL_DOUBLING, spell_doubling)                                                              \
    X(EXTRA_BATTLECRIES, extra_battlecries)                                                        \
    X(EXTRA_DEATHRATTLES, extra_deathrattles)                                                      \
    X(EXTRA_END_OF_TURN, extra_end_of_turn)                                                        \
    X(EXTRA_POWER, extra_power)                                                                    \
    X(HEALING_HARMS, healing_harms)                                                                \
    X(HEALING_BONUS, healing_bonus)                                                                \
    X(POWER_DAMAGE, power_damage)                                                                  \
    X(POWER_USES, power_uses)                                                                      \
    X(BOTH_CHOICES, both_choices)                                                                  \
    X(IGNORE_TAUNT, ignore_taunt)                                                                  \
    X(HERO_DAMAGE_CAP, hero_damage_cap)                                                            \
    X(BOTH_TIMELINES, both_timelines)

#define COUNTER_CONSTANT(upper, lower) COUNTER_##upper,
#define RULE_CONSTANT(upper, lower) RULE_##upper,

typedef enum board_counter { BOARD_COUNTERS(COUNTER_CONSTANT) BOARD_COUNTER_COUNT } board_counter;
typedef enum board_rule { BOARD_RULES(RULE_CONSTANT) BOARD_RULE_COUNT } board_rule;

/* Each ends with NULL. */
extern const char *const board_counter_names[];
extern const char *const board_rule_names[];

#endif
