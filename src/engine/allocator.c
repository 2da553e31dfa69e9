#include "src/engine/allocator.h"

#include "src/engine/mapped.h"
#include "src/engine/swap.h"

COW_THREAD cow_allocator_hook cow_allocator;

/* The handler that PHP itself starts with under USE_ZEND_ALLOC=0; else NULL. */
static void *(*system_allocate)(size_t size COW_ALLOCATOR_PARAMETERS);

static cow_allocator_handlers handlers_of(zend_mm_heap *heap)
{
    cow_allocator_handlers found;
    /* Before 8.4, a debug build keeps both kinds of handler in one union. */
    zend_mm_get_custom_handlers(heap, (void *)&found.allocate, (void *)&found.release,
                                (void *)&found.resize);
    return found;
}

static void set_handlers(cow_heap_head *head, const cow_allocator_handlers *handlers)
{
    zend_mm_heap *heap = (zend_mm_heap *)head;
#if PHP_VERSION_ID >= 80400
    size_t (*collect)(void);
    void (*shut_down)(bool, bool);
    cow_allocator_handlers old;
    zend_mm_get_custom_handlers_ex(heap, &old.allocate, &old.release, &old.resize, &collect,
                                   &shut_down);
    zend_mm_set_custom_handlers_ex(heap, handlers->allocate, handlers->release, handlers->resize,
                                   collect, shut_down);
#elif ZEND_DEBUG
    if (handlers->allocate) {
        zend_mm_set_custom_debug_handlers(heap, handlers->allocate, handlers->release,
                                          handlers->resize);
    } else {
        zend_mm_set_custom_handlers(heap, NULL, NULL, NULL);
    }
#else
    zend_mm_set_custom_handlers(heap, handlers->allocate, handlers->release, handlers->resize);
#endif
}

cow_allocator_kind cow_allocator_in_use(void)
{
    zend_mm_heap *heap = zend_mm_get_heap();
    const cow_heap_head *head = (const cow_heap_head *)heap;
    if (head == cow_allocator.heap) {
        return cow_allocator.kind;
    }
    if (!is_zend_mm()) {
        return handlers_of(heap).allocate == system_allocate ? COW_ALLOCATOR_SYSTEM
                                                             : COW_ALLOCATOR_FOREIGN;
    }
    bool known = head->custom == 0 && head->usage == zend_memory_usage(false) &&
                 head->peak == zend_memory_peak_usage(false);
    return known ? COW_ALLOCATOR_PHP : COW_ALLOCATOR_FOREIGN;
}

void cow_allocator_hook_in(const cow_allocator_handlers *handlers)
{
    zend_mm_heap *heap = zend_mm_get_heap();
    cow_allocator = (cow_allocator_hook){.heap = (cow_heap_head *)heap,
                                         .kind = cow_allocator_in_use(),
                                         .own = *handlers,
                                         .system = handlers_of(heap)};
    set_handlers(cow_allocator.heap, handlers);
    cow_allocator.flag = cow_allocator.heap->custom;
}

static bool is_outermost(void)
{
    return handlers_of((zend_mm_heap *)cow_allocator.heap).allocate == cow_allocator.own.allocate;
}

bool cow_allocator_hook_out(void)
{
    if (is_outermost()) {
        set_handlers(cow_allocator.heap, &cow_allocator.system);
    } else if (cow_allocator.heap->custom) {
        return false;
    }
    cow_allocator.heap = NULL;
    return true;
}

void cow_allocator_rearm(void)
{
    cow_heap_head *heap = cow_allocator.heap;
    if (heap && !heap->custom) {
        /* Another extension may have cleared the flag for good, and left its own handlers behind.
         */
        heap->custom = cow_allocator.flag;
        heap->custom = is_outermost() ? cow_allocator.flag : 0;
    }
}

size_t cow_allocator_block_size(void *block)
{
    if (cow_allocator_in_use() != COW_ALLOCATOR_PHP) {
        return 0;
    }
    return cow_allocator_ask_size(zend_mm_get_heap(), block);
}

/* A chunk's first page has a word for each of its pages. These bits are private to zend_alloc.c. */
#define SMALL_RUN 0x80000000U
#define SMALL_RUN_BIN 0x1fU
#define LARGE_RUN 0x40000000U
#define LARGE_RUN_PAGES 0x3ffU

/* Where those words begin, in words; 0 if that is not known. */
static size_t page_map;

