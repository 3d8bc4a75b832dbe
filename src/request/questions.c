/* Finds a question by its name. */
#include "request/question.h"

#include <string.h>

enum { MOST_LISTED = 64 };

const question *question_find(const field *name)
{
    const char *typed = "";
    if (!field_require(name, "the question, such as \"darts.count\"") ||
        !field_string(name, &typed)) {
        return NULL;
    }
    const char *names[MOST_LISTED + 1] = {0};
    for (size_t i = 0; questions[i]; i++) {
        if (strcmp(typed, questions[i]->name) == 0) {
            return questions[i];
        }
        if (i < MOST_LISTED) {
            names[i] = questions[i]->name;
        }
    }
    field_unknown(name, "question", typed, names);
    return NULL;
}
