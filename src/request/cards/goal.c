#include "request/cards/goal.h"

#include <stdio.h>
#include <string.h>

#include "formats/decks/deck_line.h"
#include "formats/decks/goal_text.h"
#include "request/cards/card_index.h"
#include "request/cards/tags.h"

typedef struct goal_reading {
    card_index index;
    bool for_opening;
    size_t asked; /* the words that have been matched so far */
    json_t *hands;
} goal_reading;

static bool matches_a_card(const card_index *index, const char *tag)
{
    const position *turn = &index->cards->pool.turn;
    for (uint32_t place = 0; place < turn->card_count; place++) {
        if (card_matches(&turn->cards[place].rules, tag)) {
            return true;
        }
    }
    return false;
}

/* People write "2 lands", and only the start of a long name. */
static name_range match_typed(const card_index *index, const char *typed, bool begun)
{
    name_range found = card_index_match(index, typed, false);
    size_t length = strlen(typed);
    if (found.count == 0 && length > 2 && length <= LIST_LONGEST_NAME && typed[length - 1] == 's') {
        char singular[LIST_LONGEST_NAME];
        snprintf(singular, sizeof singular, "%.*s", (int)length - 1, typed);
        found = card_index_match(index, singular, false);
    }
    return found.count > 0 || !begun ? found : card_index_match(index, typed, true);
}

/* A name may be pasted from a list, with its printing. */
static name_range match_pasted(card_index *index, const char *typed)
{
    name_range found = match_typed(index, typed, true);
    if (found.count > 0) {
        return found;
    }
    name_oracle names = card_index_oracle(index);
    line_summary line = deck_line_summarise(typed, &(line_setting){.names = &names});
    char name[LIST_LONGEST_NAME + 1];
    snprintf(name, sizeof name, "%.*s", (int)span_length(line.name), line.name.start);
    return line.count == NO_COUNT ? match_typed(index, name, true) : found;
}

static word_fit fit_word(void *context, const char *typed)
{
    name_range whole = match_typed(context, typed, false);
    name_range found = whole.count > 0 ? whole : card_index_match(context, typed, true);
    if (found.count == 0 || !name_has_commas_of(found.first->name, typed)) {
        return WORD_UNKNOWN;
    }
    return whole.count > 0 ? WORD_WHOLE : WORD_BEGUN;
}

/* Respells `*tag` as the cards do; false if none matches. Between two things that a program wrote
 * for one turn, its own card and its own `find`, only the same spelling matches. */
static bool spell_tag(goal_reading *goal, const char **tag, bool by_hand)
{
    card_index *index = &goal->index;
    if (matches_a_card(index, *tag)) {
        return true;
    }
    name_range found =
        by_hand ? match_pasted(index, *tag) : card_index_match(index, *tag, !goal->for_opening);
    for (size_t i = 0; i < found.count; i++) {
        if (by_hand || goal->for_opening ||
            index->cards->pool.sources[found.first[i].value].origin != ORIGIN_USER) {
            *tag = found.first[i].name;
            return true;
        }
    }
    return false;
}

static json_t *read_range(const goal_reading *goal, const field *at)
{
    uint32_t least = 0;
    uint32_t most = 0;
    bool ok = (goal->for_opening ||
               field_invalid(at, "one turn's `find` takes only a least count; for \"no\", 0 or a "
                                 "range, ask cards.opening (outs cards opening)")) &&
              (json_array_size(at->value) == 2 ||
               field_invalid(at, "must be a count, or a range [least, most]")) &&
              field_whole32(FIELD_ITEM(at, 0), 0, CARD_MOST_NUMBER, &least) &&
              field_whole32(FIELD_ITEM(at, 1), 0, CARD_MOST_NUMBER, &most) &&
              (least <= most || field_invalid(at, "a range must start at its lower end"));
    json_t *range = ok ? json_pack("[ii]", (int)least, (int)most) : NULL;
    if (ok && !range) {
        (void)fail_memory(at->why);
    }
    return range;
}

/* Two spellings of one word add up, unless one has a range. */
static bool add_place(const goal_reading *goal, json_t *hand, const char *tag, const field *at)
{
    const json_t *earlier = json_object_get(hand, tag);
    if (earlier && (json_is_array(earlier) || json_is_array(at->value))) {
        return field_invalid(at, "names \"%.60s\" twice in one hand; give it one range", tag);
    }
    if (json_is_array(at->value)) {
        json_t *range = read_range(goal, at);
        return range && (json_object_set_new(hand, tag, range) == 0 || fail_memory(at->why));
    }
    uint32_t count = 0;
    if (!field_whole32(at, 0, CARD_MOST_NUMBER, &count)) {
        return false;
    }
    json_int_t sum = json_integer_value(earlier) + count;
    return sum > CARD_MOST_NUMBER
               ? field_limit(at, "asks for more than the limit of %d", CARD_MOST_NUMBER)
               : json_object_set_new(hand, tag, json_integer(sum)) == 0 || fail_memory(at->why);
}

