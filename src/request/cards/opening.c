/* cards.opening: the chance to hold certain cards by each turn, with the best mulligan. */
#include <stdio.h>
#include <string.h>

#include "cards/opening/advice.h"
#include "render/opening.h"
#include "request/cards/opening_json.h"

enum { COPIES_EITHER_WAY = 2 };

/* The tags that a group's cards match: joined by "or" if each wins alone, else the narrowest. */
static void name_by_tags(const hand_goal *goal, uint32_t group, text *out)
{
    uint64_t self = UINT64_C(1) << group;
    uint64_t alike = ~UINT64_C(0);
    for (size_t i = 0; i < goal->place_count; i++) {
        const goal_place *place = &goal->places[i];
        if (place->groups == self && !goal_place_wins_alone(goal, i)) {
            text_add(out, place->tag);
            return;
        }
    }
    for (size_t i = 0; i < goal->place_count; i++) {
        const goal_place *place = &goal->places[i];
        bool wins = goal_place_wins_alone(goal, i);
        bool repeated = false;
        for (size_t j = 0; place->groups & self && j < i && !repeated; j++) {
            repeated =
                goal->places[j].groups & self && strcmp(goal->places[j].tag, place->tag) == 0;
        }
        if (place->groups & self && !repeated) {
            text_printf(out, "%s%s",
                        out->length == 0 ? ""
                        : wins           ? " or "
                                         : " that is ",
                        place->tag);
            alike &= place->groups;
        }
    }
    text_add(out, alike != self ? " (of the rest)" : "");
}

static void name_group(const asked_opening *asked, uint32_t group, text *out)
{
    const position *turn = &asked->cards.pool.turn;
    const char *only = NULL;
    uint32_t cards = 0;
    for (uint32_t place = 0; place < turn->card_count; place++) {
        only = asked->group_of[place] == group ? turn->cards[place].rules.name : only;
        cards += asked->group_of[place] == group;
    }
    if (group == GROUP_OF_BLANKS) {
        text_add(out, "other card");
        return;
    }
    name_by_tags(&asked->goal, group, out);
    if (cards == 1 && strchr(text_string(out), ' ')) {
        text_truncate(out, 0);
        text_add(out, only);
    }
}

static void answer_advice(const asked_opening *asked, const opening_result *result)
{
    asking *ask = asked->cards.ask;
    text names[GOAL_MOST_GROUPS] = {0};
    const char *words[GOAL_MOST_GROUPS] = {0};
    for (uint32_t group = 0; group < asked->goal.group_count; group++) {
        name_group(asked, group, &names[group]);
        words[group] = text_string(&names[group]);
    }
    text advice = {0};
    opening_advise(&asked->rules, result, words, &advice);
    text_truncate(&advice, advice.length - (advice.length > 0));
    answer_set(ask, "advice", json_from_text(&advice));
    for (uint32_t group = 0; group < asked->goal.group_count; group++) {
        ask->out_of_memory |= names[group].failed;
        text_clear(&names[group]);
    }
}

/* Within a group, which cards are kept makes no difference, so the first are. */
static json_t *cards_of_choice(const asked_opening *asked, const opening_choice *choice, bool kept)
{
    asking *ask = asked->cards.ask;
    const position *turn = &asked->cards.pool.turn;
    json_t *names = json_object();
    uint32_t to_keep[GOAL_MOST_GROUPS];
    for (uint32_t group = 0; group < GOAL_MOST_GROUPS; group++) {
        to_keep[group] = choice->keep[group];
    }
    uint32_t unnamed = asked->hand[GROUP_OF_BLANKS];
    for (uint32_t place = 0; place <= turn->card_count; place++) {
        bool named = place < turn->card_count;
        uint32_t group = named ? asked->group_of[place] : GROUP_OF_BLANKS;
        uint32_t dealt = named ? turn->cards[place].in_hand : unnamed;
        uint32_t staying = dealt < to_keep[group] ? dealt : to_keep[group];
        to_keep[group] -= staying;
        unnamed -= group == GROUP_OF_BLANKS ? dealt : 0;
        if ((kept ? staying : dealt - staying) > 0) {
            answer_put(ask, names, named ? turn->cards[place].rules.name : "blank",
                       json_integer(kept ? staying : dealt - staying));
        }
    }
    return names;
}

static void answer_choices(const asked_opening *asked, const opening_result *result)
{
    asking *ask = asked->cards.ask;
    json_t *choices = json_array();
    for (size_t i = 0; i < result->choice_count; i++) {
        const opening_choice *choice = &result->choices[i];
        answer_append(
            ask, choices,
            json_pack("{sosososf}", "keep",
                      choice->new_hand ? json_null() : cards_of_choice(asked, choice, true),
                      "put_back", cards_of_choice(asked, choice, false), "odds",
                      json_from_fraction(choice->odds), "probability", mpq_get_d(choice->odds)));
    }
    answer_set(ask, "keep", json_incref(json_object_get(json_array_get(choices, 0), "keep")));
    answer_set(ask, "choices", choices);
}

