#include "src/observe/pictures.h"

#include "src/engine/clock.h"
#include "src/engine/frames.h"
#include "src/engine/interrupt.h"
#include "src/engine/safepoint.h"
#include "src/engine/time_limit.h"
#include "src/observe/allocations.h"
#include "src/observe/collector.h"
#include "src/observe/watching.h"
#include "src/observe/status.h"
#include "src/observe/witnesses.h"
#include "src/snapshot/picture.h"
#include "src/trend/leaks.h"

#include "SAPI.h"

/* The heap is pictured again when it has grown by this factor, and by this much. */
#define STEP 1.32
#define LEAST_STEP ((size_t)64 << 10)

/* A server's request is too short to pay for pictures of a smaller heap, but for one at its end. */
#define LEAST_IN_REQUEST ((size_t)2 << 20)

/* With so many values, pictures for the history are rarer and plainer. */
#define COSTLY_VALUES 16000

/* With so many, the end is not pictured again for growth of the same kind. This part of the heap
 * may be of a new kind. */
#define END_VALUES 100000
#define NEW_GROWTH_PART 32

/* With more values than this, the step is the coarse one. */
#define MANY_VALUES 2000000
#define COARSE_STEP 2.0

/* The pictures of new peaks that are other heaps may add up to so many times the heap, and this
 * part of all that was allocated. */
#define FREE_REPICTURES 3
#define REPICTURE_PART 16

/* What lines must have gained, and kept for a while, for a picture below the peak. */
#define LASTING_GAIN ((size_t)192 << 10)

/* A heap is as it was if its size is within this part, and no more than that part was replaced. */
#define SAME_SIZE_PART 512
#define SAME_CONTENT_PART 16

static COW_THREAD bool waiting; /* a picture is due, and is to be taken in the allocator */

/* The latest, which outlives its record: a worker may save and reset after each job. */
static COW_THREAD cow_picture *latest;
static COW_THREAD size_t replaced; /* since then, under ledgers that have gone */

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

static cow_picture *take(cow_snapshot_request request)
{
    cow_time_limit_pause();
    cow_interrupt_set_working(true);
    double started = cow_cpu_seconds();
    const cow_ledger *ledger = cow_allocations_ledger();
    bool *copying = ledger ? pecalloc(ledger->count, sizeof(bool), true) : NULL;
    COW_EACH_LISTENING(record) {
        if (copying) {
            mark_copying(copying, ledger, &record->sites);
            mark_copying(copying, ledger, &record->derived);
        }
    }
    request.code = &cow_request_code;
    request.top = EG(current_execute_data);
    request.usage = cow_allocations_usage();
    request.provenance.origin_of = cow_allocations_origin;
    request.provenance.tags_by_address = cow_allocations_tags();
    request.provenance.copying = copying;
    request.provenance.tags = ledger ? ledger->count : 0;
    cow_picture *picture = cow_picture_take(&request);
    picture->profile = cow_profile_take(ledger, NULL, request.usage);
    pefree(copying, true);
    cow_listeners_discount(started);
    cow_interrupt_set_working(false);
    cow_time_limit_resume();
    return picture;
}

cow_picture *cow_pictures_take_detailed(const zend_array *namespaces)
{
    cow_picture *picture =
        take((cow_snapshot_request){.detailed = true, .searched = true, .namespaces = namespaces});
    cow_graph_free_spare();
    return picture;
}

/* Whether a picture for the history alone would show much the same as the best one. */
static bool repeats_best(const cow_memory *memory, size_t usage)
{
    const cow_picture *best = memory->best.picture;
    if (!memory->wants_history || best->values < COSTLY_VALUES ||
        memory->peak.usage > memory->peak.picture_at) {
        return false;
    }
    cow_profile now = cow_profile_take(memory->ledger, NULL, usage);
    return cow_profile_distance(&best->profile, &now) < best->usage / 8;
}

