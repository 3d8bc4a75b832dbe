/* Abilities that wait for an event. What matters is whether the model's turn can bring it about. */
#include "catalog/lower/lowering.h"

typedef enum timing {
    NOT_THIS_TURN,
    TURN_END,        /* after the last play, when only damage can still win */
    AVOIDABLE,       /* no line that the model plays causes it */
    ON_HARM,         /* only a card that then stops the turn causes it */
    ENEMY_SUMMONING, /* few lines cause it, and those lose their random damage */
    UNSEEN,          /* a line may cause it, and the model would not notice */
    SUMMONING,       /* seen for a card that is played, unseen for a token */
    BEFORE_CARD,
    AFTER_CARD,
    HERO_ATTACK
} timing;

typedef struct occasion {
    const ability_node *event;
    group subject;
    group other;
    timing when;
} occasion;

static timing time_of_play(const occasion *met)
{
    if (!(met->subject.may & ~(uint32_t)(ENEMY_CARDS | ENEMY_SIDE))) {
        return NOT_THIS_TURN;
    }
    bool is_told = met->subject.sure & PLAYED_CARDS && !met->subject.vague && met->event->count < 2;
    return !is_told ? UNSEEN : node_is(met->event, "play") ? BEFORE_CARD : AFTER_CARD;
}

/* Minions' attacks all go to the enemy hero, and only the hero's is seen. */
static timing time_of_attack(const occasion *met)
{
    if (!(met->subject.may & OWN_SIDE)) {
        return NOT_THIS_TURN;
    }
    if (!(met->other.may & ENEMY_HERO)) {
        return AVOIDABLE;
    }
    bool is_hero =
        met->subject.may == OWN_HERO && met->subject.sure && met->other.sure & ENEMY_HERO;
    return is_hero && node_is(met->event, "after_attack") ? HERO_ATTACK : UNSEEN;
}

static timing time_of(const occasion *met)
{
    const ability_node *event = met->event;
    uint32_t subject = met->subject.may;
    if (word_is_among(event, "turn_start awaken")) {
        return NOT_THIS_TURN;
    }
    if (node_is(event, "turn_end")) {
        return subject & OWN_HERO ? TURN_END : NOT_THIS_TURN;
    }
    if (word_is_among(event, "play after_play")) {
        return time_of_play(met);
    }
    if (word_is_among(event, "summon after_summon")) {
        if (subject == ENEMY_MINIONS) {
            return ENEMY_SUMMONING;
        }
        return met->subject.sure & OWN_MINIONS && !met->subject.vague ? SUMMONING : UNSEEN;
    }
    if (word_is_among(event, "attack after_attack")) {
        return time_of_attack(met);
    }
    if (word_is_among(event, "damage survive death shield_lost would_take")) {
        return subject == OWN_MINIONS ? ON_HARM : UNSEEN;
    }
    if (word_is_among(event, "kill overkill honorable_kill")) {
        return subject & ~(uint32_t)(OWN_HERO | OWN_WEAPON) ? UNSEEN : AVOIDABLE;
    }
    bool is_own_move = word_is_among(event, "forge discard") && met->subject.self;
    return is_own_move || (node_is(event, "use") && subject == OWN_MINIONS) ? AVOIDABLE : UNSEEN;
}

static occasion occasion_of(lowering *in, const ability_node *event)
{
    static const struct {
        const char *names;
        uint32_t subjects;
    } events[] = {
        {"play after_play", PLAYED_CARDS | ENEMY_CARDS},
        {"summon after_summon awaken shield_lost", MINIONS},
        {"attack after_attack damage survive heal overheal healing_harms would_take", CHARACTERS},
        {"kill overkill honorable_kill", IN_PLAY | PLAYED_CARDS},
        {"death", MINIONS | OWN_WEAPON | ENEMY_WEAPON | OWN_LOCATIONS | ENEMY_LOCATIONS},
        {"draw gain forge discover", OWN_HAND | ENEMY_CARDS},
        {"discard trade", LOST_CARDS},
        {"armor turn_start turn_end", HEROES},
        {"equip power use unknown", IN_PLAY},
    };
    size_t row = 0;
    while (row < COUNT_OF(events) && !word_is_among(event, events[row].names)) {
        row++;
    }
    if (row == COUNT_OF(events) || is_slip(in, event)) {
        not_understood(in, event);
        return (occasion){.event = event, .when = UNSEEN};
    }
    occasion met = {.event = event,
                    .subject = group_within(in, events[row].subjects, node_part(event, 0)),
                    .other = group_within(in, CHARACTERS, node_part(event, 1))};
    met.when = time_of(&met);
    return met;
}

