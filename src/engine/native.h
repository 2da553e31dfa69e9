/* The C call stack, through libunwind. */

#ifndef COW_ENGINE_NATIVE_H
#define COW_ENGINE_NATIVE_H

#include <stdbool.h>
#include <stddef.h>

#define COW_NATIVE_DEPTH 48

/* libunwind's version, or NULL in a build without it. */
const char *cow_native_version(void);

/* Loads libunwind on first use. Returns whether it is there. */
bool cow_native_open(void);

/* Fills in up to COW_NATIVE_DEPTH return addresses, innermost first, and returns how many. There
 * are none near the end of a C stack. */
size_t cow_native_capture(void **addresses);

/* Names an address by its symbol where the binary exports one, else as `module+0xoffset`.
 * Returns the module's path, or NULL for an address in cowtrace itself. */
const char *cow_native_describe(void *address, char *name, size_t size);

#endif
