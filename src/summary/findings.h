/* The parts of the summary's memory section. `memory` is the report's key of that name. */

#ifndef COW_SUMMARY_FINDINGS_H
#define COW_SUMMARY_FINDINGS_H

#include "src/summary/screen.h"

/* No smaller finding is on the first screen. */
#define COW_LEAST_SHOWN_SAVING (64.0 * 1024)

void cow_screen_findings(cow_screen *screen, const zend_array *memory);

/* Whether a finding is about a row's line, so that what the line makes is not simply needed. */
bool cow_has_finding_at(const cow_loaded *report, const zend_array *row);

/* The memory in use over the run, as one line of blocks. */
void cow_screen_timeline(cow_screen *screen, const zend_array *memory);

/* The deepest path that has most of the largest retainer. Never NULL: an empty array stands in. */
const zend_array *cow_largest_retainer(const zend_array *memory);

#endif
