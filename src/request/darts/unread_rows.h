/* The rows of a file that could not be read, as an answer gives them. */
#ifndef OUTS_REQUEST_UNREAD_ROWS_H
#define OUTS_REQUEST_UNREAD_ROWS_H

#include "formats/csv/row_notes.h"
#include "request/question.h"

/* Sets `unread`. */
void answer_set_unread(asking *ask, const row_notes *unread);

#endif
