/* What could be saved, in words. */

#ifndef COW_REPORT_FINDINGS_H
#define COW_REPORT_FINDINGS_H

#include "src/record/picture.h"
#include "src/report/writer.h"

void cow_write_findings(cow_writer *out, const cow_picture *picture);

/* Each appends to a text. */
void cow_say_retainer(smart_str *out, const cow_retainer *retainer);

/* `Request->failure holds RuntimeException, ...`, with no full stop. */
void cow_say_cycle(smart_str *out, const cow_hops *cycle);

/* The sentences on how to break it. */
void cow_say_cycle_remedy(smart_str *out, const cow_hops *cycle);

#endif
