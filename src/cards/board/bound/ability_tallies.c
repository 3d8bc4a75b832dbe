/* What a card's triggers, auras and body may add, and how often each trigger may fire. */
#include "cards/board/bound/tallies.h"

#include "cards/board/events.h"

enum { CHARACTERS = A_MINION | A_HERO };

static void add_rule(const text_scope *scope, const card_aura *aura, tally *sum)
{
    int32_t amount = aura->amount ? range_of_amount(scope, aura->amount).most : 1;
    amount = scope->side == YOU ? amount : 0;
    switch (aura->rule) {
    case RULE_SPELL_DAMAGE:
        yield_gain(&sum->once, YIELD_SPELL_DAMAGE, amount);
        break;
    case RULE_POWER_DAMAGE:
        yield_gain(&sum->once, YIELD_POWER_DAMAGE, amount);
        break;
    case RULE_DOUBLING:
    case RULE_SPELL_DOUBLING:
        yield_gain(&sum->once, YIELD_DOUBLINGS, amount);
        break;
    case RULE_POWER_USES:
        /* A refreshed power gets all its extra uses again. */
        yield_gain(&sum->once, YIELD_POWER_USES, amount > 0 ? ENDLESS : 0);
        break;
    case RULE_EXTRA_BATTLECRIES:
        sum->flags |= MAY_DOUBLE_BATTLECRIES;
        break;
    case RULE_EXTRA_DEATHRATTLES:
        sum->flags |= MAY_DOUBLE_DEATHRATTLES;
        break;
    case RULE_EXTRA_END_OF_TURN:
        sum->flags |= MAY_DOUBLE_TURN_ENDS;
        break;
    case RULE_IGNORE_TAUNT:
        sum->flags |= MAY_CLEAR_TAUNTS;
        break;
    case RULE_HEALING_BONUS:
    case RULE_HERO_DAMAGE_CAP:
        break;
    default:
        sum->flags |= MAY_DO_ANYTHING;
    }
}

static void add_aura(const text_scope *scope, const card_aura *aura, tally *sum)
{
    text_scope inner = *scope;
    if (aura->kind == AURA_RULE) {
        add_rule(scope, aura, sum);
    } else if (aura->kind == AURA_SELECTED) {
        inner.it = range_of_selector(scope, aura->selector);
        tally_modifier(&inner, aura->modifier, &inner.it, MODIFIER_LENT, sum);
    } else if (aura->kind == AURA_NEXT) {
        /* What is not a price is given once the card is in play. */
        selection next = select_one(FROM_HAND | FROM_ARRIVALS, 1U << scope->side, ANY_TYPE);
        inner.it = range_among(scope, aura->selector, next);
        tally_modifier(&inner, aura->modifier, &inner.it, MODIFIER_NEXT, sum);
    } else if (aura->kind != AURA_DISCOUNT || scope->card->whole != scope->card) {
        /* A card's own discount is in its summary, but an enchantment's is not. */
        sum->flags |= MAY_DO_ANYTHING;
    }
}

static selection subject_of(uint32_t event)
{
    selection subject = select_one(FROM_PLAY, OF_EITHER, CHARACTERS);
    switch (event) {
    case EVENT_PLAY:
    case EVENT_AFTER_PLAY:
        subject = select_one(FROM_PLAY, OF_YOU, ANY_TYPE & ~A_POWER);
        break;
    case EVENT_SUMMON:
    case EVENT_AFTER_SUMMON:
        subject.types = A_MINION;
        break;
    case EVENT_DEATH:
        subject.types = A_MINION | A_WEAPON | A_LOCATION;
        break;
    case EVENT_DRAW:
        subject = select_one(FROM_HAND, OF_EITHER, ANY_TYPE);
        break;
    case EVENT_TURN_END:
    case EVENT_TURN_START:
        subject = select_one(FROM_PLAY, event == EVENT_TURN_END ? OF_YOU : OF_ENEMY, A_HERO);
        break;
    case EVENT_POWER:
        subject = select_one(FROM_PLAY, OF_YOU, A_POWER);
        break;
    case EVENT_ATTACK:
    case EVENT_AFTER_ATTACK:
    case EVENT_WOULD_TAKE:
    case EVENT_DAMAGE:
    case EVENT_SURVIVE:
    case EVENT_HEAL:
    case EVENT_OVERHEAL:
        break;
    default:
        subject = select_one(FROM_ANYWHERE, OF_EITHER, ANY_TYPE);
    }
    subject.may_be_dead = true;
    return subject;
}

