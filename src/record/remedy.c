#include "src/record/remedy.h"

_Static_assert(COW_CONDITION_COUNT <= 64, "cow_conditions has a bit for each");

const cow_remedy_row *cow_remedy_row_of(const cow_remedy *remedy)
{
    static const cow_remedy_row rows[] = {
#define COW_REMEDY(name, id, operands, conditions) {id, operands, conditions},
#include "src/record/remedies/all.def"
    };
    return &rows[remedy->kind];
}

const char *cow_condition_code(cow_condition condition)
{
    static const char *const codes[] = {
#define COW_CONDITION(name, code) code,
#include "src/record/remedies/all.def"
    };
    return codes[condition];
}

void cow_remedy_choose(cow_remedy *remedy, cow_remedy_kind kind)
{
    remedy->kind = kind;
    remedy->open = cow_remedy_row_of(remedy)->conditions;
}

const cow_remedy_operand *cow_remedy_get(const cow_remedy *remedy, cow_role role)
{
    for (uint8_t i = 0; i < remedy->operand_count; i++) {
        if (remedy->operands[i].role == role) {
            return &remedy->operands[i];
        }
    }
    return NULL;
}

void cow_remedy_set(cow_remedy *remedy, cow_remedy_operand operand)
{
    operand.name = operand.name && operand.name->size > 0 ? cow_term_keep(operand.name) : NULL;
    cow_remedy_operand *slot = (cow_remedy_operand *)cow_remedy_get(remedy, operand.role);
    if (slot && !cow_role_is_list(operand.role)) {
        pefree(slot->name, true);
    } else {
        remedy->operands =
            perealloc(remedy->operands, (remedy->operand_count + 1) * sizeof operand, true);
        slot = &remedy->operands[remedy->operand_count++];
    }
    *slot = operand;
}

size_t cow_remedy_size(const cow_remedy *remedy)
{
    size_t size = remedy->operand_count * sizeof *remedy->operands;
    for (uint8_t i = 0; i < remedy->operand_count; i++) {
        size += cow_term_cost(remedy->operands[i].name);
    }
    return size;
}

void cow_remedy_free(cow_remedy *remedy)
{
    for (uint8_t i = 0; i < remedy->operand_count; i++) {
        pefree(remedy->operands[i].name, true);
    }
    pefree(remedy->operands, true);
    *remedy = (cow_remedy){0};
}
