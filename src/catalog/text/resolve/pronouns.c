/* A pronoun means the nearest thing before it that it agrees with: the object of an earlier action,
 * or else what the trigger is about. A target can simply be named again. For a new card, the clause
 * moves into the action that makes it, and for a random or changing group both go under `with`. */
#include "catalog/text/resolve/groups.h"
#include "catalog/text/resolve/passes.h"

typedef enum binding {
    NOT_BOUND,
    BOUND_IN_PLACE,
    MOVED_TO_HOST /* so the clause must leave its own list */
} binding;

/* In the order in which a clause's are bound. */
typedef enum pronoun_kind { VICTIM, IT, THEM, NEWCOMER, SO_MANY, PRONOUN_KINDS } pronoun_kind;

static const char *const word_of_kind[] = {"victim", "pronoun", "pronouns", "newcomer", "so_many"};

/* A clause that looks for what one of its placeholders means. */
typedef struct seeker {
    draft *work;
    ability_node *clause;
    pronoun_kind kind;
    bool is_it;
    bool is_them;
    bool is_repeated; /* the host runs many times, or has a twin */
} seeker;

static const char pronoun_words[] = "pronoun pronouns newcomer victim so_many";

static bool handles_one_card(const ability_node *action)
{
    bool one = true;
    for (uint32_t i = 0; i < action->count; i++) {
        one &= !(action->word->takes[i] & PART_TIMES) || is_number(action->parts[i], 1);
    }
    return one && (is_among(action, "draw discover pick") || is_single(action->parts[0]));
}

static void name_it(const seeker *from, const char *line)
{
    word_sort sort = from->kind == SO_MANY ? SORT_AMOUNT : SORT_SELECTOR;
    const ability_node *named = draft_read(from->work, sort, line, BLANKS(NULL));
    if (named) {
        draft_substitute(from->work, from->clause, word_of_kind[from->kind], named);
    }
    /* The pronouns of one clause mean one thing, and the clause may be about to move. */
    if (named && sort == SORT_SELECTOR) {
        draft_substitute(from->work, from->clause, "newcomer", named);
        draft_substitute(from->work, from->clause, from->is_them ? "pronouns" : "pronoun", named);
    }
}

static binding bind(const seeker *from, ability_node *host);

/* After a Discover, a bare "summon a copy of it" also takes the place of keeping the card. */
static bool moves_card(const ability_node *clause)
{
    if (!is_among(clause, "summon cast shuffle equip to_top to_bottom to_hand draw_card")) {
        return false;
    }
    const ability_node *card = clause->parts[0];
    card = node_is(clause, "summon") && clause->count < 3 && is_among(card, "copy fresh")
               ? card->parts[0]
               : card;
    return is_among(card, pronoun_words);
}

/* Whether doing it once for each card is the same as doing it once for all. */
static bool goes_card_by_card(const ability_node *clause)
{
    bool does = !is_among(clause, "discover spend_corpses") && draft_find(clause, pronoun_words);
    for (uint32_t i = 0; does && is_among(clause, "all if with") && i < clause->count; i++) {
        const ability_node *part = clause->parts[i];
        does = part->word->sort != SORT_ACTION || goes_card_by_card(part);
    }
    return does;
}

/* The Corpses are spent once, so the host goes into both branches. */
static binding bind_for_corpses(const seeker *from, ability_node *host)
{
    seeker inner = *from;
    inner.clause = from->clause->parts[1];
    ability_node *paid = draft_copy(from->work, host);
    binding result = paid ? bind(&inner, paid) : NOT_BOUND;
    draft_become(from->work, host, "spend_corpses($1, $2, $3)",
                 BLANKS(from->clause->parts[0], paid, host));
    return result;
}

static binding bind_to_new_card(const seeker *from, ability_node *host)
{
    draft *work = from->work;
    bool is_one = handles_one_card(host) && !from->is_repeated;
    if (!is_one && is_action(from->clause, "spend_corpses") && from->clause->count == 2 &&
        !from->is_repeated) {
        return bind_for_corpses(from, host);
    }
    work->is_stuck |= !is_one && !goes_card_by_card(from->clause);
    work->is_stuck |= (from->is_it && !handles_one_card(host)) || draft_uses(from->clause, "it");
    ability_node *then = (ability_node *)node_part(host, then_place(host));
    if (is_action(then, "awaited") || (is_action(then, "keep") && moves_card(from->clause))) {
        name_it(from, "it");
        *then = *from->clause;
        return MOVED_TO_HOST;
    }
    if (is_action(then, "keep")) {
        *then = *then->parts[0];
    }
    seeker inner = *from;
    inner.is_it = inner.is_them = false;
    ability_node *last = is_action(then, "all") ? then->parts[then->count - 1] : then;
    if (last && then_place(last) > 0) {
        return bind(&inner, last);
    }
    name_it(from, "it");
    draft_add_then(work, host, from->clause);
    return MOVED_TO_HOST;
}

