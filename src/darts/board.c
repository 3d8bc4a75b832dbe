#include "darts/board.h"

#include <string.h>

#include "core/failure.h"

const uint8_t board_numbers[BOARD_SECTORS] = {20, 1,  18, 4,  13, 6,  10, 15, 2,  17,
                                              3,  19, 7,  16, 8,  11, 14, 9,  12, 5};

const char *const bed_rule_names[] = {"double", "master", "straight", "treble", NULL};
const char *const bull_rule_names[] = {"split", "full", NULL};

#define RING(prefix)                                                                               \
    prefix "1", prefix "2", prefix "3", prefix "4", prefix "5", prefix "6", prefix "7",            \
        prefix "8", prefix "9", prefix "10", prefix "11", prefix "12", prefix "13", prefix "14",   \
        prefix "15", prefix "16", prefix "17", prefix "18", prefix "19", prefix "20"

int board_sector_of(int number)
{
    int sector = 0;
    while (sector < BOARD_SECTORS - 1 && board_numbers[sector] != number) {
        sector++;
    }
    return sector;
}

const char *bed_name(dart_bed bed)
{
    static const char names[BED_COUNT][5] = {"MISS", RING("S"), RING("D"), RING("T"), "SB", "DB"};
    return names[bed];
}

const char *bed_words(dart_bed bed)
{
    static const char words[BED_COUNT][11] = {"miss",          RING("single "), RING("double "),
                                              RING("treble "), "outer bull",    "bull"};
    return words[bed];
}

typedef struct word_value {
    const char *word;
    int value;
} word_value;

static const word_value whole_names[] = {
    {"miss", BED_MISS},
    {"m", BED_MISS},
    {"none", BED_MISS},
    {"0", BED_MISS},
    {"sb", BED_OUTER_BULL},
    {"ob", BED_OUTER_BULL},
    {"25", BED_OUTER_BULL},
    {"s25", BED_OUTER_BULL},
    {"sbull", BED_OUTER_BULL},
    {"outer", BED_OUTER_BULL},
    {"outerbull", BED_OUTER_BULL},
    {"singlebull", BED_OUTER_BULL},
    {"db", BED_BULL},
    {"50", BED_BULL},
    {"d25", BED_BULL},
    {"bull", BED_BULL},
    {"dbull", BED_BULL},
    {"bullseye", BED_BULL},
    {"innerbull", BED_BULL},
    {"doublebull", BED_BULL},
};

static const word_value multipliers[] = {
    {"", 1},  {"s", 1},      {"single", 1}, {"d", 2}, {"double", 2},
    {"t", 3}, {"treble", 3}, {"triple", 3}, {"m", 0}, {"miss", 0},
};

static int look_up(const word_value *table, size_t count, const char *word)
{
    for (size_t i = 0; i < count; i++) {
        if (strcmp(table[i].word, word) == 0) {
            return table[i].value;
        }
    }
    return -1;
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/* Lowers the case and drops spaces, but not those between digits: "2 0" is no bed. */
static bool squeeze(const char *spelling, char *plain, size_t room)
{
    size_t length = 0;
    for (const char *at = spelling; *at; at++) {
        if (*at == ' ' && !(length > 0 && is_digit(plain[length - 1]) && is_digit(at[1]))) {
            continue;
        }
        if (length + 1 == room) {
            return false;
        }
        plain[length++] = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
    }
    plain[length] = '\0';
    return true;
}

bool bed_parse(const char *spelling, dart_bed *bed)
{
    char plain[16] = "";
    if (!squeeze(spelling, plain, sizeof plain)) {
        return false;
    }
    int named = look_up(whole_names, COUNT_OF(whole_names), plain);
    if (named >= 0) {
        *bed = (dart_bed)named;
        return true;
    }
    char *digits = plain + strcspn(plain, "0123456789");
    int number = 0;
    for (const char *at = digits; *at; at++) {
        if (!is_digit(*at) || number > BOARD_SECTORS) {
            return false;
        }
        number = number * 10 + (*at - '0');
    }
    *digits = '\0';
    int multiplier = look_up(multipliers, COUNT_OF(multipliers), plain);
    if (multiplier < 0 || number < 1 || number > BOARD_SECTORS) {
        return false;
    }
    *bed = multiplier == 0 ? (dart_bed)BED_MISS : bed_of(multiplier, number);
    return true;
}

static bool ranks_above(dart_bed first, dart_bed second)
{
    return bed_points(first) != bed_points(second) ? bed_points(first) > bed_points(second)
                                                   : bed_multiplier(first) > bed_multiplier(second);
}

size_t rules_scoring_beds(const dart_rules *rules, dart_bed beds[BED_COUNT])
{
    size_t count = 0;
    for (int index = BED_MISS + 1; index < BED_COUNT; index++) {
        dart_bed bed = (dart_bed)index;
        if (!rules_have_bed(rules, bed)) {
            continue;
        }
        size_t place = count++;
        for (; place > 0 && ranks_above(bed, beds[place - 1]); place--) {
            beds[place] = beds[place - 1];
        }
        beds[place] = bed;
    }
    return count;
}
