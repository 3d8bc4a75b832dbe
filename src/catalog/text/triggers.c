/* Abilities that wait for an event. What matters is whether the model's turn can bring it about. */
#include "catalog/text/reader.h"

typedef enum timing {
    NOT_THIS_TURN,
    GAME_START, /* the position shows what came of it, but for a deck code's hero power */
    TURN_END,   /* after the last play, when only damage can still win */
    AVOIDABLE,  /* no line that the model plays causes it */
    UNSEEN,     /* a line may cause it, and the model would not notice */
    SUMMONING,  /* seen for a card that is played, unseen for a token */
    BEFORE_CARD,
    AFTER_CARD,
    FIRST_SPELL,
    HERO_ATTACK,
    DEATH,
    PLAYED
} timing;

typedef struct event {
    const char *pattern;
    timing timing;
    referent it;
} event;

#define WHEN "{whenever|when|after} "

static const event events[] = {
    {"at the start of {your [next]|each|your opponent's} turn", NOT_THIS_TURN, IT_UNKNOWN},
    {"at the end of {your opponent's|your next} turn", NOT_THIS_TURN, IT_UNKNOWN},
    {WHEN "your opponent {plays|casts|summons} % @", NOT_THIS_TURN, IT_ENEMY_MINION},
    {"at the end of {your|each|the|this} turn|for the next # turns", TURN_END, IT_UNKNOWN},
    {"{whenever|when} you {cast|play} {a|an|another} @ [this turn]", BEFORE_CARD, IT_OWN_MINION},
    {"after you {cast|play} {a|an|another} @ [this turn]", AFTER_CARD, IT_OWN_MINION},
    {WHEN "you summon {a|an|another} @", SUMMONING, IT_OWN_MINION},
    {"after your hero attacks", HERO_ATTACK, IT_UNKNOWN},
    {WHEN "{this [minion]|your hero} attacks {and kills a minion|{a|an enemy} minion}", AVOIDABLE,
     IT_ENEMY_MINION},
    {WHEN
     "{this [minion]|{a|another} friendly @} {{takes|survives} damage|dies|loses divine shield}",
     AVOIDABLE, IT_OWN_MINION},
    {WHEN "this uses an ability", AVOIDABLE, IT_UNKNOWN},
    {WHEN "{this [minion]|{a|another} friendly @} {attacks|deals damage}", UNSEEN, IT_OWN_MINION},
    {"whenever your hero attacks", UNSEEN, IT_OWN_HERO},
    {WHEN "a friendly secret is revealed", NOT_THIS_TURN, IT_UNKNOWN},
    {WHEN "you {draw|discard} a card", UNSEEN, IT_DRAWN_CARD},
    {WHEN "{you {gain armor|trade this|use your hero power|equip a weapon}|your hero takes damage|"
          "{a|an enemy} minion {dies|takes damage}|a {character|minion} is healed}",
     UNSEEN, IT_UNKNOWN},
};

static const event labels[] = {
    {"battlecry", PLAYED, IT_UNKNOWN},
    {"deathrattle", DEATH, IT_UNKNOWN},
    {"spellburst", FIRST_SPELL, IT_UNKNOWN},
    {"start of game", GAME_START, IT_UNKNOWN},
    {"frenzy|forge", AVOIDABLE, IT_UNKNOWN},
    {"inspire|overheal|overkill|honorable kill", UNSEEN, IT_UNKNOWN},
};

static const char secret_events[] = "{when|after|as soon as} {your opponent {plays|casts} % @ [in "
                                    "a turn]|{a friendly minion|one of your minions} "
                                    "{dies|is attacked}|your hero {is attacked|takes [fatal] "
                                    "damage}|{a minion|an enemy [minion]} attacks [your hero]} ,";

static const char secret_actions[] =
    "{counter it|[prevent it and] become immune this turn|return it to life with # health} .";

static const event *take_event(cursor *words, const event *rows, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (take(words, rows[i].pattern)) {
            return &rows[i];
        }
    }
    return NULL;
}

