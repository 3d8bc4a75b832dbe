/* Cards become kinds. Cards that play alike are twins, and a search keeps one of them. A
 * placeholder stands for cards that will never be played, and keeps only the tags that can still be
 * seen. */
#include <stdlib.h>

#include "cards/counted/compile/stages.h"

/* An idle card is endless in the relaxed game, so what it counts up must stop soon. */
enum { IDLE_MOST_CAP = 8 };

typedef struct sorter {
    game *made;
    kind *drafts; /* the cards, then the placeholders */
    int32_t count;
    bool *tags;      /* tag_count for each draft */
    bool *seen_tags; /* those that matter for a card that is not played */
    int32_t *order;  /* each draft's final place */
} sorter;

static bool *tags_of(const sorter *work, int32_t draft)
{
    return work->tags + (size_t)draft * (size_t)work->made->tag_count;
}

static void match_tags(sorter *work)
{
    const game *made = work->made;
    for (int32_t place = 0; place < made->card_count; place++) {
        const kind *draft = &work->drafts[place];
        bool *tags = tags_of(work, place);
        tags[TAG_HERO_ATTACK] = draft->source == &made->hero_attack;
        tags[TAG_ANY] = !draft->power;
        for (int32_t tag = TAG_FIRST_NAMED; tag < made->tag_count && draft->source; tag++) {
            tags[tag] = !draft->power && card_matches(draft->source, made->tag_names[tag]);
        }
    }
}

/* A name matters to a Discover if it has more copies, or if cards have known places to leave. */
static void keep_names(sorter *work, int32_t tag)
{
    const game *made = work->made;
    bool has_places =
        made->turn->top.count + made->turn->bottom.count > 0 || made->traits & EFFECT_STACKS;
    for (int32_t place = 0; place < made->card_count; place++) {
        kind *draft = &work->drafts[place];
        if (draft->source && tags_of(work, place)[tag]) {
            draft->shown_once =
                (draft->copies > 1 || draft->given) && strcmp(draft->source->name, "blank") != 0;
            draft->named = draft->shown_once || has_places;
        }
    }
}

static void find_seen_tags(sorter *work)
{
    const game *made = work->made;
    work->seen_tags[TAG_ANY] = true;
    for (int32_t at = AT_FIRST_OP; at < made->op_count; at++) {
        const op *step = &made->ops[at];
        work->seen_tags[step->tag] |= (step->traits & EFFECT_SEES_TAG) != 0;
        if (step->traits & EFFECT_SEES_NAMES) {
            keep_names(work, step->tag);
        }
    }
    for (int32_t i = 0; i < made->counter_count; i++) {
        const counter *read = &made->counters[i];
        work->seen_tags[read->tag] |=
            read->sort == COUNTER_HOLDING || read->sort == COUNTER_IN_DECK;
    }
    for (int32_t i = 0; i < made->find_count; i++) {
        work->seen_tags[made->finds[i].tag] = true;
    }
}

/* With NULL, the placeholder that has no tag at all. */
static int32_t placeholder_for(sorter *work, const bool *tags)
{
    const game *made = work->made;
    bool *wanted = tags_of(work, work->count);
    for (int32_t tag = 0; tag < made->tag_count; tag++) {
        wanted[tag] = tags ? tags[tag] && work->seen_tags[tag] : tag == TAG_ANY;
    }
    int32_t placeholder = made->card_count;
    while (memcmp(tags_of(work, placeholder), wanted, (size_t)made->tag_count) != 0) {
        placeholder++;
    }
    if (placeholder == work->count) {
        work->drafts[work->count++] = (kind){.twin = placeholder,
                                             .placeholder = placeholder,
                                             .nameless = placeholder,
                                             .needs = NO_COUNTER};
    }
    return placeholder;
}

/* Notes the counters that playing the card counts up. Returns the highest of their caps, or -1 if
 * no card reads any. */
static int32_t note_tallies(const sorter *work, int32_t place)
{
    const game *made = work->made;
    kind *draft = &work->drafts[place];
    int32_t highest = -1;
    for (int32_t i = 0; i < made->counter_count; i++) {
        const counter *tally = &made->counters[i];
        if (tally->sort == COUNTER_TALLY ? tags_of(work, place)[tally->tag]
                                         : i == COUNTER_MINIONS && draft->minion) {
            draft->ahead.counters |= prospect_bit(i);
            highest = tally->read_cap > 0 ? most_of(highest, tally->read_cap) : highest;
        }
    }
    return highest;
}

