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
    char *at;     /* the end of what is not yet written. Each value is followed by a comma. */
    char closers[COW_WRITER_DEPTH];
    int depth;
} cow_json_writer;

/* The file must not have been used yet. Errors show in ferror(). */
cow_json_writer cow_json_writer_into(FILE *file);

#endif
