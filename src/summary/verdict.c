#include "src/summary/verdict.h"

#include "src/report/figures.h"
#include "src/summary/findings.h"
#include "src/summary/parts.h"

/* The most sites or findings that one reason points to. */
#define MAX_EVIDENCE 10

/* Of the peak, for a retainer to be named with memory_limit. */
#define NOTABLE_HOLDER_SHARE 0.2

static bool is_about(const cow_loaded *report, cow_verdict verdict, const cow_site_figures *site)
{
    return (verdict == COW_VERDICT_MEMORY_LIMIT && site->exhausted_memory) ||
           (verdict == COW_VERDICT_COPY_TIME && cow_site_is_avoidable(site)) ||
           (verdict == COW_VERDICT_GROWTH && cow_site_will_matter(&report->figures, site));
}

const cow_ranked_site *cow_verdict_site(const cow_loaded *report, cow_verdict verdict)
{
    for (size_t i = 0; i < report->by_time.count; i++) {
        if (is_about(report, verdict, &report->by_time.sites[i].figures)) {
            return &report->by_time.sites[i];
        }
    }
    return NULL;
}

static const zend_array *error_of(const cow_loaded *report)
{
    return cow_field_array(cow_field_array(report->fields, "run"), "error");
}

static void say_memory_limit(smart_str *out, const cow_loaded *report)
{
    const cow_figures *figures = &report->figures;
    const cow_ranked_site *copy = cow_verdict_site(report, COW_VERDICT_MEMORY_LIMIT);
    const zend_array *memory = cow_field_array(report->fields, "memory");
    const zend_array *place = copy ? copy->site : error_of(report);
    cow_say(out, figures->requests > 1 ? COW_SAY_SOME_OUT_OF_MEMORY : COW_SAY_OUT_OF_MEMORY,
            COW_COUNT("failed", figures->failures[COW_FAILURE_MEMORY_LIMIT]),
            COW_COUNT("requests", figures->requests), COW_FLAG("copy", copy),
            cow_processes_argument(report),
            COW_BYTES("limit", cow_field_number(memory, "limit_bytes")), COW_PLACE(report, place));

    /* A leak is named in a clause of its own. */
    const zend_array *holder = cow_largest_retainer(memory);
    double held = cow_field_number(holder, "bytes");
    double garbage = cow_field_number(memory, "garbage_bytes");
    if (figures->requests <= 1 && !cow_leaks_are_the_peak(figures) &&
        MAX(held, garbage) > cow_figures_peak(figures) * NOTABLE_HOLDER_SHARE) {
        cow_say(out, COW_SAY_WHILE_HELD, COW_BYTES("bytes", MAX(held, garbage)),
                COW_FLAG("cycles", garbage > held), COW_FIELD(holder, "name"),
                cow_function_argument(holder));
    }
}

static void say_failed(smart_str *out, const cow_loaded *report)
{
    static const cow_sentence causes[] = {
        [COW_FAILURE_EXCEPTION] = COW_SAY_BY_EXCEPTION,
        [COW_FAILURE_FATAL] = COW_SAY_BY_FATAL_ERROR,
        [COW_FAILURE_TIME_LIMIT] = COW_SAY_BY_TIME_LIMIT,
        [COW_FAILURE_SIGNAL] = COW_SAY_BY_SIGNAL,
    };
    const cow_figures *figures = &report->figures;
    const zend_array *error = error_of(report);
    double failed = 0;
    cow_failure commonest = COW_FAILURE_EXCEPTION;
    for (cow_failure failure = commonest; failure < COW_FAILURES; failure++) {
        failed += figures->failures[failure];
        commonest = figures->failures[failure] > figures->failures[commonest] ? failure : commonest;
    }
    cow_say(out, figures->requests > 1 ? COW_SAY_SOME_ENDED_EARLY : COW_SAY_ENDED_EARLY,
            COW_COUNT("failed", failed), cow_processes_argument(report),
            COW_COUNT("requests", figures->requests));
    if (figures->failures[commonest] == failed) {
        bool syntax = cow_field_is(error, "class", "ParseError");
        cow_say(out, syntax ? COW_SAY_BY_PARSE_ERROR : causes[commonest], COW_FIELD(error, "class"),
                COW_PLACE(report, error));
    }
    cow_say(out, COW_SAY_ONLY_A_PART);
}

