#include "render/match_text.h"

#include "core/utf8.h"
#include "render/answer_values.h"
#include "render/notices.h"

enum { NAME_WIDTH = 22 };

size_t match_add_name(text *out, const json_t *answer, size_t player, size_t most)
{
    const char *name =
        string_at(json_array_get(json_object_get(answer, "players"), player), "name");
    size_t start = out->length;
    if (*name) {
        text_add_printable(out, name);
    } else {
        text_printf(out, "Player %zu", player + 1);
    }
    const char *added = text_string(out) + start;
    size_t kept = utf8_cut(added, out->length - start, most);
    size_t width = utf8_width(added, kept);
    text_truncate(out, start + kept);
    return width;
}

void match_add_result(text *out, const json_t *answer)
{
    const json_t *players = json_object_get(answer, "players");
    double sets = 0;
    for (size_t i = 0; i < json_array_size(players); i++) {
        sets += number_at(json_array_get(players, i), "sets");
    }
    for (size_t i = 0; i < json_array_size(players); i++) {
        text_add(out, i > 0 ? ", " : "");
        match_add_name(out, answer, i, NAME_WIDTH);
        text_printf(out, " %.0f",
                    number_at(json_array_get(players, i), sets > 0 ? "sets" : "legs"));
    }
    text_add(out, sets > 0 ? " in sets" : "");
}

static void add_figures(text *out, const json_t *answer, size_t who)
{
    const json_t *player = json_array_get(json_object_get(answer, "players"), who);
    text_add_repeated(out, " ", NAME_WIDTH - match_add_name(out, answer, who, NAME_WIDTH));
    text_printf(out, " %4.0f %6.0f %8.1f %11.1f %9.0f  %.0f", number_at(player, "legs_won"),
                number_at(player, "darts"), number_at(player, "average"),
                number_at(player, "first_nine"), number_at(player, "highest_finish"),
                number_at(player, "doubles_hit"));
    if (!json_is_null(json_object_get(player, "doubles_thrown"))) {
        text_printf(out, " of %.0f", number_at(player, "doubles_thrown"));
    }
    text_add(out, "\n");
}

void match_add_summary(text *out, const json_t *answer)
{
    const json_t *players = json_object_get(answer, "players");
    match_add_result(out, answer);
    text_add(out, ". ");
    if (json_object_get(answer, "winner")) {
        match_add_name(out, answer, (size_t)number_at(answer, "winner"), NAME_WIDTH);
        text_add(out, " won.\n");
    } else {
        size_t next = (size_t)number_at(answer, "to_throw");
        double darts = number_at(answer, "darts_left");
        match_add_name(out, answer, next, NAME_WIDTH);
        text_printf(out, " is to throw, on %.0f with %.0f dart%s.\n",
                    number_at(json_array_get(players, next), "score"), darts,
                    darts == 1 ? "" : "s");
    }
    text_printf(out, "\n%*s Legs  Darts  Average  First nine  Best out  Doubles\n", NAME_WIDTH, "");
    for (size_t who = 0; who < json_array_size(players); who++) {
        add_figures(out, answer, who);
    }
}

void match_text_render(const json_t *answer, text *out)
{
    match_add_summary(out, answer);
    notices_add(out, answer);
}
