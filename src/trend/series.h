/* The largest paths of a record, each with its bytes in every picture of the history. */

#ifndef COW_TREND_SERIES_H
#define COW_TREND_SERIES_H

#include "src/record/memory.h"

#define COW_MAX_SERIES 6

typedef struct {
    const cow_branch *branch; /* of `last` or of `at_peak` */
    size_t bytes[COW_MAX_HISTORY];
} cow_series;

/* Returns how many there are, the largest first. None lies inside another in its own picture. */
uint32_t cow_series_find(const cow_memory *memory, cow_series series[COW_MAX_SERIES]);

#endif
