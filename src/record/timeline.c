#include "src/record/timeline.h"

/* Neighbours are joined up to this share of the run, summed over its two clocks. Any two of the
 * points that are left span more, so at most 4 / SPAN remain. */
#define SPAN (1.0 / 48)

static double position(const cow_memory_point *point, const cow_timeline *timeline)
{
    cow_instant first = timeline->points[0].at;
    cow_instant last = timeline->points[timeline->count - 1].at;
    return point->at.cpu_seconds / MAX(last.cpu_seconds, 1e-9) +
           (double)(point->at.allocated - first.allocated) /
               (double)MAX(last.allocated - first.allocated, 1);
}

static void join(cow_memory_point *point, const cow_memory_point *next)
{
    point->at = next->at;
    point->low = MIN(point->low, next->low);
    if (next->high >= point->high) {
        point->high = next->high;
        point->spike = next->spike;
    }
    if (next->profile.usage >= point->profile.usage) {
        point->profile = next->profile;
    }
}

/* The first point is the trace's start, and stays as it is. */
static void thin_out(cow_timeline *timeline)
{
    cow_memory_point *points = timeline->points;
    uint32_t kept = 1;
    for (uint32_t index = 2; index < timeline->count; index++) {
        if (position(&points[index], timeline) - position(&points[kept - 1], timeline) <= SPAN) {
            join(&points[kept], &points[index]);
        } else {
            points[++kept] = points[index];
        }
    }
    timeline->count = kept + 1;
}

void cow_timeline_add(cow_timeline *timeline, const cow_memory_point *point)
{
    if (timeline->count == COW_TIMELINE_POINTS) {
        thin_out(timeline);
    }
    /* The points never move: writing a report allocates, and so may add one. */
    if (!timeline->points) {
        timeline->points = safe_pemalloc(COW_TIMELINE_POINTS, sizeof *point, 0, true);
    }
    cow_memory_point *added = &timeline->points[timeline->count++];
    *added = *point;
    if (added > timeline->points) {
        added->at.cpu_seconds = MAX(added->at.cpu_seconds, added[-1].at.cpu_seconds);
    }
}

void cow_timeline_destroy(cow_timeline *timeline)
{
    pefree(timeline->points, true);
}
