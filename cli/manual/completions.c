#include "manual.h"

#include <string.h>

#include "arguments.h"

/* Sets the script's `words` from choices such as "split|full", if the first word holds any. */
static void write_choices(FILE *out, const char *choices)
{
    size_t length = strcspn(choices, " ");
    if (!memchr(choices, '|', length)) {
        return;
    }
    fputs("words='", out);
    for (size_t i = 0; i < length; i++) {
        fputc(choices[i] == '|' ? ' ' : choices[i], out);
    }
    fputs("' ", out);
}

static void write_command(FILE *out, const command *each)
{
    const flag *flags[MOST_FLAGS];
    size_t count = arguments_list_flags(each, flags);
    fprintf(out, "    '%s '*)\n        case $previous:$current in\n", each->name);
    for (size_t i = 0; i < count; i++) {
        if (flags[i]->kind != FLAG_SWITCH) {
            fprintf(out, "        --%s:*) %s", flags[i]->name,
                    flags[i]->kind == FLAG_FILE ? "files=1 " : "");
            write_choices(out, flags[i]->value);
            fputs(";;\n", out);
        }
    }
    fputs("        *:-*) words='", out);
    for (size_t i = 0; i < count; i++) {
        fprintf(out, "--%s ", flags[i]->name);
    }
    fputs("' ;;\n", out);
    if (strchr(each->operands, '|')) {
        fprintf(out, "        '%s':*) ", each->name);
        write_choices(out, each->operands);
        fputs(";;\n", out);
    }
    fprintf(out, "        *) files=%s ;;\n        esac ;;\n",
            strstr(each->operands, "FILE") ? "1" : "");
}

void write_completions(FILE *out)
{
    fputs("# bash completion for outs\n_outs() {\n"
          "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
          "    local typed=\"${COMP_WORDS[*]:1:COMP_CWORD-1} \" words='' files='' name\n"
          "    case $typed in\n",
          out);
    for (const command *const *each = commands; *each; each++) {
        write_command(out, *each);
    }
    fputs("    *)\n        for name in --help --version", out);
    for (const command *const *each = commands; *each; each++) {
        fprintf(out, " '%s'", (*each)->name);
    }
    fputs("; do\n"
          "            if [[ $name == \"${typed# }\"* ]]; then\n"
          "                name=${name#\"${typed# }\"}\n"
          "                [[ $words == *\" ${name%% *}\" ]] || words+=\" ${name%% *}\"\n"
          "            fi\n"
          "        done ;;\n"
          "    esac\n"
          "    if [[ $files ]]; then\n"
          "        compopt -o filenames 2>/dev/null || true\n"
          "        mapfile -t COMPREPLY < <(compgen -f -- \"$current\")\n"
          "    else\n"
          "        mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
          "    fi\n"
          "}\ncomplete -F _outs outs\n",
          out);
}
