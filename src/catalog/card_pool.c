#include "catalog/card_pool.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "formats/card_json.h"

bool card_pool_init(card_pool *pool, const catalog *cards, const field *defined)
{
    *pool = (card_pool){
        .defined = *defined, .places = json_object(), .shown = json_object(), .why = defined->why};
    position_init(&pool->turn);
    if (!cards || !pool->places || !pool->shown) {
        return fail_memory(pool->why);
    }
    if (!field_object(defined, NULL)) {
        return false;
    }
    if (json_object_size(defined->value) > POOL_MOST_CARDS) {
        return field_limit(defined, "has more cards than the limit of %d", POOL_MOST_CARDS);
    }
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (defined->value, name, value) {
        if (strlen(name) > LIST_LONGEST_NAME) {
            return field_limit(FIELD_KEY(defined, name),
                               "the name is longer than the limit of %d "
                               "bytes",
                               LIST_LONGEST_NAME);
        }
    }
    return name_scope_init(&pool->scope, cards, defined->value, pool->why);
}

void card_pool_clear(card_pool *pool)
{
    for (uint32_t place = 0; place < pool->turn.card_count; place++) {
        json_decref(pool->sources[place].reading);
    }
    free(pool->sources);
    name_scope_clear(&pool->scope);
    json_decref(pool->places);
    json_decref(pool->shown);
    position_clear(&pool->turn);
}

const char *card_pool_plain_name(const card_pool *pool, uint32_t place)
{
    const card_source *source = &pool->sources[place];
    return source->origin == ORIGIN_CATALOG ? source->version->name
                                            : pool->turn.cards[place].rules.name;
}

card_status card_pool_status(const card_pool *pool, uint32_t place)
{
    const json_t *reading = pool->sources[place].reading;
    return reading ? reading_status(reading) : STATUS_FULL;
}

static bool make_card(card_pool *pool, const card_meaning *meaning, const char *name,
                      json_t **reading, card *made)
{
    const field *place = FIELD_KEY(&pool->defined, meaning->name);
    if (meaning->origin == ORIGIN_ALWAYS_DEFINED) {
        bool known = false;
        return card_always_defined(meaning->name, made, &known, pool->why) &&
               (known || fail_invalid(pool->why, "unknown card \"%.80s\"", meaning->name));
    }
    if (meaning->origin == ORIGIN_USER) {
        *reading = reading_of_user_card(place);
        return *reading && reading_make_card(*reading, name, place, made);
    }
    if (meaning->origin == ORIGIN_CATALOG) {
        return catalog_make_card(pool->scope.cards, meaning->version, name, made, reading,
                                 pool->why);
    }
    *reading = meaning->origin == ORIGIN_TOKEN ? reading_of_token(meaning->tokens, meaning->name)
                                               : reading_of_unknown_card();
    return *reading ? reading_make_card(*reading, name, place, made) : fail_memory(pool->why);
}

static bool make_room(card_pool *pool)
{
    if (pool->turn.card_count == POOL_MOST_CARDS) {
        return fail_limit(pool->why, "more different cards than the limit of %d", POOL_MOST_CARDS);
    }
    return ARRAY_MAKE_ROOM(pool->sources, pool->turn.card_count, pool->capacity) ||
           fail_memory(pool->why);
}

/* Under another `name`, a card still matches its own. */
static bool add_card(card_pool *pool, const card_meaning *meaning, const char *name,
                     uint32_t *place)
{
    card made = {0};
    json_t *reading = NULL;
    bool ok =
        make_room(pool) && make_card(pool, meaning, name, &reading, &made) &&
        (strcmp(name, meaning->name) == 0 || card_add_tag(&made, meaning->name, pool->why)) &&
        (json_object_set_new(pool->shown, name, json_true()) == 0 || fail_memory(pool->why)) &&
        position_add_card(&pool->turn, &made, place, pool->why);
    if (ok) {
        pool->sources[*place] =
            (card_source){meaning->origin, meaning->version, meaning->id, reading};
    } else {
        json_decref(reading);
    }
    card_clear(&made);
    return ok;
}

/* Each name that an answer shows can be typed to mean the same card again. */
static void write_shown_name(const card_pool *pool, const card_meaning *meaning, bool from_code,
                             text *out)
{
    bool taken = json_object_get(pool->shown, meaning->name) ||
                 json_object_get(pool->defined.value, meaning->name);
    if (meaning->origin == ORIGIN_CATALOG && (taken || !from_code)) {
        catalog_write_key(pool->scope.cards, meaning->version, taken, out);
    } else {
        text_add(out, meaning->name);
    }
}

static void write_identity(const card_meaning *meaning, char *out, size_t size)
{
    name_key key;
    if (meaning->origin == ORIGIN_CATALOG && meaning->id > 0) {
        snprintf(out, size, "id %" PRIu32, meaning->id);
    } else if (meaning->origin == ORIGIN_NAME_ONLY) {
        name_fold(meaning->name, &key);
        snprintf(out, size, "key %s", key.letters);
    } else {
        snprintf(out, size, "name %s", meaning->name);
    }
}

