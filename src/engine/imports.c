#include "src/engine/imports.h"

#include "php.h"
#include "src/engine/modules.h"

#ifdef COW_HAS_MODULES

#include <sys/mman.h>

// NOLINTBEGIN(performance-no-int-to-ptr): ELF gives addresses as numbers

/* The word through which the module's linkage table calls `name`, or NULL. */
static void **find_slot(const cow_module *module, const char *name)
{
    const Elf64_Rela *calls = cow_module_table(module, DT_JMPREL);
    const Elf64_Sym *symbols = cow_module_table(module, DT_SYMTAB);
    const char *names = cow_module_table(module, DT_STRTAB);
    size_t size = cow_module_number(module, DT_PLTRELSZ);
    for (size_t i = 0; calls && symbols && names && i < size / sizeof *calls; i++) {
        if (strcmp(names + symbols[ELF64_R_SYM(calls[i].r_info)].st_name, name) == 0) {
            return (void **)(module->base + calls[i].r_offset);
        }
    }
    return NULL;
}

void *cow_import_swap(const char *name, void *function)
{
    /* The engine is in the program itself, or in libphp. */
    cow_module engine;
    void **slot =
        cow_module_at((void *)zend_memory_usage, &engine) ? find_slot(&engine, name) : NULL;
    if (!slot) {
        return NULL;
    }
    /* The loader has made the whole pages of this segment read-only. */
    const Elf64_Phdr *relro = cow_module_segment(&engine, PT_GNU_RELRO);
    size_t page_size = (size_t)sysconf(_SC_PAGESIZE);
    uintptr_t page = (uintptr_t)slot & ~(page_size - 1);
    uintptr_t start = relro ? engine.base + relro->p_vaddr : 0;
    bool locked = relro && (uintptr_t)slot >= start && page + page_size <= start + relro->p_memsz;
    if (locked && mprotect((void *)page, page_size, PROT_READ | PROT_WRITE) != 0) {
        return NULL;
    }
    void *previous = *slot;
    *slot = function;
    if (locked) {
        mprotect((void *)page, page_size, PROT_READ);
    }
    return previous;
}

// NOLINTEND(performance-no-int-to-ptr)

#else

void *cow_import_swap(const char *name, void *function)
{
    (void)name;
    (void)function;
    return NULL;
}

#endif
