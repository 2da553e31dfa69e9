#include "src/advice/diagnose.h"

#include "src/advice/causes.h"
#include "src/advice/checks.h"
#include "src/holders/holders.h"
#include "src/heap/reader.h"
#include "src/trend/bounds.h"

/* A site is looked at again when its bytes have grown this many times over. */
#define GROWTH_FACTOR 4

/* A scan may spend a base, and a unit for so many bytes that the site has copied, which ties the
 * cost of scanning to that of the copying. The record's credit lets the first scans of a run go
 * further. A site that has gone further is not scanned again until its bytes have caught up. */
#define BASE_BUDGET 1500
#define BYTES_PER_UNIT 32
#define CREDIT_PER_BYTE 32

/* Light mode is there to be cheap, and its credit goes this many times as fast. */
#define LIGHT_PRICE 8

/* Where a site's last scan found every holder, the next is likely to, and may spend more. */
#define SUCCESS_FACTOR 8

/* A diagnosis may go through the whole function, so a long one with many sites would take quadratic
 * time. Each earns the record a base, and an opline for so many bytes that its site has copied. */
#define BASE_OPLINES 1000
#define BYTES_PER_OPLINE 16

static bool may_read_code(cow_record *record, const cow_site *site, const cow_sighting *sighting)
{
    record->opline_credit +=
        BASE_OPLINES + (int64_t)MIN(site->bytes / BYTES_PER_OPLINE, UINT32_MAX);
    if (record->opline_credit < 0) {
        record->gaps |= COW_GAP_LONG_FUNCTIONS;
        return false;
    }
    record->opline_credit -= sighting->frame->func->op_array.last;
    return true;
}

static cow_holders find_holders(cow_record *record, cow_code *code, cow_site *site,
                                const cow_sighting *sighting, bool exact_oplines,
                                cow_trails *trails)
{
    size_t allowance = BASE_BUDGET + (size_t)MIN(site->bytes / BYTES_PER_UNIT, COW_MAX_SCAN_BUDGET);
    if (cow_holders_are_named(&site->diagnosis.holders)) {
        allowance *= SUCCESS_FACTOR;
    }
    size_t price = exact_oplines ? 1 : LIGHT_PRICE;
    size_t credit = MIN(record->scan_credit / price / 2, sighting->copy.bytes * CREDIT_PER_BYTE);
    cow_holder_search search = {
        .value = sighting->source,
        .writer = sighting->writer,
        .own = sighting->own,
        .top = sighting->top,
        .opline = sighting->top == sighting->frame ? sighting->opline : NULL,
        .exact_oplines = exact_oplines,
        .budget = (zend_long)MIN(allowance + credit, COW_MAX_SCAN_BUDGET),
        .trails = trails,
    };
    cow_holders holders = cow_holders_search(code, &search);
    record->opline_credit -= (int64_t)search.oplines_read;
    if ((size_t)search.spent > allowance) {
        record->scan_credit -= MIN((size_t)search.spent - allowance, credit) * price;
    }
    if (site->count > 1 && search.spent > BASE_BUDGET) {
        site->paid_at = (uint64_t)(search.spent - BASE_BUDGET) * BYTES_PER_UNIT;
        site->diagnose_at = MAX(site->diagnose_at, site->paid_at);
    }
    if (search.cut_short) {
        record->gaps |= COW_GAP_SCAN_BUDGET;
    }
    return holders;
}

/* Adds the named holders of earlier copies that this one does not have. */
static void keep_earlier(cow_holders *holders, const cow_holders *earlier)
{
    for (uint32_t i = 0; i < earlier->count && holders->count < COW_MAX_HOLDERS; i++) {
        cow_holder holder = earlier->items[i];
        holder.earlier = true;
        holder.seen = (cow_whereabouts){0};
        if (holder.kind != COW_HOLDER_UNKNOWN && !cow_holders_find(holders, &holder)) {
            cow_holders_append(holders, &holder);
        }
    }
}

static bool is_whole(void *reader, const zval *value)
{
    return cow_read_counted(reader, Z_COUNTED_P(value), Z_TYPE_P(value)) &&
           (Z_TYPE_P(value) != IS_OBJECT || cow_read_handlers(reader, Z_OBJ_P(value)));
}

static void with_checked_reading(void (*work)(cow_facts *facts), cow_facts *facts)
{
    cow_reader reader;
    cow_reader_open(&reader);
    cow_slots_check_with(is_whole, &reader);
    work(facts);
    cow_slots_check_with(NULL, NULL);
    cow_reader_close(&reader);
}

