#include "src/api/automatic.h"

#include "SAPI.h"
#include "main/php_main.h"
#include "php_cowtrace.h"
#include "src/observe/exhaustion.h"
#include "src/observe/status.h"
#include "src/observe/trace.h"
#include "src/report/save.h"
#include "src/report/text.h"

#include <pthread.h>
#include <sys/random.h>

static COW_THREAD char *output_path; /* cowtrace.output made absolute, or NULL */
static COW_THREAD bool automatic;    /* this request is saved there when it ends */
static COW_THREAD bool forked;
static COW_THREAD uint64_t saved; /* reports that this process has saved */

/* What the parent copied is in the parent's report. A child that kept it would count it twice. */
static void in_forked_child(void)
{
    saved = 0;
    forked = cow_trace_record() != NULL;
    if (automatic) {
        cow_trace_reset();
    }
}

static cow_exit_hook next_exit_hook;

static void before_hard_exit(void)
{
    if (next_exit_hook) {
        next_exit_hook();
    }
    if (automatic && cow_hard_exit_is_for_memory()) {
        cow_exhaustion_at_hard_limit();
        cow_automatic_request_end();
    }
}

void cow_automatic_startup(void)
{
    pthread_atfork(NULL, NULL, in_forked_child);
    next_exit_hook = cow_hard_exit_swap(before_hard_exit);
}

void cow_automatic_shutdown(void)
{
    cow_exit_hook current = cow_hard_exit_swap(next_exit_hook);
    if (current != before_hard_exit) {
        cow_hard_exit_swap(current);
    }
}

/* From the kernel, so that the program's own random numbers stay as they were. */
static bool is_sampled(void)
{
    uint32_t draw = 0;
    return COW_G(sample_rate) >= 1 ||
           (getentropy(&draw, sizeof draw) == 0 && draw < COW_G(sample_rate) * UINT32_MAX);
}

/* A server changes into the script's folder only after this point. */
static void take_root_from_script(cow_record *record)
{
    const char *script = SG(request_info).path_translated;
    if (script && IS_ABSOLUTE_PATH(script, strlen(script)) &&
        !(SG(options) & SAPI_OPTION_NO_CHDIR)) {
        record->root = pestrdup(script, true);
        zend_dirname(record->root, strlen(record->root));
    }
}

void cow_automatic_request_start(void)
{
    const char *output = COW_G(output);
    if (!output || !*output || cow_hooks.mode == COW_MODE_OFF || php_during_module_startup()) {
        return;
    }
    /* The script may change directory before the report is saved. */
    char absolute[MAXPATHLEN];
    output_path = pestrdup(
        expand_filepath_with_mode(output, absolute, NULL, 0, CWD_EXPAND) ? absolute : output, true);
    automatic = is_sampled();
    if (automatic) {
        take_root_from_script(cow_trace_record());
        cow_trace_start(&COW_G(defaults));
    }
}

bool cow_automatic_next_path(char *path, const char *pattern)
{
    return cow_save_expand(path, pattern, saved + 1, forked && pattern == output_path);
}

const char *cow_automatic_pattern(void)
{
    return output_path;
}

void cow_automatic_count_saved(void)
{
    saved++;
}

static void log_failure(const char *path, const char *reason)
{
    zend_set_memory_limit(SIZE_MAX);
    smart_str line = {0};
    smart_str_appends(&line, "cowtrace: cannot save the report to ");
    cow_text_foreign(&line, path, strlen(path));
    smart_str_append_printf(&line, ": %s", reason);
    smart_str_0(&line);
    php_log_err(ZSTR_VAL(line.s));
    smart_str_free(&line);
    zend_set_memory_limit((size_t)PG(memory_limit));
}

void cow_automatic_request_end(void)
{
    if (automatic) {
        char path[MAXPATHLEN];
        cow_trace_stop();
        bool fits = cow_automatic_next_path(path, output_path);
        const char *failure =
            fits ? cow_save(cow_trace_record(), path, NULL) : strerror(ENAMETOOLONG);
        if (failure) {
            log_failure(fits ? path : output_path, failure);
        } else {
            saved++;
        }
    }
    pefree(output_path, true);
    output_path = NULL;
    automatic = forked = false;
}
