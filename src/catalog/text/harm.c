/* Damage, removal and healing. */
#include "catalog/text/reader.h"

typedef struct blow {
    int32_t amount;
    bool marked;  /* the text shows that spell damage adds to it */
    bool unknown; /* `amount` is the least that it can be */
} blow;

static const char unknown_amount[] =
    "equal to {your {armor|hand size|hero's attack|weapon's attack}|its {cost|attack|health}|"
    "this minion's attack|the number frozen}";

/* Minions summoned for the enemy would catch random damage, and the model doesn't hold them. */
static json_t *unless_enemy_summons(reader *in, json_t *effect)
{
    return make_if(in, "enemy:summons", 1,
                   make(in, "[{sssi}]", "add", "enemy:losses", "n", EVERY_MINION),
                   make(in, "[o]", effect));
}

static void hit_own_hero(reader *in, const blow *dealt)
{
    if (dealt->unknown || (dealt->marked && in->in_trigger)) {
        cannot_follow(in);
    } else if (dealt->marked) {
        emit(in, make(in, "{sisb}", "self_damage", dealt->amount, "boosted", true));
    } else {
        emit_amount(in, "self_damage", dealt->amount);
    }
}

static void hit_random_enemies(reader *in, const target *hit, const blow *dealt)
{
    if (dealt->amount == 1 && hit->count == 1 && !hit->other && in->type == TEXT_MINION) {
        emit(in, unless_enemy_summons(in, make(in, "{si}", "missiles", 1)));
        return;
    }
    json_t *minions_hit = make(in, "[{sssi}]", "add", "enemy:losses", "n",
                               dealt->unknown ? EVERY_MINION : hit->count);
    bool spares_hero = dealt->amount == 0 || hit->other;
    json_t *hero_hit = !spares_hero ? make(in, "[{si}]", "damage", dealt->amount) : NULL;
    emit(in, unless_enemy_summons(in, make_if(in, "enemy:minions", 1, minions_hit, hero_hit)));
    leave_out(in);
}

static void hit_target(reader *in, const target *hit, const blow *dealt)
{
    bool picked = hit->reach == REACH_CHOSEN;
    if (dealt->unknown || (dealt->marked && in->in_trigger)) {
        leave_out(in);
    }
    if (!hit->heroes && hit->minions) {
        harm_minions(in, hit, true);
    } else if (hit->reach == REACH_RANDOM && hit->side == SIDE_ENEMY && !hit->sort) {
        hit_random_enemies(in, hit, dealt);
    } else if (hit->unplayed || hit->sort || hit->reach == REACH_RANDOM ||
               (picked && (hit->side == SIDE_OWN || hit->count > 1))) {
        cannot_follow(in);
    } else {
        if (dealt->amount > 0 && hit->side != SIDE_OWN &&
            !(hit->other && in->it == IT_ENEMY_HERO)) {
            emit_amount(in, "damage", dealt->amount);
        }
        if (hit->side != SIDE_ENEMY && !picked) {
            hit_own_hero(in, dealt);
        }
        if (hit->minions && !picked) {
            harm_minions(in, hit, true);
        }
        in->it = picked || (hit->side == SIDE_ENEMY && !hit->minions) ? IT_ENEMY_HERO : IT_UNKNOWN;
    }
}

static bool read_split(reader *in, const blow *dealt)
{
    target among;
    if (!read_target(in, &among)) {
        return false;
    }
    in->last_verb = VERB_NONE;
    if (!among.heroes && among.minions) {
        harm_minions(in, &among, true);
    } else if (among.side != SIDE_ENEMY || among.sort || !among.minions || dealt->unknown) {
        cannot_follow(in);
    } else {
        emit(in, unless_enemy_summons(in, make(in, "{si}", "missiles", dealt->amount)));
        return !(dealt->marked && in->in_trigger) || leave_out(in);
    }
    return true;
}

/* "Twice" repeats the effects from `first` on. */
static void read_repeats(reader *in, size_t first)
{
    if (!accept_words(in, "[,] {twice|# times}")) {
        return;
    }
    int32_t times = in->words.got.number_count > 0 ? number_read(in, 0) : 2;
    size_t end = json_array_size(in->now.effects);
    if (times < 1 || times > 10) {
        cannot_follow(in);
        return;
    }
    for (size_t i = 0; i < (size_t)(times - 1) * (end - first); i++) {
        emit(in, json_incref(json_array_get(in->now.effects, first + i)));
    }
}

