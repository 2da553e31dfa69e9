/* The report as the text that people read: the verdict, then what to change, then what is left
 * out. */

#ifndef COW_REPORT_SUMMARY_H
#define COW_REPORT_SUMMARY_H

#include "src/report/ranking.h"

#define COW_SUMMARY_TOP 10

typedef struct {
    zend_long top; /* how many sites to list, and at most as many findings */
    cow_sort sort; /* by time, needed sites are folded away */
    bool derived;  /* whether to list derived sites. The verdict counts them either way. */
    bool colour;
} cow_summary_options;

/* `report` may be any array. */
zend_string *cow_summary(const zend_array *report, cow_summary_options options);

#endif
