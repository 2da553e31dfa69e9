/* The summary's list of sites, with the cycle collector among them. */

#include "src/summary/findings.h"
#include "src/summary/own_code.h"
#include "src/source/node.h"
#include "src/summary/verdict.h"

#define MAX_HOLDERS 3

/* The first screen has no site under this share of the CPU time, unless it grows or takes the
 * second share of the peak. In a shorter run than the third, shares mean little. */
#define MINOR_SHARE 0.01
#define MINOR_PEAK_SHARE 0.05
#define SHORTEST_RUN 0.01

/* Less than this of a site's copies alive at the peak is not mentioned. */
#define NOTABLE_LIVE_BYTES (1024.0 * 1024)

/* Sites that are summed up in one line. */
typedef struct {
    double sites;
    double copies;
    double bytes;
    double seconds;
    const cow_ranked_site *first;
} folded;

typedef struct {
    cow_screen *screen;
    zend_long entries;
    zend_long sites;
    bool owes_collector;
    const cow_ranked_site *growing; /* the one that the verdict names, until it is listed */
    folded smaller;
    folded needed;
} listing;

/* The arguments `seconds` and `share`; no share is given where CPU time was not measured. */
#define COST(screen, value)                                                                        \
    COW_SECONDS("seconds", value),                                                                 \
        COW_SHARE("share", cow_figures_share(&(screen)->report.figures, value)),                   \
        COW_FLAG("timed", (screen)->report.figures.cpu_seconds >= 0)

static void say_holder(cow_screen *screen, const zend_array *holder, const zend_array *site)
{
    cow_argument here = cow_function_argument(site);
    cow_argument owner = cow_function_argument(holder);
    const zend_string *variable = cow_field_text(site, "variable");
    bool namesake = variable && cow_field_is(holder, "name", ZSTR_VAL(variable));
    if (here.text && owner.text && strcmp(here.text, owner.text) == 0 && !namesake) {
        owner = COW_TEXT("function", NULL);
    }
    double count = cow_field_number(holder, "count");
    cow_say(&screen->words, COW_SAY_HOLDER, COW_FIELD(holder, "name"), owner,
            COW_FLAG("global", here.text && cow_field_is(holder, "kind", "global")),
            COW_PLACE(&screen->report, holder), COW_COUNT("times", count > 1 ? count : 0));
}

static void put_holders(cow_screen *screen, const zend_array *site)
{
    const zval *entry;
    int said = 0;
    ZEND_HASH_FOREACH_VAL(cow_field_array(site, "holders"), entry) {
        const zend_array *holder = cow_as_array(entry);
        if (cow_field_flag(holder, "earlier")) {
            continue;
        }
        cow_say(&screen->words, said == 0 ? COW_SAY_FIRST_HOLDER : COW_SAY_NEXT_HOLDER,
                COW_FIELD(site, "variable"), COW_FLAG("others", said == MAX_HOLDERS));
        if (said++ == MAX_HOLDERS) {
            break;
        }
        say_holder(screen, holder, site);
    }
    ZEND_HASH_FOREACH_END();
    smart_str_appends(&screen->words, said ? "." : "");
    cow_screen_end_line(screen, COW_PLAIN);
}

static void begin_entry(listing *list)
{
    static const cow_sentence headings[] = {
        [COW_SORT_TIME] = COW_SAY_BY_TIME,
        [COW_SORT_BYTES] = COW_SAY_BY_BYTES,
        [COW_SORT_COUNT] = COW_SAY_BY_COUNT,
    };
    cow_screen *screen = list->screen;
    cow_screen_gap(screen);
    if (list->entries++ == 0) {
        cow_screen_line(screen, COW_BOLD, headings[screen->options.sort]);
    }
    cow_say(&screen->words, COW_SAY_NUMBER, COW_DIGITS("number", list->entries));
}

static void put_collector(listing *list)
{
    cow_screen *screen = list->screen;
    const cow_figures *figures = &screen->report.figures;
    begin_entry(list);
    cow_screen_line(screen, COW_YELLOW, COW_SAY_COLLECTOR, COST(screen, figures->collector.seconds),
                    COW_COUNT("runs", figures->collector.runs),
                    COW_COUNT("freed", figures->collector.freed));
    cow_say(&screen->words, COW_SAY_INDENT);
    cow_say_collector_advice(&screen->words, figures);
    cow_screen_end_line(screen, COW_PLAIN);
    list->owes_collector = false;
}

static bool leaves_out_trivia(const cow_screen *screen)
{
    return screen->options.sort == COW_SORT_TIME && screen->options.top == COW_SUMMARY_TOP &&
           screen->report.figures.cpu_seconds >= SHORTEST_RUN;
}

/* Where each copy takes the place of its original, the one that is alive would be there anyway. */
static bool replaces_its_original(const zend_array *site)
{
    const zend_string *id = cow_field_text(cow_field_array(site, "remedy"), "id");
    return id && cow_is_listed(" round-trip write-back loop-write-back append append-string "
                               "assign-keys assign-or-append typed-union pop ",
                               ZSTR_VAL(id));
}

static bool matters_to_memory(const cow_figures *run, const cow_ranked_site *site)
{
    double live =
        replaces_its_original(site->site) ? 0 : cow_field_number(site->site, "live_bytes");
    double held = MAX(live, cow_field_number(site->site, "max_bytes"));
    return site->figures.exhausted_memory ||
           held >= MAX(NOTABLE_LIVE_BYTES, run->peak_bytes * MINOR_PEAK_SHARE);
}