bool comes_ability(const reader *in)
{
    cursor words = in->words;
    bool standing_price =
        in->type == TEXT_MINION && comes_next(&words, "your @ cost $ [less|more] .");
    return standing_price || comes_keyword(in) || take_event(&words, events, COUNT_OF(events)) ||
           take_event(&words, labels, COUNT_OF(labels)) ||
           take(&words, "{combo|outcast|finale|kindred|manathirst $|infuse $|corrupt|quickdraw} :|"
                        "[this] costs|if you discard this|lasts #");
}

static void emit_unseen(reader *in, const meaning *body)
{
    if (body->obstacle || effects_may_hurt(body->effects)) {
        cannot_follow(in);
        return;
    }
    if (effects_use(body->effects, "missiles enemy:losses")) {
        append(in, in->type == TEXT_MINION ? in->aura : in->now.effects,
               make(in, "{sssi}", "add", "enemy:losses", "n", EVERY_MINION));
    }
    leave_out(in);
}

static void emit_card_trigger(reader *in, timing when, const card_kind *kind, meaning *body)
{
    /* A weapon's trigger would outlast the weapon. */
    if (kind->vague || in->type == TEXT_WEAPON || in->type == TEXT_LOCATION) {
        emit_unseen(in, body);
        return;
    }
    if (when == SUMMONING) {
        emit_unseen(in, body);
    }
    if (json_array_size(body->effects) > 0) {
        json_t *trigger = make(in, "{ss?}", "on", kind->tag[0] ? kind->tag : NULL);
        if (when != BEFORE_CARD) {
            put(in, trigger, "after", json_true());
        }
        if (when == FIRST_SPELL) {
            put(in, trigger, "once", json_true());
        }
        put(in, trigger, "do", json_incref(body->effects));
        /* A Spellburst already on the board is taken to be spent. */
        bool stands = in->type == TEXT_MINION && when != FIRST_SPELL;
        append(in, stands ? in->aura : in->now.effects, trigger);
    }
    absorb_meaning(in, body);
}

static void emit_attack_trigger(reader *in, meaning *body)
{
    if (in->type == TEXT_LOCATION) {
        emit_unseen(in, body);
        return;
    }
    if (in->type == TEXT_WEAPON) {
        in->failed |= json_array_extend(in->after_attack, body->effects) != 0;
    } else if (json_array_size(body->effects) > 0) {
        append(in, in->type == TEXT_MINION ? in->aura : in->now.effects,
               make(in, "{sO}", "on_attack", body->effects));
    }
    absorb_meaning(in, body);
}

/* A weapon dies when it is replaced, or with its last attack. */
static void emit_death(reader *in, const meaning *body)
{
    bool matters = body->obstacle || effects_may_hurt(body->effects) ||
                   effects_use(body->effects, "missiles enemy:losses");
    if (in->type == TEXT_WEAPON && matters) {
        in->traits.weapon_deathrattle = true;
        if (in->facts->health <= 1) {
            append(in, in->after_attack, make_stop(in));
        }
    }
    if (in->type == TEXT_LOCATION && in->facts->health <= 1) {
        cannot_follow(in);
    }
    leave_out(in);
}

/* Damage may also hide in a phrase left out: a token's own text, or the enemy's fatigue. */
static bool may_win_late(const reader *in, const meaning *body)
{
    bool may_hide = effects_use(body->effects, "minions") ||
                    occurs_from(in, in->phrase_start, "deal|draws|players draw");
    return body->obstacle || effects_use(body->effects, "damage missiles") ||
           (json_array_size(body->left_out) > 0 && may_hide);
}

