/* The diagnoses of small copies, kept in a worker's memo for its next requests.
 *
 * A framework makes the same hundred small copies in each request, and diagnosing them costs more
 * than all else. A precedent stands in for a diagnosis only if the server's code has not changed,
 * the site has the same history in this request (callers, sizes, refcounts and results of checks),
 * and the same holders are found again by their trails. A remedy that is proved, or that starts
 * checks on each copy, has no precedent. */

#ifndef COW_ADVICE_PRECEDENTS_H
#define COW_ADVICE_PRECEDENTS_H

#include "src/holders/trails.h"
#include "src/record/record.h"
#include "src/source/sighting.h"

/* For a site that is due for cow_diagnose(). Returns false if that is still needed. Unless the site
 * is then `unprecedented`, the diagnosis should go to cow_precedents_add(). */
bool cow_precedents_follow(cow_record *record, cow_code *code, cow_site *site,
                           const cow_sighting *sighting);

/* `trails` and `gaps` are those that the diagnosis noted. */
void cow_precedents_add(cow_code *code, const cow_site *site, const cow_sighting *sighting,
                        const cow_trails *trails, unsigned gaps);

#endif
