/* Diverts the entry of a function of the running program. For Linux on x86-64 and ARM64. */

#ifndef COW_ENGINE_DETOUR_H
#define COW_ENGINE_DETOUR_H

/* Makes every call of `target` go to `hook`, which reaches the old function through `*original`.
 * Returns NULL, or the reason why nothing was changed. No other thread may be running. */
const char *cow_detour_install(void *target, void *hook, void **original);

/* Puts the target's bytes back. Does nothing if no detour is in place. */
void cow_detour_remove(void);

/* The same for a second function, which `hook` stands in for entirely, so that its instructions
 * need not be known. Where that cannot be done, nothing is changed. */
void cow_detour_replace(void *target, void *hook);
void cow_detour_restore(void);

#endif
