#include "catalog/interplay.h"

#include <string.h>

#include "cards/counted/effect.h"
#include "catalog/lower/effects.h"

enum { MOST_SECRETS = 5, SECRETS_FIT = INT32_MAX };

static const char STOPPED[] = "turn:stopped";
static const char ENDANGERED[] = "minions:endangered";
static const char SECRET_ROOM[] = "secrets:room";

static effect_list at_worst(effect_maker *make, effect_list effects)
{
    return effects_may_hurt(effects)
               ? make_fork(make, "worst", (effect_list[]){effects, NO_EFFECTS}, 2)
               : NO_EFFECTS;
}

/* What a position holds that bears on other cards. */
typedef struct survey {
    const card_pool *pool;
    bool harms_own;
    bool missiles_may_stray;
    bool trigger_fetches; /* before the text of the card that sets it off */
    int32_t secret_room;  /* SECRETS_FIT if it can't run out */
} survey;

typedef effect_list effect_change(effect_maker *make, effect_list one);

/* `change` is given each effect in turn, after those inside it. */
static effect_list change_each(effect_maker *make, effect_list effects, effect_change *change)
{
    effect_list changed = NO_EFFECTS;
    for (uint32_t i = 0; i < effects.count; i++) {
        effect item = effects.items[i];
        effect_list *branches =
            arena_take(&make->memory, (item.branch_count + 1) * sizeof *branches);
        make->out_of_memory |= !branches;
        for (uint32_t way = 0; branches && way < item.branch_count; way++) {
            branches[way] = change_each(make, item.branches[way], change);
        }
        item.branches = branches ? branches : item.branches;
        effect_list one = make_effect(make, item.rule->keys[0], item);
        changed = make_both(make, changed, one.count > 0 ? change(make, one) : one);
    }
    return changed;
}

/* A card that stops the turn may have killed the minion whose trigger would come after it. */
static effect_list guard_trigger(effect_maker *make, effect_list one)
{
    if (!one.items->after) {
        return one;
    }
    effect guarded = *one.items;
    effect_list body = guarded.branches[0];
    body = make_if(make, STOPPED, 1, at_worst(make, body), body);
    guarded.branches = &body;
    return make_effect(make, "on", guarded);
}

static bool is_harmful_trigger(const effect *tested)
{
    return tested->rule->value == VALUE_TAG && tested->rule->traits & EFFECT_TRIGGER &&
           effects_use(tested->branches[0], STOPPED);
}

/* The model counts an attack as its card is played, but such a trigger comes before the attack. */
static effect_list mark_harmful_trigger(effect_maker *make, effect_list one)
{
    return is_harmful_trigger(one.items) ? make_both(make, one, make_add(make, ENDANGERED, 1))
                                         : one;
}

static effect_list guard_attack(effect_maker *make, effect_list one)
{
    return effect_is_among(one.items, "attack") ? make_if(make, ENDANGERED, 1, NO_EFFECTS, one)
                                                : one;
}

static bool spares_card(void *played, const effect *visited)
{
    return !is_harmful_trigger(visited) || !card_matches(played, visited->tag);
}

static bool is_endangered(const card_pool *pool, card *played)
{
    bool spared = true;
    for (uint32_t place = 0; spared && place < pool->turn.card_count; place++) {
        spared = !pool->sources[place].reading.verdict.harms_own ||
                 card_visit_effects(&pool->turn.cards[place].rules, spares_card, played);
    }
    return !spared;
}

/* Its Deathrattle, or its trigger on damage, may then have gone off. */
static effect_list make_backlash(effect_maker *make, const backlash *harm)
{
    int32_t damage = harm->damage < CARD_MOST_NUMBER ? harm->damage : CARD_MOST_NUMBER;
    int32_t draws = harm->draws < CARD_MOST_EFFECTS ? harm->draws : CARD_MOST_EFFECTS;
    effect_list body =
        make_both(make, damage > 0 ? make_amount(make, "self_damage", damage) : NO_EFFECTS,
                  draws > 0 ? make_amount(make, "draw", draws) : NO_EFFECTS);
    body = make_if(make, STOPPED, 1, at_worst(make, body), NO_EFFECTS);
    effect waiting = {.after = true, .branches = &body, .branch_count = 1};
    return body.count > 0 && !harm->unknown ? make_effect(make, "on", waiting) : NO_EFFECTS;
}

static void allow_for_harm(effect_maker *make, const survey *seen, const card_verdict *verdict,
                           card *view)
{
    if (effects_use(view->on_play, "attack") && is_endangered(seen->pool, view)) {
        view->on_play = change_each(make, view->on_play, guard_attack);
    }
    effect_list *lists[] = {&view->on_play, &view->aura};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        *lists[i] =
            verdict->harms_own ? change_each(make, *lists[i], mark_harmful_trigger) : *lists[i];
        *lists[i] = change_each(make, *lists[i], guard_trigger);
    }
    effect_list *lasting = lists[view->type == CARD_MINION];
    if (seen->pool->turn.own_health != POSITION_NO_LIMIT) {
        *lasting = make_both(make, *lasting, make_backlash(make, &verdict->when_harmed));
    }
}

