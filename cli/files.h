/* Users' files. The path "-" is standard input or standard output. */
#ifndef OUTS_CLI_FILES_H
#define OUTS_CLI_FILES_H

#include <stdio.h>

#include <jansson.h>

#include "core/text.h"

/* The path as a message names it. */
const char *file_name(const char *path);

/* Fails with the system's reason, from errno. `action` is "read" or "write". */
bool file_fail(const char *action, const char *name, failure *why);

/* The whole file as UTF-8, from the encoding that --encoding names. More than `most` bytes is a
 * limit. The caller clears `contents`, even after a failure. */
bool file_read(const char *path, size_t most, text *contents, failure *why);

/* Likewise with no decoding, for a download that is never in the user's own encoding. */
bool file_read_bytes(const char *path, size_t most, text *contents, failure *why);

/* A file that holds one JSON object. NULL on failure. */
json_t *file_read_json(const char *path, failure *why);

/* Writes the whole file, or leaves what was there. A link stays a link, and a name for an open
 * stream, such as /dev/stdout, adds to that stream. */
bool file_write(const char *path, const char *bytes, size_t length, failure *why);

#endif
