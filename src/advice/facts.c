#include "src/advice/facts.h"

#include "src/engine/sizes.h"

/* The array or string that an opline's first operand is. */
static const cow_node *first_operand(const cow_node *operation)
{
    bool changes_element = cow_is(operation, COW_IS_ASSIGNMENT) ||
                           cow_is(operation, COW_IS_UPDATE) || cow_is(operation, COW_IS_UNSET);
    const cow_node *outer = changes_element ? operation->left : operation;
    return outer && !cow_is(outer, COW_IS_ARRAY) ? outer->left : NULL;
}

void cow_facts_locate(cow_facts *facts)
{
    const cow_sighting *sighting = facts->sighting;
    facts->at = cow_point_at(sighting->frame, sighting->opline);
    facts->operation = cow_point_node(&facts->at);
    facts->making.replaced = -1;
    if (sighting->source && !cow_is_immutable(sighting->source)) {
        facts->others = GC_REFCOUNT(sighting->source) - sighting->own;
    }

    /* A built-in that duplicates a part of an argument is taken to work on its first. */
    if (sighting->subject == COW_SUBJECT_INPUT || sighting->copy.kind == COW_BUILTIN) {
        cow_facts_list_inputs(facts);
    } else if (sighting->subject == COW_SUBJECT_OP1) {
        facts->subject = first_operand(facts->operation);
    } else if (sighting->subject == COW_SUBJECT_TARGET) {
        facts->subject =
            cow_is(facts->operation, COW_IS_UPDATE) ? facts->operation->left : facts->operation;
    }
    if (sighting->typed && sighting->copy.type == COW_ARRAY &&
        cow_is(facts->operation, COW_IS_UPDATE)) {
        facts->making = (cow_making){.inputs = {facts->subject, facts->operation->right},
                                     .count = 2,
                                     .complete = true,
                                     .whole = facts->operation,
                                     .last = facts->at.step};
    }
}

void cow_facts_gather(cow_facts *facts)
{
    cow_facts_locate(facts);
    if (facts->sighting->source && cow_place_variable(facts->subject)) {
        cow_facts_trace_origin(facts);
    } else if (!facts->sighting->source && facts->making.whole && facts->making.replaced < 0) {
        cow_facts_trace_result(facts);
    }
}

const cow_holder *cow_facts_holder(const cow_facts *facts, unsigned kinds)
{
    kinds = kinds ? kinds : ~(COW_HELD(LITERAL) | COW_HELD(UNKNOWN));
    for (uint32_t i = 0; i < facts->holders->count; i++) {
        if (kinds & (1U << facts->holders->items[i].kind)) {
            return &facts->holders->items[i];
        }
    }
    return NULL;
}
