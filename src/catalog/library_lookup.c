/* From what a player types to a card of the library, and back. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "catalog/card_record.h"
#include "catalog/library_state.h"

/* tools/update-cards makes up the ids from here on. */
enum { FIRST_ASSEMBLED_DBF_ID = 1000000000 };

static bool is_of_types(const card_library *cards, uint32_t index, uint32_t types)
{
    uint8_t type = library_facts(cards, index)->type;
    return type <= LABEL_LAST_TYPE && ((types >> type) & 1);
}

static bool is_in_deck(card_preference wanted, uint32_t index)
{
    for (uint32_t i = 0; i < wanted.deck_count; i++) {
        if (wanted.deck[i] == index) {
            return true;
        }
    }
    return false;
}

/* `set` may be NULL. An enchantment has its name only where one is wanted. */
static uint32_t choose_version(const card_library *cards, const char *key, const char *set,
                               card_preference wanted)
{
    uint32_t versions[LIBRARY_MOST_VERSIONS];
    uint32_t count = library_versions(cards, key, versions);
    uint32_t best = CARD_NOT_FOUND;
    int best_merit = -1;
    for (uint32_t i = 0; i < count; i++) {
        bool suits = is_of_types(cards, versions[i], wanted.types);
        int merit = 2 * suits + is_in_deck(wanted, versions[i]);
        if (merit > best_merit &&
            (!set || strcasecmp(library_listing(cards, versions[i])->set, set) == 0) &&
            (suits || !is_of_types(cards, versions[i], 1 << LABEL_ENCHANTMENT))) {
            best = versions[i];
            best_merit = merit;
        }
    }
    return best;
}

/* Logs from before 2020 have other ids for the basic hero powers. */
static uint32_t find_former_id(const card_library *cards, const char *id)
{
    static const struct {
        card_label owner;
        const char *ids[2]; /* the basic power's and the upgraded one's */
    } former[] = {{LABEL_WARRIOR, {"CS2_102", "AT_132_WARRIOR"}},
                  {LABEL_SHAMAN, {"CS2_049", "AT_132_SHAMAN"}},
                  {LABEL_ROGUE, {"CS2_083b", "AT_132_ROGUE"}},
                  {LABEL_PALADIN, {"CS2_101", "AT_132_PALADIN"}},
                  {LABEL_HUNTER, {"DS1h_292", "AT_132_HUNTER"}},
                  {LABEL_DRUID, {"CS2_017", "AT_132_DRUID"}},
                  {LABEL_WARLOCK, {"CS2_056", "AT_132_WARLOCK"}},
                  {LABEL_MAGE, {"CS2_034", "AT_132_MAGE"}},
                  {LABEL_PRIEST, {"CS1h_001", "AT_132_PRIEST"}},
                  {LABEL_DEMON_HUNTER, {"HERO_10p", "HERO_10p_UP"}}};
    for (size_t i = 0; i < 2 * COUNT_OF(former); i++) {
        if (strcmp(former[i / 2].ids[i % 2], id) == 0) {
            return library_class_power(cards, former[i / 2].owner, i % 2);
        }
    }
    return CARD_NOT_FOUND;
}

uint32_t library_find_exactly(const card_library *cards, const char *typed, card_preference wanted)
{
    uint32_t dbf_id = 0;
    if (name_is_number(typed, &dbf_id)) {
        return library_find_dbf_id(cards, dbf_id);
    }
    uint32_t found = library_find_id(cards, typed);
    found = found != CARD_NOT_FOUND ? found : find_former_id(cards, typed);
    name_key key;
    char set[NAME_KEY_SIZE];
    if (found == CARD_NOT_FOUND) {
        name_fold(typed, &key);
        found = choose_version(cards, key.letters, NULL, wanted);
    }
    if (found == CARD_NOT_FOUND && name_split_version(typed, &key, set)) {
        found = choose_version(cards, key.letters, set, wanted);
    }
    return found;
}

uint32_t library_find_reference(const card_library *cards, const char *reference)
{
    const char *space = strrchr(reference, ' ');
    uint32_t by_id = space ? library_find_id(cards, space + 1) : CARD_NOT_FOUND;
    /* A few old ids, such as "skele21", don't look like ids. */
    if (by_id != CARD_NOT_FOUND || (space && name_is_game_id(space + 1))) {
        return by_id;
    }
    return library_find_exactly(cards, reference, (card_preference){.types = TYPES_IN_HAND});
}

bool library_may_mean(const card_library *cards, uint32_t index, uint32_t types)
{
    const listing *card = library_listing(cards, index);
    return !card->overridden && rank_of_set(card->set) != RANK_HERO_SKIN &&
           is_of_types(cards, index, types);
}

/* Most names open with two plain letters, which rule them out at a glance. */
static bool may_start_with(const card_library *cards, uint32_t index, const name_key *key)
{
    const char *name = library_name(cards, index);
    for (size_t i = 0; i < 2 && (name[i] | 32) >= 'a' && (name[i] | 32) <= 'z'; i++) {
        if ((name[i] | 32) != key->letters[i]) {
            return false;
        }
    }
    return true;
}

