#include "src/record/memory.h"

void cow_dated_picture_set(cow_dated_picture *place, cow_dated_picture dated)
{
    if (dated.picture) {
        dated.picture->users++;
    }
    cow_picture_release(place->picture);
    *place = dated;
}

static uint64_t gap_without(const cow_dated_picture *dated)
{
    return dated[1].at.allocated - dated[-1].at.allocated;
}

void cow_memory_remember(cow_memory *memory, cow_dated_picture dated)
{
    cow_dated_picture *history = memory->history;
    if (memory->history_count == COW_MAX_HISTORY) {
        cow_dated_picture *last = &history[--memory->history_count];
        cow_dated_picture *least = history + 1;
        for (cow_dated_picture *each = least; each < last; each++) {
            least = gap_without(each) < gap_without(least) ? each : least;
        }
        cow_picture_release(least->picture);
        memmove(least, least + 1, (size_t)(last - least) * sizeof *least);
    }
    dated.picture->users++;
    history[memory->history_count++] = dated;
}

static bool comes_before(const cow_finding *a, const cow_finding *b)
{
    bool leak = a->kind == COW_FINDING_LEAK;
    return leak != (b->kind == COW_FINDING_LEAK) ? leak : a->bytes > b->bytes;
}

void cow_memory_add_finding(cow_memory *memory, const cow_finding *finding)
{
    uint32_t at = memory->finding_count;
    for (; at > 0 && comes_before(finding, &memory->findings[at - 1]); at--) {
        if (at < COW_MAX_FINDINGS) {
            memory->findings[at] = memory->findings[at - 1];
        }
    }
    if (at < COW_MAX_FINDINGS) {
        memory->findings[at] = *finding;
        memory->finding_count = MIN(memory->finding_count + 1, COW_MAX_FINDINGS);
    }
}

void cow_memory_clear(cow_memory *memory)
{
    cow_picture_release(memory->best.picture);
    cow_picture_release(memory->at_peak.picture);
    cow_picture_release(memory->last.picture);
    cow_picture_release(memory->before_last.picture);
    for (uint32_t i = 0; i < memory->history_count; i++) {
        cow_picture_release(memory->history[i].picture);
    }
    cow_timeline_destroy(&memory->timeline);
    pefree(memory->balance.amounts, true);
}