static bool is_trivia(const cow_screen *screen, const cow_ranked_site *site)
{
    const cow_figures *run = &screen->report.figures;
    return leaves_out_trivia(screen) &&
           cow_figures_share(run, site->figures.seconds) < MINOR_SHARE &&
           !cow_site_is_growing(&site->figures) && !matters_to_memory(run, site);
}

static void put_site(listing *list, const cow_ranked_site *ranked)
{
    cow_screen *screen = list->screen;
    const zend_array *site = ranked->site;
    const cow_site_figures *figures = &ranked->figures;
    double live = cow_field_number(site, "live_bytes");
    begin_entry(list);
    cow_screen_line(screen, COW_YELLOW, COW_SAY_SITE, COST(screen, figures->seconds),
                    COW_BYTES("bytes", figures->bytes), COW_COUNT("count", figures->count),
                    cow_builtin_argument(site), COW_FLAG("derived", figures->derived),
                    COW_FLAG("quadratic", figures->quadratic),
                    COW_FLAG("repeated", figures->derived && figures->repeated),
                    COW_FLAG("exhausted", figures->exhausted_memory),
                    COW_BYTES("live", live >= NOTABLE_LIVE_BYTES ? live : 0));
    cow_say(&screen->words, COW_SAY_INDENT);
    cow_screen_place(screen, site);
    put_holders(screen, site);
    cow_screen_line(screen, COW_PLAIN, COW_SAY_ADVICE_LINE, COW_FIELD(site, "advice"));
    cow_screen_callers(screen, site);
}

static void fold(folded *sum, const cow_ranked_site *site)
{
    sum->sites++;
    sum->copies += site->figures.count;
    sum->bytes += site->figures.bytes;
    sum->seconds += site->figures.seconds;
    sum->first = sum->first ? sum->first : site;
}

static bool names_its_first(const cow_screen *screen, const folded *sum)
{
    return sum->first &&
           cow_figures_share(&screen->report.figures, sum->first->figures.seconds) >= MINOR_SHARE;
}

static void put_folded(cow_screen *screen, cow_sentence sentence, const folded *sum)
{
    if (sum->first) {
        const zend_array *site = sum->first->site;
        cow_screen_line(screen, COW_PLAIN, sentence, COW_COUNT("sites", sum->sites),
                        COST(screen, sum->seconds), COW_BYTES("bytes", sum->bytes),
                        COW_COUNT("count", sum->copies),
                        COW_FLAG("named", names_its_first(screen, sum)), cow_builtin_argument(site),
                        COW_PLACE(&screen->report, site));
    }
}

static void put_unlisted(const listing *list)
{
    cow_screen *screen = list->screen;
    bool only_trivia = list->sites == 0 && leaves_out_trivia(screen);
    cow_screen_gap(screen);
    if (!only_trivia) {
        put_folded(screen, COW_SAY_SMALLER_SITES, &list->smaller);
    } else if (list->smaller.first || list->needed.first) {
        cow_screen_line(screen, COW_PLAIN, COW_SAY_ONLY_TRIVIA,
                        COST(screen, list->smaller.seconds + list->needed.seconds),
                        COW_COUNT("sites", list->smaller.sites));
    }
    if (!only_trivia || names_its_first(screen, &list->needed)) {
        put_folded(screen, COW_SAY_NEEDED_SITES, &list->needed);
    }
}

static void take_site(listing *list, const cow_ranked_site *site)
{
    const cow_screen *screen = list->screen;
    const cow_site_figures *figures = &site->figures;
    zend_long room = screen->options.top - list->sites;
    /* The last place is kept for the site that the verdict names, but never the first. */
    bool kept = room == 1 && list->sites > 0 && list->growing && site != list->growing;
    if (screen->options.sort == COW_SORT_TIME && !cow_site_is_avoidable(figures) &&
        !figures->exhausted_memory) {
        if (!cow_has_finding_at(&screen->report, site->site)) {
            fold(&list->needed, site);
        }
    } else if (room == 0 || kept || is_trivia(screen, site)) {
        fold(&list->smaller, site);
    } else {
        if (list->owes_collector && screen->options.sort == COW_SORT_TIME &&
            !figures->exhausted_memory &&
            figures->seconds < screen->report.figures.collector.seconds) {
            put_collector(list);
        }
        put_site(list, site);
        list->sites++;
        list->growing = site == list->growing ? NULL : list->growing;
    }
}

void cow_screen_sites(cow_screen *screen)
{
    const cow_loaded *report = &screen->report;
    bool by_time = screen->options.sort == COW_SORT_TIME;
    cow_ranking ranking =
        by_time ? report->by_time : cow_rank_sites(report->fields, screen->options.sort);
    listing list = {
        .screen = screen,
        .owes_collector = cow_verdict_holds(&report->figures, COW_VERDICT_COLLECTOR),
        .growing = by_time ? cow_verdict_site(report, COW_VERDICT_GROWTH) : NULL,
    };
    if (list.growing && list.growing->figures.derived && !screen->options.derived) {
        list.growing = NULL;
    }
    for (size_t i = 0; i < ranking.count; i++) {
        if (screen->options.derived || !ranking.sites[i].figures.derived) {
            take_site(&list, &ranking.sites[i]);
        }
    }
    if (list.owes_collector) {
        put_collector(&list);
    }
    put_unlisted(&list);
    if (!by_time) {
        cow_ranking_free(&ranking);
    }
}
