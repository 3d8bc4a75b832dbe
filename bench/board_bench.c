/* The board's rules, and its search beside the plain one. With arguments, it times the turns in
 * those files instead: a line is {"request": ...}. `--catalog FILE` may come first. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "plain/board_search.h"
#include "support/bench.h"
#include "support/boards.h"
#include "support/testing.h"

enum {
    RANDOM_BOARDS = 200,
    TURNS_PER_BOARD = 200,
    PLAIN_STATES_PER_TURN = 120000,
    PLAIN_STATES_PER_ROW = 600000,
    MOST_ROWS_PER_FILE = 8
};

typedef struct mover {
    test_board *board;
    board_state state, copy;
    board_wait wait;
    board_move moves[BOARD_MOST_MOVES];
    dice roll;
    uint64_t made;
} mover;

static void make_move(mover *work, board_state *state, board_move move)
{
    board_start_move(state, move);
    while (board_advance(&work->board->position.game, state, &work->wait)) {
        board_answer(state, dice_between(&work->roll, 0, work->wait.count - 1));
    }
    work->made++;
}

/* As a search does, it lists the moves of a state and makes each in a copy. One of them goes on. */
static void play_turns(mover *work, int turns)
{
    const board_position *position = &work->board->position;
    for (int turn = 0; turn < turns; turn++) {
        board_state_copy(&work->state, position->state);
        for (int moves = 0; work->state.result == RESULT_OPEN && moves < 30; moves++) {
            uint32_t count = board_legal_moves(&position->game, &work->state, false, work->moves);
            for (uint32_t i = 0; i < count; i++) {
                board_state_copy(&work->copy, &work->state);
                make_move(work, &work->copy, work->moves[i]);
            }
            make_move(work, &work->state,
                      work->moves[dice_between(&work->roll, 0, count > 1 ? count - 2 : 0)]);
        }
    }
}

static void time_moves(outs_engine *engine, const json_t *cases)
{
    static mover work;
    double seconds = 0;
    double asked_seconds = 0;
    size_t boards = 0;
    for (size_t i = 0; i < json_array_size(cases); i++) {
        json_t *request = json_object_get(json_array_get(cases, i), "request");
        work.board = test_board_new(engine, request);
        if (!work.board) {
            continue;
        }
        double start = clock_seconds();
        play_turns(&work, TURNS_PER_BOARD);
        seconds += clock_seconds() - start;
        json_t *asked = json_pack("{sssOsOs[{sb}]}", "ask", "cards.play", "you",
                                  json_object_get(request, "you"), "enemy",
                                  json_object_get(request, "enemy"), "line", "end", 1);
        start = clock_seconds();
        json_decref(test_ask_engine(engine, asked));
        asked_seconds += clock_seconds() - start;
        boards++;
        json_decref(asked);
        test_board_free(work.board);
    }
    bench_row("copy a state and make a move", seconds / (double)work.made,
              asked_seconds / (double)boards,
              "%.1f million a second; the baseline is one cards.play request",
              (double)work.made / seconds / 1e6);
}

typedef struct totals {
    double seconds, plain_seconds, widest;
    uint64_t plain_states;
    size_t turns, quick, exact, close, plain_gave_up;
} totals;

static double number_of(const json_t *answer, const char *key)
{
    mpq_t fraction;
    mpq_init(fraction);
    mpq_set_str(fraction, json_string_value(json_object_get(answer, key)), 10);
    double number = mpq_get_d(fraction);
    mpq_clear(fraction);
    return number;
}

static void time_plain(outs_engine *engine, json_t *request, const json_t *answer,
                       uint64_t most_states, totals *sum)
{
    double start = clock_seconds();
    test_board *board = test_board_new(engine, request);
    board_state *state = board->position.state;
    entity *enemy = &state->entities[ENEMY];
    plain_board_search plain;
    plain_board_init(&plain, &board->position.game, most_states);
    mpq_t odds;
    mpq_init(odds);
    int32_t most = entity_health(enemy);
    for (int32_t health = json_is_true(json_object_get(request, "curve")) ? 1 : most;
         health <= most; health++) {
        enemy->damage = (int16_t)(entity_max_health(enemy) - health);
        board_refresh(&plain.game, state);
        plain_board_odds(&plain, state, odds);
    }
    sum->plain_seconds += clock_seconds() - start;
    sum->plain_gave_up += plain.gave_up;
    sum->plain_states += plain.states;
    bench_require(plain.gave_up || !json_object_get(answer, "odds") ||
                      number_of(answer, "odds") == mpq_get_d(odds),
                  "the two board searches differ");
    mpq_clear(odds);
    plain_board_clear(&plain);
    test_board_free(board);
}

