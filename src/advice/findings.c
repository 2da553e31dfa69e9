#include "src/advice/findings.h"

static const cow_remedy_kind by_kind[] = {
    [COW_FINDING_GARBAGE] = COW_REMEDY_CUT_CYCLE,
    [COW_FINDING_WHOLE] = COW_REMEDY_STREAM,
    [COW_FINDING_COPIES] = COW_REMEDY_STORE_DIFFERENCES,
    [COW_FINDING_REFERENCES] = COW_REMEDY_DROP_REFERENCES,
    [COW_FINDING_SLACK] = COW_REMEDY_SHRINK_ARRAY,
    [COW_FINDING_PROPERTY_TABLES] = COW_REMEDY_NAME_PROPERTIES,
};

static const cow_remedy_kind by_store[] = {
    [COW_STORE_LIST] = COW_REMEDY_CAP_LIST,
    [COW_STORE_MAP] = COW_REMEDY_CAP_MAP,
    [COW_STORE_BY_OBJECT] = COW_REMEDY_WEAK_MAP,
    [COW_STORE_CALLBACKS] = COW_REMEDY_REMOVE_CALLBACK,
    [COW_STORE_PROPERTY] = COW_REMEDY_RELEASE_PROPERTY,
    [COW_STORE_STRING] = COW_REMEDY_FLUSH_STRING,
};

static const cow_remedy_kind by_oversize[] = {
    [COW_OVERSIZED_CHARACTERS] = COW_REMEDY_KEEP_STRING,
    [COW_OVERSIZED_STRING] = COW_REMEDY_FIT_STRING,
    [COW_OVERSIZED_BUFFER] = COW_REMEDY_SMALLER_BUFFER,
};

static cow_remedy_kind kind_for(const cow_finding *finding)
{
    if (finding->closure.file) {
        return finding->kind == COW_FINDING_LEAK ? COW_REMEDY_STATIC_LEAKED
                                                 : COW_REMEDY_STATIC_CYCLE;
    }
    switch (finding->kind) {
        case COW_FINDING_LEAK:
            return finding->filling.flag ? COW_REMEDY_SWITCH_OFF : by_store[finding->store];
        case COW_FINDING_OVERSIZED:
            return by_oversize[finding->oversize];
        case COW_FINDING_EQUAL:
            return finding->twin != COW_NO_RETAINER ? COW_REMEDY_SHARE_TWIN
                   : finding->contents <= 1         ? COW_REMEDY_SHARE_ONE
                   : finding->type == IS_STRING     ? COW_REMEDY_POOL_STRINGS
                                                    : COW_REMEDY_POOL_ARRAYS;
        default:
            return by_kind[finding->kind];
    }
}

static void set_line(cow_remedy *remedy, cow_role role, const cow_location *line)
{
    if (line->file) {
        cow_remedy_set(remedy, (cow_remedy_operand){.role = role,
                                                    .line = line->line,
                                                    .file = line->file,
                                                    .function = line->function});
    }
}

static void set_path(cow_remedy *remedy, cow_role role, const cow_term *name,
                     const cow_retainer *retainer)
{
    if (name) {
        cow_remedy_set(remedy,
                       (cow_remedy_operand){.role = role,
                                            .function = retainer ? retainer->function : NULL,
                                            .name = (cow_term *)name});
    }
}

cow_remedy cow_remedy_of_finding(const cow_memory *memory, const cow_finding *finding)
{
    const cow_retainer *twin = cow_memory_retainer(memory, finding->twin);
    bool stores = finding->kind == COW_FINDING_LEAK || finding->kind == COW_FINDING_GARBAGE;
    cow_remedy remedy = {0};
    cow_remedy_choose(&remedy, kind_for(finding));
    /* The collector starts by a count of values, which a change moves. */
    const cow_picture *peak = memory->at_peak.picture;
    if (!stores && memory->collector_ran && peak && peak->taken.file &&
        peak->garbage > finding->bytes / 2) {
        remedy.open |= COW_IF(COLLECTED_AS_SOON);
    }
    set_path(&remedy, COW_ROLE_VARIABLE,
             finding->path ? finding->path : cow_memory_keeper(memory, finding),
             finding->path ? NULL : cow_memory_retainer(memory, finding->retainer));
    set_path(&remedy, COW_ROLE_HOLDER, twin ? twin->name : NULL, twin);
    set_line(&remedy, COW_ROLE_STATEMENT,
             finding->closure.file ? &finding->closure
             : finding->loop.file  ? &finding->loop
             : stores              ? &finding->stored
                                   : &finding->made);
    if (remedy.kind == COW_REMEDY_SWITCH_OFF) {
        cow_location enabled = cow_location_of_frame(finding->filling.enabled);
        set_line(&remedy, COW_ROLE_ORIGIN, &enabled);
    }
    if (finding->kind == COW_FINDING_WHOLE) {
        set_line(&remedy, COW_ROLE_ORIGIN, &finding->stored);
    }
    return remedy;
}
