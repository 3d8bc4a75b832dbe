/* The body of an ability: actions joined into sentences, under conditions and choices. */
#include "catalog/text/reader.h"

enum { MOST_DEPTH = 8, MOST_CHOICES = 3 };

static const char progress_note[] =
    "( {# left !|ready !|+ # attack / + # health|chosen randomly} )";

/* The card may by now do more than its text says. */
static const char growth_note[] = "( {upgrades when you have # mana|blossoms in # turns} . )";

/* "Choose a minion." aims the sentences that follow. */
static bool read_aiming(reader *in)
{
    target chosen;
    if (!accept_words(in, "choose") || !read_target(in, &chosen) || chosen.reach != REACH_CHOSEN ||
        chosen.heroes || chosen.unplayed) {
        return false;
    }
    aim_kindly(in, &chosen);
    /* "It" may then be on either side. */
    in->it = chosen.side == SIDE_BOTH ? IT_UNKNOWN : in->it;
    return true;
}

/* More of an action that only harms minions harms more of them. */
static bool read_repetition(reader *in)
{
    if (in->last_verb != VERB_DEAL || in->last_target.heroes ||
        !accept_words(in, "cast this again|repeat {until one dies|to the left or right , dealing # "
                          "more damage each time}")) {
        return false;
    }
    target again = in->last_target;
    again.reach = REACH_ALL;
    harm_minions(in, &again, true);
    return true;
}

static bool read_action(reader *in)
{
    static bool (*const families[])(reader *) = {
        read_stock_action, read_damage,  read_draw,    read_new_card, read_summon, read_equip,
        read_buff,         read_removal, read_healing, read_discount, read_aiming, read_repetition,
    };
    (void)accept_words(in, "also");
    const cursor start = in->words;
    const referent it = in->it;
    const verb last_verb = in->last_verb;
    in->stuck_at = start.at;
    for (size_t i = 0; i < COUNT_OF(families) && in->depth < MOST_DEPTH; i++) {
        /* A family that gives up halfway must leave nothing behind. */
        meaning outer = begin_meaning(in);
        in->phrase_start = start.at;
        bool read = families[i](in);
        meaning action = end_meaning(in, outer);
        if (read) {
            in->failed |= json_array_extend(in->now.effects, action.effects) != 0;
            absorb_meaning(in, &action);
            return effects_fit(in->now.effects);
        }
        meaning_clear(&action);
        in->words = start;
        in->it = it;
        in->last_verb = last_verb;
    }
    return false;
}

bool read_actions(reader *in)
{
    (void)accept_words(in, "and|then");
    uint32_t clauses = 0;
    do {
        if (!read_action(in)) {
            return false;
        }
        clauses++;
    } while (accept_words(in, "[,] {and|then} [then]|,"));
    in->clauses = clauses;
    return true;
}

static bool end_sentence(reader *in)
{
    (void)accept_words(in, progress_note);
    if (!at_sentence_end(&in->words)) {
        return comes_ability(in) && in->words.tokens[in->words.at].capital;
    }
    (void)accept_words(in, ".|!");
    (void)accept_words(in, progress_note);
    size_t start = in->words.at;
    if (accept_words(in, growth_note)) {
        in->phrase_start = start;
        return effects_may_hurt(in->now.effects) ? cannot_follow(in) : leave_out(in);
    }
    return true;
}

static bool at_body_end(const reader *in)
{
    return in->words.tokens[in->words.at].kind == TOKEN_END || comes_next(&in->words, ";|\"") ||
           comes_ability(in);
}

static bool read_sentences(reader *in, bool after_condition);

bool read_conditional(reader *in, const condition *test, size_t replaced, bool whole_body)
{
    size_t start = in->phrase_start;
    meaning outer = begin_meaning(in);
    bool read = in->depth < MOST_DEPTH;
    bool instead = false;
    const verb verb_before = in->last_verb;
    const uint32_t clauses_before = in->clauses;
    if (read && whole_body && comes_next(&in->words, "if|spend")) {
        read = read_sentences(in, false);
    } else if (read) {
        /* What a new card comes with is of no matter, as it is never played. */
        read = (in->it == IT_NEW_CARD && accept_words(in, "with a dark gift")) || read_actions(in);
        instead = read && accept_words(in, "instead");
        /* Otherwise the text doesn't show which of the actions before is replaced. */
        bool alike =
            in->clauses == clauses_before && (in->last_verb == verb_before || in->sentences == 1);
        if (instead && !alike) {
            cannot_follow(in);
        }
        read = read && end_sentence(in) &&
               (!whole_body || at_body_end(in) || read_sentences(in, instead));
    }
    meaning inner = end_meaning(in, outer);
    in->phrase_start = start;
    if (read) {
        json_t *otherwise = cut_effects(in, instead ? replaced : SIZE_MAX);
        emit_conditional(in, test, json_incref(inner.effects), otherwise);
    }
    absorb_meaning(in, &inner);
    return read && effects_fit(in->now.effects);
}