static binding bind_to_object(const seeker *from, ability_node *host)
{
    ability_node *object = host->parts[0];
    bool disagrees = is_single(object) ? from->is_them : from->is_it && !node_is(object, "them");
    /* "Gain +1/+1" and "give your hero" name nothing that a later "it" would mean. */
    bool is_unsaid = node_is(object, "self") || is_own_thing(object, LABEL_HERO);
    if (disagrees || is_among(object, pronoun_words) || node_is(object, "it") ||
        (is_unsaid && from->kind != VICTIM)) {
        return NOT_BOUND;
    }
    if (is_fixed(object)) {
        draft_substitute(from->work, from->clause, word_of_kind[from->kind], object);
        return BOUND_IN_PLACE;
    }
    from->work->is_stuck |= node_is(host, "missiles") || draft_uses(from->clause, "them");
    ability_node group = *object;
    name_it(from, "them");
    draft_become(from->work, object, "them", BLANKS(NULL));
    draft_become(from->work, host, "with($1, $2; $3)", BLANKS(&group, host, from->clause));
    return MOVED_TO_HOST;
}

static binding bind_amount(const seeker *from, ability_node *host)
{
    draft *work = from->work;
    if (is_among(host, "let take_fatigue")) {
        name_it(from, "that");
        draft_become(work, host->parts[host->count - 1], "$1; $2",
                     BLANKS(host->parts[host->count - 1], from->clause));
        return MOVED_TO_HOST;
    }
    const ability_node *object = node_part(host, 0);
    if (is_among(host, "damage") && work->card->type == LABEL_SPELL && node_is(object, "target")) {
        const ability_node *dealt =
            draft_read(work, SORT_AMOUNT, "$1 + spell_damage", BLANKS(host->parts[1]));
        work->is_stuck |= !node_is(host->parts[1], "number");
        if (!work->is_stuck) {
            draft_substitute(work, from->clause, word_of_kind[from->kind], dealt);
        }
        return BOUND_IN_PLACE;
    }
    if (!is_among(host, "destroy discard shuffle silence to_hand")) {
        work->is_stuck |= !is_among(host, "nothing deaths");
        return NOT_BOUND;
    }
    work->is_stuck |= is_single(object) || draft_find(object, "random card copy fresh");
    name_it(from, "that");
    draft_become(work, host, "let(count($1), $2; $3)", BLANKS(object, host, from->clause));
    return MOVED_TO_HOST;
}

/* Each branch has its own antecedent, and the clause follows whichever is taken. */
static binding bind_to_branches(const seeker *from, ability_node *host)
{
    seeker branches[2] = {*from, *from};
    binding results[2] = {NOT_BOUND, NOT_BOUND};
    for (uint32_t i = 0; i + 1 < host->count; i++) {
        branches[i].clause = draft_copy(from->work, from->clause);
        results[i] = branches[i].clause ? bind(&branches[i], host->parts[i + 1]) : NOT_BOUND;
    }
    bool agree =
        host->count == 2 ||
        (results[0] == results[1] &&
         (results[0] != BOUND_IN_PLACE || nodes_equal(branches[0].clause, branches[1].clause)));
    from->work->is_stuck |= !agree;
    if (results[0] == BOUND_IN_PLACE) {
        *from->clause = *branches[0].clause;
    }
    return results[0];
}

/* Within these the antecedent has a name that means nothing outside. */
static binding bind_within(const seeker *from, ability_node *host)
{
    ability_node *body = host->parts[host->count - 1];
    seeker inner = *from;
    inner.is_repeated |= is_among(host, "repeat for_each");
    binding result = bind(&inner, body);
    if (result == BOUND_IN_PLACE &&
        (draft_uses(from->clause, "it") || draft_uses(from->clause, "them"))) {
        from->work->is_stuck |= node_is(host, "as_enemy");
        draft_become(from->work, body, "$1; $2", BLANKS(body, from->clause));
        return MOVED_TO_HOST;
    }
    from->work->is_stuck |= result == MOVED_TO_HOST && node_is(host, "as_enemy");
    return result;
}

/* "Summon a Totem and a Wolf. Give them Rush" reaches back over both. */
static binding bind_among(const seeker *from, ability_node *const *hosts, uint32_t count)
{
    for (uint32_t i = count; i-- > 0 && !from->work->is_stuck;) {
        bool has_twin = (from->is_them || from->kind == NEWCOMER) && i > 0 &&
                        then_place(hosts[i]) > 0 && hosts[i - 1]->word == hosts[i]->word;
        seeker own = *from;
        own.is_repeated |= has_twin;
        own.clause = has_twin ? draft_copy(from->work, from->clause) : from->clause;
        binding result = own.clause ? bind(&own, hosts[i]) : NOT_BOUND;
        if (result != NOT_BOUND && !has_twin) {
            return result;
        }
    }
    return NOT_BOUND;
}

