/* The diagnoses of small copies, kept from one request of a worker for the next.
 *
 * A framework makes the same hundred small copies in each request, and diagnosing them costs more
 * than all else. A precedent stands in for a diagnosis only if the server's code has not changed,
 * and the site has the same history in this request: the same callers, sizes and refcounts. What
 * is proved, is being checked on each copy, or needs a search for its holders has no precedent. */

#ifndef COW_ADVICE_PRECEDENTS_H
#define COW_ADVICE_PRECEDENTS_H

#include "src/record/record.h"
#include "src/source/sighting.h"

/* Forgets them if the code has changed since the last request began. */
void cow_precedents_request_start(void);

/* Whether they will be of use to the next request. Their names are those of the request's cow_code,
 * so that must last as long as they do. */
bool cow_precedents_may_last(void);
void cow_precedents_forget(void);

/* For a site that is due for cow_diagnose(). Returns false if that is still needed, and should be
 * followed by cow_precedents_add(). */
bool cow_precedents_follow(cow_record *record, cow_site *site, const cow_sighting *sighting);

/* `gaps` are those that the diagnosis noted. */
void cow_precedents_add(const cow_site *site, unsigned gaps);

#endif
