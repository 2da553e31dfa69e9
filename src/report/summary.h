/* The report as the text that people read. */

#ifndef COW_REPORT_SUMMARY_H
#define COW_REPORT_SUMMARY_H

#include "php.h"

/* Lists the first `top` sites. `report` may be any array. */
zend_string *cow_summary(const zend_array *report, zend_long top);

#endif
