/* How far an answer can be trusted, given what is known of the cards behind it. */
#include "request/cards/position_json.h"

#include <stdlib.h>
#include <string.h>

/* Where a card is, as bits. */
enum { IN_HAND = 1, IN_PILE = 2, ON_BOARD = 4, ELSEWHERE = 8 };

typedef struct caveats {
    card_asking *cards;
    const position *turn;
    uint8_t *where; /* for each card; 0 if it can't matter */
    bool no_bound;
} caveats;

static void mark_row(caveats *notes, const position_list *row, uint8_t where)
{
    for (uint32_t i = 0; i < row->count; i++) {
        notes->where[row->items[i]] |= where;
    }
}

static bool mark_given(void *context, const effect *visited)
{
    caveats *notes = context;
    uint32_t place = visited->card_name ? position_card_named(notes->turn, visited->card_name)
                                        : POSITION_NO_CARD;
    if (place != POSITION_NO_CARD) {
        notes->where[place] |= ELSEWHERE;
    }
    return true;
}

static void mark_cards(caveats *notes)
{
    const position *turn = notes->turn;
    for (uint32_t place = 0; place < turn->card_count; place++) {
        notes->where[place] = (turn->cards[place].in_hand > 0 ? IN_HAND : 0) |
                              (turn->cards[place].in_deck > 0 ? IN_PILE : 0);
    }
    mark_row(notes, &turn->top, IN_PILE);
    mark_row(notes, &turn->bottom, IN_PILE);
    mark_row(notes, &turn->board, ON_BOARD);
    mark_row(notes, &turn->powers, ELSEWHERE);
    for (uint32_t marked = 0, before = UINT32_MAX; marked != before;) {
        before = marked;
        marked = 0;
        for (uint32_t place = 0; place < turn->card_count; place++) {
            if (notes->where[place]) {
                card_visit_effects(&turn->cards[place].rules, mark_given, notes);
                marked++;
            }
        }
    }
}

/* Whether some effect in this part of a card's notation has both keys. */
static bool has_effect(json_t *notation, const char *key, const char *other_key)
{
    const json_t *other = json_object_get(notation, other_key);
    bool found = json_object_get(notation, key) && other && !json_is_null(other);
    for (size_t i = 0; i < json_array_size(notation) && !found; i++) {
        found = has_effect(json_array_get(notation, i), key, other_key);
    }
    for (void *item = json_object_iter(notation); item && !found;
         item = json_object_iter_next(notation, item)) {
        found = has_effect(json_object_iter_value(item), key, other_key);
    }
    return found;
}

static const char *find_card_with(const caveats *notes, const char *key, const char *other_key)
{
    for (uint32_t place = 0; place < notes->turn->card_count; place++) {
        json_t *notation = json_object_get(notes->cards->pool.sources[place].reading, "card");
        if (notes->where[place] && has_effect(notation, key, other_key)) {
            return notes->turn->cards[place].rules.name;
        }
    }
    return NULL;
}

static void warn_of_tagged_draws(caveats *notes)
{
    for (uint32_t place = 0; place < notes->turn->card_count; place++) {
        if (notes->cards->pool.sources[place].origin != ORIGIN_UNKNOWN_ID ||
            !(notes->where[place] & IN_PILE)) {
            continue;
        }
        const char *drawer = find_card_with(notes, "draw", "tag");
        drawer = drawer ? drawer : find_card_with(notes, "discover", "tag");
        if (drawer) {
            notes->no_bound = true;
            card_warn(notes->cards,
                      "the odds are not even a bound: the tagged draw of %s may meet a card of "
                      "unknown type, such as %s",
                      drawer, notes->turn->cards[place].rules.name);
        }
        return;
    }
}

