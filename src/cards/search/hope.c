#include "cards/search/hope.h"

#include <stdlib.h>

#include "cards/rules/rules.h"
#include "cards/rules/zones.h"

enum { FIRST_CAPACITY = 256, MOST_FRAMES = 300, WORTH_A_TRY = 1024 };

/* A frame is an entry being made, with room for the longest key; then a state; then its branches.
 */
static uint32_t value_words(const hope *hoping)
{
    return (uint32_t)hoping->rules.played_kinds / 2 + 1;
}

static uint64_t *frame_entry(const hope *hoping, uint32_t depth)
{
    return (uint64_t *)(hoping->frames + (size_t)depth * hoping->frame_size);
}

static turn_state *frame_state(const hope *hoping, uint32_t depth)
{
    return (turn_state *)(frame_entry(hoping, depth) + hoping->form.cells / 2 + 1 +
                          value_words(hoping));
}

static void forget(hope *hoping)
{
    memo_clear(&hoping->known);
    uint32_t words = hoping->form.words;
    hoping->usable =
        memo_shape(&hoping->known, words, words + value_words(hoping), FIRST_CAPACITY, NULL, NULL);
}

/* Keeps only what the hopeful game follows. */
static void strip(const hope *hoping, turn_state *hopeful)
{
    hopeful->health = hopeful->owed = hopeful->own_health = hopeful->fatigue = 0;
    hopeful->hand_size = hopeful->deck_size = hopeful->top_count = hopeful->bottom_count = 0;
    hopeful->newest = hopeful->outcast = 0;
    const game *rules = &hoping->rules;
    for (int32_t i = 0; i < rules->counter_count; i++) {
        hopeful->cells[i] = least_of(hopeful->cells[i], rules->counters[i].read_cap);
    }
    for (int32_t held = 0; held < rules->played_kinds; held++) {
        hopeful->cells[rules->hand + held] *= !rules->kinds[held].idle;
    }
    for (uint32_t i = (uint32_t)(rules->hand + rules->played_kinds);
         i < rules->state_size / sizeof(int32_t) - STATE_HEAD_CELLS; i++) {
        hopeful->cells[i] = 0;
    }
}

/* The real game grows much faster with the deck than this one, and so can afford more of it. */
static int64_t first_allowance(const game *real)
{
    return (int64_t)WORTH_A_TRY << least_of(deck_left(real->start) * deck_left(real->start) / 32,
                                            10);
}

bool hope_init(hope *made, const game *real, uint64_t most_bytes)
{
    *made = (hope){.real = real,
                   .rules = *real,

                   .allowance = first_allowance(real)};
    game *rules = &made->rules;
    rules->hopeful = true;
    rules->damage_wins = true;
    rules->board_limit = INT32_MAX;
    rules->kind_count = real->played_kinds;
    rules->state_size = (uint32_t)(STATE_HEAD_CELLS + real->hand + real->played_kinds + 3) / 4 * 4 *
                        sizeof(int32_t);
    uint32_t entry_size = rules->state_size + (1 + value_words(made)) * sizeof(uint64_t);
    made->frame_size =
        (entry_size + rules->state_size + real->most_branches * sizeof(branch) + 7) / 8 * 8;
    uint64_t frames = most_bytes / 4 / made->frame_size;
    made->frame_count = frames < MOST_FRAMES ? (uint32_t)frames : MOST_FRAMES;
    made->most_bytes = most_bytes - (uint64_t)made->frame_count * made->frame_size;
    if (real->traits & EFFECT_UNBOUNDED || made->frame_count < 2) {
        return true;
    }
    made->frames = malloc((size_t)made->frame_count * made->frame_size);
    if (!made->frames) {
        return false;
    }
    turn_state *most = (turn_state *)made->frames;
    state_copy(rules, most, real->usual_most);
    strip(made, most);
    if (!packing_init(&made->form, rules->state_size, most)) {
        return false;
    }
    forget(made);
    return made->usable;
}

void hope_clear(hope *gone)
{
    packing_clear(&gone->form);
    memo_clear(&gone->known);
    free(gone->frames);
}

static bool make_room(hope *hoping)
{
    memo *known = &hoping->known;
    if (known->count < known->capacity) {
        return true;
    }
    uint32_t most = memo_fitting(hoping->most_bytes, known->entry_words);
    if (known->capacity >= most) {
        forget(hoping);
    } else {
        hoping->usable =
            memo_shape(known, known->key_words, known->entry_words,
                       known->capacity < most / 2 ? 2 * known->capacity : most, NULL, NULL);
    }
    return hoping->usable;
}

static const hope_damage *solve(hope *hoping, uint32_t depth);

/* A hopeful state runs with endless health, and waits with none. */
static hope_damage take_damage_dealt(turn_state *hopeful)
{
    int32_t dealt = STATE_MOST_NUMBER - hopeful->health;
    hopeful->health = 0;
    return (hope_damage)least_of(dealt, HOPE_ENOUGH);
}

static void count_lines(hope_damage *restrict reach, const hope_damage *restrict later,
                        hope_damage dealt, int32_t places)
{
    for (int32_t i = 0; i < places; i++) {
        hope_damage total = (hope_damage)(later[i] + (later[i] >= 0 ? dealt : 0));
        total = total < HOPE_ENOUGH ? total : HOPE_ENOUGH;
        reach[i] = total > reach[i] ? total : reach[i];
    }
}

