/* cards.log for a file that is too large for a request, or gzipped: bytes in, JSON text out. The
 * web page reads a dropped file through these. */
#ifndef OUTS_REQUEST_CARDS_LOG_FEED_H
#define OUTS_REQUEST_CARDS_LOG_FEED_H

#include <stddef.h>

typedef struct log_feed log_feed;

/* NULL if memory ran out. */
log_feed *log_feed_new(void);
void log_feed_free(log_feed *feed);

/* Takes the next piece of the file, or with a `length` of 0 its end. Returns, for outs_free,
 * {"games": [...], "warnings": [...]} with what is new, and with an "error" if reading has stopped.
 * NULL if memory ran out. */
char *log_feed_add(log_feed *feed, const char *bytes, size_t length);

#endif
