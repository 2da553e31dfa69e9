/* A record as the report. docs/report.md describes its keys. */

#ifndef COW_REPORT_DOCUMENT_H
#define COW_REPORT_DOCUMENT_H

#include "src/record/record.h"
#include "src/report/writer.h"

#define COW_REPORT_FORMAT 1

/* `label` may be NULL. */
void cow_write_report(cow_writer *out, cow_record *record, const char *label);

/* The key `frames`, after every stack has been written. */
void cow_write_frames(cow_writer *out, const cow_record *record);

#endif
