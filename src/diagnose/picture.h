/* Pictures the heap: walks it, finds who keeps each value and what could be saved, and keeps the
 * largest rows. */

#ifndef COW_DIAGNOSE_PICTURE_H
#define COW_DIAGNOSE_PICTURE_H

#include "src/diagnose/sitting.h"

/* Runs no PHP code, and allocates only outside memory_limit. The picture has one user. */
cow_picture *cow_picture_take(const cow_sitting *sitting);

#endif
