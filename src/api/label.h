/* The label of an automatic report. */

#ifndef COW_API_LABEL_H
#define COW_API_LABEL_H

/* Fills in %m, %u and %% of cowtrace.label from the current request. Returns NULL if nothing but
 * spaces is left, or else a string to free(). */
char *cow_label_expand(const char *pattern);

#endif
