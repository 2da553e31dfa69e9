#include "src/summary/reading.h"

#include "src/report/coverage.h"
#include "src/summary/fields.h"

static double measured(const zend_array *map, const char *key)
{
    return cow_is_number(cow_field(map, key)) ? cow_field_number(map, key) : COW_NOT_MEASURED;
}

/* A merged report counts its outcomes, and a single one names its own. */
static void read_run(cow_figures *figures, const zend_array *run)
{
    figures->requests = cow_field_number(run, "requests");
    figures->wall_seconds = cow_field_number(run, "seconds");
    figures->cpu_seconds = measured(run, "cpu_seconds");
    figures->peak_bytes = cow_field_number(run, "peak_bytes");
    for (cow_failure failure = 0; failure < COW_FAILURES; failure++) {
        const char *name = cow_failure_name(failure);
        figures->failures[failure] = cow_field_is(run, "outcome", name)
                                         ? MAX(figures->requests, 1)
                                         : cow_field_number(cow_field_array(run, "outcomes"), name);
    }
}

static void read_coverage(cow_figures *figures, const zend_array *coverage)
{
    figures->sees_arrays =
        cow_field_text(coverage, "arrays") && !cow_field_is(coverage, "arrays", "none");
    figures->sees_all_arrays = cow_field_is(coverage, "arrays", "probe");
    figures->sees_strings = cow_field_flag(coverage, "strings");
    figures->sees_rebuilds = cow_field_flag(coverage, "rebuilds");
    const zval *code;
    ZEND_HASH_FOREACH_VAL(cow_field_array(coverage, "note_codes"), code) {
        figures->misses_others |=
            Z_TYPE_P(code) == IS_STRING && cow_note_hides_copies(Z_STRVAL_P(code));
    }
    ZEND_HASH_FOREACH_END();
}

static void read_totals(cow_figures *figures, const zend_array *totals)
{
    figures->copies = cow_field_number(totals, "copies");
    figures->bytes = cow_field_number(totals, "bytes");
    figures->seconds = cow_field_number(totals, "estimated_seconds");
    figures->derived_copies = measured(totals, "derived_copies");
    figures->derived_bytes = cow_field_number(totals, "derived_bytes");
    figures->dropped_copies = cow_field_number(totals, "dropped_copies");
}

static void read_collector(cow_figures *figures, const zend_array *collector)
{
    figures->collector.runs = cow_field_number(collector, "runs");
    figures->collector.forced = cow_field_number(collector, "forced");
    figures->collector.seconds = cow_field_number(collector, "seconds");
    figures->collector.roots = cow_field_number(collector, "roots");
    figures->collector.freed = cow_field_number(collector, "freed");
}

static void read_memory(cow_figures *figures, const zend_array *memory)
{
    figures->picture_peak_bytes = cow_field_number(memory, "peak_bytes");
    const zval *finding;
    ZEND_HASH_FOREACH_VAL(cow_field_array(memory, "findings"), finding) {
        const zend_string *kind = cow_field_text(cow_as_array(finding), "kind");
        cow_figures_add_finding(figures, kind ? ZSTR_VAL(kind) : "",
                                cow_field_number(cow_as_array(finding), "bytes"));
    }
    ZEND_HASH_FOREACH_END();
}

static void read_sites(cow_figures *figures, zend_array *sites, bool derived)
{
    const zval *entry;
    ZEND_HASH_FOREACH_VAL(sites, entry) {
        if (zend_hash_num_elements(cow_as_array(entry)) > 0) {
            cow_site_figures site = cow_read_site(cow_as_array(entry), derived);
            cow_figures_add_site(figures, &site);
        }
    }
    ZEND_HASH_FOREACH_END();
}

cow_figures cow_read_figures(const zend_array *report)
{
    cow_figures figures = cow_figures_new();
    read_run(&figures, cow_field_array(report, "run"));
    read_coverage(&figures, cow_field_array(report, "coverage"));
    read_totals(&figures, cow_field_array(report, "totals"));
    read_collector(&figures, cow_field_array(report, "collector"));
    read_memory(&figures, cow_field_array(report, "memory"));
    read_sites(&figures, cow_field_array(report, "sites"), false);
    read_sites(&figures, cow_field_array(report, "derived"), true);
    return figures;
}

cow_site_figures cow_read_site(const zend_array *site, bool derived)
{
    return (cow_site_figures){
        .count = cow_field_number(site, "count"),
        .bytes = cow_field_number(site, "bytes"),
        .seconds = cow_field_number(site, "estimated_seconds"),
        .derived = derived,
        .needed = cow_field_flag(site, "needed"),
        .repeated = cow_field_flag(site, "repeated"),
        .quadratic = cow_field_flag(site, "quadratic"),
        .exhausted_memory = cow_field_flag(site, "exhausted_memory"),
    };
}
