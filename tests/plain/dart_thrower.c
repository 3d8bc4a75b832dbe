#include "plain/dart_thrower.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Anticlockwise from three o'clock. */
static const int NUMBERS[20] = {6,  13, 4,  18, 1,  20, 5,  12, 9,  14,
                                11, 8,  16, 7,  19, 3,  17, 2,  15, 10};

static double item(const json_t *list, size_t place)
{
    return json_number_value(json_array_get(list, place));
}

static char first_letter(const json_t *request, const char *key, const char *usual)
{
    const char *word = json_string_value(json_object_get(request, key));
    return *(word ? word : usual);
}

house_rules house_rules_of(const json_t *request)
{
    house_rules house = {{6.35, 15.9, 99, 107, 162, 170},
                         first_letter(request, "bull", "split") == 'f',
                         first_letter(request, "in", "straight"),
                         first_letter(request, "out", "double")};
    const json_t *radii = json_object_get(request, "radii");
    for (size_t i = 0; i < json_array_size(radii); i++) {
        house.radii[i] = item(radii, i);
    }
    return house;
}

static int number_towards(thrown_spot spot)
{
    return NUMBERS[(int)floor(atan2(spot.y, spot.x) * 10 / M_PI + 20.5) % 20];
}

thrown_hit house_hit(const house_rules *house, thrown_spot spot)
{
    static const int times[] = {2, 1, 1, 3, 1, 2, 0};
    double distance = hypot(spot.x, spot.y);
    int ring = 0;
    while (ring < 6 && distance > house->radii[ring]) {
        ring++;
    }
    if (ring < 2) {
        return (thrown_hit){25, house->full_bull ? 2 : times[ring]};
    }
    return (thrown_hit){ring == 6 ? 0 : number_towards(spot), times[ring]};
}

void house_hit_name(thrown_hit hit, char name[8])
{
    if (hit.number == 0 || hit.number == 25) {
        (void)snprintf(name, 8, "%s", hit.number == 0 ? "MISS" : hit.times == 2 ? "DB" : "SB");
    } else {
        (void)snprintf(name, 8, "%c%d", "SDT"[hit.times - 1], hit.number % 100);
    }
}

thrown_spot house_middle(const house_rules *house, const char *bed)
{
    const double *ring = house->radii + (bed[0] == 'T' ? 2 : 4);
    double distance = bed[1] == 'B' ? 0 : (ring[0] + ring[1]) / 2;
    int place = 0;
    while (place < 19 && NUMBERS[place] != strtol(bed + 1, NULL, 10)) {
        place++;
    }
    return (thrown_spot){distance * cos(place * M_PI / 10), distance * sin(place * M_PI / 10)};
}

static const json_t *scatter_for(const house_rules *house, const json_t *skill, thrown_spot aim)
{
    const json_t *beds = json_object_get(skill, "beds");
    const double *radii = house->radii;
    double twice_distance = 2 * hypot(aim.x, aim.y);
    char name[16] = "DB";
    if (beds && twice_distance >= radii[1] + radii[2]) {
        (void)snprintf(name, sizeof name, "%c%d", twice_distance < radii[3] + radii[4] ? 'T' : 'D',
                       number_towards(aim));
        if (!json_object_get(beds, name)) {
            name[1] = '\0';
        }
    }
    const json_t *own = json_object_get(beds, name);
    return own ? own : skill;
}

thrown_spot throw_dart(const house_rules *house, const json_t *skill, thrown_spot aim, dice *roll)
{
    const json_t *scatter = scatter_for(house, skill, aim);
    const json_t *covariance = json_object_get(scatter, "covariance");
    const json_t *bias = json_object_get(scatter, "bias");
    double across = json_number_value(json_object_get(scatter, "sigma"));
    double lean = 0;
    double upward = across;
    if (covariance) {
        across = sqrt(item(json_array_get(covariance, 0), 0));
        lean = item(json_array_get(covariance, 0), 1) / across;
        upward = sqrt(item(json_array_get(covariance, 1), 1) - lean * lean);
    }
    /* Box and Muller's pair of normal numbers. */
    double size = sqrt(-2 * log(dice_share(roll)));
    double angle = 2 * M_PI * dice_share(roll);
    return (thrown_spot){aim.x + item(bias, 0) + across * size * cos(angle),
                         aim.y + item(bias, 1) + size * (lean * cos(angle) + upward * sin(angle))};
}

static bool meets(char rule, thrown_hit hit)
{
    return rule == 'd' ? hit.times == 2 : hit.times >= (rule == 't' ? 3 : rule == 'm' ? 2 : 1);
}

int house_score(const house_rules *house, leg_standing *leg, thrown_hit hit)
{
    leg->opened |= meets(house->in, hit);
    int left = leg->score - (leg->opened ? hit.number * hit.times : 0);
    bool bust = left < 0 || (left == 0 && !meets(house->out, hit)) ||
                (left == 1 && house->out != 's') || (left == 2 && house->out == 't');
    int used = bust ? leg->darts_left : 1;
    leg->score = bust ? leg->visit_start : left;
    leg->darts_left -= used;
    if (leg->darts_left == 0) {
        leg->darts_left = 3;
        leg->visit_start = leg->score;
    }
    return used;
}
