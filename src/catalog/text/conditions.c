/* "If ..." and "for each ...". Where a position can't tell, the worse case is taken. */
#include <stdio.h>
#include <string.h>

#include "catalog/text/reader.h"

enum {
    NEGATED = 1,
    AT_LEAST = 2, /* the counter may fall short of the truth */
    ONE_MORE = 4, /* "or less": the bound is one above the number */
    PER_KIND = 8  /* the counter's name ends in the kind's tag */
};

typedef struct counted_phrase {
    const char *pattern;
    const char *counter;
    unsigned flags;
} counted_phrase;

static const counted_phrase counted_conditions[] = {
    {"{you're|you are} holding {a|an|another|any} @", "holding:", PER_KIND},
    {"{you're|you are} holding no @", "holding:", PER_KIND | NEGATED},
    {"your hand is empty", "holding:", NEGATED},
    {"{you have|your hand has} # or more cards [in [your] hand]", "holding:", 0},
    {"{you have|your hand has} # or {less|fewer} cards [in [your] hand]",
     "holding:", NEGATED | ONE_MORE},
    {"your deck is empty", "deck:", NEGATED},
    {"your deck {has|contains} no @", "deck:", PER_KIND | NEGATED},
    {"{you've|you have|you} {played|cast} {a|an|another} @ this turn", "played:", PER_KIND},
    {"you {played|cast} {a|an} @ last turn", "last_turn:", PER_KIND},
    {"you control a secret", "secrets", 0},
    {"your hero [has] attacked this turn", "hero:attacks", 0},
    {"{you're overloaded|you have overloaded mana crystals}", "overload", AT_LEAST},
    {"you have # mana crystals", "mana_crystals", AT_LEAST},
};

static const char *const unknown_conditions[] = {
    "your deck {has|started with} {no duplicates|only {odd|even} - cost cards}",
    "your deck started with # cards of different costs",
    "{you've|you} {played|cast} {a higher cost card|% @} while holding this",
    "{you've|you} {played|cast|summoned} % [other] @ this game",
    "you've {discovered this turn|imbued your hero power {twice|# times}}",
    "you've restored health this turn|your armor changed this turn",
    "you control {at least #|# or more|no|%} [other] [frozen|damaged] @",
    "your opponent {has|controls} {at least #|# or more|no|%} [frozen|damaged] @",
    "{you have|your hero has|your opponent has} {# or {more|less}|at least #} {health|armor}",
    "you {don't have any|have} armor|you have spell damage",
    "you have the mana to play the card this turn|you have any unspent mana",
    "{it|that|this} {dies|survives|kills {it|the minion|a minion}}|{any|none} die",
    "{it's|it is} {{a|an} @|already frozen|frozen|damaged|your opponent's turn}",
    "it has # or {more|less} attack|{it|this} costs $ [or {more|less}]",
    "this is exactly in the center of your hand|any are still damaged",
    "{any|your opponent's|your} hero {took|has taken} damage this turn",
    "your opponent is holding {# or more cards|^}|you had # {^ die this game|or more}",
    "a {friendly @|minion} died {this turn|after your last turn}",
};

static const counted_phrase counted_tallies[] = {
    {"{other card|card} {you've|you} played this turn", "played", 0},
    {"@ {you've|you} {played|cast} this turn", "played:", PER_KIND},
    {"enemy minion|minion your opponent controls", "enemy:targets", 0},
};

static const char *const unknown_tallies[] = {
    "[different] spell school you've cast this game|turn in a row you've played {a|an} @",
    "card you played this game that didn't start in your deck",
    "[other] @ {you've|you} {played|cast|summoned|equipped} {this {game|turn}|last turn}",
    "[friendly] @ {[you've|you] {drawn|discarded}|that died} this {game|turn}",
    "[other] [friendly|damaged] @ {you control|on the battlefield|in your [opponent's] hand}",
    "[other] {friendly|enemy} @|attack of your weapon|of your mana crystals",
    "armor you have|health your hero is missing",
    "damage {dealt to your opponent this turn|you've taken on your turns this game}",
    "time {a card was drawn , played , or destroyed|you've used your hero power this game}",
    "time your hero's health changed during your turns",
};

static void name_counter(condition *test, const char *prefix, const char *tag)
{
    (void)snprintf(test->counter, sizeof test->counter, "%s%s", prefix, tag);
}

static bool read_counted(reader *in, const counted_phrase *rows, size_t count, condition *test)
{
    for (const counted_phrase *row = rows; row < rows + count; row++) {
        if (!accept_words(in, row->pattern)) {
            continue;
        }
        const captures *got = &in->words.got;
        *test = (condition){.at_least = got->number_count > 0 ? got->numbers[0] : 1,
                            .negated = row->flags & NEGATED,
                            .may_hold_anyway = row->flags & AT_LEAST};
        test->at_least += (row->flags & ONE_MORE) && test->at_least < 1000;
        if (!got->kind.vague) {
            name_counter(test, row->counter, row->flags & PER_KIND ? got->kind.tag : "");
        }
        return true;
    }
    return false;
}

