#include "src/summary/summary.h"

#include "src/summary/parts.h"
#include "src/summary/verdict.h"

static void put_loops(cow_screen *screen)
{
    zend_array *loops = cow_field_array(screen->report.fields, "loops");
    uint32_t copying = 0;
    const zval *entry;
    ZEND_HASH_FOREACH_VAL(loops, entry) {
        const zend_array *loop = cow_as_array(entry);
        copying += cow_field_number(loop, "copies") + cow_field_number(loop, "body_copies") > 0;
    }
    ZEND_HASH_FOREACH_END();
    if (zend_hash_num_elements(loops) > 0) {
        cow_screen_line(screen, COW_DIM, COW_SAY_LOOPS, COW_COUNT("copying", copying),
                        COW_COUNT("clean", zend_hash_num_elements(loops) - copying));
    }
}

static void put_notes(cow_screen *screen)
{
    const zend_array *coverage = cow_field_array(screen->report.fields, "coverage");
    const zval *note;
    ZEND_HASH_FOREACH_VAL(cow_field_array(coverage, "notes"), note) {
        if (Z_TYPE_P(note) == IS_STRING) {
            cow_screen_line(screen, COW_PLAIN, COW_SAY_NOTE, COW_STRING("note", Z_STR_P(note)));
        }
    }
    ZEND_HASH_FOREACH_END();
}

static void put_closing(cow_screen *screen)
{
    const zend_array *totals = cow_field_array(screen->report.fields, "totals");
    cow_screen_gap(screen);
    put_loops(screen);
    cow_screen_line(screen, COW_DIM, COW_SAY_TRIVIAL,
                    COW_COUNT("copies", cow_field_number(totals, "trivial")));
    cow_screen_line(screen, COW_PLAIN, COW_SAY_DROPPED,
                    COW_COUNT("copies", screen->report.figures.dropped_copies));
    put_notes(screen);
}

/* The section that the verdict is most about comes first. A budget's order asks for the sites. */
static bool memory_comes_first(const cow_screen *screen)
{
    const cow_figures *figures = &screen->report.figures;
    if (screen->options.sort != COW_SORT_TIME || figures->copy_exhausted_memory) {
        return false;
    }
    return cow_verdict_holds(figures, COW_VERDICT_MEMORY_LIMIT) ||
           cow_verdict_holds(figures, COW_VERDICT_LEAK) ||
           (cow_verdict_holds(figures, COW_VERDICT_MEMORY) &&
            !cow_verdict_holds(figures, COW_VERDICT_COPY_TIME));
}

zend_string *cow_summary(const zend_array *report, cow_summary_options options)
{
    cow_screen screen = {.options = options, .report = cow_load(report)};
    cow_sources_init(&screen.sources, report);

    cow_say(&screen.words, COW_SAY_OPENING);
    cow_say_headline(&screen.words, &screen.report);
    cow_screen_end_line(&screen, COW_BOLD);
    cow_say_measured(&screen.words, &screen.report);
    cow_screen_end_line(&screen, COW_PLAIN);
    cow_screen_labels(&screen);
    if (memory_comes_first(&screen)) {
        cow_screen_memory(&screen);
        cow_screen_sites(&screen);
    } else {
        cow_screen_sites(&screen);
        cow_screen_memory(&screen);
    }
    cow_screen_processes(&screen);
    put_closing(&screen);

    cow_sources_destroy(&screen.sources);
    cow_loaded_free(&screen.report);
    smart_str_free(&screen.words);
    return smart_str_extract(&screen.text);
}
