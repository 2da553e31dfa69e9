#include "src/report/document.h"

#include "SAPI.h"
#include "src/trend/growth.h"
#include "src/observe/outcome.h"
#include "src/observe/status.h"
#include "src/record/known_stacks.h"
#include "src/report/coverage.h"
#include "src/report/diagnosis.h"
#include "src/report/memory.h"
#include "src/report/figures.h"
#include "src/report/sources.h"
#include "src/report/steps.h"

static void write_ending(cow_writer *out, cow_ending ending)
{
    cow_write_text(out, "outcome", cow_outcome_name(ending.outcome));
    if (ending.outcome <= COW_EXITED) {
        cow_write_text(out, "error", NULL);
        return;
    }
    cow_write_map(out, "error");
    cow_write_text(out, "class", ending.class_name);
    cow_write_text(out, "file", ending.file);
    cow_write_count_if(out, "line", ending.line > 0, ending.line);
    cow_write_end(out);
}

static void write_run(cow_writer *out, const cow_moment *now, const char *label)
{
    const cow_record *record = now->record;
    char directory[MAXPATHLEN];
    char script[MAXPATHLEN];
    const char *given = SG(request_info).path_translated;
    cow_write_map(out, "run");
    cow_write_text(out, "script", given && VCWD_REALPATH(given, script) ? script : given);
    cow_write_text(out, "label", label);
    cow_write_text(out, "sapi", sapi_module.name);
    cow_write_text(out, "mode", cow_mode_name(cow_hooks.mode));
    cow_write_bool(out, "opcache", cow_opcache_is_on());
    cow_write_float(out, "started", record->started);
    cow_write_float(out, "seconds", cow_record_seconds(record));
    cow_write_count(out, "requests", 1);
    cow_write_text(out, "root",
                   record->root ? record->root : VCWD_GETCWD(directory, sizeof directory));
    cow_write_float(out, "cpu_seconds", now->cpu_seconds);
    write_ending(out, now->ending);
    cow_write_count(out, "peak_bytes", now->peak_bytes);
    cow_write_end(out);
}

static void write_collector(cow_writer *out, const cow_collector *collector)
{
    cow_write_map(out, "collector");
    cow_write_count(out, "runs", collector->runs);
    cow_write_count(out, "forced", collector->forced);
    cow_write_float(out, "seconds", collector->seconds);
    cow_write_count(out, "roots", collector->roots);
    cow_write_count(out, "freed", collector->freed);
    cow_write_end(out);
}

typedef struct {
    uint64_t copies;
    uint64_t bytes;
    double seconds;
} sum;

static sum add_sites(sum total, const cow_table *sites)
{
    const cow_site *site;
    COW_TABLE_EACH(sites, site) {
        total.copies += site->count;
        total.bytes += site->bytes;
        total.seconds += site->seconds;
    }
    ZEND_HASH_FOREACH_END();
    return total;
}

static sum sum_of_sites(const cow_record *record)
{
    const cow_totals *totals = &record->totals;
    return add_sites((sum){totals->dropped_copies, totals->dropped_bytes, totals->dropped_seconds},
                     &record->sites);
}

static sum sum_of_derived(const cow_record *record)
{
    const cow_totals *totals = &record->totals;
    return add_sites((sum){totals->dropped_derived_copies, totals->dropped_derived_bytes,
                           totals->dropped_derived_seconds},
                     &record->derived);
}

static cow_moment moment_of(const cow_record *record)
{
    cow_moment now = {record, cow_outcome_now(), cow_record_peak_bytes(record),
                      cow_record_cpu_seconds(record), 1};
    double timed = sum_of_sites(record).seconds + sum_of_derived(record).seconds;
    double available = now.cpu_seconds - record->collector.seconds;
    if (timed > available && available > 0) {
        now.scale = available / timed;
    }
    return now;
}

static void write_derived_totals(cow_writer *out, const cow_moment *now)
{
    const cow_record *record = now->record;
    sum derived = sum_of_derived(record);
    bool measured = cow_hooks.sees_builtins && (!record->missed_derived || derived.copies > 0);
    cow_write_count_if(out, "derived_copies", measured, derived.copies);
    cow_write_count_if(out, "derived_bytes", measured, derived.bytes);
    if (measured) {
        cow_write_float(out, "derived_seconds", derived.seconds * now->scale);
    } else {
        cow_write_text(out, "derived_seconds", NULL);
    }
}

static void write_totals(cow_writer *out, const cow_moment *now)
{
    const cow_totals *totals = &now->record->totals;
    sum copied = sum_of_sites(now->record);
    cow_write_map(out, "totals");
    cow_write_count(out, "copies", copied.copies);
    cow_write_count(out, "bytes", copied.bytes);
    cow_write_float(out, "estimated_seconds", copied.seconds * now->scale);
    cow_write_count_if(out, "array_dups", !cow_hooks.no_probe, totals->array_dups);
    cow_write_count(out, "trivial", totals->trivial);
    cow_write_count(out, "dropped_events", totals->dropped_events + totals->dropped_copies);
    cow_write_count(out, "dropped_stacks", totals->dropped_stacks);
    cow_write_count(out, "dropped_copies", totals->dropped_copies);
    cow_write_count(out, "dropped_bytes", totals->dropped_bytes);
    write_derived_totals(out, now);
    cow_write_end(out);
}

