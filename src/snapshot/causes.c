#include "src/snapshot/causes.h"

#include "src/engine/frames.h"
#include "src/heap/roots.h"
#include "src/snapshot/lookup.h"

#define MAX_FRAMES 256

/* How many entries are tried for one that has a key. */
#define KEYS_TRIED 16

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
    bool found = origin && origin->function == function;
    for (uint32_t i = 0; origin && origin->stack && i < origin->stack->depth && !found; i++) {
        found = origin->stack->callers[i].function == function;
    }
    return found;
}

/* Looks in a function that made a part of an entry, from that line on. Returns true if the search
 * is over. */
static bool search_maker(cow_branch *branch, const cow_snapshot_request *request,
                         const cow_keeper *keeper, cow_sampled_frame maker, bool made_key)
{
    bool agrees = came_through(branch->grown, maker.function);
    const zend_op_array *code =
        agrees && !made_key ? NULL : cow_code_find(request->code, request->top, maker.function);
    if (!code || (code->scope && instanceof_function(keeper->ce, code->scope))) {
        return agrees;
    }
    for (const zend_op *each = code->opcodes; each < code->opcodes + code->last; each++) {
        bool near = agrees ? each->lineno == maker.line : each->lineno >= maker.line;
        const zend_op_array *method = near ? method_called(keeper, code, each) : NULL;
        const zend_op *store = method ? first_store(keeper, method) : NULL;
        if (!store) {
            continue;
        }
        /* The ledger knows best which line of that method it was. */
        cow_sampled_frame stored = frame_at(request, method, store);
        bool same = branch->grown && branch->grown->function == stored.function;
        stored.line = same ? branch->grown->line : stored.line;
        if (!same || !agrees) {
            branch->filling.store = stored;
            branch->filling.call = frame_at(request, code, each);
        }
        return true;
    }
    return agrees && !made_key;
}

/* The origin of the key of one of the later entries, or NULL. */
static const cow_origin *key_origin(const cow_snapshot_request *request, cow_graph *graph,
                                    const zend_array *array)
{
    uint32_t position = array->nNumUsed / 4 * 3;
    for (int i = 0; !(HT_FLAGS(array) & HASH_FLAG_PACKED) && i < KEYS_TRIED; i++, position++) {
        const Bucket *entry = position < array->nNumUsed ? &array->arData[position] : NULL;
        if (entry && !Z_ISUNDEF(entry->val) && entry->key &&
            cow_read_counted(&graph->edges.reader, entry->key, IS_STRING)) {
            return request->provenance.origin_of(entry->key);
        }
    }
    return NULL;
}

void cow_find_filling_call(cow_branch *branch, const cow_snapshot_request *request,
                           cow_graph *graph, const cow_keeper *keeper)
{
    const cow_origin *key = key_origin(request, graph, branch->address);
    const cow_origin *bulk = branch->bulk;
    if (key && key->function &&
        search_maker(branch, request, keeper, (cow_sampled_frame){key->function, key->line},
                     true)) {
        return;
    }
    bool over = !bulk || !bulk->function ||
                search_maker(branch, request, keeper,
                             (cow_sampled_frame){bulk->function, bulk->line}, false);
    for (uint32_t i = 0; !over && bulk->stack && i < bulk->stack->depth; i++) {
        cow_sampled_frame maker = bulk->stack->callers[i];
        over = maker.line > 0 && search_maker(branch, request, keeper, maker, false);
    }
}

typedef struct {
    cow_edges edges;
    const cow_snapshot_request *request;
    const cow_keeper *keeper;
    const zend_op_array *setter;
    cow_sampled_frame best;
    size_t shared; /* of its file's path and the setter's */
} call_search;

static void pass_over(cow_edges *edges, const cow_link *link, const void *slot)
{
    (void)edges;
    (void)link;
    (void)slot;
}

static size_t shared_length(const char *one, const char *other)
{
    size_t length = 0;
    while (one[length] && one[length] == other[length]) {
        length++;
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
        if (shared < search->shared) {
            search->shared = shared;
            search->best = frame_at(search->request, code, each);
        }
    }
}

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
    return search.best;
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
