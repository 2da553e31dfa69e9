/* The report's `steps`. */

#ifndef COW_REPORT_STEPS_H
#define COW_REPORT_STEPS_H

#include "src/record/record.h"
#include "src/report/writer.h"

void cow_write_steps(cow_writer *out, const cow_record *record);

#endif
