#include "catalog/reading.h"

#include <string.h>

#include "catalog/card_record.h"
#include "catalog/library_state.h"
#include "formats/card_json.h"

/* In a reference, this stands for the id of a card that the user defined. */
#define USERS_ID "own"

void reading_clear(card_reading *reading)
{
    arena_clear(&reading->memory);
    *reading = (card_reading){0};
}

/* The length of the name in a reference to a user's card; else 0. */
static size_t users_name_length(const char *reference)
{
    const char *space = strrchr(reference, ' ');
    return space && strcmp(space + 1, USERS_ID) == 0 ? (size_t)(space - reference) : 0;
}

static const board_card *find_named(void *library, const char *reference)
{
    uint32_t index =
        users_name_length(reference) ? CARD_NOT_FOUND : library_find_reference(library, reference);
    return index != CARD_NOT_FOUND ? library_card(library, index) : NULL;
}

static bool are_alike(const card_library *library, uint32_t one, uint32_t other)
{
    const printed_card *first = library_facts(library, one);
    const printed_card *second = library_facts(library, other);
    return first->type == second->type && first->cost == second->cost &&
           first->attack == second->attack &&
           library_wording(library, one) == library_wording(library, other);
}

/* The bare name serves for any printing of the same card. */
static void write_name(void *library, const char *reference, text *out)
{
    size_t length = users_name_length(reference);
    uint32_t index = length ? CARD_NOT_FOUND : library_find_reference(library, reference);
    if (index == CARD_NOT_FOUND) {
        text_add_bytes(out, reference, length ? length : strlen(reference));
        return;
    }
    card_preference wanted = {.types = TYPES_IN_HAND};
    uint32_t usual = library_find_exactly(library, library_facts(library, index)->name, wanted);
    bool is_usual = usual != CARD_NOT_FOUND && are_alike(library, usual, index);
    library_write_version(library, is_usual ? usual : index, wanted, false, out);
}

static bool read_tree(const card_library *library, const card_to_lower *source, const char *name,
                      card *made, card_reading *reading, failure *why)
{
    card_finder finder = {library ? library_source(library)->context : NULL, find_named,
                          write_name};
    reading->is_real = true;
    return (library &&
            lower_card(source, name, &finder, &reading->memory, made, &reading->verdict)) ||
           fail_memory(why);
}

bool read_library_card(const card_library *library, uint32_t index, const char *name, card *made,
                       card_reading *reading, failure *why)
{
    const board_card *known = library_card(library, index);
    const printed_card *printed = library_facts(library, index);
    return known ? read_tree(library,
                             &(card_to_lower){printed, known->tree, printed->cost, printed->attack,
                                              false},
                             name, made, reading, why)
                 : fail_memory(why);
}

bool read_defined_card(const card_library *library, const defined_card *defined, const char *name,
                       card *made, card_reading *reading, failure *why)
{
    printed_card printed = {.name = defined->name, .type = LABEL_SPELL};
    return read_tree(library, &(card_to_lower){&printed, defined->tree, defined->cost, 0, true},
                     name, made, reading, why);
}

bool read_unknown_card(const char *name, card *made, card_reading *reading, failure *why)
{
    reading->verdict.status = STATUS_UNMODELLED;
    return card_init_unplayable(made, name, CARD_UNTYPED, why);
}

static bool add_phrases(arena *memory, phrase_list *list, const json_t *phrases)
{
    bool added = true;
    for (size_t i = 0; added && i < json_array_size(phrases); i++) {
        added = phrase_list_add(memory, list, json_string_value(json_array_get(phrases, i)));
    }
    return added;
}

bool read_built_in_card(json_t *entry, const char *name, card *made, card_reading *reading,
                        failure *why)
{
    card_verdict *verdict = &reading->verdict;
    int status = STATUS_UNMODELLED;
    const field *at = FIELD_ROOT(entry, why);
    reading->is_real = true;
    reading->written = json_object_get(entry, "card");
    bool ok =
        field_choice(FIELD_KEY(at, "status"), CARD_STATUS_NAMES, &status) &&
        field_flag(FIELD_KEY(at, "harms_own"), &verdict->harms_own) &&
        field_flag(FIELD_KEY(at, "toughens_target"), &verdict->toughens_target) &&
        card_from_json(FIELD_KEY(at, "card"), name, made) &&
        ((add_phrases(&reading->memory, &verdict->left_out, json_object_get(entry, "left_out")) &&
          add_phrases(&reading->memory, &verdict->asks, json_object_get(entry, "asks"))) ||
         fail_memory(why));
    verdict->status = (card_status)status;
    verdict->not_understood = record_string(entry, "not_understood");
    verdict->when_harmed.draws = (int32_t)record_whole(entry, "draws_when_harmed");
    made->unplayable |= status == STATUS_UNMODELLED;
    return ok;
}