/* The traits of the card and of the triggers that it may fire. */
static uint32_t traits_with_triggers(const sorter *work, int32_t place)
{
    const game *made = work->made;
    uint32_t traits = work->drafts[place].ahead.traits;
    for (int32_t slot = 0; slot < made->trigger_count; slot++) {
        const trigger *fired = &made->triggers[slot];
        traits |= tags_of(work, place)[fired->tag] ? made->ops[fired->entry].ahead.traits : 0;
    }
    return traits;
}

static bool is_inert(const sorter *work, int32_t place, int32_t highest_tally)
{
    const game *made = work->made;
    const kind *draft = &work->drafts[place];
    if (!draft->playable) {
        return !draft->tradeable;
    }
    return traits_with_triggers(work, place) == 0 && highest_tally < 0 && !made->sees_hand &&
           !made->sees_mana;
}

static bool stands_alone(const kind *draft)
{
    return draft->power || draft->given || draft->named || draft->cut_count > 0 ||
           draft->source->once || draft->ahead.traits & EFFECT_READS_OUTCAST;
}

/* Cost aside. */
static bool play_alike(const sorter *work, int32_t first, int32_t second)
{
    const kind *one = &work->drafts[first];
    const kind *other = &work->drafts[second];
    return one->twin == first && one->entry == other->entry && one->needs == other->needs &&
           one->minion == other->minion && one->playable == other->playable &&
           one->tradeable == other->tradeable && !stands_alone(one) && !stands_alone(other) &&
           memcmp(tags_of(work, first), tags_of(work, second), (size_t)work->made->tag_count) == 0;
}

static void pair_card(sorter *work, int32_t place)
{
    kind *draft = &work->drafts[place];
    if (!draft->source || (draft->copies == 0 && !draft->given)) {
        draft->twin = draft->placeholder = draft->nameless = work->made->blank;
        return;
    }
    draft->nameless = draft->power ? NO_KIND : placeholder_for(work, tags_of(work, place));
    draft->placeholder = draft->named ? NO_KIND : draft->nameless;
    int32_t highest_tally = note_tallies(work, place);
    draft->idle = !(traits_with_triggers(work, place) & EFFECT_MAY_ADD_DAMAGE) &&
                  highest_tally <= IDLE_MOST_CAP;
    draft->inert = is_inert(work, place, highest_tally);
    if (draft->inert && draft->placeholder != NO_KIND && !draft->given &&
        (!draft->playable || work->made->hand_limit == INT32_MAX)) {
        draft->twin = draft->placeholder;
        return;
    }
    draft->twin = 0;
    while (draft->twin < place && (work->drafts[draft->twin].cost != draft->cost ||
                                   !play_alike(work, draft->twin, place))) {
        draft->twin++;
    }
}

static int32_t next_cheaper_like(const sorter *work, int32_t place)
{
    const kind *drafts = work->drafts;
    int32_t next = NO_KIND;
    for (int32_t other = 0; other < work->made->card_count && drafts[place].twin == place;
         other++) {
        if (drafts[other].cost < drafts[place].cost &&
            (next == NO_KIND || drafts[other].cost > drafts[next].cost) &&
            play_alike(work, other, place)) {
            next = other;
        }
    }
    return next;
}

static bool is_picked_by_tag(const sorter *work, int32_t draft)
{
    const game *made = work->made;
    const bool *tags = tags_of(work, draft);
    for (int32_t at = AT_FIRST_OP; at < made->op_count; at++) {
        const op *step = &made->ops[at];
        if (step->traits & EFFECT_SEES_TAG && step->tag != TAG_ANY && tags[step->tag]) {
            return true;
        }
    }
    return false;
}

static int32_t most_found(const sorter *work, int32_t placeholder)
{
    const game *made = work->made;
    const bool *tags = tags_of(work, placeholder);
    int32_t most = 0;
    int32_t in_hand = 0;
    for (int32_t i = 0; i < made->find_count; i++) {
        in_hand += tags[made->finds[i].tag] ? made->finds[i].count : 0;
        most = most_of(most, in_hand);
        in_hand = made->finds[i].last ? 0 : in_hand;
    }
    return most;
}

