/* The plain rules' counters, prices and moves. */
#include <stdlib.h>

#include "cards/counted/effect.h"
#include "plain/card_run.h"

enum { ENDLESS = 1 << 28 };

void plain_insert(plain_list *list, int place, int item)
{
    if (list->count == PLAIN_MOST) {
        abort();
    }
    for (int i = list->count++; i > place; i--) {
        list->items[i] = list->items[i - 1];
    }
    list->items[place] = (int16_t)item;
}

int plain_remove(plain_list *list, int place)
{
    int item = list->items[place];
    for (list->count--; place < list->count; place++) {
        list->items[place] = list->items[place + 1];
    }
    return item;
}

static const card *card_at(const plain_run *run, int place)
{
    return &run->table->turn->cards[place].rules;
}

bool plain_matches(const plain_run *run, int card_place, const char *tag)
{
    return card_matches(card_at(run, card_place), tag);
}

static int count_matching(const plain_run *run, const int16_t *counts, const char *tag)
{
    int count = 0;
    for (int i = 0; i < (int)run->table->turn->card_count; i++) {
        count += counts[i] > 0 && card_at(run, i)->type != CARD_POWER && plain_matches(run, i, tag)
                     ? counts[i]
                     : 0;
    }
    return count;
}

int plain_hand_size(const plain_run *run, const char *tag)
{
    return count_matching(run, run->now->hand, tag);
}

int plain_deck_size(const plain_run *run, const char *tag)
{
    int count = count_matching(run, run->now->deck, tag);
    for (int i = 0; i < run->now->top.count; i++) {
        count += plain_matches(run, run->now->top.items[i], tag);
    }
    for (int i = 0; i < run->now->bottom.count; i++) {
        count += plain_matches(run, run->now->bottom.items[i], tag);
    }
    return count;
}

int *plain_counter(plain_run *run, const char *name)
{
    plain_table *table = run->table;
    int place = 0;
    while (place < table->counter_count && strcmp(table->counters[place], name) != 0) {
        place++;
    }
    if (place == PLAIN_MOST) {
        abort();
    }
    table->counters[place] = name;
    table->counter_count += place == table->counter_count;
    return &run->now->counters[place];
}

static int board_used(plain_run *run)
{
    return *plain_counter(run, "minions") + *plain_counter(run, "board:fixtures");
}

int plain_read(plain_run *run, const char *name)
{
    const char *colon = strchr(name, ':');
    const char *tag = colon && colon[1] ? colon + 1 : NULL;
    uint32_t board_limit = run->table->turn->board_limit;
    if (colon && strncmp(name, "holding:", 8) == 0) {
        return plain_hand_size(run, tag);
    }
    if (colon && strncmp(name, "deck:", 5) == 0) {
        return plain_deck_size(run, tag);
    }
    if (colon && strncmp(name, "played:", 7) == 0) {
        return count_matching(run, run->now->plays, tag);
    }
    if (strcmp(name, "enemy:targets") == 0) {
        return most_of(run->now->enemies.count - *plain_counter(run, "enemy:losses"), 0);
    }
    if (strcmp(name, "all:minions") == 0) {
        return plain_read(run, "enemy:targets") + *plain_counter(run, "minions");
    }
    if (strcmp(name, "board:room_for_targets") == 0) {
        int room = plain_read(run, "board:room");
        int targets = plain_read(run, "enemy:targets");
        return room < targets ? room : targets;
    }
    if (strcmp(name, "board:room") == 0) {
        return (board_limit == POSITION_NO_LIMIT ? CARD_MOST_NUMBER : (int)board_limit) -
               board_used(run);
    }
    if (strcmp(name, "hero:strength") == 0) {
        return *plain_counter(run, "weapon:attack") + *plain_counter(run, "hero:attack");
    }
    return strcmp(name, "card:outcast") == 0    ? run->outcast
           : strcmp(name, "turn:mana") == 0     ? run->now->mana
           : strcmp(name, "enemy:minions") == 0 ? run->now->enemies.count
                                                : *plain_counter(run, name);
}

void plain_leave_hand(plain_run *run, int card_place)
{
    run->now->hand[card_place]--;
    run->now->newest = run->now->newest == card_place ? -1 : run->now->newest;
}

