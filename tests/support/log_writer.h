/* Writes a short script of a game out as either form of log. A script's steps are parted by ';':
 *
 *   game [TAG=VALUE...]         opens a game, with these tags on it. Ann (entity 2) has the Mage 64
 *                               and its power 65, and Bo (3) has the Warrior 66 and its power 67.
 *   player ID TAG=VALUE...      within the opening, more tags for Ann or Bo
 *   mode NAME NUMBER            right after `game`, its type
 *   new|show|change ID CARD TAG=VALUE...      with - for a card that is face down
 *   hide ID
 *   set ID TAG=VALUE...
 *   turn NUMBER PLAYER          up to the moment at which the player can act
 *   block TYPE ID [TARGET [OPTION]], and end
 *   options; option ID [no]; part ID [no]; target ID [no]; done
 *   win PLAYER
 */
#ifndef OUTS_TESTS_LOG_WRITER_H
#define OUTS_TESTS_LOG_WRITER_H

#include "core/text.h"

typedef enum log_form { AS_POWER_LOG, AS_XML } log_form;

void log_write(text *out, log_form form, const char *script);

#endif