/* A copy more takes a blank's place, and a blank that of a copy fewer. */
static bool answer_copies(const asked_opening *asked, const opening_result *as_listed)
{
    asking *ask = asked->cards.ask;
    const position *turn = &asked->cards.pool.turn;
    int64_t listed = 0;
    int64_t dealt = 0;
    uint32_t group = 0;
    for (uint32_t place = 0; place < turn->card_count; place++) {
        if (card_matches(&turn->cards[place].rules, asked->varied)) {
            listed += turn->cards[place].in_deck;
            dealt += turn->cards[place].in_hand;
            group = asked->group_of[place];
        }
    }
    int64_t spare = (int64_t)asked->goal.copies[GROUP_OF_BLANKS] - asked->hand[GROUP_OF_BLANKS];
    json_t *by_copies = json_object();
    bool ok = true;
    for (int64_t more = -COPIES_EITHER_WAY; ok && more <= COPIES_EITHER_WAY; more++) {
        if (listed + more < dealt || more > spare) {
            continue;
        }
        hand_goal goal = asked->goal;
        goal.copies[group] = (uint32_t)(goal.copies[group] + more);
        goal.copies[GROUP_OF_BLANKS] = (uint32_t)(goal.copies[GROUP_OF_BLANKS] - more);
        opening rules = asked->rules;
        rules.goal = &goal;
        opening_result result = {0};
        ok = more == 0 || opening_solve(&rules, &result, ask->why);
        if (ok) {
            char key[24];
            snprintf(key, sizeof key, "%d", (int)(listed + more));
            answer_put(
                ask, by_copies, key,
                json_from_fraction((more == 0 ? as_listed : &result)->by_turn[rules.turns - 1]));
        }
        opening_result_clear(&result);
    }
    answer_set(ask, "copies", json_pack("{sssi}", "name", asked->varied, "count", (int)listed));
    answer_set(ask, "by_copies", by_copies);
    return ok;
}

/* The cards that each word of the goal stands for. */
static json_t *counted_cards(const asked_opening *asked)
{
    asking *ask = asked->cards.ask;
    const position *turn = &asked->cards.pool.turn;
    json_t *counted = json_object();
    for (size_t i = 0; i < asked->goal.place_count; i++) {
        const char *tag = asked->goal.places[i].tag;
        if (!tag || json_object_get(counted, tag)) {
            continue;
        }
        json_t *names = json_object();
        for (const position_card *one = turn->cards; one < turn->cards + turn->card_count; one++) {
            if (card_matches(&one->rules, tag)) {
                answer_put(ask, names, one->rules.name, json_integer(one->in_deck));
            }
        }
        answer_put(ask, counted, tag, names);
    }
    return counted;
}

/* The question as it was understood, so that the answer can be shown alone. */
static void answer_setting(asked_opening *asked)
{
    asking *ask = asked->cards.ask;
    answer_set(ask, "find", json_incref(asked->find));
    answer_set(ask, "counted", counted_cards(asked));
    answer_set(ask, "game", json_string(deck_game_names[asked->game]));
    answer_set(ask, "second", json_boolean(asked->second));
    answer_set(ask, "commander", json_boolean(asked->commander));
    answer_set(ask, "dealt", json_integer(asked->rules.dealt));
    answer_set(ask, "mulligans", json_integer(asked->rules.mulligans));
    answer_set(ask, "taken", json_integer(asked->rules.taken));
    answer_set(ask, "deck_size", json_integer(opening_deck_size(&asked->rules)));
    card_warn_of_unknown(&asked->cards);
    answer_set(ask, "warnings", json_incref(asked->cards.warnings));
}

static bool answer(asking *ask)
{
    asked_opening asked;
    opening_result result = {0};
    bool ok = opening_from_json(ask, &asked) && opening_solve(&asked.rules, &result, ask->why);
    if (ok) {
        json_t *by_turn = json_array();
        for (uint32_t turn = 0; turn < result.turns; turn++) {
            answer_append(ask, by_turn, json_from_fraction(result.by_turn[turn]));
        }
        answer_set(ask, "odds", json_from_fraction(result.by_turn[result.turns - 1]));
        answer_set(ask, "probability", json_real(mpq_get_d(result.by_turn[result.turns - 1])));
        answer_set(ask, "by_turn", by_turn);
        (asked.rules.hand ? answer_choices : answer_advice)(&asked, &result);
        ok = !asked.varied || answer_copies(&asked, &result);
        answer_setting(&asked);
    }
    opening_result_clear(&result);
    asked_opening_clear(&asked);
    return ok;
}

const question cards_opening_question = {
    .name = "cards.opening",
    .keys = WORDS(COMMON_KEYS, "list", "deck", "list_format", "cards", "tags", "find", "game",
                  "second", "turns", "mulligans", "hand", "taken", "commander", "copies"),
    .answer = answer,
    .render = {[RENDER_TEXT] = opening_text, [RENDER_SVG] = opening_svg},
};
