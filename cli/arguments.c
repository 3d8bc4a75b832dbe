#include "arguments.h"

#include <ctype.h>
#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/spelling.h"
#include "input.h"

enum { OPERAND = 1, FIRST_FLAG_CODE = 256 };

static const flag help_flag = {"help", FLAG_SWITCH, NULL, NULL, "show this help"};
static const flag encoding_flag = {"encoding", FLAG_WORDS, "NAME", NULL,
                                   "the encoding of your files, such as windows-1252 (utf-8)"};

size_t arguments_list_flags(const command *called, const flag *flags[MOST_FLAGS])
{
    size_t count = 0;
    bool takes_files = strstr(called->operands, "FILE") != NULL;
    for (const flag *const *group = called->flags; group && *group; group++) {
        for (const flag *each = *group; each->name && count < MOST_FLAGS - 2; each++) {
            flags[count++] = each;
            takes_files |= each->kind == FLAG_FILE;
        }
    }
    if (takes_files) {
        flags[count++] = &encoding_flag;
    }
    flags[count++] = &help_flag;
    return count;
}

static bool refuse_flag(invocation *call, const char *argument, const struct option *options)
{
    const char *name = call->called->name;
    if (optopt >= FIRST_FLAG_CODE) {
        const struct option *known = &options[optopt - FIRST_FLAG_CODE];
        return fail_invalid(&call->why, "--%s %s; see 'outs %s --help'", known->name,
                            known->has_arg ? "needs a value" : "takes no value", name);
    }
    if (optopt != 0) {
        return fail_invalid(&call->why, "flags start with two dashes; see 'outs %s --help'", name);
    }
    char typed[64];
    snprintf(typed, sizeof typed, "%.*s", (int)strcspn(argument + 2, "="), argument + 2);
    suggestion guess = {.typed = typed};
    for (const struct option *each = options; each->name; each++) {
        suggestion_offer(&guess, each->name);
    }
    if (guess.nearest) {
        return fail_invalid(&call->why, "unknown flag --%s; did you mean --%s?", typed,
                            guess.nearest);
    }
    return fail_invalid(&call->why, "unknown flag --%s; see 'outs %s --help'", typed, name);
}

/* getopt_long takes any unique start of a name. A script that relied on one would break when a
 * later flag made it ambiguous, so only whole names pass. */
static const char *shortened_flag(char **argv, const char *name)
{
    const char *last = argv[optind - 1];
    const char *typed = optarg == last ? argv[optind - 2] : last;
    return strcspn(typed + 2, "=") == strlen(name) ? NULL : typed;
}

/* As getopt_long, but a negative number, such as the position -30,50, is an operand. */
static int next_argument(int argc, char **argv, const struct option *options)
{
    if (optind < argc && argv[optind][0] == '-' && isdigit((unsigned char)argv[optind][1])) {
        optarg = argv[optind++];
        return OPERAND;
    }
    return getopt_long(argc, argv, "-h", options, NULL);
}

static bool read_flags(invocation *call, int argc, char **argv)
{
    const flag *flags[MOST_FLAGS];
    struct option options[MOST_FLAGS + 1] = {{0}};
    size_t count = arguments_list_flags(call->called, flags);
    for (size_t i = 0; i < count; i++) {
        int takes = flags[i]->kind == FLAG_SWITCH ? no_argument : required_argument;
        options[i] = (struct option){flags[i]->name, takes, NULL, FIRST_FLAG_CODE + (int)i};
    }
    opterr = 0;
    for (int code; (code = next_argument(argc, argv, options)) != -1;) {
        if (code == OPERAND) {
            call->operands[call->operand_count++] = optarg;
            continue;
        }
        if (code == '?') {
            return refuse_flag(call, argv[optind - 1], options);
        }
        size_t place = code == 'h' ? count - 1 : (size_t)(code - FIRST_FLAG_CODE);
        const char *shortened = code == 'h' ? NULL : shortened_flag(argv, flags[place]->name);
        if (shortened) {
            return fail_invalid(&call->why, "unknown flag %.*s; did you mean --%s?",
                                (int)strcspn(shortened, "="), shortened, options[place].name);
        }
        call->given[call->given_count++] = (given_flag){flags[place], optarg ? optarg : ""};
        if (flags[place] == &help_flag) {
            return true;
        }
    }
    while (optind < argc) { /* after "--" */
        call->operands[call->operand_count++] = argv[optind++];
    }
    return true;
}

static bool store_flag(invocation *call, const given_flag *given)
{
    const flag *definition = given->definition;
    if (definition->kind == FLAG_SWITCH) {
        return invocation_set(call, definition->key, json_true());
    }
    if (definition->kind != FLAG_NUMBER) {
        return invocation_set_words(call, definition->key, given->value);
    }
    char *end = NULL;
    double number = strtod(given->value, &end);
    if (end == given->value || *end != '\0' || !isfinite(number)) {
        return fail_invalid(&call->why, "--%s takes a number, such as 12 or 0.5, not \"%.60s\"",
                            definition->name, given->value);
    }
    return invocation_set(call, definition->key, json_real(number));
}

static bool check_operand_count(invocation *call)
{
    const char *usage = call->called->operands;
    size_t least = 0;
    size_t most = 0;
    for (const char *word = usage; *word; word += strspn(word, " ")) {
        most++;
        least += *word != '[';
        word += strcspn(word, " ");
    }
    if (call->operand_count > most) {
        return fail_invalid(&call->why, "unexpected \"%.60s\"; usage: outs %s %s",
                            call->operands[most], call->called->name, usage);
    }
    return call->operand_count >= least ||
           fail_invalid(&call->why, "too few arguments; usage: outs %s %s", call->called->name,
                        usage);
}

bool arguments_read(invocation *call, int argc, char **argv)
{
    call->given = calloc((size_t)argc, sizeof *call->given);
    call->operands = calloc((size_t)argc, sizeof *call->operands);
    if (!call->given || !call->operands) {
        return fail_memory(&call->why);
    }
    if (!read_flags(call, argc, argv)) {
        return false;
    }
    if (invocation_flag(call, "help")) {
        return true;
    }
    for (size_t i = 0; i < call->given_count; i++) {
        if (call->given[i].definition->key && !store_flag(call, &call->given[i])) {
            return false;
        }
    }
    const char *encoding = invocation_flag(call, encoding_flag.name);
    return check_operand_count(call) && (!encoding || input_set_encoding(encoding, &call->why));
}
