/* A writer that passes a report on to another, and ends it with the two keys that follow from the
 * rest of it: `sources` and `verdict`. It keeps nothing for a site but the name of its file. */

#ifndef COW_REPORT_REVIEW_H
#define COW_REPORT_REVIEW_H

#include "src/report/reading.h"
#include "src/report/writer.h"

typedef struct {
    cow_writer writer;
    cow_writer *out;
    cow_reading reading;
    HashTable files;
    zend_string *file; /* the last value, if it was a file */
    bool wants_files;  /* the open key of the report is one whose source is shown */
} cow_review;

/* Returns the writer to write one whole report to. Closing the report frees the review. */
cow_writer *cow_review_begin(cow_review *review, cow_writer *out);

#endif
