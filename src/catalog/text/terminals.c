#include "catalog/text/terminals.h"

#include <stdio.h>
#include <string.h>

#include "catalog/text/chart.h"
#include "catalog/text/resolve/named_cards.h"

enum { MOST_NAME_WORDS = 8 };

static bool is_one_of(const lexeme *piece, const char *marks)
{
    return piece->kind == LEXEME_MARK && strchr(marks, *piece->start);
}

static void add_number(chart *parse, uint32_t at, lexeme_kind kind, bool is_unboosted)
{
    if (parse->words[at].kind == kind) {
        char digits[24];
        int length = snprintf(digits, sizeof digits, is_unboosted ? "unboosted(%d)" : "%d",
                              parse->words[at].number);
        chart_add(parse, at + 1, digits, (size_t)length);
    }
}

static void read_number(chart *parse, uint32_t at)
{
    add_number(parse, at, LEXEME_NUMBER, false);
}

static void read_price(chart *parse, uint32_t at)
{
    add_number(parse, at, LEXEME_PRICE, false);
}

/* The game's spells mark with $ each number that Spell Damage raises. A user's needn't. */
static void read_damage_number(chart *parse, uint32_t at)
{
    bool has_marks = parse->card->dbf_id != 0 || strchr(parse->words[0].start, '$');
    bool is_spell = parse->card->type == LABEL_SPELL;
    add_number(parse, at, LEXEME_NUMBER, is_spell && has_marks && !parse->words[at].is_boosted);
}

static void add_quoted(chart *parse, uint32_t from, uint32_t to)
{
    text words = {0};
    chart_quote(parse, from, to, &words);
    chart_add(parse, to, text_string(&words), words.length);
    parse->out_of_memory |= words.failed;
    text_clear(&words);
}

static bool is_before_label(const lexeme *piece)
{
    return (lexeme_is(piece + 1, "battlecry") || lexeme_is(piece + 1, "deathrattle")) &&
           is_one_of(piece + 2, ":") && !lexeme_is(piece, "and");
}

/* Up to the end of the sentence. A full stop within quotes or brackets ends it only with them. */
static void read_rest(chart *parse, uint32_t at)
{
    uint32_t end = at;
    bool in_quotes = false;
    bool in_brackets = false;
    bool ended = false;
    while (end < parse->count && !ended) {
        const lexeme *piece = &parse->words[end++];
        in_quotes ^= is_one_of(piece, "\"");
        in_brackets = is_one_of(piece, "(") || (in_brackets && !is_one_of(piece, ")"));
        bool closes = is_one_of(piece, "\")") && end > at + 1 && is_one_of(piece - 1, ".!");
        ended = !in_quotes && !in_brackets &&
                (is_one_of(piece, ".!") || closes || is_before_label(piece));
    }
    end += end > at && is_one_of(&parse->words[end], "'") && !parse->words[end + 1].is_capital;
    if (end > at) {
        add_quoted(parse, at, end);
    }
}

static bool joins_name(const lexeme *piece)
{
    static const char *const joints[] = {"of", "the", "'s", "'",  "-", ",",
                                         ":",  "o",   "in", "to", "a"};
    for (size_t i = 0; i < COUNT_OF(joints); i++) {
        if (lexeme_is(piece, joints[i])) {
            return true;
        }
    }
    return false;
}

/* Where a name that starts at `at` may end next, after `end`; 0 if nowhere. */
static uint32_t next_name_end(const chart *parse, uint32_t at, uint32_t end)
{
    while (end > at && end < at + MOST_NAME_WORDS && joins_name(&parse->words[end])) {
        end++;
    }
    const lexeme *last = &parse->words[end];
    bool follows_hyphen = end > at && last->kind == LEXEME_WORD && is_one_of(last - 1, "-");
    return end < at + MOST_NAME_WORDS && (last->is_capital || follows_hyphen) ? end + 1 : 0;
}

/* Words with capitals, whether or not a card has that name. */
static void read_name(chart *parse, uint32_t at)
{
    for (uint32_t end = next_name_end(parse, at, at); end; end = next_name_end(parse, at, end)) {
        add_quoted(parse, at, end);
        if (is_one_of(&parse->words[end], ",:") || lexeme_is(&parse->words[end], "to")) {
            break;
        }
    }
}

/* The name of a card that the oracle knows, in the singular or the plural. */
static void read_known_name(chart *parse, uint32_t at, bool tokens_only)
{
    text words = {0};
    for (uint32_t end = next_name_end(parse, at, at); end; end = next_name_end(parse, at, end)) {
        text_truncate(&words, 0);
        chart_quote(parse, at, end, &words);
        wanted_card wanted = {.name = text_string(&words), .attack = -1, .type = LABEL_COUNT};
        const printed_card *found = named_card_find(parse->oracle, parse->card, &wanted);
        if (found && !(tokens_only && found->collectible)) {
            text_truncate(&words, 0);
            named_card_write(found, &words);
            chart_add(parse, end, text_string(&words), words.length);
        }
    }
    parse->out_of_memory |= words.failed;
    text_clear(&words);
}

static void read_card_name(chart *parse, uint32_t at)
{
    read_known_name(parse, at, false);
}

static void read_token_card(chart *parse, uint32_t at)
{
    read_known_name(parse, at, true);
}

static void add_if(chart *parse, uint32_t at, bool holds)
{
    if (holds) {
        chart_add(parse, at, "", 0);
    }
}

