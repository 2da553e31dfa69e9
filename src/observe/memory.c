#include "src/observe/memory.h"

#include "src/snapshot/picture.h"
#include "src/engine/allocator.h"
#include "src/engine/clock.h"
#include "src/engine/interrupt.h"
#include "src/engine/safepoint.h"
#include "src/engine/time_limit.h"
#include "src/observe/allocations.h"
#include "src/observe/collector.h"
#include "src/observe/status.h"
#include "src/observe/listeners.h"

/* The heap is pictured again when it has grown by one part in so many. */
#define STEP 10
#define COARSE_STEP 2

/* The same at an interrupt, when some of the growth may be gone again; and at the last chance. */
#define LASTING_STEP 20
#define LAST_STEP 50

/* With more values than this, the step is the coarse one. */
#define MANY_VALUES 2000000

static COW_THREAD bool closed;
static COW_THREAD bool waiting; /* a picture is due under a JIT */

static bool watches_memory(const cow_record *record)
{
    return record->memory && record->memory->peak.listening;
}

#define EACH_WATCHING(record)                                                                      \
    COW_EACH_LISTENING(record)                                                                     \
        if (watches_memory(record))

static const cow_origin *origin_of_site(const cow_ledger *ledger, const cow_site *site)
{
    return cow_ledger_find_line(ledger, site->function->file, site->line, site->via);
}

static void mark_copying(bool *copying, const cow_ledger *ledger, const cow_table *sites)
{
    const cow_site *site;
    COW_TABLE_EACH(sites, site) {
        const cow_origin *origin = site->type == COW_ARRAY ? origin_of_site(ledger, site) : NULL;
        if (origin) {
            copying[origin->tag] = true;
        }
    }
    ZEND_HASH_FOREACH_END();
}

static cow_picture *take_picture(const cow_origin *sudden, bool detailed)
{
    cow_time_limit_pause();
    double started = cow_cpu_seconds();
    const cow_ledger *ledger = cow_allocations_ledger();
    bool *copying = ledger ? pecalloc(ledger->count, sizeof(bool), true) : NULL;
    COW_EACH_LISTENING(record) {
        if (copying) {
            mark_copying(copying, ledger, &record->sites);
            mark_copying(copying, ledger, &record->derived);
        }
    }
    cow_picture *picture = cow_picture_take(&(cow_snapshot_request){
        .code = &cow_request_code,
        .top = EG(current_execute_data),
        .usage = cow_allocations_usage(),
        .detailed = detailed,
        .provenance = {cow_allocations_origin, copying, ledger ? ledger->count : 0, sudden},
    });
    pefree(copying, true);
    cow_listeners_discount(started);
    cow_time_limit_resume();
    return picture;
}

/* The line that asked for the picture, if it has allocated most of what it has since then: no
 * interrupt came between, so that was one call of a built-in. */
static const cow_origin *sudden_line(const cow_memory *memory, size_t usage)
{
    const cow_origin *line = cow_allocations_latest();
    if (!line || usage <= memory->peak.picture_at) {
        return NULL;
    }
    size_t live = cow_ledger_live_bytes(memory->ledger, line);
    return usage - memory->peak.picture_at > live / 2 ? line : NULL;
}

static void keep_picture(cow_record *record, cow_picture *picture, size_t usage)
{
    cow_memory *memory = record->memory;
    bool many = picture->values > MANY_VALUES;
    memory->peak.picture_at = usage + usage / (many ? COARSE_STEP : STEP);
    /* A fatal error drops the call stack and leaves its values behind, with nothing to name them.
     */
    if (memory->picture && CG(unclean_shutdown) &&
        picture->explained < memory->picture->explained) {
        return;
    }
    cow_picture_release(memory->picture);
    memory->picture = picture;
    memory->pictured_at = usage;
    picture->users++;
    if (many || picture->coarse) {
        record->gaps |= COW_GAP_COARSE_HEAP;
    }
}

/* Gives one picture to each record whose last one the heap has outgrown by a `step`. */
static void picture_growth(size_t step, bool only_due)
{
    size_t usage = cow_allocations_usage();
    cow_picture *picture = NULL;
    EACH_WATCHING(record)
    {
        const cow_memory *memory = record->memory;
        bool grown = usage > memory->pictured_at + memory->pictured_at / step;
        if (only_due ? grown && usage > memory->peak.picture_at - memory->peak.picture_at / step
                     : grown || !memory->picture) {
            picture = picture ? picture : take_picture(sudden_line(memory, usage), false);
            keep_picture(record, picture, usage);
        }
    }
    cow_picture_release(picture);
    if (picture && cow_allocations_ledger()) {
        cow_ledger_reach(cow_allocations_ledger(), usage, NULL);
    }
}

static void on_interrupt(void)
{
    picture_growth(LASTING_STEP, true);
}

/* The block that made a picture due is not stored anywhere yet, so the next one is waited for. */
static void on_due(bool fresh)
{
    if (!cow_hooks.may_jit) {
        cow_interrupt_request();
    } else if (waiting && fresh && cow_allocation_is_safepoint() && !cow_collector_is_running()) {
        waiting = false;
        cow_interrupt_work_now();
    } else {
        waiting = true;
    }
}

void cow_memory_on_error(int type)
{
    if (type & E_FATAL_ERRORS) {
        cow_allocator_rearm();
    }
    if (type == E_ERROR) {
        picture_growth(LAST_STEP, false);
    }
}

void cow_memory_startup(void)
{
    cow_allocator_startup();
    cow_interrupt_startup(on_interrupt);
}

void cow_memory_shutdown(void)
{
    cow_interrupt_shutdown();
    cow_allocator_shutdown();
}

