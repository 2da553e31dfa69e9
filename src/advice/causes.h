/* Why a copy happened and what to change. docs/causes.md has an entry for each id. */

#ifndef COW_ADVICE_CAUSES_H
#define COW_ADVICE_CAUSES_H

#include "src/advice/facts.h"

/* Fills in the cause and the remedy in `facts->result`. */
void cow_causes_explain(cow_facts *facts);

#endif
