/* A line that allocated or stored, and the calls that led to it. */

#ifndef COW_REPORT_LOCATION_H
#define COW_REPORT_LOCATION_H

#include "src/record/finding.h"
#include "src/record/record.h"
#include "src/report/writer.h"

/* Writes `file`, `line` and `function`. */
void cow_write_location(cow_writer *out, const cow_location *location);

/* Writes `frames`, and `cut` if they are not all. They are added to the record's. */
void cow_write_sampled_stack(cow_writer *out, const cow_sampled_stack *stack, cow_record *record);

#endif
