#include "src/holders/cycle_path.h"

#include "zend_exceptions.h"

static bool is_object(const zend_refcounted *value)
{
    return GC_TYPE(value) == IS_OBJECT;
}

static void add(cow_hop *hop, const char *mark, const char *name)
{
    strlcat(hop->path, mark, sizeof hop->path);
    strlcat(hop->path, name, sizeof hop->path);
}

static const char *name_of(const cow_link *link)
{
    return link->name ? ZSTR_VAL(link->name) : "{...}";
}

static const zend_property_info *property_of(const zend_refcounted *holder, const cow_link *link)
{
    zend_property_info **table = link->kind == COW_LINK_PROPERTY
                                     ? ((const zend_object *)holder)->ce->properties_info_table
                                     : NULL;
    return table ? table[link->index] : NULL;
}

static void set_class(cow_hop *hop, const zend_class_entry *ce)
{
    const char *separator = strrchr(ZSTR_VAL(ce->name), '\\');
    strlcpy(hop->from, separator ? separator + 1 : ZSTR_VAL(ce->name), sizeof hop->from);
}

static void add_link(cow_hop *hop, const cow_link *link, const zend_refcounted *holder)
{
    const zend_object *object = (const zend_object *)holder;
    const zend_property_info *property = property_of(holder, link);
    switch (link->kind) {
        case COW_LINK_PROPERTY:
            add(hop, "->", property ? zend_get_unmangled_property_name(property->name) : "{...}");
            if (instanceof_function(object->ce, zend_ce_throwable) &&
                strcmp(hop->path, "->trace") == 0) {
                hop->kind = COW_HOP_BACKTRACE;
            }
            break;
        case COW_LINK_DYNAMIC:
            add(hop, "->", "{...}");
            break;
        case COW_LINK_ELEMENT:
        case COW_LINK_ENTRY:
            add(hop, link->in_call ? "['args']" : "[...]", "");
            break;
        case COW_LINK_BOUND:
            hop->kind = COW_HOP_BOUND;
            break;
        case COW_LINK_CAPTURE:
            hop->kind = COW_HOP_CAPTURE;
            add(hop, "$", name_of(link));
            break;
        case COW_LINK_VARIABLE:
        case COW_LINK_THIS:
            hop->kind = COW_HOP_SUSPENDED;
            add(hop, "$", link->kind == COW_LINK_THIS ? "this" : name_of(link));
            break;
        case COW_LINK_PROPERTIES:
        case COW_LINK_REFERENT:
            break;
        default:
            hop->kind = *hop->path ? hop->kind : COW_HOP_INSIDE;
            break;
    }
}

/* The link with which the first hop begins: one from an object, if there is any. */
static uint32_t first_link(const cow_cycle *cycle)
{
    for (uint32_t index = 0; index < cycle->count; index++) {
        if (is_object(cow_cycle_holder(cycle, index))) {
            return index;
        }
    }
    return 0;
}

void cow_hops_of(const cow_cycle *cycle, cow_hops *hops)
{
    uint32_t first = first_link(cycle);
    bool is_first = hops->count == 0;
    for (uint32_t done = 0; done < cycle->count;) {
        const zend_refcounted *from = cow_cycle_holder(cycle, (first + done) % cycle->count);
        cow_hop hop = {.kind = is_object(from) ? COW_HOP_PROPERTY : COW_HOP_ELEMENT};
        if (is_object(from)) {
            set_class(&hop, ((const zend_object *)from)->ce);
        }
        const zend_property_info *property =
            property_of(from, &cycle->links[(first + done) % cycle->count]);
        bool cut = false;
        uint32_t index = 0;
        do {
            index = (first + done++) % cycle->count;
            add_link(&hop, &cycle->links[index], cow_cycle_holder(cycle, index));
            cut |= index == cycle->cut;
        } while (done < cycle->count && !is_object(cycle->links[index].value));

        if (cut && hops->cut_count < COW_MAX_CUTS) {
            /* The cut is the same in every class that inherits the property. */
            cow_hop *added = &hops->cuts[hops->cut_count++];
            *added = hop;
            if (property && hop.kind == COW_HOP_PROPERTY) {
                set_class(added, property->ce);
            }
        }
        if (!is_first) {
            continue;
        }
        if (hops->count < COW_MAX_HOPS) {
            hops->hops[hops->count++] = hop;
        } else {
            hops->omitted++;
        }
    }
}
