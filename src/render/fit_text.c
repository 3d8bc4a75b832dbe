#include "render/fit_text.h"

#include <math.h>

#include "render/answer_values.h"
#include "render/notices.h"

static double matrix_entry(const json_t *scatter, size_t row, size_t column)
{
    return number_in(json_array_get(json_object_get(scatter, "covariance"), row), column);
}

static void add_length(text *out, double value, double error)
{
    int decimals = error < 0.15 ? 2 : 1;
    text_printf(out, "%.*f \u00B1 %.*f mm", decimals, value, decimals, error);
}

/* Players think in mm, so a covariance is told as a sigma each way and a lean. */
static void add_oval(text *out, const json_t *scatter, const json_t *error, int indent)
{
    double sigmas[2];
    for (size_t axis = 0; axis < 2; axis++) {
        sigmas[axis] = sqrt(matrix_entry(scatter, axis, axis));
        add_length(out, sigmas[axis], matrix_entry(error, axis, axis) / (2 * sigmas[axis]));
        text_add(out, axis == 0 ? " across, " : " up and down\n");
    }
    text_printf(out, "%*scorrelation %.2f \u00B1 %.2f", indent, "",
                matrix_entry(scatter, 0, 1) / (sigmas[0] * sigmas[1]),
                matrix_entry(error, 0, 1) / (sigmas[0] * sigmas[1]));
}

static void add_scatter(text *out, const char *label, const json_t *scatter, const json_t *error)
{
    enum { INDENT = 9 };
    static const char *const ways[2][2] = {{"right, ", "left, "}, {"high\n", "low\n"}};
    const json_t *bias = json_object_get(scatter, "bias");
    text_printf(out, "%-*ssigma ", INDENT, label);
    if (json_object_get(scatter, "sigma")) {
        add_length(out, number_at(scatter, "sigma"), number_at(error, "sigma"));
    } else {
        add_oval(out, scatter, error, INDENT);
    }
    text_add(out, "\n");
    if (bias) {
        text_printf(out, "%*sbias ", INDENT, "");
    }
    for (size_t axis = 0; bias && axis < 2; axis++) {
        add_length(out, fabs(number_in(bias, axis)),
                   number_in(json_object_get(error, "bias"), axis));
        text_printf(out, " %s", ways[axis][number_in(bias, axis) < 0]);
    }
}

static void add_darts(text *out, const json_t *answer)
{
    const json_t *targets = json_object_get(answer, "targets");
    size_t unread = json_array_size(json_object_get(answer, "unread"));
    double set_aside = number_at(answer, "set_aside");
    double bounce_outs = number_at(answer, "bounce_outs");
    double legs = number_at(answer, "legs");
    text_printf(out, "Darts    %.0f ", number_at(answer, "darts"));
    if (legs > 0) {
        text_printf(out, "in %.0f leg%s, which averaged %.1f", legs, legs == 1 ? "" : "s",
                    number_at(answer, "played_average"));
    } else if (json_array_size(targets) == 1) {
        text_printf(out, "at %s", string_at(json_array_get(targets, 0), "target"));
    } else {
        text_printf(out, "at %zu targets", json_array_size(targets));
    }
    if (set_aside > 0) {
        text_printf(out, ", %.0f of them set aside as wild", set_aside);
    }
    if (bounce_outs > 0) {
        text_printf(out, "; %.0f more bounced out", bounce_outs);
    }
    if (unread > 0) {
        text_printf(out, "; %zu row%s not read", unread, unread == 1 ? " was" : "s were");
    }
    text_add(out, legs > 0 ? "\n" : "\n\nTarget    Darts     Hit  Fitted\n");
    for (size_t i = 0; i < json_array_size(targets); i++) {
        const json_t *row = json_array_get(targets, i);
        text_printf(out, "%-6s %8.0f  ", string_at(row, "target"), number_at(row, "darts"));
        text_printf(out, json_is_null(json_object_get(row, "hit_rate")) ? "     -" : "%5.1f%%",
                    100 * number_at(row, "hit_rate"));
        text_printf(out, "  %5.1f%%\n", 100 * number_at(row, "fitted_hit_rate"));
    }
}

void fit_text_render(const json_t *answer, text *out)
{
    const json_t *skill = json_object_get(answer, "skill");
    const json_t *errors = json_object_get(answer, "standard_error");
    const char *name = NULL;
    json_t *scatter = NULL;
    if (*string_at(answer, "player")) {
        text_add(out, "Player   ");
        text_add_printable(out, string_at(answer, "player"));
        text_add(out, "\n");
    }
    add_scatter(out, "Skill", skill, errors);
    json_object_foreach (json_object_get(skill, "beds"), name, scatter) {
        text label = {0};
        text_printf(&label, "  at %s", name);
        add_scatter(out, text_string(&label), scatter,
                    json_object_get(json_object_get(errors, "beds"), name));
        out->failed |= label.failed;
        text_clear(&label);
    }
    text_printf(
        out,
        "Average  %.1f \u00B1 %.1f in matches, %.1f for the first nine, %.1f over whole legs\n",
        number_at(answer, "match_average"), number_at(answer, "match_average_error"),
        number_at(answer, "first_nine"), number_at(answer, "average"));
    text_printf(out, "Doubles  %.1f%%\n", 100 * number_at(answer, "doubles"));
    add_darts(out, answer);
    notices_add(out, answer);
}
