/* The keys of cowtrace_inspect() that say who keeps a value, and what it keeps. */

#ifndef COW_REPORT_INSPECTION_H
#define COW_REPORT_INSPECTION_H

#include "src/holders/inspection.h"
#include "src/report/writer.h"

/* `holders`, `retained_bytes` and `delayed_bytes`. */
void cow_write_inspection(cow_writer *out, const cow_inspection *inspection);

/* `class`, `kept_by` and `cycle`, which only an object has. */
void cow_write_inspected_object(cow_writer *out, const zend_object *object,
                                const cow_inspection *inspection);

#endif