/* A bit for each yield_part that counts the event; 0 if none does. */
static uint32_t counts_of(uint32_t event, const selection *subject)
{
    uint32_t types = subject->types;
    switch (event) {
    case EVENT_PLAY:
    case EVENT_AFTER_PLAY:
        return (types & A_SPELL ? 1U << YIELD_SPELLS_PLAYED : 0) |
               (types & A_MINION ? 1U << YIELD_MINIONS_PLAYED : 0) |
               (types & ~(uint32_t)(A_SPELL | A_MINION) ? 1U << YIELD_OTHERS_PLAYED : 0);
    case EVENT_SUMMON:
    case EVENT_AFTER_SUMMON:
        return 1U << YIELD_SUMMONS;
    case EVENT_DEATH:
        return 1U << YIELD_DEATHS;
    case EVENT_DRAW:
        return (subject->sides & OF_YOU ? 1U << YIELD_DRAWS : 0) |
               (subject->sides & OF_ENEMY ? 1U << YIELD_ENEMY_DRAWS : 0);
    case EVENT_POWER:
        return 1U << YIELD_POWERS_USED;
    case EVENT_ATTACK:
    case EVENT_AFTER_ATTACK:
        return (types & A_HERO ? 1U << YIELD_HERO_SWINGS : 0) |
               (types & A_MINION ? 1U << YIELD_MINION_SWINGS : 0);
    default:
        return 0;
    }
}

static void add_firings(const text_scope *scope, const card_trigger *trigger,
                        const selection *subject, const tally *fired, tally *sum)
{
    uint32_t event = trigger->event;
    bool on_itself = trigger->where & WHILE_ANYWHERE;
    bool of_attack = event == EVENT_ATTACK || event == EVENT_AFTER_ATTACK;
    uint32_t counts = counts_of(event, subject);
    bool happens_once =
        event == EVENT_TURN_END || event == EVENT_TURN_START ||
        (on_itself &&
         (event == EVENT_DEATH || event == EVENT_DISCARD || event <= EVENT_AFTER_SUMMON) &&
         scope->card->whole == scope->card) ||
        (on_itself && event == EVENT_DEATH);
    if (happens_once || trigger->kind == TRIGGER_ONCE || trigger->kind == TRIGGER_SECRET) {
        tally_add(sum, fired, 1);
    } else if (on_itself && of_attack && subject->types == A_MINION) {
        bool is_plain =
            scope->card->whole == scope->card && !(scope->card->keywords & KEYWORD_WINDFURY);
        tally_add(sum, fired, (subject->sides & OF_YOU ? 1 : 0) * (is_plain ? 1 : 2));
        sum->flags |= NEEDS_NO_MORE_SWINGS;
    } else if (counts) {
        for (uint32_t part = 0; counts >> part; part++) {
            if ((counts >> part) & 1 && (!of_attack || (subject->sides & OF_YOU))) {
                tally_add_for_each(sum, fired, part);
            }
        }
        sum->flags |= of_attack ? NEEDS_NO_FORCED_SWINGS : 0;
    } else {
        tally_add(sum, fired, ENDLESS);
    }
}

