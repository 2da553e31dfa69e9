#include "src/report/reading.h"

#include "src/report/coverage.h"
#include "src/report/fields.h"

typedef enum {
    ELSEWHERE,
    OUTSIDE,
    REPORT,
    RUN,
    OUTCOMES,
    COVERAGE,
    NOTE_CODES,
    TOTALS,
    COLLECTOR,
    SITES,
    DERIVED,
    SITE,
    MEMORY,
    FINDINGS,
    FINDING,
} part;

/* A NULL key stands for any. */
static const struct {
    part outer;
    part inner;
    const char *key;
} nesting[] = {
    {OUTSIDE, REPORT, NULL},
    {REPORT, RUN, "run"},
    {RUN, OUTCOMES, "outcomes"},
    {REPORT, COVERAGE, "coverage"},
    {COVERAGE, NOTE_CODES, "note_codes"},
    {REPORT, TOTALS, "totals"},
    {REPORT, COLLECTOR, "collector"},
    {REPORT, SITES, "sites"},
    {SITES, SITE, NULL},
    {REPORT, DERIVED, "derived"},
    {DERIVED, SITE, NULL},
    {REPORT, MEMORY, "memory"},
    {MEMORY, FINDINGS, "findings"},
    {FINDINGS, FINDING, NULL},
};

typedef struct {
    part part;
    bool is_flag;
    const char *key;
    size_t offset;
} field;

// clang-format off
#define NUMBER(part, key, member) {part, false, key, offsetof(cow_reading, member)}
#define FLAG(part, key, member) {part, true, key, offsetof(cow_reading, member)}
// clang-format on

static const field fields[] = {
    NUMBER(SITE, "count", site.count),
    NUMBER(SITE, "bytes", site.bytes),
    NUMBER(SITE, "estimated_seconds", site.seconds),
    FLAG(SITE, "needed", site.needed),
    FLAG(SITE, "repeated", site.repeated),
    FLAG(SITE, "quadratic", site.quadratic),
    FLAG(SITE, "exhausted_memory", site.exhausted_memory),
    NUMBER(RUN, "requests", figures.requests),
    NUMBER(RUN, "seconds", figures.wall_seconds),
    NUMBER(RUN, "cpu_seconds", figures.cpu_seconds),
    NUMBER(RUN, "peak_bytes", figures.peak_bytes),
    FLAG(COVERAGE, "strings", figures.sees_strings),
    FLAG(COVERAGE, "rebuilds", figures.sees_rebuilds),
    NUMBER(TOTALS, "copies", figures.copies),
    NUMBER(TOTALS, "bytes", figures.bytes),
    NUMBER(TOTALS, "estimated_seconds", figures.seconds),
    NUMBER(TOTALS, "derived_copies", figures.derived_copies),
    NUMBER(TOTALS, "derived_bytes", figures.derived_bytes),
    NUMBER(TOTALS, "dropped_copies", figures.dropped_copies),
    NUMBER(COLLECTOR, "runs", figures.collector.runs),
    NUMBER(COLLECTOR, "forced", figures.collector.forced),
    NUMBER(COLLECTOR, "seconds", figures.collector.seconds),
    NUMBER(COLLECTOR, "roots", figures.collector.roots),
    NUMBER(COLLECTOR, "freed", figures.collector.freed),
    NUMBER(MEMORY, "peak_bytes", figures.picture_peak_bytes),
    NUMBER(FINDING, "bytes", saving_bytes),
};

cow_reading cow_reading_new(void)
{
    return (cow_reading){.figures = cow_figures_new(), .failure = COW_FAILURES};
}

static part current_part(const cow_reading *reading)
{
    if (reading->depth == 0) {
        return OUTSIDE;
    }
    return reading->depth <= COW_READING_DEPTH ? reading->parts[reading->depth - 1] : ELSEWHERE;
}

static bool is(const char *text, const char *expected)
{
    return text && text[0] == expected[0] && strcmp(text, expected) == 0;
}

