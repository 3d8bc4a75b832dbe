#include "card_flags.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "files.h"
#include "formats/decks/deck_list.h"

const flag budget_flags[] = {
    {"max-states", FLAG_WORDS, "N", "max_states", "stop with bounds after this many states"},
    {"max-seconds", FLAG_NUMBER, "S", "max_seconds", "stop with bounds after this long (60)"},
    {"max-megabytes", FLAG_WORDS, "N", "max_megabytes", "the memory that a search may use (2048)"},
    {"threads", FLAG_WORDS, "N", "threads", "the threads that a search may use (every core)"},
    {0},
};

const flag list_format_flags[] = {
    {"list-format", FLAG_WORDS, "text|csv|dek|cod|forge|xmage|ydk|ydke|code", "list_format",
     "the list's format, where its own sign misleads"},
    {0},
};

const flag card_file_flags[] = {
    {"cards", FLAG_FILE, "FILE", NULL,
     "your own cards, as {\"cards\": {...}}, over any others; may be repeated"},
    {0},
};

static bool load_card_file(invocation *call, const char *path)
{
    json_t *document = file_read_json(path, &call->why);
    if (!document) {
        return false;
    }
    const field *root = FIELD_ROOT(document, &call->why);
    const field *cards = FIELD_KEY(root, "cards");
    bool ok = (field_require(cards, "the cards by name, as in {\"cards\": {\"Zap\": {...}}}") &&
               field_object(root, WORDS("cards", "version")) && field_object(cards, NULL)) ||
              fail_at(&call->why, "%s: ", file_name(path));
    const field *so_far = FIELD_KEY(FIELD_ROOT(call->request, &call->why), "cards");
    if (ok && so_far->value) {
        ok = field_object(so_far, NULL) &&
             (json_object_update(so_far->value, cards->value) == 0 || fail_memory(&call->why));
    } else if (ok) {
        ok = invocation_set(call, "cards", json_incref(cards->value));
    }
    json_decref(document);
    return ok;
}

bool card_files_load(invocation *call)
{
    for (size_t i = 0; i < call->given_count; i++) {
        if (call->given[i].definition == card_file_flags &&
            !load_card_file(call, call->given[i].value)) {
            return false;
        }
    }
    return true;
}

/* A missing file must not pass for a deck of one card that is called "deck.txt". */
static bool names_file(const char *given)
{
    struct stat found;
    if (strcmp(given, "-") == 0 || (stat(given, &found) == 0 && !S_ISDIR(found.st_mode))) {
        return true;
    }
    const char *ending = strstr(given, "://") ? NULL : strrchr(given, '.');
    for (const char *const *known = WORDS(".txt", ".ydk", ".dek", ".dec", ".deck", ".dck", ".cod",
                                          ".mwDeck", ".csv", ".tsv", ".json");
         ending && *known; known++) {
        if (strcasecmp(ending, *known) == 0) {
            return true;
        }
    }
    const char *after_dots = given + strspn(given, ".~");
    return after_dots[0] == '/' && after_dots[1] != '/';
}

bool card_list_set(invocation *call, const char *key, const char *given)
{
    if (!names_file(given)) {
        return invocation_set_words(call, key, given);
    }
    text contents = {0};
    bool ok = file_read(given, LIST_MOST_BYTES, &contents, &call->why);
    if (ok) {
        json_t *list = json_stringn(text_string(&contents), contents.length);
        ok = list ? invocation_set(call, key, list)
                  : fail_invalid(&call->why, "%s is not UTF-8 text; save it as UTF-8",
                                 file_name(given));
    }
    text_clear(&contents);
    return ok;
}

bool card_flag_gather(invocation *call, const char *name, const char *key)
{
    const char *joint = strcmp(name, "find") == 0 || strcmp(name, "tag") == 0 ? "\n" : "; ";
    text values = {0};
    size_t count = 0;
    for (size_t i = 0; i < call->given_count; i++) {
        if (strcmp(call->given[i].definition->name, name) == 0) {
            text_printf(&values, "%s%s", count++ > 0 ? joint : "", call->given[i].value);
        }
    }
    bool ok = values.failed ? fail_memory(&call->why)
                            : count == 0 || invocation_set_words(call, key, text_string(&values));
    text_clear(&values);
    return ok;
}
