/* A text is a row of abilities. Some are whole, like "Taunt". Others have an opener, like
 * "Battlecry:", and an effect that runs on for as many sentences as read as actions. A spell's text
 * starts within such an effect. */
#include "catalog/text/grammar.h"

#include <string.h>

#include "cards/ability/notation.h"
#include "catalog/text/chart.h"
#include "catalog/text/resolve/passes.h"
#include "catalog/text/resolve/resolve.h"
#include "catalog/text/wording.h"

typedef struct effect {
    const phrase *opener; /* NULL for the card's own `play` */
    text actions;
    uint32_t from;
    uint32_t to;
    bool is_open;
} effect;

typedef struct reading {
    chart parse;
    draft work;
    effect current;
    text line;
    ability_node *abilities[NOTATION_MOST_PARTS];
    uint32_t count;
    bool is_too_long;
} reading;

static bool add_line(reading *in)
{
    in->work.missing_token = NULL;
    ability_node *tree = resolve_line(&in->work, text_string(&in->line));
    in->is_too_long |= tree && in->count == COUNT_OF(in->abilities);
    if (tree && !in->is_too_long) {
        in->abilities[in->count++] = tree;
    }
    text_truncate(&in->line, 0);
    if (tree && in->work.missing_token) {
        text_printf(&in->line, "left_out(\"the token %s\")", in->work.missing_token);
        add_line(in);
    }
    return tree != NULL;
}

static void write_unknown(const reading *in, uint32_t from, uint32_t to, text *out)
{
    text_add(out, "unknown(\"");
    chart_quote(&in->parse, from, to, out);
    text_add(out, "\")");
}

static void add_unknown(reading *in, uint32_t from, uint32_t to)
{
    write_unknown(in, from, to, &in->line);
    in->is_too_long |= !add_line(in);
}

static bool add_effect(reading *in)
{
    const effect *current = &in->current;
    if (current->opener) {
        phrase_write(current->opener, text_string(&current->actions), &in->line);
    } else {
        text_add(&in->line, "play: ");
        text_add(&in->line, text_string(&current->actions));
    }
    return add_line(in);
}

static void close_effect(reading *in)
{
    effect *current = &in->current;
    if (current->is_open && (current->opener || current->actions.length > 0) && !add_effect(in)) {
        text_truncate(&current->actions, 0);
        write_unknown(in, current->from, current->to, &current->actions);
        if (!add_effect(in)) {
            add_unknown(in, current->from, current->to);
        }
    }
    text_truncate(&current->actions, 0);
    current->is_open = false;
}

static void open_effect(reading *in, const phrase *opener, uint32_t at)
{
    close_effect(in);
    in->current.opener = opener;
    in->current.from = in->current.to = at;
    in->current.is_open = true;
}

static uint32_t add_sentence(reading *in, const phrase *sentence, uint32_t at)
{
    effect *current = &in->current;
    if (current->actions.length > 0) {
        text_add(&current->actions, "; ");
    } else {
        current->from = at;
    }
    phrase_write(sentence, "", &current->actions);
    current->to = sentence->end;
    return sentence->end;
}

static bool acts_when_played(const printed_card *card)
{
    return card->type == LABEL_SPELL || card->type == LABEL_POWER || card->type == LABEL_LOCATION;
}

static uint32_t add_ability(reading *in, const phrase *ability, uint32_t at)
{
    if (!acts_when_played(in->parse.card) || in->current.opener) {
        close_effect(in);
    }
    phrase_write(ability, "", &in->line);
    if (in->line.length > 0 && !add_line(in)) {
        add_unknown(in, at, ability->end);
    }
    return ability->end;
}

static uint32_t end_of(const phrase *found)
{
    return found ? found->end : 0;
}

/* "Combo: ..." goes on from a spell's text or a Battlecry, but not from a Deathrattle. On a
 * spell that stays in play, "At the end of your turn, ..." is a trigger and no action. */