static binding bind(const seeker *from, ability_node *host)
{
    const ability_node *first = node_part(host, 0);
    from->work->is_stuck |= is_among(host, "unknown one_of");
    if (from->work->is_stuck) {
        return NOT_BOUND;
    }
    if (node_is(host, "all")) {
        return bind_among(from, host->parts, host->count);
    }
    if (from->kind == SO_MANY) {
        return bind_amount(from, host);
    }
    if (is_among(host, "if spend_corpses")) {
        return bind_to_branches(from, host);
    }
    if (is_among(host, "with for_each repeat let as_enemy")) {
        return bind_within(from, host);
    }
    if (from->kind == VICTIM) {
        bool harms = is_among(host, "damage plain_damage missiles");
        return harms ? bind_to_object(from, host) : NOT_BOUND;
    }
    if (then_place(host) > 0) {
        return bind_to_new_card(from, host);
    }
    bool has_object = first && first->word->sort == SORT_SELECTOR && from->kind != NEWCOMER;
    return has_object ? bind_to_object(from, host) : NOT_BOUND;
}

static seeker seeker_for(draft *work, ability_node *clause, pronoun_kind kind)
{
    const ability_node *use = draft_find(clause, word_of_kind[kind]);
    return (seeker){.work = work,
                    .clause = use ? clause : NULL,
                    .kind = kind,
                    .is_it = node_is(use, "pronoun"),
                    .is_them = node_is(use, "pronouns")};
}

/* "If you have a weapon, give it +1/+1." */
static void bind_to_condition(draft *work, ability_node *action)
{
    const ability_node *condition = action->parts[0];
    const ability_node *about = node_is(condition, "any") ? condition->parts[0] : NULL;
    if (about && is_own_thing(about, LABEL_WEAPON)) {
        draft_substitute(work, action->parts[1], "pronoun", about);
    } else if (work->card->type != LABEL_SPELL && draft_find(condition, "self") &&
               !draft_find(condition, pronoun_words)) {
        draft_substitute(work, action->parts[1], "pronoun", draft_find(condition, "self"));
    }
}

static void bind_in_list(draft *work, ability_node *node)
{
    if (is_action(node, "if")) {
        bind_to_condition(work, node);
    }
    for (uint32_t i = 1; is_action(node, "all") && i < node->count; i++) {
        for (pronoun_kind kind = VICTIM; kind < PRONOUN_KINDS; kind++) {
            seeker from = seeker_for(work, node->parts[i], kind);
            if (from.clause && bind_among(&from, node->parts, i) == MOVED_TO_HOST) {
                node->parts[i] = draft_read(work, SORT_ACTION, "nothing", BLANKS(NULL));
                node->parts[i] = node->parts[i] ? node->parts[i] : from.clause;
            }
        }
    }
}

/* In "whenever this attacks a minion, Freeze it" the minion is meant, not the subject. */
static const char *meant_by_event(const ability_node *event)
{
    const ability_node *subject = node_part(event, 0);
    const ability_node *other = node_part(event, 1);
    if (!subject || is_among(event, "turn_start turn_end power armor")) {
        return NULL;
    }
    bool is_own = node_is(subject, "self") || is_own_thing(subject, LABEL_HERO);
    bool other_is_meant = other && !node_is(other, "self") && !has_label(other, LABEL_HERO);
    bool is_passive = node_is(subject, "character") && is_among(event, "attack after_attack");
    if (((is_own || is_passive) && other_is_meant) || is_among(event, "overkill honorable_kill")) {
        return "source";
    }
    return is_passive ? NULL : node_is(subject, "self") ? "self" : "it";
}

static void bind_to_event(draft *work, ability_node *action, const ability_node *event)
{
    const char *meant = event ? meant_by_event(event) : NULL;
    seeker from = seeker_for(work, action, IT);
    if (from.clause && meant) {
        name_it(&from, meant);
    }
    from = seeker_for(work, action, VICTIM);
    if (from.clause && event && is_among(event, "attack after_attack")) {
        name_it(&from, "source");
    }
    from = seeker_for(work, action, SO_MANY);
    if (from.clause && event && is_among(event, "damage heal armor overheal survive")) {
        name_it(&from, "that");
    }
}

/* A card whose text has spoken only of itself: "Deal 2 damage to this minion and give it Rush". */
static void bind_to_self(draft *work, ability_node *node)
{
    for (uint32_t i = 1; is_action(node, "all") && i < node->count; i++) {
        seeker from = seeker_for(work, node->parts[i], IT);
        const ability_node *host = node->parts[i - 1];
        if (from.clause && host && host->count > 0 && is_fixed(host->parts[0]) &&
            then_place(host) == 0) {
            draft_substitute(work, from.clause, "pronoun", host->parts[0]);
        }
    }
}

void resolve_pronouns(draft *work, ability_node *action, const ability_node *event)
{
    if (draft_find(action, pronoun_words)) {
        draft_visit(work, action, bind_in_list);
        bind_to_event(work, action, event);
        draft_visit(work, action, bind_to_self);
    }
}
