#include "plain/card_search.h"

#include <stdlib.h>
#include <string.h>

typedef struct plain_entry {
    struct plain_entry *next;
    mpq_t odds;
    size_t hash;
    size_t length;
    unsigned char key[];
} plain_entry;

typedef struct plain_key {
    size_t length;
    unsigned char bytes[2 * sizeof(plain_state) + 2 * PLAIN_MOST];
} plain_key;

static void *must(void *memory)
{
    if (!memory) {
        abort();
    }
    return memory;
}

void plain_search_init(plain_search *made, const position *turn, uint64_t most_states)
{
    *made = (plain_search){.bucket_count = 256, .most_states = most_states};
    made->buckets = must(calloc(made->bucket_count, sizeof(plain_entry *)));
    plain_start(&made->table, turn, &made->start);
}

void plain_search_clear(plain_search *gone)
{
    for (size_t i = 0; i < gone->bucket_count; i++) {
        for (plain_entry *entry = gone->buckets[i], *next = NULL; entry; entry = next) {
            next = entry->next;
            mpq_clear(entry->odds);
            free(entry);
        }
    }
    free(gone->buckets);
}

static void add_number(plain_key *key, int number)
{
    unsigned rest = (unsigned)number;
    for (; rest >= 128; rest >>= 7) {
        key->bytes[key->length++] = (unsigned char)(rest | 128);
    }
    key->bytes[key->length++] = (unsigned char)rest;
}

static void add_list(plain_key *key, const plain_list *list)
{
    add_number(key, list->count);
    for (int i = 0; i < list->count; i++) {
        add_number(key, list->items[i]);
    }
}

static size_t make_key(const plain_table *table, const plain_state *now, plain_key *key)
{
    const int numbers[] = {now->health,        now->own_health,
                           now->mana,          now->fatigue,
                           now->hero_attacked, table->reads_outcast ? now->newest + 1 : 0};
    key->length = 0;
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        add_number(key, numbers[i]);
    }
    for (uint32_t i = 0; i < table->turn->card_count; i++) {
        const card *held = &table->turn->cards[i].rules;
        add_number(key, now->hand[i]);
        add_number(key, now->deck[i]);
        if (table->reads_plays || held->once || held->type == CARD_POWER) {
            add_number(key, now->plays[i]);
        }
    }
    add_list(key, &now->top);
    add_list(key, &now->bottom);
    add_list(key, &now->enemies);
    add_list(key, &now->triggers);
    add_list(key, &now->discounts);
    for (int i = 0; i < table->counter_count; i++) {
        if (now->counters[i] != 0) {
            add_number(key, i);
            add_number(key, now->counters[i]);
        }
    }
    uint64_t hash = UINT64_C(14695981039346656037);
    for (size_t i = 0; i < key->length; i++) {
        hash = (hash ^ key->bytes[i]) * UINT64_C(1099511628211);
    }
    return (size_t)(hash ^ hash >> 32);
}

static void link_entry(plain_search *search, plain_entry *entry)
{
    entry->next = search->buckets[entry->hash % search->bucket_count];
    search->buckets[entry->hash % search->bucket_count] = entry;
}

static void grow(plain_search *search)
{
    plain_entry **old = search->buckets;
    size_t old_count = search->bucket_count;
    search->bucket_count *= 4;
    search->buckets = must(calloc(search->bucket_count, sizeof(plain_entry *)));
    for (size_t i = 0; i < old_count; i++) {
        for (plain_entry *entry = old[i], *next = NULL; entry; entry = next) {
            next = entry->next;
            link_entry(search, entry);
        }
    }
    free(old);
}

static void state_odds(plain_search *search, const plain_state *now, mpq_t odds)
{
    plain_key key;
    size_t hash = make_key(&search->table, now, &key);
    plain_entry *entry = search->buckets[hash % search->bucket_count];
    while (entry &&
           (entry->length != key.length || memcmp(entry->key, key.bytes, key.length) != 0)) {
        entry = entry->next;
    }
    if (!entry && ++search->states <= search->most_states) {
        entry = must(malloc(sizeof *entry + key.length));
        *entry = (plain_entry){.hash = hash, .length = key.length};
        memcpy(entry->key, key.bytes, key.length);
        mpq_init(entry->odds);
        plain_options moves;
        plain_moves(&search->table, now, &moves);
        for (int i = 0; i < moves.count && !plain_search_gave_up(search); i++) {
            plain_move_odds(search, now, &moves.items[i], odds);
            if (mpq_cmp(odds, entry->odds) > 0) {
                mpq_set(entry->odds, odds);
            }
        }
        if (search->states > search->bucket_count) {
            grow(search);
        }
        link_entry(search, entry);
    }
    if (entry) {
        mpq_set(odds, entry->odds);
    }
}

static void script_odds(plain_search *search, const plain_state *now, const plain_option *move,
                        plain_script *script, mpq_t odds)
{
    plain_state after = *now;
    plain_options asked;
    plain_result result = plain_move(&search->table, &after, move, script, &asked);
    mpq_set_ui(odds, result == PLAIN_WON, 1);
    if (result == PLAIN_GOES_ON) {
        state_odds(search, &after, odds);
    }
    /* A long script counts as states, so that a storm of missiles is given up too. */
    search->states += script->count > PLAIN_MOST_PICKS / 25;
    if (script->count == PLAIN_MOST_PICKS) {
        search->states = search->most_states + 1;
    }
    if (result != PLAIN_ASKS) {
        return;
    }
    mpq_t one;
    mpq_init(one);
    unsigned long total = 0;
    for (int i = 0; i < asked.count && !plain_search_gave_up(search); i++) {
        const plain_option *option = &asked.items[i];
        script->picks[script->count++] = i;
        script_odds(search, now, move, script, one);
        script->count--;
        if (option->weight > 0) {
            total += (unsigned long)option->weight;
            mpz_mul_ui(mpq_numref(one), mpq_numref(one), (unsigned long)option->weight);
            mpq_canonicalize(one);
            mpq_add(odds, odds, one);
        } else if (i == 0 || (mpq_cmp(one, odds) < 0) == (option->kind == PLAN_WORST)) {
            mpq_set(odds, one);
        }
    }
    if (total > 1) {
        mpz_mul_ui(mpq_denref(odds), mpq_denref(odds), total);
        mpq_canonicalize(odds);
    }
    mpq_clear(one);
}

void plain_move_odds(plain_search *search, const plain_state *now, const plain_option *move,
                     mpq_t odds)
{
    plain_script script;
    script.count = 0;
    script_odds(search, now, move, &script, odds);
}

void plain_opening_odds(plain_search *search, const plain_state *start, uint32_t draws, mpq_t odds)
{
    plain_move_odds(search, start, &(plain_option){PLAN_START, -1, (int)draws, 0}, odds);
}
