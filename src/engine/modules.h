/* The program and its libraries, as the loader has mapped them. For 64-bit Linux. */

#ifndef COW_ENGINE_MODULES_H
#define COW_ENGINE_MODULES_H

#if defined(__linux__) && defined(__LP64__)
#define COW_HAS_MODULES

#include <link.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uintptr_t base;
    const Elf64_Phdr *segments;
    size_t count;
} cow_module;

/* Returns false if no module has this address. */
bool cow_module_at(const void *address, cow_module *module);

/* The first segment of this type, or NULL. */
const Elf64_Phdr *cow_module_segment(const cow_module *module, Elf64_Word type);

/* The number under a tag of the dynamic section, or 0. */
uintptr_t cow_module_number(const cow_module *module, Elf64_Sxword tag);

/* The table under a tag of the dynamic section, or NULL. */
const void *cow_module_table(const cow_module *module, Elf64_Sxword tag);

#endif

#endif
