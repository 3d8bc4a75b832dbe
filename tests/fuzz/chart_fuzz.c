#include "fuzz.h"

#include <stdlib.h>

#include "formats/csv/chart_json.h"
#include "formats/csv/dart_cells.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *bytes = (const char *)data;
    chart_file file;
    failure why;
    bool read =
        (file_is_json(bytes, size) ? chart_json_read : chart_csv_read)(bytes, size, &file, &why);
    for (size_t i = 0; read && i < file.row_count; i++) {
        const chart_row *row = &file.rows[i];
        /* The solver is asked about each sound route, so its score must be a legal one. */
        if (chart_row_is_sound(&DART_RULES_DEFAULT, row, &why) && row->length > 0 &&
            (row->score < 2 || (row->score > 170 && row->leaves == 0))) {
            abort();
        }
    }
    chart_file_clear(&file);
    return 0;
}
