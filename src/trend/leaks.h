/* Tells a leak from data that is built and used, from a record's history.
 *
 * The pictures say which path gains entries. The timeline says how it gained them, through the line
 * that allocated most of its bytes: all through the run, up to its end, and with no large loss. */

#ifndef COW_TREND_LEAKS_H
#define COW_TREND_LEAKS_H

#include "src/record/memory.h"

/* Adds a finding for each leak in `memory->last`. */
void cow_leaks_find(cow_memory *memory);

#endif
