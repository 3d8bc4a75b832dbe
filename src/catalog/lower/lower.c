/* Lowers a card's abilities, adds what it does by its type and its keywords, and gives the verdict.
 */
#include "catalog/lower/lower.h"

#include <stdlib.h>
#include <string.h>

#include "catalog/lower/lowering.h"
#include "catalog/lower/tags.h"

enum { DEEPEST_TOKEN = 3 };

static const char *const OUT_OF_REACH = "out of reach";

lowered_token lower_token(lowering *in, const card_to_lower *token)
{
    lowering inner = {.make = in->make,
                      .card = token,
                      .finder = in->finder,
                      .bound.that = {0, UNBOUNDED},
                      .depth = in->depth + 1,
                      .is_token = true};
    effect_list effects = inner.depth > DEEPEST_TOKEN ? cannot_follow(&inner, "tokens of tokens")
                                                      : lower_abilities(&inner, token->tree);
    if (inner.found.copies_itself && (effects.count > 0 || inner.parts.aura.count > 0)) {
        cannot_follow(&inner, "a copy of its own text");
    }
    return (lowered_token){effects, inner.parts, inner.verdict, inner.found};
}

effect_list lower_weapon_text(lowering *in, const card_parts *weapon)
{
    effect_list effects = NO_EFFECTS;
    effect_list body = weapon->after_attack;
    effect trigger = {.weapon = true, .branches = &body, .branch_count = 1};
    if (body.count > 0) {
        effects = make_effect(in->make, "on_attack", trigger);
    }
    if (weapon->weapon_deathrattle) {
        body = make_stop(in->make);
        trigger = (effect){.tag = "weapon", .branches = &body, .branch_count = 1};
        effects = make_both(in->make, effects, make_add(in->make, "weapon:deathrattle", 1));
        effects = make_both(in->make, effects, make_effect(in->make, "on", trigger));
    }
    return effects;
}

static bool is_apart(const lowering *in)
{
    return card_is(in, LABEL_MINION) && in->parts.keywords & (KEYWORD_ELUSIVE | KEYWORD_DORMANT);
}

static effect_list finish_minion(lowering *in, effect_list effects)
{
    uint32_t keywords = in->parts.keywords;
    bool has_aura = in->parts.aura.count > 0 || effects_use(effects, "on");
    if ((is_apart(in) && has_aura) || (in->found.copies_itself && (has_aura || is_apart(in)))) {
        cannot_follow(in, in->found.copies_itself ? "a copy of its own text"
                                                  : "the text of a minion that is out of reach");
    }
    if (is_apart(in)) {
        put_in_force(in, make_add(in->make, "minions", -1));
        put_in_force(in, make_add(in->make, "board:fixtures", 1));
    }
    bool swings_again = keywords & (KEYWORD_WINDFURY | KEYWORD_MEGA_WINDFURY);
    if (keywords & KEYWORD_ELUSIVE) {
        leave_out(in, "this minion as a target");
    }
    if (swings_again) {
        leave_out(in, "a buff counting twice");
    }
    uint32_t halting =
        KEYWORD_CANT_ATTACK | KEYWORD_CANT_ATTACK_HEROES | KEYWORD_DORMANT | KEYWORD_FROZEN;
    if (!(keywords & KEYWORD_CHARGE) || keywords & halting) {
        return effects;
    }
    for (int i = 0; i <= swings_again && in->card->attack > 0; i++) {
        effects = make_both(in->make, effects, make_amount(in->make, "attack", in->card->attack));
    }
    if (in->found.grows || in->found.copies_itself) {
        leave_out(in, "damage beyond its printed Attack");
    }
    return is_apart(in) ? effects : make_both(in->make, effects, make_add(in->make, "ready", 1));
}

/* The weapon is in the hero's hand before its Battlecry. */
static effect_list finish_weapon(lowering *in, effect_list effects)
{
    if (in->parts.keywords & (KEYWORD_CANT_ATTACK | KEYWORD_CANT_ATTACK_HEROES)) {
        cannot_follow(in, "a weapon that can't hit the enemy hero");
    }
    if (in->parts.keywords & (KEYWORD_WINDFURY | KEYWORD_MEGA_WINDFURY)) {
        leave_out(in, "Windfury");
    }
    if (in->card->attack == 0) {
        leave_out(in, "buffs to a weapon with no Attack");
    }
    effect_list equipped = make_both(in->make, make_amount(in->make, "equip", in->card->attack),
                                     lower_weapon_text(in, &in->parts));
    return make_both(in->make, equipped, effects);
}