static void warn_of_unasked_acts(caveats *notes, uint32_t place)
{
    const json_t *reading = notes->cards->pool.sources[place].reading;
    const char *name = notes->turn->cards[place].rules.name;
    if (json_is_true(json_object_get(reading, "acts_when_drawn")) &&
        notes->where[place] != ON_BOARD) {
        notes->no_bound = true;
        card_warn(
            notes->cards,
            "the odds are not even a bound: %s acts when drawn or held, which is not modelled",
            name);
    }
    if (json_is_true(json_object_get(reading, "may_hinder")) && notes->where[place] & ON_BOARD) {
        notes->no_bound = true;
        card_warn(notes->cards,
                  "the odds are not even a bound: %s is in play and may hinder, which is not "
                  "modelled",
                  name);
    }
}

static bool has_counter(const position *turn, const char *name)
{
    for (uint32_t i = 0; i < turn->counters.count; i++) {
        if (strcmp(turn->counters.items[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

/* Whether the card reads something about the game so far that the position does not give. */
static bool warn_of_missing_counters(caveats *notes, uint32_t place)
{
    const position *turn = notes->turn;
    const json_t *asks = json_object_get(notes->cards->pool.sources[place].reading, "asks");
    bool missing = false;
    for (size_t i = 0; i < json_array_size(asks); i++) {
        const char *counter = json_string_value(json_array_get(asks, i));
        bool empty_board = turn->board.count == 0 && turn->attack == 0;
        if (!has_counter(turn, counter) && !(empty_board && strcmp(counter, "ready") == 0)) {
            missing = true;
            card_warn(notes->cards, "%s reads the counter %s, which was taken as 0",
                      turn->cards[place].rules.name, counter);
        }
    }
    return missing;
}

static void warn_of_weapons(caveats *notes)
{
    const char *weapon = notes->turn->attack > 0 ? find_card_with(notes, "equip", "equip") : NULL;
    if (weapon && !has_counter(notes->turn, "weapon_attack")) {
        card_warn(notes->cards,
                  "`attack` was taken to be the minions' alone, since %s lets the hero attack; a "
                  "weapon already in play is the counter weapon_attack",
                  weapon);
    }
}

static void list_cards(caveats *notes, json_t *unmodelled, json_t *partial)
{
    const card_pool *pool = &notes->cards->pool;
    for (uint32_t place = 0; place < notes->turn->card_count; place++) {
        bool stands_for_itself = pool->sources[place].origin == ORIGIN_NAME_ONLY &&
                                 notes->turn->health == POSITION_NO_LIMIT;
        if (!notes->where[place] || stands_for_itself) {
            continue;
        }
        warn_of_unasked_acts(notes, place);
        card_status status = card_pool_status(pool, place);
        if (warn_of_missing_counters(notes, place) || status != STATUS_FULL) {
            answer_append(notes->cards->ask, status == STATUS_UNMODELLED ? unmodelled : partial,
                          json_string(notes->turn->cards[place].rules.name));
        }
    }
}

void position_answer_caveats(asked_position *asked)
{
    asking *ask = asked->cards.ask;
    const position *turn = &asked->cards.pool.turn;
    caveats notes = {&asked->cards, turn, calloc(turn->card_count + 1, 1), false};
    if (!notes.where) {
        ask->out_of_memory = true;
        return;
    }
    json_t *unmodelled = json_array();
    json_t *partial = json_array();
    mark_cards(&notes);
    warn_of_tagged_draws(&notes);
    card_warn_of_unknown(&asked->cards);
    list_cards(&notes, unmodelled, partial);
    warn_of_weapons(&notes);
    if (turn->taunt) {
        card_warn(&asked->cards, "a taunt stops every attack; ways to clear it were not searched");
    }
    bool at_least = json_array_size(unmodelled) + json_array_size(partial) > 0 || turn->taunt ||
                    asked->power_unknown;
    answer_set(ask, "unmodelled", unmodelled);
    answer_set(ask, "partial", partial);
    answer_set(ask, "at_least", json_boolean(at_least));
    answer_set(ask, "no_bound", json_boolean(notes.no_bound));
    answer_set(ask, "warnings", json_incref(asked->cards.warnings));
    free(notes.where);
}