/* What the user gave beside the text comes before what was read from it; tags add up. */
static bool merge_given(const field *at, card *given, card *made)
{
    bool ok = true;
    for (uint32_t i = 0; ok && i < given->tag_count; i++) {
        ok = made->tag_count < CARD_MOST_TAGS
                 ? card_add_tag(made, given->tags[i], at->why)
                 : field_limit(FIELD_KEY(at, "tags"),
                               "with those from the text, are more than the limit of %d",
                               CARD_MOST_TAGS);
    }
    card read = *made;
    if (json_object_get(at->value, "needs")) {
        made->needs = given->needs;
        given->needs = read.needs;
    }
    if (json_object_get(at->value, "cheaper")) {
        made->cuts = given->cuts;
        made->cut_count = given->cut_count;
        given->cuts = read.cuts;
        given->cut_count = read.cut_count;
    }
    made->type = given->type;
    made->once = json_object_get(at->value, "once") ? given->once : read.once;
    made->tradeable = json_object_get(at->value, "tradeable") ? given->tradeable : read.tradeable;
    made->unplayable = json_object_get(at->value, "playable") ? given->unplayable : read.unplayable;
    return ok;
}

/* The user's cards come before the library's. Their facts are not needed, since only a card that
 * goes to the hand can be one of them. */
typedef struct users_oracle {
    card_oracle library;
    const json_t *defined;
    arena *memory;
} users_oracle;

static uint32_t named(void *context, const char *name, const printed_card **found, uint32_t most)
{
    users_oracle *users = context;
    if (!json_object_get(users->defined, name) || most == 0) {
        return users->library.named(users->library.context, name, found, most);
    }
    printed_card *own = arena_take(users->memory, sizeof *own);
    const char *kept = arena_copy_string(users->memory, name, strlen(name));
    if (!own || !kept) {
        return 0;
    }
    *own = (printed_card){.id = USERS_ID, .name = kept, .set = "", .type = LABEL_SPELL};
    found[0] = own;
    return 1;
}

static uint32_t with_stats(void *context, int32_t attack, int32_t health,
                           const printed_card **found, uint32_t most)
{
    (void)context;
    (void)attack;
    (void)health;
    (void)found;
    (void)most;
    return 0;
}

bool read_card_text(const card_library *library, card_to_lower source, const char *words,
                    const json_t *others, card *made, card_reading *reading, failure *why)
{
    const grammar *rules = library ? library_grammar(library) : NULL;
    if (!rules) {
        return fail_memory(why);
    }
    users_oracle users = {library_oracle(library), others, &reading->memory};
    card_oracle oracle = {.context = &users, .named = named, .with_stats = with_stats};
    source.tree = grammar_read(rules, &reading->memory, source.printed, words, &oracle);
    return source.tree ? read_tree(library, &source, source.printed->name, made, reading, why)
                       : fail_memory(why);
}

static int16_t printable(uint32_t number)
{
    return (int16_t)(number < INT16_MAX ? number : INT16_MAX);
}

static bool lower_text(const field *at, const card_library *library, const card *given,
                       const char *name, card *made, card_reading *reading)
{
    static const uint8_t types[] = {[CARD_SPELL] = LABEL_SPELL,
                                    [CARD_MINION] = LABEL_MINION,
                                    [CARD_WEAPON] = LABEL_WEAPON,
                                    [CARD_POWER] = LABEL_POWER,
                                    [CARD_UNTYPED] = LABEL_SPELL};
    const char *words = NULL;
    uint32_t attack = 0;
    uint32_t health = 1;
    if (!field_string(FIELD_KEY(at, "text"), &words) ||
        !field_whole32(FIELD_KEY(at, "attack"), 0, CARD_MOST_NUMBER, &attack) ||
        !field_whole32(FIELD_KEY(at, "health"), 0, CARD_MOST_NUMBER, &health)) {
        return false;
    }

    printed_card printed = {.id = "",
                            .name = name,
                            .set = "",
                            .cost = printable(given->cost),
                            .attack = printable(attack),
                            .health = printable(health),
                            .type = types[given->type]};
    printed_add(&printed, printed.type);
    card_to_lower source = {&printed, NULL, (int32_t)given->cost, (int32_t)attack, true};
    return read_card_text(library, source, words, at->parent->value, made, reading, at->why);
}

bool read_user_card(const field *at, library_opener library, const char *name, card *made,
                    card_reading *reading)
{
    if (!json_object_get(at->value, "text")) {
        reading->written = at->value;
        return card_from_json(at, name, made);
    }
    if (json_object_get(at->value, "do") || json_object_get(at->value, "aura")) {
        return field_invalid(at, "has both `text` and effects; give `text`, or `do` and `aura`");
    }
    field beside = *at;
    beside.value = json_copy(at->value);
    json_object_del(beside.value, "text");
    json_object_del(beside.value, "attack");
    json_object_del(beside.value, "health");
    card given = {0};
    bool ok = (beside.value || fail_memory(at->why)) && card_from_json(&beside, name, &given) &&
              lower_text(at, library.open(library.context), &given, name, made, reading) &&
              merge_given(at, &given, made);
    card_clear(&given);
    json_decref(beside.value);
    return ok;
}