/* The deck's own names come first and tokens' last, so that a few letters are enough. */
name_matches library_names_starting(const card_library *cards, const name_key *key,
                                    card_preference wanted)
{
    name_matches matches = {0};
    size_t length = strlen(key->letters);
    for (int pass = 0; pass < 3 && matches.count == 0 && length >= NAME_SHORTEST_START; pass++) {
        for (uint32_t i = 0; i < (pass == 0 ? wanted.deck_count : cards->count); i++) {
            uint32_t index = pass == 0 ? wanted.deck[i] : i;
            const listing *card = index < cards->count && may_start_with(cards, index, key)
                                      ? library_listing(cards, index)
                                      : NULL;
            if (card && (pass != 1 || card->collectible) &&
                strncmp(card->name.key, key->letters, length) == 0 &&
                library_may_mean(cards, index, wanted.types)) {
                name_matches_add_range(&matches, (name_range){&card->name, 1});
            }
        }
    }
    return matches;
}

void library_add_names_near(const card_library *cards, const name_key *key, uint32_t types,
                            name_matches *matches)
{
    for (uint32_t index = 0; index < cards->count; index++) {
        const indexed_name *name = &library_listing(cards, index)->name;
        size_t distance = 0;
        if (name_is_near(key, name->key, &distance) && library_may_mean(cards, index, types)) {
            name_matches_offer(matches, name, distance);
        }
    }
}

void library_write_sets(const card_library *cards, const name_key *name, text *out)
{
    uint32_t versions[LIBRARY_MOST_VERSIONS];
    uint32_t count = library_versions(cards, name->letters, versions);
    for (uint32_t i = 0, written = 0; i < count; i++) {
        const char *set = library_listing(cards, versions[i])->set;
        card_preference any = {.types = TYPES_IN_HAND};
        if (choose_version(cards, name->letters, set, any) == versions[i]) {
            text_printf(out, "%s %s", written++ > 0 ? "," : "; that card's sets are", set);
        }
    }
}

static bool refuse(const card_library *cards, const char *typed, const name_key *key,
                   uint32_t types, failure *why)
{
    text advice = {0};
    name_key name;
    char set[NAME_KEY_SIZE];
    if (name_split_version(typed, &name, set)) {
        library_write_sets(cards, &name, &advice);
    }
    name_matches near = {0};
    library_add_names_near(cards, key, types, &near);
    if (advice.length == 0 && near.count > 0) {
        text_add(&advice, "; did you mean ");
        name_matches_write(&near, &advice);
        text_add(&advice, "?");
    } else if (advice.length == 0) {
        text_printf(&advice,
                    "; give its English name or its id, or write \"blank\" if it can't help. A "
                    "card newer than the game's build %s needs a catalogue (--catalog)",
                    library_build());
    }
    failure_set(why, OUTS_INVALID, "unknown card \"%.80s\"%s", typed, text_string(&advice));
    text_clear(&advice);
    return false;
}

/* "EX1_145/1" is the first enchantment that the card EX1_145 grants. */
static const board_card *find_part(const card_library *cards, const char *typed)
{
    const char *slash = strrchr(typed, '/');
    uint32_t part = 0;
    char id[NAME_KEY_SIZE];
    if (!slash || !name_is_number(slash + 1, &part) || part == 0) {
        return NULL;
    }
    snprintf(id, sizeof id, "%.*s", (int)(slash - typed), typed);
    uint32_t index = library_find_id(cards, id);
    const board_card *whole = index != CARD_NOT_FOUND ? library_card(cards, index) : NULL;
    return whole && part <= whole->part_count ? whole->parts[part - 1] : NULL;
}

static uint32_t find_assembled(const card_library *cards, const printed_card *frame,
                               const printed_card *one, const printed_card *other)
{
    bool in_order = strcmp(one->name, other->name) < 0;
    const char *first = (in_order ? one : other)->name;
    const char *second = (in_order ? other : one)->name;
    char id[3 * NAME_KEY_SIZE];
    snprintf(id, sizeof id, "%s_%.*s_%.*s", frame->id, (int)strcspn(first, " "), first,
             (int)strcspn(second, " "), second);
    return library_find_id(cards, id);
}

uint32_t library_assemble(const card_library *cards, const printed_card *frame,
                          const printed_card *const *sideboard, uint32_t count)
{
    const printed_card *modules[2];
    uint32_t found = 0;
    size_t length = strlen(frame->id);
    for (uint32_t i = 0; i < count && found < COUNT_OF(modules); i++) {
        /* Beside the modules there is a card that gives only the art, and has the frame's name. */
        modules[found] = sideboard[i];
        found += strncmp(sideboard[i]->id, frame->id, length) == 0 &&
                 strcmp(sideboard[i]->name, frame->name) != 0;
    }
    uint32_t index = found == COUNT_OF(modules)
                         ? find_assembled(cards, frame, modules[0], modules[1])
                         : CARD_NOT_FOUND;
    return index != CARD_NOT_FOUND ? index : frame->index;
}

