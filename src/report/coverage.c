#include "src/report/coverage.h"

#include "SAPI.h"
#include "src/engine/layouts.h"
#include "src/engine/mapped.h"
#include "src/engine/memory_limit.h"
#include "src/engine/native.h"
#include "src/observe/status.h"
#include "src/report/english.h"

typedef struct {
    const char *code;
    cow_sentence sentence;
    bool (*applies)(const cow_record *record); /* NULL if it is for a gap */
    cow_gap gap;
    bool hides_copies; /* some that no key of `coverage` or `totals` owns up to */
} note;

static bool is_full(void)
{
    return cow_hooks.mode == COW_MODE_FULL;
}

/* Each names a condition on the process and on `record`. */
#define CONDITION(name, test)                                                                      \
    static bool name(const cow_record *record)                                                     \
    {                                                                                              \
        (void)record;                                                                              \
        return test;                                                                               \
    }

CONDITION(loaded_late, cow_hooks.mode == COW_MODE_OFF && cow_hooks.loaded_late)
CONDITION(switched_off, cow_hooks.mode == COW_MODE_OFF && !cow_hooks.loaded_late)
CONDITION(no_probe, cow_hooks.no_probe &&cow_hooks.mode != COW_MODE_OFF)
CONDITION(no_handlers, cow_hooks.no_handlers)
CONDITION(light, cow_hooks.mode == COW_MODE_LIGHT)
CONDITION(no_call_hook, is_full() && !cow_hooks.counts_calls && !record->missed_calls)
CONDITION(calls_off, is_full() && record->missed_calls)
CONDITION(derived_off, cow_hooks.mode != COW_MODE_OFF && record->missed_derived)
CONDITION(no_builtins, cow_hooks.mode != COW_MODE_OFF && !cow_hooks.sees_builtins)
CONDITION(min_bytes, record->options.min_bytes > 0)
CONDITION(no_native_stacks, record->options.native_stack && !cow_native_open())
CONDITION(no_steps, is_full() && record->options.steps &&
                        !(CG(compiler_options) & ZEND_COMPILE_EXTENDED_STMT))
CONDITION(holders_off, !record->options.holders)
CONDITION(sites_full, record->totals.dropped_copies > 0)
CONDITION(derived_full, record->totals.dropped_derived_copies > 0)
CONDITION(stacks_full, record->totals.dropped_stacks > 0)
CONDITION(rebuild_needed, cow_hooks.mode != COW_MODE_OFF && cow_limit_needs_rebuild())
CONDITION(unknown_page_map, record->memory &&cow_layouts_page_map_is_unknown())
CONDITION(unknown_containers, cow_layouts_any_container_is_unknown())
CONDITION(unknown_huge_blocks, cow_mapped_missed_huge_blocks())

