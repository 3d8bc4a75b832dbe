/* Taking cards from the deck, and losing them from the hand. */
#include <stdio.h>
#include <string.h>

#include "catalog/text/reader.h"

enum { OFFERED = 3, FULL_HAND = 10 };

static json_t *make_tagged(reader *in, const char *key, int32_t amount, const card_kind *kind)
{
    if (kind->vague || in->traits.deck_spoiled) {
        cannot_follow(in);
    }
    in->it = IT_DRAWN_CARD;
    return make(in, "{siss*}", key, amount, "tag", kind->tag[0] ? kind->tag : NULL);
}

static void emit_draw(reader *in, int32_t count, card_kind kind)
{
    emit(in, make_tagged(in, "draw", count, &kind));
    in->last_verb = VERB_DRAW;
    in->last_kind = kind;
}

static bool read_draw_until(reader *in)
{
    int32_t size = number_read(in, 0);
    if (size > FULL_HAND) {
        return cannot_follow(in);
    }
    for (int32_t i = 0; i < size; i++) {
        json_t *one = make_tagged(in, "draw", 1, &(card_kind){0});
        emit(in, make_if(in, "holding:", size, NULL, make(in, "[o]", one)));
    }
    return true;
}

/* "Another" rules out every copy of the card itself. */
static card_kind other_than_itself(const reader *in, card_kind kind)
{
    char tag[sizeof kind.tag + 1];
    (void)snprintf(tag, sizeof tag, "!%s", in->facts->name);
    narrow_kind(&kind, tag);
    kind.vague |= strchr(tag, '&') != NULL;
    return kind;
}

/* "A 7, 8, and 9-Cost minion" is one of each. */
static bool read_costs_drawn(reader *in)
{
    cursor list = in->words;
    if (!take(&list, "{a|an} # , # , [# ,] and # - cost @")) {
        return false;
    }
    in->words = list;
    for (uint32_t i = 0; i < list.got.number_count; i++) {
        card_kind kind = list.got.kind;
        narrow_by_number(&kind, "cost=", list.got.numbers[i]);
        emit_draw(in, 1, kind);
    }
    return true;
}

static bool read_kinds_drawn(reader *in)
{
    bool another = comes_next(&in->words, "another") && !comes_next(&in->words, "another card");
    if (accept_words(in, "% [random|additional] @")) {
        card_kind kind = in->words.got.kind;
        emit_draw(in, number_read(in, 0), another ? other_than_itself(in, kind) : kind);
    } else if (!read_costs_drawn(in)) {
        return false;
    }
    while (comes_next(&in->words, "{, and|,|and} [a|an] @ {,|.|and|from}") &&
           accept_words(in, "{, and|,|and} [a|an] @")) {
        emit_draw(in, 1, in->words.got.kind);
    }
    (void)accept_words(in, "from your deck");
    condition tally;
    return !accept_words(in, "for each") || (read_tally(in, &tally) && cannot_follow(in));
}

/* Playing the card found brings a second one: a place in the hand, and the deck ends sooner. */
static void emit_second_pick(reader *in)
{
    json_t *at_deck_end = make_if(in, "deck:", 1, NULL, make(in, "[o]", make_stop(in)));
    json_t *picked = make(in, "[{s[[{sssi}][]]}{snsbs[o]}]", "worst", "give", "blank", "n", 1, "on",
                          "after", true, "do", at_deck_end);
    emit(in, make_if(in, "deck:", 1, picked, NULL));
    leave_out(in);
}

static bool read_discover(reader *in, card_kind kind)
{
    static const char second_pick[] = ". if you play it this turn , also pick one of the others";
    bool sinks = accept_words(in, ". the others get put on the bottom");
    emit(in, make_tagged(in, sinks ? "sift" : "discover", OFFERED, &kind));
    size_t full_stop = in->words.at;
    if (!sinks && accept_words(in, second_pick)) {
        in->phrase_start = full_stop + 1;
        emit_second_pick(in);
    }
    return true;
}

static bool read_discard(reader *in)
{
    if (accept_words(in, "discard % random {card|cards}")) {
        int32_t count = number_read(in, 0);
        emit(in, make_stop_if(in, "holding:acts when discarded", 1));
        emit_amount(in, "discard", count);
        return true;
    }
    return accept_words(in, "discard {it|your hand|{your|% [random]} @}") && cannot_follow(in);
}

static bool read_shuffle(reader *in)
{
    if (accept_words(in, "shuffle {your hand|it|this [card|minion]|the # left - most cards in your "
                         "hand} into your deck")) {
        return cannot_follow(in);
    }
    if (!accept_words(in,
                      "shuffle {% {[random] @|{copy|copies} of {this|it}|[# / #] ^}|' ^ '} into")) {
        return false;
    }
    if (accept_words(in, "your opponent's deck")) {
        return leave_out(in);
    }
    if (!accept_words(in, "your deck [that deal # [more|damage] when drawn]")) {
        return false;
    }
    emit(in, make_stop(in));
    in->traits.deck_spoiled = true;
    in->it = IT_NEW_CARD;
    return leave_out(in);
}

bool read_draw(reader *in)
{
    if (accept_words(in, "discover {a|an} @ {from|in} your deck")) {
        return read_discover(in, in->words.got.kind);
    }
    if (accept_words(in, "discover another @ {from|in} your deck")) {
        return read_discover(in, other_than_itself(in, in->words.got.kind));
    }
    if (accept_words(in, "dredge")) {
        emit(in, make_tagged(in, "dredge", OFFERED, &(card_kind){0}));
        in->last_verb = VERB_DREDGE;
        return true;
    }
    if (accept_words(in, "draw until you have # cards")) {
        return read_draw_until(in);
    }
    if (accept_words(in, "{each player draws|both players draw} % {card|cards}")) {
        emit_draw(in, number_read(in, 0), (card_kind){0});
        return leave_out(in);
    }
    if (in->last_verb == VERB_DREDGE && accept_words(in, "draw it")) {
        emit_draw(in, 1, (card_kind){0});
        return true;
    }
    if (in->last_verb == VERB_DRAW && !comes_next(&in->words, "draw % @") &&
        accept_words(in, "draw % [more]")) {
        emit_draw(in, number_read(in, 0), in->last_kind);
        return true;
    }
    if (accept_words(in, "draw {your|the} @ [from your deck]")) {
        in->it = IT_DRAWN_CARD;
        return cannot_follow(in);
    }
    if (accept_words(in, "draw") || (in->last_verb == VERB_DRAW && comes_next(&in->words, "% @"))) {
        return read_kinds_drawn(in);
    }
    return read_discard(in) || read_shuffle(in);
}
