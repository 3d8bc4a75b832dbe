#include "cards/counted/no_choice/hdu5816.h"

#include <stdlib.h>

static bool answer_large(const hdu5816_case *asked, const watch *watcher, text *out, failure *why)
{
    free_card *deck = malloc(((size_t)asked->damage_cards + 1) * sizeof *deck);
    if (!deck) {
        return fail_memory(why);
    }
    for (uint32_t i = 0; i < asked->damage_cards; i++) {
        deck[i] = (free_card){.damage = asked->damages[i], .copies = 1};
    }
    deck[asked->damage_cards] = (free_card){.draw = 2, .copies = asked->draw_cards};
    free_turn turn = {deck, (size_t)asked->damage_cards + 1, 1, asked->health, watcher, NULL};
    mpq_t odds;
    mpq_init(odds);
    bool ok = no_choice_odds(&turn, odds, NULL, why);
    if (ok) {
        text_add_fraction(out, odds);
    }
    mpq_clear(odds);
    free(deck);
    return ok;
}

bool hdu5816_answer(small_decks *kept, const hdu5816_case *asked, const watch *watcher, text *out,
                    failure *why)
{
    if ((uint64_t)asked->draw_cards + asked->damage_cards > SMALL_MOST_CARDS ||
        asked->health > SMALL_MOST_HEALTH) {
        return answer_large(asked, watcher, out, why);
    }
    small_fraction odds = small_deck_odds(kept, asked->health, asked->draw_cards, asked->damages,
                                          asked->damage_cards);
    text_add_whole(out, odds.numerator);
    text_add_bytes(out, "/", 1);
    text_add_whole(out, odds.denominator);
    return true;
}

outs_status outs_hdu5816(uint32_t health, uint32_t draw_cards, const uint32_t *damages,
                         size_t damage_cards, char **fraction)
{
    *fraction = NULL;
    if (damage_cards > NO_CHOICE_MOST_CARDS) {
        return OUTS_LIMIT;
    }
    if (damage_cards > 0 && !damages) {
        return OUTS_INVALID;
    }
    small_decks kept = {0};
    hdu5816_case asked = {health, draw_cards, (uint32_t)damage_cards, damages};
    text out = {0};
    failure why;
    if (!hdu5816_answer(&kept, &asked, NULL, &out, &why)) {
        return why.status;
    }
    *fraction = text_take(&out);
    return *fraction ? OUTS_OK : OUTS_FAILED;
}
