#include "help.h"

#include <ctype.h>
#include <string.h>

#include "arguments.h"

enum { LINE_WIDTH = 80, SUMMARY_COLUMN = 19, FLAG_COLUMN = 26 };

const char help_exit_statuses[] =
    "0 all answered; 1 a failure to read or write; 2 bad usage or invalid input; 3 a limit was "
    "reached. Of several, the lowest above 0.";

/* Prints from `column` on, with later lines indented to it. A newline starts a paragraph. */
static void print_wrapped(FILE *out, const char *words, int column)
{
    int used = column;
    while (*words) {
        int length = (int)strcspn(words, " \n");
        if (used > column && used + 1 + length > LINE_WIDTH) {
            fprintf(out, "\n%*s", column, "");
            used = column;
        }
        used += fprintf(out, "%s%.*s", used > column ? " " : "", length, words);
        words += length;
        if (*words == '\n' && words[1]) {
            fprintf(out, "\n\n%*s", column, "");
            used = column;
        }
        words += strspn(words, " \n");
    }
    fputc('\n', out);
}

/* The first word of a name of two, such as "darts"; 0 for a command that stands alone. */
static int group_length(const command *each)
{
    const char *space = strchr(each->name, ' ');
    return space ? (int)(space - each->name) : 0;
}

static bool in_same_group(const command *first, const command *second)
{
    int length = group_length(first);
    return length == group_length(second) &&
           strncmp(first->name, second->name, (size_t)length) == 0;
}

static void print_group(FILE *out, const command *leader)
{
    int length = group_length(leader);
    if (length > 0) {
        fprintf(out, "\n%c%.*s:\n", toupper((unsigned char)leader->name[0]), length - 1,
                leader->name + 1);
    } else {
        fputs("\nFor apps and contests:\n", out);
    }
    for (const command *const *each = commands; *each; each++) {
        if (in_same_group(*each, leader)) {
            fprintf(out, "  %-*s ", SUMMARY_COLUMN - 3, (*each)->name);
            print_wrapped(out, (*each)->summary, SUMMARY_COLUMN);
        }
    }
}

static bool leads_group(const command *leader)
{
    const command *const *first = commands;
    while (*first && !in_same_group(*first, leader)) {
        first++;
    }
    return *first == leader;
}

static bool is_wanted(const command *each, const char *group)
{
    return strncmp(each->name, group, strlen(group)) == 0;
}

void help_overview(FILE *out, const char *group)
{
    fputs("outs: can I finish from here, and how? Exact card odds; darts counts and advice.\n\n"
          "Usage: outs COMMAND [FLAGS] ...\n       outs --help | --version\n",
          out);
    for (int alone = 0; alone <= 1; alone++) {
        for (const command *const *each = commands; *each; each++) {
            if ((group_length(*each) == 0) == alone && is_wanted(*each, group) &&
                leads_group(*each)) {
                print_group(out, *each);
            }
        }
    }
    if (*group) {
        fputs("\nExamples:\n", out);
        for (const command *const *each = commands; *each; each++) {
            if (is_wanted(*each, group)) {
                fprintf(out, "  %s\n", (*each)->examples[0]);
            }
        }
    }
    fputs("\nEach command has its own --help, with examples. A FILE of - is standard input.\nExit "
          "status: ",
          out);
    print_wrapped(out, help_exit_statuses, 13);
}

void help_command(FILE *out, const command *called)
{
    fprintf(out, "Usage: outs %s [FLAGS]%s%s\n\n", called->name, *called->operands ? " " : "",
            called->operands);
    print_wrapped(out, called->details, 0);
    fputs("\nFlags:\n", out);
    const flag *flags[MOST_FLAGS];
    size_t count = arguments_list_flags(called, flags);
    for (size_t i = 0; i < count; i++) {
        const char *value = flags[i]->value;
        int used = fprintf(out, "  --%s%s%s", flags[i]->name, value ? " " : "", value ? value : "");
        if (used + 2 > FLAG_COLUMN) {
            fputc('\n', out);
            used = 0;
        }
        fprintf(out, "%*s", FLAG_COLUMN - used, "");
        print_wrapped(out, flags[i]->help, FLAG_COLUMN);
    }
    fputs("\nExamples:\n", out);
    for (const char *const *example = called->examples; *example; example++) {
        fprintf(out, "  %s\n", *example);
    }
}
