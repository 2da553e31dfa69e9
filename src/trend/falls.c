#include "src/trend/falls.h"

/* A profile tells of a moment if it accounts for this share of it. */
#define NEAR 0.85

/* A fall of less than this part of some garbage is no sign of its making. */
#define FALL_PART 64

/* A saving, as a function of what is alive of one line. */
typedef struct {
    uint32_t line; /* 0 if it is the same at all times */
    size_t line_bytes;
    size_t bytes;
    size_t usage; /* it grows no faster than the heap does beyond this */

    uint64_t since; /* there is none before this */

    /* While a whole list is built, the heap would stay at its `baseline`. */
    uint64_t from;
    uint64_t until;
    size_t baseline;
} saving;

static size_t less(size_t a, size_t b)
{
    return a - MIN(a, b);
}

static size_t saved_at(const saving *self, const cow_profile *profile, cow_profile_line spike,
                       size_t usage)
{
    if (self->line_bytes == 0) {
        return self->bytes;
    }
    size_t alive = MAX(cow_profile_bytes(profile, self->line),
                       spike.line == self->line ? (size_t)spike.words * 8 : 0);
    double bytes = (double)self->bytes * (double)alive / (double)self->line_bytes;
    return (size_t)MIN(bytes, (double)(self->bytes + less(usage, self->usage)));
}

static bool is_building(const saving *self, const cow_memory_point *point)
{
    return point->at.allocated > self->from && point[-1].at.allocated < self->until;
}

/* What a point's highest moment would come to; or its profile's, if nothing tells of that. */
static size_t left_at(const saving *self, const cow_memory_point *point)
{
    if (is_building(self, point)) {
        return MIN(point->high, self->baseline);
    }
    if (point->at.allocated < self->since) {
        return point->high;
    }
    size_t spike = (size_t)point->spike.words * 8;
    size_t left = SIZE_MAX;
    for (const cow_memory_point *near = point - 1; near <= point; near++) {
        if ((double)(near->profile.usage + spike) >= (double)point->high * NEAR) {
            left = MIN(
                left, less(point->high, saved_at(self, &near->profile, point->spike, point->high)));
        }
    }
    size_t usage = point->profile.usage;
    return left != SIZE_MAX
               ? left
               : less(usage, saved_at(self, &point->profile, (cow_profile_line){0}, usage));
}

static size_t new_peak(const cow_memory *memory, const saving *self, const cow_profile *peak)
{
    size_t highest = 0;
    size_t at_peak = less(peak->usage, saved_at(self, peak, (cow_profile_line){0}, peak->usage));
    for (uint32_t index = 1; index < memory->timeline.count; index++) {
        const cow_memory_point *point = &memory->timeline.points[index];
        highest = MAX(highest, left_at(self, point));
        at_peak = is_building(self, point) && point->high >= peak->usage ? 0 : at_peak;
    }
    return MAX(highest, at_peak);
}

static size_t unwritten_bytes(const cow_picture *picture, uint32_t index)
{
    return (size_t)((double)picture->findings[index].bytes *
                    cow_picture_unwritten_share(picture, index));
}

/* What another picture would come to without the same values. */
static size_t left_in(const cow_picture *picture, const cow_finding *finding)
{
    if (finding->kind == COW_FINDING_GARBAGE) {
        return less(picture->usage, picture->garbage);
    }
    size_t bytes = 0;
    for (uint32_t i = 0; i < picture->finding_count; i++) {
        const cow_finding *other = &picture->findings[i];
        bool same =
            other->made.file == finding->made.file && other->made.line == finding->made.line;
        bytes += same && other->kind == finding->kind ? unwritten_bytes(picture, i) : 0;
    }
    bytes = MAX(bytes, picture->usage / COW_LEAST_SAVING_PART);
    return picture->searched ? less(picture->usage, bytes) : 0;
}

static bool add(cow_memory *memory, cow_finding finding, size_t peak, size_t left)
{
    finding.bytes = less(peak, left);
    if (finding.bytes < MAX(COW_LEAST_SAVING, peak / COW_LEAST_SAVING_PART)) {
        return false;
    }
    cow_memory_add_finding(memory, &finding);
    return true;
}

