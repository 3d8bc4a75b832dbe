/* Chance is followed a fork at a time, and equal states are joined after each, so eight missiles
 * cost as much as the ways in which they can land, and not the orders. */
#include "cards/board/outcomes.h"

#include <string.h>

#include "cards/board/key.h"
#include "cards/board/wording.h"
#include "core/array.h"

enum { MOST_FORKS = 2000, BRANCHES_PER_WAY = 25, LONGEST_WORDS = 600 };

typedef struct follower {
    const board_game *game;
    outcome_list *finished;
    outcome_list forks; /* those that wait for chance */
    board_state parent;
    board_state child;
    board_wait wait;
    board_wait child_wait;
    uint32_t most_ways, branches;
    uint32_t most_draws; /* from pools, on one way; the move is paused before the next */
    uint32_t draws_seen; /* the most on any way so far */
    failure *why;
} follower;

static void clear_outcome(board_outcome *outcome)
{
    mpq_clear(outcome->chance);
    text_clear(&outcome->key);
    text_clear(&outcome->words);
    free(outcome->state);
}

void outcomes_clear(outcome_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        clear_outcome(&list->items[i]);
    }
    free(list->items);
    *list = (outcome_list){0};
}

void outcome_unpack(const board_outcome *outcome, board_state *state)
{
    board_unpack(outcome->state, state);
}

static int compare_keys(const void *first, const void *second)
{
    const text *one = &((const board_outcome *)first)->key;
    const text *other = &((const board_outcome *)second)->key;
    if (one->length != other->length) {
        return one->length < other->length ? -1 : 1;
    }
    return memcmp(one->bytes, other->bytes, one->length);
}

/* The words settle which of two equal outcomes is kept, since qsort is not stable. */
static int compare_keys_and_words(const void *first, const void *second)
{
    int order = compare_keys(first, second);
    return order != 0 ? order
                      : strcmp(text_string(&((const board_outcome *)first)->words),
                               text_string(&((const board_outcome *)second)->words));
}

static int compare_chances(const void *first, const void *second)
{
    int order =
        mpq_cmp(((const board_outcome *)second)->chance, ((const board_outcome *)first)->chance);
    return order != 0 ? order : compare_keys(first, second);
}

static bool join_equals(const follower *follow, outcome_list *list)
{
    if (list->count > 1) {
        qsort(list->items, list->count, sizeof *list->items, compare_keys_and_words);
    }
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        board_outcome *next = &list->items[i];
        if (kept > 0 && compare_keys(&list->items[kept - 1], next) == 0) {
            mpq_add(list->items[kept - 1].chance, list->items[kept - 1].chance, next->chance);
            clear_outcome(next);
        } else {
            list->items[kept++] = *next;
        }
    }
    list->count = kept;
    size_t ways = kept;
    for (size_t i = 0; i < kept; i++) {
        ways += list->items[i].paused_ways;
    }
    return ways <= follow->most_ways ||
           fail_limit(follow->why, "the move can turn out in more than %u ways",
                      (unsigned)follow->most_ways);
}

/* Runs the child on, and files it. `words` is taken over. */
static bool file_child(follower *follow, const mpq_t chance, text words, const printed_card *card,
                       uint32_t draws, bool may_fork)
{
    board_state *state = &follow->child;
    bool forks = board_advance(follow->game, state, &follow->child_wait) &&
                 follow->child_wait.kind == WAIT_CHANCE;
    bool pauses = forks && follow->child_wait.pool && draws >= follow->most_draws;
    forks &= !pauses;
    if (forks && !may_fork) {
        state->result = RESULT_CUT_OFF;
        forks = board_advance(follow->game, state, &follow->child_wait);
    }
    outcome_list *list = forks ? &follow->forks : follow->finished;
    if (!ARRAY_MAKE_ROOM(list->items, list->count, list->capacity)) {
        text_clear(&words);
        return fail_memory(follow->why);
    }
    board_outcome *added = &list->items[list->count++];
    *added = (board_outcome){.words = words,
                             .card = card,
                             .state = malloc(board_packed_size(state)),
                             .draws = draws,
                             .paused_ways = pauses ? follow->child_wait.count : 0};
    mpq_init(added->chance);
    mpq_set(added->chance, chance);
    board_add_whole_key(state, &added->key);
    if (added->key.failed || !added->state || words.failed) {
        clear_outcome(&list->items[--list->count]);
        return fail_memory(follow->why);
    }
    board_pack(state, added->state);
    return list->count < 2 * (size_t)follow->most_ways || join_equals(follow, list);
}