bool cow_reading_open(cow_reading *reading, const char *key)
{
    part outer = current_part(reading);
    part inner = ELSEWHERE;
    for (size_t i = 0; outer != ELSEWHERE && i < sizeof nesting / sizeof *nesting; i++) {
        if (nesting[i].outer == outer && (!nesting[i].key || is(key, nesting[i].key))) {
            inner = nesting[i].inner;
        }
    }
    if (inner == SITE) {
        reading->site = (cow_site_figures){.derived = outer == DERIVED};
    }
    if (reading->depth++ < COW_READING_DEPTH) {
        reading->parts[reading->depth - 1] = inner;
    }
    return inner != ELSEWHERE;
}

void cow_reading_close(cow_reading *reading)
{
    cow_figures *figures = &reading->figures;
    part closed = current_part(reading);
    reading->depth--;
    if (closed == SITE) {
        cow_figures_add_site(figures, &reading->site);
    } else if (closed == FINDING) {
        figures->saving_bytes += reading->saving_bytes;
        reading->saving_bytes = 0;
    } else if (closed == REPORT && reading->failure < COW_FAILURES) {
        figures->failures[reading->failure] = MAX(figures->requests, 1);
    }
}

static cow_failure failure_named(const char *name)
{
    cow_failure failure = 0;
    while (failure < COW_FAILURES && !is(name, cow_failure_name(failure))) {
        failure++;
    }
    return failure;
}

static void take_text(cow_reading *reading, part where, const char *key, const char *text)
{
    if (where == RUN && is(key, "outcome")) {
        reading->failure = failure_named(text);
    } else if (where == COVERAGE && is(key, "arrays")) {
        reading->figures.sees_arrays = !is(text, "none");
        reading->figures.sees_all_arrays = is(text, "probe");
    } else if (where == NOTE_CODES) {
        reading->figures.misses_others |= cow_note_hides_copies(text);
    }
}

static void take_field(cow_reading *reading, const field *wanted, const zval *value)
{
    void *member = (char *)reading + wanted->offset;
    if (wanted->is_flag) {
        *(bool *)member = Z_TYPE_P(value) == IS_TRUE;
    } else if (cow_is_number(value)) {
        *(double *)member = cow_as_number(value);
    }
}

void cow_reading_value(cow_reading *reading, const char *key, const zval *value)
{
    part where = current_part(reading);
    if (where == ELSEWHERE) {
        return;
    }
    if (Z_TYPE_P(value) == IS_STRING) {
        take_text(reading, where, key, Z_STRVAL_P(value));
        return;
    }
    if (where == OUTCOMES && failure_named(key) < COW_FAILURES) {
        reading->figures.failures[failure_named(key)] = cow_as_number(value);
    }
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        if (fields[i].part == where && is(key, fields[i].key)) {
            take_field(reading, &fields[i], value);
            return;
        }
    }
}

/* Recurses no deeper than COW_READING_DEPTH. */
static void read_array(cow_reading *reading, const char *key, const zend_array *array)
{
    if (cow_reading_open(reading, key)) {
        const zend_string *name;
        zval *value;
        ZEND_HASH_FOREACH_STR_KEY_VAL((zend_array *)array, name, value) {
            ZVAL_DEREF(value);
            if (Z_TYPE_P(value) == IS_ARRAY) {
                read_array(reading, name ? ZSTR_VAL(name) : NULL, Z_ARR_P(value));
            } else {
                cow_reading_value(reading, name ? ZSTR_VAL(name) : NULL, value);
            }
        }
        ZEND_HASH_FOREACH_END();
    }
    cow_reading_close(reading);
}

cow_figures cow_read_figures(const zend_array *report)
{
    cow_reading reading = cow_reading_new();
    read_array(&reading, NULL, report);
    return reading.figures;
}

cow_site_figures cow_read_site(const zend_array *site, bool derived)
{
    cow_reading reading = cow_reading_new();
    reading.parts[reading.depth++] = derived ? DERIVED : SITES;
    read_array(&reading, NULL, site);
    return reading.site;
}