static bool read_victims(reader *in, blow dealt, target hit)
{
    if (accept_words(in, "[randomly] split {among|between}")) {
        return read_split(in, &dealt);
    }
    if (accept_words(in, "to") && !read_target(in, &hit)) {
        return false;
    }
    dealt.unknown |= accept_words(in, unknown_amount);
    if (dealt.amount == 0 && !dealt.unknown) {
        return false;
    }
    size_t first = json_array_size(in->now.effects);
    target also = {0};
    bool two = comes_next(&in->words, "and your hero") && accept_words(in, "and") &&
               read_target(in, &also);
    condition tally;
    if (accept_words(in, "for each")) {
        if (!read_tally(in, &tally)) {
            return false;
        }
        dealt = (blow){.unknown = true};
    }
    hit_target(in, &hit, &dealt);
    if (two) {
        hit_target(in, &also, &dealt);
    }
    read_repeats(in, first);
    in->last_verb = VERB_DEAL;
    in->last_target = hit;
    return true;
}

bool read_damage(reader *in)
{
    target hit = {.reach = REACH_CHOSEN, .count = 1, .minions = true, .heroes = true};
    bool again = in->last_verb == VERB_DEAL;
    bool elliptic = again && (comes_next(&in->words, "deal # [damage] instead|deal # more") ||
                              comes_next(&in->words, "# damage to"));
    if (!accept_words(in, elliptic ? "[deal] # [damage]" : "deal [#] damage")) {
        return false;
    }
    blow dealt = {.amount = number_read(in, 0), .marked = in->words.got.boosted};
    if (elliptic && accept_words(in, "more [damage]")) {
        /* Spell damage is added once, and the model would add it again. */
        hit = in->last_target;
        hit_target(in, &hit, &(blow){.unknown = true});
        return true;
    }
    dealt.unknown = accept_words(in, unknown_amount);
    return read_victims(in, dealt, elliptic ? in->last_target : hit);
}

static bool read_freeze(reader *in)
{
    target frozen;
    if (!read_target(in, &frozen)) {
        return false;
    }
    bool may_be_own = frozen.side != SIDE_ENEMY && frozen.reach != REACH_CHOSEN;
    if (may_be_own || frozen.unplayed) {
        return cannot_follow(in);
    }
    if (!frozen.heroes) {
        /* Frozen, an own minion could no longer use a buff. */
        target enemy = frozen;
        enemy.side = SIDE_ENEMY;
        if (frozen.side == SIDE_ENEMY) {
            aim_kindly(in, &enemy);
        } else {
            harm_minions(in, &frozen, false);
        }
    } else if (frozen.reach == REACH_RANDOM || frozen.sort) {
        leave_out(in);
    } else {
        emit(in, make(in, "{sssi}", "set", "frozen", "n", 1));
        in->it = IT_ENEMY_HERO;
    }
    return true;
}

bool read_removal(reader *in)
{
    if (accept_words(in, "freeze")) {
        return read_freeze(in);
    }
    bool transforms = comes_next(&in->words, "transform");
    bool returns = comes_next(&in->words, "return");
    bool kills = accept_words(in, "[silence and] destroy|remove|transform|return");
    target removed;
    if (!(kills || accept_words(in, "silence")) || !read_target(in, &removed)) {
        return false;
    }
    boon keywords = {0};
    if (transforms && !(accept_words(in, "into {a|an} # / # ^") &&
                        (!accept_words(in, "with") || read_boon(in, &keywords)))) {
        return false;
    }
    bool to_own_hand = returns && comes_next(&in->words, "to your hand");
    if (returns && !accept_words(in, "to {your opponent's|your|its owner's} hand")) {
        return false;
    }
    (void)accept_words(in, "from the game");
    if (removed.heroes || removed.unplayed || keywords.taunt || to_own_hand ||
        (returns && removed.side != SIDE_ENEMY)) {
        in->it = IT_DRAWN_CARD;
        return cannot_follow(in);
    }
    harm_minions(in, &removed, kills);
    return true;
}

bool read_healing(reader *in)
{
    if (!accept_words(in,
                      "restore {[#] health|all damage your hero has taken this turn}|fully heal")) {
        return false;
    }
    target healed = {.reach = REACH_CHOSEN, .minions = true, .heroes = true};
    if (accept_words(in, "to") && !read_target(in, &healed)) {
        return false;
    }
    if (accept_words(in, "your hero")) {
        healed.side = SIDE_OWN;
    }
    (void)accept_words(in, unknown_amount);
    aim_kindly(in, &healed);
    if (!healed.heroes) {
        return true;
    }
    bool heals_enemy = healed.side == SIDE_ENEMY ||
                       (healed.side == SIDE_BOTH && (healed.reach != REACH_CHOSEN || healed.sort));
    in->now.aim_in_doubt |= healed.sort && healed.reach == REACH_CHOSEN;
    return heals_enemy ? cannot_follow(in) : leave_out(in);
}
