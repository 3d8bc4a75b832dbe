/* The plain rules' effects. */
#include <stdlib.h>

#include "cards/counted/effect.h"
#include "plain/card_run.h"

static void offer(plain_run *run, plan_kind what, int card_place, int number, int weight)
{
    if (run->options->count == PLAIN_MOST_OPTIONS) {
        abort();
    }
    if (!run->stopped) {
        run->options->items[run->options->count++] =
            (plain_option){what, card_place, number, weight};
    }
}

/* The place of the picked option, or -1 if none was offered or the script ran out. */
static int pick(plain_run *run, plain_option *picked)
{
    if (run->stopped || run->options->count == 0) {
        return -1;
    }
    if (run->picks_used == run->script->count) {
        run->stopped = true;
        return -1;
    }
    int place = run->script->picks[run->picks_used++];
    *picked = run->options->items[place];
    run->options->count = 0;
    return place;
}

static int card_count(const plain_run *run)
{
    return (int)run->table->turn->card_count;
}

static void receive(plain_run *run, int card_place)
{
    if (card_place >= 0 && (uint32_t)plain_hand_size(run, NULL) < run->table->turn->hand_limit) {
        run->now->hand[card_place]++;
        run->now->newest = card_place;
    }
}

static void offer_shuffled(plain_run *run, plan_kind what, const char *tag)
{
    for (int i = 0; i < card_count(run); i++) {
        if (run->now->deck[i] > 0 && plain_matches(run, i, tag)) {
            offer(run, what, i, 0, what == PLAN_TAKE ? 0 : run->now->deck[i]);
        }
    }
}

/* Takes the next card out of the deck; -1 if there is none. */
static int next_card(plain_run *run, plan_kind what)
{
    plain_state *now = run->now;
    plain_option picked;
    if (now->top.count > 0) {
        offer(run, what, now->top.items[0], 1, 1);
    } else if (now->order.count > 0) {
        offer(run, what, plain_remove(&now->order, 0), 0, 1);
    } else {
        offer_shuffled(run, what, NULL);
    }
    if (run->options->count == 0 && now->bottom.count > 0) {
        offer(run, what, now->bottom.items[0], 2, 1);
    }
    if (pick(run, &picked) < 0) {
        return -1;
    }
    if (picked.number > 0) {
        return plain_remove(picked.number == 1 ? &now->top : &now->bottom, 0);
    }
    now->deck[picked.card]--;
    return picked.card;
}

void plain_draw(plain_run *run)
{
    int drawn = next_card(run, PLAN_DRAW);
    if (drawn < 0 && run->now->fatigue > 0) {
        run->now->own_health -= run->now->fatigue++;
    }
    receive(run, drawn);
}

static void draw_tagged(plain_run *run, const char *tag)
{
    plain_list *lists[] = {NULL, &run->now->top, &run->now->bottom};
    int places[PLAIN_MOST_OPTIONS] = {0};
    run->now->order.count = 0;
    offer_shuffled(run, PLAN_DRAW, tag);
    for (int list = 1; list <= 2 && !run->stopped; list++) {
        for (int i = 0; i < lists[list]->count; i++) {
            if (plain_matches(run, lists[list]->items[i], tag)) {
                places[run->options->count] = i;
                offer(run, PLAN_DRAW, lists[list]->items[i], list, 1);
            }
        }
    }
    plain_option picked;
    int option = pick(run, &picked);
    if (option >= 0 && picked.number > 0) {
        receive(run, plain_remove(lists[picked.number], places[option]));
    } else if (option >= 0) {
        run->now->deck[picked.card]--;
        receive(run, picked.card);
    }
}

static void search_deck(plain_run *run, const char *tag)
{
    plain_state *now = run->now;
    plain_option picked;
    now->order.count = 0;
    while (now->top.count + now->bottom.count > 0) {
        now->deck[plain_remove(now->top.count > 0 ? &now->top : &now->bottom, 0)]++;
    }
    offer_shuffled(run, PLAN_TAKE, tag);
    if (pick(run, &picked) >= 0) {
        now->deck[picked.card]--;
        receive(run, picked.card);
    }
}

static int take_one(plain_run *run, const plain_list *shown)
{
    plain_option picked;
    for (int i = 0; i < shown->count; i++) {
        offer(run, PLAN_TAKE, shown->items[i], 0, 0);
    }
    return pick(run, &picked);
}

static void look(plain_run *run, int count)
{
    plain_list shown = {0};
    for (int seen = 0; shown.count < count && (seen = next_card(run, PLAN_REVEAL)) >= 0;) {
        plain_insert(&shown, shown.count, seen);
    }
    int taken = take_one(run, &shown);
    receive(run, taken < 0 ? -1 : shown.items[taken]);
}

static int copies_in(const plain_list *list, int card_place)
{
    int copies = 0;
    for (int i = 0; i < list->count; i++) {
        copies += list->items[i] == card_place;
    }
    return copies;
}

