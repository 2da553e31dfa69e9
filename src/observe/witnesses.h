/* Sees whether the arrays that the latest pictures call equal are written to later. Each witness is
 * looked at again just before its table is freed, and whenever a record is settled. */

#ifndef COW_OBSERVE_WITNESSES_H
#define COW_OBSERVE_WITNESSES_H

#include "src/record/picture.h"

/* For a picture that has just been taken. */
void cow_witnesses_watch(cow_picture *picture);

/* A watched block is about to be freed or resized. */
void cow_witnesses_on_release(const void *block);

/* Brings `written` up to date. */
void cow_witnesses_check(void);

/* The same, for the last time. Before the allocator's hook goes. */
void cow_witnesses_end(void);

#endif
