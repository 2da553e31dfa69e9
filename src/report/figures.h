/* The figures of a record that its verdict rests on. summary/reading.h takes the same figures from
 * a saved report, and both go through thresholds.h. */

#ifndef COW_REPORT_FIGURES_H
#define COW_REPORT_FIGURES_H

#include "src/record/ending.h"
#include "src/record/record.h"
#include "src/report/thresholds.h"
#include "src/report/writer.h"

/* A record, and what is read once for all of its report. */
typedef struct {
    const cow_record *record;
    cow_ending ending;
    size_t peak_bytes; /* before the report takes memory of its own */
    double cpu_seconds;
    double scale; /* of the copies' times: samples and the allowance for freeing can overshoot */
} cow_moment;

/* Fills in only what a verdict depends on. */
cow_figures cow_figures_of(const cow_moment *now);

/* Writes `verdict`. */
void cow_write_verdict(cow_writer *out, const cow_figures *figures);

#endif
