/* Reads a log of any size, a piece at a time, and hands over each game as it ends, so that memory
 * holds one game. The log is Power.log or HSReplay XML, plain or gzipped; its first bytes tell. */
#ifndef OUTS_FORMATS_LOGS_READER_H
#define OUTS_FORMATS_LOGS_READER_H

#include "formats/logs/follower.h"

typedef struct log_reader log_reader;

/* Warnings are added to the list `warnings`, which is borrowed. NULL if memory ran out. */
log_reader *log_reader_new(bool with_moves, log_game_callback *take_game, void *context,
                           json_t *warnings);
void log_reader_free(log_reader *reader);

/* A fault in the log is named with its line, and what was read before it is still handed over.
 * After a failure, only free the reader. */
bool log_reader_feed(log_reader *reader, const char *bytes, size_t length, failure *why);
bool log_reader_finish(log_reader *reader, failure *why);

#endif