static void remove_one_copy(plain_state *now, int card_place)
{
    if (now->deck[card_place] > 0) {
        now->deck[card_place]--;
        return;
    }
    plain_list *list = copies_in(&now->top, card_place) > 0 ? &now->top : &now->bottom;
    int place = 0;
    while (list->items[place] != card_place) {
        place++;
    }
    plain_remove(list, place);
}

static void discover(plain_run *run, int count, const char *tag, bool sinks_others)
{
    plain_state *now = run->now;
    plain_list shown = {0};
    plain_option picked;
    now->order.count = 0;
    while (shown.count < count) {
        for (int i = 0; i < card_count(run); i++) {
            int copies = now->deck[i] + copies_in(&now->top, i) + copies_in(&now->bottom, i);
            bool blank = strcmp(run->table->turn->cards[i].rules.name, "blank") == 0;
            copies = blank ? copies - copies_in(&shown, i) : copies_in(&shown, i) ? 0 : copies;
            if (copies > 0 && plain_matches(run, i, tag)) {
                offer(run, PLAN_REVEAL, i, 0, copies);
            }
        }
        if (pick(run, &picked) < 0) {
            break;
        }
        plain_insert(&shown, shown.count, picked.card);
    }
    int place = take_one(run, &shown);
    int taken = place < 0 ? -1 : shown.items[place];
    for (int i = 0; taken >= 0 && i < shown.count; i++) {
        if (i == place || sinks_others) {
            remove_one_copy(now, shown.items[i]);
        }
        if (i != place && sinks_others) {
            plain_insert(&now->bottom, now->bottom.count, shown.items[i]);
        }
    }
    receive(run, taken);
}

static void dredge(plain_run *run, int count)
{
    plain_state *now = run->now;
    plain_option picked;
    now->order.count = 0;
    while (now->bottom.count < count && plain_deck_size(run, NULL) > now->bottom.count &&
           !run->stopped) {
        offer_shuffled(run, PLAN_REVEAL, NULL);
        if (pick(run, &picked) >= 0) {
            now->deck[picked.card]--;
            plain_insert(&now->bottom, 0, picked.card);
        } else if (!run->stopped) {
            plain_insert(&now->bottom, 0, plain_remove(&now->top, now->top.count - 1));
        }
    }
    plain_list shown = now->bottom;
    while (shown.count > count) {
        plain_remove(&shown, 0);
    }
    int taken = take_one(run, &shown);
    if (taken >= 0) {
        plain_insert(&now->top, 0,
                     plain_remove(&now->bottom, now->bottom.count - shown.count + taken));
    }
}

static void scry(plain_run *run, int count)
{
    plain_state *now = run->now;
    plain_option picked;
    now->order.count = 0;
    while (now->top.count < count && plain_deck_size(run, NULL) > now->top.count && !run->stopped) {
        offer_shuffled(run, PLAN_REVEAL, NULL);
        if (pick(run, &picked) >= 0) {
            now->deck[picked.card]--;
            plain_insert(&now->top, now->top.count, picked.card);
        } else if (!run->stopped) {
            plain_insert(&now->top, now->top.count, plain_remove(&now->bottom, 0));
        }
    }
    plain_list seen = {0};
    while (seen.count < count && now->top.count > 0) {
        plain_insert(&seen, seen.count, plain_remove(&now->top, 0));
    }
    while (seen.count > 0 && !run->stopped) {
        for (int i = 0; i < 2 * seen.count; i++) {
            offer(run, i % 2 ? PLAN_BOTTOM : PLAN_TOP, seen.items[i / 2], 1, 0);
        }
        int option = pick(run, &picked);
        if (option >= 0) {
            plain_insert(option % 2 ? &now->bottom : &now->top, option % 2 ? now->bottom.count : 0,
                         plain_remove(&seen, option / 2));
        }
    }
}

static void discard(plain_run *run)
{
    plain_option picked;
    for (int i = 0; i < card_count(run); i++) {
        if (run->now->hand[i] > 0) {
            offer(run, PLAN_DISCARD, i, 0, run->now->hand[i]);
        }
    }
    if (pick(run, &picked) >= 0) {
        plain_leave_hand(run, picked.card);
    }
}

static void fire_missile(plain_run *run)
{
    plain_list *enemies = &run->now->enemies;
    plain_option picked;
    for (int i = 0; enemies->count > 0 && i <= enemies->count; i++) {
        offer(run, PLAN_MISSILE, -1, i == 0 ? 0 : enemies->items[i - 1], 1);
    }
    int target = pick(run, &picked);
    if (target <= 0) {
        run->now->health--;
    } else if (--enemies->items[target - 1] == 0) {
        plain_remove(enemies, target - 1);
    }
}

