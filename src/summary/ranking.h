/* The sites of both of a report's lists, in the order in which people should read them. */

#ifndef COW_SUMMARY_RANKING_H
#define COW_SUMMARY_RANKING_H

#include "php.h"
#include "src/report/thresholds.h"

typedef enum {
    COW_SORT_TIME, /* a copy that exhausted memory, then those that could go, then the needed */
    COW_SORT_BYTES,
    COW_SORT_COUNT,
} cow_sort;

typedef struct {
    const zend_array *site;
    cow_site_figures figures;
    zend_long index; /* in its list */
} cow_ranked_site;

typedef struct {
    cow_ranked_site *sites;
    size_t count;
} cow_ranking;

/* `report` may be any array, and must outlive the ranking. */
cow_ranking cow_rank_sites(const zend_array *report, cow_sort sort);
void cow_ranking_free(cow_ranking *ranking);

#endif