/* The building is the unbroken rise that ends where the list is complete. Returns the point before
 * it was begun. */
static const cow_memory_point *find_building(saving *self, const cow_timeline *timeline,
                                             const cow_whole_list *list)
{
    const cow_memory_point *first = timeline->points;
    const cow_memory_point *full = first;
    while (full + 1 < first + timeline->count && full->at.allocated < list->started) {
        full++;
    }
    while (full > first && cow_profile_bytes(&full[-1].profile, self->line) >=
                               self->line_bytes - self->line_bytes / 32) {
        full--;
    }
    const cow_memory_point *start = full;
    while (start > first && start->low > self->baseline + self->bytes / 16 &&
           start[-1].high <= start->high + self->bytes / 8) {
        start--;
    }
    self->from = start->at.allocated;
    self->until =
        MIN(full->at.allocated + (full->at.allocated - self->from) / 16 + 1, list->started);
    return start - (start > first);
}

/* The list whose streaming would lower the peak most. */
typedef struct {
    const cow_whole_list *list; /* or NULL */
    const cow_profile *before;  /* the heap before it was begun */
    size_t left;
} streaming;

static streaming best_streaming(const cow_memory *memory, const cow_profile *peak)
{
    streaming best = {.left = peak->usage};
    for (const cow_whole_list *list = memory->lists; list < memory->lists + memory->list_count;
         list++) {
        saving self = {.line = list->bulk,
                       .line_bytes = list->bulk_bytes,
                       .bytes = list->finding.bytes,
                       .usage = SIZE_MAX,
                       .baseline = less(list->usage, list->finding.bytes)};
        const cow_memory_point *start = find_building(&self, &memory->timeline, list);
        size_t left = list->needed ? SIZE_MAX : new_peak(memory, &self, peak);
        if (left < best.left) {
            best = (streaming){list, &start->profile, left};
        }
    }
    return best;
}

static void add_trimmed_blocks(cow_memory *memory, const cow_profile *peak)
{
    const cow_trimmed_block *blocks = memory->ledger->trimmed;
    for (const cow_trimmed_block *each = blocks; each < blocks + COW_TRIMMED_BLOCKS; each++) {
        if (!each->line) {
            continue;
        }
        saving self = {.line = each->line->source_line,
                       .line_bytes = each->asked,
                       .bytes = each->asked - each->used,
                       .usage = SIZE_MAX};
        cow_finding finding = {.kind = COW_FINDING_OVERSIZED,
                               .oversize = COW_OVERSIZED_BUFFER,
                               .type = IS_STRING,
                               .count = 1,
                               .part = each->used,
                               .whole = each->asked,
                               .made = cow_location_of(each->line),
                               .retainer = COW_NO_RETAINER,
                               .twin = COW_NO_RETAINER};
        if (cow_profile_bytes(peak, self.line) >= each->asked / 2) {
            add(memory, finding, peak->usage, new_peak(memory, &self, peak));
        }
    }
}

static bool shows(const cow_picture *picture, const cow_finding *finding)
{
    for (uint32_t i = 0; i < picture->finding_count; i++) {
        const cow_finding *other = &picture->findings[i];
        if (other->kind == finding->kind && other->made.file == finding->made.file &&
            other->made.line == finding->made.line) {
            /* A table that is still being drained is not rebuilt yet. */
            return other->kind != COW_FINDING_SLACK ||
                   other->part <= finding->part + finding->whole / FALL_PART;
        }
    }
    return finding->kind == COW_FINDING_GARBAGE && !picture->searched &&
           picture->garbage >= finding->bytes / 4;
}

/* Values are in use for long before they are garbage, and a table is full before it is drained. Its
 * line has the same bytes all the while, so only a picture tells. */
static bool was_needed_at_first(const cow_finding *finding)
{
    return finding->kind == COW_FINDING_GARBAGE ||
           (finding->kind == COW_FINDING_SLACK && finding->count <= COW_FEW_TABLES);
}

/* Since the picture before, they were most likely let go when the heap last fell, along with
 * others. The highest moment of that point may have come before the fall. */