/* A tougher enemy minion catches more missiles, as a new one would. */
static void allow_for_tougher_enemies(effect_maker *make, card_verdict *verdict, card *view)
{
    effect_list spoiled = make_add(make, "enemy:summons", 1);
    if (!verdict->toughens_enemies) {
        spoiled = make_if(make, "minions", 1 + (view->type == CARD_MINION), NO_EFFECTS, spoiled);
    } else if (view->aura.count > 0) {
        view->aura = make_both(make, spoiled, view->aura);
    }
    view->on_play = make_both(make, spoiled, view->on_play);
    verdict->status = verdict->status == STATUS_FULL ? STATUS_PARTIAL : verdict->status;
}

static bool is_secret(const card_pool *pool, uint32_t place)
{
    const card *rules = &pool->turn.cards[place].rules;
    return pool->sources[place].reading.is_real && rules->once && !rules->needs &&
           effects_use(rules->on_play, "secrets");
}

/* A card that would outgrow the limits is no longer played. */
static bool replace_effects(const effect_maker *make, const card *view, card *changed)
{
    card made = {0};
    bool ok = !make->out_of_memory && effects_copy(view->on_play, &made.on_play) &&
              effects_copy(view->aura, &made.aura);
    card old = {.on_play = changed->on_play, .aura = changed->aura};
    changed->on_play = made.on_play;
    changed->aura = made.aura;
    changed->unplayable |= make->too_many;
    card_clear(&old);
    return ok;
}

static bool fit_card(card_pool *pool, const survey *seen, uint32_t place)
{
    card *changed = &pool->turn.cards[place].rules;
    card_verdict *verdict = &pool->sources[place].reading.verdict;
    card view = *changed;
    effect_maker make = {0};
    bool ok = true;
    if (seen->harms_own) {
        allow_for_harm(&make, seen, verdict, &view);
    }
    if (seen->missiles_may_stray && (verdict->toughens_enemies || verdict->toughens_target)) {
        allow_for_tougher_enemies(&make, verdict, &view);
    }
    /* The copy should have had the place in the hand that the trigger's card has taken. */
    if (seen->trigger_fetches && verdict->leaves_copy &&
        pool->turn.hand_limit != POSITION_NO_LIMIT) {
        view.on_play = make_both(
            &make, make_stop_if(&make, "holding:", (int32_t)pool->turn.hand_limit), view.on_play);
        verdict->status = verdict->status == STATUS_FULL ? STATUS_PARTIAL : verdict->status;
    }
    if (seen->secret_room != SECRETS_FIT && is_secret(pool, place)) {
        view.on_play = make_both(&make, view.on_play, make_add(&make, SECRET_ROOM, -1));
        changed->needs = strdup(SECRET_ROOM);
        ok = changed->needs != NULL;
    }
    ok = ok && (make.made == 0 || replace_effects(&make, &view, changed));
    arena_clear(&make.memory);
    return ok;
}

static int32_t room_for_secrets(const card_pool *pool)
{
    const position *turn = &pool->turn;
    int32_t room = MOST_SECRETS;
    int32_t wanted = 0;
    for (uint32_t i = 0; i < turn->counters.count; i++) {
        const named_count *given = &turn->counters.items[i];
        if (strcmp(given->name, SECRET_ROOM) == 0) {
            return SECRETS_FIT;
        }
        room -= strcmp(given->name, "secrets") == 0 && given->count > 0 ? given->count : 0;
    }
    for (uint32_t place = 0; place < turn->card_count; place++) {
        wanted += is_secret(pool, place);
    }
    return wanted > 0 && wanted > room ? room : SECRETS_FIT;
}

static bool survey_effect(void *context, const effect *visited)
{
    survey *seen = context;
    uint32_t traits = visited->rule->traits;
    seen->missiles_may_stray |=
        traits & EFFECT_AT_RANDOM && seen->pool->turn.enemy_minions.count > 0;
    seen->trigger_fetches |= traits & EFFECT_TRIGGER && !(traits & EFFECT_ON_ATTACK) &&
                             !visited->after &&
                             effects_use(visited->branches[0], "draw discover give");
    return true;
}

bool card_pool_add_interplay(card_pool *pool)
{
    survey seen = {.pool = pool, .secret_room = room_for_secrets(pool)};
    for (uint32_t place = 0; place < pool->turn.card_count; place++) {
        seen.harms_own |= pool->sources[place].reading.verdict.harms_own;
        card_visit_effects(&pool->turn.cards[place].rules, survey_effect, &seen);
    }
    bool ok = seen.secret_room == SECRETS_FIT ||
              count_list_add(&pool->turn.counters, SECRET_ROOM, seen.secret_room, pool->why);
    for (uint32_t place = 0; ok && place < pool->turn.card_count; place++) {
        ok = !pool->sources[place].reading.is_real || fit_card(pool, &seen, place);
    }
    return ok || fail_memory(pool->why);
}
