#include "src/engine/imports.h"

#include "php.h"

#if defined(__linux__) && defined(__LP64__)

#include <link.h>
#include <sys/mman.h>

// NOLINTBEGIN(performance-no-int-to-ptr): ELF gives addresses as numbers

static const Elf64_Phdr *segment_of_type(const struct dl_phdr_info *module, Elf64_Word type)
{
    for (size_t i = 0; i < module->dlpi_phnum; i++) {
        if (module->dlpi_phdr[i].p_type == type) {
            return &module->dlpi_phdr[i];
        }
    }
    return NULL;
}

/* The engine is in the program itself, or in libphp. */
static int find_engine(struct dl_phdr_info *module, size_t size, void *found)
{
    uintptr_t code = (uintptr_t)zend_memory_usage - module->dlpi_addr;
    for (size_t i = 0; i < module->dlpi_phnum; i++) {
        const Elf64_Phdr *segment = &module->dlpi_phdr[i];
        if (segment->p_type == PT_LOAD && code - segment->p_vaddr < segment->p_memsz) {
            memcpy(found, module, MIN(size, sizeof *module));
            return 1;
        }
    }
    return 0;
}

/* The word through which the module's linkage table calls `name`, or NULL. */
static void **find_slot(const struct dl_phdr_info *module, const char *name)
{
    const Elf64_Phdr *dynamic = segment_of_type(module, PT_DYNAMIC);
    uintptr_t base = module->dlpi_addr;
    uintptr_t address[DT_JMPREL + 1] = {0};
    size_t size = 0;
    for (const Elf64_Dyn *entry = dynamic ? (const Elf64_Dyn *)(base + dynamic->p_vaddr) : NULL;
         entry && entry->d_tag != DT_NULL; entry++) {
        if (entry->d_tag == DT_PLTRELSZ) {
            size = entry->d_un.d_val;
        } else if (entry->d_tag <= DT_JMPREL) {
            /* glibc has added the base to these, and musl has not. */
            address[entry->d_tag] = entry->d_un.d_ptr + (entry->d_un.d_ptr < base ? base : 0);
        }
    }
    const Elf64_Rela *calls = (const Elf64_Rela *)address[DT_JMPREL];
    const Elf64_Sym *symbols = (const Elf64_Sym *)address[DT_SYMTAB];
    const char *names = (const char *)address[DT_STRTAB];
    for (size_t i = 0; calls && symbols && names && i < size / sizeof *calls; i++) {
        if (strcmp(names + symbols[ELF64_R_SYM(calls[i].r_info)].st_name, name) == 0) {
            return (void **)(base + calls[i].r_offset);
        }
    }
    return NULL;
}

void *cow_import_swap(const char *name, void *function)
{
    struct dl_phdr_info engine;
    void **slot = dl_iterate_phdr(find_engine, &engine) ? find_slot(&engine, name) : NULL;
    if (!slot) {
        return NULL;
    }
    /* The loader has made the whole pages of this segment read-only. */
    const Elf64_Phdr *relro = segment_of_type(&engine, PT_GNU_RELRO);
    size_t page_size = (size_t)sysconf(_SC_PAGESIZE);
    uintptr_t page = (uintptr_t)slot & ~(page_size - 1);
    uintptr_t start = relro ? engine.dlpi_addr + relro->p_vaddr : 0;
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
