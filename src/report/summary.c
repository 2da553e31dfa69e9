#include "src/report/summary.h"

#include "src/report/fields.h"
#include "src/report/text.h"

/* Copying is not the problem below this share of the run, nor in less time and memory than this. */
#define NOTABLE_SHARE 0.05
#define NOTABLE_BYTES (256.0 * 1024)

typedef struct {
    smart_str out;
    const zend_array *report;
    const zend_array *totals;
    const zend_string *root;
} summary;

static void say(summary *self, const char *text)
{
    smart_str_appends(&self->out, text);
}

static void say_field(summary *self, const zend_array *map, const char *key)
{
    const zend_string *text = cow_field_text(map, key);
    cow_text_foreign(&self->out, text ? ZSTR_VAL(text) : "?", text ? ZSTR_LEN(text) : 1);
}

static void say_copies(summary *self, double count)
{
    cow_text_counted(&self->out, count, "copy", "copies");
}

/* `src/Index.php:41` */
static void say_place(summary *self, const zend_array *place)
{
    const zend_string *file = cow_field_text(place, "file");
    size_t prefix = self->root ? ZSTR_LEN(self->root) : 0;
    if (file && prefix > 1 && ZSTR_LEN(file) > prefix && ZSTR_VAL(file)[prefix] == '/' &&
        memcmp(ZSTR_VAL(file), ZSTR_VAL(self->root), prefix) == 0) {
        cow_text_foreign(&self->out, ZSTR_VAL(file) + prefix + 1, ZSTR_LEN(file) - prefix - 1);
    } else {
        say_field(self, place, "file");
    }
    smart_str_append_printf(&self->out, ":%.0F", cow_field_number(place, "line"));
}

static bool is_in_function(const zend_array *place)
{
    return cow_field_text(place, "function") && !cow_field_is(place, "function", "{main}");
}

static const zend_array *site_where(const summary *self, const char *flag, double least_bytes)
{
    const zval *entry;
    ZEND_HASH_FOREACH_VAL(cow_field_array(self->report, "sites"), entry) {
        const zend_array *site = cow_as_array(entry);
        if (cow_field_flag(site, flag) && cow_field_number(site, "bytes") >= least_bytes) {
            return site;
        }
    }
    ZEND_HASH_FOREACH_END();
    return NULL;
}

static void say_opening(summary *self)
{
    const zend_array *run = cow_field_array(self->report, "run");
    double copies = cow_field_number(self->totals, "copies");
    double bytes = cow_field_number(self->totals, "bytes");
    double spent = cow_field_number(self->totals, "estimated_seconds");
    double seconds = cow_field_number(run, "seconds");
    if (cow_field_is(cow_field_array(self->report, "coverage"), "arrays", "none") && copies == 0) {
        say(self, "cowtrace: this run could see no copies.\n");
        return;
    }
    say(self, "cowtrace: ");
    say_copies(self, copies);
    if (copies > 0) {
        say(self, ", ");
        cow_text_bytes(&self->out, bytes);
        say(self, ", ");
        say(self, spent >= 0.00005 ? "about " : "");
        cow_text_seconds(&self->out, spent);
    }
    say(self, " (");
    if (copies > 0) {
        cow_text_share(&self->out, seconds > 0 ? spent / seconds : 0);
    } else {
        say(self, "0%");
    }
    say(self, " of the run)");
    if (cow_field_number(run, "requests") > 1) {
        say(self, " in ");
        cow_text_counted(&self->out, cow_field_number(run, "requests"), "request", "requests");
    }
    say(self, "\n");

    const zend_array *fatal = site_where(self, "exhausted_memory", 0);
    const zend_array *growing = site_where(self, "quadratic", NOTABLE_BYTES);
    if (fatal) {
        say(self, "The copy at ");
        say_place(self, fatal);
        say(self, " exhausted memory_limit.\n");
    } else if (copies == 0 && seconds == 0) {
        say(self, "Nothing was traced. Call cowtrace_start() before the code in question.\n");
    } else if (spent < seconds * NOTABLE_SHARE || bytes < NOTABLE_BYTES) {
        say(self, "Copying is not the problem in this run");
        if (growing) {
            say(self, ", but the copies at ");
            say_place(self, growing);
            say(self, " grow, and will matter with more data");
        }
        say(self, ".\n");
    }
}

