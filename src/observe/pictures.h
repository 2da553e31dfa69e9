/* When the heap is pictured, and which of the pictures a record keeps for what.
 *
 * Nobody knows that a peak is the last one, so the heap is pictured whenever it has grown by a
 * third, and at a new peak if it has become another heap since. Below the peak it is pictured, ever
 * more rarely, while some lines keep gaining. A walk waits for the engine's next interrupt, or
 * under a JIT for a safe allocation. */

#ifndef COW_OBSERVE_PICTURES_H
#define COW_OBSERVE_PICTURES_H

#include "src/record/memory.h"

/* For a record that has just begun to watch memory. */
void cow_pictures_begin(cow_memory *memory);

/* Decides when the next is due, after a point was added to the timeline. */
void cow_pictures_plan(cow_memory *memory, const cow_memory_point *point);

/* Asks for the pictures that are due. The arguments are as in allocations.h. */
void cow_pictures_ask(bool fresh, size_t size);

/* At an interrupt. */
void cow_pictures_take_due(void);

/* Gives each watching record a picture of now, unless it has one like it or the program has let go
 * of its data. `dying` is for a fatal error. */
void cow_pictures_take_last(bool dying);

/* Sets `at_peak` and `last`. */
void cow_pictures_choose(cow_memory *memory, const cow_profile *peak);

/* A picture of now that lists more rows, and is no record's. See snapshot/request.h. */
cow_picture *cow_pictures_take_detailed(const zend_array *namespaces);

/* Before the ledger goes, and at the end of a request. */
void cow_pictures_leave_ledger(void);
void cow_pictures_request_end(void);

#endif
