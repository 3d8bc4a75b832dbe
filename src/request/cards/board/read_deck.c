/* Your deck: what is left of it, or the whole list with what it does at the start of the game. */
#include "request/cards/board/reader.h"

#include <string.h>

#include "cards/board/zones.h"
#include "formats/decks/deck_counts.h"

enum { MOST_IN_A_DECK = 250 };

static bool read_list(position_reader *in, const field *at, deck_list *list)
{
    name_oracle names = reader_oracle(in);
    if (json_is_string(at->value)) {
        if (!deck_list_read(json_string_value(at->value), json_string_length(at->value), &names,
                            list, at->why)) {
            return field_fail(at);
        }
    } else if (at->value && !json_is_object(at->value)) {
        return field_invalid(
            at, "must be {name: count}, a deck code, or text such as \"2 Fireball, Frostbolt\"");
    } else if (!field_deck_counts(at, list)) {
        return false;
    }
    for (const char *note = text_string(&list->notes); *note;) {
        size_t length = strcspn(note, "\n");
        reader_warn(in, "%.*s", (int)length, note);
        note += length + (note[length] == '\n');
    }
    return (deck_list_size(list, SECTION_MAIN) <= MOST_IN_A_DECK &&
            deck_list_size(list, SECTION_SIDEBOARD) <= MOST_IN_A_DECK) ||
           field_limit(at, "has more than %d cards", MOST_IN_A_DECK);
}

static bool find_entry(position_reader *in, const field *at, const list_entry *entry,
                       const board_card **card)
{
    return reader_find_card(in, json_is_object(at->value) ? FIELD_KEY(at, entry->name) : at,
                            entry->name, AS_CARD, card);
}

static bool add_piles(position_reader *in, const field *at, const deck_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        const list_entry *entry = &list->entries[i];
        const board_card *card = NULL;
        uint32_t slot = NO_SLOT;
        if (entry->section != SECTION_MAIN) {
            continue;
        }
        if (!find_entry(in, at, entry, &card) || !reader_add(in, at, card, YOU, &slot)) {
            return false;
        }
        in->state->entities[slot].copies = (uint8_t)entry->count;
        set_remove(&in->described, slot);
        board_set_zone(in->state, slot, IN_DECK);
        set_add(&in->state->loose, slot);
    }
    board_tidy(in->state);
    return true;
}

/* Notes the list's cards for the game, and for telling which version a name means. */
static bool keep_list(position_reader *in, const field *at, const deck_list *list, bool is_whole)
{
    board_position *position = in->position;
    uint32_t *indexes = arena_take(&position->memory, MOST_IN_A_DECK * sizeof *indexes);
    uint32_t *owners = arena_take(&position->memory, MOST_IN_A_DECK * sizeof *owners);
    const printed_card **rows = arena_take(&position->memory, sizeof(void *) * 2 * MOST_IN_A_DECK);
    if (!indexes || !owners || !rows) {
        return fail_memory(at->why);
    }
    uint32_t counts[2] = {0};
    for (size_t i = 0; i < list->count; i++) {
        const list_entry *entry = &list->entries[i];
        const board_card *card = NULL;
        bool aside = entry->section == SECTION_SIDEBOARD;
        if (entry->section > SECTION_SIDEBOARD) {
            continue;
        }
        if (!find_entry(in, at, entry, &card)) {
            return false;
        }
        for (uint32_t copy = 0; copy < entry->count; copy++, counts[aside]++) {
            (aside ? owners : indexes)[counts[aside]] = aside ? entry->owner : card->printed->index;
            rows[aside * MOST_IN_A_DECK + counts[aside]] = card->printed;
        }
    }
    for (uint32_t i = 0; i < counts[0]; i++) {
        uint32_t index =
            library_assemble(position->cards, rows[i], rows + MOST_IN_A_DECK, counts[1]);
        rows[i] = index != indexes[i] ? library_facts(position->cards, index) : rows[i];
        indexes[i] = index;
    }
    position->preference = (card_preference){.deck = indexes, .deck_count = counts[0]};
    position->game.starting_deck = (card_row){rows, is_whole ? counts[0] : 0};
    position->game.sideboard = (card_row){rows + MOST_IN_A_DECK, counts[1]};
    position->game.sideboard_owners = owners;
    in->deck_format = list->format;
    card_label hero_class = library_hero_class(position->cards, list->hero);
    in->state->sides[YOU].hero_class =
        (uint8_t)(hero_class == LABEL_COUNT ? LABEL_NEUTRAL : hero_class);
    return true;
}

/* Each copy acts from the deck. What needs chance can't be known now. */
static bool start_the_game(position_reader *in, failure *why)
{
    board_state *state = in->state;
    board_game game = in->position->game;
    game.stops_at_unknown = false;
    board_wait *wait = arena_take(&in->position->memory, sizeof *wait);
    if (!wait) {
        return fail_memory(why);
    }
    FOR_EACH_SLOT(slot, state->zones[IN_DECK])
    {
        const board_card *card = state->entities[slot].card;
        for (uint32_t left = card->start_of_game ? state->entities[slot].copies : 0;
             left > 0 && set_has(&state->zones[IN_DECK], slot); left--) {
            state->frames[0] = frame_of(state, slot);
            state->frames[0].node = card->start_of_game;
            state->frame_count = 1;
            if (board_advance(&game, state, wait) || state->unknown_card ||
                state->result != RESULT_OPEN) {
                in->position->unknown_start = card->printed;
                reader_warn(in, "what %s does at the start of the game is not modelled",
                            card->printed->name);
            }
            memset(state->answers, 0, sizeof state->answers);
            state->frame_count = state->answer_count = state->result = 0;
            state->unknown_card = NULL;
        }
    }
    board_tidy(state);
    in->listed = state->zones[IN_DECK];
    return true;
}