static cow_sentence time_sentence(const cow_figures *figures)
{
    bool has_cpu_time = figures->cpu_seconds >= 0;
    if (figures->avoidable.sites > 0) {
        bool says_little = cow_figures_are_too_small(figures);
        return says_little    ? COW_SAY_TOO_SHORT
               : has_cpu_time ? COW_SAY_COPY_TIME
                              : COW_SAY_MODELLED_COPY_TIME;
    }
    if (figures->copies > 0) {
        return has_cpu_time && !cow_figures_are_too_small(figures) ? COW_SAY_NEEDED_TIME
                                                                   : COW_SAY_NEEDED_COPIES;
    }
    if (!figures->sees_arrays && figures->derived_copies <= 0) {
        return COW_SAY_BLIND;
    }
    return figures->wall_seconds > 0 ? COW_SAY_NO_COPIES : COW_SAY_NOTHING_TRACED;
}

static void say_copy_time(smart_str *out, const cow_loaded *report)
{
    const cow_figures *figures = &report->figures;
    double seconds = figures->avoidable.sites > 0 ? figures->avoidable.seconds : figures->seconds;
    bool costly = cow_verdict_holds(figures, COW_VERDICT_COPY_TIME);
    cow_say(out, time_sentence(figures), COW_SHARE("share", cow_figures_share(figures, seconds)),
            COW_SECONDS("cpu", MAX(figures->cpu_seconds, 0)),
            COW_SECONDS("wall", figures->wall_seconds), COW_COUNT("copies", figures->copies),
            COW_BYTES("avoidable", figures->avoidable.bytes),
            COW_FLAG("derived", figures->derived_copies > 0),
            COW_FLAG("partial", !costly && !cow_figures_are_whole(figures)));
}

static void say_growth(smart_str *out, const cow_loaded *report)
{
    const zend_array *site = cow_verdict_site(report, COW_VERDICT_GROWTH)->site;
    cow_say(out, COW_SAY_GROWTH, cow_builtin_argument(site), COW_PLACE(report, site));
}

static const zend_array *largest_leak(const cow_loaded *report)
{
    const zend_array *largest = &zend_empty_array;
    const zval *entry;
    ZEND_HASH_FOREACH_VAL(cow_field_array(cow_field_array(report->fields, "memory"), "findings"),
                          entry) {
        const zend_array *finding = cow_as_array(entry);
        if (cow_field_is(finding, "kind", "leak") &&
            cow_field_number(finding, "bytes") > cow_field_number(largest, "bytes")) {
            largest = finding;
        }
    }
    ZEND_HASH_FOREACH_END();
    return largest;
}

static void say_leak(smart_str *out, const cow_loaded *report)
{
    const zend_array *largest = largest_leak(report);
    cow_say(out, cow_field_flag(largest, "tentative") ? COW_SAY_TENTATIVE_LEAK : COW_SAY_LEAK,
            COW_FIELD(largest, "path"), COW_BYTES("bytes", report->figures.largest_leak_bytes),
            COW_BYTES("peak", cow_figures_peak(&report->figures)));
}

static void say_memory(smart_str *out, const cow_loaded *report)
{
    double peak = cow_figures_peak(&report->figures);
    double saving = report->figures.saving_bytes;
    cow_say(out, COW_SAY_MEMORY_SAVING, COW_BYTES("saving", saving), COW_BYTES("peak", peak),
            COW_SHARE("share", saving / MAX(peak, 1)));
}

static void say_collector(smart_str *out, const cow_loaded *report)
{
    const cow_figures *figures = &report->figures;
    cow_say(out, COW_SAY_COLLECTOR_TIME,
            COW_SHARE("share", cow_figures_share(figures, figures->collector.seconds)),
            COW_FLAG("futile", cow_collector_frees_little(figures)),
            COW_COUNT("freed", figures->collector.freed));
}

void cow_say_collector_advice(smart_str *out, const cow_figures *figures)
{
    if (cow_collector_is_a_symptom(figures)) {
        cow_say(out, COW_SAY_COLLECTOR_SYMPTOM,
                COW_FLAG("leak", cow_verdict_holds(figures, COW_VERDICT_LEAK)));
    } else if (figures->collector.forced * 2 > figures->collector.runs) {
        cow_say(out, COW_SAY_COLLECTOR_FORCED);
    } else {
        bool futile = cow_collector_frees_little(figures);
        cow_say(out, futile ? COW_SAY_COLLECTOR_FUTILE : COW_SAY_COLLECTOR_BUSY);
    }
}

/* Each says a clause that starts in lower case. */
static void (*const clauses[])(smart_str *out, const cow_loaded *report) = {
    [COW_VERDICT_MEMORY_LIMIT] = say_memory_limit,
    [COW_VERDICT_FAILED] = say_failed,
    [COW_VERDICT_COPY_TIME] = say_copy_time,
    [COW_VERDICT_GROWTH] = say_growth,
    [COW_VERDICT_LEAK] = say_leak,
    [COW_VERDICT_MEMORY] = say_memory,
    [COW_VERDICT_COLLECTOR] = say_collector,
};

