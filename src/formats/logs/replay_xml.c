#include "formats/logs/replay_xml.h"

#include <inttypes.h>
#include <stdio.h>

#include "formats/logs/position.h"

/* Expat holds an unfinished tag or comment whole. */
enum { MOST_QUIET_BYTES = 4 << 20 };

typedef const XML_Char **attributes;

void replay_xml_clear(replay_xml *replay)
{
    XML_ParserFree(replay->parser);
}

void replay_xml_note_line(replay_xml *replay)
{
    replay->follower->line = replay->lines_before + XML_GetCurrentLineNumber(replay->parser);
}

/* Empty if it is absent. */
static log_span attribute(attributes given, const char *name)
{
    for (; given[0]; given += 2) {
        if (given[0][0] == name[0] && strcmp(given[0], name) == 0) {
            return log_span_of(given[1]);
        }
    }
    return log_span_of("");
}

static int32_t number_or(attributes given, const char *name, int32_t otherwise)
{
    int32_t number = 0;
    return log_span_number(attribute(given, name), &number) ? number : otherwise;
}

static bool require_number(const replay_xml *replay, attributes given, const char *name,
                           int32_t *number)
{
    return log_span_number(attribute(given, name), number) ||
           fail_invalid(replay->follower->why, "the element needs a number as its \"%s\"", name);
}

static bool read_tag(const replay_xml *replay, attributes given, log_tag *tag, int32_t *value)
{
    log_span name = attribute(given, "tag");
    *tag = log_tag_find(name);
    return (name.length > 0 &&
            (*tag == TAG_DROPPED || log_tag_value(*tag, attribute(given, "value"), value))) ||
           fail_invalid(replay->follower->why,
                        "the element needs numbers as its \"tag\" and \"value\"");
}

static bool on_tag(replay_xml *replay, attributes given)
{
    log_tag tag = TAG_DROPPED;
    int32_t value = 0;
    return read_tag(replay, given, &tag, &value) &&
           (tag == TAG_DROPPED || follower_tag(replay->follower, tag, value));
}

static bool on_change(replay_xml *replay, attributes given)
{
    log_tag tag = TAG_DROPPED;
    int32_t value = 0;
    int32_t id = 0;
    return read_tag(replay, given, &tag, &value) &&
           (tag == TAG_DROPPED ? follower_event(replay->follower)
                               : require_number(replay, given, "entity", &id) &&
                                     follower_change(replay->follower, id, tag, value));
}

static bool on_full_entity(replay_xml *replay, attributes given)
{
    int32_t id = 0;
    return require_number(replay, given, "id", &id) &&
           follower_entity(replay->follower, ENTITY_STATED, id, attribute(given, "cardID"));
}

static bool on_shown_entity(replay_xml *replay, attributes given)
{
    int32_t id = 0;
    return require_number(replay, given, "entity", &id) &&
           follower_entity(replay->follower, ENTITY_SHOWN, id, attribute(given, "cardID"));
}

static bool on_hide(replay_xml *replay, attributes given)
{
    int32_t id = 0;
    return require_number(replay, given, "entity", &id) && follower_hide(replay->follower, id);
}

static bool on_player(replay_xml *replay, attributes given)
{
    int32_t id = 0;
    int32_t number = 0;
    if (!require_number(replay, given, "id", &id) ||
        !require_number(replay, given, "playerID", &number)) {
        return false;
    }
    replay->player = number == 1 || number == 2 ? number : 0;
    if (replay->player) {
        snprintf(replay->follower->game.players[number - 1].name, LOG_NAME_SIZE, "%s",
                 attribute(given, "name").bytes);
    }
    return follower_player(replay->follower, id, number, attribute(given, "accountLo"));
}

static bool on_deck_card(replay_xml *replay, attributes given)
{
    log_entity card = {0};
    int32_t copies = number_or(given, "count", 1);
    if (!log_entity_show(&card, attribute(given, "id"), replay->follower->why)) {
        return false;
    }
    if (!replay->player || !card.card[0] || copies < 1) {
        return true;
    }
    json_t **list = &replay->follower->game.players[replay->player - 1].list;
    *list = *list ? *list : json_object();
    return json_object_size(*list) > LOG_MOST_IN_DECK || log_count_card(*list, card.card, copies) ||
           fail_memory(replay->follower->why);
}

