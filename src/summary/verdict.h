/* The verdict in a report and in words. Its sentences give figures, and never say that all is well,
 * so nothing that is shown beside them can be at odds with them. */

#ifndef COW_SUMMARY_VERDICT_H
#define COW_SUMMARY_VERDICT_H

#include "src/summary/loaded.h"
#include "src/report/writer.h"

/* Writes what cowtrace_verdict() returns. */
void cow_write_explained_verdict(cow_writer *out, const cow_loaded *report);

/* How the run ended, if badly, and then each reason; or, if there is none, what copying costs. It
 * starts in lower case. */
void cow_say_headline(smart_str *out, const cow_loaded *report);

/* The totals, and what they leave out. Nothing where nothing was traced. */
void cow_say_measured(smart_str *out, const cow_loaded *report);

/* Why the cycle collector costs what it does, and what to do. */
void cow_say_collector_advice(smart_str *out, const cow_figures *figures);

/* The first of the sites, by time, that a verdict is about; or NULL. */
const cow_ranked_site *cow_verdict_site(const cow_loaded *report, cow_verdict verdict);

#endif
