/* How far an answer can be trusted, given what is known of the cards behind it. */
#include "request/cards/position_json.h"

#include <stdlib.h>
#include <string.h>

#include "cards/counted/effect.h"

/* Where a card is, as bits; FOLLOWED once the cards that it gives are marked too. */
enum { IN_HAND = 1, IN_PILE = 2, ON_BOARD = 4, ELSEWHERE = 8, FOLLOWED = 16 };

typedef struct caveats {
    card_asking *cards;
    const position *turn;
    uint8_t *where;   /* for each card; 0 if it can't matter */
    bool harms_own;   /* some card may kill the player's minions */
    bool boosts_harm; /* some card's damage to the player grows with Spell Damage */
    bool asks_facts;  /* some card goes by another's cost or Attack */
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
    for (bool grew = true; grew;) {
        grew = false;
        for (uint32_t place = 0; place < turn->card_count; place++) {
            if (notes->where[place] && !(notes->where[place] & FOLLOWED)) {
                notes->where[place] |= FOLLOWED;
                card_visit_effects(&turn->cards[place].rules, mark_given, notes);
                grew = true;
            }
        }
    }
}

/* These are visitors, so each returns false on the effect that it looks for. */
static bool is_no_tagged_draw(void *context, const effect *visited)
{
    (void)context;
    uint32_t both = EFFECT_FETCHES | EFFECT_SEES_TAG;
    return !visited->tag || (visited->rule->traits & both) != both;
}

static bool asks_no_cost_or_attack(void *context, const effect *visited)
{
    const char *words = is_no_tagged_draw(context, visited) ? visited->counter : visited->tag;
    return !words || !(strstr(words, "cost=") || strstr(words, "cost>=") ||
                       strstr(words, "cost<=") || strstr(words, "attack 1"));
}

static bool boosts_no_harm(void *context, const effect *visited)
{
    (void)context;
    return !visited->boosted || visited->rule->traits & EFFECT_HURTS;
}

static bool is_no_draw_by_type(void *context, const effect *visited)
{
    bool by_type = false;
    for (card_type type = CARD_SPELL; visited->tag && type < CARD_POWER; type++) {
        by_type |= strcmp(visited->tag, card_type_name(type)) == 0;
    }
    return !by_type || is_no_tagged_draw(context, visited);
}

static bool arms_no_hero(void *context, const effect *visited)
{
    (void)context;
    uint32_t traits = visited->rule->traits;
    return !(traits & EFFECT_SETS && visited->rule->counter) &&
           !(traits & EFFECT_ADDS && strcmp(visited->counter, "hero:attack") == 0);
}

/* The first card that can matter and at which `visit` stops; NULL if there is none. */
static const char *find_card(const caveats *notes, effect_visitor *visit)
{
    for (uint32_t place = 0; place < notes->turn->card_count; place++) {
        const card *rules = &notes->turn->cards[place].rules;
        if (notes->where[place] && !card_visit_effects(rules, visit, NULL)) {
            return rules->name;
        }
    }
    return NULL;
}

/* A bare id may have any tag. A name that stands for itself has those that the user gave it. */
static void warn_of_tagged_draws(caveats *notes)
{
    const char *by_tag = find_card(notes, is_no_tagged_draw);
    const char *by_type = find_card(notes, is_no_draw_by_type);
    for (uint32_t place = 0; place < notes->turn->card_count; place++) {
        card_origin origin = notes->cards->pool.sources[place].origin;
        const char *drawer = origin == ORIGIN_NAME_ONLY ? by_type : by_tag;
        bool unknown = origin == ORIGIN_NAME_ONLY || origin == ORIGIN_UNKNOWN_ID;
        if (unknown && drawer && notes->where[place] & IN_PILE) {
            notes->no_bound = true;
            card_warn(notes->cards,
                      "the odds are not even a bound: the tagged draw of %s may meet a card of "
                      "unknown type, such as %s",
                      drawer, notes->turn->cards[place].rules.name);
            return;
        }
    }
}

static void survey_cards(caveats *notes)
{
    bool is_mortal = notes->turn->own_health != POSITION_NO_LIMIT;
    for (uint32_t place = 0; place < notes->turn->card_count; place++) {
        notes->harms_own |=
            notes->where[place] && notes->cards->pool.sources[place].reading.verdict.harms_own;
    }
    notes->harms_own &= is_mortal;
    notes->boosts_harm = is_mortal && find_card(notes, boosts_no_harm);
    notes->asks_facts = find_card(notes, asks_no_cost_or_attack) != NULL;
}

