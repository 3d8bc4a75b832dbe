#include "formats/skill_json.h"

#include <string.h>

static const double farthest = 5000;      /* mm, of a position */
static const double largest_radius = 500; /* mm */
static const double thinnest_ring = 0.5;  /* mm */

static bool read_numbers(const field *at, size_t count, double least, double most,
                         const char *shape, double *numbers)
{
    if (!json_is_array(at->value) || json_array_size(at->value) != count) {
        return field_invalid(at, "must be %s", shape);
    }
    for (size_t i = 0; i < count; i++) {
        if (!field_number(FIELD_ITEM(at, i), least, most, &numbers[i])) {
            return false;
        }
    }
    return true;
}

static bool read_point(const field *at, double most, board_point *point)
{
    double both[2] = {point->x, point->y};
    if (at->value && !read_numbers(at, 2, -most, most, "[x, y], in mm", both)) {
        return false;
    }
    *point = (board_point){both[0], both[1]};
    return true;
}

bool field_point(const field *at, board_point *point)
{
    return read_point(at, farthest, point);
}

bool field_radii(const field *at, board_radii *radii)
{
    if (!at->value) {
        return true;
    }
    if (!read_numbers(at, WIRE_COUNT, thinnest_ring, largest_radius,
                      "six radii in mm, such as [6.35, 15.9, 99, 107, 162, 170]", radii->wire)) {
        return false;
    }
    for (int wire = 1; wire < WIRE_COUNT; wire++) {
        if (radii->wire[wire] < radii->wire[wire - 1] + thinnest_ring) {
            return field_invalid(at, "must rise, by %g mm or more each time, but %g follows %g",
                                 thinnest_ring, radii->wire[wire], radii->wire[wire - 1]);
        }
    }
    return true;
}

static bool read_covariance(const field *at, dart_scatter *scatter)
{
    static const char shape[] = "[[xx, xy], [xy, yy]], in square mm";
    double rows[2][2] = {{0}};
    if (!json_is_array(at->value) || json_array_size(at->value) != 2) {
        return field_invalid(at, "must be %s", shape);
    }
    for (size_t row = 0; row < 2; row++) {
        if (!read_numbers(FIELD_ITEM(at, row), 2, -1e9, 1e9, "a row of two numbers", rows[row])) {
            return false;
        }
    }
    if (fabs(rows[0][1] - rows[1][0]) > 1e-6 * fabs(rows[0][0] + rows[1][1])) {
        return field_invalid(at, "must be symmetric: %s", shape);
    }
    *scatter = (dart_scatter){rows[0][0], rows[0][1], rows[1][1], {0, 0}};
    if (scatter->xx <= 0 || scatter->xx * scatter->yy <= scatter->xy * scatter->xy) {
        return field_invalid(at, "must be positive definite: xx and yy above 0, and their product "
                                 "above the square of xy");
    }
    double narrowest = scatter_narrowest(scatter);
    double widest = scatter_widest(scatter);
    /* The slack lets in a scatter at the limit that was rounded when it was saved. */
    return (narrowest >= 0.99 * SCATTER_LEAST_SIGMA && widest <= 1.01 * SCATTER_MOST_SIGMA) ||
           field_invalid(at, "gives sigmas of %.3g and %.3g mm; each must be from %g to %g",
                         narrowest, widest, SCATTER_LEAST_SIGMA, SCATTER_MOST_SIGMA);
}

static bool read_scatter(const field *at, const char *choices, dart_scatter *scatter)
{
    const field *sigma = FIELD_KEY(at, "sigma");
    const field *covariance = FIELD_KEY(at, "covariance");
    if (!sigma->value == !covariance->value) {
        return field_invalid(at, "needs exactly one of %s", choices);
    }
    double width = 0;
    if (!field_number(sigma, SCATTER_LEAST_SIGMA, SCATTER_MOST_SIGMA, &width)) {
        return false;
    }
    *scatter = scatter_round(width);
    return (!covariance->value || read_covariance(covariance, scatter)) &&
           read_point(FIELD_KEY(at, "bias"), SCATTER_MOST_BIAS, &scatter->bias);
}

