#include "src/advice/callers.h"

#include "src/heap/roots.h"
#include "src/source/effects.h"
#include "src/source/place.h"

typedef struct {
    cow_edges edges;
    const cow_caller_search *search;
    const cow_node *own;
    const zend_string *name; /* NULL if the call does not spell one */
} visitor;

static const zend_string *name_of(const cow_node *call)
{
    return cow_node_text(call->number == COW_CALL_NEW ? call->left : call->right);
}

static bool is_same_name(const zend_string *a, const zend_string *b)
{
    return a && zend_string_equals_ci(a, b);
}

/* A quick test, before a function is read. In a namespace the compiler also keeps the global name
 * that a call may fall back on. */
static bool mentions(const zend_op_array *code, const zend_string *name)
{
    for (const zval *each = code->literals; each < code->literals + code->last_literal; each++) {
        if (Z_TYPE_P(each) == IS_STRING && is_same_name(Z_STR_P(each), name)) {
            return true;
        }
    }
    return false;
}

static bool is_of_function(const cow_node *call)
{
    return call->number == COW_CALL_FUNCTION || call->number == COW_CALL_NAMESPACED;
}

static bool may_be_same_call(const visitor *at, const cow_point *point, const cow_node *node)
{
    if (node->form != COW_IS_CALL || node == at->own) {
        return false;
    }
    if (!at->name) {
        return cow_nodes_are_alike(node->right, at->own->right);
    }
    return is_of_function(node) ? cow_callee(point, node) == at->search->callee
                                : !is_of_function(at->own) && is_same_name(name_of(node), at->name);
}

static void visit_body(visitor *at, const cow_body *body)
{
    COW_EACH_NODE(body, node)
    {
        cow_point other = {.body = body, .step = node->step};
        if (!at->edges.done && may_be_same_call(at, &other, node)) {
            at->edges.done =
                cow_point_node(&other) != node || !at->search->agrees(at->search->context, &other);
        }
    }
}

static void visit_code(cow_edges *edges, const zend_op_array *code)
{
    visitor *at = (visitor *)edges;
    const zend_function *callee = at->search->callee;
    bool reaches =
        !(callee->common.fn_flags & ZEND_ACC_PRIVATE) || code->scope == callee->common.scope;
    if ((reaches || (code->fn_flags & ZEND_ACC_CLOSURE)) && cow_edges_spend(edges, 0) &&
        mentions(code, at->name) && cow_edges_spend(edges, code->last)) {
        visit_body(at, cow_body_of(code));
    }
}

static void pass_over(cow_edges *edges, const cow_link *link, const void *slot)
{
}

bool cow_callers_agree(const cow_caller_search *search)
{
    visitor at = {.edges = {.visit = pass_over, .code = visit_code, .budget = search->budget},
                  .search = search,
                  .own = cow_point_node(search->call)};
    at.name = is_of_function(at.own) ? search->callee->common.function_name : name_of(at.own);
    if (!at.name) {
        /* A variable means the same only in its own function. */
        visit_body(&at, search->call->body);
        return !at.edges.done;
    }
    cow_edges_open(&at.edges);
    cow_roots_of_declared_code(&at.edges);
    cow_roots_of_running_code(&at.edges, search->top);
    cow_edges_close(&at.edges);
    return !at.edges.done && !at.edges.cut_short;
}
