#include "src/trend/leaks.h"

#include "src/engine/sizes.h"

/* A leak has a tenth of its bytes by this share of the run. The share is generous because a
 * framework may take long to boot. */
#define LATEST_START 0.7
#define LATEST_START_OF_VARIABLE 0.4

/* It is still gaining at these shares of the two clocks, and never rests for this long. */
#define EARLIEST_END 0.85
#define EARLIEST_END_IN_CPU_TIME 0.7
#define LONGEST_REST 0.35

/* Less CPU time than this says nothing. */
#define NOISE_SECONDS 0.01

#define NEARLY_ALL 0.97

/* What the code was about to do while a branch had less than this part of its bytes says nothing.
 */
#define EARLY_PART 8

/* With no memory_limit, a limit on a container counts as one up to this size. */
#define LARGEST_BOUND 1073741824.0

/* Leaks are established if the largest, or all together, are this much of what the heap gained. */
#define SURE_SHARE 0.25
#define SURE_SHARE_OF_ALL 0.5

/* How one line's live bytes went, up to where the program let go of them. */
typedef struct {
    const cow_memory_point *points;
    uint32_t line;
    uint32_t top; /* the last point with the most */
    size_t held;
} course;

static size_t bytes_at(const course *line, uint32_t index)
{
    return cow_profile_bytes(&line->points[index].profile, line->line);
}

static double allocated_at(const course *line, uint32_t index)
{
    return (double)(line->points[index].at.allocated - line->points[0].at.allocated);
}

static course course_of(const cow_memory *memory, const cow_dated_picture *last,
                        uint32_t source_line)
{
    course line = {.points = memory->timeline.points, .line = source_line};
    for (uint32_t index = 0; index < memory->timeline.count; index++) {
        size_t bytes = bytes_at(&line, index);
        if (line.points[index].at.allocated > last->at.allocated && bytes < line.held / 2) {
            break;
        }
        if (bytes >= line.held || line.points[index].at.allocated <= last->at.allocated) {
            line.held = bytes;
            line.top = index;
        }
    }
    return line;
}

/* The first point from which on the line always has this share of what it ends with. */
static uint32_t reaches(const course *line, double share)
{
    uint32_t index = line->top;
    while (index > 0 && (double)bytes_at(line, index - 1) >= (double)line->held * share) {
        index--;
    }
    return index;
}

static bool gave_most_back(const course *line)
{
    size_t most = 0;
    for (uint32_t index = 0; index < line->top; index++) {
        most = MAX(most, bytes_at(line, index));
        if (most >= line->held / 3 && bytes_at(line, index) < most / 2) {
            return true;
        }
    }
    return false;
}

static double longest_rest(const course *line, uint32_t from, uint32_t to)
{
    double longest = 0;
    for (uint32_t index = from; index <= to; index++) {
        if (bytes_at(line, index) > bytes_at(line, from) + line->held / 100) {
            longest = MAX(longest, allocated_at(line, index - 1) - allocated_at(line, from));
            from = index;
        }
    }
    return longest;
}

/* When the last entry came, by one clock. `stretch` is 1 where the line gains with each entry. A
 * table that doubles has so many times the entries that it had when it last did, and had an eighth
 * of those at `start`. */
static double last_gain(double start, double full, double stretch)
{
    return full + (full - start) * (stretch - 1) * 8 / 7;
}

static bool gains_throughout(const cow_timeline *timeline, const course *line, double stretch,
                             double latest_start)
{
    const cow_memory_point *points = line->points;
    uint32_t end = timeline->count - 1;
    uint32_t start = reaches(line, 0.1);
    uint32_t full = reaches(line, NEARLY_ALL);
    double allocated = allocated_at(line, end);
    double seconds = points[end].at.cpu_seconds;
    double gaining = last_gain(points[start].at.cpu_seconds, points[full].at.cpu_seconds, stretch);
    if (last_gain(allocated_at(line, start), allocated_at(line, full), stretch) <
            allocated * EARLIEST_END ||
        (gaining < seconds * EARLIEST_END_IN_CPU_TIME && seconds - gaining > NOISE_SECONDS)) {
        return false;
    }
    return allocated_at(line, start) <= allocated * latest_start && start < full &&
           (stretch > 1 || longest_rest(line, start, full) <= allocated * LONGEST_REST);
}