static int32_t clear_reach(const hope *hoping, hope_damage *reach)
{
    int32_t places = (int32_t)(value_words(hoping) * sizeof(uint64_t) / sizeof *reach);
    for (int32_t i = 0; i < places; i++) {
        reach[i] = HOPE_NEVER;
    }
    return places;
}

static bool expand(hope *hoping, uint32_t depth, hope_damage *reach)
{
    const game *rules = &hoping->rules;
    const turn_state *now = frame_state(hoping, depth);
    turn_state *next = frame_state(hoping, depth + 1);
    branch *ways = (branch *)((char *)now + rules->state_size);
    int32_t places = clear_reach(hoping, reach);
    uint32_t count = rules_offer(rules, now, ways);
    reach[0] = 0;
    uint32_t loops = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint64_t steps = 0;
        int32_t played = ways[i].kind;
        state_copy(rules, next, now);
        next->health = STATE_MOST_NUMBER;
        flow result = rules_take(rules, next, &ways[i], &steps);
        hope_damage dealt = take_damage_dealt(next);
        hoping->allowance -= (int64_t)(1 + (steps + hoping->form.cells) / 64);
        if (played != NO_KIND && rules->kinds[played].idle &&
            memcmp(next, now, rules->state_size) == 0) {
            ways[loops++] = ways[i];
            continue;
        }
        const hope_damage *later = result == FLOW_BEYOND ? NULL : solve(hoping, depth + 1);
        if (!later) {
            return false;
        }
        count_lines(reach, later, dealt, places);
        if (played != NO_KIND) {
            count_lines(reach + hope_place(rules, played, 1), later, dealt, 1);
            count_lines(reach + hope_place(rules, played, 2), later + hope_place(rules, played, 1),
                        dealt, 1);
        }
    }
    /* A play that changes nothing can start any line, as often as it likes. */
    for (uint32_t i = 0; i < loops; i++) {
        reach[hope_place(rules, ways[i].kind, 1)] = reach[0];
        reach[hope_place(rules, ways[i].kind, 2)] = reach[0];
    }
    return true;
}

static const hope_damage *solve(hope *hoping, uint32_t depth)
{
    uint64_t *entry = frame_entry(hoping, depth);
    uint32_t words = hoping->form.words;
    if (!packing_pack(&hoping->form, frame_state(hoping, depth), entry)) {
        packing_widen(&hoping->form, frame_state(hoping, depth));
        forget(hoping);
        return NULL;
    }
    uint64_t hash = memo_hash(entry, words);
    const uint64_t *found = memo_find(&hoping->known, entry, hash);
    if (!found) {
        hoping->resting |= hoping->allowance <= 0;
        if (hoping->resting || depth + 1 == hoping->frame_count ||
            !expand(hoping, depth, (hope_damage *)(entry + words)) || !make_room(hoping)) {
            return NULL;
        }
        found = memo_add(&hoping->known, entry, hash);
    }
    return (const hope_damage *)(found + words);
}

static void pool_cards(const game *real, const turn_state *now, int32_t *pool)
{
    bool shows = real->traits & EFFECT_SHOWS;
    for (int32_t i = 0; i < real->played_kinds; i++) {
        pool[i] += now->cells[real->deck + i] + (shows ? now->cells[real->shown + i] : 0);
    }
    for (int32_t i = 0; i < now->top_count + now->bottom_count; i++) {
        int32_t pooled =
            now->cells[i < now->top_count ? real->top + i : real->bottom + i - now->top_count];
        if (pooled < real->played_kinds) {
            pool[pooled]++;
        }
    }
}

const hope_damage *hope_reach(hope *hoping, const turn_state *now, bool with_deck)
{
    if (!hoping->usable) {
        return NULL;
    }
    hoping->resting &= hoping->allowance < WORTH_A_TRY;
    const game *rules = &hoping->rules;
    turn_state *hopeful = frame_state(hoping, 0);
    state_copy(rules, hopeful, now);
    if (with_deck) {
        pool_cards(hoping->real, now, hopeful->cells + rules->hand);
    }
    strip(hoping, hopeful);
    for (int32_t i = 0; i < hopeful->trigger_count; i++) {
        int32_t *cell = &hopeful->cells[rules->trigger_cells + i];
        *cell =
            *cell > 0 && rules->ops[rules->triggers[*cell - 1].entry].ahead.traits & EFFECT_HOPEFUL
                ? *cell
                : 0;
    }
    uint64_t steps = 0;
    hopeful->at = hopeful->at == AT_CHOICE || hopeful->at == AT_CHECK ? AT_AFTER : hopeful->at;
    hopeful->health = STATE_MOST_NUMBER;
    if (rules_run(rules, hopeful, &steps) == FLOW_BEYOND) {
        return NULL;
    }
    hope_damage dealt = take_damage_dealt(hopeful);
    const hope_damage *later = solve(hoping, 0);
    if (!later || dealt == 0) {
        return later;
    }
    hope_damage *reach = (hope_damage *)frame_entry(hoping, 1);
    count_lines(reach, later, dealt, clear_reach(hoping, reach));
    return reach;
}
