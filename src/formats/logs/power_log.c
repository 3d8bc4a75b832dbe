#include "formats/logs/power_log.h"

#include <inttypes.h>
#include <stdio.h>

#include "formats/logs/power_line.h"

/* A file that opens with this many lines that the game did not write is no log. */
enum { MOST_OPENING_STRAYS = 50 };

void power_log_clear(power_log *log)
{
    text_clear(&log->unfinished);
}

static bool malformed(const power_log *log, const char *shape)
{
    return fail_invalid(log->follower->why, "the line is damaged; it should read \"%s\"", shape);
}

static bool read_tag(log_span *line, const char *key, log_tag *tag, int32_t *value)
{
    log_span name;
    log_span written;
    if (!line_cut(line, " value=", &written) || !line_cut(line, key, &name)) {
        return false;
    }
    *tag = log_tag_find(name);
    return *tag == TAG_DROPPED || log_tag_value(*tag, line_word(written), value);
}

static bool read_bare_tag(power_log *log, log_span line)
{
    log_tag tag = TAG_DROPPED;
    int32_t value = 0;
    return read_tag(&line, "tag=", &tag, &value)
               ? tag == TAG_DROPPED || follower_tag(log->follower, tag, value)
               : malformed(log, "tag=NAME value=N");
}

static bool read_change(power_log *log, log_span line)
{
    log_tag tag = TAG_DROPPED;
    int32_t value = 0;
    int32_t id = 0;
    bool readable =
        line_skip(&line, " Entity=") && read_tag(&line, " tag=", &tag, &value) && line.length > 0;
    if (readable && tag == TAG_DROPPED) {
        return follower_event(log->follower);
    }
    if (readable && line_entity(line, &id)) {
        return follower_change(log->follower, id, tag, value);
    }
    return readable && line.bytes[0] != '['
               ? player_names_change(&log->names, log->follower, line, tag, value)
               : malformed(log, "TAG_CHANGE Entity=E tag=NAME value=N");
}

static bool read_entity(power_log *log, log_statement kind, log_span line)
{
    log_span card;
    int32_t id = 0;
    bool readable = (line_skip(&line, " - Creating ID=") ||
                     line_skip(&line, " - Updating Entity=") || line_skip(&line, " - Updating ")) &&
                    line_cut(&line, " CardID=", &card) && line_entity(line, &id);
    return readable ? follower_entity(log->follower, kind, id, line_word(card))
                    : malformed(log, kind == ENTITY_STATED ? "FULL_ENTITY - Creating ID=N CardID=C"
                                                           : "... - Updating Entity=E CardID=C");
}

static bool read_player(power_log *log, log_span line)
{
    int32_t id = 0;
    int32_t number = 0;
    log_span account = {"", 0};
    (void)line_cut(&line, " GameAccountId=", &account);
    if (!log_span_number(line_word(line), &id) ||
        !log_span_number(line_field(line, " PlayerID="), &number)) {
        return malformed(log, "Player EntityID=N PlayerID=N");
    }
    if (number == 1 || number == 2) {
        log->follower->game.players[number - 1].is_computer =
            log_span_is(line_field(account, " lo="), "0");
    }
    return follower_player(log->follower, id, number, account);
}

static bool read_hide(power_log *log, log_span line)
{
    log_span zone;
    int32_t id = 0;
    return line_skip(&line, " - Entity=") && line_cut(&line, " tag=", &zone) &&
                   line_entity(line, &id)
               ? follower_hide(log->follower, id)
               : malformed(log, "HIDE_ENTITY - Entity=E tag=ZONE value=Z");
}

static bool read_block(power_log *log, log_span line)
{
    int32_t type = log_block_type(line_skip(&line, " BlockType=") ? line_word(line)
                                                                  : line_field(line, "Type="));
    log_action action = {0};
    log_span field;
    if (type != 0) {
        if (line_cut(&line, " SubOption=", &field) &&
            log_span_number(line_word(field), &action.option)) {
            action.option += action.option < INT32_MAX;
        }
        if (line_cut(&line, " Target=", &field)) {
            (void)line_entity(field, &action.target);
        }
        if (line_cut(&line, " EffectCardId=", &field) && line_cut(&line, " Entity=", &field)) {
            (void)line_entity(field, &action.entity);
        }
    }
    return follower_begin_block(log->follower, type, action);
}

