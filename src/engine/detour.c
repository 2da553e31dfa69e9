#include "src/engine/detour.h"

#if defined(__x86_64__) && defined(__linux__) && !defined(COW_WITHOUT_PROBE)

#include "src/engine/prologue.h"

#include <link.h>
#include <stdbool.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* A five-byte jump reaches 2 GB, and the hook may lie further off. So the patched entry jumps to
 * this page, mapped close by. */
typedef struct {
    uint8_t to_hook[16];                     /* jmp [hook] */
    uint8_t original[COW_PROLOGUE_MAX + 16]; /* endbr64, the moved instructions, jmp back */
} trampoline;

static struct {
    uint8_t *entry;
    uint8_t saved[COW_JUMP_SIZE];
    trampoline *page;
} detour;

static size_t page_size(void)
{
    return (size_t)sysconf(_SC_PAGESIZE);
}

static trampoline *map_near(const uint8_t *entry)
{
    const intptr_t step = (intptr_t)1 << 24;
    const intptr_t reach = (intptr_t)1 << 30;
    for (intptr_t distance = step; distance < reach; distance += step) {
        /* Below first: the heap grows upwards from the end of the program. */
        intptr_t base = (intptr_t)entry & -step;
        intptr_t hint = base > distance ? base - distance : base + reach - distance;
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

/* Writes into `out` a jump to `to` that will stand at `from`. */
static void encode_near_jump(uint8_t *out, const uint8_t *from, const uint8_t *to)
{
    int32_t offset = (int32_t)((intptr_t)to - (intptr_t)(from + COW_JUMP_SIZE));
    out[0] = 0xe9;
    memcpy(out + 1, &offset, sizeof offset);
}

static void encode_far_jump(uint8_t *out, const void *to)
{
    static const uint8_t through_next_word[] = {0xff, 0x25, 0, 0, 0, 0};
    memcpy(out, through_next_word, sizeof through_next_word);
    memcpy(out + sizeof through_next_word, (const void *)&to, sizeof to);
}

typedef struct {
    uintptr_t start;
    uintptr_t end;
} span;

static span jump_at(const uint8_t *code)
{
    return (span){(uintptr_t)code, (uintptr_t)code + COW_JUMP_SIZE};
}

static int widen_to_segment(struct dl_phdr_info *module, size_t size, void *data)
{
    span *code = data;
    for (size_t i = 0; i < module->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &module->dlpi_phdr[i];
        uintptr_t start = module->dlpi_addr + segment->p_vaddr;
        if (segment->p_type == PT_LOAD && segment->p_flags == (PF_R | PF_X) &&
            code->start >= start && code->end <= start + segment->p_memsz) {
            *code = (span){start, start + segment->p_memsz};
            return 1;
        }
    }
    return 0;
}

/* To unlock one page would split PHP's mapping for good, and libunwind, which finds symbols through
 * /proc/self/maps, would name nothing from that page on. */
static span segment_of(const uint8_t *code)
{
    span segment = jump_at(code);
    dl_iterate_phdr(widen_to_segment, &segment);
    return segment;
}

/* The code stays executable while it is written. A policy that forbids changed code then refuses
 * the first step, rather than the last, which would leave PHP unable to run. */
static bool overwrite(uint8_t *code, const uint8_t *bytes, span unlock)
{
    uint8_t *start = code - ((uintptr_t)code - (unlock.start & ~(page_size() - 1)));
    size_t length = unlock.end - (uintptr_t)start;
    if (mprotect(start, length, PROT_READ | PROT_WRITE | PROT_EXEC) != 0) {
        return false;
    }
    memcpy(code, bytes, COW_JUMP_SIZE);
    mprotect(start, length, PROT_READ | PROT_EXEC);
    return true;
}

const char *cow_detour_install(void *target, void *hook, void **original)
{
    static const uint8_t endbr64[] = {0xf3, 0x0f, 0x1e, 0xfa};
    uint8_t *entry = (uint8_t *)target + cow_prologue_landing(target, COW_PROLOGUE_MAX);
    size_t moved = cow_prologue_movable(entry, COW_PROLOGUE_MAX);
    if (moved == 0) {
        return "the function starts with instructions that cowtrace does not know";
    }
    trampoline *page = map_near(entry);
    if (!page) {
        return "no memory could be mapped near the function";
    }

    encode_far_jump(page->to_hook, hook);
    memcpy(page->original, endbr64, sizeof endbr64);
    memcpy(page->original + sizeof endbr64, entry, moved);
    uint8_t *back = page->original + sizeof endbr64 + moved;
    encode_near_jump(back, back, entry + moved);

    uint8_t jump[COW_JUMP_SIZE];
    encode_near_jump(jump, entry, page->to_hook);
    memcpy(detour.saved, entry, COW_JUMP_SIZE);
    *original = page->original;
    if (mprotect(page, page_size(), PROT_READ | PROT_EXEC) != 0 ||
        !overwrite(entry, jump, segment_of(entry))) {
        munmap(page, page_size());
        return "the system refused mprotect()";
    }
    detour.entry = entry;
    detour.page = page;
    return NULL;
}

void cow_detour_remove(void)
{
    if (!detour.entry) {
        return;
    }
    if (overwrite(detour.entry, detour.saved, jump_at(detour.entry))) {
        munmap(detour.page, page_size());
    } else {
        /* opcache.huge_code_pages remaps the code. The hook is about to be unloaded: skip it. */
        uint8_t jump[COW_JUMP_SIZE];
        encode_near_jump(jump, detour.page->to_hook, detour.page->original);
        overwrite(detour.page->to_hook, jump, jump_at(detour.page->to_hook));
    }
    detour.entry = NULL;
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

#endif
