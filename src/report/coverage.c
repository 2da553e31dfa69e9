#include "src/report/coverage.h"

#include "SAPI.h"
#include "src/engine/native.h"
#include "src/observe/calls.h"
#include "src/observe/status.h"

#define TEXT(macro) ZEND_TOSTR(macro)

static const struct {
    cow_gap gap;
    const char *note;
} gap_notes[] = {
    {COW_GAP_DEEP_CALLS,
     "Calls nested more than " TEXT(
         COW_CALL_DEPTH) " deep were not counted, to spare the C stack; nor were appends through "
                         "getters there. Other copies at that depth were."},
    {COW_GAP_FOREIGN_CALL_HOOK,
     "Another extension replaced zend_execute_ex, so counts of calls may be too low."},
    {COW_GAP_FOREIGN_HANDLERS, "Another extension replaced some of cowtrace's opcode handlers, so "
                               "counts of string copies, rebuilds and loops may be wrong."},
    {COW_GAP_SCAN_BUDGET,
     "Some holders were not found within the scan's budget, and are listed as unknown."},
    {COW_GAP_LOOPS, "The table of loops was full, so some loops are not listed."},
    {COW_GAP_FUNCTIONS, "The table of functions was full, so some functions are not listed."},
    {COW_GAP_STEPS, "The log of steps was full, so later statements are not in it."},
    {COW_GAP_DIAGNOSES, "The table of sites was full, so some sites have no holders or advice."},
    {COW_GAP_LONG_FUNCTIONS, "Some functions were too long to read again for each small site, so "
                             "some sites have no holders or advice, or those of an early copy."},
};

static bool setting_is_on(const char *name)
{
    const zend_ini_entry *entry = zend_hash_str_find_ptr(EG(ini_directives), name, strlen(name));
    return entry && entry->value && zend_ini_parse_bool(entry->value);
}

bool cow_opcache_is_on(void)
{
    bool command_line =
        strcmp(sapi_module.name, "cli") == 0 || strcmp(sapi_module.name, "phpdbg") == 0;
    return setting_is_on("opcache.enable") &&
           (!command_line || setting_is_on("opcache.enable_cli"));
}

static void note_if(cow_writer *out, bool applies, const char *note)
{
    if (applies) {
        cow_write_text(out, NULL, note);
    }
}

static void write_notes(cow_writer *out, const cow_record *record)
{
    bool full = cow_hooks.mode == COW_MODE_FULL;
    cow_write_list(out, "notes");
    note_if(out, cow_hooks.mode == COW_MODE_OFF,
            cow_hooks.loaded_late ? "Nothing was traced: cowtrace was loaded with dl()."
                                  : "Nothing was traced: cowtrace.mode is off.");
    if (cow_hooks.no_probe && cow_hooks.mode != COW_MODE_OFF) {
        zval note;
        ZVAL_STR(&note,
                 zend_strpprintf(
                     0, "The probe is not in place: %s. %s", cow_hooks.no_probe,
                     full ? "Array copies were predicted from opcodes, which misses those inside "
                            "built-ins such as sort() and end(), and the engine's own."
                          : "In light mode no array copy can be seen without it."));
        out->value(out, NULL, &note);
    }
    note_if(out, cow_hooks.mode == COW_MODE_LIGHT,
            "Light mode sees array duplications only: no string copies, rebuilds, loops, calls or "
            "steps. Under the JIT a copy may be charged to an earlier line.");
    note_if(out, full && !cow_hooks.counts_calls,
            "Calls and appends through getters were not counted: zend_execute_ex cannot be hooked "
            "safely in this PHP.");
    note_if(out, record->options.native_stack && !cow_native_version(),
            "There are no native stacks: cowtrace was built without libunwind.");
    note_if(out,
            full && record->options.steps && !(CG(compiler_options) & ZEND_COMPILE_EXTENDED_STMT),
            "There are no steps: PHP marks statements only when it runs with -e.");
    note_if(out, !record->options.holders,
            "Holders were not looked for: the holders option is off.");
    note_if(out, record->totals.dropped_copies > 0,
            "The table of sites was full. Copies at further places are in the totals only.");
    note_if(out, record->totals.dropped_stacks > 0,
            "The table of stacks was full, so some copies have no call stack.");
    for (size_t i = 0; i < sizeof gap_notes / sizeof *gap_notes; i++) {
        note_if(out, record->gaps & gap_notes[i].gap, gap_notes[i].note);
    }
    cow_write_end(out);
}

void cow_write_coverage(cow_writer *out, const cow_record *record)
{
    bool full = cow_hooks.mode == COW_MODE_FULL;
    const char *without_probe = full ? "opcodes" : "none";
    cow_write_map(out, "coverage");
    cow_write_text(out, "arrays", cow_hooks.no_probe ? without_probe : "probe");
    cow_write_bool(out, "strings", full);
    cow_write_bool(out, "rebuilds", full);
    cow_write_text(out, "lines", full ? "exact" : "approximate");
    write_notes(out, record);
    cow_write_end(out);
}