/* Takes the card from the hand, and returns its price, or ENDLESS if it can't be played. */
static int price_on_leaving(plain_run *run, int place)
{
    const card *played = card_at(run, place);
    plain_state *now = run->now;
    run->outcast = now->newest == place || plain_hand_size(run, NULL) <= 2;
    plain_leave_hand(run, place);
    if (played->unplayable || (played->once && now->plays[place] > 0) ||
        (played->needs && plain_read(run, played->needs) <= 0) ||
        (played->type == CARD_MINION &&
         board_used(run) >= (int64_t)run->table->turn->board_limit)) {
        return ENDLESS;
    }
    int price = (int)played->cost;
    for (uint32_t i = 0; i < played->cut_count; i++) {
        const price_cut *cut = &played->cuts[i];
        int points = plain_read(run, cut->counter);
        price = most_of(price - cut->amount *
                                    (cut->per_point ? most_of(points, 0) : points >= cut->at_least),
                        0);
    }
    for (plain_list left = now->discounts; left.count > 0;) {
        int highest = 0;
        for (int i = 1; i < left.count; i++) {
            const effect *const *lasting = run->table->lasting;
            highest =
                lasting[left.items[i]]->floor > lasting[left.items[highest]]->floor ? i : highest;
        }
        const effect *off = run->table->lasting[plain_remove(&left, highest)];
        if (price > off->floor && plain_matches(run, place, off->tag)) {
            price = most_of(price - off->amount, off->floor);
        }
    }
    return played->type == CARD_POWER ? price : most_of(price, plain_read(run, "price:least"));
}

void plain_moves(plain_table *table, const plain_state *now, plain_options *moves)
{
    plain_state trial = *now;
    plain_run run = {.table = table, .now = &trial};
    const position *turn = table->turn;
    moves->count = 0;
    if (*plain_counter(&run, "turn:stopped") > 0) {
        return;
    }
    for (uint32_t i = 0; i < turn->powers.count && *plain_counter(&run, "power:lost") <= 0; i++) {
        int place = (int)turn->powers.items[i];
        const card *power = card_at(&run, place);
        run.outcast = false;
        if (now->plays[place] == 0 && (int)power->cost <= now->mana && !power->unplayable &&
            (!power->needs || plain_read(&run, power->needs) > 0)) {
            moves->items[moves->count++] = (plain_option){PLAN_PLAY, place, 0, 0};
        }
    }
    if (!now->hero_attacked && !turn->taunt && plain_read(&run, "hero:strength") > 0) {
        moves->items[moves->count++] = (plain_option){PLAN_PLAY, -1, 0, 0};
    }
    for (int place = 0; place < (int)turn->card_count; place++) {
        if (now->hand[place] == 0) {
            continue;
        }
        if (price_on_leaving(&run, place) <= now->mana) {
            moves->items[moves->count++] = (plain_option){PLAN_PLAY, place, 0, 0};
        }
        trial.hand[place] = now->hand[place];
        trial.newest = now->newest;
        if (card_at(&run, place)->tradeable && now->mana >= 1 && plain_deck_size(&run, NULL) > 0) {
            moves->items[moves->count++] = (plain_option){PLAN_TRADE, place, 0, 0};
        }
    }
}

/* `place` is -1 for the hero's attack. A spent trigger becomes -1. */
static void fire_triggers(plain_run *run, int place, int older, bool after)
{
    for (int i = 0; i < older; i++) {
        int16_t *number = &run->now->triggers.items[i];
        const effect *fired = *number < 0 ? NULL : run->table->lasting[*number];
        bool on_attack = fired && strcmp(fired->rule->keys[0], "on_attack") == 0;
        if (place < 0 ? on_attack
                      : fired && !on_attack && fired->after == after &&
                            plain_matches(run, place, fired->tag)) {
            *number = (int16_t)(fired->once ? -1 : *number);
            plain_effects(run, &fired->branches[0], CARD_UNTYPED);
        }
    }
}

static void play_card(plain_run *run, int place)
{
    const card *played = card_at(run, place);
    plain_state *now = run->now;
    now->mana -= price_on_leaving(run, place);
    for (int i = now->discounts.count - 1; i >= 0; i--) {
        const effect *off = run->table->lasting[now->discounts.items[i]];
        if (off->once && plain_matches(run, place, off->tag)) {
            plain_remove(&now->discounts, i);
        }
    }
    *plain_counter(run, "minions") += played->type == CARD_MINION;
    int older = now->triggers.count;
    fire_triggers(run, place, older, false);
    plain_effects(run, &played->on_play, played->type);
    plain_effects(run, &played->aura, CARD_UNTYPED);
    fire_triggers(run, place, older, true);
    ++*plain_counter(run, "played");
    now->plays[place]++;
}

/* Tries every way to fill the places from `wanted` on, of which `filled` are filled already. */
static bool fills(plain_run *run, const count_list *hand, uint32_t wanted, int filled, int first)
{
    if (wanted == hand->count) {
        return true;
    }
    if (filled == hand->items[wanted].count) {
        return fills(run, hand, wanted + 1, 0, 0);
    }
    bool met = false;
    for (int i = first; !met && i < (int)run->table->turn->card_count; i++) {
        if (run->now->hand[i] > 0 && plain_matches(run, i, hand->items[wanted].name)) {
            run->now->hand[i]--;
            met = fills(run, hand, wanted, filled + 1, i);
            run->now->hand[i]++;
        }
    }
    return met;
}

