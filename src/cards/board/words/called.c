#include <string.h>

#include "cards/board/run.h"

static bool called(board_run *run, const ability_node *node, const entity *one)
{
    (void)run;
    return strstr(one->card->printed->name, node->text) != NULL;
}

const ability_word selector_called = {
    .name = "called",
    .sort = SORT_SELECTOR,
    .takes = {SORT_TEXT},
    .meaning = "Those whose name holds the text A, such as the Librams.",
    .fits = called,
};
