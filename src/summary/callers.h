/* The lines that lead to a site, a line of the memory picture or a finding, each with its share. */

#ifndef COW_SUMMARY_CALLERS_H
#define COW_SUMMARY_CALLERS_H

#include "src/summary/loaded.h"

typedef struct {
    const zend_array *frame;
    zend_long index; /* in the report's frames */
    double share;    /* of the row's bytes */
} cow_caller;

typedef struct {
    cow_caller *lines; /* the largest first */
    size_t count;
    double cut_share; /* in stacks that end at stack_depth before such a line */
} cow_callers;

/* The lines that called the row's function. */
cow_callers cow_direct_callers(const cow_loaded *report, const zend_array *row);

/* The innermost lines outside libraries, or none where the row itself is outside them. A row that
 * is no site goes by the stacks of all that was allocated on its line. */
cow_callers cow_own_callers(const cow_loaded *report, const zend_array *row);

void cow_callers_free(cow_callers *callers);

#endif
