/* Changes which function PHP calls where it names one of the C library's. For Linux. */

#ifndef COW_ENGINE_IMPORTS_H
#define COW_ENGINE_IMPORTS_H

/* Makes PHP's own calls of `name`, and no other module's, go to `function`. Returns what to pass to
 * undo that, or NULL if nothing was changed. No other thread may be running. */
void *cow_import_swap(const char *name, void *function);

#endif
