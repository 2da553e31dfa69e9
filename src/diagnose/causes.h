/* Why a copy happened and what to change. docs/causes.md has an entry for each id. */

#ifndef COW_DIAGNOSE_CAUSES_H
#define COW_DIAGNOSE_CAUSES_H

#include "src/diagnose/facts.h"

/* Sets the site's `cause`, `advice` and `needed`. */
void cow_causes_explain(cow_site *site, const cow_facts *facts);

#endif
