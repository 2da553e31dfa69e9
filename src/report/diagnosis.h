/* A site's variable, holders, cause and advice, as keys of the report. */

#ifndef COW_REPORT_DIAGNOSIS_H
#define COW_REPORT_DIAGNOSIS_H

#include "src/record/site.h"
#include "src/report/writer.h"

void cow_write_variable(cow_writer *out, const cow_site *site);
void cow_write_diagnosis(cow_writer *out, const cow_site *site);
void cow_write_holders(cow_writer *out, const cow_holders *holders);

#endif