static bool takes_labelled_sentences(reading *in)
{
    if (!in->current.opener) {
        return !printed_has(in->parse.card, LABEL_SIGIL) &&
               !printed_has(in->parse.card, LABEL_OBJECTIVE);
    }
    phrase_write(in->current.opener, "", &in->line);
    bool is_battlecry = strcmp(text_string(&in->line), "battlecry: ") == 0;
    text_truncate(&in->line, 0);
    return is_battlecry;
}

/* Reads one ability, opener or sentence, and returns the place after it. */
static uint32_t read_piece(reading *in, uint32_t at)
{
    chart *parse = &in->parse;
    if (!in->current.is_open && acts_when_played(parse->card)) {
        open_effect(in, NULL, at);
    }
    bool is_open = in->current.is_open;
    bool is_awaited = is_open && in->current.opener && in->current.actions.length == 0;
    const phrase *sentence = is_open ? chart_longest(parse, "sentence", at) : NULL;
    const phrase *ability = is_awaited ? NULL : chart_longest(parse, "ability", at);
    if (ability && ability->end >= end_of(sentence)) {
        return add_ability(in, ability, at);
    }
    const phrase *opener = is_awaited ? NULL : chart_longest(parse, "opener", at);
    if (sentence && !(opener && !takes_labelled_sentences(in))) {
        return add_sentence(in, sentence, at);
    }
    bool goes_on = is_awaited || (is_open && acts_when_played(parse->card));
    const char *fallback = goes_on ? "unread sentence" : "unread action";
    if (opener) {
        open_effect(in, opener, opener->end);
        return opener->end;
    }
    sentence = is_open ? chart_longest(parse, fallback, at) : NULL;
    if (sentence) {
        return add_sentence(in, sentence, at);
    }
    ability = chart_longest(parse, "unread ability", at);
    in->is_too_long |= !ability;
    return ability ? add_ability(in, ability, at) : parse->count;
}

static ability_node *copy_out(arena *memory, const ability_node *node)
{
    ability_node *parts[NOTATION_MOST_PARTS];
    for (uint32_t i = 0; i < node->count; i++) {
        parts[i] = copy_out(memory, node->parts[i]);
        if (!parts[i]) {
            return NULL;
        }
    }
    ability_node *copy = node_make(memory, node->word, node->value, parts, node->count);
    if (copy && node->text) {
        copy->text = arena_copy_string(memory, node->text, strlen(node->text));
        return copy->text ? copy : NULL;
    }
    return copy;
}

static const ability_node *join_abilities(reading *in)
{
    in->work.is_stuck = in->is_too_long || in->parse.effort == 0;
    const ability_node *empty = draft_read(&in->work, SORT_ABILITY, "", BLANKS(NULL));
    const ability_node *tree =
        empty ? draft_with_parts(&in->work, empty, in->abilities, in->count) : NULL;
    tree = tree ? draft_tidy(&in->work, tree) : NULL;
    if (!tree) {
        in->work.is_stuck = false;
        tree =
            draft_read(&in->work, SORT_ABILITY, "unknown(\"its text is too long\")", BLANKS(NULL));
    }
    return tree;
}

ability_node *grammar_read(const grammar *rules, arena *memory, const printed_card *card,
                           const char *card_text, const card_oracle *oracle)
{
    arena scratch = {0};
    wording normal;
    reading in = {.parse = {.book = rules, .card = card, .oracle = oracle, .memory = &scratch},
                  .work = {.memory = &scratch, .card = card, .oracle = oracle}};
    in.is_too_long = !wording_of(card_text, &normal) || !chart_start(&in.parse, normal.bytes);
    for (uint32_t at = 0; at < in.parse.count && !in.is_too_long;) {
        at = read_piece(&in, at);
    }
    close_effect(&in);
    if (in.parse.count == 0 && !in.is_too_long && acts_when_played(card)) {
        text_add(&in.line, "play: unknown(\"it has no text\")");
        add_line(&in);
    }
    const ability_node *tree = join_abilities(&in);
    bool failed = !tree || in.parse.out_of_memory || in.work.out_of_memory || in.line.failed ||
                  in.current.actions.failed;
    ability_node *result = failed ? NULL : copy_out(memory, tree);
    text_clear(&in.line);
    text_clear(&in.current.actions);
    arena_clear(&scratch);
    return result;
}
