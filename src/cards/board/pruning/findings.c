#include "cards/board/pruning/findings.h"

static bool is_news(findings_writer *out, const void *met)
{
    const void **noted = &out->noted[(uintptr_t)met / sizeof(void *) % FINDINGS_RECENT];
    bool news = *noted != met;
    *noted = met;
    return news;
}

static void add(board_findings *all, found_cards *list, const printed_card *card)
{
    lock_take(&all->guard);
    uint32_t place = 0;
    while (place < list->count && list->cards[place] != card) {
        place++;
    }
    if (card && place == list->count && place < FINDINGS_MOST_CARDS) {
        list->cards[list->count++] = card;
    }
    lock_release(&all->guard);
}

void findings_add_unknown(findings_writer *out, const printed_card *card)
{
    if (is_news(out, card)) {
        add(out->all, &out->all->unknown, card);
    }
}

void findings_add_fork(findings_writer *out, const card_source *source, const board_wait *wait)
{
    if (wait->kind == WAIT_OFFER && !wait->even && wait->shown < wait->count) {
        add(out->all, &out->all->deck_askers, wait->asker);
    }
    for (uint32_t i = wait->pool && is_news(out, wait->pool) ? wait->count : 0; i > 0; i--) {
        const board_card *card = source->card(source->context, wait->pool[i - 1]->index);
        if (!card || card->status != BOARD_FULL) {
            add(out->all, &out->all->pool_askers, wait->asker);
            return;
        }
    }
}
