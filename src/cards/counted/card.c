#include "cards/counted/card.h"

#include <stdlib.h>
#include <string.h>

bool card_init_unplayable(card *made, const char *name, card_type type, failure *why)
{
    *made = (card){.name = strdup(name), .type = type, .unplayable = true};
    return made->name || fail_memory(why);
}

static bool has_tag(const card *tested, const char *tag)
{
    for (uint32_t i = 0; i < tested->tag_count; i++) {
        if (strcmp(tested->tags[i], tag) == 0) {
            return true;
        }
    }
    return false;
}

bool card_add_tag(card *tagged, const char *tag, failure *why)
{
    if (has_tag(tagged, tag)) {
        return true;
    }
    char **tags = realloc(tagged->tags, (tagged->tag_count + 1) * sizeof *tags);
    if (!tags) {
        return fail_memory(why);
    }
    tagged->tags = tags;
    tags[tagged->tag_count] = strdup(tag);
    if (!tags[tagged->tag_count]) {
        return fail_memory(why);
    }
    tagged->tag_count++;
    return true;
}

static void clear_effects(effect_list *list)
{
    for (uint32_t i = 0; i < list->count; i++) {
        effect *item = &list->items[i];
        for (uint32_t branch = 0; branch < item->branch_count; branch++) {
            clear_effects(&item->branches[branch]);
        }
        free(item->branches);
        free(item->tag);
        free(item->counter);
        free(item->card_name);
    }
    free(list->items);
}

void card_clear(card *gone)
{
    for (uint32_t i = 0; i < gone->tag_count; i++) {
        free(gone->tags[i]);
    }
    for (uint32_t i = 0; i < gone->cut_count; i++) {
        free(gone->cuts[i].counter);
    }
    free(gone->cuts);
    free(gone->tags);
    free(gone->name);
    free(gone->needs);
    clear_effects(&gone->on_play);
    clear_effects(&gone->aura);
    *gone = (card){0};
}

const char *card_type_name(card_type type)
{
    static const char *const names[] = {"spell", "minion", "weapon", "power", NULL};
    return names[type];
}

static bool is_called(const card *tested, const char *word)
{
    const char *type = card_type_name(tested->type);
    return strcmp(tested->name, word) == 0 || (type && strcmp(type, word) == 0) ||
           has_tag(tested, word);
}

/* "cost=2", "cost>=5" or "cost<=3". A blank, or a card known only by name, has no cost. */
static bool has_cost(const card *tested, const char *term)
{
    bool known = tested->type != CARD_UNTYPED || tested->tag_count > 0;
    if (!known || strncmp(term, "cost", 4) != 0) {
        return false;
    }
    char side = term[4];
    const char *equals = term + 4 + (side == '>' || side == '<');
    if (equals[0] != '=' || !equals[1] || equals[1 + strspn(equals + 1, "0123456789")]) {
        return false;
    }
    unsigned long bound = strtoul(equals + 1, NULL, 10);
    return tested->cost == bound || (side == '>' && tested->cost > bound) ||
           (side == '<' && tested->cost < bound);
}

static bool matches_terms(const card *tested, const char *terms)
{
    for (;;) {
        char term[CARD_MOST_TERM_BYTES + 1] = "";
        size_t length = strcspn(terms, "&");
        if (length > CARD_MOST_TERM_BYTES) {
            return false;
        }
        memcpy(term, terms, length);
        bool negated = term[0] == '!';
        if ((is_called(tested, term + negated) || has_cost(tested, term + negated)) == negated) {
            return false;
        }
        if (!terms[length]) {
            return true;
        }
        terms += length + 1;
    }
}

bool card_matches(const card *tested, const char *tag)
{
    return !tag || is_called(tested, tag) || matches_terms(tested, tag);
}

static bool visit_list(const effect_list *list, effect_visitor *visit, void *context)
{
    for (uint32_t i = 0; i < list->count; i++) {
        const effect *item = &list->items[i];
        if (!visit(context, item)) {
            return false;
        }
        for (uint32_t branch = 0; branch < item->branch_count; branch++) {
            if (!visit_list(&item->branches[branch], visit, context)) {
                return false;
            }
        }
    }
    return true;
}

bool card_visit_effects(const card *visited, effect_visitor *visit, void *context)
{
    return visit_list(&visited->on_play, visit, context) &&
           visit_list(&visited->aura, visit, context);
}
