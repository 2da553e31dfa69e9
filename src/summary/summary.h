/* The report as the text that people read: the verdict, then what to change, then what is left
 * out. */

#ifndef COW_SUMMARY_SUMMARY_H
#define COW_SUMMARY_SUMMARY_H

#include "src/summary/screen.h"

/* `report` may be any array. */
zend_string *cow_summary(const zend_array *report, cow_summary_options options);

#endif
