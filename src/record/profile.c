#include "src/record/profile.h"

/* No line below this size, or this part of the heap, is listed. */
#define LEAST_BYTES 4096
#define LEAST_PART 2048

static int larger_first(const void *first, const void *second)
{
    const cow_profile_line *a = first;
    const cow_profile_line *b = second;
    return a->words != b->words ? (a->words < b->words) - (a->words > b->words)
                                : (a->line > b->line) - (a->line < b->line);
}

static int in_line_order(const void *first, const void *second)
{
    const cow_profile_line *a = first;
    const cow_profile_line *b = second;
    return (a->line > b->line) - (a->line < b->line);
}

cow_profile cow_profile_take(const cow_ledger *ledger, const cow_peak *peak, size_t usage)
{
    cow_profile profile = {.usage = usage};
    if (!ledger) {
        return profile;
    }
    cow_profile_line *sums = pecalloc(ledger->source_lines + 1, sizeof *sums, true);
    for (const cow_origin *origin = ledger->origins + 1; origin < ledger->origins + ledger->count;
         origin++) {
        int64_t bytes = cow_ledger_amount(origin, peak).bytes;
        sums[origin->source_line].words += (uint32_t)(MAX(bytes, 0) / 8);
    }
    size_t least = MAX(LEAST_BYTES, usage / LEAST_PART) / 8;
    uint32_t count = 0;
    for (uint32_t line = 1; line <= ledger->source_lines; line++) {
        if (sums[line].words >= least) {
            sums[count++] = (cow_profile_line){line, sums[line].words};
        }
    }
    if (count > COW_PROFILE_LINES) {
        qsort(sums, count, sizeof *sums, larger_first);
        count = COW_PROFILE_LINES;
        qsort(sums, count, sizeof *sums, in_line_order);
    }
    profile.count = count;
    memcpy(profile.lines, sums, count * sizeof *sums);
    pefree(sums, true);
    return profile;
}

size_t cow_profile_bytes(const cow_profile *profile, uint32_t source_line)
{
    const cow_profile_line *found = bsearch(&(cow_profile_line){source_line, 0}, profile->lines,
                                            profile->count, sizeof *found, in_line_order);
    return found ? (size_t)found->words * 8 : 0;
}

size_t cow_profile_gain(const cow_profile *earlier, const cow_profile *later,
                        const cow_profile *also)
{
    size_t gain = 0;
    for (const cow_profile_line *each = later->lines; each < later->lines + later->count; each++) {
        size_t bytes = (size_t)each->words * 8;
        bytes = also ? MIN(bytes, cow_profile_bytes(also, each->line)) : bytes;
        bytes -= MIN(bytes, cow_profile_bytes(earlier, each->line));
        gain += bytes;
    }
    return gain;
}

size_t cow_profile_distance(const cow_profile *a, const cow_profile *b)
{
    int64_t rest = (int64_t)a->usage - (int64_t)b->usage;
    int64_t distance = 0;
    for (uint32_t i = 0, j = 0; i < a->count || j < b->count;) {
        uint32_t line = MIN(i < a->count ? a->lines[i].line : UINT32_MAX,
                            j < b->count ? b->lines[j].line : UINT32_MAX);
        int64_t words = i < a->count && a->lines[i].line == line ? a->lines[i++].words : 0;
        words -= j < b->count && b->lines[j].line == line ? b->lines[j++].words : 0;
        distance += llabs(words) * 8;
        rest -= words * 8;
    }
    return (size_t)(distance + llabs(rest));
}
