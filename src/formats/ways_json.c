#include "formats/ways_json.h"

bool field_way_question(const field *request, way_question *asked)
{
    const field *score = FIELD_KEY(request, "score");
    int order = (int)asked->order;
    if (!field_require(score, "the score to finish from") ||
        !field_whole(score, 0, COUNT_MOST_SCORE, &asked->score) ||
        !field_whole(FIELD_KEY(request, "darts"), 0, UINT64_MAX, &asked->darts) ||
        !field_choice(FIELD_KEY(request, "order"), WORDS("none", "last", "all"), &order) ||
        !field_dart_rules(request, &asked->rules)) {
        return false;
    }
    asked->order = (way_order)order;
    const field *in = FIELD_KEY(request, "in");
    return asked->rules.in == RULE_STRAIGHT || asked->order == ORDER_ALL ||
           field_invalid(in, "\"%s\" needs order \"all\", since no other has a first dart",
                         bed_rule_names[asked->rules.in]);
}
