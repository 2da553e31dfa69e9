#include "src/summary/ranking.h"

#include "src/summary/fields.h"
#include "src/summary/reading.h"

static int larger_first(double a, double b)
{
    return (a < b) - (a > b);
}

static int by_bytes(const void *first, const void *second)
{
    const cow_ranked_site *a = first;
    const cow_ranked_site *b = second;
    int order = larger_first(a->figures.bytes, b->figures.bytes);
    order = order ? order : a->figures.derived - b->figures.derived;
    return order ? order : (a->index > b->index) - (a->index < b->index);
}

static int by_count(const void *first, const void *second)
{
    const cow_ranked_site *a = first;
    const cow_ranked_site *b = second;
    int order = larger_first(a->figures.count, b->figures.count);
    return order ? order : by_bytes(a, b);
}

static int urgency(const cow_site_figures *site)
{
    return site->exhausted_memory ? 2 : cow_site_is_avoidable(site);
}

static int by_time(const void *first, const void *second)
{
    const cow_ranked_site *a = first;
    const cow_ranked_site *b = second;
    int order = urgency(&b->figures) - urgency(&a->figures);
    order = order ? order : larger_first(a->figures.seconds, b->figures.seconds);
    return order ? order : by_bytes(a, b);
}

static void add_list(cow_ranking *ranking, zend_array *list, bool derived)
{
    zend_ulong index;
    const zval *entry;
    ZEND_HASH_FOREACH_NUM_KEY_VAL(list, index, entry) {
        const zend_array *site = cow_as_array(entry);
        ranking->sites[ranking->count++] =
            (cow_ranked_site){site, cow_read_site(site, derived), (zend_long)index};
    }
    ZEND_HASH_FOREACH_END();
}

cow_ranking cow_rank_sites(const zend_array *report, cow_sort sort)
{
    static const compare_func_t orders[] = {
        [COW_SORT_TIME] = by_time, [COW_SORT_BYTES] = by_bytes, [COW_SORT_COUNT] = by_count};
    zend_array *sites = cow_field_array(report, "sites");
    zend_array *derived = cow_field_array(report, "derived");
    size_t room = (size_t)zend_hash_num_elements(sites) + zend_hash_num_elements(derived);
    cow_ranking ranking = {.sites = safe_emalloc(room, sizeof *ranking.sites, 1)};
    add_list(&ranking, sites, false);
    add_list(&ranking, derived, true);
    qsort(ranking.sites, ranking.count, sizeof *ranking.sites, orders[sort]);
    return ranking;
}

void cow_ranking_free(cow_ranking *ranking)
{
    efree(ranking->sites);
}
