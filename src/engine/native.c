#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "php.h"

#include "src/engine/c_stack.h"
#include "src/engine/modules.h"
#include "src/engine/native.h"

#ifdef HAVE_COWTRACE_LIBUNWIND

#define UNW_LOCAL_ONLY
#include <dlfcn.h>
#include <libunwind.h>
#include <pthread.h>

#define LIBRARY "libunwind.so.8"

/* The most that libunwind takes of the C stack, with the loader's calls and a margin. */
#define STACK_NEEDED ((size_t)24 << 10)

/* libunwind also exports the _Unwind_* functions of C++. PHP opens extensions with RTLD_GLOBAL, so
 * if it were linked, those would win over libgcc's in every library that is loaded later. */
static struct {
    __typeof__(unw_backtrace) *backtrace;
    __typeof__(unw_get_proc_info_by_ip) *get_proc_info_by_ip;
    __typeof__(unw_get_accessors) *get_accessors;
    unw_addr_space_t *space;
    bool is_open;
} library;

static void open_library(void)
{
    void *handle = dlopen(LIBRARY, RTLD_NOW | RTLD_LOCAL);
    if (handle) {
        library.backtrace = dlsym(handle, ZEND_TOSTR(unw_backtrace));
        library.get_proc_info_by_ip = dlsym(handle, ZEND_TOSTR(unw_get_proc_info_by_ip));
        library.get_accessors = dlsym(handle, ZEND_TOSTR(unw_get_accessors));
        library.space = dlsym(handle, ZEND_TOSTR(unw_local_addr_space));
        library.is_open = library.backtrace && library.get_proc_info_by_ip &&
                          library.get_accessors && library.space;
    }
}

const char *cow_native_version(void)
{
    return ZEND_TOSTR(UNW_VERSION_MAJOR) "." ZEND_TOSTR(UNW_VERSION_MINOR);
}

bool cow_native_open(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (cow_c_stack_has_left(STACK_NEEDED)) {
        pthread_once(&once, open_library);
    }
    return library.is_open;
}

size_t cow_native_capture(void **addresses)
{
    int count = cow_c_stack_has_left(STACK_NEEDED) && cow_native_open()
                    ? library.backtrace(addresses, COW_NATIVE_DEPTH)
                    : 0;
    return count > 0 ? (size_t)count : 0;
}

/* libunwind 1.8 takes the addresses of a module's dynamic tables for offsets into its file, and
 * faults where patchelf has moved a table to a segment of its own. */
static bool libunwind_can_read(const void *address)
{
#ifdef COW_HAS_MODULES
    static const Elf64_Sxword tags[] = {DT_SYMTAB, DT_STRTAB, DT_HASH, DT_GNU_HASH};
    cow_module module;
    if (!cow_module_at(address, &module)) {
        return false;
    }
    const Elf64_Phdr *first = cow_module_segment(&module, PT_LOAD);
    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++) {
        const void *table = cow_module_table(&module, tags[i]);
        if (table && (uintptr_t)table - module.base - first->p_vaddr >= first->p_memsz) {
            return false;
        }
    }
#endif
    return true;
}

/* The loader knows the exported functions, and libunwind reads the others from the file. In a
 * stripped binary both offer the nearest symbol, which belongs to another function. A name is right
 * only if it starts where the unwind table says the function does. */
static bool find_symbol(const char *code, char *name, size_t size)
{
    unw_word_t address = (unw_word_t)code;
    unw_proc_info_t procedure;
    if (library.get_proc_info_by_ip(*library.space, address, &procedure, NULL) != 0) {
        return false;
    }
    Dl_info exported;
    if (dladdr(code, &exported) && exported.dli_sname &&
        (unw_word_t)exported.dli_saddr == procedure.start_ip) {
        snprintf(name, size, "%s", exported.dli_sname);
        return true;
    }
    unw_word_t offset = 0;
    unw_accessors_t *accessors = library.get_accessors(*library.space);
    return libunwind_can_read(code) &&
           accessors->get_proc_name(*library.space, address, name, size, &offset, NULL) == 0 &&
           address - offset == procedure.start_ip;
}

const char *cow_native_describe(void *address, char *name, size_t size)
{
    Dl_info module;
    Dl_info self;
    if (!dladdr(address, &module) || !dladdr((void *)cow_native_describe, &self)) {
        snprintf(name, size, "0x%zx", (size_t)address);
        return "";
    }
    if (module.dli_fbase == self.dli_fbase) {
        return NULL;
    }
    /* A return address may be the first byte of the next function. */
    if (!find_symbol((char *)address - 1, name, size)) {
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

bool cow_native_open(void)
{
    return false;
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
