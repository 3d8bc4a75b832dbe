#include "cards/opening/draws.h"

#include <stdlib.h>
#include <string.h>

#include "cards/opening/separate.h"

/* The rows start with one of zeros, and then one for a goal that is met after 0, 1 ... draws. */
enum { ROW_NEVER = 0, ROW_MET = 1, FIRST_SLOTS = 256, STATES_BETWEEN_POLLS = 1 << 16 };

#define ROW_FAILED UINT32_MAX

/* A key is a mixed-radix number, so different hands never share one. 0 marks an empty slot. */
struct draw_memo_slot {
    uint64_t key;
    uint32_t row;
};

static mp_limb_t *row_at(const draw_table *table, uint32_t row)
{
    return table->rows + row * table->row_limbs;
}

static bool refuse_size(const draw_table *table)
{
    return fail_limit(table->why, "the goal tells too many hands apart to count them; join cards "
                                  "that serve alike under one tag, or look at fewer turns");
}

static bool fits(const draw_table *table, size_t rows, size_t slots)
{
    double bytes = (double)rows * (double)table->row_limbs * sizeof(mp_limb_t) +
                   (double)slots * sizeof(draw_memo_slot);
    return (bytes <= (double)table->setting.most_bytes && rows < ROW_FAILED) || refuse_size(table);
}

/* A new row of zeros. It may move the others. */
static uint32_t add_row(draw_table *table)
{
    if (table->row_count == table->row_capacity) {
        size_t capacity = table->row_capacity > 0 ? 2 * table->row_capacity : 64;
        if (!fits(table, capacity, table->slot_count)) {
            return ROW_FAILED;
        }
        mp_limb_t *rows = realloc(table->rows, capacity * table->row_limbs * sizeof *rows);
        if (!rows) {
            (void)fail_memory(table->why);
            return ROW_FAILED;
        }
        table->rows = rows;
        table->row_capacity = capacity;
    }
    uint32_t row = (uint32_t)table->row_count++;
    memset(row_at(table, row), 0, table->row_limbs * sizeof(mp_limb_t));
    return row;
}

static size_t first_slot(const draw_table *table, uint64_t key)
{
    return (size_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> 32) & (table->slot_count - 1);
}

static draw_memo_slot *find_slot(const draw_table *table, uint64_t key)
{
    size_t mask = table->slot_count - 1;
    size_t at = first_slot(table, key);
    while (table->slots[at].key != 0 && table->slots[at].key != key) {
        at = (at + 1) & mask;
    }
    return &table->slots[at];
}

static bool grow_slots(draw_table *table)
{
    draw_memo_slot *old = table->slots;
    size_t old_count = table->slot_count;
    size_t count = old_count > 0 ? 2 * old_count : FIRST_SLOTS;
    if (!fits(table, table->row_capacity, count + old_count)) {
        return false;
    }
    draw_memo_slot *slots = calloc(count, sizeof *slots);
    if (!slots) {
        return fail_memory(table->why);
    }
    table->slots = slots;
    table->slot_count = count;
    for (size_t i = 0; i < old_count; i++) {
        if (old[i].key != 0) {
            *find_slot(table, old[i].key) = old[i];
        }
    }
    free(old);
    return true;
}

static bool remember(draw_table *table, uint64_t key, uint32_t row)
{
    if (2 * ++table->slots_used > table->slot_count && !grow_slots(table)) {
        return false;
    }
    *find_slot(table, key) = (draw_memo_slot){key, row};
    return table->slots_used % STATES_BETWEEN_POLLS != 0 ||
           !watch_cancelled(table->setting.watcher) || fail_limit(table->why, "cancelled");
}

/* A saturated group is as good as blank, whatever was set aside of it. */
static uint64_t key_part(const draw_table *table, uint32_t group)
{
    uint64_t held = table->held[group];
    return held >= table->saturation[group]
               ? 0
               : table->stride[group] *
                     (1 + held * table->aside_values[group] + table->aside[group]);
}

static uint32_t count_from(draw_table *table, uint64_t key, uint32_t drawn);

/* A group that the next card may be of, and the key after it. */
struct next_card {
    uint64_t key;
    uint32_t group;
    uint32_t cards;
    uint32_t row;
};

/* Lists them all before any is followed, so that their slots load side by side. The last is the
 * blanks. */
static uint32_t list_next_cards(draw_table *table, uint64_t key, uint32_t drawn, next_card *next)
{
    uint32_t count = 0;
    uint32_t blanks = table->setting.library - drawn;
    for (uint32_t group = 0; group < table->goal->group_count; group++) {
        uint32_t cards = table->goal->copies[group] - table->held[group] - table->aside[group];
        if (table->held[group] < table->saturation[group] && cards > 0) {
            uint64_t others = key - key_part(table, group);
            table->held[group]++;
            next[count++] = (next_card){others + key_part(table, group) + 1, group, cards, 0};
            table->held[group]--;
            blanks -= cards;
        }
    }
    next[count] = (next_card){key + 1, GROUP_OF_BLANKS, blanks, 0};
    count += blanks > 0;
    for (uint32_t i = 0; i < count; i++) {
        __builtin_prefetch(&table->slots[first_slot(table, next[i].key)]);
    }
    return count;
}