static void warn_of_no_bound(caveats *notes, uint32_t place, const char *cause)
{
    notes->no_bound = true;
    card_warn(notes->cards, "the odds are not even a bound: %s %s, which is not modelled",
              notes->turn->cards[place].rules.name, cause);
}

static void warn_of_what_may_hurt(caveats *notes, uint32_t place)
{
    const card_verdict *verdict = &notes->cards->pool.sources[place].reading.verdict;
    uint8_t where = notes->where[place];
    bool may_be_in_play = where & ON_BOARD || verdict->status != STATUS_UNMODELLED;
    const struct {
        bool holds;
        const char *cause;
    } causes[] = {
        {verdict->acts_when_drawn && where & (IN_HAND | IN_PILE | ELSEWHERE),
         "acts when drawn or held"},
        {verdict->may_hinder && where & ON_BOARD, "is in play and may hinder"},
        {verdict->when_harmed.unknown && may_be_in_play && notes->harms_own,
         "may hurt you when one of your minions is harmed"},
        {verdict->hides_spell_damage && may_be_in_play && notes->boosts_harm,
         "may raise the damage that a spell deals to you"},
        {verdict->hides_facts && notes->asks_facts,
         "has a cost and an Attack that are chosen with the deck"},
    };
    for (size_t i = 0; i < COUNT_OF(causes); i++) {
        if (causes[i].holds) {
            warn_of_no_bound(notes, place, causes[i].cause);
        }
    }
}

/* A `deck` is what is left to draw, but a `list` is the deck before the game began. */
static void warn_of_first_deck(caveats *notes)
{
    const card_pool *pool = &notes->cards->pool;
    for (size_t i = 0; pool->scope.list_is_whole && i < pool->scope.listed_names.count; i++) {
        uint32_t place = pool->scope.listed_names.items[i].value;
        if (pool->sources[place].reading.verdict.changes_first_deck) {
            warn_of_no_bound(notes, place, "may change the deck as the game starts");
        }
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
    const phrase_list *asks = &notes->cards->pool.sources[place].reading.verdict.asks;
    bool missing = false;
    for (uint32_t i = 0; i < asks->count; i++) {
        const char *asked = asks->items[i];
        bool empty_board = turn->board.count == 0 && turn->attack == 0;
        if (!has_counter(turn, asked) && !(empty_board && strcmp(asked, "ready") == 0)) {
            missing = true;
            card_warn(notes->cards, "%s reads the counter %s, which was taken as 0",
                      turn->cards[place].rules.name, asked);
        }
    }
    return missing;
}

static void warn_of_weapons(caveats *notes)
{
    const char *weapon = notes->turn->attack > 0 ? find_card(notes, arms_no_hero) : NULL;
    if (weapon && !has_counter(notes->turn, "weapon:attack")) {
        card_warn(notes->cards,
                  "`attack` was taken to be the minions' alone, since %s lets the hero attack; a "
                  "weapon already in play is the counter weapon:attack",
                  weapon);
    }
}

static void warn_of_board(caveats *notes, uint32_t place)
{
    const card *rules = &notes->turn->cards[place].rules;
    if (notes->where[place] & ON_BOARD &&
        notes->cards->pool.sources[place].origin == ORIGIN_CATALOG && rules->type != CARD_MINION) {
        card_warn(notes->cards, "board: %s is no minion, but was counted as one%s", rules->name,
                  rules->type == CARD_WEAPON
                      ? "; give a weapon in play as the counter weapon:attack"
                      : "");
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
        warn_of_what_may_hurt(notes, place);
        warn_of_board(notes, place);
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
    caveats notes = {
        .cards = &asked->cards, .turn = turn, .where = calloc(turn->card_count + 1, 1)};
    if (!notes.where) {
        ask->out_of_memory = true;
        return;
    }
    json_t *unmodelled = json_array();
    json_t *partial = json_array();
    mark_cards(&notes);
    survey_cards(&notes);
    warn_of_tagged_draws(&notes);
    warn_of_first_deck(&notes);
    card_warn_of_unknown(&asked->cards);
    list_cards(&notes, unmodelled, partial);
    warn_of_weapons(&notes);
    position_warn_of_unread_counters(&asked->cards);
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
