/* What could be saved, in words. */

#ifndef COW_REPORT_FINDINGS_H
#define COW_REPORT_FINDINGS_H

#include "src/record/memory.h"
#include "src/record/record.h"
#include "src/report/writer.h"

/* The frames of their stacks are added to the record's. */
void cow_write_findings(cow_writer *out, const cow_memory *memory, cow_record *record);

/* As a report spells it. */
const char *cow_finding_kind_name(cow_finding_kind kind);

/* Writes a term's words, or null for NULL. */
void cow_write_term(cow_writer *out, const char *key, const cow_term *term);

/* Each appends to a text. */
void cow_say_retainer(smart_str *out, const cow_retainer *retainer);

/* `Request->failure holds RuntimeException, ...`, with no full stop. */
void cow_say_cycle(smart_str *out, const cow_hops *cycle);

/* The sentences on how to break it. */
void cow_say_cycle_remedy(smart_str *out, const cow_hops *cycle);

#endif