static void say_holder(summary *self, const zend_array *holder, const zend_array *site)
{
    const zend_string *owner = cow_field_text(holder, "function");
    const zend_string *here = cow_field_text(site, "function");
    say(self, cow_field_is(holder, "kind", "global") && is_in_function(site) ? "the global " : "");
    say_field(self, holder, "name");
    if (is_in_function(holder) &&
        !(here && zend_string_equals((zend_string *)owner, (zend_string *)here))) {
        say(self, " in ");
        say_field(self, holder, "function");
        say(self, "()");
    }
    if (cow_field_text(holder, "file")) {
        say(self, " (");
        say_place(self, holder);
        say(self, ")");
    }
    if (cow_field_number(holder, "count") > 1) {
        say(self, ", ");
        cow_text_counted(&self->out, cow_field_number(holder, "count"), "time", "times");
    }
}

static void say_holders(summary *self, const zend_array *site)
{
    const zval *entry;
    int said = 0;
    ZEND_HASH_FOREACH_VAL(cow_field_array(site, "holders"), entry) {
        const zend_array *holder = cow_as_array(entry);
        if (cow_field_flag(holder, "earlier")) {
            continue;
        }
        if (said++ > 0) {
            say(self, " and by ");
        } else if (cow_field_text(site, "variable")) {
            say(self, "   ");
            say_field(self, site, "variable");
            say(self, " is also held by ");
        } else {
            say(self, "   The value is also held by ");
        }
        if (said > 3) {
            say(self, "others");
            break;
        }
        say_holder(self, holder, site);
    }
    ZEND_HASH_FOREACH_END();
    say(self, said ? ".\n" : "");
}

/* The caller in the heaviest stack: its second frame of PHP code. */
static void say_caller(summary *self, const zend_array *site)
{
    const zend_array *frames = cow_field_array(self->report, "frames");
    const zend_array *heaviest = &zend_empty_array;
    const zval *entry;
    ZEND_HASH_FOREACH_VAL(cow_field_array(site, "stacks"), entry) {
        if (cow_field_number(cow_as_array(entry), "bytes") > cow_field_number(heaviest, "bytes")) {
            heaviest = cow_as_array(entry);
        }
    }
    ZEND_HASH_FOREACH_END();

    int seen = 0;
    ZEND_HASH_FOREACH_VAL(cow_field_array(heaviest, "frames"), entry) {
        const zend_array *frame = cow_as_array(
            Z_TYPE_P(entry) == IS_LONG ? zend_hash_index_find(frames, Z_LVAL_P(entry)) : NULL);
        if (cow_field_number(frame, "line") > 0 && ++seen == 2) {
            say(self, "   called from ");
            say_place(self, frame);
            say(self, "\n");
            break;
        }
    }
    ZEND_HASH_FOREACH_END();
}

