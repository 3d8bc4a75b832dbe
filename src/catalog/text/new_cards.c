/* Cards that come to the hand from outside the deck. One that is not known in advance is a blank:
 * it takes its place in the hand, and may be the one discarded, but is never played. */
#include <string.h>

#include "catalog/text/reader.h"

enum { MOST_GIVEN = 10 };

static const char *const one_unknown_card[] = {
    "discover {a|an} [temporary] ^ , ^ , or ^",
    "discover a copy of {a|an|another} @ {in|from} your [opponent's] {hand and deck|hand|deck}",
    "discover a copy of another spell you've cast this game",
    "discover {a|an|any|another} @ [( from any class )]",
    "discover one [of them]",
    "copy {a|an} [random] @ {in|from} your opponent's {hand|deck} and add it to your hand",
    "wish for the perfect card|craft a custom [# - cost] {@|^}|excavate a treasure",
    "add a copy [of it] to your hand|get {a|another} [temporary] copy [of it]",
};

void emit_blanks(reader *in, int32_t count)
{
    emit(in, make(in, "{sssi}", "give", "blank", "n", count));
    in->it = IT_NEW_CARD;
    leave_out(in);
}

/* A spell that the text itself defines: "a 1-Cost Rock that deals $3 damage". */
static bool read_defined_card(reader *in)
{
    if (!accept_words(in, "get % # - cost ^ {that|. each one}")) {
        return false;
    }
    captures given = in->words.got;
    meaning outer = begin_meaning(in);
    bool read = accept_words(in, "{deal|deals} # damage") && in->words.got.boosted;
    emit_amount(in, "damage", number_read(in, 0));
    if (read && accept_words(in, "and")) {
        read = read_summon(in);
    }
    meaning defined = end_meaning(in, outer);
    json_t *name = tokens_quote(&in->text, given.name_start, given.name_end);
    emit(in, make(in, "{sOsi}", "give", name, "n", given.numbers[0]));
    put(in, in->defines, name ? json_string_value(name) : "",
        make(in, "{sisO}", "cost", given.numbers[1], "do", defined.effects));
    json_decref(name);
    absorb_meaning(in, &defined);
    in->it = IT_DRAWN_CARD;
    return read;
}

static bool take_card_name(cursor *words, bool *quoted)
{
    *quoted = take(words, "{add|put} [%] ' ^ ' [spell|spells] {to|into} your hand|get [%] ' ^ '");
    return *quoted || (!comes_next(words, "{get|add} % @") &&
                       take(words, "add {a|an} ^ [spell] to your hand|get {a|an} ^") &&
                       at_sentence_end(words));
}

static bool read_named_card(reader *in)
{
    if (accept_words(in, "get {a|the} coin|add {a|the} coin to your hand")) {
        emit(in, make(in, "{sssi}", "give", "The Coin", "n", 1));
        return true;
    }
    cursor words = in->words;
    bool quoted = false;
    if (!take_card_name(&words, &quoted)) {
        return false;
    }
    in->words = words;
    int32_t count = words.got.number_count > 0 ? number_read(in, 0) : 1;
    json_t *name = tokens_quote(&in->text, words.got.name_start, words.got.name_end);
    if (name && strcmp(json_string_value(name), in->facts->name) == 0) {
        /* A card that gives itself could be played without end. */
        emit_blanks(in, count);
    } else {
        emit(in, make(in, "{sOsi}", "give", name, "n", count));
        in->it = IT_DRAWN_CARD;
    }
    json_decref(name);
    /* Without quotation marks, the name may stand for any one of a family of cards. */
    return quoted || leave_out(in);
}

static bool read_unknown_cards(reader *in)
{
    if (accept_words(in, "discover a copy of a card from your deck and one from your opponent's")) {
        emit_blanks(in, 2);
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(one_unknown_card); i++) {
        if (accept_words(in, one_unknown_card[i])) {
            in->last_kind = in->words.got.kind;
            /* "Your next one" may be meant with or without the bound on its cost. */
            in->last_kind.vague |= strstr(in->last_kind.tag, "cost") != NULL;
            in->last_verb = in->last_kind.tag[0] ? VERB_DISCOVER : VERB_NONE;
            /* Of the gifts on offer, one that spares the deck can be picked. */
            (void)accept_words(in, "with a dark gift");
            emit_blanks(in, 1);
            return true;
        }
    }
    bool adds = comes_next(&in->words, "add|put");
    if (!accept_words(in, "discover # @|{get|add|put} [all] % [random] {{copy|copies} of {it|this}|"
                          "[# - cost] [# / #] {@|[tradeable] ^ [card|cards|spell]}}")) {
        return false;
    }
    int32_t count = number_read(in, 0);
    boon keywords;
    if ((accept_words(in, "with") && !read_boon(in, &keywords)) ||
        (adds && !accept_words(in, "{to|into} your hand [( from your opponent's class )]"))) {
        return false;
    }
    (void)accept_words(in, "that {deal # damage|restore # health|refreshes # mana crystals}");
    emit_blanks(in, count);
    return true;
}

/* As many come back as have died, which the position doesn't tell. */
static bool read_raised_cards(reader *in)
{
    if (!accept_words(in, "return % friendly @ that died this game to your hand") ||
        number_read(in, 0) > MOST_GIVEN) {
        return false;
    }
    json_t *outcomes = make(in, "[[]]");
    for (int32_t count = 1; count <= number_read(in, 0); count++) {
        append(in, outcomes, make(in, "[{sssi}]", "give", "blank", "n", count));
    }
    emit(in, make(in, "{so}", "worst", outcomes));
    return leave_out(in);
}

bool read_new_card(reader *in)
{
    return read_defined_card(in) || read_named_card(in) || read_unknown_cards(in) ||
           read_raised_cards(in);
}
