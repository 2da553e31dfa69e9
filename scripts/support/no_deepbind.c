/* Preloaded into PHP for sanitizer runs. PHP opens extensions with RTLD_DEEPBIND, which would bind
 * them to libc's malloc instead of AddressSanitizer's, so AddressSanitizer aborts on that flag. */

#define _GNU_SOURCE
#include <dlfcn.h>

void *dlopen(const char *file, int mode)
{
    void *(*next)(const char *, int) = (void *(*)(const char *, int))dlsym(RTLD_NEXT, "dlopen");

    return next(file, mode & ~RTLD_DEEPBIND);
}