/* Only a minion is sure to stay, so only a minion's aura is put in force. */
static effect_list drop_fragile_aura(lowering *in, effect_list effects)
{
    effect_list aura = in->parts.aura;
    in->parts.aura = NO_EFFECTS;
    if (effects_use_only(aura, "enemy:losses")) {
        return make_both(in->make, effects, aura);
    }
    return cannot_follow(in, "an aura that ends with the card");
}

static effect_list finish_type(lowering *in, effect_list effects)
{
    if (card_is(in, LABEL_MINION)) {
        return finish_minion(in, effects);
    }
    effects = drop_fragile_aura(in, effects);
    if (card_is(in, LABEL_WEAPON)) {
        return finish_weapon(in, effects);
    }
    if (card_is(in, LABEL_HERO)) {
        leave_out(in, "its Armor and its Hero Power");
        return make_both(in->make, effects, make_set(in->make, "power:lost", 1));
    }
    if (card_is(in, LABEL_LOCATION)) {
        in->parts.needs = "board:room";
        return make_both(in->make, make_add(in->make, "board:fixtures", 1), effects);
    }
    return effects;
}

static effect_list finish_keywords(lowering *in, effect_list effects)
{
    static const struct {
        uint32_t keywords;
        const char *words;
    } helpful[] = {{KEYWORD_RUSH, "Rush"},
                   {KEYWORD_LIFESTEAL, "Lifesteal"},
                   {KEYWORD_MAGNETIC, "Magnetic"},
                   {KEYWORD_ECHO, "Echo"},
                   {KEYWORD_CLEAVE | KEYWORD_FREEZES | KEYWORD_IMMUNE_WHILE_ATTACKING,
                    "what its attacks do besides damage"}};
    uint32_t keywords = in->parts.keywords;
    for (size_t i = 0; i < COUNT_OF(helpful); i++) {
        if (keywords & helpful[i].keywords) {
            leave_out(in, helpful[i].words);
        }
    }
    if (keywords & (KEYWORD_COSTS_HEALTH | KEYWORD_COSTS_CORPSES | KEYWORD_CASTS_TWICE)) {
        cannot_follow(in, keywords & KEYWORD_CASTS_TWICE ? "casting twice"
                                                         : "a price that is not mana");
    }
    if ((keywords | in->card->printed->keywords) & KEYWORD_CASTS_WHEN_DRAWN) {
        in->verdict.acts_when_drawn = true;
        cannot_follow(in, "what it does when drawn");
    }
    if (keywords & KEYWORD_ECHO) {
        /* The copy comes first, which is the worse order for a draw but not for a discard. */
        effects = effects_use(effects, "discard")
                      ? cannot_follow(in, "a discard with Echo")
                      : make_both(in->make, make_give(in->make, "blank", 1), effects);
    }
    if (in->parts.overload > 0) {
        effects = make_both(in->make, effects, make_add(in->make, "overload", in->parts.overload));
    }
    return effects;
}

/* A card that always ends the model's turn and deals nothing is not modelled in any useful sense.
 */
static bool only_stops(lowering *in, effect_list effects)
{
    bool at_own = in->parts.needs && strcmp(in->parts.needs, "minions") == 0;
    bool stops = at_own && effects_use(effects, "turn:stopped");
    for (uint32_t i = 0; i < effects.count; i++) {
        effect_list one = {&effects.items[i], 1};
        stops |=
            effects_equal(one, make_stop(in->make)) ||
            (card_is(in, LABEL_MINION) && effects_equal(one, make_stop_if(in->make, "minions", 1)));
    }
    return stops && !effects_use(effects, "damage attack missiles");
}

/* Text that is not understood may still show that the card acts unasked. */
static void read_unknown_words(lowering *in, const ability_node *node)
{
    static const char *const drawn[] = {
        "you draw this",       "this is drawn",       "this card is drawn",   "Casts When Drawn",
        "this from your deck", "this from your hand", "this minion from your"};
    const char *words = node_is(node, "unknown") && node->text ? node->text : "";
    for (size_t i = 0; i < COUNT_OF(drawn); i++) {
        in->verdict.acts_when_drawn |= strcasestr(words, drawn[i]) != NULL;
    }
    in->parts.acts_when_discarded |= strcasestr(words, "discard this") != NULL;
    for (uint32_t i = 0; i < node->count; i++) {
        read_unknown_words(in, node->parts[i]);
    }
}

