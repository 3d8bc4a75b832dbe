/* The cards that a format or a class has. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "catalog/card_record.h"
#include "catalog/card_table.h"
#include "catalog/library_state.h"

/* With no `sets`, it is a format. */
typedef struct set_choice {
    const char *const *sets;
    uint32_t count;
    bool wild;
} set_choice;

static bool is_standard_set(const char *set)
{
    size_t length = strlen(set);
    const char *all = card_table_standard();
    for (const char *at = all; length > 0 && (at = strstr(at, set)) != NULL; at += length) {
        if ((at == all || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0')) {
            return true;
        }
    }
    return false;
}

static bool is_chosen(const card_library *cards, uint32_t index, set_choice choice)
{
    const char *set = library_set(cards, index);
    /* Wild has neither the Classic mode's cards, nor the copies that have left the Core set. */
    bool chosen =
        !choice.sets && (choice.wild ? rank_of_set(set) < RANK_PLACEHOLDER : is_standard_set(set));
    for (uint32_t i = 0; i < choice.count && !chosen; i++) {
        chosen = strcasecmp(set, choice.sets[i]) == 0;
    }
    return chosen && library_listing(cards, index)->collectible;
}

static uint32_t first_in_pools(const card_library *cards)
{
    return cards->count > cards->built_in_count ? cards->built_in_count : 0;
}

/* The version of this card's name that the pool holds, or CARD_NOT_FOUND. */
static uint32_t pooled_version(const card_library *cards, uint32_t index, set_choice choice)
{
    uint32_t versions[LIBRARY_MOST_VERSIONS];
    uint32_t count = library_versions(cards, library_listing(cards, index)->name.key, versions);
    for (uint32_t i = 0; i < count; i++) {
        if (versions[i] >= first_in_pools(cards) && is_chosen(cards, versions[i], choice)) {
            return versions[i];
        }
    }
    return CARD_NOT_FOUND;
}

static card_list gather(const card_library *cards, set_choice choice, arena *memory)
{
    uint32_t first = first_in_pools(cards);
    const printed_card **found = arena_take(memory, (cards->count - first + 1) * sizeof(void *));
    uint32_t count = 0;
    for (uint32_t index = first; found && index < cards->count; index++) {
        if (is_chosen(cards, index, choice) && pooled_version(cards, index, choice) == index) {
            found[count++] = library_facts(cards, index);
        }
    }
    return (card_list){found, count};
}

card_list library_format_pool(const card_library *cards, bool wild)
{
    library_cache *cache = cards->cache;
    lock_take(&cache->cards_guard);
    if (!cache->pools[wild].cards) {
        cache->pools[wild] = gather(cards, (set_choice){.wild = wild}, &cache->memory);
    }
    card_list pool = cache->pools[wild];
    lock_release(&cache->cards_guard);
    return pool;
}

static bool has_set(const card_library *cards, const char *set)
{
    for (uint32_t index = 0; index < cards->count; index++) {
        if (is_chosen(cards, index, (set_choice){.sets = &set, .count = 1})) {
            return true;
        }
    }
    return false;
}

bool library_sets_pool(const card_library *cards, const char *const *sets, uint32_t set_count,
                       arena *memory, card_list *pool, failure *why)
{
    for (uint32_t i = 0; i < set_count; i++) {
        if (!has_set(cards, sets[i])) {
            return fail_invalid(why,
                                "no card is of the set \"%.80s\"; sets are spelt as in "
                                "HearthstoneJSON, and Standard's are %s",
                                sets[i], card_table_standard());
        }
    }
    *pool = gather(cards, (set_choice){.sets = sets, .count = set_count}, memory);
    return pool->cards || fail_memory(why);
}

bool library_in_standard(const card_library *cards, const printed_card *card)
{
    return !card->collectible || is_standard_set(card->set) ||
           pooled_version(cards, card->index, (set_choice){0}) != CARD_NOT_FOUND;
}

card_label library_hero_class(const card_library *cards, uint32_t dbf_id)
{
    uint32_t index = library_find_dbf_id(cards, dbf_id);
    for (uint32_t label = LABEL_NEUTRAL + 1; label <= LABEL_LAST_CLASS; label++) {
        if (index != CARD_NOT_FOUND && printed_has(library_facts(cards, index), label)) {
            return (card_label)label;
        }
    }
    return LABEL_COUNT;
}

uint32_t library_class_power(const card_library *cards, card_label class_label, bool upgraded)
{
    static const card_label by_hero_number[] = {LABEL_WARRIOR,      LABEL_SHAMAN,      LABEL_ROGUE,
                                                LABEL_PALADIN,      LABEL_HUNTER,      LABEL_DRUID,
                                                LABEL_WARLOCK,      LABEL_MAGE,        LABEL_PRIEST,
                                                LABEL_DEMON_HUNTER, LABEL_DEATH_KNIGHT};
    for (uint32_t i = 0; i < COUNT_OF(by_hero_number); i++) {
        if (by_hero_number[i] == class_label) {
            char id[24];
            snprintf(id, sizeof id, "HERO_%02ubp%s", i + 1, upgraded ? "2" : "");
            return library_find_id(cards, id);
        }
    }
    return CARD_NOT_FOUND;
}
