#include "src/report/diagnosis.h"

void cow_write_holders(cow_writer *out, const cow_holders *holders)
{
    cow_write_list(out, "holders");
    for (uint32_t i = 0; i < holders->count; i++) {
        const cow_holder *holder = &holders->items[i];
        cow_write_map(out, NULL);
        cow_write_text(out, "kind", cow_holder_kind_name(holder->kind));
        cow_write_text(out, "name", holder->name);
        cow_write_text(out, "file", holder->file);
        cow_write_count_if(out, "line", holder->line > 0, holder->line);
        cow_write_text(out, "function", holder->function);
        cow_write_count(out, "count", holder->count);
        cow_write_bool(out, "earlier", holder->earlier);
        cow_write_end(out);
    }
    cow_write_end(out);
}

void cow_write_variable(cow_writer *out, const cow_site *site)
{
    cow_write_text(out, "variable", site->diagnosis.variable);
}

void cow_write_diagnosis(cow_writer *out, const cow_site *site)
{
    const cow_diagnosis *diagnosis = &site->diagnosis;
    cow_write_holders(out, &diagnosis->holders);
    cow_write_text(out, "cause", diagnosis->cause);
    cow_write_text(out, "advice", diagnosis->advice ? diagnosis->advice : "");
    cow_write_bool(out, "needed", diagnosis->needed);
}