void cow_memory_request_start(void)
{
    closed = waiting = false;
    cow_collector_request_start();
}

void cow_memory_close(void)
{
    closed = true;
    cow_allocations_unhook();
}

static cow_memory *new_memory(cow_record *record)
{
    cow_memory *memory = pecalloc(1, sizeof *memory, true);
    cow_ledger *ledger = cow_allocations_begin(on_due);
    memory->ledger = ledger && cow_ledger_add_peak(ledger, &memory->peak) ? ledger : NULL;
    memory->process_peak = zend_memory_peak_usage(false);
    memory->peak.usage = cow_allocations_usage();
    memory->peak.picture_at = memory->peak.usage + memory->peak.usage / STEP;
    if (!memory->ledger) {
        record->gaps |= COW_GAP_FOREIGN_ALLOCATOR;
        return memory;
    }
    memory->peak.epoch = ++ledger->epoch;
    if (cow_allocator.kind == COW_ALLOCATOR_SYSTEM) {
        record->gaps |= COW_GAP_SYSTEM_ALLOCATOR;
    }
    return memory;
}

void cow_memory_sync(void)
{
    cow_ledger *ledger = cow_allocations_ledger();
    for (cow_peak *peak = ledger ? ledger->peaks : NULL; peak; peak = peak->next) {
        peak->listening = false;
    }
    zend_long depth = 0;
    COW_EACH_LISTENING(record) {
        if (record->options.memory && !closed && !record->memory) {
            record->memory = new_memory(record);
        }
        if (record->memory) {
            record->memory->peak.listening = record->options.memory && !closed;
            depth = MAX(depth, record->options.stack_depth);
        }
    }
    if ((ledger = cow_allocations_ledger())) {
        cow_allocations_listen(cow_listening.memory && !closed, (uint32_t)depth);
        cow_ledger_reach(ledger, cow_allocations_usage(), NULL);
    }
}

/* A site is known by its line and its built-in or opcode, as an origin is. The same opcode may also
 * allocate what is no copy, so a site has no more alive than it has copied. */
static size_t share_out(const cow_memory *memory, const cow_table *sites, size_t *claimed)
{
    const cow_balance *balance = &memory->balance;
    size_t total = 0;
    cow_site *site;
    COW_TABLE_EACH(sites, site) {
        const cow_origin *origin = origin_of_site(memory->ledger, site);
        site->live_bytes = 0;
        if (origin && origin->tag < balance->count) {
            size_t live = (size_t)balance->amounts[origin->tag].bytes - claimed[origin->tag];
            site->live_bytes = MIN(live, site->bytes);
            claimed[origin->tag] += site->live_bytes;
            total += site->live_bytes;
        }
    }
    ZEND_HASH_FOREACH_END();
    return total;
}

/* Where much of what a site copied is alive and equal, sharing one would do. */
static void mark_equal_copies(const cow_memory *memory, const cow_table *sites)
{
    const cow_picture *picture = memory->picture;
    for (uint32_t i = 0; picture && i < picture->finding_count; i++) {
        const cow_finding *finding = &picture->findings[i];
        if (finding->kind != COW_FINDING_EQUAL || !finding->origin) {
            continue;
        }
        cow_site *site;
        COW_TABLE_EACH(sites, site) {
            if (site->line == finding->origin->line && finding->bytes > site->bytes / 4 &&
                origin_of_site(memory->ledger, site) == finding->origin) {
                cow_diagnosis_mark_equal(&site->diagnosis);
            }
        }
        ZEND_HASH_FOREACH_END();
    }
}

static void settle(cow_record *record)
{
    cow_memory *memory = record->memory;
    memory->limit = PG(memory_limit);
    if (!memory->ledger) {
        size_t peak = zend_memory_peak_usage(false);
        peak = peak > memory->process_peak ? peak : zend_memory_usage(false);
        memory->balance.usage = MAX(memory->balance.usage, MAX(peak, memory->peak.usage));
        return;
    }
    if (memory->ledger->full) {
        record->gaps |= COW_GAP_MEMORY_LINES;
    }
    if (memory->settled != memory->peak.epoch) {
        memory->settled = memory->peak.epoch;
        memory->balance.usage = memory->peak.usage;
        memory->balance.reached_at = memory->peak.reached_at;
        cow_ledger_balance(memory->ledger, &memory->peak, &memory->balance);
        size_t *claimed = pecalloc(memory->balance.count, sizeof(size_t), true);
        memory->copy_bytes = share_out(memory, &record->sites, claimed);
        share_out(memory, &record->derived, claimed);
        pefree(claimed, true);
    }
    mark_equal_copies(memory, &record->sites);
    mark_equal_copies(memory, &record->derived);
}

void cow_memory_settle(void)
{
    picture_growth(LAST_STEP, false);
    EACH_WATCHING(record)
    {
        settle(record);
    }
}

void cow_memory_clear(cow_memory *memory)
{
    cow_picture_release(memory->picture);
    pefree(memory->balance.amounts, true);
}

void cow_memory_forget(cow_record *record)
{
    cow_memory *memory = record->memory;
    if (!memory) {
        return;
    }
    if (memory->ledger) {
        cow_ledger_remove_peak(memory->ledger, &memory->peak);
        if (!memory->ledger->peaks) {
            cow_allocations_end();
        }
    }
    cow_memory_clear(memory);
    pefree(memory, true);
    record->memory = NULL;
}

void cow_memory_now(cow_memory *now)
{
    now->picture = take_picture(NULL, true);
    now->limit = PG(memory_limit);
    now->ledger = cow_allocations_ledger();
    now->balance.usage = now->picture->usage;
    if (now->ledger) {
        cow_ledger_balance(now->ledger, NULL, &now->balance);
    }
}
