/* outs cards review: asks cards.review about one game at a time, and prints each as it comes, so
 * that a log of any size needs the memory of one game. */
#include <string.h>

#include "card_flags.h"
#include "catalog_flag.h"
#include "files.h"
#include "log_file.h"
#include "render/answer_values.h"
#include "render/game_review.h"
#include "terminal.h"

static const flag review_flags[] = {
    {"list", FLAG_FILE, "LIST", NULL, "your deck, as a code, a list or a file that holds either"},
    {"game-number", FLAG_WORDS, "N", NULL, "review this game alone"},
    {"svg", FLAG_FILE, "FILE", NULL, "draw the odds over each game"},
    {"max-states", FLAG_WORDS, "N", "max_states", "the states that a turn may take (10000)"},
    {"max-seconds", FLAG_NUMBER, "S", "max_seconds", "the time that a turn may take"},
    {"max-megabytes", FLAG_WORDS, "N", "max_megabytes", "the memory that a turn may use"},
    {"threads", FLAG_WORDS, "N", "threads", "the threads that a search may use (every core)"},
    {0},
};

typedef struct reviewing {
    invocation *call;
    log_file file;
    uint32_t wanted; /* 0 for every game */
    uint64_t games_read, games_printed;
    json_t *whole; /* the answer for all games; its `games` hold only what the picture needs */
    bool prints, as_json;
    outs_status status;
} reviewing;

/* The terminal's progress is that of the whole file, not of one game. */
static void report_progress(void *context, const outs_progress *progress)
{
    (void)progress;
    const reviewing *work = context;
    watch_report(&work->call->engine->watcher,
                 &(outs_progress){.seconds = clock_seconds() - work->file.start,
                                  .done = work->file.share_read});
}

/* NULL on failure. */
static json_t *ask_review(reviewing *work, json_t *games, failure *why)
{
    invocation *call = work->call;
    if (!invocation_set(call, "games", games)) {
        return NULL;
    }
    watch watcher = call->engine->watcher;
    watcher.progress = report_progress;
    watcher.progress_context = work;
    json_t *answer = request_answer_watched(call->engine, &watcher, call->request, why);
    work->status = status_combine(work->status, answer ? why->status : OUTS_OK);
    return answer;
}

static bool print_part(const reviewing *work, text *out, failure *why)
{
    bool ok = out->failed ? fail_memory(why)
                          : !work->prints || file_write("-", text_string(out), out->length, why);
    text_clear(out);
    return ok;
}

static bool print_game(reviewing *work, const json_t *game, failure *why)
{
    text out = {0};
    if (work->as_json) {
        text_add(&out, work->games_printed == 0 ? "{\"games\":[" : ",");
        request_write_answer(game, &out);
    } else {
        game_review_table(game, &out);
    }
    work->games_printed++;
    terminal_watch_end(work->call->engine);
    bool ok = print_part(work, &out, why);
    terminal_watch_begin(work->call->engine);
    return ok;
}

static bool keep_for_picture(reviewing *work, json_t *game)
{
    const json_t *turns = json_object_get(game, "turns");
    for (size_t i = 0; i < json_array_size(turns); i++) {
        json_object_del(json_array_get(turns, i), "position");
        json_object_del(json_array_get(turns, i), "plan");
    }
    return json_array_append(json_object_get(work->whole, "games"), game) == 0;
}

static bool add_to_whole(reviewing *work, const json_t *answer, json_t *game)
{
    const char *key = NULL;
    json_t *total = NULL;
    json_object_foreach (json_object_get(work->whole, "summary"), key, total) {
        const json_t *count = json_object_get(json_object_get(answer, "summary"), key);
        json_integer_set(total, json_integer_value(total) + json_integer_value(count));
    }
    return json_array_extend(json_object_get(work->whole, "warnings"),
                             json_object_get(answer, "warnings")) == 0 &&
           (!invocation_flag(work->call, "svg") || keep_for_picture(work, game));
}

static bool review_game(void *context, json_t *read, failure *why)
{
    reviewing *work = context;
    if (++work->games_read != work->wanted && work->wanted > 0) {
        return true;
    }
    failure asked = {0};
    json_t *answer = ask_review(work, json_pack("[O]", read), &asked);
    if (!answer) {
        *why = asked;
        return false;
    }
    json_t *game = json_array_get(json_object_get(answer, "games"), 0);
    bool ok = print_game(work, game, why) && (add_to_whole(work, answer, game) || fail_memory(why));
    json_decref(answer);
    work->file.enough = ok && (work->wanted > 0 || watch_cancelled(&work->call->engine->watcher));
    return ok;
}