static void explain(cow_facts *facts)
{
    cow_facts_gather(facts);
    cow_checks_prepare(facts);
    cow_causes_explain(facts);
    facts->result->checks.passing &= facts->asked;
    const cow_sighting *sighting = facts->sighting;
    facts->loops_with_size =
        facts->site->loops_with_size ||
        (facts->site->repeated && sighting->copy.bytes >= COW_LARGE &&
         cow_loop_is_bounded_by(facts->at, MAX(sighting->copy.elements, sighting->covered)));
}

static void reopen(cow_diagnosis *diagnosis)
{
    diagnosis->remedy.open |= diagnosis->checked;
    diagnosis->checked = 0;
}

void cow_diagnose_check(cow_record *record, const cow_code *code, cow_site *site,
                        const cow_sighting *sighting)
{
    cow_diagnosis *diagnosis = &site->diagnosis;
    cow_conditions passing = diagnosis->checks.passing;
    if (sighting && cow_checks_pass_plainly(&diagnosis->checks, sighting)) {
        return;
    }
    if (sighting && record->opline_credit >= 0) {
        cow_bodies_begin(code->generation);
        with_checked_reading(cow_checks_run, &(cow_facts){.sighting = sighting,
                                                          .site = site,
                                                          .is_check = true,
                                                          .result = diagnosis});
        record->opline_credit -= (int64_t)cow_bodies_read();
        cow_bodies_end();
    } else {
        diagnosis->checks.passing = 0;
    }
    if (diagnosis->checks.passing != passing && diagnosis->checked) {
        reopen(diagnosis);
        site->diagnose_at = 0;
    }
}

/* One copy must not hide a remedy for the rest: not the first of a loop, which is of a literal, nor
 * that of a new caller, for which the look has come early. */
static bool outweighs(const cow_diagnosis *old, const cow_diagnosis *new, const cow_site *site)
{
    cow_remedy_kind kind = old->remedy.kind;
    bool by_reference = kind == COW_REMEDY_ROUND_TRIP || kind == COW_REMEDY_SPENT_ARGUMENT;
    if (site->count <= 2 || kind == new->remedy.kind) {
        return false;
    }
    if (new->remedy.kind == COW_REMEDY_LITERAL) {
        return by_reference || kind == COW_REMEDY_WRITE_BACK ||
               kind == COW_REMEDY_WRITE_BACK_DEFAULT;
    }
    return by_reference && site->bytes < old->bytes * GROWTH_FACTOR;
}

void cow_diagnose(cow_record *record, cow_code *code, cow_site *site, const cow_sighting *sighting,
                  bool exact_oplines, cow_trails *trails)
{
    /* The first copy is often unlike the rest: of a literal, or not yet known to be in a loop. */
    site->diagnose_at = site->count == 1 ? site->bytes + 1 : site->bytes * GROWTH_FACTOR;
    if (!may_read_code(record, site, sighting)) {
        return;
    }

    cow_bodies_begin(code->generation);
    cow_holders holders = {0};
    if (sighting->source && record->options.holders) {
        holders = find_holders(record, code, site, sighting, exact_oplines, trails);
    }
    cow_diagnosis *kept = &site->diagnosis;
    cow_diagnosis fresh = {.checks = kept->checks,
                           .first_size = kept->cause ? kept->first_size : sighting->copy.elements,
                           .bytes = site->bytes};
    /* Light mode does not see every copy, and a record may leave some out. */
    bool sees_all = exact_oplines && site->kind != COW_DERIVED && record->options.min_bytes == 0;
    uintptr_t source = (uintptr_t)(sighting->source ? sighting->source : sighting->from);
    cow_facts facts = {
        .sighting = sighting,
        .site = site,
        .code = code,
        .holders = &holders,
        .same_source = kept->last_source == source,
        .may_start_checks = sees_all && site->count == 1,
        .was_checked = cow_diagnose_is_checking(site),
        .result = &fresh,
    };
    with_checked_reading(explain, &facts);
    site->loops_with_size = facts.loops_with_size;
    cow_bodies_end();

    record->sites.room += cow_diagnosis_size(kept);
    fresh.holders = holders;
    if (outweighs(kept, &fresh, site)) {
        cow_diagnosis_own(kept);
        keep_earlier(&kept->holders, &fresh.holders);
        cow_diagnosis_forget(&fresh);
    } else {
        keep_earlier(&fresh.holders, &kept->holders);
        cow_diagnosis_forget(kept);
        *kept = fresh;
    }
    kept->last_source = source;
    cow_diagnosis_seal(kept);

    if (!cow_table_charge(&record->sites, cow_diagnosis_size(&site->diagnosis))) {
        cow_diagnosis_forget(&site->diagnosis);
        record->gaps |= COW_GAP_DIAGNOSES;
    }
}
