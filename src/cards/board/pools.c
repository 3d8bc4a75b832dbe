/* A step is run again for each branch, so a pool is filtered once and kept. What it can depend on
 * is its key: the node, the class, and the amounts in its filters. A filter that looks further is
 * run each time, and only the row is shared. */
#include "cards/board/pools.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_KEY_AMOUNTS = 6 };

typedef struct pool_key {
    uint32_t node;
    uint32_t hero_class;
    uint32_t enemy_class;
    uint32_t amount_count;
    int32_t amounts[MOST_KEY_AMOUNTS];
} pool_key;

typedef struct cached_pool {
    struct cached_pool *next;
    pool_key key;
    uint32_t count;
    const printed_card *cards[];
} cached_pool;

typedef struct pool_survey {
    pool_key key;
    bool depends_on_more;
    bool names_classes;
    bool from_past;
} pool_survey;

void pool_cache_init(pool_cache *pools)
{
    memset(pools, 0, sizeof *pools);
    lock_init(&pools->guard);
}

void pool_cache_clear(pool_cache *pools)
{
    arena_clear(&pools->memory);
    lock_clear(&pools->guard);
}

uint32_t pools_class(const board_run *run, const printed_card *asker)
{
    uint32_t found = run_side(run)->hero_class;
    for (uint32_t label = LABEL_LAST_CLASS; found == LABEL_NEUTRAL && label > LABEL_NEUTRAL;
         label--) {
        found = printed_has(asker, label) ? label : found;
    }
    return found;
}

/* A pool is surveyed for every branch, so its words are told apart by their addresses. */
extern const ability_word amount_number, selector_all, selector_label, selector_past,
    selector_akin_to, selector_enemy_class, selector_remembered_class;

static void add_to_key(pool_survey *found, int32_t amount)
{
    found->depends_on_more |= found->key.amount_count == MOST_KEY_AMOUNTS;
    found->key.amounts[found->key.amount_count % MOST_KEY_AMOUNTS] = amount;
    found->key.amount_count += found->key.amount_count < MOST_KEY_AMOUNTS;
}

/* A bit for each tribe and school that some selected card has. */
static int32_t kinds_among(board_run *run, const ability_node *selector)
{
    int32_t kinds = 0;
    FOR_EACH_SLOT(slot, run_select(run, selector))
    {
        for (uint32_t label = LABEL_FIRST_TRIBE; label <= LABEL_LAST_SCHOOL; label++) {
            kinds |= printed_has(run_entity(run, slot)->card->printed, label)
                     << (label - LABEL_FIRST_TRIBE);
        }
    }
    return kinds;
}

static void survey(board_run *run, const ability_node *filter, pool_survey *found)
{
    const ability_word *word = filter->word;
    if (word->sort == SORT_AMOUNT) {
        if (word != &amount_number) {
            add_to_key(found, run_amount(run, filter));
        }
        return;
    }
    if (word == &selector_akin_to && !(filter->traits & TRAIT_CHANCE)) {
        add_to_key(found, kinds_among(run, filter->parts[0]));
        return;
    }
    if (word == &selector_remembered_class) {
        add_to_key(found, run_entity(run, run->frame.self)->memory);
    }
    bool is_keyed = word == &selector_remembered_class ||
                    (word == &selector_enemy_class && found->key.enemy_class != LABEL_NEUTRAL);
    bool is_class = word == &selector_label && filter->value >= LABEL_FIRST_CLASS &&
                    filter->value <= LABEL_LAST_CLASS;
    found->names_classes |= is_class || (filter->word->traits & TRAIT_NAMES_CLASS);
    found->depends_on_more |= !is_keyed && (word->traits & TRAIT_CONTEXT);
    found->from_past |= word == &selector_past;
    for (uint32_t i = 0; i < filter->count; i++) {
        survey(run, filter->parts[i], found);
    }
}

/* Whether the card lacks a type, a class, a tribe or a school that the filter plainly asks for. */
static bool is_ruled_out(const ability_node *filter, const printed_card *printed)
{
    for (uint32_t i = 0; filter->word == &selector_all && i < filter->count; i++) {
        if (is_ruled_out(filter->parts[i], printed)) {
            return true;
        }
    }
    return filter->word == &selector_label && filter->value < LABEL_FREE &&
           !printed_has(printed, (uint32_t)filter->value);
}

