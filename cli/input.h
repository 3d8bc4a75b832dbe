/* A user's file, read a block at a time as UTF-8. The path "-" is standard input. */
#ifndef OUTS_CLI_INPUT_H
#define OUTS_CLI_INPUT_H

#include <iconv.h>

#include "core/text.h"

typedef struct input_file {
    const char *name; /* for messages */
    int descriptor;
    bool ended;
    bool decodes;
    bool warned;
    iconv_t decoder;
    uint64_t lines; /* those decoded before the first bad byte */
    size_t held;    /* the bytes of a character that the last block cut short */
    char block[1 << 16];
} input_file;

/* Names the encoding of every file that is opened from now on; it is UTF-8 until then. */
bool input_set_encoding(const char *name, failure *why);

/* Unless it `decodes`, the bytes come as they are. Close it only if this succeeds. */
bool input_open(input_file *file, const char *path, bool decodes, failure *why);
void input_close(input_file *file);

/* Waits for input once, and adds what came to `out`, or sets `ended`. A byte that is no text in the
 * encoding becomes U+FFFD, and the first such is reported on standard error. */
bool input_read(input_file *file, text *out, failure *why);

#endif
