#include "src/api/automatic.h"

#include "SAPI.h"
#include "main/php_main.h"
#include "php_cowtrace.h"
#include "src/api/command.h"
#include "src/api/departures.h"
#include "src/api/label.h"
#include "src/api/log.h"
#include "src/api/signals.h"
#include "src/observe/exhaustion.h"
#include "src/observe/outcome.h"
#include "src/observe/status.h"
#include "src/observe/trace.h"
#include "src/report/save.h"

#include <pthread.h>
#include <stdatomic.h>
#include <sys/random.h>

static COW_THREAD char *output_path; /* cowtrace.output made absolute, or NULL */
static COW_THREAD bool automatic;    /* this request is saved there when it ends */
static COW_THREAD bool forked;
static COW_THREAD bool for_command; /* the output is that of `cowtrace run` */
static COW_THREAD char *request_label;
static COW_THREAD char *saved_before_exec;

static _Atomic uint64_t saved; /* reports of this process, whichever thread saved them */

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
        cow_outcome_note_hard_memory_limit();
        cow_exhaustion_at_hard_limit();
        cow_automatic_request_end();
    }
}

static void join_command(void)
{
    if (automatic && for_command) {
        cow_command_join();
    }
}

/* Returns false, having logged why, if nothing was saved. */
static bool save_request(char *path)
{
    cow_save_settings saving = cow_automatic_save(NULL, NULL, path);
    /* The command tells of its processes itself, and is gone if this one has outlived it. */
    if (saving.failure && !for_command) {
        cow_log("cannot save the report to %s: %s", path, saving.failure);
    }
    return !saving.failure;
}

/* The trace goes on, as the program will if the call fails. */
static void before_exec(void)
{
    if (automatic) {
        char path[MAXPATHLEN];
        cow_signals_hold();
        cow_outcome_note_exec(true);
        cow_trace_settle();
        saved_before_exec = save_request(path) ? pestrdup(path, true) : NULL;
        cow_signals_release(true);
    }
}

static void exec_failed(void)
{
    cow_outcome_note_exec(false);
    if (saved_before_exec) {
        unlink(saved_before_exec);
        pefree(saved_before_exec, true);
        saved_before_exec = NULL;
        saved--;
    }
}

static void before_exit(void)
{
    if (automatic && cow_signals_allow_saving()) {
        cow_outcome_note_immediate_exit();
        cow_automatic_request_end();
        cow_command_tell(COW_PROCESS_ENDED);
    }
}

static const cow_departures departures = {join_command, before_exec, exec_failed, before_exit};

void cow_automatic_startup(void)
{
    cow_command_startup();
    pthread_atfork(NULL, NULL, in_forked_child);
    cow_signals_startup(cow_automatic_request_end);
    if (!cow_hard_exit_patches() || !cow_hooks.no_probe) {
        next_exit_hook = cow_hard_exit_swap(before_hard_exit);
    }
}

void cow_automatic_shutdown(void)
{
    cow_departures_unwatch();
    cow_command_tell(COW_PROCESS_ENDED);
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

static bool make_absolute(const char *path, char *absolute)
{
    return expand_filepath_with_mode(path, absolute, NULL, 0, CWD_EXPAND) != NULL;
}

void cow_automatic_request_start(void)
{
    const char *output = COW_G(output);
    cow_label_forget();
    if (!output || !*output || cow_hooks.mode == COW_MODE_OFF || php_during_module_startup()) {
        return;
    }
    /* The script may change directory before the report is saved. */
    char absolute[MAXPATHLEN];
    output_path = pestrdup(make_absolute(output, absolute) ? absolute : output, true);
    request_label = cow_label_expand(COW_G(label));
    for_command = cow_command_collects(output);
    automatic = is_sampled();
    if (automatic) {
        join_command();
        cow_departures_watch(&departures, for_command && !cow_hooks.no_probe);
        take_root_from_script(cow_trace_record());
        cow_trace_start(&COW_G(defaults));
        cow_signals_watch();
    }
}

const char *cow_automatic_pattern(void)
{
    return output_path;
}

/* A link is replaced, not followed, so where it stands counts as well as where it leads. */
static bool is_in_basedir(const char *absolute)
{
    char folder[MAXPATHLEN];
    strlcpy(folder, absolute, sizeof folder);
    zend_dirname(folder, strlen(folder));
    zend_stat_t file;
    bool is_link = php_sys_lstat(absolute, &file) == 0 && S_ISLNK(file.st_mode);
    return php_check_open_basedir_ex(absolute, 0) == 0 &&
           (!is_link || php_check_open_basedir_ex(folder, 0) == 0);
}

static const char *save_without_events(cow_record *record, const char *path, const char *label)
{
    uint32_t count = record->event_count;
    record->totals.dropped_events += count;
    record->event_count = 0;
    const char *failure = cow_save(record, path, label);
    record->totals.dropped_events -= count;
    record->event_count = count;
    return failure;
}

static cow_save_settings save_as(uint64_t number, const char *given, const char *label, char *path)
{
    char absolute[MAXPATHLEN];
    const char *pattern = given;
    if (!pattern) {
        pattern = for_command ? cow_command_join() : output_path;
    }
    if (!cow_save_expand(path, pattern, number, forked && !given)) {
        strlcpy(path, pattern, MAXPATHLEN);
        return (cow_save_settings){.failure = strerror(ENAMETOOLONG), .too_long = true};
    }
    if (!make_absolute(path, absolute)) {
        return (cow_save_settings){.failure = strerror(errno)};
    }
    if (given && !is_in_basedir(absolute)) {
        return (cow_save_settings){.failure = "It is outside open_basedir"};
    }
    bool whole = given || !for_command || cow_command_wants_events();
    return (cow_save_settings){
        .failure = (whole ? cow_save : save_without_events)(cow_trace_record(), absolute, label)};
}

cow_save_settings cow_automatic_save(const char *pattern, const char *label, char *path)
{
    uint64_t number = ++saved;
    label = label ? label : cow_label_given();
    cow_save_settings saving =
        save_as(number, pattern, label || pattern ? label : request_label, path);
    if (saving.failure) {
        /* The number is given back, unless another thread has taken the next. */
        atomic_compare_exchange_strong(&saved, &number, number - 1);
    }
    cow_command_tell(COW_PROCESS_SAVED);
    return saving;
}

void cow_automatic_request_end(void)
{
    if (automatic) {
        char path[MAXPATHLEN];
        cow_signals_hold();
        cow_command_tell(COW_PROCESS_SAVING);
        cow_trace_stop();
        save_request(path);
        cow_signals_release(false);
    }
    pefree(request_label, true);
    pefree(output_path, true);
    output_path = request_label = NULL;
    automatic = forked = for_command = false;
    cow_label_forget();
}
