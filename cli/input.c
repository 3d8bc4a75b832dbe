#include "input.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "files.h"
#include "terminal.h"

static const char *encoding = "UTF-8";

static bool open_decoder(iconv_t *decoder, failure *why)
{
    *decoder = iconv_open("UTF-8", encoding);
    return (intptr_t)*decoder != -1 ||
           fail_invalid(why,
                        "--encoding: \"%.60s\" is unknown; use a name such as windows-1252 or "
                        "utf-16, or another that 'iconv -l' lists",
                        encoding);
}

bool input_set_encoding(const char *name, failure *why)
{
    iconv_t decoder = NULL;
    encoding = name;
    return open_decoder(&decoder, why) && iconv_close(decoder) == 0;
}

bool input_open(input_file *file, const char *path, bool decodes, failure *why)
{
    file->name = file_name(path);
    file->ended = file->warned = false;
    file->lines = file->held = 0;
    file->descriptor = strcmp(path, "-") == 0 ? STDIN_FILENO : open(path, O_RDONLY);
    if (file->descriptor < 0) {
        return file_fail("read", path, why);
    }
    file->decodes = decodes && open_decoder(&file->decoder, why);
    if (file->decodes != decodes) {
        input_close(file);
        return false;
    }
    return true;
}

void input_close(input_file *file)
{
    if (file->decodes) {
        iconv_close(file->decoder);
    }
    if (file->descriptor != STDIN_FILENO) {
        close(file->descriptor);
    }
}

static void replace_bad_byte(input_file *file, text *out)
{
    text_add(out, "\uFFFD");
    if (!file->warned) {
        terminal_warn("%s: line %" PRIu64 " is not %s text, so some of it was read as \uFFFD; name "
                      "the file's encoding with --encoding, such as windows-1252 or utf-16",
                      file->name, file->lines + 1, encoding);
        file->warned = true;
    }
}

static void decode(input_file *file, size_t left, text *out)
{
    char *next = file->block;
    while (left > 0) {
        char decoded[4096];
        char *end = decoded;
        size_t room = sizeof decoded;
        int trouble = iconv(file->decoder, &next, &left, &end, &room) == SIZE_MAX ? errno : 0;
        text_add_bytes(out, decoded, (size_t)(end - decoded));
        for (const char *at = decoded; (at = memchr(at, '\n', (size_t)(end - at))); at++) {
            file->lines++;
        }
        if (trouble == EINVAL && !file->ended) {
            break;
        }
        if (trouble == EINVAL || trouble == EILSEQ) {
            replace_bad_byte(file, out);
            next++;
            left--;
        }
    }
    memmove(file->block, next, left);
    file->held = left;
}

bool input_read(input_file *file, text *out, failure *why)
{
    ssize_t got = read(file->descriptor, file->block + file->held, sizeof file->block - file->held);
    if (got < 0) {
        return file_fail("read", file->name, why);
    }
    file->ended = got == 0;
    if (file->decodes) {
        decode(file, file->held + (size_t)got, out);
    } else {
        text_add_bytes(out, file->block, (size_t)got);
    }
    return !out->failed || fail_memory(why);
}