/* Kinds of line that change no entity, such as META_DATA, come and go with patches. */
static bool read_power(power_log *log, log_span line)
{
    /* Where files were joined, CREATE_GAME may be lost on the end of the line before it. */
    if (log_span_starts(line, "CREATE_GAME") ||
        (!log->follower->opening && log_span_starts(line, "GameEntity EntityID="))) {
        log->names.waiting_count = 0;
        if (!follower_begin_game(log->follower)) {
            return false;
        }
    }
    if (log->follower->game.line == 0) {
        log->headless.first = log->headless.count++ ? log->headless.first : log->follower->line;
    }
    if (!follower_listens(log->follower)) {
        return true;
    }
    if (log_span_starts(line, "tag=")) {
        return read_bare_tag(log, line);
    }
    if (line_skip(&line, "TAG_CHANGE")) {
        return read_change(log, line);
    }
    if (line_skip(&line, "BLOCK_START") || line_skip(&line, "ACTION_START")) {
        return read_block(log, line);
    }
    if (line_skip(&line, "BLOCK_END") || line_skip(&line, "ACTION_END")) {
        return follower_end_block(log->follower);
    }
    if (line_skip(&line, "FULL_ENTITY")) {
        return read_entity(log, ENTITY_STATED, line);
    }
    if (line_skip(&line, "SHOW_ENTITY") || line_skip(&line, "CHANGE_ENTITY")) {
        return read_entity(log, ENTITY_SHOWN, line);
    }
    if (line_skip(&line, "HIDE_ENTITY")) {
        return read_hide(log, line);
    }
    if (line_skip(&line, "GameEntity EntityID=")) {
        return follower_entity(log->follower, ENTITY_STATED, LOG_GAME_ENTITY, log_span_of(""));
    }
    return !line_skip(&line, "Player EntityID=") || read_player(log, line);
}

static bool read_game_facts(power_log *log, log_span line)
{
    log_game *game = &log->follower->game;
    log_span name;
    int32_t number = 0;
    if (!follower_event(log->follower)) {
        return false;
    }
    if (line_skip(&line, "BuildNumber=")) {
        (void)log_span_number(line, &game->build);
    } else if (line_skip(&line, "FormatType=")) {
        game->format = log_format_type(line);
    } else if (line_skip(&line, "GameType=")) {
        game->other_mode = game->other_mode ? game->other_mode : log_other_mode(line);
    } else if (line_skip(&line, "PlayerID=") && line_cut(&line, ", PlayerName=", &name) &&
               log_span_number(line, &number)) {
        return player_names_learn(&log->names, log->follower, name, number);
    }
    return true;
}

/* An opening hand is the one place where older logs put a player's name beside their cards. */
static bool read_choices(power_log *log, log_span line)
{
    log_span field;
    int32_t id = 0;
    if (log_span_starts(line, "id=")) {
        bool named = log_span_is(line_field(line, " ChoiceType="), "MULLIGAN") &&
                     line_cut(&line, " TaskList=", &field) && line_cut(&line, " Player=", &field);
        snprintf(log->chooser, sizeof log->chooser, "%.*s", named ? (int)field.length : 0,
                 named ? field.bytes : "");
    } else if (log->chooser[0] && line_skip(&line, "Entities[0]=") && line_entity(line, &id)) {
        const log_entity *card = log_table_get(&log->follower->game.table, id);
        return player_names_learn(&log->names, log->follower, log_span_of(log->chooser),
                                  card->tags[TAG_CONTROLLER]);
    }
    return true;
}

static bool read_chosen(power_log *log, log_span line)
{
    int32_t id = 0;
    return !(line_skip(&line, "Entities[0]=") || line_skip(&line, "m_chosenEntities[0]=")) ||
           !line_entity(line, &id) || follower_pick(log->follower, id);
}

static bool read_sent_option(power_log *log, log_span line)
{
    int32_t sub_option = 0;
    if (log_span_number(line_field(line, " selectedSubOption="), &sub_option)) {
        follower_send_option(log->follower, sub_option);
    }
    return true;
}

/* Older clients list only what is allowed, and give no `error`. */
static bool read_option(power_log *log, log_span line)
{
    if (log_span_starts(line, "id=")) {
        return follower_list_options(log->follower);
    }
    if (!log->follower->with_moves) {
        return true;
    }
    log_span field;
    bool allowed = !line_cut(&line, " error=", &field) || log_span_is(line_word(field), "NONE");
    int32_t id = 0;
    if (line_cut(&line, " mainEntity=", &field) || line_cut(&line, " entity=", &field)) {
        (void)line_entity(field, &id);
    }
    log_action listed = log->option;
    if (log_span_starts(line, "option ")) {
        listed = log->option = (log_action){.entity = id};
        log->option_allowed = log->part_allowed = allowed;
    } else if (log_span_starts(line, "subOption ")) {
        listed.option = ++log->option.option;
        log->part_allowed = allowed;
    } else {
        listed.target = id;
    }
    return !log->option_allowed ||
           follower_option(log->follower, listed, allowed && log->part_allowed);
}

static log_span trimmed(log_span line)
{
    while (line.length > 0 && (unsigned char)line.bytes[line.length - 1] <= ' ') {
        line.length--;
    }
    while (line.length > 0 && (line.bytes[0] == ' ' || line.bytes[0] == '\t')) {
        line.bytes++;
        line.length--;
    }
    return line;
}

