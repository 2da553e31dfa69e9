/* Preloaded, it patches zend_array_dup before cowtrace can, so the function starts with a jump. */

#include "src/engine/detour.h"

#include <stdlib.h>

/* Weak, because Valgrind's launcher is preloaded with this too, and has no such function. */
__attribute__((weak)) void *zend_array_dup(void *source);

static void *(*original)(void *source);

static void *pass_on(void *source)
{
    return original(source);
}

__attribute__((constructor)) static void patch(void)
{
    if (zend_array_dup &&
        cow_detour_install((void *)zend_array_dup, (void *)pass_on, (void **)&original)) {
        abort();
    }
}
