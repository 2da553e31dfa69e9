#include "src/record/record.h"

#include "src/engine/clock.h"
#include "src/engine/copying.h"
#include "src/engine/deploys.h"

#include <time.h>

#define MEGABYTE ((size_t)1 << 20)
#define FIRST_EVENTS 1024
#define MOST_UNTALLIED 4096
#define SCAN_CREDIT 1000000
#define OPLINE_CREDIT 10000000

/* A short request meets most of its stacks once, and would only fill the CPU's cache with many. */
#define FEW_SHORTCUT_BITS 8
#define MANY_SHORTCUT_BITS 12
#define MANY_MISSES 2000

static void release_site(zval *entry)
{
    cow_diagnosis_forget(&((cow_site *)Z_PTR_P(entry))->diagnosis);
}

void cow_record_init(cow_record *record)
{
    static COW_THREAD uint64_t records;
    *record = (cow_record){.options = record->options,
                           .serial = ++records,
                           .next_listening = record->next_listening,
                           .scan_credit = SCAN_CREDIT,
                           .opline_credit = OPLINE_CREDIT};
    cow_table_init(&record->sites, 14 * MEGABYTE, release_site);
    cow_table_init(&record->derived, 4 * MEGABYTE, release_site);
    cow_table_init(&record->stacks, 5 * MEGABYTE, NULL);
    cow_table_init(&record->frames, 3 * MEGABYTE, NULL);
    cow_table_init(&record->tallies, 3 * MEGABYTE, NULL);
    cow_table_init(&record->loops, 2 * MEGABYTE, NULL);
    cow_table_init(&record->steps, 16 * MEGABYTE, NULL);
    cow_table_init(&record->storages, 4 * MEGABYTE, NULL);
}

void cow_record_destroy(cow_record *record)
{
    cow_table_destroy(&record->sites);
    cow_table_destroy(&record->derived);
    cow_table_destroy(&record->stacks);
    cow_table_destroy(&record->frames);
    cow_table_destroy(&record->tallies);
    cow_table_destroy(&record->loops);
    cow_table_destroy(&record->steps);
    cow_table_destroy(&record->storages);
    pefree(record->shortcuts, true);
    pefree(record->loop_shortcuts, true);
    pefree(record->untallied, true);
    pefree(record->events, true);
    pefree(record->root, true);
}