static bool was_there_before(const course *line, cow_profile_line other, uint32_t until)
{
    for (uint32_t index = 0; index < until; index++) {
        const cow_memory_point *point = &line->points[index];
        if (cow_profile_bytes(&point->profile, other.line) / 8 >= other.words / 4 ||
            (point->spike.line == other.line && point->spike.words >= other.words / 4)) {
            return true;
        }
    }
    return false;
}

/* Whether lines that had done little until then make about as much once it is complete, as in
 * putting the pages of a document together. */
static bool is_made_into_more(const cow_timeline *timeline, const course *line, size_t bytes)
{
    uint32_t full = reaches(line, NEARLY_ALL);
    for (uint32_t index = full; index < timeline->count; index++) {
        const cow_profile *profile = &line->points[index].profile;
        size_t made = 0;
        for (const cow_profile_line *each = profile->lines; each < profile->lines + profile->count;
             each++) {
            size_t own = (size_t)each->words * 8;
            made += own >= bytes / 8 && !was_there_before(line, *each, full) ? own : 0;
        }
        if (made >= bytes / 4 * 3) {
            return true;
        }
    }
    return false;
}

/* What the history has of one branch. */
typedef struct {
    const cow_dated_picture *last; /* the one that the branch is of */
    const cow_branch *earlier;     /* about half as large, or else the first; or NULL */
    const cow_picture *picture;
    const cow_branch *early; /* the same at half of that */
    const cow_picture *early_picture;
    cow_filling filling;
    double full_bytes;       /* at the limit that its keeper sets, or 0 */
    const cow_origin *grown; /* the likeliest of the lines that made room in it */
    bool shrank;
    bool used_later;
    uint32_t least_used;
} past;

/* How many calls of one stack are in another. */
static uint32_t calls_in_common(const cow_origin *one, const cow_origin *other)
{
    uint32_t common = 0;
    for (uint32_t i = 0; one && one->stack && i < one->stack->depth; i++) {
        bool found = one->stack->callers[i].function == other->function;
        for (uint32_t j = 0; other->stack && j < other->stack->depth && !found; j++) {
            found = one->stack->callers[i].function == other->stack->callers[j].function;
        }
        common += found;
    }
    return common;
}

/* The latest picture tells best, but code that is no longer running may be gone by then. */
static void note_filling(cow_filling *known, const cow_filling *later, bool has_stack)
{
    if (later->store.function || has_stack) {
        known->store = later->store;
        known->call = later->call;
    }
    if (later->flag && (later->is_call || !known->is_call)) {
        known->flag = later->flag;
        known->enabled = later->enabled;
        known->is_call = later->is_call;
    }
    known->emptier = later->emptier ? later->emptier : known->emptier;
}

static past past_of(const cow_memory *memory, const cow_dated_picture *last,
                    const cow_branch *branch)
{
    past seen = {.last = last};
    size_t most = 0;
    for (uint32_t i = 0; i < memory->history_count; i++) {
        const cow_picture *picture = memory->history[i].picture;
        bool is_last = picture == last->picture;
        const cow_branch *like = is_last ? branch : cow_picture_branch_like(picture, branch);
        if (!like) {
            continue;
        }
        if (!is_last && (!seen.earlier || like->bytes <= branch->bytes / 3 * 2)) {
            seen.earlier = like;
            seen.picture = picture;
        }
        if (!is_last && like->bytes <= branch->bytes / 3) {
            seen.early = like;
            seen.early_picture = picture;
        }
        seen.shrank |= most >= branch->bytes / 3 && like->bytes < most / 2;
        most = MAX(most, like->bytes);
        /* Any line that adds to a table may be the one to double it. The line that leaks runs in
         * the calls that make the values. */
        if (like->grown && (!seen.grown || calls_in_common(like->grown, branch->bulk) >=
                                               calls_in_common(seen.grown, branch->bulk))) {
            seen.grown = like->grown;
        }
        if (like->bytes >= branch->bytes / EARLY_PART) {
            seen.used_later |= like->used_later;
            seen.full_bytes = like->room * (double)like->bytes;
            note_filling(&seen.filling, &like->filling,
                         picture->taken.file && like->grown && like->grown->stack);
        }
        seen.least_used = seen.least_used ? seen.least_used : like->least_used;
        if (is_last) {
            break;
        }
    }
    return seen;
}

