#include "catalog/text/resolve/named_cards.h"

#include <stdio.h>
#include <string.h>

enum { MOST_CANDIDATES = 96, MOST_WITH_STATS = 1024, LONGEST_NAME = 64 };

typedef enum likeness { ANY_NAME, SAME_SORT, SAME_WORD, SAME_NAME } likeness;

typedef struct search {
    const card_oracle *oracle;
    const printed_card *maker;
    const wanted_card *wanted;
    const printed_card *best;
    int32_t best_score;
} search;

static const struct {
    const char *plural;
    const char *singular;
} endings[] = {{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"ves", "fe"}, {"men", "man"}};

/* A reprint's id is the first printing's, after a prefix. */
static const char *first_printing(const char *id)
{
    static const char *const prefixes[] = {"CORE_", "Core_", "VAN_", "LEG_"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        if (strncmp(id, prefixes[i], strlen(prefixes[i])) == 0) {
            return id + strlen(prefixes[i]);
        }
    }
    return id;
}

/* The length of what a card's id shares with those of its tokens: "EX1_116" of "EX1_116t2". */
static size_t family_length(const char *id)
{
    const char *last = strrchr(id, '_');
    size_t length = last ? (size_t)(last - id) + 1 : 0;
    size_t digits = strspn(id + length, "0123456789");
    return digits > 0 ? length + digits : strlen(id);
}

static size_t common_length(const char *one, const char *other)
{
    size_t length = 0;
    while (one[length] && one[length] == other[length]) {
        length++;
    }
    return length;
}

bool named_card_is_kin(const printed_card *card, const printed_card *maker)
{
    const char *id = first_printing(card->id);
    const char *maker_id = first_printing(maker->id);
    size_t length = family_length(maker_id);
    return family_length(id) == length && common_length(id, maker_id) >= length;
}

/* By the letters that their ids start with, since a reprint is in another set than its tokens. */
static bool share_set(const printed_card *card, const printed_card *maker)
{
    const char *id = first_printing(card->id);
    return common_length(id, first_printing(maker->id)) > strcspn(id, "_");
}

static bool has_stats(const printed_card *card, const wanted_card *wanted)
{
    return card->attack == wanted->attack && card->health == wanted->health;
}

static int32_t score_of(const search *in, const printed_card *card)
{
    const wanted_card *wanted = in->wanted;
    const printed_card *maker = in->maker;
    bool with_stats = wanted->attack >= 0;
    uint32_t differing = (card->keywords ^ wanted->keywords) & KEYWORDS_ALWAYS_LISTED;
    bool is_classic = strncmp(card->id, "VAN_", 4) == 0;
    bool is_reprint = first_printing(card->id) != card->id;
    size_t shared = common_length(first_printing(card->id), first_printing(maker->id));
    int32_t score = 1 + (shared < 16 ? (int32_t)shared : 16);
    score += with_stats && has_stats(card, wanted) ? 4000 : 0;
    score += named_card_is_kin(card, maker) && card != maker ? 1000 : 0;
    score += 16 - (int32_t)strnlen(card->id, 16) / 2;
    score += is_classic == (strncmp(maker->id, "VAN_", 4) == 0) ? 200 : 0;
    score += with_stats && differing == 0 ? 400 : 0;
    score += !with_stats && card->collectible ? 100 : 0;
    score += share_set(card, maker) ? 80 : 0;
    score += printed_share(card, maker, LABEL_NEUTRAL + 1, LABEL_LAST_CLASS) ? 60 : 0;
    return score + (is_reprint ? 0 : 20);
}

static bool could_be(const search *in, const printed_card *card, likeness kind)
{
    const wanted_card *wanted = in->wanted;
    if (wanted->type == LABEL_COUNT) {
        return card->type <= LABEL_LOCATION && (card->type != LABEL_HERO || card->power);
    }
    bool is_own = named_card_is_kin(card, in->maker) && !card->collectible;
    bool fits = has_stats(card, wanted) ? kind != ANY_NAME || is_own : kind == SAME_NAME && is_own;
    return fits && card->type == wanted->type;
}

static void consider(search *in, const printed_card *const *cards, uint32_t count, likeness kind)
{
    for (uint32_t i = 0; i < count; i++) {
        int32_t score =
            could_be(in, cards[i], kind) ? score_of(in, cards[i]) + 400 * (int32_t)kind : 0;
        if (score > in->best_score) {
            in->best = cards[i];
            in->best_score = score;
        }
    }
}

static void consider_name(search *in, const char *name)
{
    const printed_card *cards[MOST_CANDIDATES];
    consider(in, cards, in->oracle->named(in->oracle->context, name, cards, MOST_CANDIDATES),
             SAME_NAME);
}

/* The plural's ending is that of the last word, or of the one before "of". */
static void consider_singulars(search *in, const char *name)
{
    const char *tail = strstr(name, " of ");
    size_t head = tail ? (size_t)(tail - name) : strlen(name);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        size_t cut = strlen(endings[i].plural);
        if (head > cut && strncmp(name + head - cut, endings[i].plural, cut) == 0) {
            char singular[LONGEST_NAME + 2];
            snprintf(singular, sizeof singular, "%.*s%s%s", (int)(head - cut), name,
                     endings[i].singular, name + head);
            consider_name(in, singular);
        }
    }
}

