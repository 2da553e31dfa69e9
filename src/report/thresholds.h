/* Decides what in a run deserves attention, from the figures of its report. */

#ifndef COW_REPORT_THRESHOLDS_H
#define COW_REPORT_THRESHOLDS_H

#include <stdbool.h>

/* Stands for a figure that a report lacks. */
#define COW_NOT_MEASURED (-1.0)

/* Most serious first. */
typedef enum {
    COW_VERDICT_MEMORY_LIMIT,
    COW_VERDICT_FAILED,
    COW_VERDICT_COPY_TIME,
    COW_VERDICT_GROWTH,
    COW_VERDICT_LEAK,
    COW_VERDICT_MEMORY,
    COW_VERDICT_COLLECTOR,
    COW_VERDICTS
} cow_verdict;

/* The ways of ending early. */
typedef enum {
    COW_FAILURE_MEMORY_LIMIT,
    COW_FAILURE_EXCEPTION,
    COW_FAILURE_FATAL,
    COW_FAILURE_TIME_LIMIT,
    COW_FAILURE_SIGNAL,
    COW_FAILURES
} cow_failure;

typedef struct {
    double count;
    double bytes;
    double seconds;
    bool derived; /* it is in the list of that name */
    bool needed;
    bool repeated;
    bool quadratic;
    bool exhausted_memory;
} cow_site_figures;

typedef struct {
    double requests;
    double failures[COW_FAILURES]; /* how many of the requests ended so */
    double wall_seconds;
    double cpu_seconds; /* may be COW_NOT_MEASURED */
    double peak_bytes;  /* 0 if it was not measured */

    double copies;
    double bytes;
    double seconds;
    double derived_copies; /* may be COW_NOT_MEASURED */
    double derived_bytes;
    double dropped_copies;

    bool sees_arrays;     /* any of them */
    bool sees_all_arrays; /* inside built-ins too */
    bool sees_strings;
    bool sees_rebuilds;
    bool misses_others; /* a note says that some other copies were not counted */

    struct {
        double sites;
        double bytes;
        double seconds;
    } avoidable;
    double cheapest_growing; /* the least seconds of a growing site, or COW_NOT_MEASURED */
    bool copy_exhausted_memory;

    double picture_peak_bytes; /* of the trace alone, and of the request whose findings these are */
    double saving_bytes;
    double leak_bytes;
    double largest_leak_bytes;
    double whole_bytes; /* the part of the savings that streaming would give */

    struct {
        double runs;
        double forced;
        double seconds;
        double roots;
        double freed;
    } collector;
} cow_figures;

/* The figures of an empty report. */
cow_figures cow_figures_new(void);

void cow_figures_add_site(cow_figures *figures, const cow_site_figures *site);

/* `kind` is as a report spells it. */
void cow_figures_add_finding(cow_figures *figures, const char *kind, double bytes);

/* The peak that savings are a share of. */
double cow_figures_peak(const cow_figures *figures);

/* What part of the run this time is: of its CPU time or, where that was not measured, of the time
 * on the clock, which is no less. */
double cow_figures_share(const cow_figures *figures, double seconds);

/* Whether every kind of copying that cowtrace knows could be seen. */
bool cow_figures_are_whole(const cow_figures *figures);

/* Whether so little was copied in so short a run that its share says nothing. */
bool cow_figures_are_too_small(const cow_figures *figures);

/* Whether a change to the program could do away with the site's copies. */
bool cow_site_is_avoidable(const cow_site_figures *site);

/* Whether it is avoidable and quadratic, and has copied enough for that to be more than chance. */
bool cow_site_is_growing(const cow_site_figures *site);

/* Whether the site is one that the verdict `growth` is about. */
bool cow_site_will_matter(const cow_figures *figures, const cow_site_figures *site);

bool cow_collector_frees_little(const cow_figures *figures);

/* Whether most of the peak is leaked. */
bool cow_leaks_are_the_peak(const cow_figures *figures);

/* Whether what the collector scans is a leak, or a list that could be streamed. */
bool cow_collector_is_a_symptom(const cow_figures *figures);

bool cow_verdict_holds(const cow_figures *figures, cow_verdict verdict);
bool cow_verdict_is_empty(const cow_figures *figures);

/* As a report spells them. */
const char *cow_verdict_name(cow_verdict verdict);
const char *cow_failure_name(cow_failure failure);

/* The failure that an outcome's name stands for; COW_FAILURES if it is none. */
cow_failure cow_failure_named(const char *name);

#endif
