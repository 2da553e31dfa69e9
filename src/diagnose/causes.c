#include "src/diagnose/causes.h"

#include "src/engine/frames.h"
#include "src/engine/sizes.h"
#include "zend_smart_string.h"

#define KIND(kind) (1U << (kind))
#define HELD(kind) (1U << (COW_HOLDER_##kind))
#define SEPARATION                                                                                 \
    (KIND(COW_WRITE) | KIND(COW_FOREACH) | KIND(COW_REFERENCE) | KIND(COW_BUILTIN) |               \
     KIND(COW_OPERATOR))

/* A cause applies where every condition that it has holds. */
typedef struct {
    const char *id;
    unsigned kinds;   /* the copy is of one of these */
    const char *vias; /* it is made by one of these, each between spaces */
    unsigned held_by; /* a holder is of one of these; it is the one that the advice names */
    bool (*when)(const cow_facts *facts);
    bool needed;
    const char *advice; /* %v variable, %h holder, %o origin, %b built-in, %f function, %t type */
} cause;

static bool is_typed(const cow_facts *facts)
{
    return facts->sighting->typed;
}

static bool is_magic(const cow_facts *facts)
{
    return facts->sighting->magic;
}

static bool is_unconditional(const cow_facts *facts)
{
    return facts->sighting->source == NULL;
}

static bool is_array_operator(const cow_facts *facts)
{
    return is_unconditional(facts) && facts->sighting->copy.type == COW_ARRAY;
}

static bool replaces_input(const cow_facts *facts)
{
    return facts->replaces_input >= 0;
}

static bool replaces_first_input(const cow_facts *facts)
{
    return facts->replaces_input == 0;
}

static bool repeats_over_input(const cow_facts *facts)
{
    return replaces_input(facts) && facts->site->count > 1;
}

static bool feeds_a_loop(const cow_facts *facts)
{
    const zend_op_array *code = &facts->sighting->frame->func->op_array;
    const zend_op *consumer = cow_opline_consumer(code, facts->sighting->opline);
    return consumer && (consumer->opcode == ZEND_FE_RESET_R || consumer->opcode == ZEND_COUNT);
}

/* Capacity stays when elements are removed, and a duplicate gets all of it. */
static bool is_drained(const cow_facts *facts)
{
    const zend_array *source = (const zend_array *)facts->sighting->source;
    return source && facts->sighting->copy.type == COW_ARRAY && source->nTableSize >= 128 &&
           source->nNumOfElements <= source->nTableSize / 16;
}

static bool only_literals_hold(const cow_facts *facts)
{
    for (uint32_t i = 0; i < facts->holders->count; i++) {
        if (facts->holders->items[i].kind != COW_HOLDER_LITERAL) {
            return false;
        }
    }
    return facts->holders->count > 0 ||
           (facts->sighting->source && cow_is_immutable(facts->sighting->source));
}

static bool is_reduce_carry(const cow_facts *facts)
{
    const zend_execute_data *caller = facts->sighting->frame->prev_execute_data;
    return facts->provenance == COW_FROM_PARAMETER && caller && cow_frame_is_builtin(caller) &&
           zend_string_equals_literal(caller->func->common.function_name, "array_reduce");
}

static bool makes_round_trip(const cow_facts *facts)
{
    return facts->round_trip;
}

static bool is_written_back(const cow_facts *facts)
{
    return facts->written_back;
}

static bool is_written_back_to_property(const cow_facts *facts)
{
    return facts->written_back && facts->provenance != COW_FROM_LOOP &&
           (strstr(facts->origin.text, "->") || strstr(facts->origin.text, "::"));
}

static bool is_loop_value(const cow_facts *facts)
{
    return facts->provenance == COW_FROM_LOOP;
}

static bool is_loop_value_written_back(const cow_facts *facts)
{
    return is_loop_value(facts) && facts->written_back;
}

static bool goes_from_getter_to_setter(const cow_facts *facts)
{
    return facts->provenance == COW_FROM_CALL && facts->passed_on;
}

