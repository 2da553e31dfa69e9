/* Writes a document into a file as JSON.
 *
 * A traced request saves tens of thousands of values, so whole numbers, rounded times and plain
 * ASCII go straight into a buffer. PHP's encoder takes all the rest. */

#ifndef COW_REPORT_JSON_H
#define COW_REPORT_JSON_H

#include "src/report/writer.h"

typedef struct {
    cow_writer writer;
    FILE *file;
    char *buffer; /* owned while the document is open */
    cow_memo *memo;
    const char *piece; /* where the piece that is being written began, unless that is flushed */
    cow_key piece_key;
} cow_json_writer;

/* The file must not have been used yet. Errors show in ferror(). Pieces are kept in `memo`, which
 * may be NULL. */
cow_json_writer cow_json_writer_into(FILE *file, cow_memo *memo);

#endif
