#include "request/cards/card_index.h"

#include <string.h>

enum { MOST_SUGGESTIONS = 40 };

bool card_index_init(card_index *index, card_asking *cards, bool with_tags)
{
    *index = (card_index){.cards = cards, .with_tags = with_tags};
    const card_pool *pool = &index->cards->pool;
    bool ok = true;
    for (uint32_t place = 0; ok && place < pool->turn.card_count; place++) {
        const card *rules = &pool->turn.cards[place].rules;
        const char *plain = card_pool_plain_name(pool, place);
        const char *type = card_type_name(rules->type);
        ok = name_index_add(&index->words, rules->name, place, pool->why) &&
             (strcmp(plain, rules->name) == 0 ||
              name_index_add(&index->words, plain, place, pool->why)) &&
             (!with_tags || !type || name_index_add(&index->words, type, place, pool->why));
        for (uint32_t i = 0; ok && with_tags && i < rules->tag_count; i++) {
            ok = name_index_add(&index->words, rules->tags[i], place, pool->why);
        }
    }
    name_index_sort(&index->words);
    return ok;
}

void card_index_clear(card_index *index)
{
    name_index_clear(&index->words);
}

static const char *name_of_id(const card_pool *pool, const char *typed)
{
    uint32_t id = 0;
    name_is_number(typed, &id);
    for (uint32_t place = 0; id > 0 && place < pool->turn.card_count; place++) {
        if (pool->sources[place].id == id) {
            return pool->turn.cards[place].rules.name;
        }
    }
    return typed;
}

name_range card_index_match(const card_index *index, const char *typed, bool begun)
{
    name_key key;
    name_fold(name_of_id(&index->cards->pool, typed), &key);
    name_range found = name_index_equal(&index->words, &key);
    if (found.count > 0 || !begun) {
        return found;
    }
    found = name_index_starting(&index->words, &key);
    bool unique =
        found.count > 0 && strcmp(found.first->key, found.first[found.count - 1].key) == 0;
    return unique ? found : (name_range){0};
}

static bool knows_word(void *context, const char *typed)
{
    name_range found = card_index_match(context, typed, true);
    return found.count > 0 && name_has_commas_of(found.first->name, typed);
}

name_oracle card_index_oracle(card_index *index)
{
    return (name_oracle){knows_word, index};
}

static name_matches near_words(card_index *index, const char *typed)
{
    name_matches near = {0};
    if (index->unmatched++ < MOST_SUGGESTIONS) {
        name_key key;
        name_fold(typed, &key);
        name_matches_add_range(&near, name_index_starting(&index->words, &key));
        name_matches_add_near(&near, &index->words, &key);
    }
    return near;
}

bool card_index_report(card_index *index, const field *at, const char *typed, unmatched_rule rule)
{
    name_matches near = near_words(index, typed);
    text words = {0};
    text_printf(&words, "no card of this %s matches \"%.80s\"",
                rule == UNMATCHED_FAILS ? "deck" : "position", typed);
    if (near.count > 0) {
        text_add(&words, "; did you mean ");
        name_matches_write(&near, &words);
        text_add(&words, "?");
    } else if (rule == UNMATCHED_FAILS && index->with_tags) {
        text_printf(&words, "; if it is a tag, give its cards, as in %.80s=NAME, NAME", typed);
    }
    failure note;
    field place = *at;
    bool refuse = rule == UNMATCHED_FAILS || (rule == UNMATCHED_SLIP_FAILS && near.count > 0);
    place.why = refuse ? at->why : &note;
    (void)field_invalid(&place, "%s", text_string(&words));
    if (!refuse) {
        card_warn(index->cards, "%s", note.message);
    }
    text_clear(&words);
    return !refuse;
}
