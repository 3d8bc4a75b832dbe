/* "A 1/1 Whelp with Rush" becomes the game's own token. Whatever the text gives it beyond what is
 * printed on it becomes the first thing that is done with the new card. */
#include <string.h>

#include "catalog/text/resolve/named_cards.h"
#include "catalog/text/resolve/passes.h"

static void drop_printed(draft *work, ability_node *modifier, const printed_card *token)
{
    for (uint32_t i = 0; node_is(modifier, "all") && i < modifier->count; i++) {
        drop_printed(work, modifier->parts[i], token);
    }
    bool is_printed =
        (node_is(modifier, "keyword") && (token->keywords & (uint32_t)modifier->value)) ||
        (node_is(modifier, "spell_damage") && printed_has(token, LABEL_SPELL_DAMAGE)) ||
        (node_is(modifier, "own_text") && named_card_is_kin(token, work->card));
    if (is_printed) {
        draft_become(work, modifier, "plain", BLANKS(NULL));
    }
}

static const printed_card *find_token(const draft *work, const ability_node *action,
                                      const ability_node *made)
{
    bool is_weapon = node_is(action, "equip") || strcmp(made->text, "weapon") == 0;
    wanted_card wanted = {.name = made->text,
                          .attack = made->parts[0]->value,
                          .health = made->parts[1]->value,
                          .keywords = node_keywords(node_part(made, 2)),
                          .type = is_weapon ? LABEL_WEAPON : LABEL_MINION};
    const printed_card *token = named_card_find(work->oracle, work->card, &wanted);
    if (!token && is_among(action, "to_hand shuffle")) {
        wanted.type = LABEL_WEAPON;
        token = named_card_find(work->oracle, work->card, &wanted);
    }
    return token;
}

static void resolve_made(draft *work, const ability_node *action, ability_node *made)
{
    const printed_card *token = find_token(work, action, made);
    ability_node *gifts = draft_read(work, SORT_MODIFIER, "plain $1", BLANKS(node_part(made, 2)));
    if (!gifts) {
        return;
    }
    if (!token) {
        work->missing_token = made->text;
        work->is_stuck |= node_is(action, "equip") && work->oracle;
        draft_become(work, made, "token($1, $2, $3)",
                     BLANKS(made->parts[0], made->parts[1], gifts));
        return;
    }
    drop_printed(work, gifts, token);
    if (token->attack != made->parts[0]->value || token->health != made->parts[1]->value) {
        draft_become(work, gifts, "set_attack($1) set_health($2) $3",
                     BLANKS(made->parts[0], made->parts[1], gifts));
    }
    text line = {0};
    text_add(&line, "changed(");
    named_card_write(token, &line);
    text_add(&line, ", $1)");
    work->out_of_memory |= line.failed;
    draft_become(work, made, text_string(&line), BLANKS(gifts));
    text_clear(&line);
}

static bool changes_nothing(const ability_node *modifier)
{
    bool nothing = is_among(modifier, "plain all");
    for (uint32_t i = 0; nothing && i < modifier->count; i++) {
        nothing = changes_nothing(modifier->parts[i]);
    }
    return nothing;
}

static void resolve_changes(draft *work, ability_node *action, uint32_t place)
{
    ability_node *card = action->parts[place];
    if (node_is(card, "made")) {
        resolve_made(work, action, card);
    }
    if (!node_is(card, "changed") || work->is_stuck) {
        return;
    }
    const ability_node *gifts = card->parts[1];
    *card = *card->parts[0];
    if (!changes_nothing(gifts)) {
        const ability_node *then = node_part(action, then_place(action));
        then = draft_read(work, SORT_ACTION, "give(it, $1); $2", BLANKS(gifts, then));
        action->count = action->count > then_place(action) ? then_place(action) : action->count;
        draft_add_then(work, action, then);
    }
    resolve_changes(work, action, place);
}

/* "Two copies of a minion in your deck" are copies of the same one. */
static void keep_one_original(draft *work, ability_node *action)
{
    ability_node *original = node_is(action->parts[0], "copy") ? action->parts[0]->parts[0] : NULL;
    if (original && node_is(original, "random") && action->count > 1 &&
        !is_number(action->parts[1], 1)) {
        ability_node chosen = *original;
        draft_become(work, original, "them", BLANKS(NULL));
        draft_become(work, action, "with($1, $2)", BLANKS(&chosen, action));
    }
}

/* When not all of them fit on the board, the game picks at random. */
static void pick_those_that_fit(draft *work, ability_node *action)
{
    ability_node *cards = action->parts[0];
    cards = is_among(cards, "copy fresh") ? cards->parts[0] : cards;
    bool is_pile = is_among(cards, "all graveyard deck hand discarded") &&
                   draft_find(cards, "graveyard deck hand discarded played");
    if (node_is(action, "summon") && is_pile) {
        draft_become(work, cards, "random($1, 7 - count(friendly (minion | location)))",
                     BLANKS(cards));
    }
}

static void resolve_action(draft *work, ability_node *action)
{
    uint32_t place = is_action(action, "transform");
    if (place < action->count && then_place(action) > 0) {
        resolve_changes(work, action, place);
        keep_one_original(work, action);
        pick_those_that_fit(work, action);
    }
}

static void resolve_own_card(draft *work, ability_node *node)
{
    if (!node_is(node, "own_card")) {
        return;
    }
    const printed_card *found = named_card_own(work->oracle, work->card, node->text);
    text line = {0};
    if (found) {
        named_card_write(found, &line);
    }
    work->out_of_memory |= line.failed;
    draft_become(work, node, text_string(&line), BLANKS(NULL));
    text_clear(&line);
}

void resolve_tokens(draft *work, ability_node *action)
{
    draft_visit(work, action, resolve_own_card);
    draft_visit(work, action, resolve_action);
}