static bool read_unknown(reader *in, const char *const *patterns, size_t count, condition *test)
{
    *test = (condition){0};
    for (size_t i = 0; i < count; i++) {
        if (accept_words(in, patterns[i])) {
            return true;
        }
    }
    return false;
}

bool read_condition(reader *in, condition *test)
{
    if (in->it == IT_ENEMY_HERO && accept_words(in, "it dies|that kills {it|a minion}")) {
        /* Only another choice of target could make it so. */
        *test = (condition){.never = true};
        return true;
    }
    if (in->it == IT_ENEMY_HERO && accept_words(in, "it {was|is} already frozen")) {
        *test = (condition){.counter = "frozen", .at_least = 1};
        return comes_next(&in->words, ", deal # damage instead");
    }
    cursor words = in->words;
    if (take(&words, "you control {a|an} @") && words.got.kind.minion) {
        /* The model's own minions never die, so one played this turn is still there. */
        in->words = words;
        *test = (condition){.at_least = 1, .may_hold_anyway = true};
        narrow_kind(&words.got.kind, "!out of reach");
        if (!words.got.kind.vague) {
            name_counter(test, "played:", words.got.kind.tag);
        }
        return true;
    }
    if (accept_words(in, "you have a weapon [equipped]")) {
        /* The hero's attack may have broken it. */
        *test = (condition){.counter = "weapon:attack", .at_least = 1, .doubt = "hero:attacks"};
        return true;
    }
    return read_counted(in, counted_conditions, COUNT_OF(counted_conditions), test) ||
           read_unknown(in, unknown_conditions, COUNT_OF(unknown_conditions), test);
}

bool read_tally(reader *in, condition *tally)
{
    return read_counted(in, counted_tallies, COUNT_OF(counted_tallies), tally) ||
           read_unknown(in, unknown_tallies, COUNT_OF(unknown_tallies), tally);
}

bool read_condition_label(reader *in, condition *test)
{
    *test = (condition){.at_least = 1};
    if (accept_words(in, "combo :")) {
        name_counter(test, "played", "");
    } else if (accept_words(in, "outcast :")) {
        name_counter(test, "card:outcast", "");
        test->may_hold_anyway = true;
    } else if (accept_words(in, "finale :")) {
        name_counter(test, "turn:mana", "");
        test->negated = true;
    } else if (accept_words(in, "kindred :")) {
        if (strlen(in->facts->name) < sizeof test->counter - sizeof "kindred:") {
            name_counter(test, "kindred:", in->facts->name);
        }
    } else if (accept_words(in, "manathirst $ :")) {
        name_counter(test, "mana_crystals", "");
        test->at_least = number_read(in, 0);
        test->may_hold_anyway = true;
    } else {
        return accept_words(in, "{infuse $|corrupt|quickdraw} :");
    }
    return true;
}

/* 0 unless the list is one plain `damage`. */
static json_int_t sole_damage(const json_t *effects)
{
    const json_t *first = json_array_get(effects, 0);
    bool sole = json_array_size(effects) == 1 && json_object_size(first) == 1;
    return sole ? json_integer_value(json_object_get(first, "damage")) : 0;
}

/* The worse of two lists, which are borrowed. */
static json_t *make_worse(reader *in, json_t *then, json_t *otherwise)
{
    bool only_helps = json_array_size(otherwise) == 0 && !effects_may_hurt(then) &&
                      !effects_use(then, "missiles enemy:losses");
    bool deals_more = sole_damage(otherwise) > 0 && sole_damage(then) > sole_damage(otherwise);
    if (only_helps || deals_more) {
        return json_incref(otherwise);
    }
    return make(in, "[{s[OO]}]", "worst", then, otherwise);
}

void emit_conditional(reader *in, const condition *test, json_t *then, json_t *otherwise)
{
    json_t *made = NULL;
    if (json_equal(then, otherwise)) {
        made = json_incref(then);
    } else if (!test->counter[0]) {
        made = test->never ? json_incref(otherwise) : make_worse(in, then, otherwise);
        leave_out(in);
    } else {
        json_t *sure = json_incref(then);
        json_t *unsure =
            test->may_hold_anyway ? make_worse(in, then, otherwise) : json_incref(otherwise);
        if (test->doubt) {
            sure =
                make(in, "[o]", make_if(in, test->doubt, 1, make_worse(in, then, otherwise), sure));
        }
        made = make(in, "[o]",
                    make_if(in, test->counter, test->at_least, test->negated ? unsure : sure,
                            test->negated ? sure : unsure));
        if (test->may_hold_anyway || test->doubt) {
            leave_out(in);
        }
    }
    in->failed |= json_array_extend(in->now.effects, made) != 0;
    json_decref(made);
    json_decref(then);
    json_decref(otherwise);
}
