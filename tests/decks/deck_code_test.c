#include "support/card_testing.h"

#include <stdlib.h>
#include <string.h>

#include "formats/decks/deck_code.h"
#include "plain/deck_code_writer.h"
#include "support/random.h"

#define NUMBERS(...) (const uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__}) / 4

static void assert_code(const uint32_t *numbers, size_t count, const char *expected)
{
    text code = {0};
    plain_write_code(numbers, count, &code);
    assert_deck(text_string(&code), expected);
    text_clear(&code);
}

TEST(reads_each_list_of_a_code)
{
    assert_code(NUMBERS(0, 1, 2, 1, 9016, 2, 9010, 9002, 1, 9008, 1, 9011, 5),
                "1 Ember Dart|2 Quick Notes|1 Zor'vath|5 Crème Brûlée Golem");
    assert_code(NUMBERS(0, 1, 1, 1, 7, 1, 9010, 0, 0, 0), "1 Zor'vath");
    assert_code(
        NUMBERS(0, 1, 1, 1, 7, 1, 9010, 0, 0, 1, 1, 9003, 9010, 1, 9008, 9010, 1, 9099, 3, 9010),
        "1 Zor'vath|sideboard: 1 Ember Dart (VANILLA)|2 Quick Notes|3 9099");
}

TEST(a_code_tells_its_hero_and_format)
{
    assert_card_answer("{'ask':'cards.deck','list':'AAECAbhGAapGAbBGAAA='}",
                       "{'form':'code','hero':9016,'class':'MAGE','power':'Fireblast','format':2,"
                       "'format_name':'Standard','size':3,'sideboard':[],'game':'hearthstone'}");
    assert_answer("{'ask':'cards.deck','list':'AAEBAR8Bi0cAAAA='}",
                  "{'hero':31,'power':'Steady Shot','cards':[{'id':9099,'name':'9099','key':'9099',"
                  "'status':'unmodelled','known':false,'board_status':'unmodelled','count':1}]}");
}

TEST(an_unknown_id_is_named_but_is_no_error)
{
    assert_card_warning("{'ask':'cards.deck','list':'AAEBAR8Bi0cAAAA='}", "may be newer: 9099");
}

TEST(finds_a_code_in_what_people_paste)
{
    static const char *const pasted[] = {
        "AAECAbhGAapGAbBGAAA=",
        " AAECAbhGAapGAbBGAAA \n",
        ("\xEF\xBB\xBF### Darts, notes\r\n# Class: Mage\r\n#\r\n# 1x (1) Ember Dart\r\n# \r\n"
         "AAECAbhGAapGAbBGAAA=\r\n# \r\n# A last remark\r\n"),
        "### Darts # Class: Mage # AAECAbhGAapGAbBGAAA= # A last remark",
        "My deck\nCode: AAECAbhGAapGAbBGAAA=\n",
    };
    for (size_t i = 0; i < COUNT_OF(pasted); i++) {
        assert_deck(pasted[i], "1 Ember Dart|2 Quick Notes");
    }
    assert_deck("AAECAbhGAapGAbBGAAA=\nAAEBAR8Bi0cAAAA=", "error: two deck codes");
    assert_deck("### Darts\n# 1x (1) Ember Dart\n", "error: no deck code");
}

TEST(names_the_damage)
{
    assert_deck("AAECAbhGAapGAb", "error: cut short or damaged: it ends after 14 characters");
    assert_deck("AAECAbhGAa*GAbBGAAA=", "error: character 11");
    assert_deck("ECAbhGAapGAbBGAAECAbhGAapGAbBGAAECAbhG", "error: starts with \"AAE\"");
    assert_code(NUMBERS(0, 1, 1, 1, 7, 1, 9010, 0, 0, 0, 5), "error: more follows");
    assert_code(NUMBERS(0, 1, 1, 1, 7, 1, 9010, 0, 0, 2), "error: more follows");
    assert_code(NUMBERS(0, 1, 1, 1, 7, 0, 0, 1, 9010, 0), "error: a count is impossible");
    assert_code(NUMBERS(0, 1, 1, 1, 7, 4000000000, 9010), "error: cut short");
    assert_deck("AAEBAf///////w==", "error: a number is too large");
}

enum { MOST_NUMBERS = 200 };

/* Returns how many numbers there are; `copies` is by id, which runs from 1 in steps of `step`. */
static size_t random_code(dice *roll, uint32_t step, uint32_t copies[40], uint32_t *numbers)
{
    size_t count = 0;
    for (const uint32_t *header = (const uint32_t[]){0, 1, 2, 1, 637}; count < 5; count++) {
        numbers[count] = header[count];
    }
    for (size_t i = 0; i < 40; i++) {
        copies[i] = dice_between(roll, i == 0, 4);
    }
    for (uint32_t group = 1; group <= 3; group++) {
        uint32_t *length = &numbers[count++];
        *length = 0;
        for (uint32_t i = 40; i-- > 0;) {
            if (copies[i] == group || (group == 3 && copies[i] > 3)) {
                ++*length;
                numbers[count++] = 1 + i * step;
                numbers[count] = copies[i];
                count += group == 3;
            }
        }
    }
    return count;
}

TEST(reads_what_a_plain_writer_wrote_and_refuses_each_cut)
{
    dice roll = {1};
    for (int round = 0; round < 60; round++) {
        uint32_t step = 1U << dice_between(&roll, 0, 26);
        uint32_t copies[40];
        uint32_t numbers[MOST_NUMBERS];
        text code = {0};
        plain_write_code(numbers, random_code(&roll, step, copies, numbers), &code);
        deck_list list = {0};
        failure why;
        assert_true(deck_code_read(code.bytes, code.length, &list, &why));
        size_t next = 0;
        for (uint32_t i = 0; i < 40; i++) {
            if (copies[i] > 0) {
                assert_int_equal(strtoul(list.entries[next].name, NULL, 10), 1 + i * step);
                assert_int_equal(list.entries[next++].count, copies[i]);
            }
        }
        assert_int_equal(list.count, next);
        for (size_t length = 0; length < strcspn(code.bytes, "="); length++) {
            deck_list_clear(&list);
            assert_false(deck_code_read(code.bytes, length, &list, &why));
            assert_contains(why.message, "cut short");
        }
        deck_list_clear(&list);
        text_clear(&code);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_each_list_of_a_code),
        cmocka_unit_test(a_code_tells_its_hero_and_format),
        cmocka_unit_test(an_unknown_id_is_named_but_is_no_error),
        cmocka_unit_test(finds_a_code_in_what_people_paste),
        cmocka_unit_test(names_the_damage),
        cmocka_unit_test(reads_what_a_plain_writer_wrote_and_refuses_each_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