static bool read_corpse_cost(reader *in, size_t replaced)
{
    condition test = {.counter = "corpses", .at_least = number_read(in, 0)};
    if (!read_conditional(in, &test, replaced, false)) {
        return false;
    }
    emit(in, make_if(in, test.counter, test.at_least,
                     make(in, "[{sssi}]", "add", test.counter, "n", -test.at_least), NULL));
    return true;
}

/* What playing the card later brings is out of the model's sight, unless that card is a blank. */
static bool read_if_played(reader *in)
{
    size_t start = in->phrase_start;
    bool never_played = in->it == IT_NEW_CARD;
    meaning outer = begin_meaning(in);
    bool read =
        (never_played && accept_words(in, "also pick one of the others|draw the original")) ||
        read_actions(in);
    meaning later = end_meaning(in, outer);
    in->phrase_start = start;
    if (never_played || (!later.obstacle && json_array_size(later.effects) == 0)) {
        leave_out(in);
    } else {
        cannot_follow(in);
    }
    meaning_clear(&later);
    return read && end_sentence(in);
}

static bool read_options(reader *in)
{
    int32_t times = accept_words(in, "one") ? 1 : accept_words(in, "twice") ? 2 : MOST_CHOICES;
    (void)accept_words(in, "[thrice] {-|:}");
    json_t *options = make(in, "[]");
    bool read = in->depth < MOST_DEPTH;
    do {
        meaning outer = begin_meaning(in);
        read = read && read_body(in);
        meaning option = end_meaning(in, outer);
        outer = begin_meaning(in);
        emit_aimed(in, &option, true);
        option = end_meaning(in, outer);
        append(in, options, json_incref(option.effects));
        absorb_meaning(in, &option);
    } while (read && accept_words(in, "; [or]"));
    for (int32_t i = 0; i < times; i++) {
        emit(in, make(in, "{sO}", "choose", options));
    }
    read = read && json_array_size(options) > 1;
    json_decref(options);
    return read && effects_fit(in->now.effects);
}

static bool read_sentences(reader *in, bool after_condition)
{
    size_t previous = json_array_size(in->now.effects);
    do {
        size_t first = json_array_size(in->now.effects);
        in->stuck_at = in->phrase_start = in->words.at;
        condition test = {0};
        bool read = false;
        bool conditional = true;
        if (accept_words(in, "if you play it this turn ,")) {
            read = read_if_played(in);
        } else if (accept_words(in, "if")) {
            read = read_condition(in, &test) && accept_words(in, ",") &&
                   read_conditional(in, &test, previous, false);
        } else if (accept_words(in, "spend % {corpse|corpses} to")) {
            read = read_corpse_cost(in, previous);
        } else if (comes_next(&in->words, "choose {one|twice|thrice} {-|:}")) {
            read = !after_condition && accept_words(in, "choose") && read_options(in);
        } else if (after_condition) {
            /* The text doesn't show whether the condition reaches this far. */
            read = read_conditional(in, &test, previous, false);
        } else {
            read = read_actions(in) && end_sentence(in);
            conditional = false;
        }
        if (!read) {
            return false;
        }
        in->sentences++;
        after_condition |= conditional;
        previous = json_array_size(in->now.effects) > first ? first : previous;
        in->last_sentence = previous;
    } while (!at_body_end(in));
    return true;
}

bool read_body(reader *in)
{
    return read_sentences(in, false);
}

bool read_quoted_ability(reader *in)
{
    reader before = *in;
    meaning outer = begin_meaning(in);
    bool read = in->depth < MOST_DEPTH && accept_words(in, "\" deathrattle :") && read_body(in) &&
                accept_words(in, "\"");
    meaning quoted = end_meaning(in, outer);
    meaning_clear(&quoted);
    in->phrase_start = before.phrase_start;
    in->it = before.it;
    in->traits = before.traits;
    return read;
}
