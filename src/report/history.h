/* Memory over time. */

#ifndef COW_REPORT_HISTORY_H
#define COW_REPORT_HISTORY_H

#include "src/record/memory.h"
#include "src/report/writer.h"

/* Writes `timeline` and `history`. */
void cow_write_history(cow_writer *out, const cow_memory *memory);

#endif