static void add_trigger(const text_scope *scope, const card_trigger *trigger, tally *sum)
{
    text_scope inner = *scope;
    selection subject = subject_of(trigger->event);
    inner.self.may_be_dead = true;
    inner.it = trigger->where & WHILE_ANYWHERE ? inner.self
                                               : range_among(scope, trigger->subject, subject);
    inner.it.most = smaller_of(inner.it.most, 1);
    bool source_fights = trigger->event == EVENT_ATTACK || trigger->event == EVENT_AFTER_ATTACK;
    inner.source = range_among(scope, trigger->other,
                               select_one(source_fights ? FROM_PLAY : FROM_ANYWHERE, OF_EITHER,
                                          source_fights ? CHARACTERS : ANY_TYPE));
    inner.source.may_be_dead = true;
    inner.that = (interval){0, ENDLESS};
    bool may_fire =
        may_be(&inner.it, FROM_ANYWHERE, subject.sides, ANY_TYPE) &&
        (trigger->kind != TRIGGER_SECRET || scope->side == ENEMY || !(subject.sides == OF_YOU));
    if (!may_fire || trigger->kind == TRIGGER_USES_UP) {
        return;
    }
    if (trigger->kind > TRIGGER_USES_UP) {
        sum->flags |= MAY_DO_ANYTHING;
        return;
    }
    tally fired = {0};
    tally_action(&inner, trigger->action, &fired);
    if (fired.flags || tally_has_numbers(&fired)) {
        add_firings(scope, trigger, &inner.it, &fired, sum);
        sum->flags |= fired.flags & MAY_REPEAT_ITSELF ? MAY_DO_ANYTHING : 0;
    }
}

uint32_t whereabouts_of_trigger(const card_trigger *trigger)
{
    if (!(trigger->where & WHILE_ANYWHERE)) {
        return trigger->where;
    }
    switch (trigger->event) {
    case EVENT_DEATH:
    case EVENT_PLAY:
    case EVENT_AFTER_PLAY:
    case EVENT_SUMMON:
    case EVENT_AFTER_SUMMON:
    case EVENT_ATTACK:
    case EVENT_AFTER_ATTACK:
    case EVENT_WOULD_TAKE:
    case EVENT_DAMAGE:
    case EVENT_SURVIVE:
    case EVENT_KILL:
    case EVENT_OVERKILL:
    case EVENT_HONORABLE_KILL:
    case EVENT_HEAL:
    case EVENT_OVERHEAL:
    case EVENT_AWAKEN:
    case EVENT_USE:
        return WHILE_IN_PLAY;
    default:
        return WHILE_IN_PLAY | WHILE_IN_HAND;
    }
}

void tally_deathrattles(const text_scope *scope, tally *sum)
{
    for (const card_trigger *trigger = scope->card->triggers; trigger; trigger = trigger->next) {
        if (trigger->kind == TRIGGER_DEATHRATTLE) {
            add_trigger(scope, trigger, sum);
        }
    }
}

bool is_understood(const ability_node *tree)
{
    static const char *const known[] = {
        "all",         "aura",        "battlecry", "boost",        "choose_one",    "costs_less",
        "deathrattle", "dormant_for", "forge",     "in_deck",      "in_hand",       "keyword",
        "later",       "left_out",    "needs",     "next",         "once",          "overload",
        "play",        "rule",        "secret",    "spell_damage", "start_of_game", "target",
        "titan",       "unknown",     "when",      "while",        "while_dormant"};
    if (!tree->word) {
        return true;
    }
    bool found = tree->word->sort != SORT_ABILITY;
    for (size_t i = 0; !found && i < COUNT_OF(known); i++) {
        found = node_is(tree, known[i]);
    }
    found &= !(tree->word->sort == SORT_ABILITY && node_is(tree, "keyword") &&
               tree->value >= 2 * KEYWORD_UNPLAYABLE);
    for (uint32_t i = 0; found && i < tree->count; i++) {
        found = is_understood(tree->parts[i]);
    }
    return found;
}

void tally_abilities(const text_scope *scope, uint32_t where, tally *sum)
{
    if (!is_understood(scope->card->tree)) {
        sum->flags |= MAY_DO_ANYTHING;
        return;
    }
    for (const card_trigger *trigger = scope->card->triggers; trigger; trigger = trigger->next) {
        if (whereabouts_of_trigger(trigger) & where) {
            add_trigger(scope, trigger, sum);
        }
    }
    for (const card_aura *aura = scope->card->auras; aura; aura = aura->next) {
        if (aura->where & where) {
            add_aura(scope, aura, sum);
        }
    }
}

