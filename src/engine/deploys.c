#include "src/engine/deploys.h"

#include "SAPI.h"
#include "src/engine/frames.h"

#include <stdatomic.h>
#include <sys/mman.h>

#define EVALUATED " : eval()'d code"

static _Atomic uint64_t *compiled;

void cow_deploys_startup(void)
{
    /* The file cache brings in code that another program has compiled. */
    const char *file_cache = zend_ini_string(ZEND_STRL("opcache.file_cache"), false);
    if (strcmp(sapi_module.name, "cli") == 0 || (file_cache && *file_cache)) {
        return;
    }
    void *page =
        mmap(NULL, sizeof *compiled, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    compiled = page == MAP_FAILED ? NULL : page;
}

void cow_deploys_shutdown(void)
{
    if (compiled) {
        munmap((void *)compiled, sizeof *compiled);
        compiled = NULL;
    }
}

void cow_deploys_note_compiling(void)
{
    const zend_string *file = zend_get_compiled_filename();
    size_t mark = strlen(EVALUATED);
    if (compiled && !(file && ZSTR_LEN(file) >= mark &&
                      memcmp(ZSTR_VAL(file) + ZSTR_LEN(file) - mark, EVALUATED, mark) == 0)) {
        ++*compiled;
    }
}

uint64_t cow_deploys_version(void)
{
    return compiled ? *compiled + 1 : 0;
}

/* Opcache takes the refcount from the code that it keeps. */
bool cow_deploys_cover(const zend_execute_data *frame, zend_long depth)
{
    for (; frame && depth > 0; frame = frame->prev_execute_data, depth--) {
        if (cow_frame_has_code(frame) && frame->func->op_array.refcount) {
            return false;
        }
    }
    return true;
}