static void pick_branch(plain_run *run, const effect *done, plan_kind what, card_type source)
{
    plain_option picked;
    for (uint32_t i = 0; i < done->branch_count; i++) {
        offer(run, what, -1, (int)i + 1, 0);
    }
    if (pick(run, &picked) >= 0) {
        plain_effects(run, &done->branches[picked.number - 1], source);
    }
}

static int amount_of(plain_run *run, const effect *done, card_type source)
{
    int amount = done->amount * (done->counter ? most_of(plain_read(run, done->counter), 0) : 1);
    if (amount == 0 || !done->boosted || (source != CARD_SPELL && source != CARD_POWER)) {
        return amount;
    }
    amount = most_of(amount + (source == CARD_SPELL ? plain_read(run, "spell_damage") : 0), 0);
    for (int i = plain_read(run, "doubling"); i > 0 && amount < CARD_MOST_NUMBER; i--) {
        amount *= 2;
    }
    return amount;
}

static void put_in_force(plain_run *run, plain_list *list, const effect *lasting)
{
    plain_table *table = run->table;
    int number = 0;
    while (number < table->lasting_count && table->lasting[number] != lasting) {
        number++;
    }
    if (number == (int)COUNT_OF(table->lasting)) {
        abort();
    }
    table->lasting[number] = lasting;
    table->lasting_count += number == table->lasting_count;
    plain_insert(list, list->count, number);
}

static void equip(plain_run *run, int attack)
{
    plain_list *triggers = &run->now->triggers;
    *plain_counter(run, "weapon:attack") = attack;
    for (int i = 0; i < triggers->count; i++) {
        if (triggers->items[i] >= 0 && run->table->lasting[triggers->items[i]]->weapon) {
            triggers->items[i] = -1;
        }
    }
}

static bool is(const effect *done, const char *key)
{
    return done->rule->keys[0][0] == key[0] && strcmp(done->rule->keys[0], key) == 0;
}

static bool repeat_effect(plain_run *run, const effect *done, card_type source)
{
    bool repeats =
        is(done, "draw") || is(done, "missiles") || is(done, "discard") || is(done, "give");
    for (int left = repeats ? amount_of(run, done, source) : 0; left > 0 && !run->stopped; left--) {
        if (is(done, "draw") && done->tag) {
            draw_tagged(run, done->tag);
        } else if (is(done, "draw")) {
            plain_draw(run);
        } else if (is(done, "missiles")) {
            fire_missile(run);
        } else if (is(done, "discard")) {
            discard(run);
        } else {
            receive(run, (int)position_card_named(run->table->turn, done->card_name));
        }
    }
    return repeats;
}

static void do_effect(plain_run *run, const effect *done, card_type source)
{
    plain_state *now = run->now;
    const position *turn = run->table->turn;
    if (is(done, "damage") || is(done, "attack")) {
        now->health -= is(done, "attack") && turn->taunt ? 0 : amount_of(run, done, source);
    } else if (is(done, "self_damage")) {
        now->own_health -= amount_of(run, done, source);
    } else if (is(done, "search")) {
        search_deck(run, done->tag);
    } else if (is(done, "look")) {
        look(run, done->amount);
    } else if (is(done, "discover") || is(done, "sift")) {
        discover(run, done->amount, done->tag, is(done, "sift"));
    } else if (is(done, "armor")) {
        now->own_health += now->own_health > 0 ? done->amount : 0;
    } else if (is(done, "least_price")) {
        *plain_counter(run, "price:least") = most_of(plain_read(run, "price:least"), done->amount);
    } else if (is(done, "scry")) {
        scry(run, done->amount);
    } else if (is(done, "dredge")) {
        dredge(run, done->amount);
    } else if (is(done, "mana")) {
        now->mana += done->amount;
        now->mana = (uint32_t)now->mana > turn->max_mana ? (int)turn->max_mana : now->mana;
    } else if (is(done, "discount")) {
        put_in_force(run, &now->discounts, done);
    } else if (is(done, "on") || is(done, "on_attack")) {
        put_in_force(run, &now->triggers, done);
    } else if (is(done, "add")) {
        *plain_counter(run, done->counter) += done->amount;
    } else if (is(done, "set")) {
        *plain_counter(run, done->counter) = done->amount;
    } else if (is(done, "equip")) {
        equip(run, done->amount);
    } else if (is(done, "if")) {
        plain_effects(run, &done->branches[plain_read(run, done->counter) < done->amount], source);
    } else if (is(done, "choose") || is(done, "worst")) {
        pick_branch(run, done, is(done, "choose") ? PLAN_OPTION : PLAN_WORST, source);
    } else if (!repeat_effect(run, done, source)) {
        abort();
    }
}

void plain_effects(plain_run *run, const effect_list *list, card_type source)
{
    for (uint32_t i = 0; i < list->count && !run->stopped; i++) {
        do_effect(run, &list->items[i], source);
    }
}