static void add_option(const text_scope *scope, uint32_t option, tally *sum)
{
    const card_option *options = scope->card->options;
    const ability_node *common = options[0].target;
    const ability_node *own = option > 0 ? options[option].target : NULL;
    text_scope aimed = *scope;
    aimed.target = select_one(FROM_PLAY, OF_EITHER, CHARACTERS | A_LOCATION);
    if (!common != !own) {
        aimed.target = range_of_selector(scope, common ? common : own);
        aimed.target.most = 1;
    }
    for (uint32_t i = 0; i <= option; i += larger_of((int32_t)option, 1)) {
        tally_action(&aimed, options[i].battlecry, sum);
        tally_action(&aimed, options[i].effect, sum);
    }
}

void tally_effects(const text_scope *scope, tally *sum)
{
    const board_card *card = scope->card;
    tally best = {0};
    for (uint32_t i = card->option_count > 0; i <= card->option_count; i++) {
        tally chosen = {0};
        add_option(scope, i, &chosen);
        if (card->is_titan) {
            tally_add(&best, &chosen, 1);
        } else {
            tally_cover(&best, &chosen);
        }
    }
    tally_add(sum, &best, best.flags & MAY_REPEAT_ITSELF ? ENDLESS : 1);
    sum->flags &= ~(uint32_t)MAY_REPEAT_ITSELF;
}

void tally_body(body arriving, tally *sum)
{
    bool is_minion = arriving.type == LABEL_MINION;
    bool is_yours = arriving.side == YOU;
    bool has_windfury = arriving.keywords & KEYWORD_WINDFURY;
    bool charges = (arriving.keywords & KEYWORD_CHARGE) || (sum->flags & MAY_CHARGE_ITSELF);
    yield *once = &sum->once;
    yield_gain(once, YIELD_SUMMONS, is_minion);
    yield_gain(once, YIELD_DEATHS,
               is_minion || arriving.type == LABEL_WEAPON || arriving.type == LABEL_LOCATION);
    yield_gain(once, YIELD_SPELL_DAMAGE, is_yours ? arriving.spell_damage : 0);
    if (is_yours && is_minion) {
        yield_gain(once, charges ? YIELD_CHARGERS : YIELD_SLEEPERS, 1);
        yield_gain(once, charges ? YIELD_CHARGING_ATTACK : YIELD_SLEEPING_ATTACK, arriving.attack);
        yield_gain(once, YIELD_MINION_SWINGS, 1);
        sum->flags |= has_windfury ? MAY_BRING_WINDFURY : 0;
    } else if (is_yours && arriving.type == LABEL_WEAPON) {
        yield_gain(once, YIELD_WEAPON_ATTACK, arriving.attack);
        sum->flags |= has_windfury ? MAY_GIVE_HERO_WINDFURY : 0;
    }
    tally_settle_own_attack(sum, charges ? YIELD_CHARGING_ATTACK : YIELD_SLEEPING_ATTACK);
    sum->flags &= ~(uint32_t)MAY_CHARGE_ITSELF;
    sum->flags |= is_yours && (arriving.keywords & CLEARING_KEYWORDS) ? MAY_CLEAR_TAUNTS : 0;
    sum->flags |= arriving.keywords & KEYWORD_MEGA_WINDFURY ? MAY_DO_ANYTHING : 0;
    if (is_minion && (arriving.keywords & KEYWORD_REBORN)) {
        tally again = *sum;
        tally_add(sum, &again, 1);
    }
}