/* Where the deck holds several versions of a name, the one that the catalogue prefers. */
static uint32_t listed_place(const card_pool *pool, name_range listed)
{
    uint32_t best = listed.first->value;
    for (size_t i = 1; i < listed.count; i++) {
        const catalog_card *version = pool->sources[listed.first[i].value].version;
        const catalog_card *so_far = pool->sources[best].version;
        best = version && so_far && version < so_far ? listed.first[i].value : best;
    }
    return best;
}

static bool place_meaning(card_pool *pool, const card_meaning *meaning, bool from_code,
                          uint32_t *place)
{
    if (meaning->origin == ORIGIN_LISTED) {
        *place = listed_place(pool, meaning->listed);
        return true;
    }
    char identity[NAME_KEY_SIZE + 8];
    write_identity(meaning, identity, sizeof identity);
    const json_t *found = json_object_get(pool->places, identity);
    if (found) {
        *place = (uint32_t)json_integer_value(found);
        return true;
    }
    text name = {0};
    write_shown_name(pool, meaning, from_code, &name);
    bool ok = (!name.failed || fail_memory(pool->why)) &&
              add_card(pool, meaning, text_string(&name), place) &&
              (json_object_set_new_nocheck(pool->places, identity, json_integer(*place)) == 0 ||
               fail_memory(pool->why));
    text_clear(&name);
    return ok;
}

bool card_pool_find(card_pool *pool, const char *typed, const field *at, uint32_t line,
                    bool from_code, uint32_t *place)
{
    card_meaning meaning;
    if (!lookup_name(&pool->scope, typed, &meaning, pool->why)) {
        if (line > 0) {
            failure_prefix(pool->why, "line %" PRIu32 ": ", line);
        }
        return field_fail(at);
    }
    return place_meaning(pool, &meaning, from_code, place) ||
           (meaning.origin == ORIGIN_ALWAYS_DEFINED && field_fail(at));
}

bool card_pool_settle(card_pool *pool, bool list_is_whole)
{
    pool->scope.list_is_whole = list_is_whole;
    for (uint32_t place = 0; place < pool->turn.card_count; place++) {
        if (pool->sources[place].origin != ORIGIN_ALWAYS_DEFINED &&
            !name_index_add(&pool->scope.listed_names, card_pool_plain_name(pool, place), place,
                            pool->why)) {
            return false;
        }
    }
    name_index_sort(&pool->scope.listed_names);
    return true;
}

typedef struct giving {
    card_pool *pool;
    bool users; /* a slip in a user's card is theirs to mend; the catalogue may just lack a token */
    const char *giver;
    json_t *tokens;
} giving;

static bool add_given(void *context, const effect *visited)
{
    const giving *from = context;
    card_pool *pool = from->pool;
    const char *name = visited->card_name;
    if (!name || json_object_get(pool->shown, name)) {
        return true;
    }
    card_meaning meaning;
    lookup_whole_name(&pool->scope, name, &meaning);
    if (meaning.origin != ORIGIN_USER && json_object_get(from->tokens, name)) {
        meaning = (card_meaning){.origin = ORIGIN_TOKEN, .tokens = from->tokens};
        snprintf(meaning.name, sizeof meaning.name, "%s", name);
    } else if (meaning.origin == ORIGIN_LISTED) {
        const card_source *listed = &pool->sources[listed_place(pool, meaning.listed)];
        meaning.origin = listed->origin;
        meaning.version = listed->version;
        meaning.id = listed->id;
    }
    bool misspelt = meaning.origin == ORIGIN_ALWAYS_DEFINED && strcmp(meaning.name, name) != 0;
    if (misspelt ||
        (from->users && meaning.origin == ORIGIN_NAME_ONLY && pool->scope.rule == NAMES_KNOWN)) {
        return field_invalid(FIELD_KEY(&pool->defined, from->giver),
                             "gives the unknown card \"%.80s\"; write a card's whole name", name);
    }
    return add_card(pool, &meaning, name, &(uint32_t){0});
}

bool card_pool_add_given(card_pool *pool)
{
    for (uint32_t place = 0; place < pool->turn.card_count; place++) {
        card giver = pool->turn.cards[place].rules; /* a view: adding cards moves the array */
        const json_t *definition = json_object_get(pool->defined.value, giver.name);
        giving from = {pool, definition && !json_object_get(definition, "text"), giver.name,
                       json_object_get(pool->sources[place].reading, "defines")};
        if (!card_visit_effects(&giver, add_given, &from)) {
            return false;
        }
    }
    return true;
}

bool card_pool_check_unused(card_pool *pool)
{
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (pool->defined.value, name, value) {
        if (json_object_get(pool->shown, name)) {
            continue;
        }
        const field *at = FIELD_KEY(&pool->defined, name);
        json_t *reading = reading_of_user_card(at);
        card made = {0};
        bool ok = reading && reading_make_card(reading, name, at, &made);
        card_clear(&made);
        json_decref(reading);
        if (!ok) {
            return false;
        }
    }
    return true;
}
