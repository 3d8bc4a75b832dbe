/* A card's text is a run of abilities. This reads them in turn, then adds what the card does by its
 * type and its keywords. */
#include <stdio.h>

#include "cards/card.h"
#include "catalog/text/reader.h"

static const char *const aim_counters[] = {
    [AIM_ANY_MINION] = "all:minions",     [AIM_OWN_MINION] = "minions",
    [AIM_ENEMY_MINION] = "enemy:targets", [AIM_ENEMY_ELSE_OWN] = "enemy:targets",
    [AIM_WEAPON] = "weapon:attack",
};

/* With no target, a Battlecry does nothing at all, and an option can't be chosen. */
void emit_aimed(reader *in, meaning *ability, bool is_option)
{
    aim wanted = ability->aim;
    json_t *effects = json_incref(ability->effects);
    bool in_doubt = ability->aim_in_doubt;
    ability->aim = AIM_NONE;
    ability->aim_in_doubt = false;
    absorb_meaning(in, ability);
    if (wanted == AIM_NONE && !in_doubt) {
        in->failed |= json_array_extend(in->now.effects, effects) != 0;
        json_decref(effects);
        return;
    }
    bool at_enemy = wanted == AIM_ENEMY_MINION || wanted == AIM_ENEMY_ELSE_OWN;
    int32_t itself = in->type == TEXT_MINION;
    json_t *missed = make(in, "[]");
    if (is_option && in->type != TEXT_LOCATION) {
        append(in, missed, make_stop(in));
    } else if (wanted == AIM_ENEMY_ELSE_OWN && !is_option) {
        append(in, missed, make_stop_if(in, "minions", 1 + itself));
    }
    condition test = {.at_least = at_enemy ? 1 : 1 + itself};
    if (!in_doubt) {
        (void)snprintf(test.counter, sizeof test.counter, "%s", aim_counters[wanted]);
    }
    /* A minion that was struck off may have lived, and then the Battlecry happens after all. */
    test.may_hold_anyway = !is_option && wanted != AIM_OWN_MINION && effects_may_hurt(effects);
    emit_conditional(in, &test, effects, missed);
}

static bool read_on_play(reader *in)
{
    size_t first = json_array_size(in->now.effects);
    in->in_passing = true;
    if (in->type == TEXT_SPELL || in->type == TEXT_POWER) {
        return read_body(in);
    }
    if (in->type != TEXT_LOCATION && !comes_next(&in->words, "choose one")) {
        in->in_passing = false;
        return false;
    }
    size_t start = in->words.at;
    meaning outer = begin_meaning(in);
    bool read = read_body(in);
    meaning ability = end_meaning(in, outer);
    in->phrase_start = start;
    emit_aimed(in, &ability, in->type == TEXT_LOCATION);
    if (in->type == TEXT_LOCATION && json_array_size(in->now.effects) > first) {
        json_t *used = cut_effects(in, first);
        emit(in, make(in, "{s[o[]]}", "choose", used));
    }
    return read;
}

static bool read_ability(reader *in, size_t previous_start)
{
    static bool (*const standing[])(reader *) = {read_keyword, read_own_price, read_trigger,
                                                 read_labels, read_static};
    const cursor start = in->words;
    in->in_passing = false;
    for (size_t i = 0; i < COUNT_OF(standing); i++) {
        in->stuck_at = in->phrase_start = start.at;
        if (standing[i](in)) {
            /* What follows a rule in the same sentence could narrow it. */
            return accept_words(in, ".|,|!") || in->words.tokens[in->words.at].capital ||
                   at_sentence_end(&in->words);
        }
        if (in->words.at != start.at) {
            return false;
        }
    }
    condition test;
    if (!read_condition_label(in, &test)) {
        return read_on_play(in);
    }
    /* "Instead" replaces a spell's last sentence, but a minion's whole Battlecry. */
    in->in_passing = true;
    return read_conditional(in, &test, in->type == TEXT_SPELL ? in->last_sentence : previous_start,
                            true);
}

static void finish_minion(reader *in)
{
    const card_traits *traits = &in->traits;
    bool has_aura = json_array_size(in->aura) > 0 || effects_use(in->now.effects, "on");
    bool apart = traits->elusive || traits->dormant;
    if ((apart && has_aura) || (traits->copies_itself && (has_aura || apart))) {
        cannot_follow(in);
    }
    if (apart) {
        if (!json_object_get(in->card, "tags")) {
            put(in, in->card, "tags", json_array());
        }
        append(in, json_object_get(in->card, "tags"), json_string("out of reach"));
        append(in, in->aura, make(in, "{sssi}", "add", "minions", "n", -1));
        append(in, in->aura, make(in, "{sssi}", "add", "board:fixtures", "n", 1));
    }
    if (traits->elusive) {
        leave_out_words(in, "this minion as a target");
    }
    if (traits->windfury) {
        leave_out_words(in, "a buff counting twice");
    }
    if (!traits->charge || traits->cannot_attack || traits->dormant) {
        return;
    }
    for (int i = 0; i <= traits->windfury && in->facts->attack > 0; i++) {
        emit_amount(in, "attack", in->facts->attack);
    }
    if (!apart) {
        emit_add(in, "ready", 1);
    }
    if (traits->grows || traits->copies_itself) {
        leave_out_words(in, "damage beyond its printed Attack");
    }
}

