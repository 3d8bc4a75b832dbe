/* What happened before the position: counters, and the cards that were played, died or were
 * discarded. A counter such as "earlier:spell" becomes that many blanks of which one label is
 * known, so that cards need only one way to ask. */
#include "request/cards/board/reader.h"

#include <string.h>

#include "formats/typed_numbers.h"

typedef struct label_counts {
    int32_t earlier[LABEL_COUNT];
    int32_t last_turn[LABEL_COUNT];
} label_counts;

static void record(position_reader *in, uint32_t slot, board_zone zone)
{
    board_set_zone(in->state, slot, zone);
    board_index(in->state, slot);
    in->state->entities[slot].order = in->state->next_order++;
    set_remove(&in->described, slot);
    board_join_pile(in->state, slot);
}

static bool put_in_graveyard(position_reader *in, const field *at, uint32_t slot)
{
    (void)at;
    record(in, slot, IN_GRAVEYARD);
    return true;
}

static bool put_in_played(position_reader *in, const field *at, uint32_t slot)
{
    (void)at;
    record(in, slot, IN_PLAYED);
    return true;
}

static bool put_in_discarded(position_reader *in, const field *at, uint32_t slot)
{
    (void)at;
    record(in, slot, IN_DISCARDED);
    return true;
}

static bool add_blanks(position_reader *in, const field *at, uint32_t side, uint32_t label,
                       uint32_t marks, int32_t count)
{
    for (; count > 0; count -= UINT8_MAX) {
        uint32_t slot = NO_SLOT;
        if (!reader_add(in, at, &blank_card, side, &slot)) {
            return false;
        }
        entity *pile = &in->state->entities[slot];
        pile->label = (uint8_t)(label < LABEL_COUNT ? label + 1 : 0);
        pile->marks = marks;
        pile->copies = (uint8_t)(count < UINT8_MAX ? count : UINT8_MAX);
        record(in, slot, IN_PLAYED);
    }
    return true;
}

static int32_t count_played(const board_state *state, uint32_t side, uint32_t label, uint32_t mask,
                            uint32_t marks)
{
    int32_t count = 0;
    FOR_EACH_SLOT(slot, board_side_of(state, side, state->zones[IN_PLAYED]))
    {
        const entity *pile = &state->entities[slot];
        count +=
            (pile->marks & mask) == marks && (label == LABEL_COUNT || entity_has_label(pile, label))
                ? pile->copies
                : 0;
    }
    return count;
}

/* Only what the history does not already hold is added; so tribes and schools go before types. */
static bool fill_history(position_reader *in, const field *at, uint32_t side,
                         const label_counts *counts)
{
    const board_state *state = in->state;
    bool ok = true;
    for (uint32_t label = LABEL_COUNT; ok && label-- > 0;) {
        ok = add_blanks(in, at, side, label, MARK_LAST_TURN,
                        counts->last_turn[label] -
                            count_played(state, side, label, MARK_LAST_TURN, MARK_LAST_TURN));
    }
    for (uint32_t label = LABEL_COUNT; ok && label-- > 0;) {
        ok = add_blanks(in, at, side, label, 0,
                        counts->earlier[label] -
                            count_played(state, side, label, MARK_THIS_TURN, 0));
    }
    int32_t this_turn = count_played(state, side, LABEL_COUNT, MARK_THIS_TURN, MARK_THIS_TURN);
    int16_t *played = &in->state->sides[side].counters[COUNTER_PLAYED];
    *played = (int16_t)(*played > this_turn ? *played : this_turn);
    return ok && add_blanks(in, at, side, LABEL_COUNT, MARK_THIS_TURN, *played - this_turn);
}

static const char *after(const char *name, const char *prefix)
{
    return strncmp(name, prefix, strlen(prefix)) == 0 ? name + strlen(prefix) : NULL;
}

static bool read_label_counter(const field *at, const char *label_name, int32_t *counts)
{
    int32_t label = name_place(label_names, label_name, (uint32_t)strlen(label_name));
    return label >= 0 ? reader_number(at, 0, &counts[label])
                      : field_unknown(at, "kind of card", label_name, label_names);
}

static bool read_kindred(position_reader *in, const field *at, const char *name)
{
    const board_card *card = NULL;
    int32_t active = 0;
    if (!reader_find_card(in, at, name, AS_CARD, &card) || !reader_number(at, 0, &active)) {
        return false;
    }
    FOR_EACH_SLOT(slot, set_either(in->state->zones[IN_HAND], in->state->zones[IN_DECK]))
    {
        entity *one = &in->state->entities[slot];
        one->marks |=
            active && printed_same_name(one->card->printed, card->printed) ? MARK_KINDRED : 0;
    }
    return true;
}

static bool read_counter(position_reader *in, const field *at, uint32_t side, label_counts *counts)
{
    const char *name = at->key;
    if (after(name, "earlier:")) {
        return read_label_counter(at, after(name, "earlier:"), counts->earlier);
    }
    if (after(name, "last_turn:")) {
        return read_label_counter(at, after(name, "last_turn:"), counts->last_turn);
    }
    if (after(name, "kindred:")) {
        return read_kindred(in, at, after(name, "kindred:"));
    }
    int32_t counter = name_place(board_counter_names, name, (uint32_t)strlen(name));
    return counter >= 0 ? reader_stat(at, 0, &in->state->sides[side].counters[counter])
                        : field_unknown(at, "counter", name, board_counter_names);
}

static bool read_counters(position_reader *in, const field *at, uint32_t side, label_counts *counts)
{
    field plain = *at;
    bool typed = json_is_string(at->value);
    plain.value = typed ? typed_counters(json_string_value(at->value)) : json_incref(at->value);
    bool ok = (plain.value || !typed || fail_memory(at->why)) && field_object(&plain, NULL);
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (plain.value, name, value) {
        ok = ok && read_counter(in, FIELD_KEY(&plain, name), side, counts);
    }
    json_decref(plain.value);
    return ok;
}

bool reader_history(position_reader *in, const field *side_at, uint32_t side)
{
    const field *counters = FIELD_KEY(side_at, "counters");
    label_counts counts = {0};
    return reader_cards(in, FIELD_KEY(side_at, "graveyard"), AS_RECORD, side, put_in_graveyard) &&
           reader_cards(in, FIELD_KEY(side_at, "history"), AS_RECORD, side, put_in_played) &&
           reader_cards(in, FIELD_KEY(side_at, "discarded"), AS_RECORD, side, put_in_discarded) &&
           read_counters(in, counters, side, &counts) &&
           reader_stat(FIELD_KEY(side_at, "played"), 0,
                       &in->state->sides[side].counters[COUNTER_PLAYED]) &&
           fill_history(in, counters, side, &counts);
}