static bool is_parameter(const cow_facts *facts)
{
    return facts->provenance == COW_FROM_PARAMETER;
}

static bool is_made_from_template(const cow_facts *facts)
{
    return facts->provenance == COW_FROM_VARIABLE && facts->same_source;
}

static bool is_taken_from_variable(const cow_facts *facts)
{
    return facts->provenance == COW_FROM_VARIABLE;
}

/* The last `->name` of a path, or NULL. */
static const char *last_property(const char *path, size_t *length)
{
    const char *last = NULL;
    for (const char *arrow = path; (arrow = strstr(arrow, "->")); arrow++) {
        last = arrow;
    }
    *length = last ? strcspn(last, "[ ") : 0;
    return last;
}

static bool twin_object_holds(const cow_facts *facts)
{
    size_t length;
    size_t other_length;
    const char *written = last_property(facts->variable.text, &length);
    for (uint32_t i = 0; written && i < facts->holders->count; i++) {
        const char *other = last_property(facts->holders->items[i].name, &other_length);
        if (other && other_length == length && memcmp(written, other, length) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_holder(const cow_facts *facts)
{
    return facts->holders->count > 0 && facts->holders->items[0].kind != COW_HOLDER_UNKNOWN;
}

/* The first that applies wins. The last applies to every copy. */
// clang-format off
static const cause causes[] = {
    {"list-swap", KIND(COW_TEMPORARY),
     .advice = "A list assignment builds an array only to take it apart again. In a hot loop, "
               "assign one by one; swap through a third variable."},
    {"globals-read", .vias = " FETCH_GLOBALS ",
     .advice = "Reading $GLOBALS as a whole copies every global. Reach the one you need by its "
               "key, as in isset($GLOBALS[$name])."},
    {"closure-variables", .vias = " DECLARE_LAMBDA_FUNCTION BIND_STATIC ", .needed = true,
     .advice = "PHP gives each closure or function its own small table of captured and static "
               "variables. The values in it are not copied, and nothing needs to change."},
    {"engine", KIND(COW_ENGINE), .needed = true,
     .advice = "PHP copied a table of its own here, such as the properties of an object. Nothing "
               "needs to change."},

    /* New values made from old ones. */
    {"object-foreach", KIND(COW_REBUILD), " FE_RESET_R FE_RESET_RW ",
     .advice = "foreach over the object %v builds a table of its properties, which the object then "
               "keeps. Loop over a constant list of property names instead."},
    {"object-cast", KIND(COW_REBUILD), " CAST ",
     .advice = "The cast builds a new table from all of %v. Read the properties or elements that "
               "you need directly."},
    {"merge-in-loop", KIND(COW_REBUILD), " array_merge ADD_ARRAY_UNPACK ", .when = repeats_over_input,
     .advice = "Each pass rebuilds all of %v to add to it. Append in place, with "
               "array_push(%v, ...$more) or by assigning each key, or collect the pieces and merge "
               "them once after the loop."},
    {"array-replace", .vias = " array_replace ",
     .advice = "array_replace() copies all of %v to change some of it. Unless you need both "
               "versions, assign the changed keys in place."},
    {"slice-consume", KIND(COW_REBUILD), " array_slice ", .when = repeats_over_input,
     .advice = "Each array_slice() copies what remains of %v. Leave the array whole and keep an "
               "offset into it."},
    {"substr-consume", KIND(COW_REBUILD), " substr ", .when = replaces_input,
     .advice = "Each substr() copies what remains of %v. Leave the string whole and keep an offset "
               "into it."},
    {"shift-queue", KIND(COW_REBUILD), " array_shift ",
     .advice = "array_shift() moves every remaining element of %v. Keep an index of the head "
               "instead, or use SplQueue."},
    {"unshift-front", KIND(COW_REBUILD), " array_unshift ",
     .advice = "array_unshift() rebuilds all of %v. Append with [] instead and reverse once at the "
               "end, or use SplDoublyLinkedList."},
    {"splice-rebuild", KIND(COW_REBUILD), " array_splice ",
     .advice = "array_splice() rebuilds all of %v. Where the keys may have gaps, unset() or assign "
               "the elements in place, and renumber once at the end."},
    {"keys-copy", KIND(COW_REBUILD), " array_keys ",
     .advice = "array_keys() builds a new array from %v. To go through the keys, use "
               "foreach (%v as $key => $value), which copies nothing."},
    {"values-copy", KIND(COW_REBUILD), " array_values ", .when = feeds_a_loop,
     .advice = "array_values() builds a new array from %v. Loop over or count %v itself."},
    {"rebuild", KIND(COW_REBUILD), .needed = true,
     .advice = "%b makes a new %t from %v. That is needed if you use the result as a value of its "
               "own; if its inputs do not change, make it once and keep it."},

    /* Copies that no holder causes. */
    {"magic-append", .when = is_magic,
     .advice = "%v is read through a getter and written back through a setter, so each append "
               "copies the whole string. Give the class a method that appends to its own property."},
    {"typed-union", KIND(COW_OPERATOR), .when = is_typed,
     .advice = "+= copies all of %v because it has a declared type. Add the keys one by one "
               "instead: %v[$key] ?\?= $value."},
    {"array-union", KIND(COW_OPERATOR), .when = is_array_operator,
     .advice = "+ copies all of %v. Unless you need both versions, add to it in place, with += on "
               "an untyped variable or %v[$key] ?\?= $value."},
    {"concat-reassign", KIND(COW_OPERATOR), " CONCAT FAST_CONCAT ROPE_END ", .when = replaces_first_input,
     .advice = "This builds a new string from all of %v and assigns it back. Append in place with "
               "%v .= instead."},
    {"string-prepend", KIND(COW_OPERATOR), " CONCAT FAST_CONCAT ROPE_END ", .when = replaces_input,
     .advice = "Putting text in front of %v copies all of it. Collect the pieces in an array and "
               "implode() them once."},
    {"large-concat", KIND(COW_OPERATOR), .when = is_unconditional, .needed = true,
     .advice = "Joining strings copies all of %v. That is needed if you use the joined string; if "
               "you only output it or append it, do so piece by piece."},
    {"string-increment", .vias = " POST_INC POST_INC_OBJ POST_INC_STATIC_PROP ", .needed = true,
     .advice = "%v++ gives the old string as its result, so it needs a new one. Nothing needs to "
               "change."},
    {"typed-increment", .when = is_typed, .needed = true,
     .advice = "++ keeps the old string of %v until the new one has passed its type check. Nothing "
               "needs to change."},
    {"user-sort", KIND(COW_BUILTIN), " usort uasort uksort ",
     .advice = "%b always sorts a copy of %v. Sort once rather than in a loop, or use sort(), "
               "asort() or ksort(), which work in place."},
    {"builtin-copy", KIND(COW_BUILTIN), .when = is_unconditional, .needed = true,
     .advice = "%b works on its own copy of %v, whoever holds it. That is needed; if its input does "
               "not change, call it once and keep the result."},

    /* Separations: the value was shared, then written. */
    {"drained-map", SEPARATION, .when = is_drained,
     .advice = "%v is nearly empty, but keeps the capacity it once had, and each copy gets all of "
               "it. Rebuild it once after removing elements: "
               "$map = array_combine(array_keys($map), $map)."},
    {"pointer-function", KIND(COW_BUILTIN), " end reset next prev ",
     .advice = "%b moves the internal pointer of %v, which is a write. Read the element through "
               "array_key_last(%v) or array_key_first(%v), or walk with foreach."},
    {"by-reference-foreach", KIND(COW_FOREACH), " FE_RESET_RW FE_FETCH_RW ",
     .advice = "foreach by reference must have %v to itself. If the loop only reads, drop the &; if "
               "it writes, %h must let go of the array first."},
    {"first-write-to-literal", SEPARATION, .when = only_literals_hold, .needed = true,
     .advice = "%v starts as a literal, which PHP keeps unchanged, so the first write makes the "
               "working copy. That is needed; nothing should change."},
    {"reduce-carry", SEPARATION, .when = is_reduce_carry,
     .advice = "array_reduce() keeps its own hold on %v while the callback writes to it. Accumulate "
               "in a plain foreach loop instead."},
    {"pass-modify-return", SEPARATION, .when = makes_round_trip,
     .advice = "The caller's %o keeps the old %t until %f returns the new one. Take the parameter "
               "by reference and drop the assignment."},
    {"loop-write-back", SEPARATION, .when = is_loop_value_written_back,
     .advice = "%v is a second holder of the element that the loop is on. Loop by reference, or "
               "loop over the keys and write to %o directly."},
    {"property-write-back", SEPARATION, .when = is_written_back_to_property,
     .advice = "Write to %o directly instead of taking it out into %v and putting it back."},
    {"element-write-back", SEPARATION, .when = is_written_back,
     .advice = "Write to %o directly instead of taking it out into %v and putting it back."},
    {"backtrace-capture", SEPARATION, .held_by = HELD(BACKTRACE),
     .advice = "A kept backtrace holds %v as an argument. Release %h before the write, or leave "
               "arguments out with DEBUG_BACKTRACE_IGNORE_ARGS or zend.exception_ignore_args=1."},
    {"closure-capture", SEPARATION, .held_by = HELD(CLOSURE),
     .advice = "%h captured %v by value. Capture it by reference, with use (&...), or release the "
               "closure before the write."},
    {"generator-capture", SEPARATION, .held_by = HELD(GENERATOR) | HELD(FIBER),
     .advice = "%h is suspended and still holds %v. Finish or unset it before the write, or let it "
               "take the %t by reference."},
    {"write-in-foreach", KIND(COW_FOREACH),
     .advice = "The foreach holds %v while it runs, so the first write inside it copies the array. "
               "Note what to change and write after the loop has ended."},
    {"sort-shared", KIND(COW_BUILTIN), " sort rsort asort arsort ksort krsort natsort natcasesort "
                                       "shuffle array_multisort ",
     .advice = "%b must have %v to itself, and %h also holds it. Sort once where the array is made; "
               "if you need both orders, the copy is needed."},
    {"clone-and-write", SEPARATION, .held_by = HELD(PROPERTY) | HELD(ELEMENT), .when = twin_object_holds,
     .advice = "The new object shares %v with %h, so its first write copies it. For many changes in "
               "a row, make one clone and change that in place."},
    {"getter-write-back", SEPARATION, .held_by = HELD(PROPERTY), .when = goes_from_getter_to_setter,
     .advice = "%v came from a getter, and %h still holds it. Give the class a method that changes "
               "the property in place."},
    {"loop-value-write", SEPARATION, .when = is_loop_value, .needed = true,
     .advice = "%v is the loop's view of an element of %o, and the write makes it a changed copy. "
               "That is needed; to change the element itself, loop by reference."},
    {"template-rows", SEPARATION, .when = is_made_from_template, .needed = true,
     .advice = "Each %v starts as %o and needs storage of its own, so the copy is needed. If few "
               "entries differ, store only those (sparse rows) instead of filling the template."},
    {"reference-into-shared", KIND(COW_REFERENCE),
     .advice = "A reference into %v counts as a write, and %h also holds the array. If you only "
               "read, take the element by value."},
    {"argument-write", SEPARATION, .when = is_parameter,
     .advice = "%f writes to its by-value parameter %v while %h keeps the original. If the caller "
               "can do without the original, pass it by reference; if not, the copy is needed."},
    {"write-in-foreach", SEPARATION, .held_by = HELD(FOREACH),
     .advice = "%h holds %v while it runs. Write after the loop has ended, and let go of any other "
               "holder first."},
    {"pending-value", SEPARATION, .held_by = HELD(ARGUMENT) | HELD(TEMPORARY),
     .advice = "%v is written while %h still holds it. Do the write in a statement of its own, "
               "before or after."},
    {"changed-copy", SEPARATION, .when = is_taken_from_variable,
     .advice = "%v was taken from %o and then changed. If you need both versions, the copy is "
               "needed; if not, write to %o itself, or unset it first."},
    {"kept-snapshot", SEPARATION, .when = has_holder,
     .advice = "%h keeps the old %t while %v is written. Keep only the part that you need from it, "
               "or unset it before the write."},
    {"shared-write",
     .advice = "Something else holds %v when it is written. Look for where it was last assigned, "
               "passed or stored, and let go of it there before the write."},
};
// clang-format on

static bool lists(const char *words, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = words; (at = strstr(at + 1, word));) {
        if (at[-1] == ' ' && at[length] == ' ') {
            return true;
        }
    }
    return false;
}

/* The first holder of one of these kinds; with no kinds, the first that is not a literal. */
static const cow_holder *holder_among(const cow_holders *holders, unsigned kinds)
{
    for (uint32_t i = 0; i < holders->count; i++) {
        if ((kinds ? kinds : ~(HELD(LITERAL) | HELD(UNKNOWN))) & (1U << holders->items[i].kind)) {
            return &holders->items[i];
        }
    }
    return NULL;
}

static bool applies(const cause *candidate, const cow_facts *facts)
{
    const cow_copy *copy = &facts->sighting->copy;
    return (!candidate->kinds || (candidate->kinds & KIND(copy->kind))) &&
           (!candidate->held_by || holder_among(facts->holders, candidate->held_by)) &&
           (!candidate->vias || lists(candidate->vias, copy->via)) &&
           (!candidate->when || candidate->when(facts));
}

static void add_field(cow_phrase *out, char field, const cause *chosen, const cow_facts *facts)
{
    const cow_copy *copy = &facts->sighting->copy;
    const cow_holder *holder = holder_among(facts->holders, chosen->held_by);
    const char *stand_in = copy->type == COW_ARRAY ? "the array" : "the string";
    bool builtin = facts->sighting->top != facts->sighting->frame;
    switch (field) {
        case 'v':
            cow_phrase_add(out, facts->variable.length ? facts->variable.text : stand_in);
            break;
        case 'h':
            cow_phrase_add(out, holder ? holder->name : "the other holder");
            break;
        case 'o':
            cow_phrase_add(out, facts->origin.length ? facts->origin.text : "the original");
            break;
        case 'b':
            cow_phrase_add3(out, builtin ? copy->via : "The spread", builtin ? "()" : "", "");
            break;
        case 'f':
            cow_phrase_add3(out, facts->site->function->name, "()", "");
            break;
        default:
            cow_phrase_add(out, cow_type_name(copy->type));
    }
}

void cow_causes_explain(cow_site *site, const cow_facts *facts)
{
    const cause *chosen = causes;
    while (!applies(chosen, facts)) {
        chosen++;
    }

    smart_string advice = {0};
    const char *rest = chosen->advice;
    for (const char *mark; (mark = strchr(rest, '%')); rest = mark + 2) {
        cow_phrase field;
        cow_phrase_clear(&field);
        add_field(&field, mark[1], chosen, facts);
        /* In a piece of code, a value with no name still needs one. */
        bool in_code = mark[2] == '[' || (mark > rest && mark[-1] == '(');
        smart_string_appendl_ex(&advice, rest, (size_t)(mark - rest), true);
        smart_string_appends_ex(&advice, in_code && !facts->variable.length ? "$array" : field.text,
                                true);
    }
    smart_string_appends_ex(&advice, rest, true);

    site->cause = chosen->id;
    site->needed = chosen->needed;
    site->advice = zend_strndup(advice.c, advice.len);
    smart_string_free_ex(&advice, true);
}