static trial try_trigger(lowering *in, const occasion *met, const ability_node *action)
{
    bindings before = in->bound;
    bool was_in_trigger = in->in_trigger;
    uint32_t place = met->subject.may;
    if (word_is_among(met->event, "play after_play") && place & PLAYED_CARDS) {
        /* A card that has been played is in play, unless it is a spell. */
        group in_play = group_within(in, OWN_MINIONS | OWN_WEAPON, node_part(met->event, 0));
        place = in_play.may ? in_play.may : PLAYED_CARDS;
    }
    in->bound.it = met->subject.self ? met->subject : one_among(place);
    in->bound.source = one_among(met->when == HERO_ATTACK ? ENEMY_HERO : met->other.may);
    in->bound.that = (range){0, UNBOUNDED};
    in->in_trigger = true;
    card_verdict verdict = in->verdict;

    trial body = try_action(in, action);
    in->verdict = met->when < UNSEEN ? verdict : in->verdict;

    in->in_trigger = was_in_trigger;
    in->bound = before;
    return body;
}

static effect_list lower_unseen(lowering *in, const trial *body)
{
    if (trial_may_hurt(body)) {
        return cannot_follow(in, body->found.obstacle
                                     ? body->found.obstacle
                                     : "a trigger that the model would not notice");
    }
    in->found.hides_spell_damage |= body->found.hides_spell_damage;
    in->found.toughens_enemies |= body->found.toughens_enemies;
    leave_out(in, "a trigger that the model would not notice");
    return effects_use(body->effects, "missiles enemy:losses")
               ? put_in_force(in, make_add(in->make, "enemy:losses", EVERY_MINION))
               : NO_EFFECTS;
}

static effect_list lower_card_trigger(lowering *in, const occasion *met, const trial *body,
                                      bool once)
{
    /* A weapon's trigger would outlast the weapon. */
    bool is_fragile = !in->on_hero && (card_is(in, LABEL_WEAPON) || card_is(in, LABEL_LOCATION));
    if (is_fragile || (met->when == SUMMONING && once)) {
        return lower_unseen(in, body);
    }
    if (met->when == BEFORE_CARD && body->found.harms_own) {
        return cannot_follow(in, "harm to your minions before a card takes effect");
    }
    effect_list for_tokens = met->when == SUMMONING ? lower_unseen(in, body) : NO_EFFECTS;
    effect_list effects = accept_trial(in, body);
    const char *tag = met->subject.tag;
    if (met->when == SUMMONING) {
        /* A minion that arrives Dormant is summoned only when it awakens. */
        tag = make_words(in->make, tag ? tag : "minion", "&!dormant");
    }
    effect trigger = {.tag = tag ? make_words(in->make, tag, "") : NULL,
                      .after = met->when != BEFORE_CARD,
                      .once = once,
                      .branches = &effects,
                      .branch_count = 1};
    effect_list made = effects.count > 0 ? make_effect(in->make, "on", trigger) : NO_EFFECTS;
    /* A Spellburst already on the board is taken to be spent, which is safe only if it helps. */
    in->verdict.may_hinder |=
        once && !in->on_hero && (body->found.harms_own || body->found.suffered.damage > 0);
    return make_both(in->make, for_tokens, once ? made : put_in_force(in, made));
}

/* The hero attacks once, so it makes no odds whether the trigger would fire again. */
static effect_list lower_attack_trigger(lowering *in, const trial *body)
{
    if (card_is(in, LABEL_LOCATION) && !in->on_hero) {
        return lower_unseen(in, body);
    }
    effect_list effects = accept_trial(in, body);
    if (card_is(in, LABEL_WEAPON) && !in->on_hero) {
        in->parts.after_attack = make_both(in->make, in->parts.after_attack, effects);
        return NO_EFFECTS;
    }
    effect trigger = {.branches = &effects, .branch_count = 1};
    return effects.count > 0 ? put_in_force(in, make_effect(in->make, "on_attack", trigger))
                             : NO_EFFECTS;
}

static void note_backlash(lowering *in, const trial *body)
{
    backlash *sum = &in->verdict.when_harmed;
    sum->damage += sum->damage < UNBOUNDED ? body->found.suffered.damage : 0;
    sum->draws += sum->draws < UNBOUNDED ? body->found.suffered.draws : 0;
    sum->unknown |= body->found.suffered.unknown;
}

/* Whether the action ends its enchantment, whatever else happens. */
static bool always_expires(const ability_node *action)
{
    bool expires = node_is(action, "expire");
    for (uint32_t i = 0; node_is(action, "all") && i < action->count; i++) {
        expires |= node_is(action->parts[i], "expire");
    }
    return expires;
}

