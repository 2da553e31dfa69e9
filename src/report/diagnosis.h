/* A site's variable, holders, cause and advice, as keys of the report. */

#ifndef COW_REPORT_DIAGNOSIS_H
#define COW_REPORT_DIAGNOSIS_H

#include "src/record/site.h"
#include "src/report/writer.h"

void cow_write_variable(cow_writer *out, const cow_site *site);
void cow_write_diagnosis(cow_writer *out, const cow_site *site);
void cow_write_holders(cow_writer *out, const cow_holders *holders);

/* A digest of all that cow_write_variable() and cow_write_diagnosis() write from. */
cow_key cow_diagnosis_key(const cow_site *site);

#endif
