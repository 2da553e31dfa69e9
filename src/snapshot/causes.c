#include "src/snapshot/causes.h"

#include "src/engine/frames.h"
#include "src/heap/roots.h"
#include "src/snapshot/lookup.h"
#include "zend_closures.h"

#define MAX_FRAMES 256

static const zend_op *first_store(const cow_keeper *keeper, const zend_op_array *code)
{
    for (const zend_op *each = code->opcodes; each < code->opcodes + code->last; each++) {
        if (cow_access_at(code, each, keeper->member) == COW_ACCESS_ADDS) {
            return each;
        }
    }
    return NULL;
}

/* The keeper's method that a call may be of. A facade or a proxy passes a call on by its name. */
static const zend_op_array *method_called(const cow_keeper *keeper, const zend_op_array *code,
                                          const zend_op *opline)
{
    cow_callee callee = cow_callee_at(code, opline);
    const zend_function *method =
        callee.is_method ? zend_hash_find_ptr(&keeper->ce->function_table, callee.name) : NULL;
    const zend_class_entry *ce = callee.ce ? callee.ce : callee.is_own ? code->scope : NULL;
    bool fits = method && method->type == ZEND_USER_FUNCTION &&
                (!ce || instanceof_function(ce, method->common.scope));
    return fits && cow_code_has_run(&method->op_array) ? &method->op_array : NULL;
}

static cow_sampled_frame frame_at(const cow_snapshot_request *request, const zend_op_array *code,
                                  const zend_op *opline)
{
    return (cow_sampled_frame){cow_code_function(request->code, (const zend_function *)code),
                               opline->lineno};
}

static bool came_through(const cow_origin *origin, const cow_function *function)
{
    bool found = origin && function && origin->function == function;
    for (uint32_t i = 0; origin && origin->stack && i < origin->stack->depth && !found; i++) {
        found = origin->stack->callers[i].function == function;
    }
    return found;
}

typedef struct {
    cow_branch *branch;
    const cow_snapshot_request *request;
    const cow_keeper *keeper;
} filler_search;

/* A call of a method that stores, and how sure it is to be the one. */
typedef struct {
    const zend_op *start;
    const zend_op_array *method;
    bool is_around; /* the maker's line is in its statement */
    bool is_sure;   /* it is known to have run, or there is no other */
} storing_call;

static storing_call call_after(const cow_keeper *keeper, const zend_op_array *code, uint32_t line)
{
    storing_call found = {0};
    const zend_op *end = code->opcodes;
    while (end < code->opcodes + code->last && end->lineno != line) {
        end++;
    }
    for (; end < code->opcodes + code->last && !found.is_around; end++) {
        const zend_op *start =
            cow_opline_ends_call(end) ? cow_call_previous(code, end, true) : NULL;
        const zend_op_array *method = start ? method_called(keeper, code, start) : NULL;
        if (!method || !first_store(keeper, method)) {
            continue;
        }
        bool has_run = cow_callee_at(code, start).ce != NULL;
        if (!found.start || has_run) {
            found = (storing_call){start, method, start->lineno <= line, true};
        } else {
            found.is_sure = false;
        }
        if (has_run) {
            break;
        }
    }
    return found;
}

/* Looks in a function that made a part of the entries. A key or a closure `is_for_entry`: it was
 * most likely made to be stored. Returns true if the search is over. */
static bool search_maker(const filler_search *search, cow_sampled_frame maker, bool is_for_entry)
{
    cow_branch *branch = search->branch;
    bool agrees = came_through(branch->grown, maker.function);
    const zend_op_array *code =
        !maker.function || (agrees && !is_for_entry)
            ? NULL
            : cow_code_find(search->request->code, search->request->top, maker.function);
    if (!code || (code->scope && instanceof_function(search->keeper->ce, code->scope))) {
        return agrees;
    }
    storing_call call = call_after(search->keeper, code, maker.line);
    if (!call.start || !(call.is_around || (!agrees && (call.is_sure || is_for_entry)))) {
        return false;
    }
    /* The ledger knows best which line of that method it was. */
    cow_sampled_frame stored =
        frame_at(search->request, call.method, first_store(search->keeper, call.method));
    bool same = branch->grown && branch->grown->function == stored.function;
    stored.line = same ? branch->grown->line : stored.line;
    if (!same || !agrees) {
        branch->filling.store = stored;
        branch->filling.call = frame_at(search->request, code, call.start);
    }
    return true;
}

