#include "cards/counted/dig/induction/candidates.h"

void candidates_list(candidates *made, inducer *solver, const dig_branch *at)
{
    const dig_game *dig = solver->dig;
    const dig_state *now = &at->node.state;
    const field *blanks = &dig->kinds[dig->blank].copies;
    dig_goal *goal = &solver->walker->goal;
    made->solver = solver;
    made->at = at;
    made->sifts = dig->ops[now->at].action == DIG_SIFT;
    made->amount = dig->ops[now->at].amount;
    made->pool = now->deck + (made->sifts ? now->bottom : 0);
    made->cards = pile_size(dig, made->pool);
    made->blank = blanks->one;
    made->count = 0;
    made->no_pick = (candidate){0};
    /* A sift's pick decides which card stays on the bottom, so there even a blank is one. */
    pile fillers = made->sifts ? 0 : blanks->mask;
    made->fillers = field_read(blanks, made->pool & fillers);
    made->useful = made->sifts ? dig->cards : ~dig_goal_outlook(goal, now)->useless;
    PILE_FOR_EACH (each, dig, made->pool & ~fillers & ~dig_winners_to_show(goal, now)) {
        const field *copies = &dig->kinds[each].copies;
        made->kinds[made->count++] =
            (candidate){.copies = *copies, .count = field_read(copies, made->pool)};
    }
}

/* A pick is at its best with blanks alone, as the player may treat any card that stays in the deck
 * as a blank. That fails where a card is told from a blank by its name or its tags, and where a
 * card that is not picked stays within reach on the bottom. Returns whether it holds. */
static bool try_with_blanks(candidates *shown, candidate *picked, dig_branch *made)
{
    const dig_game *dig = shown->solver->dig;
    const dig_state *before = &shown->at->node.state;
    const dig_state *after = &made->node.state;
    pile one = picked->copies.one;
    candidates_pick(shown, picked, one + (pile)(shown->amount - (one > 0)) * shown->blank, made);
    picked->with_blanks = made;
    if (node_is_end(made->node.kind)) {
        picked->is_pattern = true;
        return true;
    }
    const dig_outlook *ahead = dig_goal_outlook(&shown->solver->walker->goal, after);
    picked->kept =
        pile_kinds(dig, after->deck) & ~dig->tagged & ~dig->kinds[dig->blank].copies.mask;
    bool drops_others = !shown->sifts || (!after->bottom && pile_size(dig, after->deck) ==
                                                                shown->cards - shown->amount);
    bool may_sort_names = (ahead->sees_names && before->deck & dig->sorted_names) ||
                          (after->deck ^ (before->deck - one)) & picked->kept;
    bool tells_blanks = ahead->sees_names || (ahead->picks && dig->picks_by_tag);
    picked->is_pattern = drops_others && !may_sort_names;
    return picked->is_pattern && !tells_blanks;
}

bool candidates_rank(candidates *shown, dig_branch *room)
{
    inducer *solver = shown->solver;
    const dig_state *now = &shown->at->node.state;
    int32_t blanks = field_read(&solver->dig->kinds[solver->dig->blank].copies, now->deck);
    if (shown->pool != now->deck || blanks < shown->amount) {
        return true; /* a sift's cards may come from the bottom, or there are too few blanks */
    }
    bool is_bounded[DIG_MOST_KINDS + 1];
    uint32_t count = shown->count + !shown->sifts;
    for (uint32_t i = 0; i < count; i++) {
        candidate *tried = i < shown->count ? &shown->kinds[i] : &shown->no_pick;
        room[i].node.kind = NODE_LOST;
        is_bounded[i] =
            !(tried->copies.one & ~shown->useful) && try_with_blanks(shown, tried, &room[i]);
    }
    inducer_announce_list(solver, room, count);
    for (uint32_t turn = 0; turn < count; turn++) {
        uint32_t place = inducer_place(solver, shown->at->hash, turn, count);
        candidate *tried = place < shown->count ? &shown->kinds[place] : &shown->no_pick;
        tried->most = is_bounded[place] ? inducer_solve(solver, &room[place]) : NULL;
    }
    for (uint32_t i = 1; i < shown->count; i++) {
        candidate moved = shown->kinds[i];
        uint32_t place = i;
        for (; place > 0 && candidates_may_beat(shown, moved.most, shown->kinds[place - 1].most);
             place--) {
            shown->kinds[place] = shown->kinds[place - 1];
        }
        shown->kinds[place] = moved;
    }
    return !solver->walker->ended;
}
