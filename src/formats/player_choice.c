#include "formats/player_choice.h"

#include <string.h>

#include "core/text.h"
#include "darts/match/record.h"

static void list_name(listed_names *list, const char *name)
{
    size_t known = list->count == PLAYERS_LISTED ? PLAYERS_LISTED : 0;
    while (known < list->count && !names_match(list->names[known], name)) {
        known++;
    }
    if (known == list->count && known < PLAYERS_LISTED) {
        list->names[list->count++] = name;
    }
}

void player_choice_offer(player_choice *choice, const char *name)
{
    if (!name || !*name || choice->exact) {
        return;
    }
    choice->exact = names_match(name, choice->wanted) ? name : NULL;
    list_name(&choice->all, name);
    if (strcasestr(name, choice->wanted)) {
        list_name(&choice->holding, name);
    }
}

bool player_choice_settle(const player_choice *choice, const char **chosen, failure *why)
{
    *chosen =
        choice->exact || choice->holding.count != 1 ? choice->exact : choice->holding.names[0];
    if (*chosen || choice->all.count == 0) {
        return *chosen || !*choice->wanted ||
               fail_invalid(why, "names no players, so leave the player out");
    }
    const listed_names *shown = choice->holding.count > 0 ? &choice->holding : &choice->all;
    text list = {0};
    for (size_t i = 0; i < shown->count; i++) {
        text_printf(&list, "%s%.40s", i > 0 ? ", " : "", shown->names[i]);
    }
    text_add(&list, shown->count == PLAYERS_LISTED ? ", ..." : "");
    if (choice->holding.count == 0) {
        failure_set(why, OUTS_INVALID, "has no player \"%.40s\"; it has %s", choice->wanted,
                    text_string(&list));
    } else {
        failure_set(why, OUTS_INVALID, "has several players; give one as the player (--player): %s",
                    text_string(&list));
    }
    text_clear(&list);
    return false;
}
