#include "src/snapshot/savings.h"

#define ROOM ((size_t)32 << 20)

void cow_savings_init(cow_savings *savings, cow_graph *graph, const cow_provenance *provenance)
{
    savings->graph = graph;
    savings->provenance = provenance;
    cow_table_init(&savings->table, ROOM, NULL);
}

void cow_savings_destroy(cow_savings *savings)
{
    cow_table_destroy(&savings->table);
}

const cow_origin *cow_savings_line(const cow_savings *savings, const void *block)
{
    const cow_origin *origin = savings->provenance->origin_of(block);
    return origin ? origin->whole : NULL;
}

const cow_origin *cow_savings_origin(const cow_savings *savings, const cow_value_node *node)
{
    return cow_savings_line(savings, node->type == IS_OBJECT
                                         ? cow_graph_block(savings->graph, node->value)
                                         : node->value);
}

cow_saving *cow_savings_at(cow_savings *savings, cow_finding_kind kind, uint8_t type,
                           uintptr_t identity)
{
    cow_key key =
        cow_key_add(0, cow_key_place((const void *)identity, (uint32_t)kind << 12 | type << 4));
    cow_saving *saving = cow_table_find(&savings->table, key);
    if (!saving && (saving = cow_table_add(&savings->table, key, sizeof *saving))) {
        saving->finding.kind = kind;
        saving->finding.type = type;
        saving->number = cow_table_count(&savings->table) - 1;
    }
    return saving;
}

cow_saving *cow_savings_for(cow_savings *savings, cow_finding_kind kind, const cow_value_node *node,
                            const cow_origin *origin)
{
    /* An odd number is no origin's address. */
    uintptr_t identity =
        origin ? (uintptr_t)origin
               : (uintptr_t)cow_routes_shown(&savings->graph->routes, node->route) * 2 + 1;
    cow_saving *saving = cow_savings_at(savings, kind, node->type, identity);
    if (saving) {
        saving->origin = origin;
    }
    return saving;
}

cow_saving *cow_savings_numbered(const cow_savings *savings, uint32_t number)
{
    return Z_PTR(savings->table.entries.arData[number].val);
}

void cow_savings_claim(const cow_savings *savings, cow_saving *saving, const cow_value_node *node,
                       size_t bytes)
{
    const cow_value_node *nodes = savings->graph->nodes;
    saving->finding.bytes += bytes;
    saving->finding.count++;
    saving->first = saving->first ? saving->first : (uint32_t)(node - nodes);
    saving->votes += (int64_t)bytes;
    /* Boyer and Moore's vote, which finds a majority without counting for each candidate. */
    saving->lead += nodes[saving->node].route == node->route ? (int64_t)bytes : -(int64_t)bytes;
    if (saving->lead < 0) {
        saving->node = (uint32_t)(node - nodes);
        saving->lead = -saving->lead;
    }
}

uint32_t cow_savings_best(const cow_savings *savings, size_t least,
                          const cow_saving *best[COW_MAX_FINDINGS])
{
    uint32_t count = 0;
    const cow_saving *saving;
    COW_TABLE_EACH(&savings->table, saving) {
        size_t bytes = saving->finding.bytes;
        if (bytes < least ||
            (count == COW_MAX_FINDINGS && bytes <= best[count - 1]->finding.bytes)) {
            continue;
        }
        uint32_t at = count < COW_MAX_FINDINGS ? count++ : count - 1;
        for (; at > 0 && best[at - 1]->finding.bytes < bytes; at--) {
            best[at] = best[at - 1];
        }
        best[at] = saving;
    }
    ZEND_HASH_FOREACH_END();
    return count;
}