static effect_list lower_seen(lowering *in, const occasion *met, const trial *body,
                              const ability_node *node)
{
    bool once = node_is(node, "once") || always_expires(node->parts[1]);
    if (in->out_of_play || (body->found.expires && !once) || body->found.repeats_itself) {
        return lower_unseen(in, body);
    }
    if (in->in_trigger || effects_use(body->effects, "on on_attack")) {
        return body->effects.count == 0 && !body->found.obstacle
                   ? lower_unseen(in, body)
                   : cannot_follow(in, "a trigger that makes another");
    }
    return met->when == HERO_ATTACK ? lower_attack_trigger(in, body)
                                    : lower_card_trigger(in, met, body, once);
}

/* Twinspell and Miniaturize are triggers on the card's own play. */
static effect_list lower_own_play(lowering *in, const ability_node *node)
{
    effect_list effects = in->is_token ? NO_EFFECTS : lower_action(in, node->parts[1]);
    if (node_is(node->parts[0], "after_play")) {
        return effects;
    }
    in->parts.before_text = make_both(in->make, in->parts.before_text, effects);
    return NO_EFFECTS;
}

static effect_list lower_trigger(lowering *in, const ability_node *node)
{
    const ability_node *event = node->parts[0];
    if (word_is_among(event, "play after_play") && event->count == 1 &&
        node_is(event->parts[0], "self") && !in->on_hero) {
        return lower_own_play(in, node);
    }
    occasion met = occasion_of(in, event);
    if (report_slip(in, node->parts[1]) || met.when == NOT_THIS_TURN) {
        return NO_EFFECTS;
    }
    if (node_is(met.event, "would_take") && met.subject.may & ENEMY_SIDE) {
        return cannot_follow(in, "turning damage to the enemy aside");
    }
    if (met.subject.self && node_is(met.event, "draw")) {
        in->verdict.acts_when_drawn = true;
        return cannot_follow(in, "what it does when drawn");
    }
    in->parts.acts_when_discarded |= met.subject.self && node_is(met.event, "discard");
    trial body = try_trigger(in, &met, node->parts[1]);
    if (trial_is_idle(&body)) {
        return node_is(met.event, "would_take") ? leave_out(in, "the damage that it prevents")
                                                : NO_EFFECTS;
    }
    if (met.when == TURN_END) {
        bool may_win = body.found.may_deal || body.found.obstacle ||
                       effects_use(body.effects, "damage missiles");
        return may_win ? leave_out(in, "what it does as the turn ends") : NO_EFFECTS;
    }
    if (met.when == ENEMY_SUMMONING) {
        bool is_idle = !body.found.obstacle && !body.found.may_deal &&
                       effects_use_only(body.effects, "if enemy:losses corpses");
        return is_idle ? NO_EFFECTS : lower_unseen(in, &body);
    }
    if (met.when == ON_HARM) {
        note_backlash(in, &body);
    }
    if (met.when < UNSEEN) {
        return leave_out(in, "a trigger that no line of the model sets off");
    }
    return met.when == UNSEEN ? lower_unseen(in, &body) : lower_seen(in, &met, &body, node);
}

/* A weapon dies when it is replaced, or with its last attack. */
static effect_list lower_deathrattle(lowering *in, const ability_node *node)
{
    occasion met = {.event = node, .subject = one_among(LOST_CARDS), .when = ON_HARM};
    trial body = try_trigger(in, &met, node->parts[0]);
    if (report_slip(in, node->parts[0]) || trial_is_idle(&body)) {
        return NO_EFFECTS;
    }
    bool on_last_use = in->card->printed->health <= 1;
    if (card_is(in, LABEL_MINION)) {
        note_backlash(in, &body);
    } else if (card_is(in, LABEL_LOCATION) && on_last_use) {
        return cannot_follow(in, "its Deathrattle");
    } else if (card_is(in, LABEL_WEAPON) &&
               (trial_may_hurt(&body) || effects_use(body.effects, "missiles enemy:losses"))) {
        in->parts.weapon_deathrattle = true;
        if (on_last_use) {
            in->parts.after_attack =
                make_both(in->make, in->parts.after_attack, make_stop(in->make));
        }
    }
    return leave_out(in, "its Deathrattle");
}

/* A Secret waits for the enemy's turn. */
static effect_list lower_secret(lowering *in, const ability_node *node)
{
    bool is_first = !in->parts.is_secret;
    in->parts.is_secret = true;
    return !report_slip(in, node) && is_first ? make_add(in->make, "secrets", 1) : NO_EFFECTS;
}

const lowering_row trigger_rows[] = {
    {"when once", lower_trigger, NULL},
    {"deathrattle", lower_deathrattle, NULL},
    {"secret", lower_secret, NULL},
    {"start_of_game", lower_start_of_game, NULL},
    {0},
};
