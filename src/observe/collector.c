#include "src/observe/collector.h"

#include "src/engine/clock.h"
#include "src/engine/frames.h"
#include "src/observe/listeners.h"

static int (*next_collect)(void);
static COW_THREAD uint32_t running;
static COW_THREAD const zend_execute_data *interrupted;

/* Added to the code's generation while the collector runs, so that no shortcut leads from its
 * allocations to the running line. It is no multiple of the generation's own step. */
#define COLLECTING UINT64_C(0x5851f42d4c957f2d)

static int collect_apart(void)
{
    const zend_execute_data *outer = interrupted;
    interrupted = EG(current_execute_data);
    cow_request_code.generation += COLLECTING;
    running++;
    int freed = next_collect();
    running--;
    cow_request_code.generation -= COLLECTING;
    interrupted = outer;
    return freed;
}

static bool is_asked_for(void)
{
    const zend_execute_data *top = EG(current_execute_data);
    return top && cow_frame_is_builtin(top) &&
           zend_string_equals_literal(top->func->common.function_name, "gc_collect_cycles");
}

/* The engine returns at once where there are no roots or it is collecting already, and counts no
 * run. It counts two where destructors make it start again. */
static int collect(void)
{
    if (!cow_listening.first) {
        return next_collect();
    }
    zend_gc_status before;
    zend_gc_status after;
    zend_gc_get_status(&before);
    bool forced = is_asked_for();
    double started = cow_cpu_seconds();
    int freed = collect_apart();
    double seconds = cow_cpu_seconds() - started;
    zend_gc_get_status(&after);
    uint32_t runs = after.runs - before.runs;
    for (cow_record *record = cow_listening.first; record && runs > 0;
         record = record->next_listening) {
        record->collector.runs += runs;
        record->collector.forced += forced ? runs : 0;
        record->collector.roots += before.num_roots;
        record->collector.freed += after.collected - before.collected;
        record->collector.seconds += seconds;
    }
    return freed;
}

bool cow_collector_is_running(void)
{
    return running > 0;
}

bool cow_collector_interrupted(const zend_execute_data *top)
{
    return running > 0 && top == interrupted;
}

void cow_collector_request_start(void)
{
    running = 0;
}

void cow_collector_install(void)
{
    next_collect = gc_collect_cycles;
    gc_collect_cycles = collect;
}

void cow_collector_remove(void)
{
    if (gc_collect_cycles == collect) {
        gc_collect_cycles = next_collect;
    }
}
