#include <string.h>
#include <sys/stat.h>

#include "darts_file.h"
#include "darts_rules.h"
#include "darts_skill.h"
#include "files.h"
#include "render/notices.h"
#include "terminal.h"

static const flag fit_flags[] = {
    {"target", FLAG_WORDS, "BED", "target",
     "what the darts were aimed at; in a file with a target column, the only target to read"},
    {"player", FLAG_WORDS, "NAME", "player", "whose darts to read; a part of the name will do"},
    {"model", FLAG_WORDS, "round|full|beds|auto", "model",
     "one sigma (the default for practice); a covariance and a bias; a scatter for each ring; or "
     "the richest that the darts support (the default for matches)"},
    {"save", FLAG_FILE, "FILE", NULL, "write the skill there, for --skill"},
    {0},
};

static bool save_skill(const char *path, json_t *skill, failure *why)
{
    json_t *saved = json_pack("{s:i}", "version", FORMAT_VERSION);
    text out = {.failed = json_object_update(saved, skill) != 0};
    request_write_answer(saved, &out);
    text_add(&out, "\n");
    bool ok = out.failed ? fail_memory(why) : file_write(path, out.bytes, out.length, why);
    text_clear(&out);
    json_decref(saved);
    return ok;
}

static outs_status show_notices(const json_t *answer)
{
    text out = {0};
    notices_add(&out, answer);
    (void)fputs(text_string(&out), stderr);
    text_clear(&out);
    return OUTS_OK;
}

static bool check_save(const char *save, const char *input, failure *why)
{
    struct stat saved;
    struct stat read;
    bool same = save && stat(save, &saved) == 0 && stat(input, &read) == 0 &&
                saved.st_dev == read.st_dev && saved.st_ino == read.st_ino;
    return !same || fail_invalid(why, "--save would overwrite the darts; name another file");
}

static outs_status run(invocation *call)
{
    const char *save = invocation_flag(call, "save");
    json_t *answer = check_save(save, call->operands[0], &call->why) && darts_radii_gather(call)
                         ? darts_ask_of_file(call, "darts.fit", "csv", call->operands[0])
                         : NULL;
    if (!answer) {
        return invocation_refuse(call);
    }
    bool saving_to_output = save && strcmp(save, "-") == 0;
    outs_status status = saving_to_output ? show_notices(answer) : invocation_print(call, answer);
    if (save && !save_skill(save, json_object_get(answer, "skill"), &call->why)) {
        status = status_combine(status, terminal_report(&call->why));
    }
    json_decref(answer);
    return status;
}

const command darts_fit_command = {
    .name = "darts fit",
    .operands = "FILE",
    .summary = "a player's skill, from their matches or their practice",
    .details = "Finds the scatter that explains the darts in FILE best, with its standard error "
               "and the averages that it implies. It names each row or leg that it can't use.\n"
               "FILE may be - for standard input. Matches are CSV (columns leg and player, then "
               "dart1, dart2 and dart3, or total), or an export from Autodarts or n01.\n"
               "Practice is CSV. It may hold counts (columns target, hit and count), attempts and "
               "hits, a visit a row, positions (x, y), or bare scores. OUT is a bounce-out.",
    .flags =
        FLAG_GROUPS(fit_flags, darts_match_flags, darts_rule_flags, darts_radii_flags, json_flags),
    .examples = WORDS("outs darts fit league.csv --player Home --save me.json",
                      "outs darts fit practice.csv --target T20",
                      "outs darts fit scores.txt --target bull"),
    .run = run,
};