static uint64_t needless_since(const cow_memory *memory, const cow_finding *finding)
{
    uint32_t first = 0;
    while (first < memory->history_count && !shows(memory->history[first].picture, finding)) {
        first++;
    }
    const cow_dated_picture *seen =
        first < memory->history_count ? &memory->history[first] : &memory->at_peak;
    uint64_t unseen = first > 0 ? memory->history[first - 1].at.allocated : 0;
    uint64_t since = seen->at.allocated + (finding->kind == COW_FINDING_SLACK);
    for (uint32_t index = 1; index < memory->timeline.count; index++) {
        const cow_memory_point *point = &memory->timeline.points[index];
        bool fell = less(point[-1].profile.usage, point->low) > finding->bytes / FALL_PART;
        /* The heap was higher shortly before the picture, and nothing tells what was garbage then.
         */
        bool overshot = point->at.allocated == seen->at.allocated &&
                        less(point->high, seen->picture->usage) > finding->bytes / FALL_PART;
        if (point->at.allocated > unseen && point->at.allocated <= seen->at.allocated &&
            (fell || overshot)) {
            since = point->at.allocated + 1;
        }
    }
    return since;
}

static size_t peak_without(const cow_memory *memory, const cow_profile *peak, uint32_t index)
{
    const cow_picture *picture = memory->at_peak.picture;
    const cow_finding *finding = &picture->findings[index];
    saving self = {.line = finding->made.source_line,
                   .line_bytes = cow_profile_bytes(&picture->profile, finding->made.source_line),
                   .bytes = unwritten_bytes(picture, index),
                   .usage = picture->usage};
    self.since = was_needed_at_first(finding) ? needless_since(memory, finding) : 0;
    size_t left = self.bytes > 0 ? new_peak(memory, &self, peak) : peak->usage;
    for (uint32_t other = 0; other < memory->history_count; other++) {
        if (memory->history[other].picture != picture) {
            left = MAX(left, left_in(memory->history[other].picture, finding));
        }
    }
    return left;
}

/* Garbage is on no list. */
static bool came_with(const streaming *stream, const cow_finding *finding)
{
    return stream->list && finding->kind != COW_FINDING_GARBAGE &&
           cow_profile_bytes(stream->before, finding->made.source_line) < finding->bytes / 2;
}

/* The picture may be from while the list was being built, or from another time altogether. */
static uint32_t retainer_of(const cow_picture *picture, const cow_whole_list *list)
{
    for (uint32_t i = 0; picture && i < picture->branch_count; i++) {
        const cow_branch *branch = &picture->branches[i];
        if (branch->address == list->address && branch->count == 1 && branch->grown &&
            branch->grown->source_line == list->finding.stored.source_line) {
            return branch->retainer;
        }
    }
    return COW_NO_RETAINER;
}

void cow_falls_find(cow_memory *memory, const cow_profile *peak)
{
    const cow_picture *picture = memory->at_peak.picture;
    uint32_t count = picture ? picture->finding_count : 0;
    streaming stream = {0};
    if (memory->ledger && memory->timeline.count > 0) {
        stream = best_streaming(memory, peak);
        add_trimmed_blocks(memory, peak);
    }
    size_t left[COW_MAX_FINDINGS];
    size_t within = 0;
    for (uint32_t i = 0; i < count; i++) {
        left[i] = peak_without(memory, peak, i);
        bool inside = came_with(&stream, &picture->findings[i]);
        within = MAX(within, inside ? less(peak->usage, left[i]) : 0);
    }
    /* What lies in a list goes with it. But streaming is the larger change, and must gain more. */
    bool streams = stream.list && within < less(peak->usage, stream.left) / 8 * 7;
    if (streams) {
        cow_finding finding = stream.list->finding;
        finding.name = stream.list->name.size > 0 ? &stream.list->name : NULL;
        finding.retainer = retainer_of(picture, stream.list);
        streams = add(memory, finding, peak->usage, stream.left);
    }
    for (uint32_t i = 0; i < count; i++) {
        if (!streams || !came_with(&stream, &picture->findings[i])) {
            add(memory, picture->findings[i], peak->usage, left[i]);
        }
    }
}