static double now(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void make_shortcuts(cow_record *record, uint32_t bits)
{
    pefree(record->shortcuts, true);
    record->shortcuts = pecalloc(1U << bits, sizeof(cow_shortcut), true);
    record->shortcut_shift = 64 - bits;
}

void cow_record_miss_shortcut(cow_record *record)
{
    if (record->shortcut_shift == 64 - FEW_SHORTCUT_BITS &&
        ++record->shortcut_misses == MANY_MISSES) {
        make_shortcuts(record, MANY_SHORTCUT_BITS);
    }
}

void cow_record_resume(cow_record *record)
{
    if (!record->root) {
        char directory[MAXPATHLEN];
        record->root = pestrdup(VCWD_GETCWD(directory, sizeof directory) ? directory : "", true);
    }
    if (record->started == 0) {
        /* Only a server knows the version of its code. */
        make_shortcuts(record, cow_deploys_version() ? FEW_SHORTCUT_BITS : MANY_SHORTCUT_BITS);
        record->loop_shortcuts =
            pecalloc(1U << COW_LOOP_CACHE_BITS, sizeof(cow_loop_shortcut), true);
        record->started = now(CLOCK_REALTIME);
    }
    if (record->resumed == 0) {
        record->resumed = now(CLOCK_MONOTONIC);
        record->cpu_resumed = cow_cpu_seconds();
    }
    record->missed_derived |= !record->options.derived;
    record->missed_calls |= !record->options.calls;
}

void cow_record_pause(cow_record *record)
{
    record->seconds = cow_record_seconds(record);
    record->cpu_seconds = cow_record_cpu_seconds(record);
    record->peak_bytes = cow_record_peak_bytes(record);
    record->resumed = 0;
    record->weight = 0;
}

size_t cow_record_peak_bytes(const cow_record *record)
{
    bool stopped = record->resumed == 0 && record->started > 0;
    return stopped ? record->peak_bytes : zend_memory_peak_usage(false);
}

double cow_record_seconds(const cow_record *record)
{
    return record->seconds + (record->resumed == 0 ? 0 : now(CLOCK_MONOTONIC) - record->resumed);
}

double cow_record_cpu_seconds(const cow_record *record)
{
    double running = record->resumed == 0 ? 0 : cow_cpu_seconds() - record->cpu_resumed;
    return MAX(record->cpu_seconds + running, 0);
}

cow_site *cow_record_site(cow_record *record, const cow_function *function, uint32_t line,
                          const cow_copy *copy)
{
    cow_key key =
        cow_key_add(cow_key_add(0, cow_key_place(function->file, line)), cow_operation_word(copy));
    cow_table *table = copy->kind == COW_DERIVED ? &record->derived : &record->sites;
    cow_site *site = cow_table_find(table, key);
    if (!site && (site = cow_table_add(table, key, sizeof *site))) {
        site->function = function;
        site->line = line;
        site->type = copy->type;
        site->kind = copy->kind;
        site->via = copy->via;
    }
    return site;
}

static cow_key key_of_tally(const cow_function *function)
{
    return cow_key_add(0, (uintptr_t)function);
}

static cow_tally *tally_of(cow_record *record, const cow_function *function)
{
    cow_key key = key_of_tally(function);
    cow_tally *tally = cow_table_find(&record->tallies, key);
    if (!tally && (tally = cow_table_add(&record->tallies, key, sizeof *tally))) {
        tally->function = function;
    }
    if (!tally) {
        record->gaps |= COW_GAP_FUNCTIONS;
    }
    return tally;
}

static void tally_all(cow_record *record)
{
    for (uint32_t i = 0; i < record->untallied_count; i++) {
        cow_tally *tally = tally_of(record, record->untallied[i].function);
        if (tally) {
            tally->calls += record->untallied[i].calls;
        }
    }
    record->untallied_count = 0;
}

cow_tally *cow_record_tally(cow_record *record, const cow_function *function)
{
    if (record->untallied_count > 0) {
        tally_all(record);
    }
    return tally_of(record, function);
}

void cow_record_add_calls(cow_record *record, const cow_function *function, uint64_t calls)
{
    cow_tally *tally = cow_table_find(&record->tallies, key_of_tally(function));
    if (tally) {
        tally->calls += calls;
        return;
    }
    if (!record->untallied) {
        record->untallied = pemalloc(MOST_UNTALLIED * sizeof *record->untallied, true);
    }
    record->untallied[record->untallied_count++] = (cow_untallied){function, calls};
    if (record->untallied_count == MOST_UNTALLIED) {
        tally_all(record);
    }
}

cow_loop *cow_record_new_loop(cow_record *record, cow_key key, const cow_function *function,
                              const zend_op *start)
{
    cow_loop *loop = cow_table_add(&record->loops, key, sizeof *loop);
    if (!loop) {
        record->gaps |= COW_GAP_LOOPS;
        return NULL;
    }
    loop->function = function;
    loop->line = start->lineno;
    loop->by_reference = cow_opline_starts_reference_loop(start);
    return loop;
}

bool cow_record_grow_events(cow_record *record)
{
    zend_long doubled = MAX((zend_long)record->event_capacity * 2, FIRST_EVENTS);
    uint32_t capacity = (uint32_t)MIN(doubled, record->options.max_events);
    /* Not perealloc(), which ends the program when memory runs out. */
    cow_event *events = realloc(record->events, capacity * sizeof *events);
    if (events) {
        record->events = events;
        record->event_capacity = capacity;
    }
    return events != NULL;
}