static size_t length_of(const smart_str *text)
{
    return text->s ? ZSTR_LEN(text->s) : 0;
}

static void say_sentence(smart_str *out, const cow_loaded *report, cow_verdict verdict,
                         bool capital)
{
    size_t start = length_of(out);
    clauses[verdict](out, report);
    smart_str_appendc(out, '.');
    /* A leak's clause begins with a name. */
    if (capital && verdict != COW_VERDICT_LEAK) {
        char *first = ZSTR_VAL(out->s) + start;
        *first += *first >= 'a' && *first <= 'z' ? 'A' - 'a' : 0;
    }
}

/* What costs much today is the news, and a cause comes before its symptoms. */
static bool is_outshone(const cow_figures *figures, cow_verdict verdict)
{
    return (verdict == COW_VERDICT_GROWTH && cow_verdict_holds(figures, COW_VERDICT_COPY_TIME)) ||
           (verdict == COW_VERDICT_MEMORY && cow_leaks_are_the_peak(figures)) ||
           (verdict == COW_VERDICT_COLLECTOR && cow_collector_is_a_symptom(figures));
}

/* The verdicts that the headline has a sentence for, in its order. There is at least one. */
static size_t headline_verdicts(const cow_loaded *report, cow_verdict told[COW_VERDICTS])
{
    static const cow_verdict order[] = {
        COW_VERDICT_MEMORY_LIMIT, COW_VERDICT_FAILED, COW_VERDICT_LEAK,      COW_VERDICT_COPY_TIME,
        COW_VERDICT_GROWTH,       COW_VERDICT_MEMORY, COW_VERDICT_COLLECTOR,
    };
    const cow_figures *figures = &report->figures;
    /* A leak that is not established is no news, and comes last. */
    bool doubted = cow_verdict_holds(figures, COW_VERDICT_LEAK) &&
                   cow_field_flag(largest_leak(report), "tentative");
    size_t count = 0;
    for (size_t i = 0; i < sizeof order / sizeof *order; i++) {
        if (cow_verdict_holds(figures, order[i]) && !is_outshone(figures, order[i]) &&
            !(doubted && order[i] == COW_VERDICT_LEAK)) {
            told[count++] = order[i];
        }
    }
    if (count == 0) {
        told[count++] = COW_VERDICT_COPY_TIME;
    }
    if (doubted) {
        told[count++] = COW_VERDICT_LEAK;
    }
    return count;
}

void cow_say_headline(smart_str *out, const cow_loaded *report)
{
    cow_verdict told[COW_VERDICTS];
    size_t count = headline_verdicts(report, told);
    cow_say_unseen(out, report);
    for (size_t i = 0; i < count; i++) {
        smart_str_appends(out, i > 0 ? " " : "");
        say_sentence(out, report, told[i], i > 0);
    }
}

static void say_unmeasured(smart_str *out, const cow_figures *figures)
{
    const struct {
        bool applies;
        cow_sentence what;
    } gaps[] = {
        {figures->cpu_seconds < 0, COW_SAY_GAP_CPU_TIME},
        {!figures->sees_arrays, COW_SAY_GAP_ARRAYS},
        {figures->sees_arrays && !figures->sees_all_arrays, COW_SAY_GAP_SOME_ARRAYS},
        {!figures->sees_strings, COW_SAY_GAP_STRINGS},
        {!figures->sees_rebuilds, COW_SAY_GAP_REBUILDS},
        {figures->derived_copies < 0, COW_SAY_GAP_DERIVED},
        {figures->dropped_copies > 0, COW_SAY_GAP_DROPPED},
        {figures->misses_others, COW_SAY_GAP_OTHERS},
    };
    bool said = false;
    for (size_t i = 0; i < sizeof gaps / sizeof *gaps; i++) {
        if (gaps[i].applies) {
            cow_say(out, COW_SAY_NEXT_GAP, COW_FLAG("later", said));
            cow_say(out, gaps[i].what);
            said = true;
        }
    }
    smart_str_appends(out, said ? "." : "");
}

