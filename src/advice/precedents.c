#include "src/advice/precedents.h"

#include "src/engine/deploys.h"
#include "src/engine/sizes.h"
#include "src/record/stacks.h"

/* Anything larger may be worth changing, and is looked at anew. */
#define MOST_COPY_BYTES ((size_t)16 << 10)
#define MOST_SITE_BYTES ((size_t)64 << 10)

/* Up to this size, a site is not searched again for a holder that was beyond the budget. */
#define MOST_UNEXPLAINED_BYTES ((size_t)4 << 10)

/* One history may come with so many sets of holders. */
#define VARIANTS 3

/* The callers that must be the same. */
#define DEPTH 32

/* Its trails, holders and operands lie after it. */
typedef struct {
    cow_diagnosis diagnosis;
    uint64_t diagnose_at;
    uint64_t paid_at;
    unsigned gaps;
    bool loops_with_size;
    cow_key holding;          /* what following the trails gave */
    const cow_trails *trails; /* NULL where the holders are evident */
} precedent;

static uintptr_t source_of(const cow_sighting *sighting)
{
    return (uintptr_t)(sighting->source ? sighting->source : sighting->from);
}

static cow_key history_with(const cow_record *record, const cow_site *site,
                            const cow_sighting *sighting)
{
    const cow_copy *copy = &sighting->copy;
    const cow_diagnosis *diagnosis = &site->diagnosis;
    const cow_checks *checks = &diagnosis->checks;
    const uint64_t words[] = {
        (uintptr_t)sighting->opline,
        sighting->source && cow_is_immutable(sighting->source) ? (uintptr_t)sighting->source
                                                               : sighting->source != NULL,
        cow_operation_word(copy),
        (uint64_t)copy->refcount << 32 | copy->elements,
        site->count << 32 | site->bytes,
        (uint64_t)record->options.min_bytes,
        cow_key_add(cow_diagnosis_digest(diagnosis), diagnosis->checked),
        cow_key_add(checks->passing, checks->failed) + checks->next_size,
        cow_key_add(checks->carried << 32 | checks->unshared, checks->added),
        sighting->own << 9 | sighting->typed << 8 | sighting->magic << 7 | site->input << 5 |
            site->repeated << 4 | copy->reference << 3 | sighting->blamed << 2 |
            record->options.holders << 1 | (diagnosis->last_source == source_of(sighting)),
    };
    cow_key key = cow_stack_fingerprint(site->history, sighting->top, DEPTH);
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        key = cow_key_add(key, words[i]);
    }
    return key;
}

static bool is_small(const cow_site *site, const cow_sighting *sighting)
{
    return sighting->copy.bytes <= MOST_COPY_BYTES && site->bytes <= MOST_SITE_BYTES;
}

/* The same history can have other holders, unless there are none, or they are a literal or loops.
 */
static bool holders_are_evident(const cow_sighting *sighting)
{
    return !sighting->source || cow_is_immutable(sighting->source) || sighting->blamed;
}

static cow_key holding_of(const cow_trails *trails, const cow_sighting *sighting)
{
    return cow_trails_follow(trails, sighting->top, sighting->source, sighting->writer);
}

static cow_key key_of(const cow_site *site, uint64_t variant)
{
    return cow_memo_key(COW_MEMO_PRECEDENT, site->history + variant);
}

static const precedent *find(cow_code *code, const cow_site *site, const cow_sighting *sighting)
{
    for (uint64_t variant = 0; variant < VARIANTS; variant++) {
        const precedent *each = cow_memo_find(&code->memo, key_of(site, variant));
        if (!each || !each->trails || holding_of(each->trails, sighting) == each->holding) {
            return each;
        }
    }
    return NULL;
}

bool cow_precedents_follow(cow_record *record, cow_code *code, cow_site *site,
                           const cow_sighting *sighting)
{
    site->unprecedented |= !cow_memo_is_current(&code->memo) || !is_small(site, sighting);
    if (site->unprecedented) {
        return false;
    }
    site->history = history_with(record, site, sighting);
    const precedent *found = find(code, site, sighting);
    if (!found) {
        site->unprecedented = !cow_deploys_cover(sighting->top, DEPTH);
        return false;
    }
    record->sites.room += cow_diagnosis_size(&site->diagnosis);
    cow_diagnosis_forget(&site->diagnosis);
    site->diagnosis = found->diagnosis;
    site->diagnosis.last_source = source_of(sighting);
    site->diagnose_at = found->diagnose_at;
    site->paid_at = found->paid_at;
    site->loops_with_size = found->loops_with_size;
    record->gaps |= found->gaps;
    return true;
}

/* The checks look at a site's first copy as part of its diagnosis. They look at later copies before
 * it, so what they found there is part of the history. */
static bool rests_on_this_run(const cow_site *site)
{
    const cow_diagnosis *diagnosis = &site->diagnosis;
    const cow_remedy *remedy = &diagnosis->remedy;
    return (site->count == 1 && (diagnosis->checked || diagnosis->checks.passing)) ||
           diagnosis->equal || (cow_remedy_row_of(remedy)->id && !remedy->open);
}

static bool are_enough(const cow_trails *trails, const cow_site *site, unsigned gaps)
{
    return !trails->broken && (!trails->incomplete || ((gaps & COW_GAP_SCAN_BUDGET) &&
                                                       site->bytes <= MOST_UNEXPLAINED_BYTES));
}

/* NULL if there is no room, or the history has all of its variants. */
static precedent *add(cow_code *code, const cow_site *site, size_t size)
{
    for (uint64_t variant = 0; variant < VARIANTS; variant++) {
        if (!cow_memo_find(&code->memo, key_of(site, variant))) {
            return cow_memo_add(&code->memo, key_of(site, variant), size);
        }
    }
    return NULL;
}

void cow_precedents_add(cow_code *code, const cow_site *site, const cow_sighting *sighting,
                        const cow_trails *trails, unsigned gaps)
{
    if (rests_on_this_run(site) || (gaps & ~(unsigned)COW_GAP_SCAN_BUDGET)) {
        return;
    }
    bool evident = holders_are_evident(sighting);
    cow_key holding = !evident && are_enough(trails, site, gaps) ? holding_of(trails, sighting) : 0;
    size_t trails_size = evident ? 0 : ZEND_MM_ALIGNED_SIZE(sizeof *trails);
    size_t size = sizeof(precedent) + trails_size + cow_diagnosis_size(&site->diagnosis);
    precedent *added = evident || holding ? add(code, site, size) : NULL;
    if (added) {
        *added = (precedent){
            .diagnosis = cow_diagnosis_pack(&site->diagnosis, (char *)(added + 1) + trails_size),
            .diagnose_at = site->diagnose_at,
            .paid_at = site->paid_at,
            .gaps = gaps,
            .loops_with_size = site->loops_with_size,
            .holding = holding,
            .trails = evident ? NULL : memcpy(added + 1, trails, sizeof *trails)};
    }
}
