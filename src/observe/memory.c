#include "src/observe/memory.h"

#include "src/engine/allocator.h"
#include "src/engine/interrupt.h"
#include "src/observe/allocations.h"
#include "src/observe/collector.h"
#include "src/observe/lists.h"
#include "src/observe/pictures.h"
#include "src/observe/watching.h"
#include "src/observe/witnesses.h"
#include "src/trend/falls.h"
#include "src/trend/leaks.h"

/* The collector is costly from this share of the CPU time. */
#define COSTLY_COLLECTOR 0.05

static COW_THREAD bool closed;

static const cow_origin *origin_of_site(const cow_ledger *ledger, const cow_site *site)
{
    return cow_ledger_find_line(ledger, site->function->file, site->line, site->via);
}

static void on_tick(size_t low, size_t high, cow_profile_line spike, bool fresh)
{
    cow_ledger *ledger = cow_allocations_ledger();
    size_t usage = cow_allocations_usage();
    bool wanted = false;
    if (!cow_listening.memory) {
        return;
    }
    cow_interrupt_set_working(true);
    cow_memory_point point = {.at.allocated = cow_allocations_clock(),
                              .low = low,
                              .high = high,
                              .spike = spike,
                              .profile = cow_profile_take(ledger, NULL, usage)};
    COW_EACH_WATCHING(record) {
        cow_memory *memory = record->memory;
        if (memory->ledger) {
            /* The range may have begun before this record did. */
            point.high = MAX(MIN(high, memory->peak.usage), usage);
            point.at.cpu_seconds = cow_record_cpu_seconds(record);
            cow_timeline_add(&memory->timeline, &point);
            cow_pictures_plan(memory, &point);
            wanted |= memory->wants_history;
        }
    }
    cow_ledger_rearm(ledger);
    /* After a resize its caller still has the old address, which may be the object store's. */
    if (fresh) {
        cow_lists_check();
    }
    cow_interrupt_set_working(false);
    if (wanted) {
        cow_pictures_ask(fresh, 0);
    }
}

static void on_release(const void *block, bool resized)
{
    cow_witnesses_on_release(block);
    cow_lists_on_release(block, resized);
}

static const cow_allocation_events events = {cow_pictures_ask, on_tick, cow_lists_on_builtin,
                                             on_release};

static void end_watches(void)
{
    cow_witnesses_end();
    cow_lists_end();
}

void cow_memory_on_error(int type)
{
    if (type & E_FATAL_ERRORS) {
        cow_allocator_rearm();
    }
    if (type == E_ERROR && cow_listening.memory) {
        cow_pictures_take_last(true);
    }
}

void cow_memory_startup(void)
{
    cow_allocator_startup();
    cow_interrupt_startup(cow_pictures_take_due);
}

void cow_memory_shutdown(void)
{
    cow_interrupt_shutdown();
    cow_allocator_shutdown();
}

void cow_memory_request_start(void)
{
    closed = false;
    cow_collector_request_start();
}

void cow_memory_request_end(void)
{
    end_watches();
    cow_pictures_request_end();
}

void cow_memory_close(void)
{
    closed = true;
    end_watches();
    cow_allocations_unhook();
}

static cow_memory *new_memory(cow_record *record)
{
    cow_memory *memory = pecalloc(1, sizeof *memory, true);
    cow_ledger *ledger = cow_allocations_begin(&events);
    memory->ledger = ledger && cow_ledger_add_peak(ledger, &memory->peak) ? ledger : NULL;
    memory->process_peak = zend_memory_peak_usage(false);
    memory->peak.usage = cow_allocations_usage();
    cow_pictures_begin(memory);
    if (!ledger || !memory->ledger) {
        record->gaps |= COW_GAP_FOREIGN_ALLOCATOR;
        return memory;
    }
    memory->peak.epoch = ++ledger->epoch;
    size_t usage = memory->peak.usage;
    cow_timeline_add(
        &memory->timeline,
        &(cow_memory_point){.at = {cow_record_cpu_seconds(record), cow_allocations_clock()},
                            .low = usage,
                            .high = usage,
                            .profile = cow_profile_take(ledger, NULL, usage)});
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
    const cow_picture *picture = memory->at_peak.picture;
    for (uint32_t i = 0; picture && i < picture->finding_count; i++) {
        const cow_finding *finding = &picture->findings[i];
        const cow_location *made = &finding->made;
        if (finding->kind != COW_FINDING_EQUAL || !made->via ||
            cow_picture_unwritten_share(picture, i) < 0.5) {
            continue;
        }
        cow_site *site;
        COW_TABLE_EACH(sites, site) {
            if (site->line == made->line && site->function->file == made->file &&
                finding->bytes > site->bytes / 4 && strcmp(site->via, made->via) == 0) {
                cow_diagnosis_mark_equal(&site->diagnosis);
            }
        }
        ZEND_HASH_FOREACH_END();
    }
}

static void judge(cow_record *record)
{
    cow_memory *memory = record->memory;
    const cow_picture *best = memory->best.picture;
    cow_profile peak = cow_profile_take(memory->ledger, &memory->peak,
                                        MAX(memory->balance.usage, best ? best->usage : 0));
    memory->collects =
        record->collector.forced > 0 ||
        record->collector.seconds > COSTLY_COLLECTOR * cow_record_cpu_seconds(record);
    memory->collector_ran =
        record->collector.runs > record->collector.forced && record->collector.freed > 0;
    memory->finding_count = 0;
    cow_pictures_choose(memory, &peak);
    cow_leaks_find(memory);
    cow_falls_find(memory, &peak);
}

static void settle(cow_record *record)
{
    cow_memory *memory = record->memory;
    memory->limit = PG(memory_limit);
    if (!memory->ledger) {
        size_t peak = zend_memory_peak_usage(false);
        peak = peak > memory->process_peak ? peak : zend_memory_usage(false);
        memory->balance.usage = MAX(memory->balance.usage, MAX(peak, memory->peak.usage));
        judge(record);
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
    judge(record);
    mark_equal_copies(memory, &record->sites);
    mark_equal_copies(memory, &record->derived);
}

void cow_memory_settle(void)
{
    if (!cow_listening.memory) {
        return;
    }
    cow_allocations_tick();
    cow_pictures_take_last(false);
    cow_witnesses_check();
    COW_EACH_WATCHING(record) {
        settle(record);
    }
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
            end_watches();
            cow_pictures_leave_ledger();
            cow_allocations_end();
        }
    }
    cow_memory_clear(memory);
    pefree(memory, true);
    record->memory = NULL;
}

void cow_memory_now(cow_memory *now, const zend_array *namespaces)
{
    cow_picture *picture = now->at_peak.picture = cow_pictures_take_detailed(namespaces);
    now->limit = PG(memory_limit);
    now->ledger = cow_allocations_ledger();
    now->balance.usage = picture->usage;
    if (now->ledger) {
        cow_ledger_balance(now->ledger, NULL, &now->balance);
    }
    for (uint32_t i = 0; i < picture->finding_count; i++) {
        if (picture->findings[i].bytes > 0) {
            cow_memory_add_finding(now, &picture->findings[i]);
        }
    }
}