static bool is_assembled(const card_library *cards, uint32_t index)
{
    return index < cards->count &&
           library_listing(cards, index)->name.value >= FIRST_ASSEMBLED_DBF_ID;
}

static uint32_t as_assembled(const card_library *cards, uint32_t index, card_preference wanted)
{
    for (uint32_t i = 0; i < wanted.deck_count && !is_assembled(cards, index); i++) {
        if (is_assembled(cards, wanted.deck[i]) &&
            strcmp(library_listing(cards, wanted.deck[i])->name.key,
                   library_listing(cards, index)->name.key) == 0) {
            return wanted.deck[i];
        }
    }
    return index;
}

static bool is_blank(const char *typed)
{
    return strcasecmp(typed, "blank") == 0 || strcasecmp(typed, "blanks") == 0;
}

bool library_lookup(const card_library *cards, const char *typed, card_preference wanted,
                    const board_card **found, failure *why)
{
    *found = is_blank(typed) ? &blank_card : find_part(cards, typed);
    if (*found) {
        return true;
    }
    uint32_t index = library_find_exactly(cards, typed, wanted);
    uint32_t dbf_id = 0;
    if (index == CARD_NOT_FOUND &&
        ((name_is_number(typed, &dbf_id) && dbf_id > 0) || name_is_game_id(typed))) {
        return true;
    }
    if (index == CARD_NOT_FOUND) {
        name_key key;
        name_fold(typed, &key);
        name_matches starting = library_names_starting(cards, &key, wanted);
        if (starting.count > 1) {
            return name_matches_refuse(&starting, typed, why);
        }
        index = starting.count == 1 ? choose_version(cards, starting.names[0]->key, NULL, wanted)
                                    : CARD_NOT_FOUND;
        if (index == CARD_NOT_FOUND) {
            return refuse(cards, typed, &key, wanted.types, why);
        }
    }
    *found = library_card(cards, as_assembled(cards, index, wanted));
    return *found || fail_memory(why);
}

bool library_knows(const card_library *cards, const char *typed)
{
    card_preference wanted = {.types = TYPES_IN_HAND};
    uint32_t index = library_find_exactly(cards, typed, wanted);
    if (index != CARD_NOT_FOUND) {
        return name_has_commas_of(library_listing(cards, index)->name.name, typed);
    }
    name_key key;
    name_fold(typed, &key);
    name_matches starting = library_names_starting(cards, &key, wanted);
    return is_blank(typed) ||
           (starting.count > 0 && name_has_commas_of(starting.names[0]->name, typed));
}

void library_write_unknown_ids(const card_library *cards, const char *ids, text *out)
{
    text_printf(out,
                "%s these ids, which may be newer: %s. To update, give the latest "
                "https://api.hearthstonejson.com/v1/latest/enUS/cards.json to --catalog (the "
                "built-in cards are of the game's build %s)",
                cards->file ? "the catalogue lacks" : "the built-in cards lack", ids,
                library_build());
}

static bool means(const card_library *cards, const char *key, const char *set,
                  const printed_card *facts, card_preference wanted)
{
    uint32_t type = facts->type <= LABEL_LAST_TYPE ? UINT32_C(1) << facts->type : 0;
    card_preference anywhere = {.types = type & TYPES_IN_HAND ? TYPES_IN_HAND : type};
    return choose_version(cards, key, set, anywhere) == facts->index &&
           (wanted.deck_count == 0 || choose_version(cards, key, set, wanted) == facts->index);
}

void library_write_version(const card_library *cards, uint32_t index, card_preference wanted,
                           bool name_taken, text *out)
{
    const printed_card *facts = library_facts(cards, index);
    const char *key = library_listing(cards, index)->name.key;
    bool is_name = !name_taken && !name_is_number(facts->name, &(uint32_t){0}) &&
                   !is_blank(facts->name) && library_find_id(cards, facts->name) == CARD_NOT_FOUND;
    if (is_name && means(cards, key, NULL, facts, wanted)) {
        text_add(out, facts->name);
    } else if (*facts->set && means(cards, key, facts->set, facts, wanted)) {
        text_printf(out, "%s (%s)", facts->name, facts->set);
    } else if (library_find_id(cards, facts->id) == index) {
        text_add(out, facts->id);
    } else {
        text_add_whole(out, facts->dbf_id);
    }
}

void library_write_key(const card_library *cards, const board_card *card, card_preference wanted,
                       text *out)
{
    const board_card *whole = card->whole ? card->whole : card;
    const printed_card *facts = whole->printed;
    for (uint32_t part = 0; part < whole->part_count; part++) {
        if (whole->parts[part] == card) {
            text_printf(out, "%s/%u", facts->id, part + 1);
            return;
        }
    }
    if (facts->index < cards->count && facts == &cards->cache->cards[facts->index].facts) {
        library_write_version(cards, facts->index, wanted, false, out);
    } else {
        text_add(out, facts->name);
    }
}