/* The place depends on the size of the heap's private structure, so a known block is looked for. */
static size_t find_page_map(void)
{
    const uint32_t pages = 3;
    char *block = emalloc(pages * ZEND_MM_PAGE_SIZE);
    size_t offset = (uintptr_t)block % ZEND_MM_CHUNK_SIZE;
    const uint32_t *words = (const uint32_t *)(block - offset);
    size_t at = ZEND_MM_PAGE_SIZE / sizeof *words - ZEND_MM_PAGES;
    while (at > 0 && (words[at] != (LARGE_RUN | ZEND_MM_FIRST_PAGE) ||
                      words[at + offset / ZEND_MM_PAGE_SIZE] != (LARGE_RUN | pages))) {
        at--;
    }
    efree(block);
    return at;
}

size_t cow_allocator_size_at(const zend_mm_heap *heap, const void *address)
{
#define BIN_SIZE(number, size, elements, pages, x, y) size,
    static const uint16_t bin_sizes[SMALL_RUN_BIN + 1] = {ZEND_MM_BINS_INFO(BIN_SIZE, x, y)};
    size_t offset = (uintptr_t)address % ZEND_MM_CHUNK_SIZE;
    const void *chunk = (const char *)address - offset;
    /* A chunk begins with a pointer to its heap. */
    if (!page_map || offset == 0 || *(const zend_mm_heap *const *)chunk != heap) {
        return 0;
    }
    uint32_t page = ((const uint32_t *)chunk)[page_map + offset / ZEND_MM_PAGE_SIZE];
    return (page & SMALL_RUN) ? bin_sizes[page & SMALL_RUN_BIN]
                              : (page & LARGE_RUN_PAGES) * ZEND_MM_PAGE_SIZE;
}

typedef struct {
    zend_mm_heap *heap;
    size_t size;
    void (*visit)(void *context, const void *slot);
    void *context;
} slot_search;

static void search_mapping(void *context, uintptr_t start, size_t size)
{
    const slot_search *search = context;
    for (size_t page = ZEND_MM_PAGE_SIZE; size == ZEND_MM_CHUNK_SIZE && page < size;
         page += ZEND_MM_PAGE_SIZE) {
        const char *slots = (const char *)(start + page);
        if (cow_allocator_size_at(search->heap, slots) != search->size) {
            continue;
        }
        for (size_t at = 0; at + search->size <= ZEND_MM_PAGE_SIZE; at += search->size) {
            search->visit(search->context, slots + at);
        }
    }
}

void cow_allocator_each_slot(zend_mm_heap *heap, size_t size,
                             void (*visit)(void *context, const void *slot), void *context)
{
    uintptr_t first = cow_mapped_first_chunk();
    if (first) {
        cow_mapped_each(first, search_mapping, &(slot_search){heap, size, visit, context});
    }
}

bool cow_allocator_hint_may_be_stale(void)
{
    const char *jit = zend_ini_string_ex(ZEND_STRL("opcache.jit"), 0, NULL);
    return jit && strcasecmp(jit, "disable") != 0 &&
           zend_ini_long(ZEND_STRL("opcache.jit_buffer_size"), 0) != 0;
}

/* The built-ins that ask whether the heap is PHP's own. FFI::free() would hand one of its blocks
 * to the C library. */
#define INQUIRERS(X)                                                                               \
    X(gc_mem_caches, "", "gc_mem_caches")                                                          \
    X(phpinfo, "", "phpinfo")                                                                      \
    X(ffi_free, "ffi", "free")

static void call_unhooked(zif_handler original, INTERNAL_FUNCTION_PARAMETERS)
{
    if (cow_allocator.heap && cow_allocator.kind == COW_ALLOCATOR_PHP && is_outermost()) {
        cow_allocator.heap->custom = 0;
    }
    original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
    cow_allocator_rearm();
}

#define AS_WRAPPER(id, class_name, name)                                                           \
    static zif_handler original_##id;                                                              \
    static ZEND_NAMED_FUNCTION(wrap_##id)                                                          \
    {                                                                                              \
        call_unhooked(original_##id, INTERNAL_FUNCTION_PARAM_PASSTHRU);                            \
    }
INQUIRERS(AS_WRAPPER)

void cow_allocator_startup(void)
{
    const char *setting = getenv("USE_ZEND_ALLOC");
    if (setting && !ZEND_STRTOL(setting, NULL, 10)) {
        system_allocate = handlers_of(zend_mm_get_heap()).allocate;
    }
    page_map = is_zend_mm() ? find_page_map() : 0;
#define WRAP(id, class_name, name) original_##id = cow_handler_swap(class_name, name, wrap_##id);
    INQUIRERS(WRAP)
}

void cow_allocator_shutdown(void)
{
#define UNWRAP(id, class_name, name) cow_handler_swap(class_name, name, original_##id);
    INQUIRERS(UNWRAP)
}
