/* Takes the verdict's figures out of a report, one value at a time. A report that is being written
 * and one that has been loaded go through the same steps, so their verdicts cannot differ. */

#ifndef COW_REPORT_READING_H
#define COW_REPORT_READING_H

#include "php.h"
#include "src/diagnose/verdict.h"

/* The deepest part of a report that holds a figure, counting the report itself. */
#define COW_READING_DEPTH 4

typedef struct {
    cow_figures figures;
    cow_site_figures site; /* the one that is open */
    double saving_bytes;   /* of the finding that is open */
    cow_failure failure;   /* that run.outcome names, or COW_FAILURES */
    uint8_t parts[COW_READING_DEPTH];
    int depth;
} cow_reading;

cow_reading cow_reading_new(void);

/* As a cow_writer's three steps, but the value stays the caller's. Opening returns whether any
 * figure is inside. The figures are complete once the report itself is closed. */
bool cow_reading_open(cow_reading *reading, const char *key);
void cow_reading_value(cow_reading *reading, const char *key, const zval *value);
void cow_reading_close(cow_reading *reading);

/* Each takes any array. What is missing, or of the wrong type, was not measured. */
cow_figures cow_read_figures(const zend_array *report);
cow_site_figures cow_read_site(const zend_array *site, bool derived);

#endif