/* A key of `beds` names one zone, or a whole ring of them, which comes after the zones. */
enum { PART_TREBLES = ZONE_COUNT, PART_DOUBLES, PART_COUNT };

static int part_named(const char *name)
{
    if (strlen(name) == 1 && strchr("TtDd", name[0])) {
        return strchr("Tt", name[0]) ? PART_TREBLES : PART_DOUBLES;
    }
    dart_bed bed = BED_MISS;
    bool known = bed_parse(name, &bed);
    for (int zone = 0; known && zone < ZONE_COUNT; zone++) {
        if (zone_bed(zone) == bed) {
            return zone;
        }
    }
    return -1;
}

static bool read_beds(const field *at, dart_skill *skill)
{
    dart_scatter parts[PART_COUNT];
    bool given[PART_COUNT] = {false};
    const char *name = NULL;
    json_t *value = NULL;
    if (!field_object(at, NULL)) {
        return false;
    }
    json_object_foreach (at->value, name, value) {
        const field *entry = FIELD_KEY(at, name);
        int part = part_named(name);
        if (part < 0) {
            return field_invalid(entry, "is no zone; use DB, T, D, or one treble or double, "
                                        "such as T20 or D16");
        }
        if (given[part]) {
            return field_invalid(entry, "names a zone that another key has named");
        }
        given[part] = true;
        if (!field_object(entry, WORDS("sigma", "covariance", "bias")) ||
            !read_scatter(entry, "\"sigma\" and \"covariance\"", &parts[part])) {
            return false;
        }
    }
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        int ring = zone < ZONE_FIRST_DOUBLE ? PART_TREBLES : PART_DOUBLES;
        if (given[zone] || (zone != ZONE_BULL && given[ring])) {
            skill->zone[zone] = parts[given[zone] ? zone : ring];
        }
    }
    return true;
}

static bool read_doubles(const field *at, double *doubles)
{
    if (!at->value) {
        return true;
    }
    *doubles = json_number_value(at->value);
    return (*doubles > 0 && *doubles < 1) ||
           field_invalid(at, "must be a share between 0 and 1, such as 0.2 for 20%%");
}

static bool refuse_beside(const field *at, const char *key, const char *const *others)
{
    for (; json_object_get(at->value, key) && *others; others++) {
        if (json_object_get(at->value, *others)) {
            return field_invalid(at, "has both \"%s\" and \"%s\"; give one of them", key, *others);
        }
    }
    return true;
}

static bool read_figures(const field *at, skill_figures *figures)
{
    const char *const *scatter_keys = WORDS("sigma", "covariance", "bias", "beds");
    *figures = (skill_figures){0};
    return refuse_beside(at, "average", scatter_keys) &&
           refuse_beside(at, "match_average", scatter_keys) &&
           refuse_beside(at, "first_nine", scatter_keys) &&
           refuse_beside(at, "average", WORDS("match_average")) &&
           field_number(FIELD_KEY(at, "average"), 10, 150, &figures->average) &&
           field_number(FIELD_KEY(at, "match_average"), 10, 150, &figures->match_average) &&
           field_number(FIELD_KEY(at, "first_nine"), 15, 160, &figures->first_nine) &&
           read_doubles(FIELD_KEY(at, "doubles"), &figures->doubles);
}