static cow_sampled_frame line_of(const cow_origin *origin)
{
    return origin ? (cow_sampled_frame){origin->function, origin->line} : (cow_sampled_frame){0};
}

/* The line that made the key of one of the later entries, or else that entry if it is a closure. */
static cow_sampled_frame entry_maker(const filler_search *search, cow_reader *reader,
                                     bool *is_closure)
{
    const zend_array *array = search->branch->address;
    uint32_t position = array->nNumUsed / 4 * 3;
    while (position + 1 < array->nNumUsed && Z_ISUNDEF_P(cow_element_at(array, position))) {
        position++;
    }
    const zval *slot = cow_element_at(array, position);
    const zend_object *object =
        Z_TYPE_P(slot) == IS_OBJECT ? cow_read_object(reader, Z_OBJ_P(slot)) : NULL;
    const zend_string *key = (HT_FLAGS(array) & HASH_FLAG_PACKED) || Z_ISUNDEF_P(slot)
                                 ? NULL
                                 : ((const Bucket *)slot)->key;
    const void *block = key ? cow_read_counted(reader, key, IS_STRING) : NULL;
    *is_closure = !block && object && object->ce == zend_ce_closure;
    block = *is_closure ? object : block;
    return line_of(block ? search->request->provenance.origin_of(block) : NULL);
}

void cow_find_filling_call(cow_branch *branch, const cow_snapshot_request *request,
                           cow_graph *graph, const cow_keeper *keeper)
{
    filler_search search = {branch, request, keeper};
    bool is_closure;
    cow_sampled_frame maker = entry_maker(&search, &graph->edges.reader, &is_closure);
    if (search_maker(&search, maker, true)) {
        return;
    }
    /* A small table has no stack, and its closures were handed over where they are written. */
    if (is_closure && maker.function && branch->grown && !branch->grown->stack &&
        branch->grown->function != maker.function) {
        branch->filling.store = line_of(branch->grown);
        branch->filling.call = maker;
        return;
    }
    const cow_origin *bulk = branch->bulk;
    bool over = !bulk || search_maker(&search, line_of(bulk), false);
    for (uint32_t i = 0; !over && bulk->stack && i < bulk->stack->depth; i++) {
        over = bulk->stack->callers[i].line > 0 &&
               search_maker(&search, bulk->stack->callers[i], false);
    }
}

typedef struct {
    cow_edges edges;
    const cow_snapshot_request *request;
    const cow_keeper *keeper;
    const zend_op_array *setter;
    cow_sampled_frame best;
    size_t shared; /* of its file's path and the setter's */
    bool has_run;
    bool has_rival; /* another call is as likely */
} call_search;

static void pass_over(cow_edges *edges, const cow_link *link, const void *slot)
{
    (void)edges;
    (void)link;
    (void)slot;
}

/* Of the folder that two files are both in. */
static size_t shared_length(const char *one, const char *other)
{
    size_t length = 0;
    for (size_t at = 0; one[at] && one[at] == other[at]; at++) {
        length = one[at] == '/' ? at : length;
    }
    return length;
}

