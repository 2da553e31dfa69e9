/* The summary's leaks and savings. */

#include "src/summary/findings.h"

#include "src/summary/callers.h"
#include "src/summary/own_code.h"

#define MAX_SHOWN 3

/* Findings are shown down to this share of the peak. */
#define LEAST_SHARE 0.01

/* A finding's kind, as the report spells it, and as it is counted. */
static const struct {
    const char *kind;
    cow_sentence sentence;
} kinds[] = {
    {"equal", COW_SAY_COUNT_EQUAL},     {"copies", COW_SAY_COUNT_COPIES},
    {"garbage", COW_SAY_COUNT_GARBAGE}, {"references", COW_SAY_COUNT_REFERENCES},
    {"slack", COW_SAY_COUNT_SLACK},     {"property-tables", COW_SAY_COUNT_PROPERTY_TABLES},
    {"whole", COW_SAY_COUNT_WHOLE},     {"oversized", COW_SAY_COUNT_OVERSIZED},
};

static double bytes_of(const zend_array *row)
{
    return cow_field_number(row, "bytes");
}

static bool is_same_line(const zend_array *a, const zend_array *b)
{
    const zend_string *file = cow_field_text(a, "file");
    return file && cow_field_is(b, "file", ZSTR_VAL(file)) &&
           cow_field_number(a, "line") == cow_field_number(b, "line");
}

bool cow_has_finding_at(const cow_loaded *report, const zend_array *row)
{
    const zval *entry;
    ZEND_HASH_FOREACH_VAL(cow_field_array(cow_field_array(report->fields, "memory"), "findings"),
                          entry) {
        const zend_array *finding = cow_as_array(entry);
        if (is_same_line(row, finding) ||
            is_same_line(row, cow_field_array(finding, "stored_at"))) {
            return true;
        }
    }
    ZEND_HASH_FOREACH_END();
    return false;
}

static void put_place(cow_screen *screen, cow_sentence opening, const zend_array *place)
{
    if (cow_field_text(place, "file")) {
        cow_say(&screen->words, opening);
        cow_screen_place(screen, place);
    }
}

/* The user's line that led to a place, or NULL. */
static const zend_array *own_caller(const cow_screen *screen, const zend_array *place)
{
    cow_callers callers = cow_own_callers(&screen->report, place);
    const zend_array *frame = callers.count > 0 ? callers.lines[0].frame : NULL;
    cow_callers_free(&callers);
    return frame;
}

/* One call mends them both. */
static bool leak_together(const zend_array *one, const zend_array *other)
{
    const zend_string *emptier = cow_field_text(one, "emptied_by");
    return emptier && cow_field_is(other, "emptied_by", ZSTR_VAL(emptier));
}

static bool goes_with_earlier(const zend_array *findings, const zend_array *finding)
{
    const zval *entry;
    ZEND_HASH_FOREACH_VAL((zend_array *)findings, entry) {
        if (cow_as_array(entry) == finding || leak_together(cow_as_array(entry), finding)) {
            return cow_as_array(entry) != finding;
        }
    }
    ZEND_HASH_FOREACH_END();
    return false;
}

static void put_leak(cow_screen *screen, const zend_array *findings, const zend_array *leak)
{
    const zend_array *stored = cow_field_array(leak, "stored_at");
    const zend_array *caller = own_caller(screen, stored);
    bool tentative = cow_field_flag(leak, "tentative");
    cow_screen_line(screen, COW_YELLOW, COW_SAY_LEAK_HEADING, COW_BYTES("bytes", bytes_of(leak)),
                    COW_FLAG("tentative", tentative), COW_FIELD(leak, "cause"));
    put_place(screen, COW_SAY_ENABLED_AT, cow_field_array(leak, "enabled_at"));
    put_place(screen, COW_SAY_STORED_AT, stored);
    /* The store has one stack, which gives no shares. */
    if (caller) {
        put_place(screen, COW_SAY_FROM_YOUR, caller);
    } else {
        cow_screen_callers(screen, stored);
    }
    put_place(screen, COW_SAY_CLOSURE_AT, cow_field_array(leak, "closure"));
    if (!is_same_line(leak, stored) && !(caller && is_same_line(leak, caller))) {
        const zend_array *maker = own_caller(screen, leak);
        put_place(screen, COW_SAY_MOSTLY_MADE_AT, leak);
        if (!caller || !maker || !is_same_line(caller, maker)) {
            cow_screen_own_lines(screen, leak, 3);
        }
    }
    const zval *entry;
    ZEND_HASH_FOREACH_VAL((zend_array *)findings, entry) {
        const zend_array *other = cow_as_array(entry);
        if (other != leak && leak_together(leak, other)) {
            cow_screen_line(screen, COW_PLAIN, COW_SAY_LEAKS_WITH_IT,
                            COW_BYTES("bytes", bytes_of(other)), COW_FIELD(other, "path"));
        }
    }
    ZEND_HASH_FOREACH_END();
    if (tentative) {
        cow_screen_line(screen, COW_PLAIN, COW_SAY_LEAK_IS_TENTATIVE, COW_FLAG("tentative", true));
        return;
    }
    cow_screen_line(screen, COW_PLAIN, COW_SAY_LEAK_REACHES_LIMIT,
                    COW_COUNT("entries", cow_field_number(leak, "limit_entries")),
                    COW_SECONDS("seconds", cow_field_number(leak, "limit_seconds")));
}

