/* One card of a position, as a name, an object or a piece of text. */
#include "request/cards/board/reader.h"

#include <stdio.h>
#include <string.h>

const mark_key mark_keys[] = {
    {"asleep", MARK_ASLEEP},       {"silenced", MARK_SILENCED},
    {"spent", MARK_SPENT},         {"borrowed", MARK_BORROWED},
    {"created", MARK_CREATED},     {"this_turn", MARK_THIS_TURN},
    {"last_turn", MARK_LAST_TURN}, {"kindred", MARK_KINDRED},
    {"gifted", MARK_GIFTED},       {0},
};

static const struct {
    uint32_t types;
    card_label stand_in;
    const char *words;
} roles[] = {
    [AS_MINION] = {TYPES_ON_BOARD, LABEL_MINION, "a minion or a location"},
    [AS_WEAPON] = {1 << LABEL_WEAPON, LABEL_WEAPON, "a weapon"},
    [AS_POWER] = {1 << LABEL_POWER, LABEL_POWER, "a hero power"},
    [AS_HERO] = {1 << LABEL_HERO, LABEL_HERO, "a hero"},
    [AS_SECRET] = {1 << LABEL_SPELL, LABEL_SPELL,
                   "a Secret, a quest or another spell that stays in play"},
    [AS_CARD] = {TYPES_IN_HAND, LABEL_SPELL, "a card that a hand or a deck can hold"},
    [AS_RECORD] = {TYPES_IN_HAND, LABEL_SPELL, "a card that can be played"},
    [AS_ENCHANTMENT] = {1 << LABEL_ENCHANTMENT, LABEL_ENCHANTMENT, "an enchantment"},
};

bool reader_number(const field *at, int32_t least, int32_t *number)
{
    int64_t read = *number;
    if (!field_signed(at, LARGEST_STAT, &read)) {
        return false;
    }
    *number = (int32_t)read;
    return !at->value || read >= least ||
           field_invalid(at, "must be at least %d, not %d", (int)least, (int)read);
}

bool reader_stat(const field *at, int32_t least, int16_t *number)
{
    int32_t read = *number;
    bool ok = reader_number(at, least, &read);
    *number = (int16_t)read;
    return ok;
}

static bool read_byte(const field *at, uint32_t least, uint8_t *number)
{
    uint32_t read = *number;
    bool ok = field_whole32(at, least, UINT8_MAX, &read);
    *number = (uint8_t)read;
    return ok;
}

bool reader_keywords(const field *at, uint32_t *keywords)
{
    bool ok = field_list(at, 2 * KEYWORD_COUNT);
    for (size_t i = 0; ok && i < json_array_size(at->value); i++) {
        const char *name = "";
        ok = field_string(FIELD_ITEM(at, i), &name);
        int32_t bit = name_place(keyword_names, name, (uint32_t)strlen(name));
        ok = ok && (bit >= 0 || field_unknown(FIELD_ITEM(at, i), "keyword", name, keyword_names));
        *keywords |= bit >= 0 ? UINT32_C(1) << bit : 0;
    }
    return ok;
}

static bool stand_in(position_reader *in, const field *at, const char *id, card_label type,
                     const board_card **card)
{
    for (uint32_t i = 0; i < in->stand_in_count; i++) {
        *card = in->stand_ins[i];
        if ((*card)->printed->type == type && strcmp((*card)->printed->id, id) == 0) {
            return true;
        }
    }
    if (in->stand_in_count == MOST_ENTITIES) {
        return field_limit(at, "the position has more than %d unknown ids", MOST_ENTITIES);
    }
    *card =
        library_stand_in(in->position->cards, &in->position->memory, id, type, in->stand_in_count);
    in->stand_ins[in->stand_in_count] = *card;
    in->stand_in_count += *card != NULL;
    return *card || fail_memory(at->why);
}

static bool find_card(position_reader *in, const field *at, const char *typed, card_role role,
                      card_label if_unknown, const board_card **card)
{
    card_preference wanted = in->position->preference;
    wanted.types = roles[role].types;
    if (!library_lookup(in->position->cards, typed, wanted, card, at->why)) {
        return field_fail(at);
    }
    if (!*card) {
        return stand_in(in, at, typed, if_unknown, card);
    }
    uint32_t type = (*card)->printed->type;
    if (role == AS_ENCHANTMENT && type != LABEL_ENCHANTMENT) {
        /* A Magnetic minion is its own enchantment, and any other card stands for the one it gives.
         */
        *card = (*card)->part_count > 0 && !((*card)->keywords & KEYWORD_MAGNETIC)
                    ? (*card)->parts[0]
                    : *card;
        return true;
    }
    bool may_be_blank = role == AS_CARD || role == AS_RECORD || role == AS_SECRET;
    bool fits = *card == &blank_card ? may_be_blank : (roles[role].types >> type) & 1;
    return fits || field_invalid(at, "%s is not %s", (*card)->printed->name, roles[role].words);
}

