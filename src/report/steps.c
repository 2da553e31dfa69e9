#include "src/report/steps.h"

#include "src/record/step.h"

static void write_value(cow_writer *out, const cow_step_value *value, bool with_class)
{
    zval name;
    ZVAL_STR(&name, zend_string_concat2("$", 1, value->name, strlen(value->name)));
    cow_write_map(out, NULL);
    out->value(out, "name", &name);
    cow_write_text(out, "type", zend_get_type_by_const(value->type));
    if (with_class) {
        cow_write_text(out, "class", value->class_name);
    }
    cow_write_count_if(out, "refcount", value->refcount > 0, value->refcount);
    cow_write_bool(out, "reference", value->reference);
    cow_write_count(out, "storage", value->storage);
    cow_write_end(out);
}

static void write_step(cow_writer *out, const cow_step *step)
{
    cow_write_map(out, NULL);
    cow_write_text(out, "file", step->function->file);
    cow_write_count(out, "line", step->line);
    cow_write_text(out, "function", step->function->name);
    cow_write_count(out, "events", step->events);
    cow_write_list(out, "variables");
    for (uint32_t i = 0; i < step->variables; i++) {
        write_value(out, &step->values[i], false);
    }
    cow_write_end(out);
    cow_write_list(out, "objects");
    for (uint32_t i = 0; i < step->objects; i++) {
        write_value(out, &step->values[step->variables + i], true);
    }
    cow_write_end(out);
    if (step->objects_cut) {
        cow_write_bool(out, "objects_cut", true);
    }
    cow_write_end(out);
}

void cow_write_steps(cow_writer *out, const cow_record *record)
{
    const cow_step *step;
    cow_write_list(out, "steps");
    COW_TABLE_EACH(&record->steps, step) {
        write_step(out, step);
    }
    ZEND_HASH_FOREACH_END();
    cow_write_end(out);
}
