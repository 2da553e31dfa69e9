/* Works out a site's variable, holders, cause and advice while one of its copies is happening. */

#ifndef COW_ADVICE_DIAGNOSE_H
#define COW_ADVICE_DIAGNOSE_H

#include "src/source/sighting.h"
#include "src/record/record.h"

/* For a site that has counted this copy and whose bytes have reached `diagnose_at`.
 * `exact_oplines` is false if a JIT may be running. */
void cow_diagnose(cow_record *record, cow_code *code, cow_site *site, const cow_sighting *sighting,
                  bool exact_oplines);

#endif
