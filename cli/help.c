#include "help.h"

#include <string.h>

#include "arguments.h"

enum { LINE_WIDTH = 80, FLAG_COLUMN = 26 };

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

static bool is_in_group(const command *each, const char *group)
{
    return strncmp(each->name, group, strlen(group)) == 0;
}

void help_overview(FILE *out, const char *group)
{
    fputs("outs: can I finish from here, and how? Exact card odds; darts counts and advice.\n\n"
          "Usage: outs COMMAND [FLAGS] ...\n       outs --help | --version\n\nCommands:\n",
          out);
    for (const command *const *each = commands; *each; each++) {
        if (is_in_group(*each, group)) {
            fprintf(out, "  %-15s", (*each)->name);
            print_wrapped(out, (*each)->summary, 17);
        }
    }
    fputs("\nExamples:\n", out);
    for (const command *const *each = commands; *each; each++) {
        if (is_in_group(*each, group)) {
            fprintf(out, "  %s\n", (*each)->examples[0]);
        }
    }
    fputs("\nEach command has its own --help. A FILE of - is standard input.\nExit status: ", out);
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