static void write_place(cow_writer *out, const cow_function *function, uint32_t line)
{
    if (cow_write_begin_piece(out,
                              cow_memo_key(COW_MEMO_PLACE_TEXT, cow_key_place(function, line)))) {
        cow_write_text(out, "file", function->file);
        cow_write_count(out, "line", line);
        cow_write_text(out, "function", function->name);
        cow_write_end_piece(out);
    }
}

/* Something to be listed with most bytes first, and otherwise in the order of first sight. */
typedef struct {
    void *item;
    uint64_t bytes;
    int64_t order;
} ranked;

static int compare_ranked(const void *first, const void *second)
{
    const ranked *a = first;
    const ranked *b = second;
    if (a->bytes != b->bytes) {
        return a->bytes > b->bytes ? -1 : 1;
    }
    return (a->order > b->order) - (a->order < b->order);
}

static ranked *new_ranking(size_t count)
{
    return safe_emalloc(count, sizeof(ranked), 1);
}

/* A site's stacks mostly have one copy of one size each, and so are in order already. */
static void rank(ranked *items, size_t count)
{
    size_t ordered = 1;
    while (ordered < count && items[ordered - 1].bytes >= items[ordered].bytes) {
        ordered++;
    }
    if (ordered < count) {
        qsort(items, count, sizeof *items, compare_ranked);
    }
}

static void write_stacks(cow_writer *out, const cow_site *site, double scale)
{
    size_t count = 0;
    for (const cow_stack *stack = site->stacks; stack; stack = stack->next) {
        count++;
    }
    ranked *stacks = new_ranking(count);
    size_t order = count;
    for (cow_stack *stack = site->stacks; stack && order > 0; stack = stack->next) {
        order--;
        stacks[order] = (ranked){stack, stack->bytes, (int64_t)order};
    }
    rank(stacks, count);

    cow_write_list(out, "stacks");
    for (size_t i = 0; i < count; i++) {
        const cow_stack *stack = stacks[i].item;
        cow_write_map(out, NULL);
        cow_write_indexes(out, "frames", stack->frames, stack->depth);
        if (stack->native_depth > 0) {
            cow_write_indexes(out, "native", stack->frames + stack->depth, stack->native_depth);
        }
        cow_write_count(out, "count", stack->count);
        cow_write_count(out, "bytes", stack->bytes);
        cow_write_float(out, "seconds", stack->seconds * scale);
        if (stack->cut) {
            cow_write_bool(out, "cut", true);
        }
        cow_write_end(out);
    }
    cow_write_end(out);
    efree(stacks);
}

/* `key` covers the site's place and diagnosis. */
static void write_identity(cow_writer *out, const cow_site *site, cow_key key)
{
    if (cow_write_begin_piece(out, cow_memo_key(COW_MEMO_SITE_TEXT, key))) {
        cow_write_file(out, site->function->file, site->line);
        cow_write_text(out, "function", site->function->name);
        cow_write_text(out, "type", cow_type_name(site->type));
        cow_write_text(out, "kind", cow_kind_name(site->kind));
        cow_write_text(out, "via", site->via);
        cow_write_variable(out, site);
        cow_write_end_piece(out);
    }
}

static void write_site(cow_writer *out, const cow_moment *now, const cow_site *site)
{
    cow_key diagnosis = out->begin_piece ? cow_diagnosis_key(site) : 0;
    cow_write_map(out, NULL);
    write_identity(out, site, cow_key_add(diagnosis, cow_key_place(site->function, site->line)));
    cow_write_count(out, "count", site->count);
    cow_write_count(out, "bytes", site->bytes);
    cow_write_count_if(out, "live_bytes", now->record->memory != NULL, site->live_bytes);
    cow_write_count(out, "max_bytes", site->max_bytes);
    cow_write_count(out, "max_elements", site->max_elements);
    cow_write_float(out, "estimated_seconds", site->seconds * now->scale);
    write_stacks(out, site, now->scale);
    if (cow_write_begin_piece(out, cow_memo_key(COW_MEMO_DIAGNOSIS_TEXT, diagnosis))) {
        cow_write_diagnosis(out, site);
        cow_write_end_piece(out);
    }
    cow_write_bool(out, "quadratic", cow_growth_is_quadratic(site));
    cow_write_bool(out, "exhausted_memory", site->exhausted_memory);
    cow_write_bool(out, "repeated", site->repeated);
    cow_write_end(out);
}