/* The end of a sentence, with its full stop if it has one. */
static void read_stop(chart *parse, uint32_t at)
{
    const lexeme *piece = &parse->words[at];
    if (is_one_of(piece, ".!")) {
        chart_add(parse, at + 1, "", 0);
        return;
    }
    bool after_rest = at > 0 && is_one_of(piece - 1, ".!");
    bool after_stop = at > 1 && is_one_of(piece - 1, "\"')") && is_one_of(piece - 2, ".!");
    bool before_label = piece->is_capital && is_one_of(piece + 1, ":");
    bool after_quote = at > 0 && is_one_of(piece - 1, "\"") && piece->is_capital;
    add_if(parse, at,
           piece->kind == LEXEME_END || is_one_of(piece, "\"") || after_rest || after_stop ||
               before_label || after_quote);
}

/* What follows a keyword that stands alone, as "Taunt" in "Taunt minions cost ..." does not. */
static void read_break(chart *parse, uint32_t at)
{
    uint32_t end = at + is_one_of(&parse->words[at], ".,");
    const lexeme *next = &parse->words[end];
    if (next->is_capital || next->kind == LEXEME_END || is_one_of(next, "\"(+") ||
        is_one_of(&parse->words[at], ".") ||
        (next->kind == LEXEME_NUMBER && is_one_of(next + 1, "%"))) {
        chart_add(parse, end, "", 0);
    }
}

/* Before a word that only an action starts with. */
static void read_at_order(chart *parse, uint32_t at)
{
    static const char *const orders[] = {
        "add",     "cast",     "change",    "choose",    "copy",    "deal",   "destroy",
        "discard", "discover", "draw",      "equip",     "fill",    "gain",   "get",
        "give",    "it",       "otherwise", "put",       "reduce",  "repeat", "replace",
        "restore", "return",   "set",       "shuffle",   "silence", "spend",  "summon",
        "swap",    "then",     "they",      "transform", "trigger"};
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        add_if(parse, at, lexeme_is(&parse->words[at], orders[i]));
    }
}

static void read_text_start(chart *parse, uint32_t at)
{
    add_if(parse, at, at == 0);
}

static void read_text_end(chart *parse, uint32_t at)
{
    add_if(parse, at, at == parse->count);
}

static void read_if_minion(chart *parse, uint32_t at)
{
    add_if(parse, at, parse->card->type == LABEL_MINION);
}

static void read_if_users(chart *parse, uint32_t at)
{
    add_if(parse, at, parse->card->dbf_id == 0);
}

static void read_if_catalogued(chart *parse, uint32_t at)
{
    add_if(parse, at, parse->card->dbf_id != 0);
}

static void read_if_spell(chart *parse, uint32_t at)
{
    add_if(parse, at, parse->card->type == LABEL_SPELL);
}

static void read_if_weapon(chart *parse, uint32_t at)
{
    add_if(parse, at, parse->card->type == LABEL_WEAPON);
}

static void read_if_location(chart *parse, uint32_t at)
{
    add_if(parse, at, parse->card->type == LABEL_LOCATION);
}

static void read_if_power(chart *parse, uint32_t at)
{
    add_if(parse, at, parse->card->type == LABEL_POWER);
}

static void read_if_enchantment(chart *parse, uint32_t at)
{
    add_if(parse, at, parse->card->type == LABEL_ENCHANTMENT);
}

static void read_if_sigil(chart *parse, uint32_t at)
{
    add_if(parse, at, printed_has(parse->card, LABEL_SIGIL));
}

/* Where a standing rule can be meant: on a card that stays in play, or within quotes. */
static void read_if_lasting(chart *parse, uint32_t at)
{
    bool in_quotes = false;
    for (uint32_t i = 0; i < at; i++) {
        in_quotes ^= is_one_of(&parse->words[i], "\"");
    }
    uint8_t type = parse->card->type;
    bool is_passive = type == LABEL_POWER && lexeme_is(&parse->words[0], "passive");
    bool stays = type == LABEL_MINION || type == LABEL_WEAPON || type == LABEL_LOCATION ||
                 type == LABEL_ENCHANTMENT || printed_has(parse->card, LABEL_SIGIL) ||
                 printed_has(parse->card, LABEL_OBJECTIVE);
    /* A user's spell has no label to show it. */
    stays |= parse->card->dbf_id == 0 && strstr(parse->words[0].start, ". Lasts ");
    add_if(parse, at, in_quotes || is_passive || stays);
}

static const struct {
    const char *name;
    terminal_reader *read;
} terminals[] = {
    {"number", read_number},
    {"price", read_price},
    {"damage number", read_damage_number},
    {"rest", read_rest},
    {"name", read_name},
    {"card name", read_card_name},
    {"stop", read_stop},
    {"break", read_break},
    {"at order", read_at_order},
    {"text start", read_text_start},
    {"text end", read_text_end},
    {"if minion", read_if_minion},
    {"if users", read_if_users},
    {"if catalogued", read_if_catalogued},
    {"if spell", read_if_spell},
    {"if weapon", read_if_weapon},
    {"if location", read_if_location},
    {"if power", read_if_power},
    {"if enchantment", read_if_enchantment},
    {"if sigil", read_if_sigil},
    {"token card", read_token_card},
    {"if lasting", read_if_lasting},
};

terminal_reader *terminal_named(const char *name, size_t length)
{
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        if (strlen(terminals[i].name) == length && memcmp(terminals[i].name, name, length) == 0) {
            return terminals[i].read;
        }
    }
    return NULL;
}
