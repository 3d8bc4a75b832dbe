/* A module holds the table of built-in cards a column at a time, because like cells side by side
 * are a fifth smaller once gzipped. In a column, a cell ends with a tab, or with a newline if it is
 * the last of its row. This puts the rows together again, as catalog/card_table.h has them. */
#include "bridge.h"

extern const char *card_columns[];
extern char data_hearthstone_tsv[];

void bridge_unpack_cards(void)
{
    char *out = data_hearthstone_tsv;
    for (size_t column = 0; *card_columns[column];) {
        const char *cell = card_columns[column];
        while (*cell != '\t' && *cell != '\n') {
            *out++ = *cell++;
        }
        *out++ = '\0';
        card_columns[column++] = cell + 1;
        if (*cell == '\n') {
            *out++ = '\n';
            column = 0;
        }
    }
}
