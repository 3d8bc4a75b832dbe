/* HSReplay XML, in which deck trackers keep the events of Power.log. */
#ifndef OUTS_FORMATS_LOGS_REPLAY_XML_H
#define OUTS_FORMATS_LOGS_REPLAY_XML_H

#include <expat.h>

#include "formats/logs/follower.h"

enum { LOG_DEEPEST_XML = 1000 };

/* Set `follower`, and start the rest as 0. */
typedef struct replay_xml {
    log_follower *follower;
    XML_Parser parser;
    uint64_t lines_before; /* blank ones, which expat was not given */
    bool failed;           /* in a handler */
    uint32_t depth;
    size_t quiet_bytes; /* since the last element */
    int32_t build;
    int32_t player; /* whose element is open, or 0 */
    bool choosing;  /* within <ChosenEntities> or <SendChoices> */
    log_action option;
    bool option_allowed, part_allowed;
} replay_xml;

void replay_xml_clear(replay_xml *replay);
bool replay_xml_feed(replay_xml *replay, const char *bytes, size_t length);
bool replay_xml_finish(replay_xml *replay);

/* Brings the follower's `line` up to date, which is too slow to do for each element. */
void replay_xml_note_line(replay_xml *replay);

#endif
