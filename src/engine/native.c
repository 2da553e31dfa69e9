#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "php.h"

#include "src/engine/native.h"

#ifdef HAVE_COWTRACE_LIBUNWIND

#define UNW_LOCAL_ONLY
#include <dlfcn.h>
#include <libunwind.h>

const char *cow_native_version(void)
{
    return ZEND_TOSTR(UNW_VERSION_MAJOR) "." ZEND_TOSTR(UNW_VERSION_MINOR);
}

size_t cow_native_capture(void **addresses)
{
    int count = unw_backtrace(addresses, COW_NATIVE_DEPTH);
    return count > 0 ? (size_t)count : 0;
}

/* The loader may offer the nearest exported symbol, which belongs to another function. A name is
 * right only if it starts where the unwind table says the function does. libunwind's own search
 * for names reads the binary's file, and in version 1.8 crashes on one that patchelf has changed. */
static bool starts_function_of(const Dl_info *symbol, void *address)
{
    unw_proc_info_t procedure;
    return symbol->dli_sname &&
           unw_get_proc_info_by_ip(unw_local_addr_space, (unw_word_t)address, &procedure, NULL) == 0 &&
           (unw_word_t)symbol->dli_saddr == procedure.start_ip;
}

const char *cow_native_describe(void *address, char *name, size_t size)
{
    Dl_info module;
    Dl_info self;
    /* A return address may be the first byte of the next function. */
    void *call = (char *)address - 1;
    if (!dladdr(call, &module) || !dladdr((void *)cow_native_describe, &self)) {
        snprintf(name, size, "0x%zx", (size_t)address);
        return "";
    }
    if (module.dli_fbase == self.dli_fbase) {
        return NULL;
    }
    if (starts_function_of(&module, call)) {
        snprintf(name, size, "%s", module.dli_sname);
    } else {
        const char *slash = strrchr(module.dli_fname, '/');
        snprintf(name, size, "%s+0x%zx", slash ? slash + 1 : module.dli_fname,
                 (size_t)((char *)address - (char *)module.dli_fbase));
    }
    return module.dli_fname;
}

#else

const char *cow_native_version(void)
{
    return NULL;
}

size_t cow_native_capture(void **addresses)
{
    (void)addresses;
    return 0;
}

const char *cow_native_describe(void *address, char *name, size_t size)
{
    (void)address;
    (void)size;
    *name = '\0';
    return NULL;
}

#endif
