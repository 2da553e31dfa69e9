#include "src/report/inspection.h"

#include "src/report/diagnosis.h"
#include "src/report/findings.h"
#include "src/report/term.h"

void cow_write_inspection(cow_writer *out, const cow_inspection *inspection)
{
    const cow_retained *retained = &inspection->retained;
    cow_write_holders(out, &inspection->holders);
    cow_write_count_if(out, "retained_bytes", retained->known, retained->bytes);
    cow_write_count_if(out, "delayed_bytes", retained->known, retained->delayed);
}

static void write_said(cow_writer *out, const char *key, smart_str *text)
{
    smart_str_0(text);
    cow_write_text(out, key, text->s ? ZSTR_VAL(text->s) : NULL);
    smart_str_free(text);
}

static void write_hop(cow_writer *out, const char *key, const cow_hop *hop)
{
    cow_write_map(out, key);
    cow_write_text(out, "class", hop->from);
    cow_write_text(out, "path", hop->kind == COW_HOP_BOUND ? "$this" : hop->path);
    cow_write_end(out);
}

static void write_cycle(cow_writer *out, const cow_hops *cycle)
{
    smart_str text = {0};
    if (cycle->count == 0) {
        cow_write_text(out, "cycle", NULL);
        return;
    }
    cow_write_map(out, "cycle");
    cow_write_count(out, "objects", cycle->count + cycle->omitted);
    write_hop(out, "cut", &cycle->cuts[0]);
    cow_say_cycle(&text, cycle);
    write_said(out, "text", &text);
    cow_say_cycle_remedy(&text, cycle);
    write_said(out, "advice", &text);
    cow_write_end(out);
}

void cow_write_inspected_object(cow_writer *out, const zend_object *object,
                                const cow_inspection *inspection)
{
    smart_str name = {0};
    cow_write_text(out, "class", ZSTR_VAL(object->ce->name));
    if (inspection->kept_by) {
        cow_say_term(&name, inspection->kept_by->name);
    }
    write_said(out, "kept_by", &name);
    write_cycle(out, &inspection->cycle);
}