static plain_result result_of(plain_run *run)
{
    const position *turn = run->table->turn;
    plain_list *triggers = &run->now->triggers;
    for (int i = triggers->count - 1; i >= 0; i--) {
        if (triggers->items[i] < 0) {
            plain_remove(triggers, i);
        }
    }
    bool won = turn->health != POSITION_NO_LIMIT && run->now->health <= 0;
    for (uint32_t i = 0; i < turn->find_count; i++) {
        won |= fills(run, &turn->finds[i], 0, 0, 0);
    }
    return turn->own_health != POSITION_NO_LIMIT && run->now->own_health <= 0 ? PLAIN_LOST
           : won                                                              ? PLAIN_WON
                                                                              : PLAIN_GOES_ON;
}

plain_result plain_move(plain_table *table, plain_state *now, const plain_option *move,
                        const plain_script *script, plain_options *asked)
{
    plain_run run = {.table = table, .now = now, .script = script, .options = asked};
    asked->count = 0;
    if (move->kind == PLAN_START) {
        now->health -= table->turn->taunt ? 0 : (int)table->turn->attack;
        for (int i = 0; i < move->number && !run.stopped; i++) {
            plain_draw(&run);
        }
    } else if (move->kind == PLAN_TRADE) {
        now->mana--;
        plain_leave_hand(&run, move->card);
        plain_draw(&run);
        now->deck[move->card]++;
        now->order.count = 0;
    } else if (move->card < 0) {
        now->hero_attacked = true;
        now->health -= plain_read(&run, "hero:strength");
        ++*plain_counter(&run, "hero:attacks");
        fire_triggers(&run, -1, now->triggers.count, true);
    } else if (card_at(&run, move->card)->type == CARD_POWER) {
        now->mana -= (int)card_at(&run, move->card)->cost;
        now->plays[move->card]++;
        plain_effects(&run, &card_at(&run, move->card)->on_play, CARD_POWER);
    } else {
        play_card(&run, move->card);
    }
    return run.stopped ? PLAIN_ASKS : result_of(&run);
}

static void note_counter(plain_table *table, const char *name)
{
    table->reads_outcast |= name && strcmp(name, "card:outcast") == 0;
    table->reads_plays |= name && strncmp(name, "played:", 7) == 0;
}

static bool note_effect(void *table, const effect *seen)
{
    note_counter(table, seen->counter);
    return true;
}

static void copy_list(plain_list *to, const position_list *from, uint32_t least)
{
    for (uint32_t i = 0; i < from->count; i++) {
        if (from->items[i] >= least) {
            plain_insert(to, to->count, (int)from->items[i]);
        }
    }
}

void plain_start(plain_table *table, const position *turn, plain_state *start)
{
    if (turn->card_count > PLAIN_MOST) {
        abort();
    }
    *table = (plain_table){.turn = turn};
    *start = (plain_state){.health = (int)turn->health,
                           .own_health = (int)turn->own_health,
                           .mana = (int)turn->mana,
                           .fatigue = (int)turn->fatigue,
                           .newest = -1};
    for (uint32_t i = 0; i < turn->card_count; i++) {
        const card *held = &turn->cards[i].rules;
        start->hand[i] = (int16_t)turn->cards[i].in_hand;
        start->deck[i] = (int16_t)turn->cards[i].in_deck;
        card_visit_effects(held, note_effect, table);
        note_counter(table, held->needs);
        for (uint32_t cut = 0; cut < held->cut_count; cut++) {
            note_counter(table, held->cuts[cut].counter);
        }
    }
    copy_list(&start->top, &turn->top, 0);
    copy_list(&start->bottom, &turn->bottom, 0);
    copy_list(&start->enemies, &turn->enemy_minions, 1);
    plain_options none = {0};
    plain_run run = {.table = table, .now = start, .options = &none};
    for (uint32_t i = 0; i < turn->counters.count; i++) {
        *plain_counter(&run, turn->counters.items[i].name) = turn->counters.items[i].count;
    }
    for (uint32_t i = 0; i < turn->board.count; i++) {
        ++*plain_counter(&run, "minions");
        plain_effects(&run, &turn->cards[turn->board.items[i]].rules.aura, CARD_UNTYPED);
    }
}

const char *plain_name(const plain_table *table, const plain_option *named)
{
    if (named->card < 0) {
        return named->kind == PLAN_PLAY ? GAME_HERO_ATTACK : NULL;
    }
    return table->turn->cards[named->card].rules.name;
}