static void say_site(summary *self, zend_long number, const zend_array *site)
{
    smart_str_append_printf(&self->out, "\n" ZEND_LONG_FMT ". ", number);
    cow_text_bytes(&self->out, cow_field_number(site, "bytes"));
    say(self, " in ");
    say_copies(self, cow_field_number(site, "count"));
    say(self, " (");
    cow_text_share(&self->out, cow_field_number(site, "bytes") /
                                   MAX(cow_field_number(self->totals, "bytes"), 1));
    say(self, ")");
    say(self, cow_field_flag(site, "quadratic") ? ", growing with each one (quadratic)" : "");
    say(self, cow_field_flag(site, "exhausted_memory")
                  ? ", the last of which exhausted memory_limit"
                  : "");

    say(self, "\n   ");
    say_place(self, site);
    if (is_in_function(site)) {
        say(self, "  ");
        say_field(self, site, "function");
        say(self, "()");
    }
    say(self, "  ");
    if (!cow_text_source_line(&self->out, cow_field_text(site, "file"),
                              cow_field_number(site, "line"))) {
        ZSTR_LEN(self->out.s) -= 2;
    }
    say(self, "\n");

    say_holders(self, site);
    if (cow_field_text(site, "advice")) {
        say(self, "   ");
        say_field(self, site, "advice");
        say(self, "\n");
    }
    say_caller(self, site);
}

static void say_sites(summary *self, zend_long top)
{
    zend_long number = 0;
    double copies = 0;
    double bytes = 0;
    const zval *entry;
    ZEND_HASH_FOREACH_VAL(cow_field_array(self->report, "sites"), entry) {
        const zend_array *site = cow_as_array(entry);
        if (++number <= top) {
            say_site(self, number, site);
        } else {
            copies += cow_field_number(site, "count");
            bytes += cow_field_number(site, "bytes");
        }
    }
    ZEND_HASH_FOREACH_END();
    if (number > top) {
        say(self, "\n");
        cow_text_counted(&self->out, (double)(number - top), "smaller site", "smaller sites");
        say(self, ": ");
        cow_text_bytes(&self->out, bytes);
        say(self, " in ");
        say_copies(self, copies);
        say(self, ".\n");
    }
}

static void say_loops(summary *self)
{
    double clean = 0;
    double copying = 0;
    const zval *entry;
    ZEND_HASH_FOREACH_VAL(cow_field_array(self->report, "loops"), entry) {
        const zend_array *loop = cow_as_array(entry);
        *(cow_field_number(loop, "copies") + cow_field_number(loop, "body_copies") > 0 ? &copying
                                                                                       : &clean) +=
            1;
    }
    ZEND_HASH_FOREACH_END();
    if (clean + copying == 0) {
        return;
    }
    cow_text_counted(&self->out, clean, "foreach loop", "foreach loops");
    say(self, " ran without copying");
    if (copying > 0) {
        say(self, "; ");
        cow_text_count(&self->out, copying);
        say(self, " copied");
    }
    say(self, ".\n");
}

static void say_unlisted(summary *self, const char *key, const char *why)
{
    if (cow_field_number(self->totals, key) > 0) {
        say(self, "Not listed: ");
        say_copies(self, cow_field_number(self->totals, key));
        say(self, why);
    }
}

static void say_closing(summary *self)
{
    say(self, "\n");
    size_t start = ZSTR_LEN(self->out.s);
    say_loops(self);
    say_unlisted(self, "trivial", " of empty arrays, by the compiler or under min_bytes.\n");
    say_unlisted(self, "dropped_copies", " that found no room in the table of sites.\n");
    const zval *note;
    ZEND_HASH_FOREACH_VAL(cow_field_array(cow_field_array(self->report, "coverage"), "notes"),
                          note) {
        if (Z_TYPE_P(note) == IS_STRING) {
            say(self, "Note: ");
            cow_text_foreign(&self->out, Z_STRVAL_P(note), Z_STRLEN_P(note));
            say(self, "\n");
        }
    }
    ZEND_HASH_FOREACH_END();
    ZSTR_LEN(self->out.s) -= ZSTR_LEN(self->out.s) == start;
}

zend_string *cow_summary(const zend_array *report, zend_long top)
{
    summary self = {
        .report = report,
        .totals = cow_field_array(report, "totals"),
        .root = cow_field_text(cow_field_array(report, "run"), "root"),
    };
    say_opening(&self);
    say_sites(&self, top);
    say_closing(&self);
    return smart_str_extract(&self.out);
}