bool reader_deck(position_reader *in, const field *you)
{
    const field *list_at = FIELD_KEY(you, "list");
    const field *deck_at = FIELD_KEY(you, "deck");
    const field *start_at = FIELD_KEY(you, "started_with");
    if (list_at->value && (deck_at->value || start_at->value)) {
        return field_invalid(list_at, "is the whole deck, so it can't go with \"%s\"",
                             deck_at->value ? "deck" : "started_with");
    }
    if (!list_at->value && FIELD_KEY(you, "gone")->value) {
        return field_invalid(FIELD_KEY(you, "gone"),
                             "needs \"list\", the whole deck, to take cards from");
    }
    const field *left_at = list_at->value ? list_at : deck_at;
    deck_list left = {0};
    deck_list start = {0};
    in->position->started_with = list_at->value ? list_at->value : start_at->value;
    bool ok = read_list(in, left_at, &left) && read_list(in, start_at, &start) &&
              (left.count > 0 || !list_at->value || field_invalid(list_at, "holds no cards")) &&
              (start_at->value ? keep_list(in, start_at, &start, true)
                               : keep_list(in, left_at, &left, list_at->value)) &&
              add_piles(in, left_at, &left);
    deck_list_clear(&left);
    deck_list_clear(&start);
    return ok && reader_class(in, you, YOU) && (!list_at->value || start_the_game(in, you->why));
}

/* The version that the list holds goes first, and any other of the name will do. */
bool reader_take_from_list(position_reader *in, const board_card *card)
{
    uint32_t found = NO_SLOT;
    FOR_EACH_SLOT(slot, in->listed)
    {
        const board_card *held = in->state->entities[slot].card;
        if (held == card || (found == NO_SLOT && printed_same_name(held->printed, card->printed))) {
            found = slot;
        }
    }
    if (found != NO_SLOT && --in->state->entities[found].copies == 0) {
        set_remove(&in->listed, found);
        FOR_EACH_SLOT(enchantment, board_enchantments_on(in->state, found))
        {
            board_forget(in->state, enchantment);
        }
        board_forget(in->state, found);
    }
    return found != NO_SLOT;
}

static bool read_gone(position_reader *in, const field *at)
{
    deck_list gone = {0};
    bool ok = read_list(in, at, &gone);
    for (size_t i = 0; ok && i < gone.count; i++) {
        const board_card *card = NULL;
        ok = find_entry(in, at, &gone.entries[i], &card);
        uint32_t taken = 0;
        while (ok && taken < gone.entries[i].count && reader_take_from_list(in, card)) {
            taken++;
        }
        if (ok && taken < gone.entries[i].count) {
            reader_warn(in, "more copies of %s are gone than the list has left",
                        card->printed->name);
        }
    }
    deck_list_clear(&gone);
    return ok;
}

static bool put_in_deck(position_reader *in, const field *at, uint32_t slot)
{
    entity *one = &in->state->entities[slot];
    if (!(one->marks & MARK_CREATED)) {
        reader_take_from_list(in, one->card);
    }
    board_set_zone(in->state, slot, IN_DECK);
    set_add(&in->state->loose, slot);
    return board_deck_size(in->state, YOU) <= MOST_IN_A_DECK ||
           field_limit(at, "the deck has more than %d cards", MOST_IN_A_DECK);
}

static int16_t count_known(const board_state *state, int32_t sign)
{
    int16_t count = 0;
    FOR_EACH_SLOT(slot, state->zones[IN_DECK])
    {
        count += sign * state->entities[slot].depth > 0;
    }
    return count;
}

/* Both lists are in drawing order, and depth falls in that order. */
static bool put_on_top(position_reader *in, const field *at, uint32_t slot)
{
    bool ok = put_in_deck(in, at, slot);
    in->state->entities[slot].depth = (int16_t)(FIRST_KNOWN_DEPTH - count_known(in->state, 1));
    return ok;
}

static bool put_at_bottom(position_reader *in, const field *at, uint32_t slot)
{
    bool ok = put_in_deck(in, at, slot);
    in->state->entities[slot].depth = (int16_t)(-FIRST_KNOWN_DEPTH - count_known(in->state, -1));
    return ok;
}

bool reader_deck_details(position_reader *in, const field *you)
{
    return reader_cards(in, FIELD_KEY(you, "top"), AS_CARD, YOU, put_on_top) &&
           reader_cards(in, FIELD_KEY(you, "bottom"), AS_CARD, YOU, put_at_bottom) &&
           reader_cards(in, FIELD_KEY(you, "shuffled"), AS_CARD, YOU, put_in_deck) &&
           read_gone(in, FIELD_KEY(you, "gone"));
}
