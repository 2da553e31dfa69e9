#include "src/summary/own_code.h"

#include "src/summary/callers.h"

#define SITE_INDENT 3
#define MAX_OWN_LINES 5
#define MAX_IN_A_LINE 3

/* A caller with less than this is left off the first screen. */
#define LEAST_SHARE 0.01

/* Stacks that were cut short are mentioned from this share on. */
#define NOTABLE_CUT_SHARE 0.25

static double share_from(const cow_callers *callers, size_t first)
{
    double share = 0;
    for (size_t i = first; i < callers->count; i++) {
        share += callers->lines[i].share;
    }
    return MIN(share, 1);
}

static void say_in_a_line(cow_screen *screen, const cow_callers *callers)
{
    size_t said = 0;
    bool several = share_from(callers, 1) >= LEAST_SHARE;
    while (said < MIN(callers->count, MAX_IN_A_LINE) &&
           (said == 0 || callers->lines[said].share >= LEAST_SHARE)) {
        const cow_caller *caller = &callers->lines[said];
        cow_say(&screen->words, said++ == 0 ? COW_SAY_CALLED_FROM : COW_SAY_NEXT_CALLER);
        cow_say(&screen->words, COW_SAY_CALLING_LINE, COW_PLACE(&screen->report, caller->frame),
                COW_SHARE("share", several ? caller->share : 0));
    }
    if (share_from(callers, said) >= LEAST_SHARE) {
        cow_say(&screen->words, COW_SAY_OTHER_CALLERS, COW_COUNT("count", callers->count - said),
                COW_SHARE("share", share_from(callers, said)));
    }
}

static void indent_by(cow_screen *screen, int indent)
{
    smart_str_append_printf(&screen->words, "%*s", indent, "");
}

/* A tool that was started from a library may never run a line of the user's. */
static bool started_in_own_code(const cow_loaded *report)
{
    const zend_string *script = cow_field_text(cow_field_array(report->fields, "run"), "script");
    return !script || !cow_project_file_named(report->project, script)->library;
}

static size_t lines_to_list(const cow_screen *screen, const cow_callers *callers)
{
    if (screen->options.top > COW_SUMMARY_TOP) {
        return MIN(callers->count, (size_t)screen->options.top);
    }
    size_t count = MIN(callers->count, 1);
    while (count < callers->count && callers->lines[count].share >= LEAST_SHARE) {
        count++;
    }
    /* One more takes no more room than saying that there is one. */
    return count > MAX_OWN_LINES + 1 ? MAX_OWN_LINES : count;
}

bool cow_screen_own_lines(cow_screen *screen, const zend_array *place, int indent)
{
    cow_callers callers = cow_own_callers(&screen->report, place);
    size_t most = lines_to_list(screen, &callers);
    for (size_t i = 0; i < most; i++) {
        indent_by(screen, indent);
        cow_say(&screen->words, COW_SAY_OWN_LINE, COW_SHARE("share", callers.lines[i].share));
        cow_screen_place(screen, callers.lines[i].frame);
    }
    if (share_from(&callers, most) >= LEAST_SHARE) {
        indent_by(screen, indent);
        cow_screen_line(screen, COW_DIM, COW_SAY_OTHER_OWN_LINES,
                        COW_COUNT("count", callers.count - most),
                        COW_SHARE("share", share_from(&callers, most)));
    }
    if (callers.cut_share >= NOTABLE_CUT_SHARE && started_in_own_code(&screen->report)) {
        indent_by(screen, indent);
        cow_screen_line(screen, COW_DIM, COW_SAY_OWN_LINE_CUT,
                        COW_SHARE("share", callers.cut_share));
    }
    cow_callers_free(&callers);
    return callers.count > 0;
}

void cow_screen_callers(cow_screen *screen, const zend_array *site)
{
    if (!cow_screen_own_lines(screen, site, SITE_INDENT)) {
        cow_callers callers = cow_direct_callers(&screen->report, site);
        say_in_a_line(screen, &callers);
        cow_screen_end_line(screen, COW_DIM);
        cow_callers_free(&callers);
    }
}

void cow_screen_compiled_code(cow_screen *screen)
{
    if (cow_is_mostly_compiled_code(&screen->report)) {
        cow_screen_line(screen, COW_PLAIN, COW_SAY_OPCACHE_MOVES_CODE,
                        COW_FLAG("cli", cow_field_is(cow_field_array(screen->report.fields, "run"),
                                                     "sapi", "cli")));
    }
}
