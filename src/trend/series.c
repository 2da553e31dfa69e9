#include "src/trend/series.h"

#define LEAST_PART 25

/* A branch with one part above this share is shown by its parts. */
#define LARGE_PART 4

static uint32_t add(cow_series *series, uint32_t count, const cow_branch *branch)
{
    for (uint32_t i = 0; i < count; i++) {
        if (series[i].branch->key == branch->key || series[i].branch->address == branch->address ||
            cow_terms_are_equal(series[i].branch->path, branch->path)) {
            return count;
        }
    }
    uint32_t at = count;
    for (; at > 0 && series[at - 1].branch->bytes < branch->bytes; at--) {
        if (at < COW_MAX_SERIES) {
            series[at].branch = series[at - 1].branch;
        }
    }
    if (at < COW_MAX_SERIES) {
        series[at].branch = branch;
    }
    return MIN(count + 1, COW_MAX_SERIES);
}

static uint32_t add_largest(cow_series *series, uint32_t count, const cow_picture *picture)
{
    bool *taken = pecalloc(picture->branch_count + 1, sizeof *taken, true);
    for (uint32_t index = 0; index < picture->branch_count; index++) {
        const cow_branch *branch = &picture->branches[index];
        taken[index] = branch->parent != COW_NO_BRANCH && taken[branch->parent];
        if (!taken[index] && branch->path && branch->bytes >= picture->usage / LEAST_PART &&
            branch->largest_part <= branch->bytes / LARGE_PART) {
            taken[index] = true;
            count = add(series, count, branch);
        }
    }
    pefree(taken, true);
    return count;
}

/* A variable that is handed from one function to the next is one line of the chart. */
static size_t bytes_in(const cow_picture *picture, const cow_branch *branch)
{
    const cow_branch *like = cow_picture_branch_like(picture, branch);
    size_t bytes = like ? like->bytes : 0;
    for (uint32_t i = 0; branch->is_variable && i < picture->branch_count; i++) {
        const cow_branch *other = &picture->branches[i];
        if (other->path && cow_terms_are_equal(other->path, branch->path)) {
            bytes = MAX(bytes, other->bytes);
        }
    }
    return bytes;
}

uint32_t cow_series_find(const cow_memory *memory, cow_series series[COW_MAX_SERIES])
{
    if (!memory->last.picture || !memory->at_peak.picture) {
        return 0;
    }
    uint32_t count = add_largest(series, 0, memory->last.picture);
    count = add_largest(series, count, memory->at_peak.picture);
    for (cow_series *each = series; each < series + count; each++) {
        for (uint32_t i = 0; i < memory->history_count; i++) {
            each->bytes[i] = bytes_in(memory->history[i].picture, each->branch);
        }
    }
    return count;
}
