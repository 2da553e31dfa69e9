/* A remedy as keys of the report, with the sentence that is rendered from it. */

#ifndef COW_REPORT_REMEDY_H
#define COW_REPORT_REMEDY_H

#include "src/record/remedy.h"
#include "src/report/english.h"
#include "src/report/writer.h"

/* Writes `advice`, `remedy` and `proved`. The sentences get each role by its key, a line's as a
 * number, and the arguments of `more`, which ends with one that has no name. */
void cow_write_remedy(cow_writer *out, const cow_remedy *remedy, const cow_argument *more);

#endif
