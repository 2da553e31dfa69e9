#include "src/advice/causes.h"

#include "src/advice/rules.h"

#define KIND(kind) (1U << (COW_##kind))
#define SEPARATION (KIND(WRITE) | KIND(FOREACH) | KIND(REFERENCE) | KIND(BUILTIN) | KIND(OPERATOR))

/* In light mode a rebuild arrives as a derived value. */
#define MADE (KIND(REBUILD) | KIND(DERIVED))

#define MERGES " array_merge ADD_ARRAY_UNPACK "
#define JOINS " CONCAT FAST_CONCAT ROPE_END "
#define LOOPS_BY_REFERENCE " FE_RESET_RW FE_FETCH_RW "
#define SORTS " sort rsort asort arsort ksort krsort natsort natcasesort shuffle array_multisort "
#define SLICES " substr mb_substr "
#define SPLITS " explode preg_split strstr stristr mb_strstr ltrim preg_match "
#define REMOVALS " array_diff_key array_diff array_diff_assoc array_filter "
#define REPLACEMENTS                                                                               \
    " substr_replace str_replace str_ireplace preg_replace preg_replace_callback strtr "

typedef enum {
    ANY,
    ALWAYS, /* the copy is made whoever holds the value */
    SHARED,
    TYPED, /* it is made for the sake of a type check */
    MAGIC, /* the value came from a getter */
} reason;

/* A cause applies where every condition that it has holds. */
typedef struct {
    const char *id;
    unsigned kinds;   /* the copy is of one of these */
    const char *vias; /* it is made by one of these, each between spaces */
    bool (*rule)(cow_facts *facts);
    reason because;
    cow_remedy_kind remedy; /* for a cause with no rule */
} cause;

