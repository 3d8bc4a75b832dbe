#include "catalog/lower/tokens.h"

static void take_boon(lowering *in, arrival *token, const boon *given)
{
    range attack = given->sets_attack ? given->new_attack : (range){token->attack, token->attack};
    token->attack = attack.least + given->attack.least;
    token->attack = token->attack < 0 ? 0 : token->attack > UNBOUNDED ? UNBOUNDED : token->attack;
    token->keywords = (token->keywords | given->keywords) & ~given->lost;
    token->is_known &= given->health.least >= 0;
    if (attack.least < attack.most || given->attack.least < given->attack.most) {
        leave_out(in, "the Attack of its token beyond the least");
    }
    if (given->spell_damage.most > 0) {
        in->found.hides_spell_damage = true;
        leave_out(in, "the Spell Damage that it gives");
    }
}

static bool only_waits(const ability_node *abilities)
{
    if (node_is(abilities, "all")) {
        bool waits = true;
        for (uint32_t i = 0; waits && i < abilities->count; i++) {
            waits = only_waits(abilities->parts[i]);
        }
        return waits;
    }
    return word_is_among(abilities, "keyword spell_damage overload dormant_for target needs play "
                                    "battlecry choose_one later costs_less in_hand") ||
           (word_is_among(abilities, "when once") &&
            word_is_among(abilities->parts[0], "turn_start turn_end"));
}

arrival arrival_of(lowering *in, const ability_node *made, const ability_node *then)
{
    arrival token = {.then = then, .is_passive = true};
    const board_card *known =
        node_is(made, "card") ? in->finder->find(in->finder->context, made->text) : NULL;
    if (known) {
        const printed_card *printed = known->printed;
        token.text = lower_token(
            in, &(card_to_lower){printed, known->tree, printed->cost, printed->attack, false});
        token.keywords = token.text.parts.keywords;
        token.attack = printed->attack;
        token.health = printed->health;
        token.is_known = !token.text.found.obstacle;
        token.is_passive = only_waits(known->tree);
    } else if (node_is(made, "token")) {
        boon given = boon_of(in, node_part(made, 2));
        given.sets_attack = token.is_known = true;
        given.new_attack = measure_times(in, made->parts[0]);
        token.health = measure_times(in, made->parts[1]).most;
        take_boon(in, &token, &given);
        leave_out(in, "its token's own text");
    } else if (node_is(made, "unknown") && !is_slip(in, made)) {
        /* A user's text says all that there is to say of it. */
        token.is_known = in->card->is_users;
    }
    for (const ability_node *step;
         (step = list_item(then, token.first_step)) != NULL &&
         word_is_among(step, "give give_this_turn") && node_is(step->parts[0], "it");
         token.first_step++) {
        boon given = boon_of(in, step->parts[1]);
        take_boon(in, &token, &given);
    }
    /* Whatever a Dormant minion is, it only takes a place. */
    token.is_known |= node_is(made, "unknown") && token.keywords & KEYWORD_DORMANT;
    return token;
}

effect_list lower_arrival_rest(lowering *in, const arrival *token, uint32_t place)
{
    effect_list effects = NO_EFFECTS;
    for (uint32_t i = token->first_step; list_item(token->then, i); i++) {
        effects = make_both(in->make, effects,
                            lower_for(in, one_among(place), list_item(token->then, i)));
    }
    return effects;
}
