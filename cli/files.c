#include "files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/json_text.h"
#include "request/request.h"

static bool is_standard(const char *path)
{
    return strcmp(path, "-") == 0;
}

const char *file_name(const char *path)
{
    return is_standard(path) ? "standard input" : path;
}

bool file_fail(const char *action, const char *name, failure *why)
{
    failure_set(why, OUTS_FAILED, "can't %s %s: %s", action, name, strerror(errno));
    return false;
}

FILE *file_open(const char *path, failure *why)
{
    FILE *file = is_standard(path) ? stdin : fopen(path, "rb");
    if (!file) {
        file_fail("read", path, why);
    }
    return file;
}

void file_close(FILE *file)
{
    if (file && file != stdin) {
        fclose(file);
    }
}

bool file_read(const char *path, size_t most, text *contents, failure *why)
{
    FILE *file = file_open(path, why);
    if (!file) {
        return false;
    }
    char block[1 << 16];
    size_t length = 0;
    do {
        length = fread(block, 1, sizeof block, file);
        text_add_bytes(contents, block, length);
    } while (length == sizeof block && contents->length <= most && !contents->failed);
    bool ok = !ferror(file) || file_fail("read", file_name(path), why);
    file_close(file);
    if (ok && contents->length > most) {
        return fail_limit(why, "%s is larger than the limit of %g MiB", file_name(path),
                          (double)most / (1 << 20));
    }
    return ok && (!contents->failed || fail_memory(why));
}

json_t *file_read_json(const char *path, failure *why)
{
    text contents = {0};
    json_t *document = NULL;
    if (file_read(path, REQUEST_MOST_BYTES, &contents, why)) {
        document = json_text_parse(text_string(&contents), contents.length, why);
        const field *root = FIELD_ROOT(document, why);
        if (!document || !field_object(root, NULL) || !request_check_version(root)) {
            failure_prefix(why, "%s: ", file_name(path));
            json_decref(document);
            document = NULL;
        }
    }
    text_clear(&contents);
    return document;
}

static bool write_and_close(FILE *file, const char *bytes, size_t length)
{
    if (!file) {
        return false;
    }
    bool written = fwrite(bytes, 1, length, file) == length;
    return fclose(file) == 0 && written;
}

/* Writes beside the file and renames, so that no reader meets half of it. */
static bool replace_file(const char *path, mode_t mode, const char *bytes, size_t length)
{
    char *draft = NULL;
    if (asprintf(&draft, "%s.XXXXXX", path) < 0) {
        return false;
    }
    int descriptor = mkstemp(draft);
    bool ok = descriptor >= 0 && write_and_close(fdopen(descriptor, "wb"), bytes, length) &&
              chmod(draft, mode) == 0 && rename(draft, path) == 0;
    int reason = errno;
    if (!ok && descriptor >= 0) {
        unlink(draft);
    }
    free(draft);
    errno = reason;
    return ok;
}

bool file_write(const char *path, const char *bytes, size_t length, failure *why)
{
    if (is_standard(path)) {
        return (fwrite(bytes, 1, length, stdout) == length && fflush(stdout) == 0) ||
               file_fail("write", "standard output", why);
    }
    struct stat existing;
    bool ok = false;
    if (stat(path, &existing) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        ok = replace_file(path, 0666 & ~mask, bytes, length);
    } else if (S_ISREG(existing.st_mode)) {
        char *target = realpath(path, NULL); /* a link stays a link */
        ok = target && access(target, W_OK) == 0 &&
             replace_file(target, existing.st_mode & 0777, bytes, length);
        free(target);
    } else {
        ok = write_and_close(fopen(path, "wb"), bytes, length); /* a pipe or a device */
    }
    return ok || file_fail("write", path, why);
}
