#include "src/report/figures.h"

#include "src/report/findings.h"
#include "src/trend/growth.h"

static void add_sites(cow_figures *figures, const cow_table *sites, double scale)
{
    const cow_site *site;
    COW_TABLE_EACH(sites, site) {
        cow_figures_add_site(figures, &(cow_site_figures){
                                          .count = (double)site->count,
                                          .bytes = (double)site->bytes,
                                          .seconds = site->seconds * scale,
                                          .derived = site->kind == COW_DERIVED,
                                          .needed = cow_diagnosis_is_needed(&site->diagnosis),
                                          .repeated = site->repeated,
                                          .quadratic = cow_growth_is_quadratic(site),
                                          .exhausted_memory = site->exhausted_memory,
                                      });
    }
    ZEND_HASH_FOREACH_END();
}

static void add_memory(cow_figures *figures, const cow_memory *memory)
{
    const cow_picture *picture = memory->at_peak.picture;
    figures->picture_peak_bytes = (double)MAX(memory->balance.usage, picture ? picture->usage : 0);
    for (uint32_t i = 0; i < memory->finding_count; i++) {
        const cow_finding *finding = &memory->findings[i];
        cow_figures_add_finding(figures, cow_finding_kind_name(finding->kind),
                                (double)finding->bytes);
    }
}

cow_figures cow_figures_of(const cow_moment *now)
{
    const cow_record *record = now->record;
    cow_figures figures = cow_figures_new();
    figures.requests = 1;
    figures.cpu_seconds = now->cpu_seconds;
    figures.peak_bytes = (double)now->peak_bytes;
    figures.collector.seconds = record->collector.seconds;
    cow_failure failure = cow_failure_named(cow_outcome_name(now->ending.outcome));
    if (failure < COW_FAILURES) {
        figures.failures[failure] = 1;
    }
    add_sites(&figures, &record->sites, now->scale);
    add_sites(&figures, &record->derived, now->scale);
    if (record->memory) {
        add_memory(&figures, record->memory);
    }
    return figures;
}

void cow_write_verdict(cow_writer *out, const cow_figures *figures)
{
    cow_write_list(out, "verdict");
    for (cow_verdict verdict = 0; verdict < COW_VERDICTS; verdict++) {
        if (cow_verdict_holds(figures, verdict)) {
            cow_write_text(out, NULL, cow_verdict_name(verdict));
        }
    }
    cow_write_end(out);
}