static uint32_t sum_over_next_card(draw_table *table, uint64_t key, uint32_t drawn)
{
    next_card *next = table->next_cards + (size_t)drawn * table->goal->group_count;
    uint32_t count = list_next_cards(table, key, drawn, next);
    for (next_card *card = next; card < next + count; card++) {
        table->held[card->group]++;
        card->row = count_from(table, card->key, drawn + 1);
        table->held[card->group]--;
        if (card->row == ROW_FAILED) {
            return ROW_FAILED;
        }
        __builtin_prefetch(row_at(table, card->row));
    }
    uint32_t sum = ROW_NEVER;
    for (const next_card *card = next; card < next + count && sum != ROW_FAILED; card++) {
        sum = sum == ROW_NEVER && card->row != ROW_NEVER ? add_row(table) : sum;
        if (card->row != ROW_NEVER && sum != ROW_FAILED) {
            mpn_addmul_1(row_at(table, sum), row_at(table, card->row), (mp_size_t)table->row_limbs,
                         card->cards);
        }
    }
    return sum;
}

/* The draws before the one that meets the goal may come in any order. */
static uint32_t sum_over_first_meetings(draw_table *table)
{
    uint64_t firsts[SEPARATE_MOST_DRAWS + 1];
    separate_count(table->goal, table->held, table->aside, table->setting.library,
                   table->setting.last, firsts);
    uint32_t sum = add_row(table);
    mpz_set_ui(table->factor, 1);
    for (uint32_t drawn = 1; sum != ROW_FAILED && drawn <= table->setting.last; drawn++) {
        exact_set_u64(table->scratch, firsts[drawn]);
        mpz_mul(table->scratch, table->scratch, table->factor);
        for (size_t limb = 0; limb < mpz_size(table->scratch); limb++) {
            mpn_addmul_1(row_at(table, sum) + limb, row_at(table, ROW_MET + drawn),
                         (mp_size_t)(table->row_limbs - limb),
                         mpz_limbs_read(table->scratch)[limb]);
        }
        mpz_mul_ui(table->factor, table->factor, drawn);
    }
    return sum;
}

static uint32_t count_from(draw_table *table, uint64_t key, uint32_t drawn)
{
    const draw_memo_slot *known = find_slot(table, key);
    if (known->key == key) {
        return known->row;
    }
    uint32_t lacking = goal_shortfall(table->goal, table->held);
    if (lacking == 0 || lacking > table->setting.last - drawn) {
        return lacking == 0 ? ROW_MET + drawn : ROW_NEVER;
    }
    uint32_t row =
        table->is_separate ? sum_over_first_meetings(table) : sum_over_next_card(table, key, drawn);
    return row != ROW_FAILED && remember(table, key, row) ? row : ROW_FAILED;
}

const mp_limb_t *draws_count(draw_table *table, const uint32_t *held, const uint32_t *aside)
{
    uint64_t key = 1;
    for (uint32_t group = 0; group < table->goal->group_count; group++) {
        table->held[group] = held[group];
        table->aside[group] = aside ? aside[group] : 0;
        key += key_part(table, group);
    }
    uint32_t row = count_from(table, key, 0);
    return row == ROW_FAILED ? NULL : row_at(table, row);
}

/* The lowest digit of a key is 1 + the cards drawn; then comes one for each group. */
static bool lay_out_keys(draw_table *table)
{
    const hand_goal *goal = table->goal;
    uint32_t most_held = table->setting.last - table->setting.library;
    for (uint32_t group = 0; group < goal->group_count; group++) {
        most_held += goal->copies[group];
    }
    uint64_t stride = (uint64_t)table->setting.last + 2;
    for (uint32_t group = 0; group < goal->group_count; group++) {
        uint32_t aside = table->setting.most_aside;
        table->aside_values[group] =
            1 + (aside < goal->copies[group] ? aside : goal->copies[group]);
        table->saturation[group] = goal_saturation(goal, group, most_held);
        table->stride[group] = stride;
        uint64_t digits = 1 + (uint64_t)table->saturation[group] * table->aside_values[group];
        if (stride > UINT64_MAX / digits) {
            return refuse_size(table);
        }
        stride *= digits;
    }
    return true;
}

/* Once the goal is met, every order of the later draws counts. */
static bool add_met_rows(draw_table *table)
{
    const draw_setting *setting = &table->setting;
    for (uint32_t row = 0; row <= ROW_MET + setting->last; row++) {
        if (add_row(table) == ROW_FAILED) {
            return false;
        }
    }
    mpz_t later;
    mpz_init_set(later, table->orders);
    for (uint32_t drawn = 0; drawn <= setting->last; drawn++) {
        for (uint32_t by = drawn > setting->first ? drawn : setting->first; by <= setting->last;
             by++) {
            mpn_copyi(row_at(table, ROW_MET + drawn) + (by - setting->first) * table->width,
                      mpz_limbs_read(later), (mp_size_t)mpz_size(later));
        }
        if (drawn < setting->last) {
            mpz_divexact_ui(later, later, setting->library - drawn);
        }
    }
    mpz_clear(later);
    return true;
}

bool draws_init(draw_table *table, const hand_goal *goal, draw_setting setting, failure *why)
{
    *table = (draw_table){.goal = goal, .setting = setting, .why = why};
    table->is_separate = goal_is_separate(goal, setting.library, setting.last);
    mpz_init(table->factor);
    mpz_init(table->scratch);
    mpz_init_set_ui(table->orders, 1);
    for (uint32_t drawn = 0; drawn < setting.last; drawn++) {
        mpz_mul_ui(table->orders, table->orders, setting.library - drawn);
    }
    table->width = mpz_size(table->orders);
    table->row_limbs = table->width * (setting.last - setting.first + 1);
    table->next_cards = calloc((size_t)setting.last * goal->group_count + 1, sizeof(next_card));
    return (table->next_cards || fail_memory(why)) && lay_out_keys(table) && grow_slots(table) &&
           add_met_rows(table);
}

void draws_clear(draw_table *table)
{
    mpz_clear(table->orders);
    mpz_clear(table->factor);
    mpz_clear(table->scratch);
    free(table->next_cards);
    free(table->rows);
    free(table->slots);
}
