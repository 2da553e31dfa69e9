#include "src/engine/modules.h"

#ifdef COW_HAS_MODULES

// NOLINTBEGIN(performance-no-int-to-ptr): ELF gives addresses as numbers

typedef struct {
    uintptr_t address;
    cow_module *found;
} search;

static int take_if_it_has(struct dl_phdr_info *module, size_t size, void *data)
{
    search *wanted = data;
    for (size_t i = 0; i < module->dlpi_phnum; i++) {
        const Elf64_Phdr *segment = &module->dlpi_phdr[i];
        if (segment->p_type == PT_LOAD &&
            wanted->address - module->dlpi_addr - segment->p_vaddr < segment->p_memsz) {
            *wanted->found = (cow_module){module->dlpi_addr, module->dlpi_phdr, module->dlpi_phnum};
            return 1;
        }
    }
    return 0;
}

bool cow_module_at(const void *address, cow_module *module)
{
    return dl_iterate_phdr(take_if_it_has, &(search){(uintptr_t)address, module}) != 0;
}

const Elf64_Phdr *cow_module_segment(const cow_module *module, Elf64_Word type)
{
    for (size_t i = 0; i < module->count; i++) {
        if (module->segments[i].p_type == type) {
            return &module->segments[i];
        }
    }
    return NULL;
}

uintptr_t cow_module_number(const cow_module *module, Elf64_Sxword tag)
{
    const Elf64_Phdr *dynamic = cow_module_segment(module, PT_DYNAMIC);
    const Elf64_Dyn *entry = dynamic ? (const Elf64_Dyn *)(module->base + dynamic->p_vaddr) : NULL;
    for (; entry && entry->d_tag != DT_NULL; entry++) {
        if (entry->d_tag == tag) {
            return entry->d_un.d_val;
        }
    }
    return 0;
}

const void *cow_module_table(const cow_module *module, Elf64_Sxword tag)
{
    /* glibc has added the base, and musl has not. */
    uintptr_t address = cow_module_number(module, tag);
    return (const void *)(address && address < module->base ? module->base + address : address);
}

// NOLINTEND(performance-no-int-to-ptr)

#endif
