/* Matching tokens against the patterns in which the grammar is written.
 *
 *   word , .    that token, in any letter case     #   a number
 *   {a|b c}     the first choice that matches      %   a number, or "a", "an", "another" as 1
 *   [a|b c]     likewise, or nothing               $   a price, such as (2)
 *   a|b c       choices of the whole pattern       @   a kind of card, such as "Taunt minions"
 *                                                  ^   a proper name
 * A choice that has matched is not tried again, so the longer of two goes first. */
#ifndef OUTS_CATALOG_TEXT_PHRASE_H
#define OUTS_CATALOG_TEXT_PHRASE_H

#include "catalog/text/tokens.h"

/* Texts ask for minions by their Attack only when it is this low. */
enum { MOST_TAGGED_ATTACK = 1 };

typedef struct card_kind {
    char tag[64]; /* empty for any card */
    bool vague;   /* narrower than `tag`, in a way that no tag tells */
    bool minion;  /* it can only be a minion */
} card_kind;

/* What the signs of the last pattern to match stood for. */
typedef struct captures {
    int32_t numbers[4]; /* in order; 0 where there was none */
    uint32_t number_count;
    bool boosted;
    card_kind kind;
    size_t name_start;
    size_t name_end;
} captures;

typedef struct cursor {
    const token *tokens;
    size_t at;
    captures got;
} cursor;

/* Moves past the pattern if it comes next; otherwise changes nothing. */
bool take(cursor *words, const char *pattern);

bool comes_next(const cursor *words, const char *pattern);

/* At a full stop, a semicolon, a closing quotation mark or the end of the text. */
bool at_sentence_end(const cursor *words);

/* kinds.c: what `@` matches. */
bool take_kind(cursor *words, card_kind *kind);

/* kinds.c: adds a tag that a card must match too. */
void narrow_kind(card_kind *kind, const char *tag);
void narrow_by_number(card_kind *kind, const char *comparison, int32_t number);

/* kinds.c: the tag for one of HearthstoneJSON's mechanics; NULL if it is no keyword. */
const char *keyword_tag(const char *mechanic);

/* kinds.c: the tribes' tags, then NULL. */
extern const char *const tribe_tags[];

#endif