/* The codes are part of the report's format. docs/report.md lists them. */
static const note notes[] = {
    {"loaded-late", COW_SAY_NOTE_LOADED_LATE, .applies = loaded_late},
    {"mode-off", COW_SAY_NOTE_MODE_OFF, .applies = switched_off},
    {"no-probe", COW_SAY_NOTE_NO_PROBE, .applies = no_probe},
    {"no-handlers", COW_SAY_NOTE_NO_HANDLERS, .applies = no_handlers},
    {"light-mode", COW_SAY_NOTE_LIGHT, .applies = light},
    {"no-call-hook", COW_SAY_NOTE_NO_CALL_HOOK, .applies = no_call_hook, .hides_copies = true},
    {"calls-off", COW_SAY_NOTE_CALLS_OFF, .applies = calls_off, .hides_copies = true},
    {"derived-off", COW_SAY_NOTE_DERIVED_OFF, .applies = derived_off},
    {"no-builtins", COW_SAY_NOTE_NO_BUILTINS, .applies = no_builtins, .hides_copies = true},
    {"min-bytes", COW_SAY_NOTE_MIN_BYTES, .applies = min_bytes, .hides_copies = true},
    {"no-native-stacks", COW_SAY_NOTE_NO_NATIVE_STACKS, .applies = no_native_stacks},
    {"no-steps", COW_SAY_NOTE_NO_STEPS, .applies = no_steps},
    {"holders-off", COW_SAY_NOTE_HOLDERS_OFF, .applies = holders_off},
    {"sites-full", COW_SAY_NOTE_SITES_FULL, .applies = sites_full},
    {"derived-full", COW_SAY_NOTE_DERIVED_FULL, .applies = derived_full, .hides_copies = true},
    {"stacks-full", COW_SAY_NOTE_STACKS_FULL, .applies = stacks_full},
    {"deep-calls", COW_SAY_NOTE_DEEP_CALLS, .gap = COW_GAP_DEEP_CALLS, .hides_copies = true},
    {"deep-builtins", COW_SAY_NOTE_DEEP_BUILTINS, .gap = COW_GAP_DEEP_BUILTINS,
     .hides_copies = true},
    {"stack-end", COW_SAY_NOTE_STACK_END, .gap = COW_GAP_STACK_END},
    {"foreign-call-hook", COW_SAY_NOTE_FOREIGN_CALL_HOOK, .gap = COW_GAP_FOREIGN_CALL_HOOK},
    {"foreign-handlers", COW_SAY_NOTE_FOREIGN_HANDLERS, .gap = COW_GAP_FOREIGN_HANDLERS,
     .hides_copies = true},
    {"scan-budget", COW_SAY_NOTE_SCAN_BUDGET, .gap = COW_GAP_SCAN_BUDGET},
    {"loops-full", COW_SAY_NOTE_LOOPS_FULL, .gap = COW_GAP_LOOPS},
    {"functions-full", COW_SAY_NOTE_FUNCTIONS_FULL, .gap = COW_GAP_FUNCTIONS},
    {"steps-full", COW_SAY_NOTE_STEPS_FULL, .gap = COW_GAP_STEPS},
    {"diagnoses-full", COW_SAY_NOTE_DIAGNOSES_FULL, .gap = COW_GAP_DIAGNOSES},
    {"long-functions", COW_SAY_NOTE_LONG_FUNCTIONS, .gap = COW_GAP_LONG_FUNCTIONS},
    {"foreign-allocator", COW_SAY_NOTE_FOREIGN_ALLOCATOR, .gap = COW_GAP_FOREIGN_ALLOCATOR},
    {"system-allocator", COW_SAY_NOTE_SYSTEM_ALLOCATOR, .gap = COW_GAP_SYSTEM_ALLOCATOR},
    {"coarse-heap", COW_SAY_NOTE_COARSE_HEAP, .gap = COW_GAP_COARSE_HEAP},
    {"memory-lines-full", COW_SAY_NOTE_MEMORY_LINES_FULL, .gap = COW_GAP_MEMORY_LINES},
    {"rebuild-needed", COW_SAY_NOTE_REBUILD_NEEDED, .applies = rebuild_needed},
    {"unknown-page-map", COW_SAY_NOTE_UNKNOWN_PAGE_MAP, .applies = unknown_page_map},
    {"unknown-containers", COW_SAY_NOTE_UNKNOWN_CONTAINERS, .applies = unknown_containers},
    {"unknown-huge-blocks", COW_SAY_NOTE_UNKNOWN_HUGE_BLOCKS, .applies = unknown_huge_blocks},
};

#define NOTES (sizeof notes / sizeof *notes)

bool cow_note_hides_copies(const char *code)
{
    for (size_t i = 0; i < NOTES; i++) {
        if (notes[i].hides_copies && strcmp(notes[i].code, code) == 0) {
            return true;
        }
    }
    return false;
}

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

static bool applies(const note *row, const cow_record *record)
{
    return row->applies ? row->applies(record) : (record->gaps & row->gap) != 0;
}

static void write_sentence(cow_writer *out, const note *row, const cow_record *record)
{
    smart_str words = {0};
    cow_say(&words, row->sentence, COW_TEXT("why", cow_hooks.no_probe),
            COW_TEXT("how", cow_hooks.loaded_late), COW_FLAG("full", is_full()),
            COW_FLAG("built_in", cow_native_version() != NULL),
            COW_FLAG("derived", !record->missed_derived),
            COW_BYTES("min_bytes", record->options.min_bytes));
    zval text;
    ZVAL_STR(&text, smart_str_extract(&words));
    out->value(out, NULL, &text);
}

static void write_notes(cow_writer *out, const cow_record *record)
{
    cow_write_list(out, "notes");
    for (size_t i = 0; i < NOTES; i++) {
        if (applies(&notes[i], record)) {
            write_sentence(out, &notes[i], record);
        }
    }
    cow_write_end(out);

    cow_write_list(out, "note_codes");
    for (size_t i = 0; i < NOTES; i++) {
        if (applies(&notes[i], record)) {
            cow_write_text(out, NULL, notes[i].code);
        }
    }
    cow_write_end(out);
}

void cow_write_coverage(cow_writer *out, const cow_record *record)
{
    bool full = is_full();
    const char *without_probe = full ? "opcodes" : "none";
    cow_write_map(out, "coverage");
    cow_write_text(out, "arrays", cow_hooks.no_probe ? without_probe : "probe");
    cow_write_bool(out, "strings", full);
    cow_write_bool(out, "rebuilds", full);
    cow_write_text(out, "lines", full ? "exact" : "approximate");
    write_notes(out, record);
    cow_write_end(out);
}
