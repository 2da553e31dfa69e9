/* The label of a report: from cowtrace.label, or from cowtrace_label(). */

#ifndef COW_API_LABEL_H
#define COW_API_LABEL_H

/* Fills in %m, %u and %% of cowtrace.label from the current request. Returns NULL if nothing but
 * spaces is left, or else a string to free(). */
char *cow_label_expand(const char *pattern);

/* What the program has called the current report, or NULL. */
const char *cow_label_given(void);
void cow_label_forget(void);

#endif
