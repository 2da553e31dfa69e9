/* What a run could and could not see. */

#ifndef COW_REPORT_COVERAGE_H
#define COW_REPORT_COVERAGE_H

#include "src/record/record.h"
#include "src/report/writer.h"

void cow_write_coverage(cow_writer *out, const cow_record *record);

/* Whether the note with this code says that some copies were not counted. */
bool cow_note_hides_copies(const char *code);

bool cow_opcache_is_on(void);

#endif
