#include "src/engine/detour.h"

#include "src/engine/prologue.h"

#ifndef COW_CPU_OTHER

#include <dlfcn.h>
#include <link.h>
#include <stdbool.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <unistd.h>

/* The hook may lie out of a near jump's reach. So the patched entry jumps to this page, mapped
 * close by. */
typedef struct {
    uint8_t to_hook[COW_FAR_JUMP_MAX];
    uint8_t original[COW_PROLOGUE_MAX + COW_JUMP_SIZE]; /* the prologue, and a jump back */
} trampoline;

/* Code to unlock, and the rights that it has while it is locked. */
typedef struct {
    uintptr_t start;
    uintptr_t end;
    int rights;
} span;

typedef struct {
    uint8_t *entry; /* after the landing pad */
    size_t landing;
    int rights;
    uint8_t saved[COW_JUMP_SIZE];
    trampoline *page;
} patch;

static patch detour, replacement;

static size_t page_size(void)
{
    return (size_t)sysconf(_SC_PAGESIZE);
}

/* The kernel's own choice comes first, and is near enough for a library's function. It fills a gap,
 * where a page of our choosing would lie in the way of PHP's huge blocks (see pages.h). */
static trampoline *map_near(const uint8_t *entry)
{
    const intptr_t reach = COW_JUMP_REACH / 2;
    const intptr_t step = reach / 64;
    for (intptr_t distance = 0; distance < reach; distance += step) {
        /* Below first: the heap grows upwards from the end of the program. */
        intptr_t base = (intptr_t)entry & -step;
        intptr_t place = base > distance ? base - distance : base + reach - distance;
        intptr_t hint = distance > 0 ? place : 0;
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        void *page = mmap((void *)hint, page_size(), PROT_READ | PROT_WRITE,
                          MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (page == MAP_FAILED) {
            return NULL;
        }
        intptr_t offset = (intptr_t)page - (intptr_t)entry;
        if (offset > -reach - step && offset < reach + step) {
            return page;
        }
        munmap(page, page_size());
    }
    return NULL;
}

static span jump_at(const uint8_t *code, int rights)
{
    return (span){(uintptr_t)code, (uintptr_t)code + COW_JUMP_SIZE, rights};
}

/* The loader has the CPU check the landing pads of a module that is marked for it. mprotect() ends
 * that unless it is asked for again. */
static int branch_protection(const struct dl_phdr_info *module)
{
#if defined(PROT_BTI) && defined(HWCAP2_BTI) && defined(GNU_PROPERTY_AARCH64_FEATURE_1_AND)
    for (size_t i = 0; i < module->dlpi_phnum && (getauxval(AT_HWCAP2) & HWCAP2_BTI); i++) {
        const ElfW(Phdr) *segment = &module->dlpi_phdr[i];
        /* Linkers put this property first. */
        const struct {
            ElfW(Nhdr) header;
            char owner[4];
            uint32_t type, size, features;
        } *note = (const void *)(module->dlpi_addr + segment->p_vaddr);
        if (segment->p_type == PT_GNU_PROPERTY && segment->p_memsz >= sizeof *note &&
            note->type == GNU_PROPERTY_AARCH64_FEATURE_1_AND &&
            (note->features & GNU_PROPERTY_AARCH64_FEATURE_1_BTI)) {
            return PROT_BTI;
        }
    }
#endif
    (void)module;
    return 0;
}

static int widen_to_segment(struct dl_phdr_info *module, size_t size, void *data)
{
    span *code = data;
    for (size_t i = 0; i < module->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &module->dlpi_phdr[i];
        uintptr_t start = module->dlpi_addr + segment->p_vaddr;
        if (segment->p_type == PT_LOAD && segment->p_flags == (PF_R | PF_X) &&
            code->start >= start && code->end <= start + segment->p_memsz) {
            *code =
                (span){start, start + segment->p_memsz, code->rights | branch_protection(module)};
            return 1;
        }
    }
    return 0;
}

/* To unlock one page would split PHP's mapping for good, and libunwind, which finds symbols through
 * /proc/self/maps, would name nothing from that page on. */
static span segment_of(const uint8_t *code)
{
    span segment = jump_at(code, PROT_READ | PROT_EXEC);
    dl_iterate_phdr(widen_to_segment, &segment);
    return segment;
}

/* The code stays executable while it is written. A policy that forbids changed code then refuses
 * the first step, rather than the last, which would leave PHP unable to run. */
static bool overwrite(uint8_t *code, const uint8_t *bytes, span unlock)
{
    uint8_t *start = code - ((uintptr_t)code - (unlock.start & ~(page_size() - 1)));
    size_t length = unlock.end - (uintptr_t)start;
    if (mprotect(start, length, unlock.rights | PROT_WRITE) != 0) {
        return false;
    }
    memcpy(code, bytes, COW_JUMP_SIZE);
    __builtin___clear_cache((char *)code, (char *)code + COW_JUMP_SIZE);
    mprotect(start, length, unlock.rights);
    return true;
}

/* Moves `moved` bytes after the landing pad to the trampoline. */
static const char *divert(patch *made, void *target, void *hook, size_t moved, void **original)
{
    size_t landing = cow_prologue_landing(target, COW_PROLOGUE_MAX);
    uint8_t *entry = (uint8_t *)target + landing;
    trampoline *page = map_near(entry);
    if (!page) {
        return "no memory could be mapped near the function";
    }

    cow_prologue_leave(page->to_hook, target, hook);
    memcpy(page->original, target, landing + moved);
    uint8_t *back = page->original + landing + moved;
    cow_prologue_jump(back, back, entry + moved);
    __builtin___clear_cache((char *)page, (char *)(page + 1));

    span segment = segment_of(entry);
    uint8_t jump[COW_JUMP_SIZE];
    cow_prologue_jump(jump, entry, page->to_hook);
    memcpy(made->saved, entry, COW_JUMP_SIZE);
    *original = page->original;
    if (mprotect(page, page_size(), PROT_READ | PROT_EXEC) != 0 ||
        !overwrite(entry, jump, segment)) {
        munmap(page, page_size());
        return "the system refused mprotect()";
    }
    made->entry = entry;
    made->landing = landing;
    made->rights = segment.rights;
    made->page = page;
    return NULL;
}

static bool undo(patch *made)
{
    if (made->entry && overwrite(made->entry, made->saved, jump_at(made->entry, made->rights))) {
        munmap(made->page, page_size());
        made->entry = NULL;
    }
    return !made->entry;
}

const char *cow_detour_install(void *target, void *hook, void **original)
{
    size_t landing = cow_prologue_landing(target, COW_PROLOGUE_MAX);
    size_t moved = cow_prologue_movable((uint8_t *)target + landing, COW_PROLOGUE_MAX - landing);
    return moved > 0 ? divert(&detour, target, hook, moved, original)
                     : "the function starts with instructions that cowtrace does not know";
}

void cow_detour_remove(void)
{
    if (!undo(&detour)) {
        /* opcache.huge_code_pages remaps the code. The hook is about to be unloaded: skip it. */
        uint8_t jump[COW_JUMP_SIZE];
        cow_prologue_jump(jump, detour.page->to_hook, detour.page->original + detour.landing);
        overwrite(detour.page->to_hook, jump, jump_at(detour.page->to_hook, PROT_READ | PROT_EXEC));
        detour.entry = NULL;
    }
}

void cow_detour_replace(void *target, void *hook)
{
    void *unusable;
    divert(&replacement, target, hook, 0, &unusable);
}

void cow_detour_restore(void)
{
    Dl_info hook;
    /* Where the program has since forbidden mprotect(), the hook has to stay loaded. */
    if (!undo(&replacement) && dladdr((void *)cow_detour_restore, &hook)) {
        dlopen(hook.dli_fname, RTLD_LAZY);
    }
}

#else

const char *cow_detour_install(void *target, void *hook, void **original)
{
    (void)target;
    (void)hook;
    (void)original;
    return "there is no probe for this CPU or system";
}

void cow_detour_remove(void)
{
}

void cow_detour_replace(void *target, void *hook)
{
    (void)target;
    (void)hook;
}

void cow_detour_restore(void)
{
}

#endif
