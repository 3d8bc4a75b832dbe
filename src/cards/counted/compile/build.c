#include "cards/counted/compile/build.h"

#include <stdlib.h>

#include "cards/counted/compile/stages.h"
#include "cards/counted/rules/counters.h"

typedef struct census {
    game *made;
    kind *drafts;
    int32_t effects;
    bool armed; /* the hero may come to have an attack */
} census;

static bool arms_hero(const char *counter_name)
{
    return counter_name &&
           (strcmp(counter_name, "weapon:attack") == 0 || strcmp(counter_name, "hero:attack") == 0);
}

static bool count_effect(void *context, const effect *seen);

/* Stops early once there are too many effects, which also bounds its depth. */
static void use_card(census *work, uint32_t place)
{
    if (!work->made->cards[place]) {
        work->made->cards[place] = &work->made->turn->cards[place].rules;
        card_visit_effects(work->made->cards[place], count_effect, work);
    }
}

static bool count_effect(void *context, const effect *seen)
{
    census *work = context;
    work->armed |= seen->rule->traits & (EFFECT_SETS | EFFECT_ADDS) && arms_hero(seen->counter);
    if (++work->effects > GAME_MOST_EFFECTS) {
        return false;
    }
    if (seen->card_name) {
        uint32_t given = position_card_named(work->made->turn, seen->card_name);
        work->drafts[given].given = true;
        work->made->gives_cards = true;
        use_card(work, given);
    }
    return true;
}

static void use_list(census *work, const position_list *list, int32_t copies)
{
    for (uint32_t i = 0; i < list->count; i++) {
        use_card(work, list->items[i]);
        work->drafts[list->items[i]].copies += copies;
    }
}

/* The hero's attack is a power that the position need not list. */
static void add_hero_attack(census *work)
{
    game *made = work->made;
    made->hero_attack_effects[0] =
        (effect){.rule = effect_rule_named("attack"), .amount = 1, .counter = "hero:strength"};
    made->hero_attack_effects[1] =
        (effect){.rule = effect_rule_named("add"), .amount = 1, .counter = "hero:attacks"};
    made->hero_attack = (card){.name = GAME_HERO_ATTACK,
                               .type = CARD_POWER,
                               .needs = "hero:strength",
                               .on_play = {made->hero_attack_effects, 2}};
    made->cards[made->card_count] = &made->hero_attack;
    work->drafts[made->card_count++] = (kind){.copies = 1, .power = true};
    work->effects += 2;
}

static void take_census(census *work)
{
    const position *turn = work->made->turn;
    for (uint32_t place = 0; place < turn->card_count; place++) {
        work->drafts[place].copies =
            (int32_t)(turn->cards[place].in_hand + turn->cards[place].in_deck);
        if (work->drafts[place].copies > 0) {
            use_card(work, place);
        }
    }
    use_list(work, &turn->top, 1);
    use_list(work, &turn->bottom, 1);
    use_list(work, &turn->board, 0);
    use_list(work, &turn->powers, 1);
    for (uint32_t i = 0; i < turn->powers.count; i++) {
        work->drafts[turn->powers.items[i]].power = true;
    }
    for (uint32_t i = 0; i < turn->counters.count; i++) {
        work->armed |= arms_hero(turn->counters.items[i].name);
    }
    if (work->armed && !turn->taunt) {
        add_hero_attack(work);
    }
}

static int32_t limit_of(uint32_t limit)
{
    return limit == POSITION_NO_LIMIT ? INT32_MAX : (int32_t)limit;
}

bool game_build(game *made, const position *turn, failure *why)
{
    *made = (game){.turn = turn,
                   .read_counter = counter_read,
                   .cards = calloc(turn->card_count + 1, sizeof(const card *)),
                   .card_count = (int32_t)turn->card_count,
                   .hand_limit = limit_of(turn->hand_limit),
                   .max_mana = limit_of(turn->max_mana),
                   .damage_wins = turn->health != POSITION_NO_LIMIT,
                   .mortal = turn->own_health != POSITION_NO_LIMIT};
    census work = {.made = made, .drafts = calloc(2 * (size_t)turn->card_count + 4, sizeof(kind))};
    bool built = (made->cards && work.drafts) || fail_memory(why);
    if (built) {
        take_census(&work);
        built = work.effects <= GAME_MOST_EFFECTS ||
                fail_limit(why, "the cards have more than %d effects in all", GAME_MOST_EFFECTS);
    }
    built = built &&
            ((survey_names(made, work.effects) && compile_cards(made, work.effects, work.drafts) &&
              sort_kinds(made, work.drafts) && lay_out_state(made)) ||
             fail_memory(why));
    free(work.drafts);
    return built && (!made->starts_beyond ||
                     fail_limit_key(why, "board",
                                    "its auras make more than %d triggers, or a counter beyond %d",
                                    STATE_MOST_TRIGGERS, STATE_MOST_NUMBER));
}

void game_clear(game *gone)
{
    for (int32_t at = AT_FIRST_OP; at < gone->op_count; at++) {
        free(gone->ops[at].branches);
    }
    free(gone->cards);
    free(gone->ops);
    free(gone->counters);
    free(gone->triggers);
    free(gone->discounts);
    free(gone->finds);
    free(gone->kinds);
    free(gone->kind_of_card);
    free(gone->tag_names);
    free(gone->matches);
    free(gone->start);
    free(gone->usual_most);
    *gone = (game){0};
}