/* Whether only this kind knows of the counter: a land's "one a turn". */
static bool is_private(const sorter *work, int32_t owner, int32_t named)
{
    const game *made = work->made;
    bool is_own = named >= COUNTER_FIRST_NAMED && named < PROSPECT_OTHER_COUNTERS &&
                  made->counters[named].sort == COUNTER_PLAIN;
    for (int32_t place = 0; is_own && place < made->card_count; place++) {
        const kind *other = &work->drafts[place];
        is_own = other->twin == owner || !(other->ahead.counters & prospect_bit(named));
        for (int32_t i = 0; i < other->cut_count; i++) {
            is_own = is_own && other->cut_counters[i] != named;
        }
    }
    return is_own;
}

static bool is_ramp(const sorter *work, int32_t place)
{
    const game *made = work->made;
    const kind *draft = &work->drafts[place];
    bool ramp = draft->ahead.gains > 0 && draft->cut_count == 0 && !draft->tradeable &&
                (draft->needs == NO_COUNTER || is_private(work, place, draft->needs));
    for (int32_t at = draft->entry; ramp && at >= AT_FIRST_OP; at = made->ops[at].next) {
        const op *step = &made->ops[at];
        ramp = step->traits & EFFECT_GAINS ||
               (step->traits & EFFECT_ADDS && is_private(work, place, step->counter));
    }
    return ramp;
}

static int32_t group_of(const sorter *work, int32_t draft)
{
    const kind *grouped = &work->drafts[draft];
    return grouped->twin != draft ? 2 : grouped->playable || grouped->tradeable ? 0 : 1;
}

static bool put_in_order(sorter *work)
{
    game *made = work->made;
    int32_t *ends[] = {&made->played_kinds, &made->searched_kinds, &made->all_kinds};
    int32_t placed = 0;
    for (int32_t group = 0; group < 3; group++) {
        for (int32_t draft = 0; draft < work->count; draft++) {
            work->order[draft] = group_of(work, draft) == group ? placed++ : work->order[draft];
        }
        *ends[group] = placed;
    }
    made->kind_count = made->all_kinds;
    made->blank = work->order[made->blank];
    made->kinds = calloc((size_t)placed + 1, sizeof *made->kinds);
    made->matches = calloc((size_t)placed * (size_t)made->tag_count + 1, sizeof *made->matches);
    if (!made->kinds || !made->matches) {
        return false;
    }
    for (int32_t draft = 0; draft < work->count; draft++) {
        kind *final = &made->kinds[work->order[draft]];
        *final = work->drafts[draft];
        final->twin = work->order[final->twin];
        final->placeholder =
            final->placeholder == NO_KIND ? NO_KIND : work->order[final->placeholder];
        int32_t cheaper = next_cheaper_like(work, draft);
        final->cheaper_like = cheaper == NO_KIND ? NO_KIND : work->order[cheaper];
        final->nameless = final->nameless == NO_KIND ? NO_KIND : work->order[final->nameless];
        final->found = draft >= made->card_count ? most_found(work, draft) : 0;
        final->picked_by_tag = is_picked_by_tag(work, draft);
        final->ramp = work->order[draft] < made->played_kinds && is_ramp(work, draft);
        final->idle &= work->order[draft] < made->played_kinds;
        for (int32_t tag = 0; tag < made->tag_count; tag++) {
            made->matches[tag * placed + work->order[draft]] = tags_of(work, draft)[tag];
        }
    }
    return true;
}

bool sort_kinds(game *made, kind *drafts)
{
    size_t most = 2 * (size_t)made->card_count + 2;
    made->kind_of_card = calloc(most, sizeof *made->kind_of_card);
    sorter work = {.made = made,
                   .drafts = drafts,
                   .count = made->card_count,
                   .tags = calloc(most * (size_t)made->tag_count, sizeof(bool)),
                   .seen_tags = calloc((size_t)made->tag_count, sizeof(bool)),
                   .order = made->kind_of_card};
    bool sorted = work.tags && work.seen_tags && work.order;
    if (sorted) {
        match_tags(&work);
        find_seen_tags(&work);
        made->blank = placeholder_for(&work, NULL);
        for (int32_t place = 0; place < made->card_count; place++) {
            pair_card(&work, place);
        }
        sorted = put_in_order(&work);
    }
    free(work.tags);
    free(work.seen_tags);
    return sorted;
}
