/* A contest's input: whole numbers with any white space between them, read block by block so
 * that memory does not grow with the input. */
#ifndef OUTS_FORMATS_CONTEST_INPUT_H
#define OUTS_FORMATS_CONTEST_INPUT_H

#include "core/failure.h"

/* Points `*block` at more input and returns its length; 0 at the end. */
typedef size_t contest_source(void *context, const char **block);

typedef struct contest_input {
    const char *at;
    const char *end;
    contest_source *more; /* NULL once there is no more */
    void *context;
    uint64_t newlines;
    uint64_t line; /* of the last word read */
    bool after_return;
} contest_input;

/* `bytes`, and after them whatever `more` gives, unless that is NULL. */
contest_input contest_input_of(const char *bytes, size_t length, contest_source *more,
                               void *context);

typedef enum contest_read { READ_NUMBER, READ_END, READ_FAILED } contest_read;

/* The next number. The limit `most` is from 10^7 to 10^18. A failure names the line and `what`
 * was being read. */
contest_read contest_next(contest_input *input, const char *what, uint64_t most, uint64_t *number,
                          failure *why);

/* The next `count` numbers; here the end of the input is a failure too. */
bool contest_numbers(contest_input *input, const char *what, uint32_t *numbers, size_t count,
                     failure *why);

#endif