void cow_say_measured(smart_str *out, const cow_loaded *report)
{
    const cow_figures *figures = &report->figures;
    cow_sentence opening = time_sentence(figures);
    if (opening == COW_SAY_BLIND || opening == COW_SAY_NOTHING_TRACED) {
        return;
    }
    bool time_is_said =
        cow_verdict_is_empty(figures) || cow_verdict_holds(figures, COW_VERDICT_COPY_TIME);
    cow_say(out, COW_SAY_MEASURED, COW_COUNT("copies", figures->copies),
            COW_BYTES("bytes", figures->bytes),
            COW_COUNT("derived", MAX(figures->derived_copies, 0)),
            COW_BYTES("derived_bytes", figures->derived_bytes),
            COW_BYTES("peak", cow_figures_peak(figures)),
            COW_SECONDS("cpu", time_is_said ? 0 : MAX(figures->cpu_seconds, 0)),
            COW_COUNT("requests", figures->requests > 1 ? figures->requests : 0),
            cow_processes_argument(report));
    say_unmeasured(out, figures);
}

/* Writes the words, made safe for a terminal, and frees them. */
static void write_words(cow_writer *out, const char *key, smart_str *words)
{
    smart_str safe = {0};
    if (words->s) {
        cow_text_foreign(&safe, ZSTR_VAL(words->s), ZSTR_LEN(words->s));
    }
    smart_str_free(words);
    zval text;
    ZVAL_STR(&text, smart_str_extract(&safe));
    out->value(out, key, &text);
}

static void write_site_address(cow_writer *out, const cow_ranked_site *site)
{
    cow_write_text(out, "list", site->figures.derived ? "derived" : "sites");
    cow_write_count(out, "index", site->index);
}

static void write_evidence(cow_writer *out, const cow_loaded *report, cow_verdict verdict)
{
    cow_write_list(out, "sites");
    for (size_t i = 0, written = 0; i < report->by_time.count && written < MAX_EVIDENCE; i++) {
        if (is_about(report, verdict, &report->by_time.sites[i].figures)) {
            cow_write_map(out, NULL);
            write_site_address(out, &report->by_time.sites[i]);
            cow_write_end(out);
            written++;
        }
    }
    cow_write_end(out);

    zend_array *findings = cow_field_array(cow_field_array(report->fields, "memory"), "findings");
    cow_write_list(out, "findings");
    for (uint32_t i = 0; i < MIN(zend_hash_num_elements(findings), MAX_EVIDENCE); i++) {
        bool leak = cow_field_is(cow_as_array(zend_hash_index_find(findings, i)), "kind", "leak");
        if (verdict == COW_VERDICT_MEMORY_LIMIT ||
            verdict == (leak ? COW_VERDICT_LEAK : COW_VERDICT_MEMORY)) {
            cow_write_count(out, NULL, i);
        }
    }
    cow_write_end(out);
}

static void write_reason(cow_writer *out, const cow_loaded *report, cow_verdict verdict)
{
    smart_str words = {0};
    say_sentence(&words, report, verdict, true);
    if (verdict == COW_VERDICT_COLLECTOR) {
        smart_str_appendc(&words, ' ');
        cow_say_collector_advice(&words, &report->figures);
    }
    cow_write_map(out, NULL);
    cow_write_text(out, "code", cow_verdict_name(verdict));
    write_words(out, "text", &words);
    write_evidence(out, report, verdict);
    cow_write_end(out);
}

static void write_sentences(cow_writer *out, const cow_loaded *report)
{
    smart_str words = {0};
    cow_verdict told[COW_VERDICTS];
    size_t count = headline_verdicts(report, told);
    cow_write_list(out, "sentences");
    cow_say_unseen(&words, report);
    for (size_t i = 0; i < count; i++) {
        say_sentence(&words, report, told[i], i > 0);
        write_words(out, NULL, &words);
    }
    cow_write_end(out);
}

void cow_write_explained_verdict(cow_writer *out, const cow_loaded *report)
{
    smart_str words = {0};
    cow_write_map(out, NULL);
    cow_write_verdict(out, &report->figures);
    cow_say_headline(&words, report);
    write_words(out, "headline", &words);
    write_sentences(out, report);
    cow_say_measured(&words, report);
    write_words(out, "measured", &words);

    cow_write_list(out, "reasons");
    for (cow_verdict verdict = 0; verdict < COW_VERDICTS; verdict++) {
        if (cow_verdict_holds(&report->figures, verdict)) {
            write_reason(out, report, verdict);
        }
    }
    cow_write_end(out);

    cow_write_list(out, "ranking");
    for (size_t i = 0; i < report->by_time.count; i++) {
        const cow_ranked_site *site = &report->by_time.sites[i];
        cow_write_map(out, NULL);
        write_site_address(out, site);
        cow_write_bool(out, "worth", cow_site_is_avoidable(&site->figures));
        cow_write_end(out);
    }
    cow_write_end(out);
    cow_write_end(out);
}