/* With `hero_class` at LABEL_COUNT, cards of any class. Returns how many. */
static uint32_t filter_cards(board_run *run, const ability_node *pool, card_row all,
                             uint32_t hero_class, const printed_card **found)
{
    board_run quiet;
    run_init(&quiet, run->game, run->state);
    quiet.frame = run->frame;
    uint32_t count = 0;
    board_card candidate = blank_card;
    for (uint32_t i = 0; i < all.count; i++) {
        const printed_card *printed = all.cards[i];
        if (hero_class != LABEL_COUNT && !printed_has(printed, LABEL_NEUTRAL) &&
            !printed_has(printed, hero_class)) {
            continue;
        }
        if (pool->count > 0 && is_ruled_out(pool->parts[0], printed)) {
            continue;
        }
        candidate.printed = printed;
        candidate.keywords = printed->keywords;
        entity_init(run_entity(run, SCRATCH_SLOT), &candidate, run->frame.side);
        if ((pool->count == 0 || run_fits(&quiet, pool->parts[0], SCRATCH_SLOT)) &&
            !printed_same_name(printed, pool->owner)) {
            found[count++] = printed;
        }
    }
    entity_init(run_entity(run, SCRATCH_SLOT), &blank_card, YOU);
    run_undo(&quiet);
    return count;
}

/* With `row`, one that has the same cards; without, one that has the same key. */
static const cached_pool *look_up(pool_cache *pools, const pool_key *key, const card_row *row)
{
    for (const cached_pool *kept = pools->buckets[key->node % POOL_BUCKETS]; kept;
         kept = kept->next) {
        if (memcmp(&kept->key, key, sizeof *key) == 0 &&
            (!row || (kept->count == row->count &&
                      memcmp(kept->cards, row->cards, row->count * sizeof(void *)) == 0))) {
            return kept;
        }
    }
    return NULL;
}

static const cached_pool *keep(pool_cache *pools, const pool_key *key, card_row row)
{
    lock_take(&pools->guard);
    const cached_pool *kept = look_up(pools, key, &row);
    cached_pool *added =
        kept ? NULL : arena_take(&pools->memory, sizeof *added + row.count * sizeof(void *));
    if (added) {
        added->next = pools->buckets[key->node % POOL_BUCKETS];
        added->key = *key;
        added->count = row.count;
        memcpy(added->cards, row.cards, row.count * sizeof(void *));
        kept = pools->buckets[key->node % POOL_BUCKETS] = added;
    }
    lock_release(&pools->guard);
    return kept;
}

static const cached_pool *make_pool(board_run *run, const ability_node *pool,
                                    const pool_survey *found, bool by_class)
{
    const card_formats *formats = &run->game->formats;
    card_row all = {0};
    const printed_card **cards = formats->list(formats->context, found->from_past, &all)
                                     ? malloc((all.count + 1) * sizeof(void *))
                                     : NULL;
    if (!cards) {
        return NULL;
    }
    uint32_t count =
        filter_cards(run, pool, all, by_class ? found->key.hero_class : LABEL_COUNT, cards);
    /* A class that has no such card, such as a Priest with Secrets, gets those of the asker's. */
    for (uint32_t label = LABEL_NEUTRAL + 1; by_class && count == 0 && label <= LABEL_LAST_CLASS;
         label++) {
        count = printed_has(pool->owner, label) ? filter_cards(run, pool, all, label, cards) : 0;
    }
    if (by_class && count == 0) {
        count = filter_cards(run, pool, all, LABEL_COUNT, cards);
    }
    const cached_pool *kept = keep(run->game->pools, &found->key, (card_row){cards, count});
    free(cards);
    return kept;
}

card_row pools_find(board_run *run, const ability_node *pool, bool discovered)
{
    pool_survey found = {.key = {.node = pool->number,
                                 .hero_class = pools_class(run, pool->owner),
                                 .enemy_class = run->state->sides[!run->frame.side].hero_class}};
    survey(run, pool, &found);
    bool by_class = discovered && !found.names_classes;
    if ((by_class && found.key.hero_class == LABEL_NEUTRAL) || (pool->traits & TRAIT_UNKNOWN)) {
        run_meet_unknown(run, pool->owner);
    }
    if (run_waits(run)) {
        return (card_row){0};
    }
    const cached_pool *kept = NULL;
    if (!found.depends_on_more) {
        lock_take(&run->game->pools->guard);
        kept = look_up(run->game->pools, &found.key, NULL);
        lock_release(&run->game->pools->guard);
    }
    kept = kept ? kept : make_pool(run, pool, &found, by_class);
    if (!kept) {
        run->state->result = RESULT_CUT_OFF;
        return (card_row){0};
    }
    return (card_row){kept->cards, kept->count};
}