/* Only a picture that may turn out to be the peak's is searched for savings. */
static void take_latest(size_t usage, bool last)
{
    bool searched = false;
    COW_EACH_WATCHING(record) {
        const cow_picture *best = record->memory->best.picture;
        searched |= !best || (usage >= best->usage - best->usage / 8 &&
                              (last || !repeats_best(record->memory, usage)));
    }
    cow_picture_release(latest);
    latest = take((cow_snapshot_request){.searched = searched});
    replaced = 0;
    cow_witnesses_watch(latest);
}

static size_t least_pictured(void)
{
    return strcmp(sapi_module.name, "cli") == 0 ? 0 : LEAST_IN_REQUEST;
}

static size_t next_rise(size_t usage, bool coarse)
{
    size_t least = MAX(usage + LEAST_STEP, least_pictured());
    return MAX((size_t)((double)usage * (coarse ? COARSE_STEP : STEP)), least);
}

static bool is_nearer(const cow_picture *picture, const cow_picture *other, const cow_profile *peak)
{
    return picture->searched && (!other || cow_profile_distance(&picture->profile, peak) <=
                                               cow_profile_distance(&other->profile, peak));
}

static void keep(cow_record *record)
{
    cow_memory *memory = record->memory;
    cow_dated_picture dated = {latest, {cow_record_cpu_seconds(record), cow_allocations_clock()}};
    size_t usage = latest->profile.usage;
    bool many = latest->values > MANY_VALUES;
    cow_profile peak =
        cow_profile_take(memory->ledger, &memory->peak, MAX(memory->peak.usage, usage));
    cow_memory_remember(memory, dated);
    if (is_nearer(latest, memory->best.picture, &peak)) {
        cow_dated_picture_set(&memory->best, dated);
        memory->low_since_best = usage;
    }
    memory->repictured += usage < memory->rise_at && !memory->wants_history ? usage : 0;
    if (latest->searched) {
        memory->rise_at = MAX(memory->rise_at, next_rise(usage, many));
    }
    memory->peak.picture_at = memory->rise_at;
    memory->wants_history = false;
    if (many || latest->coarse) {
        record->gaps |= COW_GAP_COARSE_HEAP;
    }
}

void cow_pictures_begin(cow_memory *memory)
{
    memory->peak.picture_at = memory->rise_at = next_rise(memory->peak.usage, false);
}

/* The best picture may also be a small one, if the peak came and went inside a built-in. */
static bool is_another_heap(const cow_memory *memory, const cow_profile *now)
{
    const cow_profile *best = &memory->best.picture->profile;
    return memory->low_since_best < best->usage / 2 ||
           next_rise(best->usage, false) < memory->peak.usage / 4 * 3 ||
           cow_profile_gain(now, best, NULL) > best->usage / 5;
}

static bool has_lasting_gain(const cow_memory *memory, const cow_memory_point *now)
{
    const cow_dated_picture *before = cow_memory_latest(memory);
    const cow_memory_point *start = memory->timeline.points;
    uint64_t then = before ? before->at.allocated : start->at.allocated;
    uint64_t since = now->at.allocated - then;
    bool costly = before && before->picture->values >= COSTLY_VALUES;
    if (since < (then - start->at.allocated) / (costly ? 1 : 2) || since < now->profile.usage ||
        now->profile.usage < least_pictured()) {
        return false;
    }
    const cow_memory_point *halfway = start + memory->timeline.count - 1;
    while (halfway > start && halfway->at.allocated > then + since / 2) {
        halfway--;
    }
    return cow_profile_gain(before ? &before->picture->profile : &start->profile, &now->profile,
                            &halfway->profile) >= LASTING_GAIN;
}

