/* The report's `memory`, which is also what cowtrace_heap() returns. docs/memory.md has its keys.
 */

#ifndef COW_REPORT_MEMORY_H
#define COW_REPORT_MEMORY_H

#include "src/record/memory.h"
#include "src/record/record.h"
#include "src/report/writer.h"

/* Writes the keys into an open map. The frames of its stacks are added to the record's. */
void cow_write_memory(cow_writer *out, const cow_memory *memory, cow_record *record);

#endif
