/* Picks one player from the names in a file, by a whole name or a part that only one has. */
#ifndef OUTS_FORMATS_PLAYER_CHOICE_H
#define OUTS_FORMATS_PLAYER_CHOICE_H

#include "core/failure.h"

enum { PLAYERS_LISTED = 24 };

typedef struct listed_names {
    const char *names[PLAYERS_LISTED];
    size_t count;
} listed_names;

/* Start it as {.wanted = ...}, with "" if no name was given. It borrows the names. */
typedef struct player_choice {
    const char *wanted;
    const char *exact;
    listed_names holding; /* those that hold the wanted part */
    listed_names all;
} player_choice;

void player_choice_offer(player_choice *choice, const char *name);

/* `*chosen` becomes NULL if there are no names, and none was wanted. */
bool player_choice_settle(const player_choice *choice, const char **chosen, failure *why);

#endif