bool field_skill(const field *at, stated_skill *stated)
{
    uint64_t version = 1;
    skill_figures *figures = &stated->figures;
    if (!field_require(at,
                       "the player's skill, such as {\"match_average\": 50} or {\"sigma\": 25}") ||
        !field_object(at, NULL) ||
        !field_whole(FIELD_KEY(at, "version"), 1, UINT64_MAX, &version)) {
        return false;
    }
    if (version > 1) {
        return field_invalid(FIELD_KEY(at, "version"),
                             "this release reads version 1; the skill is from a later one");
    }
    if (!field_object(at, WORDS("sigma", "covariance", "bias", "beds", "average", "match_average",
                                "first_nine", "doubles", "version")) ||
        !read_figures(at, figures)) {
        return false;
    }
    dart_scatter usual = scatter_round(SCATTER_MOST_SIGMA);
    if (!figures_have_average(figures) &&
        !read_scatter(at, "\"match_average\", \"average\", \"sigma\" and \"covariance\"", &usual)) {
        return false;
    }
    skill_init(&stated->skill, usual);
    if (!read_beds(FIELD_KEY(at, "beds"), &stated->skill)) {
        return false;
    }
    for (int zone = ZONE_FIRST_DOUBLE; figures->doubles > 0 && zone < ZONE_COUNT; zone++) {
        if (!scatter_equal(&stated->skill.zone[zone], &usual)) {
            return field_invalid(at,
                                 "has both \"doubles\" and a double in \"beds\"; give one of them");
        }
    }
    return true;
}

static double rounded(double value, double scale)
{
    return round(value * scale) / scale + 0.0;
}

json_t *json_from_point(board_point point)
{
    return json_pack("[ff]", rounded(point.x, 100), rounded(point.y, 100));
}

json_t *json_from_radii(const board_radii *radii)
{
    const double *wire = radii->wire;
    return json_pack("[ffffff]", wire[0], wire[1], wire[2], wire[3], wire[4], wire[5]);
}

/* Takes over both values. */
static json_t *with_key(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) != 0) {
        json_decref(object);
        return NULL;
    }
    return object;
}

json_t *json_from_scatter(const dart_scatter *scatter)
{
    double xy = rounded(scatter->xy, 1e3);
    json_t *object = scatter_is_round(scatter)
                         ? json_pack("{s:f}", "sigma", rounded(sqrt(scatter->xx), 1e3))
                         : json_pack("{s:[[ff][ff]]}", "covariance", rounded(scatter->xx, 1e3), xy,
                                     xy, rounded(scatter->yy, 1e3));
    bool biased = scatter->bias.x != 0 || scatter->bias.y != 0;
    return biased ? with_key(object, "bias", json_from_point(scatter->bias)) : object;
}

/* The scatter that most of a ring's zones share; the usual one wins a tie. */
static const dart_scatter *commonest(const dart_skill *skill, int first_zone)
{
    const dart_scatter *best = &skill->usual;
    int most = 1;
    for (int i = -1; i < BOARD_SECTORS; i++) {
        const dart_scatter *tried = i < 0 ? &skill->usual : &skill->zone[first_zone + i];
        int count = 0;
        for (int sector = 0; sector < BOARD_SECTORS; sector++) {
            count += scatter_equal(tried, &skill->zone[first_zone + sector]);
        }
        if (count > most) {
            most = count;
            best = tried;
        }
    }
    return best;
}

static json_t *with_ring(json_t *beds, const dart_skill *skill, const char *name, int first_zone)
{
    const dart_scatter *shared = commonest(skill, first_zone);
    if (shared != &skill->usual) {
        beds = with_key(beds, name, json_from_scatter(shared));
    }
    for (int zone = first_zone; zone < first_zone + BOARD_SECTORS; zone++) {
        if (!scatter_equal(&skill->zone[zone], shared)) {
            beds = with_key(beds, bed_name(zone_bed(zone)), json_from_scatter(&skill->zone[zone]));
        }
    }
    return beds;
}

json_t *json_from_skill(const dart_skill *skill)
{
    json_t *beds = json_object();
    if (!scatter_equal(&skill->zone[ZONE_BULL], &skill->usual)) {
        beds = with_key(beds, "DB", json_from_scatter(&skill->zone[ZONE_BULL]));
    }
    beds = with_ring(beds, skill, "T", ZONE_FIRST_TREBLE);
    beds = with_ring(beds, skill, "D", ZONE_FIRST_DOUBLE);
    json_t *object = json_from_scatter(&skill->usual);
    if (beds && json_object_size(beds) == 0) {
        json_decref(beds);
        return object;
    }
    return with_key(object, "beds", beds);
}
