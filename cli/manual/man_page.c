#include "manual.h"

#include "arguments.h"
#include "help.h"

/* So that no word is read as a request, and dashes and quotes can be copied into a shell. */
static void write_escaped(FILE *out, const char *words)
{
    for (; *words; words++) {
        switch (*words) {
        case '\\':
            fputs("\\e", out);
            break;
        case '-':
            fputs("\\-", out);
            break;
        case '\'':
            fputs("\\(aq", out);
            break;
        case '"':
            fputs("\\(dq", out);
            break;
        case '^':
            fputs("\\(ha", out);
            break;
        case '\n':
            fputs("\n.sp\n\\&", out);
            break;
        default:
            fputc(*words, out);
        }
    }
}

static void write_line(FILE *out, const char *words)
{
    fputs("\\&", out);
    write_escaped(out, words);
    fputc('\n', out);
}

static void write_command(FILE *out, const command *each)
{
    fprintf(out, ".SS \"outs %s %s\"\n", each->name, each->operands);
    write_line(out, each->details);
    const flag *flags[MOST_FLAGS];
    size_t count = arguments_list_flags(each, flags);
    for (size_t i = 0; i + 1 < count; i++) { /* the last is --help */
        fputs(".TP\n\\fB\\-\\-", out);
        write_escaped(out, flags[i]->name);
        fputs("\\fR \\fI", out);
        write_escaped(out, flags[i]->value ? flags[i]->value : "");
        fputs("\\fR\n", out);
        write_line(out, flags[i]->help);
    }
    fputs(".PP\nExamples:\n.RS 4\n.EX\n", out);
    for (const char *const *example = each->examples; *example; example++) {
        write_line(out, *example);
    }
    fputs(".EE\n.RE\n", out);
}

void write_man_page(FILE *out)
{
    fprintf(out,
            ".TH OUTS 1 \"\" \"outs %s\" \"User Commands\"\n.nh\n.ad l\n"
            ".SH NAME\nouts \\- exact card odds, and darts counts and advice\n"
            ".SH SYNOPSIS\n\\fBouts\\fR \\fICOMMAND\\fR [\\fIFLAGS\\fR] ...\n.br\n"
            "\\fBouts \\-\\-help\\fR | \\fB\\-\\-version\\fR\n.SH DESCRIPTION\n",
            outs_version());
    write_line(out,
               "Can I finish from here, and how? For cards, outs gives the exact chance to win "
               "this turn with the best play. For darts, it gives the ways to finish and "
               "where a player should aim.\nEach command takes --help. A FILE of - is "
               "standard input. Answers go to standard output, and messages and progress to "
               "standard error.");
    fputs(".SH COMMANDS\n", out);
    for (const command *const *each = commands; *each; each++) {
        write_command(out, *each);
    }
    fputs(".SH \"EXIT STATUS\"\n", out);
    write_line(out, help_exit_statuses);
    fputs(".SH \"SEE ALSO\"\n", out);
    write_line(out, "The pages in share/doc/outs, under the prefix where outs is installed.");
}
