/* "Give ..." and "Gain ...". Attack is worth something only to what can still hit the enemy hero.
 */
#include "catalog/text/reader.h"

static const char duration[] = "this turn [only]|until your next turn|for # turn|until end of turn";

static bool read_one_boon(reader *in, boon *given)
{
    if (accept_words(in, "+ # / + #|+ # attack")) {
        given->attack = number_read(in, 0);
    } else if (accept_words(in, "taunt")) {
        given->taunt = true;
    } else if (accept_words(in, "charge")) {
        given->charge = true;
    } else if (accept_words(in, "elusive")) {
        given->elusive = true;
    } else if (accept_words(in, "rush|windfury|lifesteal|poisonous")) {
        given->helps = true;
    } else if (comes_next(&in->words, "\" deathrattle")) {
        given->helps = given->deathrattle = true;
        return read_quoted_ability(in);
    } else if (accept_words(in, "+ # health|divine shield|immune [while attacking]")) {
        given->protects = true;
    } else {
        return accept_words(in, "+ # durability|stealth|reborn");
    }
    return true;
}

bool read_boon(reader *in, boon *given)
{
    *given = (boon){0};
    if (!read_one_boon(in, given)) {
        return false;
    }
    for (;;) {
        (void)accept_words(in, duration);
        cursor before = in->words;
        if (!accept_words(in, ", and|,|and") || !read_one_boon(in, given)) {
            in->words = before;
            return true;
        }
    }
}

static void buff_own_minions(reader *in, const target *buffed, const boon *given)
{
    bool certain = !buffed->sort && (buffed->reach == REACH_CHOSEN || buffed->reach == REACH_ALL);
    if (given->attack > 0 && certain) {
        json_t *attack = make(in, "{si}", "attack", given->attack);
        if (buffed->reach == REACH_ALL) {
            put(in, attack, "per", json_string("ready"));
            emit(in, attack);
        } else {
            emit(in, make_if(in, "ready", 1, make(in, "[o]", attack), NULL));
        }
    }
    /* A trigger's gain may come to a minion that has been on the board since last turn. */
    bool on_arrival = buffed->reach == REACH_SELF && !in->in_trigger;
    in->traits.grows |= on_arrival && given->attack > 0;
    if (given->helps || given->charge || (given->attack > 0 && !certain && !on_arrival)) {
        leave_out(in);
    }
}

static void give_boon(reader *in, const target *buffed, const boon *given)
{
    target aimed = *buffed;
    bool may_be_either = buffed->reach == REACH_IT && in->last_verb == VERB_GIVE &&
                         in->last_target.side == SIDE_BOTH;
    bool reaches_enemy =
        may_be_either || buffed->side == SIDE_ENEMY ||
        (buffed->side == SIDE_BOTH && (buffed->reach != REACH_CHOSEN || in->type != TEXT_SPELL));
    /* An enemy minion with either is no longer passive. */
    bool turns_on_player = given->taunt || given->deathrattle;
    if (given->elusive || (turns_on_player && reaches_enemy) ||
        (buffed->heroes && buffed->side != SIDE_OWN)) {
        cannot_follow(in);
    } else if (turns_on_player && buffed->side == SIDE_BOTH) {
        aimed.side = SIDE_OWN;
        leave_out_words(in, "an enemy minion as its target");
    }
    aim_kindly(in, &aimed);
    if (buffed->heroes) {
        if (given->attack > 0 && buffed->reach != REACH_RANDOM) {
            emit_add(in, "hero:attack", given->attack);
        }
        if (buffed->minions && buffed->reach == REACH_ALL) {
            buff_own_minions(in, buffed, given);
        }
        if (given->protects || given->helps || (buffed->minions && buffed->reach != REACH_ALL)) {
            leave_out(in);
        }
    } else if (buffed->unplayed) {
        if (given->attack > 0 || given->helps || given->charge) {
            leave_out(in);
        }
    } else if (buffed->side != SIDE_ENEMY) {
        buff_own_minions(in, buffed, given);
    }
    in->last_verb = VERB_GIVE;
    in->last_target = *buffed;
}

static bool read_weapon_buff(reader *in)
{
    bool opens_spell = in->type == TEXT_SPELL && in->phrase_start == 0;
    boon given;
    if (!read_boon(in, &given)) {
        return false;
    }
    if (opens_spell && in->words.at + 2 >= in->text.count) {
        require_aim(in, AIM_WEAPON);
    }
    if (given.attack > 0) {
        json_t *raised = make(in, "[{sssi}]", "add", "weapon:attack", "n", given.attack);
        emit(in, make_if(in, "weapon:attack", 1, raised, NULL));
    }
    return !given.helps || leave_out(in);
}

static bool read_gift(reader *in)
{
    if (accept_words(in, "your weapon")) {
        return read_weapon_buff(in);
    }
    target buffed;
    boon given;
    bool boon_first = !comes_next(&in->words, "@") && read_boon(in, &given);
    if ((boon_first && !accept_words(in, "to")) || !read_target(in, &buffed)) {
        return false;
    }
    if (!boon_first && buffed.side == SIDE_ENEMY && accept_words(in, "- # attack")) {
        (void)accept_words(in, duration);
        aim_kindly(in, &buffed);
        return true;
    }
    if (!boon_first && buffed.unplayed && accept_words(in, "a dark gift")) {
        /* One of the gifts puts the card on top of the deck. */
        return cannot_follow(in);
    }
    if (!boon_first && !read_boon(in, &given)) {
        return false;
    }
    give_boon(in, &buffed, &given);
    return true;
}

bool read_buff(reader *in)
{
    boon given;
    if (accept_words(in, "give")) {
        return read_gift(in);
    }
    if (in->last_verb == VERB_GIVE && comes_next(&in->words, "+ # {/ + #|attack} instead")) {
        target buffed = in->last_target;
        bool read = read_boon(in, &given);
        give_boon(in, &buffed, &given);
        return read;
    }
    if ((in->type != TEXT_MINION && in->type != TEXT_WEAPON) || !accept_words(in, "gain") ||
        !read_boon(in, &given)) {
        return false;
    }
    condition tally;
    if (accept_words(in, "for each") && !read_tally(in, &tally)) {
        return false;
    }
    if (in->type == TEXT_WEAPON) {
        return leave_out(in);
    }
    give_boon(in, &(target){.side = SIDE_OWN, .reach = REACH_SELF, .minions = true}, &given);
    return true;
}