/* "Illidari" is a word of Illidari Initiate, and "Demons" the sort of Voidwalker. */
static likeness likeness_of(const printed_card *card, const char *name)
{
    const char *word = strrchr(name, ' ') ? strrchr(name, ' ') + 1 : name;
    size_t length = strlen(word);
    size_t most_cut = length > 0 && word[length - 1] == 's' ? strlen("ves") : 0;
    likeness found = ANY_NAME;
    for (size_t cut = 0; cut <= most_cut && cut + 3 <= length; cut++) {
        for (const char *at = card->name; *at; at++) {
            if ((at == card->name || at[-1] == ' ') && strncmp(at, word, length - cut) == 0) {
                return SAME_WORD;
            }
        }
        int32_t label = name_place(label_names, word, (uint32_t)(length - cut));
        found = label >= 0 && printed_has(card, (uint32_t)label) ? SAME_SORT : found;
    }
    return found;
}

static uint32_t family_of(const card_oracle *oracle, const char *id,
                          const printed_card *cards[MOST_CANDIDATES])
{
    char prefix[LONGEST_NAME];
    snprintf(prefix, sizeof prefix, "%.*s", (int)family_length(id), id);
    return *id ? oracle->with_id_prefix(oracle->context, prefix, cards, MOST_CANDIDATES) : 0;
}

static void consider_family(search *in, const char *id)
{
    const printed_card *cards[MOST_CANDIDATES];
    uint32_t count = family_of(in->oracle, id, cards);
    for (uint32_t i = 0; i < count; i++) {
        if (!cards[i]->collectible && named_card_is_kin(cards[i], in->maker)) {
            consider(in, &cards[i], 1, likeness_of(cards[i], in->wanted->name));
        }
    }
}

/* A token that a text only describes has no abilities beyond those that the text gives it. */
static bool is_as_described(const printed_card *card, const wanted_card *wanted)
{
    bool plain = card->keywords == wanted->keywords && !printed_has(card, LABEL_LEGENDARY);
    for (uint32_t label = LABEL_BATTLECRY; label <= LABEL_START_OF_GAME; label++) {
        plain &= !printed_has(card, label);
    }
    return plain;
}

static void consider_lookalikes(search *in)
{
    const wanted_card *wanted = in->wanted;
    const printed_card *cards[MOST_WITH_STATS];
    uint32_t count = in->oracle->with_stats(in->oracle->context, wanted->attack, wanted->health,
                                            cards, MOST_WITH_STATS);
    for (uint32_t i = 0; i < count; i++) {
        likeness kind = likeness_of(cards[i], wanted->name);
        /* A collectible card that only has the right sort probably has text of its own. */
        bool is_near = printed_has(cards[i], LABEL_NEUTRAL) ||
                       printed_share(cards[i], in->maker, LABEL_NEUTRAL, LABEL_LAST_CLASS);
        bool may_be_plain = !cards[i]->collectible || cards[i]->keywords != 0;
        kind = kind == SAME_SORT && !(is_near && may_be_plain) ? ANY_NAME : kind;
        bool came_later = in->maker->dbf_id != 0 && cards[i]->dbf_id > in->maker->dbf_id &&
                          !share_set(cards[i], in->maker);
        if (is_as_described(cards[i], wanted) && !came_later) {
            consider(in, &cards[i], 1, kind);
        }
    }
}

const printed_card *named_card_find(const card_oracle *oracle, const printed_card *maker,
                                    const wanted_card *wanted)
{
    if (!oracle || !maker->id || strlen(wanted->name) > LONGEST_NAME) {
        return NULL;
    }
    search in = {.oracle = oracle, .maker = maker, .wanted = wanted};
    if (*wanted->name) {
        consider_name(&in, wanted->name);
        consider_singulars(&in, wanted->name);
    }
    if (wanted->attack >= 0) {
        consider_family(&in, maker->id);
        if (first_printing(maker->id) != maker->id) {
            consider_family(&in, first_printing(maker->id));
        }
    }
    if (!in.best && !*wanted->name) {
        consider_name(&in, maker->name);
    }
    if (!in.best && wanted->attack >= 0) {
        consider_lookalikes(&in);
    }
    return in.best;
}

static bool is_of_sort(const printed_card *card, const printed_card *maker, const char *sort)
{
    bool is_form = strcmp(card->name, maker->name) == 0 && card->type <= LABEL_LOCATION;
    if (strcmp(sort, "next") == 0 || strcmp(sort, "greater") == 0) {
        is_form = *sort == 'n' ? is_form : card->type == maker->type;
        return is_form && strcmp(first_printing(card->id), first_printing(maker->id)) > 0;
    }
    if (strcmp(sort, "mini") == 0 || strcmp(sort, "gigantic") == 0) {
        int32_t size = *sort == 'm' ? 1 : 8;
        return is_form && card->cost == size && card->attack == size;
    }
    return card->type == (strcmp(sort, "power") == 0 ? LABEL_POWER : LABEL_MINION) && !is_form;
}

const printed_card *named_card_own(const card_oracle *oracle, const printed_card *maker,
                                   const char *sort)
{
    const printed_card *cards[MOST_CANDIDATES];
    uint32_t count = oracle && maker->id ? family_of(oracle, first_printing(maker->id), cards) : 0;
    const printed_card *found = NULL;
    for (uint32_t i = 0; i < count; i++) {
        if (cards[i]->collectible || !named_card_is_kin(cards[i], maker) ||
            !is_of_sort(cards[i], maker, sort)) {
            continue;
        }
        if (found && *sort != 'g' && strcmp(found->name, cards[i]->name) != 0) {
            return NULL;
        }
        found = found && strcmp(found->id, cards[i]->id) <= 0 ? found : cards[i];
    }
    return found;
}

void named_card_write(const printed_card *card, text *out)
{
    text_printf(out, "[%s %s]", card->name, card->id);
}