static void write_sites(cow_writer *out, const cow_moment *now, const char *key,
                        const cow_table *table)
{
    ranked *sites = new_ranking(cow_table_count(table));
    uint32_t count = 0;
    cow_site *site;
    COW_TABLE_EACH(table, site) {
        sites[count] = (ranked){site, site->bytes, count};
        count++;
    }
    ZEND_HASH_FOREACH_END();
    rank(sites, count);

    cow_write_list(out, key);
    for (uint32_t i = 0; i < count; i++) {
        site = sites[i].item;
        site->rank = i;
        write_site(out, now, site);
    }
    cow_write_end(out);
    efree(sites);
}

static void write_memory(cow_writer *out, cow_record *record)
{
    if (!record->memory) {
        cow_write_text(out, "memory", NULL);
        return;
    }
    cow_write_map(out, "memory");
    cow_write_memory(out, record->memory, record);
    cow_write_end(out);
}

void cow_write_frames(cow_writer *out, const cow_record *record)
{
    const cow_frame *frame;
    cow_write_list(out, "frames");
    COW_TABLE_EACH(&record->frames, frame) {
        cow_key key = cow_memo_key(COW_MEMO_FRAME_TEXT, (uintptr_t)frame->function);
        if (frame->function &&
            cow_write_begin_piece(out, cow_key_add(key, cow_key_place(frame->file, frame->line)))) {
            cow_write_map(out, NULL);
            cow_write_text(out, "function", frame->function);
            cow_write_file(out, frame->file, frame->line);
            cow_write_end(out);
            cow_write_end_piece(out);
        }
    }
    ZEND_HASH_FOREACH_END();
    cow_write_end(out);
}

static void write_events(cow_writer *out, const cow_record *record)
{
    cow_write_list(out, "events");
    for (uint32_t i = 0; i < record->event_count; i++) {
        const cow_event *event = &record->events[i];
        cow_write_map(out, NULL);
        cow_write_count(out, "site", event->site->rank);
        cow_write_count(out, "bytes", event->bytes);
        cow_write_count(out, "elements", event->elements);
        cow_write_count_if(out, "refcount", event->refcount > 0, event->refcount);
        cow_write_bool(out, "reference", event->reference);
        cow_write_end(out);
    }
    cow_write_end(out);
}

static void write_loops(cow_writer *out, const cow_record *record)
{
    const cow_loop *loop;
    cow_write_list(out, "loops");
    COW_TABLE_EACH(&record->loops, loop) {
        cow_write_map(out, NULL);
        write_place(out, loop->function, loop->line);
        cow_write_bool(out, "by_reference", loop->by_reference);
        cow_write_count(out, "runs", loop->runs);
        cow_write_count(out, "shared", loop->shared);
        cow_write_count(out, "referenced", loop->referenced);
        cow_write_count(out, "copies", loop->copies);
        cow_write_count(out, "body_copies", loop->body_copies);
        cow_write_count(out, "references_made", loop->references_made);
        cow_write_end(out);
    }
    ZEND_HASH_FOREACH_END();
    cow_write_end(out);
}

static void write_functions(cow_writer *out, const cow_record *record)
{
    ranked *tallies = new_ranking(cow_table_count(&record->tallies));
    uint32_t count = 0;
    cow_tally *tally;
    COW_TABLE_EACH(&record->tallies, tally) {
        if (tally->copies > 0) {
            tallies[count] = (ranked){tally, tally->bytes, count};
            count++;
        }
    }
    ZEND_HASH_FOREACH_END();
    rank(tallies, count);

    cow_write_list(out, "functions");
    for (uint32_t i = 0; i < count; i++) {
        tally = tallies[i].item;
        cow_write_map(out, NULL);
        write_place(out, tally->function, tally->function->line);
        cow_write_count_if(out, "calls", cow_hooks.counts_calls && !record->missed_calls,
                           tally->calls);
        cow_write_count(out, "copies", tally->copies);
        cow_write_count(out, "bytes", tally->bytes);
        cow_write_end(out);
    }
    cow_write_end(out);
    efree(tallies);
}

void cow_write_report(cow_writer *out, cow_record *record, const char *label)
{
    cow_moment now = moment_of(record);
    cow_known_stacks_fill(record);
    cow_table files;
    cow_table_init(&files, SIZE_MAX, NULL);
    out->files = &files;
    cow_write_map(out, NULL);
    cow_write_count(out, "format", COW_REPORT_FORMAT);
    cow_write_text(out, "php", Z_STRVAL_P(zend_get_constant_str(ZEND_STRL("PHP_VERSION"))));
    write_run(out, &now, label);
    cow_write_coverage(out, record);
    write_totals(out, &now);
    write_sites(out, &now, "sites", &record->sites);
    write_sites(out, &now, "derived", &record->derived);
    write_memory(out, record);
    cow_write_frames(out, record);
    write_events(out, record);
    write_loops(out, record);
    write_functions(out, record);
    cow_write_steps(out, record);
    write_collector(out, &record->collector);
    cow_write_sources(out, &files);
    cow_figures figures = cow_figures_of(&now);
    cow_write_verdict(out, &figures);
    cow_write_end(out);
    out->files = NULL;
    cow_table_destroy(&files);
}
