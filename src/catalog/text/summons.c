/* Minions and weapons that an effect puts into play. */
#include "catalog/text/reader.h"

enum { FULL_BOARD = 7 };

/* Any other token may have a text that the card which makes it doesn't show. */
static const char plain_tokens[] =
    "treant|treants|silver hand "
    "{recruit|recruits}|sapling|saplings|panther|mastiff|felwing|felwings|"
    "felbeast|felbeasts|boar|squire|murloc scout";

static void emit_tokens(reader *in, int32_t count, const char *place, int32_t charge_attack)
{
    for (int32_t i = 0; i < count && i < FULL_BOARD; i++) {
        json_t *arrival = make(in, "[{sssi}]", "add", place, "n", 1);
        if (charge_attack > 0) {
            append(in, arrival, make(in, "{si}", "attack", charge_attack));
            append(in, arrival, make(in, "{sssi}", "add", "ready", "n", 1));
        }
        emit(in, make_if(in, "board:room", 1, arrival, NULL));
    }
    in->it = IT_OWN_MINION;
}

/* Tokens that fight may die, and then they are no targets. */
static bool emit_forced_attack(reader *in)
{
    emit(in, make_stop_if(in, "enemy:minions", 1));
    emit(in, make_stop_if(in, "enemy:summons", 1));
    return leave_out(in);
}

static bool read_tokens(reader *in, bool for_both)
{
    if (!accept_words(in, "% # / #") &&
        !(comes_next(&in->words, "% silver hand") && accept_words(in, "%"))) {
        return false;
    }
    captures sizes = in->words.got;
    cursor as_plain = in->words;
    bool plain = take(&as_plain, plain_tokens);
    boon keywords = {0};
    if (comes_next(&in->words, "taunt|elusive|dormant|frozen") || !accept_words(in, "^") ||
        (accept_words(in, "with") && !read_boon(in, &keywords))) {
        return false;
    }
    bool for_enemy = accept_words(in, "for your opponent");
    if (for_enemy || for_both) {
        emit_add(in, "enemy:summons", sizes.numbers[0]);
        if (keywords.taunt || keywords.deathrattle) {
            cannot_follow(in);
        }
    }
    if (!for_enemy) {
        emit_tokens(in, sizes.numbers[0], keywords.elusive ? "board:fixtures" : "minions",
                    keywords.charge ? sizes.numbers[1] : 0);
    }
    if (accept_words(in, "that {attack|attacks} {random enemies|a random enemy}")) {
        emit_forced_attack(in);
    }
    plain = plain && !as_plain.tokens[as_plain.at].capital;
    in->last_verb = keywords.charge || for_enemy ? VERB_NONE : VERB_SUMMON;
    return (plain && !for_enemy && !for_both && !keywords.helps) || leave_out(in);
}

bool read_summon(reader *in)
{
    if (in->it == IT_OWN_MINION && accept_words(in, "they attack the lowest health enemy")) {
        return emit_forced_attack(in);
    }
    bool for_both = accept_words(in, "both players summon");
    if (!for_both && !accept_words(in, "summon|summons|resummon|resurrect|recruit")) {
        return false;
    }
    if (for_both) {
        return read_tokens(in, true);
    }
    if (accept_words(in, "% [random] dormant ^")) {
        emit_tokens(in, number_read(in, 0), "board:fixtures", 0);
        in->it = IT_UNKNOWN;
        return true;
    }
    if (in->type == TEXT_MINION && accept_words(in, "% {copy|copies} of this [minion]")) {
        in->traits.copies_itself = true;
        emit_tokens(in, number_read(in, 0), "minions", 0);
        return true;
    }
    if (in->last_verb == VERB_SUMMON && accept_words(in, "# more")) {
        emit_tokens(in, number_read(in, 0), "minions", 0);
        return leave_out(in);
    }
    /* Whatever text an unknown minion has would be in force. */
    if (accept_words(in, "{it|this [minion]|% [# / #] {copy|copies} of {it|this [minion]}|"
                         "% [random] [friendly] @ [from your {deck|hand}|that died this game]}")) {
        in->it = IT_OWN_MINION;
        return cannot_follow(in);
    }
    return read_tokens(in, false) || (accept_words(in, "% ^") && cannot_follow(in));
}

bool read_equip(reader *in)
{
    if (!accept_words(in, "equip {a|an} # / #")) {
        return false;
    }
    int32_t attack = number_read(in, 0);
    bool plain = comes_next(&in->words, "{sword|dagger|axe|weapon} .");
    if (!accept_words(in, "weapon|^")) {
        return false;
    }
    /* The weapon that this one replaces may have a Deathrattle that the model can't follow. */
    emit(in, make_stop_if(in, "weapon:deathrattle", 1));
    emit_amount(in, "equip", attack);
    return plain || leave_out(in);
}