/* Moves past "D 08:45:37.9885689 ", or the "[Power] " of a log that was printed to the console. */
static bool skip_stamp(log_span *line)
{
    (void)line_skip(line, "\xEF\xBB\xBF");
    bool console = line_skip(line, "[Power] ");
    if (line->length < 10 || line->bytes[1] != ' ' || line->bytes[4] != ':') {
        return console || log_span_starts(*line, "GameState.") ||
               log_span_starts(*line, "PowerTaskList.");
    }
    const char *end = memchr(line->bytes + 2, ' ', line->length - 2);
    size_t length = end ? (size_t)(end - line->bytes) + 1 : line->length;
    *line = (log_span){line->bytes + length, line->length - length};
    return true;
}

static bool refuse_as_no_log(power_log *log)
{
    log->follower->line = log->foreign.count > 0 ? log->foreign.first : log->follower->line;
    return fail_invalid(log->follower->why,
                        "this is neither Hearthstone's Power.log, whose lines read \"D 08:45:37.98 "
                        "GameState.DebugPrintPower() - ...\", nor an HSReplay XML file");
}

/* The game draws a rule above and below its notice that the log is full. */
static bool read_unstamped(power_log *log, log_span line)
{
    if (log_span_starts(line, "Truncating log")) {
        follower_warn(log->follower,
                      "the game stopped its log at line %" PRIu64 ", at its size limit; to lift "
                      "that, set FileSizeLimit.Int=-1 under [Log] in the game's client.config",
                      log->follower->line);
        return follower_end_log(log->follower);
    }
    if (line.length > 0 && !log_span_starts(line, "=====") && log->foreign.count++ == 0) {
        log->foreign.first = log->follower->line;
    }
    return log->game_lines > 0 || log->foreign.count < MOST_OPENING_STRAYS || refuse_as_no_log(log);
}

static bool read_line(power_log *log, log_span line)
{
    static const struct {
        const char *source;
        bool (*read)(power_log *log, log_span line);
    } SOURCES[] = {
        {"DebugPrintOptions() -", read_option},
        {"DebugPrintGame() -", read_game_facts},
        {"DebugPrintEntityChoices() -", read_choices},
        {"DebugPrintEntitiesChosen() -", read_chosen},
        {"SendChoices() -", read_chosen},
        {"SendOption() -", read_sent_option},
    };
    line = trimmed(line);
    if (!skip_stamp(&line)) {
        return read_unstamped(log, line);
    }
    if (log->game_lines == 0 && memchr(line.bytes, '\r', line.length)) {
        return fail_invalid(log->follower->why, "the lines end in a carriage return alone; use the "
                                                "file that the game wrote");
    }
    log->game_lines++;
    if (!line_skip(&line, "GameState.")) {
        return true;
    }
    if (line_skip(&line, "DebugPrintPower() -")) {
        return read_power(log, trimmed(line));
    }
    for (size_t i = 0; follower_listens(log->follower) && i < COUNT_OF(SOURCES); i++) {
        if (line_skip(&line, SOURCES[i].source)) {
            return SOURCES[i].read(log, trimmed(line));
        }
    }
    return true;
}

static bool keep_unfinished(power_log *log, const char *bytes, size_t length)
{
    if (log->unfinished.length + length > LOG_LONGEST_LINE) {
        return log->game_lines == 0
                   ? refuse_as_no_log(log)
                   : fail_limit(log->follower->why, "the line is longer than the limit of %d MiB",
                                LOG_LONGEST_LINE >> 20);
    }
    text_add_bytes(&log->unfinished, bytes, length);
    return !log->unfinished.failed || fail_memory(log->follower->why);
}

bool power_log_feed(power_log *log, const char *bytes, size_t length)
{
    const char *end = bytes + length;
    for (const char *newline; (newline = memchr(bytes, '\n', (size_t)(end - bytes)));
         bytes = newline + 1) {
        log_span line = {bytes, (size_t)(newline - bytes)};
        if (log->unfinished.length > 0) {
            if (!keep_unfinished(log, line.bytes, line.length)) {
                return false;
            }
            line = (log_span){log->unfinished.bytes, log->unfinished.length};
        }
        if (!read_line(log, line)) {
            return false;
        }
        if (log->unfinished.length > 0) {
            text_truncate(&log->unfinished, 0);
        }
        log->follower->line++;
    }
    return keep_unfinished(log, bytes, (size_t)(end - bytes));
}

bool power_log_finish(power_log *log)
{
    log_follower *follower = log->follower;
    /* A last line with no end may have been cut anywhere. */
    if (!read_line(log, (log_span){text_string(&log->unfinished), log->unfinished.length}) &&
        (follower->why->status != OUTS_INVALID || log->game_lines == 0)) {
        return false;
    }
    if (log->game_lines == 0) {
        return refuse_as_no_log(log);
    }
    if (log->headless.count > 0) {
        follower_warn(follower,
                      "the game at line %" PRIu64 " is skipped, because the log lacks its start",
                      log->headless.first);
    }
    if (log->foreign.count > 0) {
        follower_warn(follower,
                      "line %" PRIu64 " is not a line of the log, and is skipped (%" PRIu64
                      " in all)",
                      log->foreign.first, log->foreign.count);
    }
    return true;
}
