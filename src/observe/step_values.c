#include "src/observe/step_values.h"

#include "src/engine/frames.h"
#include "src/engine/properties.h"
#include "src/heap/reader.h"
#include "src/observe/listeners.h"
#include "src/record/step.h"

#define MAX_OBJECT_ROWS 64
#define MAX_ARROWS 3

typedef struct {
    cow_step_value value;
    const zend_refcounted *address;
} row;

typedef struct {
    cow_reader reader;
    row *rows;
    uint32_t count;
    uint32_t capacity;
    uint32_t variables; /* the first rows */
    bool cut;

    /* The variables that hold objects. Their objects' properties go by these names if they can. */
    row holders[MAX_OBJECT_ROWS + 1];
    uint32_t holder_count;
} snapshot;

static const char *lasting(const char *text)
{
    const char *kept = cow_code_name(&cow_request_code, text);
    return kept ? kept : "{unknown}";
}

/* Fills in all but the name. Returns false unless the slot holds an array, a string or an object.
 */
static bool describe(cow_reader *reader, const zval *slot, row *found)
{
    const zend_reference *reference =
        Z_ISREF_P(slot) ? (const void *)cow_read_counted(reader, Z_REF_P(slot), IS_REFERENCE)
                        : NULL;
    const zval *value = reference ? &reference->val : slot;
    uint8_t type = Z_TYPE_P(value);
    if (type != IS_ARRAY && type != IS_STRING && type != IS_OBJECT) {
        return false;
    }
    const zend_refcounted *address = Z_COUNTED_P(value);
    bool counted = Z_REFCOUNTED_P(value) || type == IS_OBJECT;
    if (counted && !cow_read_counted(reader, address, type)) {
        return false;
    }
    *found = (row){
        .value = {.type = type, .reference = reference != NULL},
        .address = address,
    };
    found->value.refcount = counted ? GC_REFCOUNT(address) : 0;
    if (type == IS_OBJECT) {
        found->value.class_name = lasting(ZSTR_VAL(Z_OBJCE_P(value)->name));
    }
    return true;
}

static void append(snapshot *now, const row *next)
{
    if (now->count == now->capacity) {
        now->capacity = MAX(now->capacity * 2, 16);
        now->rows = safe_perealloc(now->rows, now->capacity, sizeof *next, 0, true);
    }
    now->rows[now->count++] = *next;
}

static void add_variable(snapshot *now, const char *name, const zval *slot)
{
    row found;
    if (!describe(&now->reader, slot, &found)) {
        return;
    }
    found.value.name = lasting(name);
    if (found.value.type != IS_OBJECT) {
        append(now, &found);
    } else if (now->holder_count <= MAX_OBJECT_ROWS) {
        now->holders[now->holder_count++] = found;
    }
}

static void visit_variable(void *context, zend_string *name, zval *slot, bool spelled)
{
    if (spelled && !cow_is_predefined_variable(name)) {
        add_variable(context, ZSTR_VAL(name), slot);
    }
}

static bool is_among(const row *rows, uint32_t count, const zend_refcounted *address)
{
    for (uint32_t i = 0; i < count; i++) {
        if (rows[i].address == address) {
            return true;
        }
    }
    return false;
}

/* Returns false if there is no room. */
static bool add_object_row(snapshot *now, const row *next)
{
    bool room = now->count - now->variables < MAX_OBJECT_ROWS;
    if (room) {
        append(now, next);
    }
    now->cut |= !room;
    return room;
}

static void add_properties(snapshot *now, const row *holder, int arrows);

static void add_property(snapshot *now, const row *holder, const char *name, const zval *slot,
                         int arrows)
{
    row found;
    if (now->cut || !describe(&now->reader, slot, &found)) {
        return;
    }
    char path[256];
    snprintf(path, sizeof path, "%s->%s", holder->value.name, name);
    found.value.name = lasting(path);
    bool first = found.value.type == IS_OBJECT && !is_among(now->rows, now->count, found.address) &&
                 !is_among(now->holders, now->holder_count, found.address);
    if (add_object_row(now, &found) && first && arrows < MAX_ARROWS) {
        add_properties(now, &found, arrows + 1);
    }
}

static void add_properties(snapshot *now, const row *holder, int arrows)
{
    const zend_object *object = cow_object_behind((zend_object *)holder->address);
    zend_property_info *const *declared = object->ce->properties_info_table;
    for (int i = 0; declared && i < object->ce->default_properties_count; i++) {
        if (declared[i]) {
            add_property(now, holder, zend_get_unmangled_property_name(declared[i]->name),
                         &object->properties_table[i], arrows);
        }
    }
    const zend_array *table = object->properties;
    if (!cow_read_table(&now->reader, table) || (HT_FLAGS(table) & HASH_FLAG_PACKED)) {
        return;
    }
    for (uint32_t i = 0; i < table->nNumUsed && !now->cut; i++) {
        const Bucket *entry = &table->arData[i];
        const zend_string *name =
            Z_ISUNDEF(entry->val) ? NULL : cow_read_name(&now->reader, entry->key);
        /* A name that the source does not have is the program's data. */
        if (name && ZSTR_IS_INTERNED(name)) {
            add_property(now, holder, ZSTR_VAL(name), &entry->val, arrows);
        }
    }
}

static void take(snapshot *now, zend_execute_data *frame, zend_array *table)
{
    if (frame) {
        if (Z_TYPE(frame->This) == IS_OBJECT) {
            add_variable(now, "this", &frame->This);
        }
        cow_frame_variables(frame, visit_variable, now);
    } else if (cow_read_table(&now->reader, table)) {
        cow_symbol_table_variables(table, visit_variable, now);
    }
    now->variables = now->count;
    for (uint32_t i = 0; i < now->holder_count && add_object_row(now, &now->holders[i]); i++) {
        if (!is_among(now->holders, i, now->holders[i].address)) {
            add_properties(now, &now->holders[i], 1);
        }
    }
}

static uint32_t storage_number(cow_record *record, const void *storage)
{
    cow_key key = cow_key_add(0, (uintptr_t)storage);
    uint32_t *number = cow_table_find(&record->storages, key);
    if (!number && (number = cow_table_add(&record->storages, key, sizeof *number))) {
        *number = cow_table_count(&record->storages);
    }
    if (!number) {
        record->gaps |= COW_GAP_STEPS;
    }
    return number ? *number : 0;
}

static cow_step *store(cow_record *record, const snapshot *now)
{
    cow_step *step = cow_table_add(&record->steps, cow_table_count(&record->steps),
                                   sizeof *step + now->count * sizeof(cow_step_value));
    if (!step) {
        return NULL;
    }
    step->events = record->event_count;
    step->variables = now->variables;
    step->objects = now->count - now->variables;
    step->objects_cut = now->cut;
    for (uint32_t i = 0; i < now->count; i++) {
        step->values[i] = now->rows[i].value;
        step->values[i].storage = storage_number(record, now->rows[i].address);
    }
    return step;
}

void cow_step_add(cow_record *record, const cow_function *function, uint32_t line,
                  zend_execute_data *frame, zend_array *table)
{
    cow_step *step = NULL;
    if (cow_table_count(&record->steps) < record->options.max_events &&
        !(record->gaps & COW_GAP_STEPS)) {
        snapshot *now = pecalloc(1, sizeof *now, true);
        cow_reader_open(&now->reader);
        take(now, frame, table);
        step = store(record, now);
        cow_reader_close(&now->reader);
        pefree(now->rows, true);
        pefree(now, true);
    }
    if (step) {
        step->function = function;
        step->line = line;
    } else {
        record->gaps |= COW_GAP_STEPS;
    }
}