bool reader_find_card(position_reader *in, const field *at, const char *typed, card_role role,
                      const board_card **card)
{
    return find_card(in, at, typed, role, roles[role].stand_in, card);
}

static bool is_stand_in(const position_reader *in, const board_card *card)
{
    for (uint32_t i = 0; i < in->stand_in_count; i++) {
        if (in->stand_ins[i] == card) {
            return true;
        }
    }
    return false;
}

bool reader_add(position_reader *in, const field *at, const board_card *card, uint32_t side,
                uint32_t *slot)
{
    /* The rest is for what the turn will make. */
    enum { MOST_AT_THE_START = MOST_ENTITIES - 24 };
    entity made = entity_of_card(card, side);
    made.keywords |=
        is_stand_in(in, card) && card->printed->type == LABEL_SPELL ? KEYWORD_UNPLAYABLE : 0;
    *slot = board_add(in->state, made);
    in->shown[*slot] =
        (shown_numbers){NOT_GIVEN, NOT_GIVEN, NOT_GIVEN, NOT_GIVEN, NOT_GIVEN, false};
    set_add(&in->described, *slot);
    return *slot < MOST_AT_THE_START ||
           field_limit(at, "the position has more than %d different cards and enchantments",
                       MOST_AT_THE_START);
}

static bool read_card_key(position_reader *in, const field *at, card_role role,
                          card_label if_unknown, const board_card **card)
{
    char digits[24];
    const char *typed = digits;
    if (json_is_integer(at->value)) {
        snprintf(digits, sizeof digits, "%" JSON_INTEGER_FORMAT, json_integer_value(at->value));
    } else if (!field_string(at, &typed)) {
        return false;
    }
    return find_card(in, at, typed, role, if_unknown, card);
}

static bool card_of_object(position_reader *in, const field *at, card_role role,
                           const board_card **card)
{
    int type = (int)roles[role].stand_in;
    if (!field_choice(
            FIELD_KEY(at, "type"),
            WORDS("minion", "spell", "weapon", "hero", "location", "power", "enchantment"),
            &type)) {
        return false;
    }
    const field *name = FIELD_KEY(at, "card");
    if (name->value) {
        return read_card_key(
            in, name, role,
            (roles[role].types >> type) & 1 ? (card_label)type : roles[role].stand_in, card);
    }
    if (role == AS_MINION && type == LABEL_LOCATION) {
        *card = &plain_location;
    } else if (role == AS_MINION || role == AS_WEAPON) {
        *card = role == AS_MINION ? &plain_minion : &plain_weapon;
    } else {
        return field_require(name, "the card's name or id");
    }
    return true;
}

static void silence(entity *one)
{
    one->marks |= MARK_SILENCED;
    one->keywords = 0;
    one->spell_damage = 0;
}

static bool read_marks(const field *at, entity *one)
{
    for (const mark_key *known = mark_keys; known->key; known++) {
        bool set = false;
        if (!field_flag(FIELD_KEY(at, known->key), &set)) {
            return false;
        }
        one->marks |= set ? known->mark : 0;
    }
    if (one->marks & MARK_SILENCED) {
        silence(one);
    }
    return true;
}

bool reader_brief(const field *at, entity *one)
{
    return field_object(at, WORDS("attack", "cost", "keywords")) &&
           reader_stat(FIELD_KEY(at, "attack"), -LARGEST_STAT, &one->brief_attack) &&
           reader_stat(FIELD_KEY(at, "cost"), -LARGEST_STAT, &one->brief_cost) &&
           reader_keywords(FIELD_KEY(at, "keywords"), &one->brief_keywords);
}

static bool read_used_options(const field *at, entity *one)
{
    bool ok = field_list(at, CARD_MOST_OPTIONS);
    for (size_t i = 0; ok && i < json_array_size(at->value); i++) {
        uint32_t option = 0;
        ok = field_whole32(FIELD_ITEM(at, i), 1, CARD_MOST_OPTIONS, &option);
        one->used_options |= (uint8_t)(1U << option);
    }
    return ok;
}

