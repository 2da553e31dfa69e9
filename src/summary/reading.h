/* Takes the verdict's figures out of a saved report. */

#ifndef COW_SUMMARY_READING_H
#define COW_SUMMARY_READING_H

#include "php.h"
#include "src/report/thresholds.h"

/* Each takes any array. What is missing, or of the wrong type, was not measured. */
cow_figures cow_read_figures(const zend_array *report);
cow_site_figures cow_read_site(const zend_array *site, bool derived);

#endif
