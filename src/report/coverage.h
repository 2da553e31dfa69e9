/* What a run could and could not see. */

#ifndef COW_REPORT_COVERAGE_H
#define COW_REPORT_COVERAGE_H

#include "src/record/record.h"
#include "src/report/writer.h"

void cow_write_coverage(cow_writer *out, const cow_record *record);

bool cow_opcache_is_on(void);

#endif
