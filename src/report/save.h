/* Saves a report as a JSON file. */

#ifndef COW_REPORT_SAVE_H
#define COW_REPORT_SAVE_H

#include "src/record/record.h"

/* Fills in %p, %t, %n and %% of a path. With `own_name`, a path that has no %p gets the process id
 * before its extension. Returns false if the result does not fit in MAXPATHLEN bytes. */
bool cow_save_expand(char *path, const char *pattern, uint64_t number, bool own_name);

/* Writes a file that appears whole or not at all, for its owner only, even with memory_limit
 * exhausted. The path must be absolute: a thread's chdir() is not the process's. Returns NULL, or
 * the reason why it could not. */
const char *cow_save(cow_record *record, const char *path, const char *label);

#endif