/* The weapon is in the hero's hand before its Battlecry. */
static void finish_weapon(reader *in)
{
    if (json_array_size(in->aura) > 0 || in->traits.cannot_attack) {
        cannot_follow(in);
    }
    if (in->traits.windfury || in->facts->attack == 0) {
        leave_out_words(in, in->traits.windfury ? "Windfury" : "buffs to a weapon with no Attack");
    }
    json_t *battlecry = cut_effects(in, 0);
    emit_amount(in, "equip", in->facts->attack);
    if (json_array_size(in->after_attack) > 0) {
        emit(in, make(in, "{sOsb}", "on_attack", in->after_attack, "weapon", true));
    }
    if (in->traits.weapon_deathrattle) {
        emit_add(in, "weapon:deathrattle", 1);
        emit(in, make(in, "{sss[o]}", "on", "weapon", "do", make_stop(in)));
    }
    in->failed |= json_array_extend(in->now.effects, battlecry) != 0;
    json_decref(battlecry);
}

static void finish_aim(reader *in)
{
    bool must_aim = in->type == TEXT_SPELL || in->type == TEXT_POWER;
    if (must_aim && in->now.aim_in_doubt) {
        cannot_follow(in);
    } else if (must_aim && in->now.aim != AIM_NONE) {
        put(in, in->card, "needs", json_string(aim_counters[in->now.aim]));
    } else if (in->now.aim != AIM_NONE || in->now.aim_in_doubt) {
        meaning whole = in->now;
        in->now = (meaning){.effects = make(in, "[]"), .left_out = make(in, "[]")};
        emit_aimed(in, &whole, false);
    }
}

/* A card that always ends the model's turn and deals nothing is not modelled in any useful sense.
 */
static bool only_stops(reader *in)
{
    bool own_target = in->now.aim == AIM_OWN_MINION && effects_use(in->now.effects, "turn:stopped");
    json_t *stop = make_stop(in);
    json_t *self_harm = make_stop_if(in, "minions", 1);
    bool stops = own_target;
    for (size_t i = 0; i < json_array_size(in->now.effects); i++) {
        json_t *one = json_array_get(in->now.effects, i);
        stops |= json_equal(one, stop) || (in->type == TEXT_MINION && json_equal(one, self_harm));
    }
    json_decref(stop);
    json_decref(self_harm);
    return stops && !effects_use(in->now.effects, "damage attack missiles");
}

static void finish_card(reader *in)
{
    in->phrase_start = 0;
    finish_aim(in);
    if (in->type == TEXT_MINION) {
        finish_minion(in);
    } else if (in->type == TEXT_WEAPON) {
        finish_weapon(in);
    } else if (in->type == TEXT_HERO) {
        emit(in, make(in, "{sssi}", "set", "power:lost", "n", 1));
        leave_out_words(in, "its Armor and its Hero Power");
    } else if (in->type == TEXT_LOCATION) {
        put(in, in->card, "needs", json_string("board:room"));
        json_t *place = make(in, "{sssi}", "add", "board:fixtures", "n", 1);
        in->failed |= json_array_insert_new(in->now.effects, 0, place) != 0;
        leave_out_words(in, "using it later in the turn");
    }
    if (in->traits.lifesteal) {
        leave_out_words(in, "Lifesteal");
    }
    if (in->traits.leaves_copy) {
        /* It comes first, which is the worse order for the card's own draws but not for a discard.
         */
        json_t *copy = make(in, "{sssi}", "give", "blank", "n", 1);
        in->failed |= json_array_insert_new(in->now.effects, 0, copy) != 0;
        if (effects_use(in->now.effects, "discard")) {
            cannot_follow(in);
        }
    }
    if (in->overload > 0) {
        emit_add(in, "overload", in->overload);
    }
    bool misfits_power = in->type == TEXT_POWER &&
                         (json_array_size(in->aura) > 0 || json_array_size(in->cheaper) > 0 ||
                          json_object_get(in->card, "tradeable"));
    /* The minion that was to attack may be the one that dies. */
    bool loses_attacker = in->traits.harms_own && effects_use(in->now.effects, "attack");
    if (loses_attacker || only_stops(in) || !effects_fit(in->now.effects) ||
        !effects_fit(in->aura) || json_array_size(in->cheaper) > CARD_MOST_CUTS || misfits_power) {
        cannot_follow(in);
    }
}

bool read_abilities(reader *in)
{
    size_t previous_start = 0;
    while (in->words.tokens[in->words.at].kind != TOKEN_END) {
        size_t start = json_array_size(in->now.effects);
        if (!read_ability(in, previous_start)) {
            return false;
        }
        previous_start = json_array_size(in->now.effects) > start ? start : previous_start;
    }
    finish_card(in);
    return true;
}