/* `fault` is what stopped the reading, or NULL. */
static bool print_ending(reviewing *work, const failure *fault, failure *why)
{
    text out = {0};
    if (!work->as_json) {
        game_review_ending_text(work->whole, &out);
        return print_part(work, &out, why);
    }
    json_t *rest = json_copy(work->whole);
    json_object_del(rest, "games");
    out.failed = fault && json_object_update_new(rest, request_error(fault)) != 0;
    text_add(&out, work->games_printed == 0 ? "{\"games\":[]" : "]");
    size_t brace = out.length;
    request_write_answer(rest, &out);
    text_add(&out, "\n");
    if (!out.failed) {
        out.bytes[brace] = ',';
    }
    json_decref(rest);
    return print_part(work, &out, why);
}

static bool draw(const reviewing *work, const char *path, failure *why)
{
    text out = {0};
    game_review_svg(work->whole, &out);
    bool ok = out.failed ? fail_memory(why) : file_write(path, out.bytes, out.length, why);
    text_clear(&out);
    return ok;
}

static outs_status review_file(reviewing *work, const char *path)
{
    invocation *call = work->call;
    /* The reader's warnings come before the review's, as in one request. */
    bool ok = log_file_read(call, path, &work->file);
    json_t *warnings = work->file.warnings;
    if (json_array_extend(warnings, json_object_get(work->whole, "warnings")) != 0 ||
        json_object_set(work->whole, "warnings", warnings) != 0) {
        ok = fail_memory(&call->why);
    }
    ok = ok && (work->games_read >= work->wanted ||
                log_file_lacks_game(call, work->wanted, work->games_read));
    if (!ok && (work->games_printed == 0 || call->why.status == OUTS_FAILED)) {
        return work->games_printed == 0 ? invocation_refuse(call) : terminal_report(&call->why);
    }
    failure why = {0};
    const char *picture = invocation_flag(call, "svg");
    if (!print_ending(work, ok ? NULL : &call->why, &why) ||
        (picture && !draw(work, picture, &why))) {
        return terminal_report(&why);
    }
    return status_combine(work->status, ok ? OUTS_OK : terminal_report(&call->why));
}

static outs_status run(invocation *call)
{
    const char *list = invocation_flag(call, "list");
    const char *picture = invocation_flag(call, "svg");
    reviewing work = {
        .call = call,
        .file = {.take_game = review_game, .context = &work, .warnings = json_array()},
        .prints = !picture || strcmp(picture, "-") != 0,
        .as_json = invocation_flag(call, "json") != NULL};
    if (log_file_game_number(call, &work.wanted) && (!list || card_list_set(call, "list", list)) &&
        catalog_flag_load(call) && invocation_set_words(call, "ask", "cards.review")) {
        /* A review of no games checks the flags, and is the answer to add each game to. */
        work.whole = ask_review(&work, json_array(), &call->why);
    }
    outs_status status =
        work.whole ? review_file(&work, call->operands[0]) : invocation_refuse(call);
    json_decref(work.whole);
    json_decref(work.file.warnings);
    return status;
}

const command cards_review_command = {
    .name = "cards review",
    .operands = "LOG",
    .summary = "find the lethals that you missed in the games of a log",
    .details =
        "LOG is Hearthstone's Power.log or an HSReplay XML file, plain or gzipped. Each turn whose "
        "hand the log shows gets a row with the chance to win in it. Where that chance was 100% "
        "and the game went on, the winning line follows.\n"
        "The log names only the cards that you drew. Without --list the rest count as blanks, and "
        "the odds are lower bounds. A turn that uses up its budget gets proven bounds, and the "
        "exit "
        "status is then 3. `outs cards lethal --log` studies one turn.",
    .flags = FLAG_GROUPS(review_flags, catalog_flags, json_flags),
    .examples = WORDS("outs cards review Power.log",
                      "outs cards review Power.log --game-number 2 --list deck.txt --svg game.svg"),
    .run = run,
};
