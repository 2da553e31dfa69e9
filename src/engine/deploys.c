#include "src/engine/deploys.h"

#include "SAPI.h"
#include "src/engine/frames.h"

#include <sys/mman.h>

#define EVALUATED " : eval()'d code"

_Atomic uint64_t *cow_deploys_compiled;

void cow_deploys_startup(void)
{
    /* The file cache brings in code that another program has compiled. */
    const char *file_cache = zend_ini_string(ZEND_STRL("opcache.file_cache"), false);
    if (strcmp(sapi_module.name, "cli") == 0 || (file_cache && *file_cache)) {
        return;
    }
    void *page = mmap(NULL, sizeof *cow_deploys_compiled, PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    cow_deploys_compiled = page == MAP_FAILED ? NULL : page;
}

void cow_deploys_shutdown(void)
{
    if (cow_deploys_compiled) {
        munmap((void *)cow_deploys_compiled, sizeof *cow_deploys_compiled);
        cow_deploys_compiled = NULL;
    }
}

void cow_deploys_note_compiling(void)
{
    const zend_string *file = zend_get_compiled_filename();
    size_t mark = strlen(EVALUATED);
    if (cow_deploys_compiled &&
        !(file && ZSTR_LEN(file) >= mark &&
          memcmp(ZSTR_VAL(file) + ZSTR_LEN(file) - mark, EVALUATED, mark) == 0)) {
        ++*cow_deploys_compiled;
    }
}

bool cow_deploys_cover_function(const zend_function *function)
{
    const zend_class_entry *scope = function->common.scope;
    const zend_string *name = function->common.function_name;
    if ((function->common.fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE) ||
        (scope && scope->type != ZEND_INTERNAL_CLASS && !(scope->ce_flags & ZEND_ACC_IMMUTABLE))) {
        return false;
    }
    /* Opcache takes the refcount from the code that it keeps. */
    return ZEND_USER_CODE(function->type) ? !function->op_array.refcount
                                          : name && (GC_FLAGS(name) & IS_STR_PERMANENT);
}

bool cow_deploys_cover(const zend_execute_data *frame, zend_long depth)
{
    for (; frame && depth > 0; frame = frame->prev_execute_data, depth--) {
        if (frame->func && (!cow_deploys_cover_function(frame->func) ||
                            !(cow_frame_is_builtin(frame) ||
                              (cow_frame_is_php(frame) && cow_frame_has_opline(frame))))) {
            return false;
        }
    }
    return true;
}