/* The first that applies wins. The last applies to every copy. */
// clang-format off
static const cause causes[] = {
    {"list-swap", KIND(TEMPORARY), .rule = cow_rule_swap},
    {"globals-read", .vias = " FETCH_GLOBALS ", .remedy = COW_REMEDY_GLOBALS},
    {"closure-variables", .vias = " DECLARE_LAMBDA_FUNCTION BIND_STATIC Closure::bind Closure::bindTo Closure::call Closure::fromCallable ", .remedy = COW_REMEDY_CLOSURE_TABLE},
    {"engine", KIND(ENGINE), .remedy = COW_REMEDY_ENGINE_TABLE},

    /* New values made from old ones. */
    {"object-foreach", KIND(REBUILD), " FE_RESET_R FE_RESET_RW ", .rule = cow_rule_object_loop},
    {"object-cast", KIND(REBUILD), " CAST ", .rule = cow_rule_cast},
    {"unique-in-loop", .vias = MERGES "array_unique array_values ", .rule = cow_rule_unique, .because = ALWAYS},
    {"merge-in-loop", MADE, MERGES, .rule = cow_rule_merge},
    {"merge-in-loop", MADE, MERGES "array_merge_recursive array_replace_recursive ", .rule = cow_rule_growing},
    {"array-replace", .vias = " array_replace ", .rule = cow_rule_replace},
    {"string-insert", MADE | KIND(OPERATOR), JOINS "substr mb_substr ", .rule = cow_rule_insert},
    {"slice-consume", MADE, " array_slice ", .rule = cow_rule_consume},
    {"slice-truncate", MADE, " array_slice ", .rule = cow_rule_truncate},
    {"substr-consume", MADE, SLICES, .rule = cow_rule_consume},
    {"split-consume", MADE, SPLITS, .rule = cow_rule_split},
    {"rest-of-string", MADE, .rule = cow_rule_rest},
    {"shift-queue", MADE, " array_shift ", .rule = cow_rule_shift},
    {"unshift-front", MADE, " array_unshift ", .rule = cow_rule_unshift},
    {"splice-rebuild", MADE, " array_splice ", .rule = cow_rule_splice},
    {"remove-in-loop", .vias = REMOVALS "array_values ", .rule = cow_rule_remove, .because = ALWAYS},
    {"replace-in-loop", MADE, REPLACEMENTS, .rule = cow_rule_replacement},
    {"keys-copy", MADE, " array_keys ", .rule = cow_rule_only_read},
    {"values-copy", MADE, " array_values ", .rule = cow_rule_only_read},
    {"user-sort", KIND(BUILTIN) | MADE, " usort uasort uksort ", .rule = cow_rule_user_sort},
    {"rebuild", KIND(REBUILD), .rule = cow_rule_result},
    {"rebuild", KIND(DERIVED), " array_merge array_slice array_values array_keys array_replace substr ", .rule = cow_rule_result},
    {"repeated-call", KIND(DERIVED), .rule = cow_rule_repeated},
    {"one-pass", KIND(DERIVED), .remedy = COW_REMEDY_NEW_VALUE},

    /* Other copies that no holder causes. */
    {"magic-append", .rule = cow_rule_magic, .because = MAGIC},
    {"typed-union", KIND(OPERATOR), .rule = cow_rule_typed_union, .because = TYPED},
    {"array-union", KIND(OPERATOR), " ADD ", .rule = cow_rule_union},
    {"concat-reassign", KIND(OPERATOR), JOINS, .rule = cow_rule_append},
    {"string-prepend", KIND(OPERATOR), JOINS, .rule = cow_rule_prepend},
    {"concat-reassign", KIND(OPERATOR), JOINS, .rule = cow_rule_growing},
    {"large-concat", KIND(OPERATOR), JOINS, .rule = cow_rule_join},
    {"new-union", KIND(OPERATOR), .rule = cow_rule_result, .because = ALWAYS},
    {"string-increment", .vias = " POST_INC POST_INC_OBJ POST_INC_STATIC_PROP ", .remedy = COW_REMEDY_STRING_INCREMENT},
    {"typed-increment", .because = TYPED, .remedy = COW_REMEDY_TYPED_INCREMENT},
    {"array-iterator", KIND(BUILTIN), " ArrayIterator::__construct ", .rule = cow_rule_iterator},
    {"builtin-copy", KIND(BUILTIN), " array_merge_recursive array_replace_recursive ", .rule = cow_rule_growing, .because = ALWAYS},
    {"builtin-copy", KIND(BUILTIN), .rule = cow_rule_result, .because = ALWAYS},

    /* Separations: the value was shared, then written. First those where the write can go. */
    {"drained-map", SEPARATION, .rule = cow_rule_drained, .because = SHARED},
    {"pointer-function", KIND(BUILTIN), " end reset next prev ", .rule = cow_rule_pointer},
    {"by-reference-foreach", KIND(FOREACH), LOOPS_BY_REFERENCE, .rule = cow_rule_reading_loop},
    {"by-reference-foreach", KIND(FOREACH), LOOPS_BY_REFERENCE, .rule = cow_rule_literal},
    {"first-write-to-literal", SEPARATION, .rule = cow_rule_literal},
    {"self-insert", SEPARATION, .rule = cow_rule_self_insert},
    {"reduce-carry", SEPARATION, .rule = cow_rule_reduce},
    {"pass-modify-return", SEPARATION, .rule = cow_rule_round_trip},
    {"getter-write-back", SEPARATION, .rule = cow_rule_round_trip_through_getter},
    {"loop-write-back", SEPARATION, .rule = cow_rule_loop_write_back},
    {"getter-write-back", SEPARATION, .rule = cow_rule_guarded_write_back},
    {"property-write-back", SEPARATION, .rule = cow_rule_property_write_back},
    {"element-write-back", SEPARATION, .rule = cow_rule_write_back},
    {"by-reference-foreach", KIND(FOREACH), LOOPS_BY_REFERENCE, .rule = cow_rule_any_holder},
    {"backtrace-capture", SEPARATION, .rule = cow_rule_backtrace},
    {"captured-write", SEPARATION, .rule = cow_rule_own_capture},
    {"closure-capture", SEPARATION, .rule = cow_rule_closure},
    {"generator-capture", SEPARATION, .rule = cow_rule_suspended},
    {"write-in-foreach", KIND(FOREACH), .rule = cow_rule_write_in_loop},
    {"sort-shared", KIND(BUILTIN), SORTS, .rule = cow_rule_sort},
    {"template-rows", SEPARATION, .rule = cow_rule_sibling_rows},
    {"clone-and-write", SEPARATION, .rule = cow_rule_clone},
    {"getter-write-back", SEPARATION, .rule = cow_rule_getter_and_setter},
    {"loop-value-write", SEPARATION, .rule = cow_rule_loop_value},
    {"reference-into-shared", KIND(REFERENCE), .rule = cow_rule_reference},
    {"template-rows", SEPARATION, .rule = cow_rule_template},
    {"argument-write", SEPARATION, .rule = cow_rule_argument},
    {"write-in-foreach", SEPARATION, .rule = cow_rule_write_in_loop},
    {"pending-value", SEPARATION, .rule = cow_rule_pending},
    {"changed-copy", SEPARATION, .rule = cow_rule_changed_copy},
    {"kept-snapshot", SEPARATION, .rule = cow_rule_snapshot},
    {"shared-write", .remedy = COW_REMEDY_UNKNOWN_HOLDER},
};
// clang-format on

static bool has_reason(const cow_sighting *sighting, reason because)
{
    switch (because) {
        case ALWAYS:
        case SHARED:
            return (sighting->source != NULL) == (because == SHARED);
        case TYPED:
            return sighting->typed;
        case MAGIC:
            return sighting->magic;
        default:
            return true;
    }
}

static bool applies(const cause *candidate, cow_facts *facts)
{
    const cow_copy *copy = &facts->sighting->copy;
    if ((candidate->kinds && !(candidate->kinds & (1U << copy->kind))) ||
        !has_reason(facts->sighting, candidate->because) ||
        (candidate->vias && !cow_is_listed(candidate->vias, copy->via))) {
        return false;
    }
    return candidate->rule ? candidate->rule(facts) : cow_advise(facts, candidate->remedy);
}

void cow_causes_explain(cow_facts *facts)
{
    cow_advise_node(facts, COW_ROLE_VARIABLE, facts->subject);
    const cause *chosen = causes;
    while (!applies(chosen, facts)) {
        chosen++;
    }
    facts->result->cause = chosen->id;
}