static double gained_share(uint64_t before, uint64_t after)
{
    return after > before ? (double)(after - before) / (double)after : 0;
}

/* Whether a count has kept pace with the bytes. If not, something further down has gained them. */
static bool keeps_pace(uint64_t before, uint64_t after, double bytes_gained)
{
    return after >= before + COW_LEAST_LEAK_ENTRIES &&
           gained_share(before, after) >= bytes_gained / 2;
}

/* Sets `store`, `count` and `bytes`, as of the picture. Returns false if it has gained no entries.
 */
static bool count_entries(cow_finding *leak, const cow_branch *branch, const cow_branch *before)
{
    double gained = gained_share(before->bytes, branch->bytes);
    leak->bytes = branch->bytes;
    if (gained < 0.1 || branch->largest_part > branch->bytes / 2) {
        return false;
    }
    if (keeps_pace(before->count, branch->count, gained) &&
        (before->count > 0 || branch->elements < branch->count * COW_LEAST_LEAK_ENTRIES)) {
        bool closures = branch->class_name && strcmp(branch->class_name, "Closure") == 0;
        leak->store = !branch->is_registry ? COW_STORE_PROPERTY
                      : closures           ? COW_STORE_CALLBACKS
                                           : COW_STORE_LIST;
        leak->count = branch->count;
        leak->type = branch->type;
        leak->class_name = branch->class_name;
        return true;
    }
    leak->store = branch->store;
    leak->count = branch->type == IS_STRING ? 1 : branch->elements;
    leak->type = branch->type == IS_STRING ? IS_STRING : branch->entry_type;
    leak->class_name = branch->entry_class;
    return branch->type == IS_STRING ? before->count > 0
                                     : keeps_pace(before->elements, branch->elements, gained);
}

/* The last picture may be from before the end. The rest came at the rate that the line shows. */
static void carry_on(cow_finding *leak, const course *line, const cow_picture *last,
                     const past *seen)
{
    size_t pictured = cow_profile_bytes(&last->profile, line->line);
    size_t before = seen->earlier ? cow_profile_bytes(&seen->picture->profile, line->line) : 0;
    size_t gained = leak->bytes - (seen->earlier ? seen->earlier->bytes : 0);
    if (line->held > pictured && pictured > before) {
        double more =
            (double)(line->held - pictured) / (double)(pictured - before) * (double)gained;
        more = MIN(more, (double)line->points[line->top].profile.usage - (double)leak->bytes);
        double factor = 1 + MAX(more, 0) / (double)leak->bytes;
        leak->bytes = (size_t)((double)leak->bytes * factor);
        leak->count =
            leak->store == COW_STORE_STRING ? 1 : (uint64_t)((double)leak->count * factor);
        leak->estimated = factor > 1.001;
    }
}

static cow_location storing_line(const cow_finding *leak, const cow_branch *branch,
                                 const cow_branch *parent, const past *seen)
{
    cow_location line = leak->store == COW_STORE_PROPERTY || branch->is_registry ? branch->assigned
                        : leak->filling.store.function ? cow_location_of_frame(leak->filling.store)
                                                       : cow_location_of(seen->grown);
    if (!line.file && parent && leak->store == COW_STORE_PROPERTY) {
        line = cow_location_of(parent->grown);
    }
    return line.file ? line : leak->made;
}

/* How much later than its line's last gain the last entry came. */
static double stretch_of(const cow_finding *leak, const cow_branch *branch)
{
    size_t capacity = cow_capacity_for(leak->count);
    bool mostly_table =
        branch->type == IS_ARRAY && branch->count == 1 && branch->grown &&
        branch->grown->whole == branch->bulk->whole &&
        branch->bytes < 2 * cow_table_bytes(capacity, branch->store == COW_STORE_LIST);
    return mostly_table ? 2.0 * (double)leak->count / (double)capacity : 1;
}

