/* Tells a site that goes over the same data again and again from one that takes new data each time.
 *
 * Comparing content costs about as much as the copy. So a site is watched for a few copies each
 * time that its bytes have tripled. It takes two watches in a row to overturn the finding. */

#ifndef COW_TREND_REPETITION_H
#define COW_TREND_REPETITION_H

#include "src/source/sighting.h"
#include "src/record/record.h"

/* For a copy that the site has counted. May change `site->repeated`. Returns the value of the
 * site's bytes at which it wants to see a copy again. */
uint64_t cow_repetition_look(cow_record *record, cow_site *site, const cow_sighting *sighting);

/* For each large value that a built-in has made, after that. A site may get its own result back by
 * way of others, or live on what a repeated site makes. */
void cow_repetition_follow(cow_record *record, const cow_site *site, const cow_sighting *sighting);

#endif
