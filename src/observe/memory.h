/* The `memory` option: keeps each record's peak and timeline, and settles its findings.
 *
 * The allocator is hooked for as long as a record with the option exists, listening or not, since
 * its blocks may be freed. */

#ifndef COW_OBSERVE_MEMORY_H
#define COW_OBSERVE_MEMORY_H

#include "src/record/memory.h"
#include "src/record/record.h"

/* Once every module has started, and at the end of the process. */
void cow_memory_startup(void);
void cow_memory_shutdown(void);

/* Takes the hook out for the rest of the request. Before the executor shuts down. */
void cow_memory_close(void);

void cow_memory_request_start(void);
void cow_memory_request_end(void);

/* After the listening records have changed. */
void cow_memory_sync(void);

/* Brings the `memory` of the listening records up to date, and the `live_bytes` of their sites. */
void cow_memory_settle(void);

/* Before a record is destroyed. */
void cow_memory_forget(cow_record *record);

/* From an error observer. */
void cow_memory_on_error(int type);

/* Fills in `now`, zeroed, as if this moment were a peak. Free it with cow_memory_clear(). */
void cow_memory_now(cow_memory *now, const zend_array *namespaces);

#endif
