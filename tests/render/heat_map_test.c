#include "support/testing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "render/contours.h"
#include "support/random.h"

/* Whether path data covers a point, by the even-odd rule. */
static bool path_covers(const char *path, double x, double y)
{
    bool inside = false;
    while ((path = strchr(path, 'm'))) {
        char *at = NULL;
        double first_x = strtod(path + 1, &at);
        double first_y = strtod(at, &at);
        double from_x = first_x;
        double from_y = first_y;
        for (bool closed = false; !closed;) {
            closed = *at == 'z';
            double to_x = closed ? first_x : from_x + strtod(at, &at);
            double to_y = closed ? first_y : from_y + strtod(at, &at);
            inside ^= (from_y > y) != (to_y > y) &&
                      x < from_x + (y - from_y) / (to_y - from_y) * (to_x - from_x);
            from_x = to_x;
            from_y = to_y;
        }
        path = at;
    }
    return inside;
}

TEST(contours_enclose_just_the_low_nodes)
{
    enum { SIDE = 21, STEP = 3 };
    dice roll = {7};
    for (int round = 0; round < 20; round++) {
        float heights[SIDE * SIDE];
        uint8_t traced[SIDE * SIDE];
        for (int node = 0; node < SIDE * SIDE; node++) {
            bool rim = node / SIDE % (SIDE - 1) == 0 || node % SIDE % (SIDE - 1) == 0;
            heights[node] = (float)(dice_share(&roll) + (rim || dice_share(&roll) < 0.5 ? 2 : 0));
        }
        text path = {0};
        contours_add(&path, &(contour_grid){SIDE, STEP, heights, traced}, 1.5F);
        for (int node = 0; node < SIDE * SIDE; node++) {
            int column = node % SIDE - SIDE / 2;
            int row = node / SIDE - SIDE / 2;
            assert_int_equal(
                path_covers(path.bytes, column * STEP * CONTOUR_PARTS, row * STEP * CONTOUR_PARTS),
                heights[node] < 1.5F);
        }
        text_clear(&path);
    }
}

static double luminance(const char *colour)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    unsigned long channels = strtoul(colour, NULL, 16);
    double sum = 0;
    for (size_t i = 0; i < COUNT_OF(weights); i++) {
        sum += weights[i] * pow((double)(channels >> 8 * i & 255) / 255, 2.2);
    }
    return sum;
}

TEST(bands_grow_lighter_towards_the_best_aim)
{
    static const char band[] = "<path fill=\"#";
    json_t *answer = test_ask("{'ask':'darts.aim','skill':{'sigma':14},'score':32,'render':'svg'}");
    const char *picture = json_string_value(json_object_get(answer, "rendered"));
    double x = 0;
    double y = 0;
    assert_int_equal(json_unpack(answer, "{s:[FF]}", "aim", &x, &y), 0);
    const char *legend = strstr(picture, "id=\"legend\"");
    double lightest = 0;
    for (const char *at = strstr(picture, band); at < legend; at = strstr(at + 1, band)) {
        char *path = strndup(at, strcspn(at, "\n"));
        assert_true(luminance(at + strlen(band)) > 1.1 * lightest);
        lightest = luminance(at + strlen(band));
        assert_true(path_covers(path, x * CONTOUR_PARTS, -y * CONTOUR_PARTS));
        assert_true(lightest < 0.5 || !path_covers(path, x * CONTOUR_PARTS, y * CONTOUR_PARTS));
        free(path);
    }
    assert_true(lightest > 0.8);
    assert_contains(picture, "Go for double 16");
    assert_in_range(strlen(picture), 1, 30000);
    json_decref(answer);
}

static void assert_heading(const char *keys, const char *heading)
{
    json_t *answer = test_ask("{'ask':'darts.aim','render':'svg',%s}", keys);
    assert_contains(json_string_value(json_object_get(answer, "rendered")), heading);
    json_decref(answer);
}

TEST(the_heading_says_what_the_dart_is_for)
{
    assert_heading("'skill':{'sigma':10,'bias':[25,-20]},'score':301", "Go for treble 20");
    assert_heading("'skill':{'sigma':60},'score':3,'darts_left':1,'visit_start':40",
                   "Bust on purpose");
}

TEST(the_bare_board_shows_darts_where_they_landed)
{
    json_t *answer =
        test_ask("{'ask':'darts.board','target':'d3','marks':[[3,100]],'render':'svg'}");
    const char *picture = json_string_value(json_object_get(answer, "rendered"));
    assert_contains(picture, "<g id=\"board\"");
    assert_contains(picture, "cx=\"3.0\" cy=\"-100.0\"");
    json_decref(answer);
    assert_answer("{'ask':'darts.board','target':'d3'}", "{'target':'D3','middle':[0.0,-166.0]}");
    assert_refusal("{'ask':'darts.board','marks':[3]}", "invalid", "marks[0]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contours_enclose_just_the_low_nodes),
        cmocka_unit_test(bands_grow_lighter_towards_the_best_aim),
        cmocka_unit_test(the_heading_says_what_the_dart_is_for),
        cmocka_unit_test(the_bare_board_shows_darts_where_they_landed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
