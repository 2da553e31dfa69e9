/* What a trace could not see. Each gives a note in the report. */

#ifndef COW_RECORD_GAPS_H
#define COW_RECORD_GAPS_H

typedef enum {
    COW_GAP_DEEP_CALLS = 1 << 0,
    COW_GAP_FOREIGN_CALL_HOOK = 1 << 1,
    COW_GAP_FOREIGN_HANDLERS = 1 << 2,
    COW_GAP_SCAN_BUDGET = 1 << 3,
    COW_GAP_LOOPS = 1 << 4,
    COW_GAP_FUNCTIONS = 1 << 5,
    COW_GAP_STEPS = 1 << 6,
    COW_GAP_DIAGNOSES = 1 << 7,
    COW_GAP_LONG_FUNCTIONS = 1 << 8,
    COW_GAP_FOREIGN_ALLOCATOR = 1 << 9,
    COW_GAP_SYSTEM_ALLOCATOR = 1 << 10,
    COW_GAP_COARSE_HEAP = 1 << 11,
    COW_GAP_MEMORY_LINES = 1 << 12,
    COW_GAP_DEEP_BUILTINS = 1 << 13,
    COW_GAP_STACK_END = 1 << 14,
} cow_gap;

#endif
