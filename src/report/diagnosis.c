#include "src/report/diagnosis.h"

#include "src/report/remedy.h"
#include "src/report/term.h"

void cow_write_holders(cow_writer *out, const cow_holders *holders)
{
    cow_write_list(out, "holders");
    for (uint32_t i = 0; i < holders->count; i++) {
        const cow_holder *holder = &holders->items[i];
        cow_write_map(out, NULL);
        cow_write_text(out, "kind", cow_holder_kind_name(holder->kind));
        cow_write_place_name(out, "name", holder->name);
        cow_write_parts(out, holder->name);
        cow_write_file(out, holder->file, holder->line);
        cow_write_text(out, "function", holder->function);
        cow_write_count(out, "count", holder->count);
        cow_write_bool(out, "earlier", holder->earlier);
        cow_write_end(out);
    }
    cow_write_end(out);
}

void cow_write_variable(cow_writer *out, const cow_site *site)
{
    const cow_diagnosis *diagnosis = &site->diagnosis;
    const cow_remedy_operand *variable = cow_remedy_get(&diagnosis->remedy, COW_ROLE_VARIABLE);
    cow_write_place_name(out, "variable", variable && diagnosis->named ? variable->name : NULL);
}

/* What makes the copy, as the subject of a sentence. */
static cow_sentence operation_of(const cow_site *site)
{
    static const struct {
        const char *via;
        cow_sentence name;
    } operators[] = {
        {"ADD_ARRAY_UNPACK", COW_SAY_OPERATION_SPREAD},
        {"CAST", COW_SAY_OPERATION_CAST},
        {"ADD", COW_SAY_OPERATION_UNION},
    };
    for (size_t i = 0; i < sizeof operators / sizeof *operators; i++) {
        if (strcmp(site->via, operators[i].via) == 0) {
            return operators[i].name;
        }
    }
    if (site->kind == COW_OPERATOR) {
        return site->type == COW_STRING ? COW_SAY_OPERATION_JOIN : COW_SAY_OPERATION_UNION;
    }
    return COW_SAY_OPERATION_CALL;
}

/* Whether the site is a preg_ function, or its remedy passes something to one. */
static bool involves_pattern(const cow_site *site, const cow_remedy *remedy)
{
    bool found = strncmp(site->via, "preg_", strlen("preg_")) == 0;
    for (uint8_t i = 0; i < remedy->operand_count; i++) {
        const cow_remedy_operand *operand = &remedy->operands[i];
        found |= operand->role == COW_ROLE_FUNCTIONS &&
                 strncmp(operand->function, "preg_", strlen("preg_")) == 0;
    }
    return found;
}

static bool has_unseen_keys(const cow_site *site)
{
    return site->function->merged_unseen_keys && strcmp(site->via, "array_merge") == 0;
}

cow_key cow_diagnosis_key(const cow_site *site)
{
    uint32_t marks = site->type << 9 | site->kind << 1 | has_unseen_keys(site);
    return cow_key_add(cow_diagnosis_digest(&site->diagnosis), cow_key_place(site->via, marks));
}

void cow_write_diagnosis(cow_writer *out, const cow_site *site)
{
    const cow_diagnosis *diagnosis = &site->diagnosis;
    cow_remedy remedy = cow_diagnosis_remedy(diagnosis, has_unseen_keys(site));
    smart_str operation = {0};
    cow_say(&operation, operation_of(site), COW_TEXT("via", site->via));
    cow_write_holders(out, &diagnosis->holders);
    cow_write_text(out, "cause", diagnosis->cause);
    cow_write_remedy(out, &remedy,
                     (const cow_argument[]){COW_STRING("operation", operation.s),
                                            COW_TEXT("type", cow_type_name(site->type)),
                                            COW_FLAG("string", site->type == COW_STRING),
                                            COW_FLAG("pattern", involves_pattern(site, &remedy)),
                                            {0}});
    cow_write_bool(out, "needed", cow_diagnosis_is_needed(diagnosis));
    smart_str_free(&operation);
}