/* Borrows `read`. */
static void emit_timed(reader *in, timing when, const card_kind *kind, const meaning *read)
{
    if (meaning_is_empty(read) && when != PLAYED) {
        return;
    }
    meaning body = *read;
    json_incref(body.effects);
    json_incref(body.left_out);
    json_incref(body.obstacle);
    bool runs = when >= SUMMONING && when <= HERO_ATTACK;
    if (runs && (body.aim != AIM_NONE || effects_use(body.effects, "on on_attack"))) {
        cannot_follow(in);
    } else if (when == PLAYED) {
        emit_aimed(in, &body, false);
    } else if (when == HERO_ATTACK) {
        emit_attack_trigger(in, &body);
    } else if (runs) {
        emit_card_trigger(in, when, kind, &body);
    } else if (when == DEATH) {
        emit_death(in, &body);
    } else if (when == UNSEEN) {
        emit_unseen(in, &body);
    } else if (when == AVOIDABLE ||
               (when == GAME_START && occurs_from(in, in->phrase_start, "hero power")) ||
               (when == TURN_END && may_win_late(in, &body))) {
        leave_out(in);
    }
    meaning_clear(&body);
}

static bool read_timed(reader *in, const timing *when, size_t count, const card_kind *kind)
{
    size_t start = in->phrase_start;
    card_traits before = in->traits;
    bool on_play = false;
    for (size_t i = 0; i < count; i++) {
        on_play |= when[i] == PLAYED;
    }
    in->in_passing = count == 1 ? on_play || when[0] == DEATH : on_play && when[1] == DEATH;
    in->in_trigger = !on_play;
    meaning outer = begin_meaning(in);
    bool read = read_body(in);
    meaning body = end_meaning(in, outer);
    in->in_trigger = false;
    in->phrase_start = start;
    for (size_t i = 0; read && i < count; i++) {
        emit_timed(in, when[i], kind, &body);
    }
    if (!on_play && (when[0] <= AVOIDABLE || when[0] == DEATH)) {
        in->traits.copies_itself = before.copies_itself;
        in->traits.harms_own = before.harms_own;
        in->traits.deck_spoiled = before.deck_spoiled;
        in->last_verb = VERB_NONE;
    }
    meaning_clear(&body);
    return read;
}

bool read_trigger(reader *in)
{
    if (in->type == TEXT_SPELL && accept_words(in, "secret :")) {
        /* A Secret waits for the enemy's turn, and no second copy can join it. */
        emit_add(in, "secrets", 1);
        put(in, in->card, "once", json_true());
        in->it = IT_ENEMY_MINION;
        return accept_words(in, secret_events) &&
               (accept_words(in, secret_actions) ||
                read_timed(in, &(timing){NOT_THIS_TURN}, 1, NULL));
    }
    if (accept_words(in, "if you discard this [minion] ,")) {
        in->it = IT_OWN_MINION;
        return read_timed(in, &(timing){AVOIDABLE}, 1, NULL);
    }
    if (accept_words(
            in, "when {you play or discard this|this is played , discarded , or destroyed} ,")) {
        leave_out(in);
        return read_timed(in, &(timing){PLAYED}, 1, NULL);
    }
    const event *found = take_event(&in->words, events, COUNT_OF(events));
    card_kind kind = in->words.got.kind;
    if (!found || !accept_words(in, ",")) {
        return false;
    }
    in->it = found->it == IT_OWN_MINION && kind.tag[0] && !kind.minion ? IT_UNKNOWN : found->it;
    uint32_t earlier = in->sentences;
    if (!read_timed(in, &found->timing, 1, &kind)) {
        return false;
    }
    /* On a spell, a second sentence may wait for the event or may happen at once. */
    return in->type != TEXT_SPELL || in->sentences == earlier + 1 || cannot_follow(in);
}

bool read_labels(reader *in)
{
    timing when[3];
    size_t count = 0;
    do {
        const event *found = take_event(&in->words, labels, COUNT_OF(labels));
        if (!found) {
            return false;
        }
        when[count++] = found->timing;
    } while (count < COUNT_OF(when) && accept_words(in, ", and|,|and"));
    in->it = IT_UNKNOWN;
    return accept_words(in, ":") && read_timed(in, when, count, &(card_kind){.tag = "spell"});
}
