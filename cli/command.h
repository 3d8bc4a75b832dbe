/* A command is one file that defines a `const command`. The build gathers them into a table. Its
 * help, its part of the man page and its completions all come from that definition. */
#ifndef OUTS_CLI_COMMAND_H
#define OUTS_CLI_COMMAND_H

#include "request/request.h"

typedef enum flag_kind {
    FLAG_SWITCH, /* takes no value; stores true */
    FLAG_WORDS,  /* stores its value as a string, which serves for whole numbers too */
    FLAG_NUMBER, /* stores a number that may have a fraction */
    FLAG_FILE    /* as FLAG_WORDS, and completes to file names */
} flag_kind;

typedef struct flag {
    const char *name;
    flag_kind kind;
    const char *value; /* as help shows it: "N", or the choices, "split|full" */
    const char *key;   /* where it goes in the request, "skill.sigma"; NULL if `run` reads it */
    const char *help;
} flag;

/* Groups of flags, which commands may share. Each group ends with {0}. */
#define FLAG_GROUPS(...) ((const flag *const[]){__VA_ARGS__, NULL})

typedef struct invocation invocation;

typedef struct command {
    const char *name;     /* "darts count" */
    const char *operands; /* "SCORE", "[FILE]": those in brackets may be left out */
    const char *summary;  /* one line */
    const char *details;  /* paragraphs, a line each; help wraps them */
    const flag *const *flags;
    const char *const *examples;
    outs_status (*run)(invocation *call);
} command;

typedef struct given_flag {
    const flag *definition;
    const char *value; /* "" for a switch */
} given_flag;

struct invocation {
    const command *called;
    outs_engine *engine;
    json_t *request; /* starts with the flags that have a `key` */
    char **operands;
    size_t operand_count;
    given_flag *given; /* every flag, in order, so that one may be repeated */
    size_t given_count;
    failure why;
};

/* Every command, ending with NULL. */
extern const command *const commands[];

/* --json, which invocation_answer obeys. */
extern const flag json_flags[];

/* The last value of a flag; NULL if it was not given. */
const char *invocation_flag(const invocation *call, const char *name);

/* Stores `value`, which it takes over, under a key such as "skill.sigma" of the request. */
bool invocation_set(invocation *call, const char *key, json_t *value);
bool invocation_set_words(invocation *call, const char *key, const char *words);

/* Shows `call->why` on standard error, and as an error object with --json; returns its status. */
outs_status invocation_refuse(invocation *call);

/* Asks the request as question `ask`, and writes the picture if the command's --svg was given.
 * NULL on failure. Either way `call->why` holds the status. */
json_t *invocation_ask(invocation *call, const char *ask);

/* Prints that answer as text, or with --json as JSON. */
outs_status invocation_print(invocation *call, const json_t *answer);

/* invocation_ask, then invocation_print or invocation_refuse. */
outs_status invocation_answer(invocation *call, const char *ask);

#endif