static bool follow_fork(follower *follow, const board_outcome *fork, bool may_fork)
{
    const board_wait *wait = &follow->wait;
    outcome_unpack(fork, &follow->parent);
    board_advance(follow->game, &follow->parent, &follow->wait);
    uint32_t total = 0;
    for (uint32_t i = 0; i < wait->count; i++) {
        total += wait_weight(wait, i);
    }
    uint32_t draws = fork->draws + (wait->pool != NULL);
    follow->draws_seen = draws > follow->draws_seen ? draws : follow->draws_seen;
    follow->branches += wait->count;
    uint32_t most_branches = BRANCHES_PER_WAY * follow->most_ways;
    bool ok = follow->branches <= most_branches ||
              fail_limit(follow->why, "following the move takes more than %u branches of chance",
                         (unsigned)most_branches);
    mpq_t chance;
    mpq_init(chance);
    for (uint32_t i = 0; ok && i < wait->count; i++) {
        mpq_set_ui(chance, wait_weight(wait, i), total);
        mpq_canonicalize(chance);
        mpq_mul(chance, chance, fork->chance);
        text words = {0};
        const printed_card *card = NULL;
        text_add(&words, text_string(&fork->words));
        if (words.length < LONGEST_WORDS) {
            card = wording_card_of_branch(&follow->parent, wait, i);
            wording_add_branch(&words, &follow->parent, wait, i);
            text_add(&words, "\n");
        }
        board_state_copy(&follow->child, &follow->parent);
        board_answer(&follow->child, i);
        ok = file_child(follow, chance, words, card, draws, may_fork);
    }
    mpq_clear(chance);
    return ok;
}

static uint32_t count_lines(const char *from, const char *end, const char *line, size_t length)
{
    uint32_t count = 0;
    for (; from < end; from += strcspn(from, "\n") + 1) {
        count += strncmp(from, line, length + 1) == 0;
    }
    return count;
}

/* On the way, each fork has added a line. Those that say the same become one sentence. */
static bool make_sentences(text *words)
{
    text lines = *words;
    const char *start = text_string(&lines);
    *words = (text){0};
    for (const char *line = start; *line; line += strcspn(line, "\n") + 1) {
        size_t length = strcspn(line, "\n");
        uint32_t times = count_lines(line, start + lines.length, line, length);
        if (count_lines(start, line, line, length) == 0) {
            text_printf(words, "%s%.*s", words->length > 0 ? " " : "", (int)length, line);
            text_printf(words,
                        times > 2    ? " %u times."
                        : times == 2 ? " twice."
                                     : ".",
                        (unsigned)times);
        }
    }
    text_clear(&lines);
    return !words->failed;
}

static bool follow_move(follower *follow, const board_state *started, uint32_t most_draws)
{
    outcome_list *found = follow->finished;
    failure *why = follow->why;
    follow->branches = follow->draws_seen = 0;
    follow->most_draws = most_draws;
    board_state_copy(&follow->child, started);
    mpq_t sure;
    mpq_init(sure);
    mpq_set_ui(sure, 1, 1);
    bool ok = file_child(follow, sure, (text){0}, NULL, 0, true);
    mpq_clear(sure);
    for (uint32_t depth = 1; ok && follow->forks.count > 0; depth++) {
        outcome_list forks = follow->forks;
        follow->forks = (outcome_list){0};
        for (size_t i = 0; ok && i < forks.count; i++) {
            ok = follow_fork(follow, &forks.items[i], depth < MOST_FORKS);
        }
        outcomes_clear(&forks);
        ok = ok && join_equals(follow, &follow->forks);
    }
    ok = ok && join_equals(follow, found);
    for (size_t i = 0; ok && i < found->count; i++) {
        ok = make_sentences(&found->items[i].words) || fail_memory(why);
    }
    if (ok && found->count > 1) {
        qsort(found->items, found->count, sizeof *found->items, compare_chances);
    }
    outcomes_clear(&follow->forks);
    return ok;
}

static bool find(const board_game *game, const board_state *started, uint32_t most_ways,
                 bool may_pause, outcome_list *found, failure *why)
{
    follower *follow = malloc(sizeof *follow);
    if (!follow) {
        return fail_memory(why);
    }
    follow->game = game;
    follow->finished = found;
    follow->forks = (outcome_list){0};
    follow->most_ways = most_ways;
    follow->why = why;
    bool ok = follow_move(follow, started, UINT32_MAX);
    while (!ok && may_pause && why->status == OUTS_LIMIT && follow->draws_seen > 0) {
        outcomes_clear(found);
        ok = follow_move(follow, started, follow->draws_seen > 1);
    }
    free(follow);
    return ok;
}

bool outcomes_find(const board_game *game, const board_state *started, uint32_t most_ways,
                   outcome_list *found, failure *why)
{
    return find(game, started, most_ways, false, found, why);
}

bool outcomes_find_or_pause(const board_game *game, const board_state *started, outcome_list *found,
                            failure *why)
{
    return find(game, started, MOST_OUTCOMES, true, found, why);
}