static bool on_block(replay_xml *replay, attributes given)
{
    int32_t option = number_or(given, "subOption", -1);
    log_action action = {number_or(given, "entity", 0), option + (option < INT32_MAX),
                         number_or(given, "target", 0)};
    return follower_begin_block(replay->follower, log_block_type(attribute(given, "type")), action);
}

static bool on_options(replay_xml *replay, attributes given)
{
    (void)given;
    return follower_list_options(replay->follower);
}

static bool is_allowed(attributes given)
{
    return attribute(given, "error").length == 0;
}

static bool on_option(replay_xml *replay, attributes given)
{
    replay->option = (log_action){.entity = number_or(given, "entity", 0)};
    replay->option_allowed = replay->part_allowed = is_allowed(given);
    return !replay->option_allowed || follower_option(replay->follower, replay->option, true);
}

static bool on_sub_option(replay_xml *replay, attributes given)
{
    replay->option.option++;
    replay->part_allowed = is_allowed(given);
    return !replay->option_allowed ||
           follower_option(replay->follower, replay->option, replay->part_allowed);
}

static bool on_target(replay_xml *replay, attributes given)
{
    log_action aimed = replay->option;
    aimed.target = number_or(given, "entity", 0);
    return !replay->option_allowed ||
           follower_option(replay->follower, aimed, replay->part_allowed && is_allowed(given));
}

static bool on_send_option(replay_xml *replay, attributes given)
{
    follower_send_option(replay->follower, number_or(given, "subOption", -1));
    return true;
}

static bool on_chosen(replay_xml *replay, attributes given)
{
    (void)given;
    replay->choosing = true;
    return true;
}

static bool on_choice(replay_xml *replay, attributes given)
{
    return !replay->choosing || follower_pick(replay->follower, number_or(given, "entity", 0));
}

/* The commonest come first. */
static const struct {
    const char *name;
    bool (*read)(replay_xml *replay, attributes given);
} ELEMENTS[] = {
    {"TagChange", on_change},
    {"Tag", on_tag},
    {"Target", on_target},
    {"Option", on_option},
    {"Block", on_block},
    {"FullEntity", on_full_entity},
    {"ShowEntity", on_shown_entity},
    {"Options", on_options},
    {"SendOption", on_send_option},
    {"Choice", on_choice},
    {"Card", on_deck_card},
    {"HideEntity", on_hide},
    {"ChosenEntities", on_chosen},
    {"SendChoices", on_chosen},
    {"SubOption", on_sub_option},
    {"ChangeEntity", on_shown_entity},
    {"Player", on_player},
    {"GameEntity", on_full_entity},
    {"Action", on_block},
};

static bool begin_game(replay_xml *replay, attributes given)
{
    log_follower *follower = replay->follower;
    replay_xml_note_line(replay);
    if (!follower_begin_game(follower)) {
        return false;
    }
    follower->game.build = replay->build;
    follower->game.format = log_format_type(attribute(given, "format"));
    follower->game.other_mode = log_other_mode(attribute(given, "type"));
    return true;
}

static bool read_element(replay_xml *replay, const char *name, attributes given)
{
    failure *why = replay->follower->why;
    if (++replay->depth > LOG_DEEPEST_XML) {
        return fail_limit(why, "elements are nested deeper than the limit of %d", LOG_DEEPEST_XML);
    }
    if (replay->depth == 1) {
        replay->build = number_or(given, "build", 0);
        return strcmp(name, "HSReplay") == 0 ||
               fail_invalid(why, "this XML is no replay, which would open with <HSReplay>");
    }
    if (replay->depth == 2) {
        return strcmp(name, "Game") != 0 || begin_game(replay, given);
    }
    for (size_t i = 0; follower_listens(replay->follower) && i < COUNT_OF(ELEMENTS); i++) {
        if (name[0] == ELEMENTS[i].name[0] && strcmp(name, ELEMENTS[i].name) == 0) {
            return ELEMENTS[i].read(replay, given);
        }
    }
    return true;
}

