#include "src/report/thresholds.h"

#include <string.h>

#define MEGABYTE (1024.0 * 1024)

#define NOTABLE_TIME_SHARE 0.05
#define NOTABLE_SAVING_SHARE 0.2

/* One copy is a large share of a run of microseconds. Under both of these a share says nothing. */
#define LEAST_SECONDS 0.001
#define LEAST_BYTES (MEGABYTE / 4)

/* A collector that finds mostly garbage frees a value for each root or so, and each in well under a
 * microsecond. */
#define LEAST_FREED_PER_ROOT 0.25
#define LEAST_FREED_PER_SECOND 500000

cow_figures cow_figures_new(void)
{
    return (cow_figures){
        .cpu_seconds = COW_NOT_MEASURED,
        .derived_copies = COW_NOT_MEASURED,
        .cheapest_growing = COW_NOT_MEASURED,
    };
}

bool cow_site_is_avoidable(const cow_site_figures *site)
{
    return !site->needed && (site->repeated || !site->derived);
}

bool cow_site_is_growing(const cow_site_figures *site)
{
    return cow_site_is_avoidable(site) && site->quadratic && site->bytes >= MEGABYTE;
}

void cow_figures_add_site(cow_figures *figures, const cow_site_figures *site)
{
    figures->copy_exhausted_memory |= site->exhausted_memory;
    if (cow_site_is_avoidable(site)) {
        figures->avoidable.sites++;
        figures->avoidable.bytes += site->bytes;
        figures->avoidable.seconds += site->seconds;
    }
    if (cow_site_is_growing(site) &&
        (figures->cheapest_growing < 0 || site->seconds < figures->cheapest_growing)) {
        figures->cheapest_growing = site->seconds;
    }
}

void cow_figures_add_finding(cow_figures *figures, const char *kind, double bytes)
{
    if (strcmp(kind, "leak") == 0) {
        figures->leak_bytes += bytes;
        figures->largest_leak_bytes =
            bytes > figures->largest_leak_bytes ? bytes : figures->largest_leak_bytes;
        return;
    }
    figures->saving_bytes += bytes;
    figures->whole_bytes += strcmp(kind, "whole") == 0 ? bytes : 0;
}

double cow_figures_peak(const cow_figures *figures)
{
    return figures->picture_peak_bytes > 0 ? figures->picture_peak_bytes : figures->peak_bytes;
}

double cow_figures_share(const cow_figures *figures, double seconds)
{
    double whole = figures->cpu_seconds >= 0 ? figures->cpu_seconds : figures->wall_seconds;
    return whole > 0 ? seconds / whole : 0;
}

bool cow_figures_are_whole(const cow_figures *figures)
{
    return figures->sees_all_arrays && figures->sees_strings && figures->sees_rebuilds &&
           figures->derived_copies >= 0 && figures->dropped_copies == 0 && !figures->misses_others;
}

static bool is_notable(const cow_figures *figures, double seconds)
{
    return cow_figures_share(figures, seconds) >= NOTABLE_TIME_SHARE;
}

static bool is_costly(const cow_figures *figures, double seconds, double bytes)
{
    return is_notable(figures, seconds) && (seconds >= LEAST_SECONDS || bytes >= LEAST_BYTES);
}

bool cow_figures_are_too_small(const cow_figures *figures)
{
    bool avoidable = figures->avoidable.sites > 0;
    double seconds = avoidable ? figures->avoidable.seconds : figures->seconds;
    double bytes = avoidable ? figures->avoidable.bytes : figures->bytes;
    return is_notable(figures, seconds) && !is_costly(figures, seconds, bytes);
}

bool cow_site_will_matter(const cow_figures *figures, const cow_site_figures *site)
{
    return cow_site_is_growing(site) && !is_notable(figures, site->seconds);
}

bool cow_collector_frees_little(const cow_figures *figures)
{
    return figures->collector.freed < figures->collector.roots * LEAST_FREED_PER_ROOT ||
           figures->collector.freed < figures->collector.seconds * LEAST_FREED_PER_SECOND;
}

bool cow_leaks_are_the_peak(const cow_figures *figures)
{
    return cow_verdict_holds(figures, COW_VERDICT_LEAK) &&
           figures->leak_bytes >= cow_figures_peak(figures) / 2;
}

bool cow_collector_is_a_symptom(const cow_figures *figures)
{
    return cow_verdict_holds(figures, COW_VERDICT_LEAK) ||
           figures->whole_bytes > cow_figures_peak(figures) * NOTABLE_SAVING_SHARE;
}

static bool failed_otherwise(const cow_figures *figures)
{
    for (cow_failure failure = 0; failure < COW_FAILURES; failure++) {
        if (failure != COW_FAILURE_MEMORY_LIMIT && figures->failures[failure] > 0) {
            return true;
        }
    }
    return false;
}

bool cow_verdict_holds(const cow_figures *figures, cow_verdict verdict)
{
    switch (verdict) {
        case COW_VERDICT_MEMORY_LIMIT:
            return figures->failures[COW_FAILURE_MEMORY_LIMIT] > 0 ||
                   figures->copy_exhausted_memory;
        case COW_VERDICT_FAILED:
            return failed_otherwise(figures);
        case COW_VERDICT_COPY_TIME:
            return is_costly(figures, figures->avoidable.seconds, figures->avoidable.bytes);
        case COW_VERDICT_GROWTH:
            return figures->cheapest_growing >= 0 &&
                   !is_notable(figures, figures->cheapest_growing);
        case COW_VERDICT_LEAK:
            return figures->largest_leak_bytes >= MEGABYTE;
        case COW_VERDICT_MEMORY:
            return figures->saving_bytes >= MEGABYTE &&
                   figures->saving_bytes >= cow_figures_peak(figures) * NOTABLE_SAVING_SHARE;
        case COW_VERDICT_COLLECTOR:
            return is_costly(figures, figures->collector.seconds, 0);
        default:
            return false;
    }
}

bool cow_verdict_is_empty(const cow_figures *figures)
{
    bool empty = true;
    for (cow_verdict verdict = 0; verdict < COW_VERDICTS; verdict++) {
        empty &= !cow_verdict_holds(figures, verdict);
    }
    return empty;
}

const char *cow_verdict_name(cow_verdict verdict)
{
    static const char *const names[] = {
        [COW_VERDICT_MEMORY_LIMIT] = "memory-limit",
        [COW_VERDICT_FAILED] = "failed",
        [COW_VERDICT_COPY_TIME] = "copy-time",
        [COW_VERDICT_GROWTH] = "growth",
        [COW_VERDICT_LEAK] = "leak",
        [COW_VERDICT_MEMORY] = "memory",
        [COW_VERDICT_COLLECTOR] = "collector",
    };
    return names[verdict];
}

const char *cow_failure_name(cow_failure failure)
{
    static const char *const names[] = {
        [COW_FAILURE_MEMORY_LIMIT] = "memory-limit",
        [COW_FAILURE_EXCEPTION] = "exception",
        [COW_FAILURE_FATAL] = "fatal",
        [COW_FAILURE_TIME_LIMIT] = "time-limit",
        [COW_FAILURE_SIGNAL] = "signal",
    };
    return names[failure];
}

cow_failure cow_failure_named(const char *name)
{
    cow_failure failure = 0;
    while (failure < COW_FAILURES && strcmp(name, cow_failure_name(failure)) != 0) {
        failure++;
    }
    return failure;
}
