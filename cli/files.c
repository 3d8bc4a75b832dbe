#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/json_text.h"
#include "input.h"
#include "request/request.h"

enum { MOST_LINKS = 40, MOST_DESCRIPTORS = 256 };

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

static bool read_whole(const char *path, bool decodes, size_t most, text *contents, failure *why)
{
    input_file file;
    if (!input_open(&file, path, decodes, why)) {
        return false;
    }
    bool ok = true;
    while (ok && !file.ended && contents->length <= most) {
        ok = input_read(&file, contents, why);
    }
    input_close(&file);
    return ok &&
           (contents->length <= most || fail_limit(why, "%s is larger than the limit of %g MiB",
                                                   file_name(path), (double)most / (1 << 20)));
}

bool file_read(const char *path, size_t most, text *contents, failure *why)
{
    return read_whole(path, true, most, contents, why);
}

bool file_read_bytes(const char *path, size_t most, text *contents, failure *why)
{
    return read_whole(path, false, most, contents, why);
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

/* Where a chain of links ends, for free(). Unlike realpath, it needs no file to be there yet. */
static char *follow_links(const char *path)
{
    char *at = strdup(path);
    for (int links = 0; at && links < MOST_LINKS; links++) {
        char target[PATH_MAX];
        ssize_t length = readlink(at, target, sizeof target);
        if (length <= 0) {
            break;
        }
        const char *slash = target[0] == '/' ? NULL : strrchr(at, '/');
        text next = {0};
        text_add_bytes(&next, at, slash ? (size_t)(slash + 1 - at) : 0);
        text_add_bytes(&next, target, (size_t)length);
        free(at);
        at = text_take(&next);
    }
    return at;
}

/* The descriptor that already writes to this file, or -1. To replace the file would throw away what
 * `>> log` is keeping. Beyond the standard two, only a link such as /dev/fd/3 can mean one. */
static int find_open_stream(const char *path, const struct stat *file)
{
    struct stat other;
    bool is_link = lstat(path, &other) == 0 && S_ISLNK(other.st_mode);
    for (int each = STDOUT_FILENO; each <= (is_link ? MOST_DESCRIPTORS : STDERR_FILENO); each++) {
        if (fstat(each, &other) == 0 && other.st_dev == file->st_dev &&
            other.st_ino == file->st_ino && (fcntl(each, F_GETFL) & O_ACCMODE) != O_RDONLY) {
            return each;
        }
    }
    return -1;
}

static bool write_named(const char *path, const char *bytes, size_t length)
{
    struct stat existing;
    bool exists = stat(path, &existing) == 0;
    if (!exists && errno != ENOENT) {
        return false;
    }
    int stream = exists ? find_open_stream(path, &existing) : -1;
    if (stream >= 0) {
        int copy = fflush(stdout) == 0 ? dup(stream) : -1;
        return copy >= 0 && write_and_close(fdopen(copy, "wb"), bytes, length);
    }
    if (exists && !S_ISREG(existing.st_mode)) {
        return write_and_close(fopen(path, "wb"), bytes, length); /* a pipe or a device */
    }
    mode_t mask = umask(0);
    umask(mask);
    char *target = follow_links(path);
    bool ok = target && (!exists || access(target, W_OK) == 0) &&
              replace_file(target, exists ? existing.st_mode & 0777 : 0666 & ~mask, bytes, length);
    free(target);
    return ok;
}

bool file_write(const char *path, const char *bytes, size_t length, failure *why)
{
    if (is_standard(path)) {
        return (fwrite(bytes, 1, length, stdout) == length && fflush(stdout) == 0) ||
               file_fail("write", "standard output", why);
    }
    return write_named(path, bytes, length) || file_fail("write", path, why);
}