static effect_list lower_whole(lowering *in);

static bool same_words(const char *one, const char *other)
{
    return one && other ? strcmp(one, other) == 0 : one == other;
}

/* The worse of the card and what it may have become in the hand, if they differ only in effects. */
static effect_list allow_for_upgrade(lowering *in, effect_list effects)
{
    const printed_card *printed = in->parts.becomes->printed;
    card_to_lower other = {printed, in->parts.becomes->tree, printed->cost, printed->attack, false};
    lowering inner = {.make = in->make,
                      .card = &other,
                      .finder = in->finder,
                      .bound.that = {0, UNBOUNDED},
                      .depth = in->depth + 1};
    effect_list changed =
        inner.depth > DEEPEST_TOKEN ? cannot_follow(&inner, "") : lower_whole(&inner);
    if (inner.found.obstacle || printed->type != in->card->printed->type ||
        other.cost > in->card->cost || inner.parts.cut_count < in->parts.cut_count ||
        (inner.parts.needs && !same_words(inner.parts.needs, in->parts.needs)) ||
        !effects_equal(inner.parts.aura, in->parts.aura)) {
        return cannot_follow(in, "the card that it turns into");
    }
    if (inner.found.left_out.count > 0 || other.cost < in->card->cost) {
        leave_out(in, "the card that it turns into");
    }
    in->found.harms_own |= inner.found.harms_own;
    in->found.toughens_enemies |= inner.found.toughens_enemies;
    in->verdict.when_harmed.unknown |=
        inner.verdict.when_harmed.unknown ||
        inner.verdict.when_harmed.damage > in->verdict.when_harmed.damage;
    return lower_either(in, effects, changed, "the card that it turns into");
}

static effect_list lower_whole(lowering *in)
{
    const ability_node *tree = in->card->tree;
    if (in->card->printed->type > LABEL_POWER) {
        return cannot_follow(in, "its type");
    }
    read_unknown_words(in, tree);
    effect_list standing = lower_abilities(in, tree);
    bool stays = card_is(in, LABEL_MINION) || card_is(in, LABEL_WEAPON);
    bool hinders =
        stays && (in->found.obstacle ||
                  !effects_use_only(in->parts.aura, "on if worst damage missiles "
                                                    "attack armor mana discount enemy:losses "
                                                    "spell_damage doubling"));
    in->found.hides_spell_damage |=
        in->found.obstacle && effects_use(in->parts.aura, "spell_damage");
    in->found.grows = in->found.deck_spoiled = false;
    bool harms_later = in->found.harms_own;
    in->found.harms_own = false;
    effect_list effects = make_both(in->make, lower_play(in, tree), standing);
    effects =
        make_both(in->make, in->parts.before_text, finish_keywords(in, finish_type(in, effects)));
    if (in->found.harms_own && in->parts.keywords & KEYWORD_CHARGE) {
        cannot_follow(in, "an attack by a minion that it may kill");
    }
    in->found.harms_own |= harms_later;
    in->verdict.leaves_copy =
        in->parts.keywords & KEYWORD_ECHO || effects_use(in->parts.before_text, "give");
    effects = in->parts.becomes ? allow_for_upgrade(in, effects) : effects;
    if (only_stops(in, effects)) {
        cannot_follow(in, "any play after it");
    }
    bool is_tradeable = in->parts.keywords & KEYWORD_TRADEABLE;
    if (card_is(in, LABEL_POWER) && (in->parts.cut_count > 0 || is_tradeable)) {
        cannot_follow(in, "text that doesn't suit a hero power");
    }
    if (facts_are_hidden(in->card)) {
        in->verdict.hides_facts = true;
        cannot_follow(in, "its cost and its stats");
    }
    if (in->make->too_many) {
        cannot_follow(in, "its text is too long");
    }
    in->verdict.may_hinder |= hinders && in->found.obstacle;
    return effects;
}

static bool copy_effects(const lowering *in, effect_list effects, card *made)
{
    const card_parts *parts = &in->parts;
    made->unplayable = false;
    made->once = parts->is_secret;
    made->tradeable = parts->keywords & KEYWORD_TRADEABLE;
    made->needs = parts->needs ? strdup(parts->needs) : NULL;
    made->cuts = parts->cut_count > 0 ? calloc(parts->cut_count, sizeof *made->cuts) : NULL;
    bool copied = (made->needs || !parts->needs) && (made->cuts || parts->cut_count == 0) &&
                  effects_copy(effects, &made->on_play) && effects_copy(parts->aura, &made->aura);
    for (uint32_t i = 0; copied && i < parts->cut_count; i++) {
        made->cuts[made->cut_count++] = parts->cuts[i];
        made->cuts[i].counter = strdup(parts->cuts[i].counter);
        copied = made->cuts[i].counter != NULL;
    }
    return copied;
}