/* What objects written in C keep to themselves is on no path. It goes with a leak that is nearly
 * all else that the heap has gained. */
static void add_unexplained(cow_finding *leak, const cow_picture *last, const past *seen)
{
    if (!seen->earlier) {
        return;
    }
    double gained = (double)(leak->bytes - seen->earlier->bytes);
    double explained = (double)last->explained - (double)seen->picture->explained;
    double unexplained = (double)last->usage - (double)seen->picture->usage - explained;
    if (unexplained > 0 && gained >= explained * 0.8) {
        leak->bytes += MIN((size_t)((double)leak->bytes * unexplained / MAX(explained, gained)),
                           last->usage - last->explained);
    }
}

static bool is_bounded(const cow_memory *memory, const past *seen)
{
    return seen->full_bytes > 0 &&
           seen->full_bytes <= (memory->limit > 0 ? (double)memory->limit : LARGEST_BOUND);
}

static size_t least_usage(const course *line, uint32_t from, uint32_t to)
{
    size_t least = SIZE_MAX;
    for (uint32_t index = from; index <= to; index++) {
        least = MIN(least, line->points[index].profile.usage);
    }
    return least;
}

/* Its part in what the heap has gained for good in the second half of the run, or since it began.
 */
static double share_of_growth(const course *line, size_t bytes)
{
    uint32_t start = reaches(line, 0.1);
    while (allocated_at(line, start) < allocated_at(line, line->top) / 2) {
        start++;
    }
    uint32_t part = (line->top - start) / 4;
    size_t before = least_usage(line, start, start + part);
    size_t after = least_usage(line, line->top - part, line->top);
    double share = ((double)bytes_at(line, line->top - part) - (double)bytes_at(line, start)) /
                   (double)line->held;
    double gained = MAX(share, 0.25) * (double)bytes;
    return gained / MAX((double)after - (double)before, gained);
}

/* Whether a branch that gains entries is a leak. If so, completes its figures. */
static bool judge(cow_finding *leak, const cow_memory *memory, const cow_branch *branch,
                  const past *seen)
{
    course line = course_of(memory, seen->last, branch->bulk->source_line);
    if (seen->shrank || seen->used_later || branch->is_complete || line.held == 0 ||
        is_bounded(memory, seen) || (line.held <= branch->bytes * 2 && gave_most_back(&line)) ||
        !gains_throughout(&memory->timeline, &line, stretch_of(leak, branch),
                          branch->is_variable ? LATEST_START_OF_VARIABLE : LATEST_START)) {
        return false;
    }
    cow_finding pictured = *leak;
    add_unexplained(&pictured, seen->last->picture, seen);
    carry_on(leak, &line, seen->last->picture, seen);
    leak->bytes = (size_t)((double)leak->bytes * (double)pictured.bytes / (double)branch->bytes);

    /* A list of listeners is gone over all the time. A result is gone over once it is complete. */
    double share = (double)branch->most_elements / (double)MAX(branch->elements, 1);
    if (leak->store != COW_STORE_PROPERTY && seen->least_used > 0 &&
        seen->least_used >= (double)leak->count * share * 0.9) {
        return false;
    }
    if (is_made_into_more(&memory->timeline, &line, leak->bytes)) {
        return false;
    }
    const cow_memory_point *top = &line.points[line.top];
    double seconds = top->at.cpu_seconds - line.points[reaches(&line, 0.1)].at.cpu_seconds;
    leak->bytes_per_second = seconds > 0 ? 0.9 * (double)leak->bytes / seconds : 0;
    leak->growth_share = share_of_growth(&line, leak->bytes);
    leak->usage = top->profile.usage;
    leak->bytes = MIN(leak->bytes, leak->usage);
    return leak->bytes >= COW_LEAST_LEAK;
}

static void place(cow_finding *leak, const cow_memory *memory, const cow_branch *branch,
                  const past *seen)
{
    const cow_picture *last = seen->last->picture;
    const cow_picture *peak = memory->at_peak.picture;
    const cow_branch *like = peak == last ? NULL : cow_picture_branch_like(peak, branch);
    leak->retainer = peak == last ? branch->retainer : like ? like->retainer : COW_NO_RETAINER;
    leak->name = branch->name;
    leak->path = branch->path;
    leak->closure = branch->closure;
    leak->filling = leak->store == COW_STORE_PROPERTY ? (cow_filling){0} : seen->filling;
    leak->made = cow_location_of(branch->bulk);
    leak->stored = storing_line(
        leak, branch, branch->parent == COW_NO_BRANCH ? NULL : &last->branches[branch->parent],
        seen);
}