static bool read_hand(goal_reading *goal, const field *at, bool by_hand)
{
    if (!json_is_object(at->value)) {
        return field_invalid(at,
                             "must be {name: count}, or text such as \"2 Fireball, Frostbolt\"");
    }
    goal->asked += json_object_size(at->value);
    if (json_array_size(goal->hands) == GOAL_MOST_HANDS || goal->asked > LIST_MOST_ENTRIES) {
        return field_limit(at, "is past the limit of %d hands, or of %d names in all",
                           GOAL_MOST_HANDS, LIST_MOST_ENTRIES);
    }
    json_t *hand = json_object();
    bool ok = json_array_append_new(goal->hands, hand) == 0 || fail_memory(at->why);
    unmatched_rule rule = goal->for_opening ? UNMATCHED_FAILS
                          : by_hand         ? UNMATCHED_SLIP_FAILS
                                            : UNMATCHED_WARNS;
    for (void *item = json_object_iter(at->value); ok && item;
         item = json_object_iter_next(at->value, item)) {
        const char *tag = json_object_iter_key(item);
        field count = by_hand ? *at : *FIELD_KEY(at, tag); /* a path can't lead into text */
        count.value = json_object_iter_value(item);
        ok = (strlen(tag) <= LIST_LONGEST_NAME ||
              field_limit(at, "has a name longer than the limit of %d bytes", LIST_LONGEST_NAME)) &&
             (spell_tag(goal, &tag, by_hand) || card_index_report(&goal->index, at, tag, rule)) &&
             add_place(goal, hand, tag, &count);
    }
    return ok;
}

static bool read_hands(goal_reading *goal, const field *at)
{
    if (!json_is_string(at->value)) {
        return read_hand(goal, at, false);
    }
    if (json_string_length(at->value) > LIST_MOST_BYTES) {
        return field_limit(at, "is larger than the limit of %d MiB", LIST_MOST_BYTES >> 20);
    }
    bool mixed = false;
    json_t *typed = goal_from_text(json_string_value(at->value),
                                   (word_oracle){fit_word, &goal->index}, &mixed, at->why);
    bool ok = typed || field_fail(at);
    for (size_t i = 0; ok && i < json_array_size(typed); i++) {
        field hand = *at;
        hand.value = json_array_get(typed, i);
        ok = read_hand(goal, &hand, true);
    }
    if (mixed) {
        card_warn(goal->index.cards, "\"A, B or C\" was read as \"(A and B) or C\"; for another "
                                     "meaning, write \"A and (B or C)\" or \"A or B or C\"");
    }
    json_decref(typed);
    return ok;
}

static void warn_of_lands(card_asking *cards, const json_t *hands)
{
    json_t *words = json_object();
    for (size_t i = 0; i < json_array_size(hands); i++) {
        cards->ask->out_of_memory |= json_object_update(words, json_array_get(hands, i)) != 0;
    }
    for (void *item = json_object_iter(words); item; item = json_object_iter_next(words, item)) {
        tags_warn_of_lands(cards, json_object_iter_key(item));
    }
    json_decref(words);
}

static json_t *read_goal(card_asking *cards, const field *at, bool for_opening)
{
    goal_reading goal = {.for_opening = for_opening, .hands = json_array()};
    bool ok = card_index_init(&goal.index, cards, true) && (goal.hands || fail_memory(at->why)) &&
              (json_is_string(at->value) ? read_hands(&goal, at) : field_list(at, GOAL_MOST_HANDS));
    for (size_t i = 0; ok && i < json_array_size(at->value); i++) {
        ok = read_hands(&goal, FIELD_ITEM(at, i));
    }
    card_index_clear(&goal.index);
    if (!ok) {
        json_decref(goal.hands);
        return NULL;
    }
    warn_of_lands(cards, goal.hands);
    return goal.hands;
}

json_t *goal_read_for_opening(card_asking *cards)
{
    return read_goal(cards, FIELD_KEY(cards->ask->request, "find"), true);
}

bool goal_read_for_turn(card_asking *cards)
{
    const field *at = FIELD_KEY(cards->ask->request, "find");
    json_t *hands = at->value ? read_goal(cards, at, false) : NULL;
    bool ok = hands || !at->value;
    for (size_t i = 0; ok && i < json_array_size(hands); i++) {
        count_list *hand = position_add_find(&cards->pool.turn, at->why);
        ok = hand != NULL;
        const char *tag = NULL;
        json_t *count = NULL;
        json_object_foreach (json_array_get(hands, i), tag, count) {
            ok = ok && count_list_add(hand, tag, (int32_t)json_integer_value(count), at->why);
        }
    }
    json_decref(hands);
    return ok;
}
