#include "request/cards/log_deck.h"

#include <stdio.h>

#include "formats/logs/position.h"
#include "render/answer_values.h"
#include "request/cards/engine_catalog.h"
#include "request/request.h"

json_t *log_deck_read_list(outs_engine *engine, const field *list)
{
    json_t *request =
        json_pack("{sssOss}", "ask", "cards.deck", "list", list->value, "game", "hearthstone");
    if (!request) {
        (void)fail_memory(list->why);
        return NULL;
    }
    json_t *deck = request_answer(engine, request, list->why);
    json_t *rows = json_incref(json_object_get(deck, "cards"));
    json_decref(deck);
    json_decref(request);
    return rows;
}

static json_int_t count_at(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

/* Cards are matched by name, since a game may use another printing than the list names. */
static const char *name_of_row(const card_library *cards, const json_t *row)
{
    uint32_t index = library_find_dbf_id(cards, (uint32_t)count_at(row, "id"));
    return index == CARD_NOT_FOUND ? string_at(row, "name") : library_facts(cards, index)->name;
}

static bool count_seen(const card_library *cards, json_t *seen, json_t *by_name)
{
    const char *id = NULL;
    const json_t *copies = NULL;
    json_object_foreach (seen, id, copies) {
        uint32_t index = library_find_id(cards, id);
        const char *name = index == CARD_NOT_FOUND ? id : library_facts(cards, index)->name;
        if (!log_count_card(by_name, name, (int32_t)json_integer_value(copies))) {
            return false;
        }
    }
    return true;
}

/* Takes each row's copies out of `seen`, and adds those that are left over to `undrawn`. */
static bool deal_rows(const card_library *cards, const json_t *rows, json_t *seen, json_t *undrawn,
                      json_int_t *left)
{
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        const char *name = name_of_row(cards, row);
        json_int_t copies = count_at(row, "count");
        json_int_t drawn = count_at(seen, name) < copies ? count_at(seen, name) : copies;
        char id[24];
        snprintf(id, sizeof id, "%" JSON_INTEGER_FORMAT, count_at(row, "id"));
        *left += copies - drawn;
        if (!log_count_card(seen, name, -drawn) ||
            (copies > drawn &&
             !log_count_card(undrawn, count_at(row, "id") ? id : name, copies - drawn))) {
            return false;
        }
    }
    return true;
}

static bool check_fit(json_t *seen, json_int_t left, json_int_t unseen, failure *misfit)
{
    const char *name = NULL;
    const json_t *copies = NULL;
    json_object_foreach (seen, name, copies) {
        if (json_integer_value(copies) > 0) {
            return fail_invalid(misfit, "the list is short of %s, which was in the deck", name);
        }
    }
    return left == unseen ||
           fail_invalid(misfit,
                        "the list leaves %" JSON_INTEGER_FORMAT " cards undrawn, and the game left "
                        "%" JSON_INTEGER_FORMAT,
                        left, unseen);
}

json_t *log_deck_undrawn(outs_engine *engine, const json_t *rows, const json_t *player,
                         failure *misfit)
{
    const card_library *cards = engine_library(engine);
    json_t *seen = json_object();
    json_t *undrawn = json_object();
    json_int_t left = 0;
    bool ok = cards && undrawn && count_seen(cards, json_object_get(player, "seen"), seen) &&
                      deal_rows(cards, rows, seen, undrawn, &left)
                  ? check_fit(seen, left, count_at(player, "unseen"), misfit)
                  : fail_memory(misfit);
    json_decref(seen);
    if (!ok) {
        json_decref(undrawn);
    }
    return ok ? undrawn : NULL;
}

static json_t *deck_of(const json_t *position)
{
    return json_object_get(json_object_get(position, "you"), "deck");
}

json_int_t log_deck_blanks(const json_t *position)
{
    return count_at(deck_of(position), "blank");
}

bool log_deck_fill(json_t *position, json_t *undrawn)
{
    json_t *deck = deck_of(position);
    const char *card = NULL;
    const json_t *copies = NULL;
    json_object_foreach (undrawn, card, copies) {
        json_int_t count = json_integer_value(copies);
        if (count <= log_deck_blanks(position) &&
            (!log_count_card(deck, card, count) || !log_count_card(deck, "blank", -count))) {
            return false;
        }
    }
    if (log_deck_blanks(position) == 0) {
        json_object_del(deck, "blank");
    }
    return true;
}