static void time_turn(outs_engine *engine, json_t *request, uint64_t plain_states, totals *sum)
{
    json_object_update_missing_new(request, test_json("{'max_seconds':1,'max_megabytes':256}"));
    double start = clock_seconds();
    json_t *answer = test_ask_engine(engine, request);
    double seconds = clock_seconds() - start;
    if (!json_object_get(answer, "error")) {
        bool exact = json_is_true(json_object_get(answer, "exact"));
        double gap = exact ? 0 : number_of(answer, "upper") - number_of(answer, "lower");
        sum->seconds += seconds;
        sum->turns++;
        sum->quick += exact && seconds <= 0.01;
        sum->exact += exact;
        sum->close += gap <= 0.01;
        sum->widest = gap > sum->widest ? gap : sum->widest;
        time_plain(engine, request, answer, plain_states, sum);
    }
    json_decref(answer);
}

static void print_totals(const char *name, const totals *sum)
{
    const char *plain = sum->plain_gave_up > 0 ? "; plain gave up, so its time is too low" : "";
    if (sum->turns > 1) {
        bench_row(name, sum->seconds, sum->plain_seconds,
                  "of %zu, %zu exact in 10 ms, %zu exact, %zu within 0.01; plain gave up on %zu",
                  sum->turns, sum->quick, sum->exact, sum->close, sum->plain_gave_up);
    } else if (sum->exact) {
        bench_row(name, sum->seconds, sum->plain_seconds, "exact%s", plain);
    } else {
        bench_row(name, sum->seconds, sum->plain_seconds, "bounds %.3f apart%s", sum->widest,
                  plain);
    }
}

static void time_cases(outs_engine *engine, const char *name, const json_t *cases)
{
    size_t count = json_array_size(cases);
    totals sum = {0};
    for (size_t i = 0; i < count; i++) {
        const json_t *one = json_array_get(cases, i);
        time_turn(engine, json_object_get(one, "request"),
                  sum.plain_states < PLAIN_STATES_PER_ROW ? PLAIN_STATES_PER_TURN : 0, &sum);
        if (count <= MOST_ROWS_PER_FILE && json_is_string(json_object_get(one, "name"))) {
            print_totals(json_string_value(json_object_get(one, "name")), &sum);
            sum = (totals){0};
        }
    }
    if (sum.turns > 0) {
        print_totals(name, &sum);
    }
}

static json_t *random_cases(outs_engine *engine)
{
    dice roll = {1};
    card_box cards = card_box_new(engine, false);
    json_t *cases = json_array();
    for (int i = 0; i < RANDOM_BOARDS; i++) {
        json_t *request = random_board(&roll, &cards);
        json_object_set_new(request, "curve", json_true());
        json_array_append_new(cases, json_pack("{so}", "request", request));
    }
    free(cards.indexes);
    return cases;
}

static void time_file(outs_engine *engine, const char *name, const char *path)
{
    json_t *cases = bench_read_cases(path);
    time_cases(engine, name, cases);
    json_decref(cases);
}

static void load_catalog(outs_engine *engine, const char *path)
{
    json_t *file = json_load_file(path, 0, NULL);
    char *written = file ? json_dumps(file, JSON_COMPACT) : NULL;
    bench_require(written &&
                      outs_engine_load_catalog(engine, written, strlen(written), NULL) == OUTS_OK,
                  "the catalogue can't be read");
    free(written);
    json_decref(file);
}

int main(int count, char **arguments)
{
    outs_engine *engine = outs_engine_new();
    int first = count > 2 && strcmp(arguments[1], "--catalog") == 0 ? 3 : 1;
    if (first > 1) {
        load_catalog(engine, arguments[2]);
    }
    bench_heading(
        "Hearthstone boards: cards.lethal on all cores in 256 MB, beside a plain memoised search");
    for (int i = first; i < count; i++) {
        time_file(engine, arguments[i], arguments[i]);
    }
    if (first == count) {
        json_t *cases = random_cases(engine);
        time_cases(engine, "small random boards, with their curves", cases);
        time_file(engine, "turns", OUTS_SOURCE_DIR "/bench/positions/boards.jsonl");
        bench_heading("The board's rules, on one core");
        time_moves(engine, cases);
        json_decref(cases);
    }
    outs_engine_free(engine);
    return 0;
}
