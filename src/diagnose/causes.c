#include "src/diagnose/causes.h"

#include "src/diagnose/conditions.h"
#include "zend_smart_string.h"

#define KIND(kind) (1U << (kind))
#define SEPARATION                                                                                 \
    (KIND(COW_WRITE) | KIND(COW_FOREACH) | KIND(COW_REFERENCE) | KIND(COW_BUILTIN) |               \
     KIND(COW_OPERATOR))

#define MERGES " array_merge ADD_ARRAY_UNPACK "
#define JOINS " CONCAT FAST_CONCAT ROPE_END "
#define LOOPS_BY_REFERENCE " FE_RESET_RW FE_FETCH_RW "

/* A cause applies where every condition that it has holds. */
typedef struct {
    const char *id;
    unsigned kinds;   /* the copy is of one of these */
    const char *vias; /* it is made by one of these, each between spaces */
    unsigned held_by; /* a holder is of one of these; it is the one that the advice names */
    bool (*when)(const cow_facts *facts);
    bool needed;
    const char *advice; /* see add_field() for %v and the like */
} cause;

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
    {"merge-in-loop", KIND(COW_REBUILD), MERGES, .when = repeats_over_first_input,
     .advice = "Each pass rebuilds all of %v to add to it. Append in place, with "
               "array_push(%v, ...$more) or by assigning each key, or collect the pieces and merge "
               "them once after the loop."},
    {"merge-in-loop", KIND(COW_REBUILD), MERGES, .when = repeats_over_input,
     .advice = "Each pass rebuilds all of %v to put something in front. Collect the pieces, and "
               "merge them once after the loop."},
    {"merge-in-loop", KIND(COW_REBUILD), MERGES, .when = keeps_growing,
     .advice = "%b rebuilds all of %v, which is larger each time. Where the result takes the place "
               "of the old array, append to that in place instead."},
    {"array-replace", .vias = " array_replace ", .when = spends_first_input,
     .advice = "array_replace() copies all of %v to change some of it. Assign the changed keys in "
               "place instead."},
    {"slice-consume", KIND(COW_REBUILD), " array_slice ", .when = cuts_off_front,
     .advice = "Each array_slice() copies what remains of %v. Leave the array whole and keep an "
               "offset into it."},
    {"slice-truncate", KIND(COW_REBUILD), " array_slice ", .when = repeats_over_input,
     .advice = "array_slice() copies the part of %v that stays. Remove the rest in place, with "
               "array_pop(%v)."},
    {"substr-consume", KIND(COW_REBUILD), " substr ", .when = cuts_off_front,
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
    {"keys-copy", KIND(COW_REBUILD), " array_keys ", .when = cow_facts_result_is_only_read,
     .advice = "array_keys() builds a new array only to be read. Use %v itself: "
               "foreach (%v as $key => $value), count() and array_key_exists() copy nothing."},
    {"values-copy", KIND(COW_REBUILD), " array_values ", .when = cow_facts_result_is_only_read,
     .advice = "array_values() builds a new array only to be read. Loop over, count or search %v "
               "itself."},
    {"rebuild", KIND(COW_REBUILD), .needed = true,
     .advice = "%b makes a new %t from %v. That is needed if you use the result as a value of its "
               "own; if its inputs do not change, make it once and keep it."},

    /* Copies that no holder causes. */
    {"magic-append", .when = is_magic,
     .advice = "%v is read through a getter and written back through a setter, so each append "
               "copies the whole %t. Give the class a method that appends to its own property."},
    {"typed-union", KIND(COW_OPERATOR), .when = is_typed,
     .advice = "+= copies all of %v because it has a declared type. Add the keys one by one "
               "instead: %v[$key] ?\?= $value."},
    {"array-union", KIND(COW_OPERATOR), " ADD ", .when = spends_result,
     .advice = "+ copies all of %v to add to it. Put that in a variable, and add to it with +=."},
    {"array-union", KIND(COW_OPERATOR), " ADD ", .when = replaces_first_input,
     .advice = "+ copies all of %v to add to it. Add in place, with += on an untyped variable or "
               "%v[$key] ?\?= $value."},
    {"array-union", KIND(COW_OPERATOR), " ADD ", .when = replaces_input,
     .advice = "+ builds a new array with all of %v in it. Unless the new keys must come first, "
               "assign them in place: %v[$key] = $value."},
    {"new-union", KIND(COW_OPERATOR), .when = is_array_operator, .needed = true,
     .advice = "+ makes a new array from all of %v. That is needed if the original must stay as it "
               "is; if not, add to it in place."},
    {"concat-reassign", KIND(COW_OPERATOR), JOINS, .when = replaces_first_input,
     .advice = "This builds a new string from all of %v and assigns it back. Append in place "
               "instead: %v .= $more."},
    {"string-prepend", KIND(COW_OPERATOR), JOINS, .when = replaces_input,
     .advice = "Putting text in front of %v copies all of it. Collect the pieces in an array and "
               "implode() them once."},
    {"concat-reassign", KIND(COW_OPERATOR), JOINS, .when = keeps_growing,
     .advice = "Joining strings copies all of %v, which is longer each time. Where the result takes "
               "the place of the old string, append to that with .= instead."},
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
    {"array-iterator", KIND(COW_BUILTIN), " ArrayIterator::__construct ",
     .advice = "An ArrayIterator takes its own copy of %v. If it only reads, loop over the array "
               "itself; in getIterator(), write yield from %v."},
    {"builtin-copy", KIND(COW_BUILTIN), .when = is_unconditional, .needed = true,
     .advice = "%b works on its own copy of %v. That is needed; if its input does not change, call "
               "it once and keep the result."},

    /* Separations: the value was shared, then written. First those where the write can go. */
    {"drained-map", SEPARATION, .when = is_drained,
     .advice = "%v is nearly empty, but keeps the capacity it once had, and each copy gets all of "
               "it. Rebuild it once after removing elements: "
               "%s = array_combine(array_keys(%s), %s)."},
    {"pointer-function", KIND(COW_BUILTIN), " end ",
     .advice = "end() moves the internal pointer of %v, which is a write. Read "
               "%v[array_key_last(%v)] instead."},
    {"pointer-function", KIND(COW_BUILTIN), " reset ",
     .advice = "reset() moves the internal pointer of %v, which is a write. Read "
               "%v[array_key_first(%v)] instead, or walk with foreach."},
    {"pointer-function", KIND(COW_BUILTIN), " next prev ",
     .advice = "%b moves the internal pointer of %v, which is a write. Walk with foreach or an "
               "index instead."},
    {"by-reference-foreach", KIND(COW_FOREACH), LOOPS_BY_REFERENCE, .when = is_literal,
     .advice = "foreach by reference must have %v to itself, and it is a literal. If the loop only "
               "reads, drop the &; if it writes, the copy is needed."},
    {"by-reference-foreach", KIND(COW_FOREACH), LOOPS_BY_REFERENCE, .when = makes_no_round_trip,
     .advice = "foreach by reference must have %v to itself. If the loop only reads, drop the &; if "
               "it writes, %h must let go of the array first."},
    {"first-write-to-literal", SEPARATION, .when = is_shared_character, .needed = true,
     .advice = "%v starts as one character, which PHP keeps in a shared table, so the first write "
               "makes the working copy. That is needed; nothing should change."},
    {"first-write-to-literal", SEPARATION, .when = is_literal, .needed = true,
     .advice = "%v starts as a literal, which PHP keeps unchanged, so the first write makes the "
               "working copy. That is needed; nothing should change."},
    {"self-insert", SEPARATION, .when = stores_itself, .needed = true,
     .advice = "%v is stored inside itself, so its old and new versions both stay. That is needed; "
               "if only some elements are wanted later, store just those."},
    {"reduce-carry", SEPARATION, .when = is_reduce_carry,
     .advice = "array_reduce() keeps its own hold on %v while the callback writes to it. Accumulate "
               "in a plain foreach loop instead."},
    {"pass-modify-return", SEPARATION, .when = makes_round_trip,
     .advice = "The caller's %o keeps the old %t until %f returns the new one. Take the parameter "
               "by reference and drop the assignment%+."},
    {"loop-write-back", SEPARATION, .when = is_loop_value_written_back,
     .advice = "%v is a second holder of the element that the loop is on. Loop by reference, and "
               "drop the assignment to %o."},
    {"getter-write-back", SEPARATION, .when = is_written_back_through_magic,
     .advice = "%o gives %v through a getter, and %h still holds it. Give the class a method that "
               "changes the property in place%+."},
    {"property-write-back", SEPARATION, .when = is_written_back_to_property,
     .advice = "Write to %o directly instead of taking it out into %v and putting it back%+."},
    {"element-write-back", SEPARATION, .when = is_written_back,
     .advice = "Write to %o directly instead of taking it out into %v and putting it back%+."},
    {"backtrace-capture", SEPARATION, .held_by = HELD(BACKTRACE),
     .advice = "The backtrace in %H holds %v as an argument. Release it before the write, or leave "
               "arguments out with DEBUG_BACKTRACE_IGNORE_ARGS or zend.exception_ignore_args=1%+."},
    {"captured-write", SEPARATION, .held_by = HELD(CLOSURE), .when = is_own_capture,
     .advice = "The closure captured %v by value, so each call writes to a new copy. If the change "
               "may last, capture it with use (&%c); if not, the copy is needed."},
    {"closure-capture", SEPARATION, .held_by = HELD(CLOSURE),
     .advice = "The closure in %H captured %c by value. Release it before the write, or capture by "
               "reference, with function () use (&%c)%+."},
    {"generator-capture", SEPARATION, .held_by = HELD(GENERATOR),
     .advice = "The generator in %H still holds %v. Unset it before the write, or let it take the "
               "%t by reference%+."},
    {"generator-capture", SEPARATION, .held_by = HELD(FIBER),
     .advice = "The fiber in %H still holds %v. Have it let go of the %t before it suspends, or "
               "unset the fiber before the write%+."},
    {"write-in-foreach", KIND(COW_FOREACH),
     .advice = "The foreach holds %v while it runs, so the first write inside it copies the array. "
               "Write after the loop has ended, or, to change every element, loop by reference."},
    {"sort-shared", KIND(COW_BUILTIN), " sort rsort asort arsort ksort krsort natsort natcasesort "
                                       "shuffle array_multisort ",
     .advice = "%b must have %v to itself, and %h also holds it. Sort once where the array is made; "
               "if you need both orders, the copy is needed."},
    {"template-rows", SEPARATION, .when = other_rows_hold, .needed = true,
     .advice = "%v starts as the same %t as other rows and needs storage of its own, so the copy is "
               "needed. If few entries differ, store only those (sparse rows)."},
    {"clone-and-write", SEPARATION, .held_by = HELD(PROPERTY) | HELD(ELEMENT), .when = twin_object_holds,
     .advice = "%v and %h share one %t, as after a clone, so the first write copies it. For many "
               "changes in a row, make one clone and change that in place."},
    {"getter-write-back", SEPARATION, .held_by = HELD(PROPERTY) | HELD(STATIC) | HELD(ELEMENT),
     .when = goes_from_getter_to_setter,
     .advice = "%v came from a getter, and %h still holds it. To change that, give the class a "
               "method that writes in place; if both versions must stay, the copy is needed."},
    {"loop-value-write", SEPARATION, .when = is_loop_value, .needed = true,
     .advice = "%v comes from an element of %o, and the write makes it a changed copy. That is "
               "needed; to change the element itself, loop by reference."},
    {"reference-into-shared", KIND(COW_REFERENCE),
     .advice = "A reference into %v counts as a write, and %h also holds the array. If you only "
               "read, take the element by value."},
    {"template-rows", SEPARATION, .when = is_made_from_template, .needed = true,
     .advice = "Each %v starts as %o and needs storage of its own, so the copy is needed. If few "
               "entries differ, store only those (sparse rows) instead of filling the template."},
    {"argument-write", SEPARATION, .when = is_parameter,
     .advice = "%v is a by-value parameter of %f, and %h keeps the original. If the caller can do "
               "without the original, pass it by reference; if not, the copy is needed."},
    {"write-in-foreach", SEPARATION, .held_by = HELD(FOREACH),
     .advice = "%h holds %v while it runs. Write after the loop has ended%+."},
    {"pending-value", SEPARATION, .held_by = HELD(ARGUMENT) | HELD(TEMPORARY),
     .advice = "%v is written while %h still holds it. Do the write in a statement of its own, "
               "before or after%+."},
    {"changed-copy", SEPARATION, .when = is_taken_from_variable,
     .advice = "%v was taken from %o and then changed. If you need both versions, the copy is "
               "needed; if not, write to %o itself, or unset it first%+."},
    {"changed-copy", SEPARATION, .when = is_taken_from_holder,
     .advice = "%v got its %t from %h and was then changed. If you need both versions, the copy is "
               "needed; if not, change the original where it is%+."},
    {"kept-snapshot", SEPARATION, .when = has_holder,
     .advice = "%h keeps the old %t while %v is written. Keep only the part that you need from it, "
               "or let go of it before the write%+."},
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

static bool applies(const cause *candidate, const cow_facts *facts)
{
    const cow_copy *copy = &facts->sighting->copy;
    return (!candidate->kinds || (candidate->kinds & KIND(copy->kind))) &&
           (!candidate->held_by || holder_among(facts->holders, candidate->held_by)) &&
           (!candidate->vias || lists(candidate->vias, copy->via)) &&
           (!candidate->when || candidate->when(facts));
}

static void add_variable(cow_phrase *out, const cow_facts *facts, bool in_code)
{
    if (facts->variable.length) {
        cow_phrase_add(out, facts->variable.text);
    } else if (in_code) {
        cow_phrase_add(out, "$array");
    } else if (facts->callee) {
        cow_phrase_add3(out, "the result of ", facts->callee, "()");
    } else {
        cow_phrase_add3(out, "the ", cow_type_name(facts->sighting->copy.type), "");
    }
}

static void add_holder(cow_phrase *out, const cow_facts *facts, const cow_holder *holder)
{
    cow_phrase_add(out, holder ? holder->name : "the other holder");
    if (holder && cow_phrase_equals(&facts->variable, holder->name)) {
        cow_phrase_add3(out, holder->function ? " in " : " outside the function",
                        holder->function ? cow_unqualified(holder->function) : "",
                        holder->function ? "()" : "");
    }
}

/* The remark that ends a holder's name, as ` (use $rows)` does; the end of the name if none. */
static const char *remark_of(const char *name)
{
    const char *remark = name + strlen(name);
    for (const char *at = name; (at = strstr(at, " (")); at++) {
        remark = at;
    }
    return remark;
}

static void add_part(cow_phrase *out, const char *start, size_t length)
{
    cow_phrase_add(out, start);
    out->length = MIN(out->length, length);
    out->text[out->length] = '\0';
}

static void add_field(cow_phrase *out, char field, bool in_code, const cause *chosen,
                      const cow_facts *facts)
{
    const cow_copy *copy = &facts->sighting->copy;
    const cow_holder *holder = holder_among(facts->holders, chosen->held_by);
    const char *function = cow_unqualified(facts->site->function->name);
    bool builtin = facts->sighting->top != facts->sighting->frame;
    switch (field) {
        case 's': /* where the value is kept: its origin, else the variable */
            if (facts->origin.length && facts->provenance != COW_FROM_LOOP) {
                cow_phrase_add(out, facts->origin.text);
            } else {
                add_variable(out, facts, true);
            }
            break;
        case 'v':
            add_variable(out, facts, in_code);
            break;
        case 'h':
            add_holder(out, facts, holder);
            break;
        case 'H': /* the closure, generator or exception itself */
            add_part(out, holder->name, (size_t)(remark_of(holder->name) - holder->name));
            break;
        case 'c': { /* the variable that the closure captured */
            const char *captured = strchr(remark_of(holder->name), '$');
            add_part(out, captured ? captured : "...", captured ? strcspn(captured, ")") : 3);
            break;
        }
        case 'o':
            cow_phrase_add(out, facts->origin.length ? facts->origin.text : "the loop's array");
            break;
        case 'b': /* the built-in */
            cow_phrase_add3(out, builtin ? copy->via : "The spread", builtin ? "()" : "", "");
            break;
        case 'f':
            cow_phrase_add3(out, function[0] == '{' ? "the closure" : function,
                            function[0] == '{' ? "" : "()", "");
            break;
        case '+': /* for advice that removes only one holder */
            cow_phrase_add(out,
                           facts->holders->count > 1 ? "; the other holders must let go too" : "");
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
        /* In a piece of code, a value with no name still needs one. */
        bool in_code = mark[2] == '[' || (mark > rest && mark[-1] == '(');
        add_field(&field, mark[1], in_code, chosen, facts);
        smart_string_appendl_ex(&advice, rest, (size_t)(mark - rest), true);
        smart_string_appends_ex(&advice, field.text, true);
    }
    smart_string_appends_ex(&advice, rest, true);

    site->diagnosis.cause = chosen->id;
    site->diagnosis.needed = chosen->needed;
    site->diagnosis.advice = zend_strndup(advice.c, advice.len);
    smart_string_free_ex(&advice, true);
}
