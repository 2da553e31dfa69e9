/* The parts that a report is the sum of: a run's processes, and requests by their label. */

#ifndef COW_SUMMARY_PARTS_H
#define COW_SUMMARY_PARTS_H

#include "src/summary/screen.h"

/* Each is a table, where there are several rows. */
void cow_screen_labels(cow_screen *screen);
void cow_screen_processes(cow_screen *screen);

/* Opens the headline, where children that left no report took more CPU time than was traced. */
void cow_say_unseen(smart_str *out, const cow_loaded *report);

/* The flag `processes`, for a sentence that counts run.requests. */
cow_argument cow_processes_argument(const cow_loaded *report);

#endif