static bool read_rare_keys(const field *at, entity *one)
{
    const field *base = FIELD_KEY(at, "base");
    int label = one->label - 1;
    uint32_t lost = 0;
    int32_t spare_discount = 0;
    bool ok = reader_brief(FIELD_KEY(at, "until_end"), one) &&
              reader_keywords(FIELD_KEY(at, "without"), &lost) &&
              reader_number(FIELD_KEY(at, "spare_discount"), 0, &spare_discount) &&
              field_object(base, WORDS("attack", "health")) &&
              reader_stat(FIELD_KEY(base, "attack"), 0, &one->base_attack) &&
              reader_stat(FIELD_KEY(base, "health"), 1, &one->base_health) &&
              reader_stat(FIELD_KEY(at, "memory"), -LARGEST_STAT, &one->memory) &&
              reader_stat(FIELD_KEY(at, "progress"), -LARGEST_STAT, &one->progress) &&
              read_byte(FIELD_KEY(at, "spell_damage"), 0, &one->spell_damage) &&
              read_byte(FIELD_KEY(at, "dormant_turns"), 0, &one->dormant_turns) &&
              read_used_options(FIELD_KEY(at, "options_used"), one) &&
              field_choice(FIELD_KEY(at, "label"), label_names, &label);
    one->keywords &= ~lost;
    one->cost = (int16_t)(spare_discount > 0 ? -spare_discount : one->cost);
    one->label = (uint8_t)(one->card == &blank_card ? label + 1 : 0);
    return ok;
}

static bool read_details(position_reader *in, const field *at, uint32_t slot, uint32_t *count)
{
    entity *one = &in->state->entities[slot];
    shown_numbers *shown = &in->shown[slot];
    const field *keywords = FIELD_KEY(at, "keywords");
    bool is_plain = one->card == &plain_minion;
    /* A minion with no card takes its numbers for printed ones; see reader_settle_numbers. */
    one->base_health = (int16_t)(is_plain ? 0 : one->base_health);
    if (!read_marks(at, one) || !read_rare_keys(at, one)) {
        return false;
    }
    shown->keywords_listed = keywords->value != NULL;
    one->keywords &=
        shown->keywords_listed ? ~(uint32_t)(KEYWORDS_ALWAYS_LISTED | KEYWORD_DORMANT) : UINT32_MAX;
    if (!reader_keywords(keywords, &one->keywords) ||
        !reader_number(FIELD_KEY(at, "attack"), 0, &shown->attack) ||
        !reader_number(FIELD_KEY(at, "health"), entity_type(one) == LABEL_SPELL ? 0 : 1,
                       &shown->health) ||
        !reader_number(FIELD_KEY(at, "durability"), 1, &shown->health) ||
        !reader_number(FIELD_KEY(at, "max_health"), 1, &shown->max_health) ||
        !reader_number(FIELD_KEY(at, "cost"), 0, &shown->cost) ||
        !reader_number(FIELD_KEY(at, "order"), 0, &shown->order) ||
        !read_byte(FIELD_KEY(at, "attacks"), 0, &one->attacks) ||
        !read_byte(FIELD_KEY(at, "uses"), 0, &one->attacks) ||
        !field_whole32(FIELD_KEY(at, "count"), 1, UINT8_MAX, count)) {
        return false;
    }
    if (shown->max_health != NOT_GIVEN && shown->health > shown->max_health) {
        return field_invalid(FIELD_KEY(at, "health"), "%d is above its max_health of %d",
                             (int)shown->health, (int)shown->max_health);
    }
    one->keywords &= ~one->brief_keywords;
    return reader_enchantments(in, at, slot);
}

static bool read_item(position_reader *in, const field *at, card_role role, uint32_t side,
                      card_placer *place)
{
    const char *const *keys =
        WORDS("card", "name", "type", "cost", "attack", "health", "max_health", "durability",
              "keywords", "attacks", "uses", "order", "enchantments", "count", "asleep", "silenced",
              "spent", "borrowed", "created", "this_turn", "last_turn", "kindred", "gifted",
              "holds", "until_end", "without", "spare_discount", "base", "memory", "progress",
              "spell_damage", "dormant_turns", "options_used", "label");
    bool is_object = json_is_object(at->value);
    const board_card *card = NULL;
    if (is_object ? !field_object(at, keys) || !card_of_object(in, at, role, &card)
                  : !read_card_key(in, at, role, roles[role].stand_in, &card)) {
        return false;
    }
    bool piles_up = role == AS_RECORD;
    uint32_t count = 1;
    for (uint32_t made = 0; made < count; made += piles_up ? count : 1) {
        uint32_t slot = NO_SLOT;
        if (!reader_add(in, at, card, side, &slot) ||
            (is_object && !read_details(in, at, slot, &count))) {
            return false;
        }
        in->state->entities[slot].copies = (uint8_t)(piles_up ? count : 1);
        if (!place(in, at, slot)) {
            return false;
        }
    }
    return true;
}