/* The caller that is farthest from the keeper's own package is likeliest to be the user's. */
static void search_code(cow_edges *edges, const zend_op_array *code)
{
    call_search *search = (call_search *)edges;
    if (!cow_code_has_run(code) && !(code->fn_flags & ZEND_ACC_CLOSURE)) {
        return;
    }
    for (const zend_op *each = code->opcodes; each < code->opcodes + code->last; each++) {
        if (method_called(search->keeper, code, each) != search->setter) {
            continue;
        }
        size_t shared = shared_length(ZSTR_VAL(code->filename), ZSTR_VAL(search->setter->filename));
        cow_sampled_frame call = frame_at(search->request, code, each);
        bool has_run = cow_callee_at(code, each).ce ||
                       (cow_code_has_run(code) && cow_opline_always_runs(code, each));
        bool is_best = call.function == search->best.function && call.line == search->best.line;
        if (shared < search->shared || (shared == search->shared && has_run && !search->has_run)) {
            search->shared = shared;
            search->best = call;
            search->has_run = has_run;
            search->has_rival = false;
        } else if (shared == search->shared && !is_best) {
            search->has_rival = true;
        }
    }
}

/* No line if it cannot be told which of several calls ran: one through a facade leaves no trace. */
static cow_sampled_frame call_of(const cow_snapshot_request *request, const cow_keeper *keeper,
                                 const zend_op_array *setter)
{
    call_search search = {
        .edges = {.visit = pass_over, .code = search_code, .budget = ZEND_LONG_MAX},
        .request = request,
        .keeper = keeper,
        .setter = setter,
        .shared = SIZE_MAX,
    };
    cow_edges_open(&search.edges);
    cow_roots_of_declared_code(&search.edges);
    cow_edges_close(&search.edges);
    zend_execute_data *frame = request->top;
    for (int i = 0; i < MAX_FRAMES && (frame = cow_frame_nearest_php(frame)); i++) {
        search_code(&search.edges, &frame->func->op_array);
        frame = frame->prev_execute_data;
    }
    return search.has_run || !search.has_rival ? search.best : (cow_sampled_frame){0};
}

/* A property that is true now and was not at first, and that is tested before the store. */
static const zend_string *flag_before(const cow_keeper *keeper, const zend_op_array *code,
                                      const zend_op *store)
{
    for (const zend_op *each = code->opcodes; each < store; each++) {
        zend_string *name = cow_opline_tested_property(code, each);
        const zval *value = name ? cow_keeper_property(keeper, name) : NULL;
        if (!value || Z_TYPE_P(value) != IS_TRUE) {
            continue;
        }
        const zend_property_info *flag = zend_hash_find_ptr(&keeper->ce->properties_info, name);
        const zval *initial =
            flag->flags & ZEND_ACC_STATIC
                ? &flag->ce->default_static_members_table[flag->offset]
                : &keeper->ce->default_properties_table[OBJ_PROP_TO_NUM(flag->offset)];
        if (Z_TYPE_P(initial) == IS_FALSE) {
            return name;
        }
    }
    return NULL;
}

/* The flag of the one method that has stored, if there is just one; or NULL. */
static const zend_string *flag_of(const cow_keeper *keeper)
{
    const zend_string *flag = NULL;
    int storing = 0;
    const zend_op_array *code;
    COW_EACH_KEEPING_CODE(keeper, code) {
        const zend_op *store = cow_code_has_run(code) ? first_store(keeper, code) : NULL;
        flag = store ? flag_before(keeper, code, store) : flag;
        storing += store != NULL;
    }
    return storing == 1 ? flag : NULL;
}

void cow_find_enabling_call(cow_branch *branch, const cow_snapshot_request *request,
                            const cow_keeper *keeper)
{
    const zend_string *flag = flag_of(keeper);
    cow_filling *filling = &branch->filling;
    const zend_op_array *code;
    COW_EACH_KEEPING_CODE(keeper, code) {
        /* A method that stores too, such as one that boots the object, is no switch. */
        const zend_op *set = flag && cow_code_has_run(code) && !first_store(keeper, code)
                                 ? cow_code_switches_on(code, flag)
                                 : NULL;
        if (set && !filling->is_call) {
            cow_sampled_frame call = call_of(request, keeper, code);
            filling->flag = cow_code_name(request->code, ZSTR_VAL(flag));
            filling->is_call = call.function != NULL;
            filling->enabled = call.function ? call : frame_at(request, code, set);
        }
    }
}
