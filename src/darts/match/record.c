#include "darts/match/record.h"

#include <stdio.h>
#include <string.h>

#include "core/array.h"
#include "core/utf8.h"

bool records_add_match(match_records *records, const dart_game *game, failure *why)
{
    if (records->count == RECORDS_MOST_MATCHES) {
        return fail_limit(why, "is past the limit of %d matches", RECORDS_MOST_MATCHES);
    }
    if (!ARRAY_MAKE_ROOM(records->matches, records->count, records->capacity)) {
        return fail_memory(why);
    }
    records->matches[records->count++] = (match_record){.game = *game};
    return true;
}

bool records_add_player(match_records *records, const char *name, failure *why)
{
    match_record *match = records_last(records);
    if (match->player_count == RECORD_MOST_PLAYERS) {
        return fail_limit(why, "is past the limit of %d players in a match", RECORD_MOST_PLAYERS);
    }
    bool named = name && *name;
    char *copy = named ? strdup(name) : NULL;
    match->players[match->player_count++].name = copy;
    return copy || !named || fail_memory(why);
}

bool records_add_leg(match_records *records, int starter, failure *why)
{
    match_record *match = records_last(records);
    if (records->legs++ == RECORDS_MOST_LEGS) {
        return fail_limit(why, "is past the limit of %d legs", RECORDS_MOST_LEGS);
    }
    if (!ARRAY_MAKE_ROOM(match->legs, match->leg_count, match->leg_capacity)) {
        return fail_memory(why);
    }
    match->legs[match->leg_count++] =
        (recorded_leg){.first_visit = match->visit_count, .starter = starter, .awarded = NOBODY};
    return true;
}

bool records_add_visit(match_records *records, const recorded_visit *visit, failure *why)
{
    match_record *match = records_last(records);
    if (records->visits++ == RECORDS_MOST_VISITS) {
        return fail_limit(why, "is past the limit of %d visits", RECORDS_MOST_VISITS);
    }
    if (!ARRAY_MAKE_ROOM(match->visits, match->visit_count, match->visit_capacity)) {
        return fail_memory(why);
    }
    match->visits[match->visit_count++] = *visit;
    records_last_leg(records)->visit_count++;
    return true;
}

void leg_set_fault(recorded_leg *leg, size_t visit, uint32_t line, const char *reason)
{
    leg->fault_visit = visit;
    leg->fault_line = line;
    (void)snprintf(leg->fault, sizeof leg->fault, "%.120s", reason);
    utf8_mend(leg->fault);
}

bool records_spoil_leg(match_records *records, uint32_t line, const failure *why)
{
    recorded_leg *leg = records_last_leg(records);
    if (!leg->unreadable) {
        leg->unreadable = true;
        leg_set_fault(leg, leg->visit_count + 1, line, why->message);
    }
    return why->status == OUTS_INVALID;
}

void records_clear(match_records *records)
{
    for (size_t i = 0; i < records->count; i++) {
        match_record *match = &records->matches[i];
        for (int player = 0; player < match->player_count; player++) {
            free(match->players[player].name);
        }
        free(match->legs);
        free(match->visits);
    }
    free(records->matches);
    *records = (match_records){0};
}

typedef struct folded_name {
    const char *rest;
    const char *end;
    uint32_t characters[UTF8_LONGEST_FOLD];
    size_t next;
    size_t count;
} folded_name;

/* 0 at the end. */
static uint32_t next_folded(folded_name *name)
{
    while (name->next == name->count && name->rest < name->end) {
        uint32_t character = 0;
        size_t length = utf8_decode(name->rest, (size_t)(name->end - name->rest), &character);
        name->count = utf8_fold(length > 0 ? character : (uint8_t)*name->rest, name->characters);
        name->next = 0;
        name->rest += length > 0 ? length : 1;
    }
    return name->next < name->count ? name->characters[name->next++] : 0;
}

bool names_match(const char *first, const char *second)
{
    if (strcmp(first, second) == 0) {
        return true;
    }
    folded_name one = {.rest = first, .end = first + strlen(first)};
    folded_name other = {.rest = second, .end = second + strlen(second)};
    for (;;) {
        uint32_t character = next_folded(&one);
        if (character != next_folded(&other)) {
            return false;
        }
        if (character == 0) {
            return true;
        }
    }
}

int record_player_named(const match_record *match, const char *name)
{
    for (int player = 0; player < match->player_count; player++) {
        const char *known = match->players[player].name;
        if (names_match(known ? known : "", name)) {
            return player;
        }
    }
    return NOBODY;
}
