/* Works out a site's variable, holders, cause and advice while one of its copies is happening. */

#ifndef COW_ADVICE_DIAGNOSE_H
#define COW_ADVICE_DIAGNOSE_H

#include "src/holders/trails.h"
#include "src/source/sighting.h"
#include "src/record/record.h"

/* For a site that has counted this copy and whose bytes have reached `diagnose_at`.
 * `exact_oplines` is false if a JIT may be running. `trails` gets those of its holders, unless it
 * is NULL. */
void cow_diagnose(cow_record *record, cow_code *code, cow_site *site, const cow_sighting *sighting,
                  bool exact_oplines, cow_trails *trails);

/* Whether the site has checks that want to see its next copy. */
static inline bool cow_diagnose_is_checking(const cow_site *site)
{
    return site->diagnosis.checks.passing != 0;
}

/* Runs those on a copy that the site has counted. If its remedy relied on one that fails, the
 * conditions are open again at once, and a new diagnosis is due. With no sighting, they all fail.
 */
void cow_diagnose_check(cow_record *record, const cow_code *code, cow_site *site,
                        const cow_sighting *sighting);

#endif