static void stop_unless(replay_xml *replay, bool ok)
{
    if (!ok && !replay->failed) {
        replay->failed = true;
        replay_xml_note_line(replay);
        XML_StopParser(replay->parser, XML_FALSE);
    }
}

static void XMLCALL start_element(void *context, const XML_Char *name, attributes given)
{
    replay_xml *replay = context;
    replay->quiet_bytes = 0;
    stop_unless(replay, !replay->failed && read_element(replay, name, given));
}

static void XMLCALL end_element(void *context, const XML_Char *name)
{
    replay_xml *replay = context;
    replay->depth--;
    if (replay->failed || name[0] == 'T' || !follower_listens(replay->follower)) {
        return;
    }
    if (strcmp(name, "Block") == 0 || strcmp(name, "Action") == 0) {
        stop_unless(replay, follower_end_block(replay->follower));
    } else if (strcmp(name, "ChosenEntities") == 0 || strcmp(name, "SendChoices") == 0) {
        replay->choosing = false;
    } else if (strcmp(name, "Player") == 0) {
        replay->player = 0;
    } else if (strcmp(name, "Game") == 0) {
        stop_unless(replay, follower_event(replay->follower));
    }
}

/* Entities can make a small file expand without end, and no replay has a use for them. */
static void XMLCALL refuse_entity(void *context, const XML_Char *name, int is_parameter,
                                  const XML_Char *value, int length, const XML_Char *base,
                                  const XML_Char *system, const XML_Char *public,
                                  const XML_Char *notation)
{
    (void)name, (void)is_parameter, (void)value, (void)length;
    (void)base, (void)system, (void)public, (void)notation;
    replay_xml *replay = context;
    stop_unless(replay, fail_invalid(replay->follower->why,
                                     "the XML defines an entity, which a replay never does"));
}

static bool refuse_xml(replay_xml *replay)
{
    enum XML_Error error = XML_GetErrorCode(replay->parser);
    if (replay->failed) {
        return false;
    }
    replay_xml_note_line(replay);
    return error == XML_ERROR_NO_MEMORY
               ? fail_memory(replay->follower->why)
               : fail_invalid(replay->follower->why, "the XML is damaged: %s",
                              XML_ErrorString(error));
}

bool replay_xml_feed(replay_xml *replay, const char *bytes, size_t length)
{
    if (!replay->parser) {
        replay->parser = XML_ParserCreate(NULL);
        if (!replay->parser) {
            return fail_memory(replay->follower->why);
        }
        XML_SetUserData(replay->parser, replay);
        XML_SetElementHandler(replay->parser, start_element, end_element);
        XML_SetEntityDeclHandler(replay->parser, refuse_entity);
    }
    replay->quiet_bytes += length;
    if (XML_Parse(replay->parser, bytes, (int)length, XML_FALSE) != XML_STATUS_OK) {
        return refuse_xml(replay);
    }
    if (replay->quiet_bytes > MOST_QUIET_BYTES) {
        replay_xml_note_line(replay);
        return fail_limit(replay->follower->why, "an element is longer than the limit of %d MiB",
                          MOST_QUIET_BYTES >> 20);
    }
    return true;
}

bool replay_xml_finish(replay_xml *replay)
{
    if (XML_Parse(replay->parser, "", 0, XML_TRUE) == XML_STATUS_OK) {
        return true;
    }
    enum XML_Error error = XML_GetErrorCode(replay->parser);
    if (replay->failed || replay->depth == 0 ||
        (error != XML_ERROR_NO_ELEMENTS && error != XML_ERROR_UNCLOSED_TOKEN &&
         error != XML_ERROR_PARTIAL_CHAR)) {
        return refuse_xml(replay);
    }
    replay_xml_note_line(replay);
    follower_warn(replay->follower, "the XML breaks off at line %" PRIu64, replay->follower->line);
    return true;
}
