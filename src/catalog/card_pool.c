#include "catalog/card_pool.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "formats/card_json.h"

bool card_pool_init(card_pool *pool, const catalog *cards, library_opener opener,
                    const field *defined)
{
    *pool = (card_pool){.opener = opener,
                        .defined = *defined,
                        .places = json_object(),
                        .shown = json_object(),
                        .why = defined->why};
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
        reading_clear(&pool->sources[place].reading);
    }
    free(pool->sources);
    name_scope_clear(&pool->scope);
    json_decref(pool->places);
    json_decref(pool->shown);
    position_clear(&pool->turn);
}

const char *card_pool_plain_name(const card_pool *pool, uint32_t place)
{
    const card_provenance *source = &pool->sources[place];
    return source->origin == ORIGIN_CATALOG ? source->version->name
                                            : pool->turn.cards[place].rules.name;
}

card_status card_pool_status(const card_pool *pool, uint32_t place)
{
    return pool->sources[place].reading.verdict.status;
}

static bool make_card(card_pool *pool, const card_meaning *meaning, const char *name,
                      card_reading *reading, card *made)
{
    const field *place = FIELD_KEY(&pool->defined, meaning->name);
    if (meaning->origin == ORIGIN_ALWAYS_DEFINED) {
        bool known = false;
        return card_always_defined(meaning->name, made, &known, pool->why) &&
               (known || fail_invalid(pool->why, "unknown card \"%.80s\"", meaning->name));
    }
    if (meaning->origin == ORIGIN_USER) {
        return read_user_card(place, pool->opener, name, made, reading);
    }
    if (meaning->origin == ORIGIN_CATALOG) {
        return catalog_make_card(pool->scope.cards, pool->opener, meaning->version, name, made,
                                 reading, pool->why);
    }
    return meaning->origin == ORIGIN_TOKEN
               ? read_defined_card(pool->opener.open(pool->opener.context), &meaning->token, name,
                                   made, reading, pool->why)
               : read_unknown_card(name, made, reading, pool->why);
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
    card_reading reading = {0};
    bool ok =
        make_room(pool) && make_card(pool, meaning, name, &reading, &made) &&
        (strcmp(name, meaning->name) == 0 || card_add_tag(&made, meaning->name, pool->why)) &&
        (json_object_set_new(pool->shown, name, json_true()) == 0 || fail_memory(pool->why)) &&
        position_add_card(&pool->turn, &made, place, pool->why);
    if (ok) {
        pool->sources[*place] =
            (card_provenance){meaning->origin, meaning->version, meaning->id, reading};
    } else {
        reading_clear(&reading);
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
        bool earlier = version && so_far &&
                       (version->rank != so_far->rank ? version->rank < so_far->rank
                                                      : version->id < so_far->id);
        best = earlier ? listed.first[i].value : best;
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
    defined_card token;
    const name_scope *scope;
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
    lookup_whole_name(from->scope, name, &meaning);
    if (meaning.origin != ORIGIN_USER && from->token.name && strcmp(from->token.name, name) == 0) {
        meaning = (card_meaning){.origin = ORIGIN_TOKEN, .token = from->token};
        snprintf(meaning.name, sizeof meaning.name, "%s", name);
    } else if (meaning.origin == ORIGIN_LISTED) {
        const card_provenance *listed = &pool->sources[listed_place(pool, meaning.listed)];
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

/* What a real card names is a card of its own game, whatever game the position is in. */
static name_scope scope_of_giver(const card_pool *pool, uint32_t place)
{
    name_scope scope = pool->scope;
    const card_reading *reading = &pool->sources[place].reading;
    if (reading->is_real && !reading->written) {
        scope.library = pool->opener.open(pool->opener.context);
        scope.rule = NAMES_KNOWN;
    }
    return scope;
}

bool card_pool_add_given(card_pool *pool)
{
    for (uint32_t place = 0; place < pool->turn.card_count; place++) {
        card giver = pool->turn.cards[place].rules; /* a view: adding cards moves the array */
        const card_reading *reading = &pool->sources[place].reading;
        name_scope scope = scope_of_giver(pool, place);
        giving from = {pool, !reading->is_real, giver.name, reading->verdict.defines, &scope};
        if (!card_visit_effects(&giver, add_given, &from)) {
            return false;
        }
    }
    return true;
}

static bool shuffle_in(card_pool *pool, uint32_t giver, const char *name, uint64_t copies)
{
    name_scope scope = scope_of_giver(pool, giver);
    card_meaning meaning;
    uint32_t place = 0;
    lookup_whole_name(&scope, name, &meaning);
    if (!place_meaning(pool, &meaning, true, &place)) {
        return false;
    }
    copies += pool->turn.cards[place].in_deck;
    pool->turn.cards[place].in_deck = (uint32_t)copies;
    return copies <= LIST_MOST_COPIES ||
           fail_limit(pool->why, "more copies of a card than the limit of %d", LIST_MOST_COPIES);
}

bool card_pool_start_game(card_pool *pool)
{
    bool ok = true;
    for (uint32_t place = 0, listed = pool->turn.card_count; ok && place < listed; place++) {
        card_verdict verdict = pool->sources[place].reading.verdict;
        uint64_t copies = pool->turn.cards[place].in_deck;
        pool->turn.cards[place].in_deck = verdict.leaves_first_deck ? 0 : (uint32_t)copies;
        for (uint32_t i = 0; ok && copies > 0 && i < verdict.starts_with.count; i++) {
            ok = shuffle_in(pool, place, verdict.starts_with.items[i],
                            copies * (uint64_t)verdict.starts_with_count);
        }
    }
    return ok;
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
        card_reading reading = {0};
        card made = {0};
        bool ok = read_user_card(at, pool->opener, name, &made, &reading);
        card_clear(&made);
        reading_clear(&reading);
        if (!ok) {
            return false;
        }
    }
    return true;
}
