#include "formats/logs/power_line.h"

#include "formats/logs/entities.h"

bool line_cut(log_span *line, const char *key, log_span *after)
{
    size_t length = strlen(key);
    for (size_t end = line->length; end >= length; end--) {
        if (line->bytes[end - 1] == key[length - 1] &&
            memcmp(line->bytes + end - length, key, length) == 0) {
            *after = (log_span){line->bytes + end, line->length - end};
            line->length = end - length;
            return true;
        }
    }
    return false;
}

log_span line_word(log_span line)
{
    size_t length = 0;
    while (length < line.length && line.bytes[length] != ' ' && line.bytes[length] != ']') {
        length++;
    }
    return (log_span){line.bytes, length};
}

log_span line_field(log_span line, const char *key)
{
    log_span after = {"", 0};
    (void)line_cut(&line, key, &after);
    return line_word(after);
}

bool line_entity(log_span written, int32_t *id)
{
    if (log_span_is(written, "GameEntity")) {
        *id = LOG_GAME_ENTITY;
        return true;
    }
    if (line_skip(&written, "[id=")) {
        return log_span_number(line_word(written), id);
    }
    return log_span_number(log_span_starts(written, "[") ? line_field(written, " id=") : written,
                           id);
}
