/* Finds what could be saved among the live values of a heap. Each value is claimed once at most. */

#ifndef COW_SNAPSHOT_WASTE_H
#define COW_SNAPSHOT_WASTE_H

#include "src/snapshot/savings.h"

/* Adds every kind of finding but garbage. Uses the nodes' `note` and `marked`. */
void cow_waste_find(cow_savings *savings);

#endif
