/* Compiles another text under a file's own name, so that `cowtrace fix --try` needs no copy of the
 * project. It works in every mode, `off` too.
 *
 * `cowtrace.patches` names a folder. A file in it whose name is the SHA-1 of a script's path stands
 * in for that script, and gains a neighbour that ends in `.used` once it has been compiled. Any PHP
 * that has the setting leaves a file named `reached`.
 *
 * Whoever sets it chooses the code that runs. So it is read once, at start-up, from php.ini or -d,
 * and is no registered setting: there is nothing for a script, a folder or a request to change. */

#ifndef COW_API_PATCHES_H
#define COW_API_PATCHES_H

#define COW_PATCHES_SETTING "cowtrace.patches"

void cow_patches_startup(void);
void cow_patches_shutdown(void);

#endif
