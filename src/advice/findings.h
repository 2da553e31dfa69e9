/* The remedy that fits a finding. */

#ifndef COW_ADVICE_FINDINGS_H
#define COW_ADVICE_FINDINGS_H

#include "src/record/memory.h"
#include "src/record/remedy.h"

/* For one of the findings of `memory`. Free it with cow_remedy_free(). */
cow_remedy cow_remedy_of_finding(const cow_memory *memory, const cow_finding *finding);

#endif
