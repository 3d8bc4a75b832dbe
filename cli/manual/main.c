/* write_manual MAN_PAGE COMPLETIONS */
#include <stdbool.h>

#include "manual.h"

static bool write_file(const char *path, void (*write)(FILE *out))
{
    FILE *out = fopen(path, "w");
    if (out) {
        write(out);
    }
    if (!out || fclose(out) != 0) {
        perror(path);
        return false;
    }
    return true;
}

int main(int argc, char **argv)
{
    return !(argc == 3 && write_file(argv[1], write_man_page) &&
             write_file(argv[2], write_completions));
}
