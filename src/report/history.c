#include "src/report/history.h"

#include "src/report/findings.h"
#include "src/trend/series.h"

#include <math.h>

static void write_seconds(cow_writer *out, const char *key, cow_instant at)
{
    cow_write_float(out, key, round(at.cpu_seconds * 1e6) / 1e6);
}

/* Writing may add points, and so move them. */
static void write_timeline(cow_writer *out, const cow_timeline *timeline)
{
    struct {
        cow_instant at;
        size_t low;
        size_t high;
    } points[COW_TIMELINE_POINTS];
    uint32_t count = timeline->count;
    for (uint32_t i = 0; i < count; i++) {
        points[i].at = timeline->points[i].at;
        points[i].low = timeline->points[i].low;
        points[i].high = timeline->points[i].high;
    }
    cow_write_list(out, "timeline");
    for (uint32_t i = 0; i < count; i++) {
        cow_write_map(out, NULL);
        write_seconds(out, "cpu_seconds", points[i].at);
        cow_write_count(out, "low", points[i].low);
        cow_write_count(out, "high", points[i].high);
        cow_write_end(out);
    }
    cow_write_end(out);
}

void cow_write_history(cow_writer *out, const cow_memory *memory)
{
    cow_series series[COW_MAX_SERIES];
    cow_instant times[COW_MAX_HISTORY];
    uint32_t paths = cow_series_find(memory, series);
    uint32_t pictures = memory->history_count;
    for (uint32_t i = 0; i < pictures; i++) {
        times[i] = memory->history[i].at;
    }
    write_timeline(out, &memory->timeline);
    cow_write_map(out, "history");
    cow_write_list(out, "cpu_seconds");
    for (uint32_t i = 0; i < pictures; i++) {
        write_seconds(out, NULL, times[i]);
    }
    cow_write_end(out);
    cow_write_list(out, "paths");
    for (const cow_series *each = series; each < series + paths; each++) {
        cow_write_map(out, NULL);
        cow_write_term(out, "path", each->branch->path);
        cow_write_list(out, "bytes");
        for (uint32_t i = 0; i < pictures; i++) {
            cow_write_count(out, NULL, each->bytes[i]);
        }
        cow_write_end(out);
        cow_write_end(out);
    }
    cow_write_end(out);
    cow_write_end(out);
}