void cow_pictures_plan(cow_memory *memory, const cow_memory_point *point)
{
    /* One that is due stays so. */
    size_t planned = MIN(memory->peak.picture_at, memory->peak.usage);
    memory->low_since_best = MIN(memory->low_since_best, point->low);
    memory->peak.picture_at = memory->rise_at;
    if (memory->best.picture && is_another_heap(memory, &point->profile) &&
        memory->repictured <
            FREE_REPICTURES * memory->peak.usage + point->at.allocated / REPICTURE_PART) {
        memory->peak.picture_at = MIN(memory->rise_at, planned);
    }
    memory->wants_history = memory->wants_history || has_lasting_gain(memory, point);
}

/* By the interrupt, some of the growth may be gone again. */
static bool is_due(const cow_memory *memory, size_t usage)
{
    const cow_picture *best = memory->best.picture;
    size_t at = memory->peak.picture_at;
    if (memory->wants_history || usage > at - at / 16) {
        return true;
    }
    bool tells_more = !best || at < memory->rise_at || usage > best->usage + best->usage / 8;
    return memory->peak.usage > at && tells_more && usage + LEAST_STEP > at - at / 4;
}

static void rearm(void)
{
    if (cow_allocations_ledger()) {
        cow_ledger_reach(cow_allocations_ledger(), cow_allocations_usage(), NULL);
    }
}

void cow_pictures_take_due(void)
{
    size_t usage = cow_allocations_usage();
    bool taken = false;
    waiting = false;
    if (!cow_listeners_have_stack()) {
        return;
    }
    COW_EACH_WATCHING(record) {
        if (is_due(record->memory, usage)) {
            if (!taken) {
                take_latest(usage, false);
            }
            taken = true;
            keep(record);
        }
    }
    rearm();
}

/* A built-in that runs out of memory comes to no interrupt of ours, and under a soft limit its
 * result is gone before the error is raised. */
static bool may_die_in_builtin(void)
{
    const zend_execute_data *top = EG(current_execute_data);
    return PG(memory_limit) > 0 && top && cow_frame_is_builtin(top) &&
           zend_memory_usage(true) > (size_t)PG(memory_limit) / 2;
}

/* The block that made a picture due is not stored anywhere yet, so if it is much of the heap the
 * next one is waited for. */
void cow_pictures_ask(bool fresh, size_t size)
{
    if (!cow_hooks.may_jit) {
        cow_interrupt_request();
        if (!may_die_in_builtin()) {
            return;
        }
    }
    if ((waiting || size < cow_allocations_usage() / 4) && fresh && cow_allocation_is_safepoint() &&
        !cow_collector_is_running()) {
        cow_pictures_take_due();
    } else {
        waiting = true;
    }
}

/* What has come and gone since the latest picture, as far as the lines tell. */
static size_t changed_bytes(const cow_profile *now)
{
    return replaced + cow_profile_gain(&latest->profile, now, NULL);
}

static bool is_unchanged(const cow_profile *now)
{
    size_t before = latest ? latest->profile.usage : 0;
    return latest && cow_allocations_ledger() &&
           MAX(before, now->usage) - MIN(before, now->usage) <= before / SAME_SIZE_PART &&
           changed_bytes(now) <= before / SAME_CONTENT_PART;
}

/* Such a table gains entries with no change to the heap, until it doubles. */
static bool has_table_of_numbers(const cow_picture *picture)
{
    for (uint32_t i = 0; i < picture->branch_count; i++) {
        const cow_branch *branch = &picture->branches[i];
        if (branch->type == IS_ARRAY && !branch->entry_type && branch->count == 1 &&
            branch->bytes >= MAX(LASTING_GAIN, picture->usage / 8)) {
            return true;
        }
    }
    return false;
}

/* Whether the heap has fallen in the last moments, as it does when a script returns. */
static bool has_let_go(const cow_memory *memory, size_t usage)
{
    const cow_memory_point *start = memory->timeline.points;
    const cow_memory_point *point = start + memory->timeline.count;
    if (memory->timeline.count == 0) {
        return false;
    }
    uint64_t end = point[-1].at.allocated;
    size_t low = SIZE_MAX;
    while (--point > start && end - point->at.allocated <= (end - start->at.allocated) / 8) {
        low = point->at.allocated < end - (end - start->at.allocated) / 64
                  ? MIN(low, point->profile.usage)
                  : low;
    }
    return usage < MIN(low, point->profile.usage) / 4 * 3;
}

