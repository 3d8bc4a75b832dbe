#include "fuzz.h"

#include <stdlib.h>

#include "formats/csv/practice_csv.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const practice_file choices[] = {{.target = BED_BULL}, {.player = "a"}};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        practice_file file = choices[i];
        practice *session = practice_new(&DART_RULES_DEFAULT);
        failure why;
        if (!session || (!practice_csv_read((const char *)data, size, &file, session, &why) &&
                         why.status == OUTS_FAILED)) {
            abort();
        }
        practice_file_clear(&file);
        practice_free(session);
    }
    return 0;
}