void tally_reuse(const selection *cards, yield_part how, int32_t times, tally *sum)
{
    sum->flags |=
        (may_be(cards, IN_PLAY_NOW | FROM_HISTORY, OF_YOU, ANY_TYPE) ? MAY_REUSE_YOURS : 0) |
        (may_be(cards, IN_PLAY_NOW | FROM_HISTORY, OF_ENEMY, ANY_TYPE) ? MAY_REUSE_THEIRS : 0) |
        (may_be(cards, FROM_HAND, OF_YOU, ANY_TYPE) ? MAY_REUSE_HAND : 0) |
        (may_be(cards, FROM_DECK, OF_YOU, ANY_TYPE) ? MAY_REUSE_DECK : 0) |
        (cards->zones & FROM_HISTORY ? MAY_REUSE_HISTORY : 0) |
        (cards->zones & FROM_NOWHERE ? MAY_DO_ANYTHING : 0);
    if (how == YIELD_RECRUITS) {
        sum->flags |= NEEDS_NO_ENCHANTMENTS | (cards->types == A_MINION ? 0 : MAY_DO_ANYTHING);
    } else {
        sum->flags |=
            MAY_FETCH |
            (cards->types &
                     ~(A_MINION | (cards->zones == FROM_PLAY && !cards->is_duplicate ? A_HERO : 0))
                 ? MAY_REUSE_ANY_TYPE
                 : 0);
    }
    /* An original can be taken only once at a time, but a pile has many. */
    yield_gain(&sum->once, how,
               times * (cards->zones & (FROM_DECK | FROM_HISTORY) || cards->is_duplicate
                            ? cards->most
                            : smaller_of(cards->most, BOARD_PLACES)));
}

void tally_arrival(const text_scope *scope, const selection *cards, uint32_t side, tally *sum)
{
    bool is_itself = cards->is_self && !(cards->zones & FROM_PLAY);
    bool are_known = (cards->zones == FROM_NOWHERE || is_itself) && cards->card_count > 0;
    if (cards->most == 0) {
        return;
    }
    if (!are_known || scope->depth == TALLY_MOST_DEPTH) {
        tally_reuse(cards, YIELD_RECRUITS, 1, sum);
        sum->flags |= are_known || side == ENEMY ? MAY_DO_ANYTHING : 0;
        return;
    }
    tally best = {0};
    for (uint32_t i = 0; i < cards->card_count; i++) {
        const board_card *card = cards->cards[i];
        text_scope inner = scope_in_play(scope->setting, card, side);
        inner.depth = scope->depth + 1;
        tally one = {.flags = cards->is_copy || is_itself ? NEEDS_NO_ENCHANTMENTS : 0};
        tally_add_card(&one, (created_card){.card = card});
        tally_abilities(&inner, WHILE_IN_PLAY | WHILE_DORMANT, &one);
        if (side == YOU && (card->is_titan || card->printed->type == LABEL_LOCATION)) {
            tally_effects(&inner, &one);
        }
        tally_body((body){card->printed->type, side,
                          is_itself ? ENDLESS : capped(card->printed->attack + cards->more_attack),
                          card->spell_damage, card->keywords | cards->more_keywords},
                   &one);
        tally_cover(&best, &one);
    }
    tally_add(sum, &best, cards->most);
}

void tally_enchantment(const text_scope *scope, const board_card *enchantment,
                       const selection *hosts, tally *sum)
{
    for (uint32_t side = YOU; side <= ENEMY; side++) {
        selection host =
            select_one(hosts->zones | FROM_PLAY, hosts->sides & 1U << side, hosts->types);
        if (!host.sides) {
            continue;
        }
        text_scope inner = scope_of(scope->setting, enchantment, side, host);
        inner.depth = scope->depth;
        inner.self.is_self = false;
        tally one = {.flags = host.types & A_MINION ? MAY_ENCHANT : 0};
        tally_keywords(enchantment->keywords & ~(uint32_t)KEYWORD_MAGNETIC, &host, &one);
        yield_gain(&one.once, YIELD_SPELL_DAMAGE, side == YOU ? enchantment->spell_damage : 0);
        tally_abilities(&inner, WHILE_IN_PLAY | WHILE_DORMANT | WHILE_IN_HAND | WHILE_IN_DECK,
                        &one);
        tally_add(sum, &one, hosts->most);
    }
}