static bool make_card(const lowering *in, effect_list effects, const char *name, card *made)
{
    static const card_type types[] = {
        [LABEL_MINION] = CARD_MINION, [LABEL_SPELL] = CARD_SPELL,      [LABEL_WEAPON] = CARD_WEAPON,
        [LABEL_HERO] = CARD_UNTYPED,  [LABEL_LOCATION] = CARD_UNTYPED, [LABEL_POWER] = CARD_POWER};
    failure why;
    uint32_t type = in->card->printed->type;
    bool is_modelled = !in->found.obstacle;
    bool ok =
        card_init_unplayable(made, name, type < COUNT_OF(types) ? types[type] : CARD_UNTYPED, &why);
    made->cost = (uint32_t)in->card->cost;
    return ok &&
           (!in->parts.acts_when_discarded || card_add_tag(made, "acts when discarded", &why)) &&
           add_printed_tags(in->card, made, &why) &&
           (!is_modelled || !is_apart(in) || card_add_tag(made, OUT_OF_REACH, &why)) &&
           (!is_modelled || !(in->parts.keywords & KEYWORD_DORMANT) ||
            card_add_tag(made, "dormant", &why)) &&
           (!is_modelled || copy_effects(in, effects, made));
}

typedef struct ask_list {
    arena *memory;
    phrase_list *asks;
} ask_list;

static bool add_ask(const ask_list *list, const char *counter)
{
    char family[16] = "";
    size_t length = counter ? strcspn(counter, ":") : sizeof family;
    if (length < sizeof family) {
        memcpy(family, counter, length);
    }
    return !is_among_words(family, "ready corpses secrets last_turn kindred earlier") ||
           phrase_list_add(list->memory, list->asks, counter);
}

static bool add_ask_of(void *list, const effect *visited)
{
    return !effect_is_among(visited, "if attack damage") || add_ask(list, visited->counter);
}

static bool copy_words(arena *memory, const char **words)
{
    const char *from = *words;
    *words = from ? arena_copy_string(memory, from, strlen(from)) : NULL;
    return !from || *words;
}

static bool give_verdict(const lowering *in, const card *made, arena *memory, card_verdict *verdict)
{
    const findings *found = &in->found;
    *verdict = in->verdict;
    verdict->status = found->obstacle             ? STATUS_UNMODELLED
                      : found->left_out.count > 0 ? STATUS_PARTIAL
                                                  : STATUS_FULL;
    verdict->not_understood = found->obstacle;

    verdict->harms_own = found->harms_own && !found->obstacle;
    verdict->toughens_enemies = found->toughens_enemies && !found->obstacle;
    verdict->hides_spell_damage = found->hides_spell_damage;
    ask_list list = {memory, &verdict->asks};
    verdict->starts_with = (phrase_list){0};
    bool ok = copy_words(memory, &verdict->not_understood);
    for (uint32_t i = 0; ok && i < in->verdict.starts_with.count; i++) {
        ok = phrase_list_add(memory, &verdict->starts_with, in->verdict.starts_with.items[i]);
    }
    for (uint32_t i = 0; ok && !found->obstacle && i < found->left_out.count; i++) {
        ok = phrase_list_add(memory, &verdict->left_out, found->left_out.items[i]);
    }
    for (uint32_t i = 0; ok && i < made->cut_count; i++) {
        ok = add_ask(&list, made->cuts[i].counter);
    }
    return ok && card_visit_effects(made, add_ask_of, &list);
}

bool lower_card(const card_to_lower *source, const char *name, const card_finder *finder,
                arena *memory, card *made, card_verdict *verdict)
{
    effect_maker make = {0};
    lowering in = {.make = &make, .card = source, .finder = finder, .bound.that = {0, UNBOUNDED}};
    effect_list effects = lower_whole(&in);
    bool ok = !make.out_of_memory && make_card(&in, effects, name, made) &&
              give_verdict(&in, made, memory, verdict);
    arena_clear(&make.memory);
    return ok;
}