/* What lines have gained beyond half of what they had. */
static size_t new_growth(const cow_profile *before, const cow_profile *now)
{
    cow_profile grown = *before;
    for (uint32_t i = 0; i < grown.count; i++) {
        grown.lines[i].words += grown.lines[i].words / 2;
    }
    return cow_profile_gain(&grown, now, NULL);
}

static bool shows_a_leak(cow_memory *memory)
{
    cow_dated_picture_set(&memory->at_peak, memory->best);
    cow_dated_picture_set(&memory->last, *cow_memory_latest(memory));
    memory->finding_count = 0;
    cow_leaks_find(memory);
    return memory->finding_count > 0;
}

/* Whether the latest picture is so costly to take again, and so near, that it may stand for the
 * end. A leak is worth its final count. */
static bool will_do(cow_memory *memory, const cow_profile *now)
{
    const cow_picture *picture = cow_memory_latest(memory)->picture;
    if (picture->values < END_VALUES || !memory->best.picture ||
        cow_profile_distance(&picture->profile, now) >= now->usage / 4) {
        return false;
    }
    return picture->values > MANY_VALUES ||
           (memory->best.picture->usage >= memory->peak.usage / 4 * 3 &&
            new_growth(&picture->profile, now) < now->usage / NEW_GROWTH_PART &&
            !shows_a_leak(memory));
}

/* A script that ends, by an error too, leaves its values behind with nothing to hold them. */
static bool shows_only_remains(const cow_picture *picture, const cow_picture *before)
{
    return picture->explained - picture->garbage < (before->explained - before->garbage) / 4 * 3 &&
           picture->usage - (picture->explained - picture->garbage) > picture->usage / 4;
}

void cow_pictures_take_last(bool dying)
{
    if (!cow_listeners_have_stack()) {
        return;
    }
    bool ended = !EG(current_execute_data) || (EG(flags) & EG_FLAGS_IN_SHUTDOWN);
    cow_profile now = cow_profile_take(cow_allocations_ledger(), NULL, cow_allocations_usage());
    bool fresh = is_unchanged(&now) && !(ended && has_table_of_numbers(latest));
    COW_EACH_WATCHING(record) {
        cow_memory *memory = record->memory;
        const cow_dated_picture *before = cow_memory_latest(memory);
        if (before && ((fresh && before->picture == latest) || (CG(unclean_shutdown) && !dying) ||
                       (ended && (has_let_go(memory, now.usage) || will_do(memory, &now))))) {
            continue;
        }
        if (!fresh || (!latest->searched && !memory->best.picture)) {
            take_latest(now.usage, true);
            fresh = true;
        }
        if (!before || !(ended || dying) || !shows_only_remains(latest, before->picture)) {
            keep(record);
        }
    }
    rearm();
}

void cow_pictures_choose(cow_memory *memory, const cow_profile *peak)
{
    const cow_dated_picture *last = cow_memory_latest(memory);
    for (const cow_dated_picture *each = memory->history; last && each <= last; each++) {
        if (is_nearer(each->picture, memory->best.picture, peak)) {
            cow_dated_picture_set(&memory->best, *each);
        }
    }
    cow_dated_picture_set(&memory->at_peak, memory->best);
    cow_dated_picture_set(&memory->last, last ? *last : memory->best);
}

void cow_pictures_leave_ledger(void)
{
    if (latest) {
        cow_profile now = cow_profile_take(cow_allocations_ledger(), NULL, 0);
        replaced = changed_bytes(&now);
        cow_picture_leave_ledger(latest);
    }
}

void cow_pictures_request_end(void)
{
    cow_picture_release(latest);
    cow_graph_free_spare();
    latest = NULL;
    waiting = false;
}