/* One property of several objects, each on a path of its own, is one leak. */
static void add(cow_memory *memory, cow_finding leak)
{
    for (cow_finding *other = memory->findings; other < memory->findings + memory->finding_count;
         other++) {
        if (cow_terms_are_equal(other->path, leak.path) && other->stored.file == leak.stored.file &&
            other->stored.line == leak.stored.line) {
            cow_finding smaller = other->bytes < leak.bytes ? *other : leak;
            leak = other->bytes < leak.bytes ? leak : *other;
            leak.bytes += smaller.bytes;
            leak.count += smaller.count;
            leak.growth_share += smaller.growth_share;
            leak.bytes_per_second += smaller.bytes_per_second;
            memmove(other, other + 1,
                    (size_t)(memory->findings + --memory->finding_count - other) * sizeof *other);
            break;
        }
    }
    cow_memory_add_finding(memory, &leak);
}

static bool is_gone_in(const cow_picture *picture, const cow_branch *branch)
{
    const cow_branch *like = cow_picture_branch_like(picture, branch);
    return !like || like->bytes < branch->bytes / 2;
}

/* With `after`, only for the branches that are gone in that picture. */
static void find_in(cow_memory *memory, const cow_dated_picture *dated, const cow_picture *after)
{
    static const cow_branch nothing;
    const cow_picture *last = dated->picture;
    bool *settled = pecalloc(last->branch_count + 1, sizeof *settled, true);
    for (uint32_t index = 0; index < last->branch_count; index++) {
        const cow_branch *branch = &last->branches[index];
        cow_finding leak = {.kind = COW_FINDING_LEAK, .twin = COW_NO_RETAINER};
        settled[index] = branch->parent != COW_NO_BRANCH && settled[branch->parent];
        if (settled[index] || !branch->name || !branch->bulk) {
            continue;
        }
        /* Its new entries explain what all under it has gained, leak or not. */
        past seen = past_of(memory, dated, branch);
        settled[index] = count_entries(&leak, branch, seen.earlier ? seen.earlier : &nothing);
        /* Each entry may have grown at one moment, as when the collector builds property tables. */
        if (!settled[index] && seen.early && count_entries(&leak, branch, seen.early)) {
            settled[index] = true;
            seen.earlier = seen.early;
            seen.picture = seen.early_picture;
        }
        if (settled[index] && (!after || is_gone_in(after, branch)) &&
            judge(&leak, memory, branch, &seen)) {
            place(&leak, memory, branch, &seen);
            add(memory, leak);
        }
    }
    pefree(settled, true);
}

/* A worker that has warmed up gains little but its leaks. A tool that reads ever more fills many
 * caches and loads ever more code, and one run cannot tell which of them would stop. */
static void mark_tentative(cow_memory *memory)
{
    double all = 0;
    for (uint32_t i = 0; i < memory->finding_count; i++) {
        all += memory->findings[i].growth_share;
    }
    bool doubted = all < SURE_SHARE_OF_ALL && memory->findings[0].growth_share < SURE_SHARE;
    for (cow_finding *leak = memory->findings; leak < memory->findings + memory->finding_count;
         leak++) {
        leak->tentative = doubted && leak->growth_share < SURE_SHARE;
    }
}

void cow_leaks_find(cow_memory *memory)
{
    const cow_picture *last = memory->last.picture;
    if (!last || !memory->at_peak.picture || memory->timeline.count < 2) {
        return;
    }
    find_in(memory, &memory->last, NULL);
    /* A script that has ended has run its destructors, and those may have emptied a buffer. */
    if (!last->taken.file && memory->history_count > 1) {
        cow_dated_picture_set(&memory->before_last, memory->history[memory->history_count - 2]);
        find_in(memory, &memory->before_last, last);
    }
    mark_tentative(memory);
}
