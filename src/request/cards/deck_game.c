#include "request/cards/deck_game.h"

#include <inttypes.h>

const char *const deck_game_names[] = {"hearthstone", "magic", "yugioh", NULL};

bool deck_game_read(const field *request, deck_game *played)
{
    int choice = GAME_UNKNOWN;
    bool ok = field_choice(FIELD_KEY(request, "game"), deck_game_names, &choice);
    *played = (deck_game)choice;
    return ok;
}

deck_game deck_game_of(const deck_list *list)
{
    if (list->form == FORM_CODE || list->form == FORM_YDK) {
        return list->form == FORM_CODE ? GAME_HEARTHSTONE : GAME_YUGIOH;
    }
    bool magic = list->form == FORM_MAGIC;
    for (size_t i = 0; i < list->count && !magic; i++) {
        magic = deck_list_is_basic_land(list->entries[i].name);
    }
    return magic ? GAME_MAGIC : GAME_UNKNOWN;
}

static bool is_usual(uint64_t size, uint64_t commanders, deck_game played)
{
    if (played == GAME_HEARTHSTONE) {
        return size == 20 || size == 30 || size == 40;
    }
    if (played == GAME_YUGIOH) {
        return size >= 40 && size <= 60;
    }
    if (commanders > 0) {
        return size + commanders == 60 || size + commanders == 100;
    }
    return size == 40 || size == 60 || size == 80 || (size >= 98 && size <= 100);
}

void deck_warn_of_size(card_asking *cards, const deck_list *list, deck_game played)
{
    static const char *const usual[] = {[GAME_HEARTHSTONE] = "a Hearthstone deck has 30",
                                        [GAME_MAGIC] =
                                            "a Magic deck has 60 or 40, or 100 with its commander",
                                        [GAME_YUGIOH] = "a Yu-Gi-Oh deck has 40 to 60"};
    uint64_t size = deck_list_size(list, SECTION_MAIN);
    if (played != GAME_UNKNOWN &&
        !is_usual(size, deck_list_size(list, SECTION_COMMANDER), played)) {
        card_warn(cards, "the deck has %" PRIu64 " card%s, and %s; check the list", size,
                  size == 1 ? "" : "s", usual[played]);
    }
}