static bool add_typed(position_reader *in, const field *at, const typed_card *typed,
                      const board_card *card, uint32_t side, uint32_t *slot)
{
    if (typed->attack > LARGEST_STAT || typed->health > LARGEST_STAT ||
        typed->cost > LARGEST_STAT) {
        return field_limit(at, "%s has a number above the limit of %d", card->printed->name,
                           LARGEST_STAT);
    }
    if (typed->health == 0) {
        return field_invalid(at, "%s has no Health left", card->printed->name);
    }
    if (!reader_add(in, at, card, side, slot)) {
        return false;
    }
    entity *one = &in->state->entities[*slot];
    if (typed->silenced) {
        silence(one);
    }
    one->base_health = (int16_t)(card == &plain_minion ? 0 : one->base_health);
    one->keywords = (one->keywords | typed->gained) & ~typed->lost;
    one->marks |= typed->asleep ? MARK_ASLEEP : 0;
    one->attacks = typed->attacked;
    in->shown[*slot] =
        (shown_numbers){typed->attack, typed->health, NOT_GIVEN, typed->cost, NOT_GIVEN, false};
    return true;
}

static bool read_text(position_reader *in, const field *at, card_role role, uint32_t side,
                      card_placer *place)
{
    if (json_string_length(at->value) > BOARD_TEXT_MOST_BYTES) {
        return field_limit(at, "is longer than %d bytes", BOARD_TEXT_MOST_BYTES);
    }
    name_oracle names = reader_oracle(in);
    typed_card typed = {.count = 1};
    for (const char *rest = json_string_value(at->value); typed.count > 0;) {
        if (!board_text_next(&rest, &names, &typed, at->why)) {
            return field_fail(at);
        }
        const board_card *card = role == AS_WEAPON ? &plain_weapon : &plain_minion;
        bool needs_name = role != AS_WEAPON && role != AS_MINION;
        if (typed.count > 0 && needs_name && typed.name[0] == '\0') {
            return field_invalid(at, "%d/%d names no card", (int)typed.attack, (int)typed.health);
        }
        if (typed.count > 0 && typed.name[0] != '\0' &&
            !reader_find_card(in, at, typed.name, role, &card)) {
            return false;
        }
        for (uint32_t made = 0; made < typed.count; made++) {
            uint32_t slot = NO_SLOT;
            if (!add_typed(in, at, &typed, card, side, &slot) || !place(in, at, slot)) {
                return false;
            }
        }
    }
    return true;
}

bool reader_cards(position_reader *in, const field *at, card_role role, uint32_t side,
                  card_placer *place)
{
    if (!at->value || json_is_null(at->value)) {
        return true;
    }
    if (json_is_string(at->value)) {
        return read_text(in, at, role, side, place);
    }
    if (role == AS_WEAPON || role == AS_POWER || role == AS_HERO) {
        return read_item(in, at, role, side, place);
    }
    bool ok = field_list(at, LIST_MOST_ENTRIES);
    for (size_t i = 0; ok && i < json_array_size(at->value); i++) {
        ok = read_item(in, FIELD_ITEM(at, i), role, side, place);
    }
    return ok;
}

/* One that only changes numbers is already in them. */
static bool attach(position_reader *in, const field *at, uint32_t slot)
{
    const board_card *card = in->state->entities[slot].card;
    bool is_part = card->printed->type == LABEL_ENCHANTMENT || (card->keywords & KEYWORD_MAGNETIC);
    (void)at;
    if (is_part && (card->triggers || card->auras || card->unknown)) {
        board_set_zone(in->state, slot, ATTACHED);
        in->state->entities[slot].host = (uint8_t)in->host;
    } else {
        if (card->status == BOARD_UNMODELLED) {
            reader_warn(in, "what %s gives is not modelled, and is left out", card->printed->name);
        }
        set_remove(&in->described, slot);
        board_forget(in->state, slot);
    }
    return true;
}

static bool put_in_mind(position_reader *in, const field *at, uint32_t slot)
{
    (void)at;
    board_set_zone(in->state, slot, ATTACHED);
    in->state->entities[slot].host = (uint8_t)in->host;
    in->state->entities[slot].marks = MARK_HELD;
    return true;
}

bool reader_enchantments(position_reader *in, const field *at, uint32_t host)
{
    const field *enchantments = FIELD_KEY(at, "enchantments");
    const field *holds = FIELD_KEY(at, "holds");
    if ((enchantments->value || holds->value) && in->host != NO_SLOT) {
        return field_invalid(at,
                             "an enchantment, or a card that is held in mind, has none of its own");
    }
    uint32_t outer = in->host;
    uint32_t side = in->state->entities[host].side;
    in->host = host;
    bool ok = reader_cards(in, enchantments, AS_ENCHANTMENT, side, attach) &&
              reader_cards(in, holds, AS_CARD, side, put_in_mind);
    in->host = outer;
    return ok;
}