static void put_saving(cow_screen *screen, const zend_array *memory, const zend_array *finding)
{
    const zend_array *retainer =
        cow_row_at(cow_field_array(memory, "retainers"), cow_field(finding, "retainer"));
    const zend_array *stored = cow_field_array(finding, "stored_at");
    cow_sentence counted = COW_SAY_COUNT_VALUES;
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        counted = cow_field_is(finding, "kind", kinds[i].kind) ? kinds[i].sentence : counted;
    }
    cow_say(&screen->words, COW_SAY_SAVING, COW_BYTES("bytes", bytes_of(finding)),
            COW_FLAG("in_leak", cow_field_flag(finding, "in_leak")));
    cow_say(&screen->words, counted, COW_COUNT("count", cow_field_number(finding, "count")),
            COW_FLAG("strings", cow_field_is(finding, "type", "string")));
    cow_screen_line(screen, COW_YELLOW, COW_SAY_SAVING_KEPT_BY,
                    cow_field_is(finding, "kind", "whole") ? COW_TEXT("name", NULL)
                                                           : COW_FIELD(retainer, "name"));
    const zend_array *loop = cow_field_array(finding, "loop_at");
    const zend_array *place = cow_field_text(loop, "file") ? loop : finding;
    put_place(screen, COW_SAY_INDENT, place);
    cow_screen_own_lines(screen, place, 3);
    if (cow_field_is(finding, "kind", "garbage") && !is_same_line(finding, stored)) {
        put_place(screen, COW_SAY_CYCLE_CLOSED_AT, stored);
    } else if (cow_field_is(finding, "kind", "whole") && !is_same_line(place, stored)) {
        put_place(screen, COW_SAY_BUILT_AT, stored);
    }
}

/* A small leak beside a large one, and what lies inside a leak, are for later. */
static bool is_notable(const cow_screen *screen, const zend_array *finding)
{
    const cow_figures *figures = &screen->report.figures;
    double share = cow_field_flag(finding, "in_leak") ? 20 * LEAST_SHARE : LEAST_SHARE;
    if (cow_field_is(finding, "kind", "leak") && bytes_of(finding) >= figures->largest_leak_bytes &&
        cow_verdict_holds(figures, COW_VERDICT_LEAK)) {
        return true;
    }
    /* In a worker that gains little else, a small leak is one that has had little time. */
    if (cow_field_is(finding, "kind", "leak") && bytes_of(finding) >= figures->largest_leak_bytes &&
        Z_TYPE_P(cow_field(finding, "tentative")) == IS_FALSE) {
        return true;
    }
    return bytes_of(finding) >= MAX(COW_LEAST_SHOWN_SAVING, cow_figures_peak(figures) * share);
}

void cow_screen_findings(cow_screen *screen, const zend_array *memory)
{
    zend_long top = screen->options.top;
    bool all = top != COW_SUMMARY_TOP;
    zend_long listed = 0;
    double others = 0;
    double other_bytes = 0;
    bool other_leaks = false;
    zend_array *findings = cow_field_array(memory, "findings");
    const zval *entry;
    ZEND_HASH_FOREACH_VAL(findings, entry) {
        const zend_array *finding = cow_as_array(entry);
        if (listed > 0 && goes_with_earlier(findings, finding)) {
            continue;
        }
        if (listed >= top || !(all || (listed < MAX_SHOWN && is_notable(screen, finding)))) {
            others++;
            other_leaks |= cow_field_is(finding, "kind", "leak");
            other_bytes += bytes_of(finding);
            continue;
        }
        cow_screen_gap(screen);
        cow_say(&screen->words, COW_SAY_NUMBER, COW_DIGITS("number", ++listed));
        if (cow_field_is(finding, "kind", "leak")) {
            put_leak(screen, findings, finding);
        } else {
            put_saving(screen, memory, finding);
        }
        cow_screen_line(screen, COW_PLAIN, COW_SAY_ADVICE_LINE, COW_FIELD(finding, "advice"));
    }
    ZEND_HASH_FOREACH_END();
    cow_screen_gap(screen);
    cow_screen_line(screen, COW_PLAIN, COW_SAY_SMALLER_SAVINGS, COW_COUNT("count", others),
                    COW_FLAG("leaks", other_leaks), COW_BYTES("bytes", other_bytes));
}
