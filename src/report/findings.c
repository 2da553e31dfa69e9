#include "src/report/findings.h"

#include "src/advice/findings.h"
#include "src/report/english.h"
#include "src/report/location.h"
#include "src/report/remedy.h"
#include "src/report/term.h"

static const struct {
    const char *name;
    cow_sentence cause;
} kinds[] = {
    [COW_FINDING_GARBAGE] = {"garbage", COW_SAY_GARBAGE_CAUSE},
    [COW_FINDING_LEAK] = {"leak", COW_SAY_LEAK_CAUSE},
    [COW_FINDING_WHOLE] = {"whole", COW_SAY_WHOLE_CAUSE},
    [COW_FINDING_OVERSIZED] = {"oversized", COW_SAY_OVERSIZED_CAUSE},
    [COW_FINDING_EQUAL] = {"equal", COW_SAY_EQUAL_CAUSE},
    [COW_FINDING_COPIES] = {"copies", COW_SAY_ALIKE_CAUSE},
    [COW_FINDING_REFERENCES] = {"references", COW_SAY_REFERENCES_CAUSE},
    [COW_FINDING_SLACK] = {"slack", COW_SAY_SLACK_CAUSE},
    [COW_FINDING_PROPERTY_TABLES] = {"property-tables", COW_SAY_TABLES_CAUSE},
};

static const struct {
    cow_sentence holder;
    cow_sentence remedy;
} hop_kinds[] = {
    [COW_HOP_PROPERTY] = {COW_SAY_HOP_PROPERTY, COW_SAY_CUT_PROPERTY},
    [COW_HOP_BACKTRACE] = {COW_SAY_HOP_PROPERTY, COW_SAY_CUT_BACKTRACE},
    [COW_HOP_BOUND] = {COW_SAY_HOP_BOUND, COW_SAY_CUT_BOUND},
    [COW_HOP_CAPTURE] = {COW_SAY_HOP_CAPTURE, COW_SAY_CUT_CAPTURE},
    [COW_HOP_SUSPENDED] = {COW_SAY_HOP_SUSPENDED, COW_SAY_CUT_SUSPENDED},
    [COW_HOP_INSIDE] = {COW_SAY_HOP_INSIDE, COW_SAY_CUT_INSIDE},
    [COW_HOP_ELEMENT] = {COW_SAY_HOP_ELEMENT, COW_SAY_CUT_ELEMENT},
};

const char *cow_finding_kind_name(cow_finding_kind kind)
{
    return kinds[kind].name;
}

void cow_say_retainer(smart_str *out, const cow_retainer *retainer)
{
    static const cow_sentence names[] = {
        [COW_RETAINS_CODE] = COW_SAY_RETAINS_CODE,
        [COW_RETAINS_STACK] = COW_SAY_RETAINS_STACK,
        [COW_RETAINS_TABLES] = COW_SAY_RETAINS_TABLES,
        [COW_RETAINS_REST] = COW_SAY_RETAINS_REST,
    };
    if (retainer->role == COW_RETAINS_VALUES) {
        cow_say_term(out, retainer->name);
    } else {
        cow_say_with(out, names[retainer->role], &(cow_argument){0});
    }
}

static void say_hop(smart_str *out, cow_sentence sentence, const cow_hop *hop)
{
    cow_say(out, sentence, COW_TEXT("class", hop->from), COW_TEXT("path", hop->path));
}

void cow_say_cycle(smart_str *out, const cow_hops *cycle)
{
    uint32_t told = cycle->count - (cycle->omitted > 0);
    for (uint32_t i = 0; i < told; i++) {
        smart_str holder = {0};
        say_hop(&holder, hop_kinds[cycle->hops[i].kind].holder, &cycle->hops[i]);
        cow_say(out, COW_SAY_HOP, COW_FLAG("later", i > 0), COW_STRING("holder", holder.s),
                COW_FLAG("last", i + 1 == cycle->count),
                COW_TEXT("next", cycle->hops[(i + 1) % cycle->count].from));
        smart_str_free(&holder);
    }
    if (cycle->omitted > 0) {
        cow_say(out, COW_SAY_HOPS_OMITTED, COW_COUNT("count", cycle->omitted + 1));
    }
}

void cow_say_cycle_remedy(smart_str *out, const cow_hops *cycle)
{
    cow_say(out, COW_SAY_SEVERAL_CUTS, COW_FLAG("several", cycle->cut_count > 1));
    for (uint32_t i = 0; i < cycle->cut_count; i++) {
        smart_str_appends(out, i > 0 ? " " : "");
        say_hop(out, hop_kinds[cycle->cuts[i].kind].remedy, &cycle->cuts[i]);
    }
    cow_say(out, COW_SAY_STILL_UNCUT, COW_FLAG("uncut", cycle->uncut));
}

static bool is_via(const cow_finding *finding, const char *start)
{
    return finding->made.via && strncmp(finding->made.via, start, strlen(start)) == 0;
}

static void write_sentence(cow_writer *out, const char *key, cow_sentence sentence,
                           const cow_argument *arguments)
{
    smart_str text = {0};
    zval value;
    cow_say_with(&text, sentence, arguments);
    smart_str_0(&text);
    ZVAL_STR(&value, text.s);
    out->value(out, key, &value);
}

void cow_write_term(cow_writer *out, const char *key, const cow_term *term)
{
    smart_str words = {0};
    cow_say_term(&words, term);
    cow_write_text(out, key, words.s ? ZSTR_VAL(words.s) : NULL);
    smart_str_free(&words);
}

static const char *short_name(const char *class_name)
{
    const char *separator = class_name ? strrchr(class_name, '\\') : NULL;
    return separator ? separator + 1 : class_name;
}

static void write_words(cow_writer *out, const cow_memory *memory, const cow_finding *finding)
{
    const cow_retainer *retainer = cow_memory_retainer(memory, finding->retainer);
    const cow_retainer *other = cow_memory_retainer(memory, finding->twin);
    const char *class_name =
        retainer && !finding->path && !finding->loop.file && !finding->scattered
            ? retainer->class_name
            : finding->class_name;
    bool is_closure = class_name && strcmp(class_name, "Closure") == 0;
    const char *via = finding->kind == COW_FINDING_WHOLE ? finding->stored.via : finding->made.via;
    smart_str kept = {0};
    smart_str twin = {0};
    smart_str cycle = {0};
    smart_str remedy = {0};
    cow_say_term(&kept, finding->path ? finding->path : cow_memory_keeper(memory, finding));
    cow_say(&kept, COW_SAY_AND_ELSEWHERE, COW_FLAG("scattered", finding->scattered));
    cow_say_term(&twin, other ? other->name : NULL);
    if (finding->cycle && finding->cycle->count > 0) {
        cow_say_cycle(&cycle, finding->cycle);
        cow_say_cycle_remedy(&remedy, finding->cycle);
    }
    const cow_argument arguments[] = {
        COW_COUNT("count", finding->count),
        COW_COUNT("contents", finding->contents > 1 ? finding->contents : 0),
        COW_SHARE("share", finding->whole ? (double)finding->part / (double)finding->whole : 0),
        COW_COUNT("used", finding->part),
        COW_COUNT("room", finding->whole),
        COW_BYTES("used_bytes", finding->part),
        COW_BYTES("room_bytes", finding->whole),
        COW_BYTES("each", (double)finding->bytes / (double)MAX(finding->count, 1)),
        COW_TEXT("type", finding->type && finding->type != IS_REFERENCE
                             ? zend_get_type_by_const(finding->type)
                             : NULL),
        COW_STRING("kept", kept.s),
        COW_STRING("twin", twin.s),
        COW_TEXT("class", is_closure ? NULL : short_name(class_name)),
        COW_FLAG("closures", is_closure),
        COW_TEXT("builtin", cow_via_is_builtin(via) ? via : NULL),
        COW_FLAG("query", via && strstr(via, "fetch")),
        COW_FLAG("eloquent", class_name && strstr(class_name, "Eloquent\\Collection")),
        COW_FLAG("loop", is_via(finding, "FE_")),
        COW_FLAG("unserialized", is_via(finding, "unserialize")),
        COW_FLAG("formatted", is_via(finding, "sprintf") || is_via(finding, "vsprintf")),
        COW_FLAG("lists", finding->lists),
        COW_FLAG("about", finding->estimated),
        COW_FLAG("text", finding->store == COW_STORE_STRING),
        COW_FLAG("property", finding->store == COW_STORE_PROPERTY),
        COW_TEXT("flag", finding->filling.flag),
        COW_TEXT("emptier", short_name(finding->filling.emptier)),
        COW_FLAG("collects", memory->collects),
        COW_STRING("cycle", cycle.s),
        COW_STRING("remedy", remedy.s),
        {0},
    };
    write_sentence(out, "cause", kinds[finding->kind].cause, arguments);
    cow_remedy chosen = cow_remedy_of_finding(memory, finding);
    cow_write_remedy(out, &chosen, arguments);
    cow_remedy_free(&chosen);
    smart_str_free(&kept);
    smart_str_free(&twin);
    smart_str_free(&cycle);
    smart_str_free(&remedy);
}

static void write_line(cow_writer *out, const char *key, const cow_location *location, size_t bytes,
                       cow_record *record)
{
    if (!location->file) {
        cow_write_text(out, key, NULL);
        return;
    }
    cow_write_map(out, key);
    cow_write_location(out, location);
    if (location->stack && record->options.stack_depth > 0) {
        cow_write_list(out, "stacks");
        cow_write_map(out, NULL);
        cow_write_sampled_stack(out, location->stack, record);
        cow_write_count(out, "bytes", bytes);
        cow_write_end(out);
        cow_write_end(out);
    }
    cow_write_end(out);
}

/* A store and its caller that were read from the code make a stack of two frames. */
static void write_store(cow_writer *out, const cow_finding *finding, cow_record *record)
{
    cow_location stored = finding->stored;
    cow_sampled_stack *stack = NULL;
    if (finding->filling.call.function) {
        stored.stack = stack = pemalloc(sizeof *stack + 2 * sizeof(cow_sampled_frame), true);
        *stack = (cow_sampled_stack){.depth = 2, .cut = true};
        stack->callers[0] = finding->filling.store;
        stack->callers[1] = finding->filling.call;
    }
    write_line(out, "stored_at", &stored, finding->bytes, record);
    pefree(stack, true);
}

/* The leaks fill the room under memory_limit together. */
static void write_leak(cow_writer *out, const cow_memory *memory, const cow_finding *leak)
{
    double bytes = 0;
    double per_second = 0;
    for (uint32_t i = 0; i < memory->finding_count && memory->findings[i].kind == leak->kind; i++) {
        bytes += (double)memory->findings[i].bytes;
        per_second += memory->findings[i].bytes_per_second;
    }
    double room = (double)memory->limit - (double)leak->usage;
    bool limited = room > (double)memory->limit / 10 && memory->limit > 0;
    cow_write_term(out, "path", leak->path);
    cow_write_count(out, "entries", leak->count);
    cow_write_count(out, "bytes_per_entry", leak->bytes / MAX(leak->count, 1));
    cow_write_text(out, "emptied_by", leak->filling.emptier);
    cow_write_bool(out, "tentative", leak->tentative);
    cow_write_bool(out, "estimated", leak->estimated);
    cow_write_count_if(out, "limit_entries", limited && leak->store != COW_STORE_STRING,
                       (uint64_t)((double)leak->count * (1 + MAX(room, 0) / bytes)));
    if (limited && per_second > 0) {
        cow_write_float(out, "limit_seconds", room / per_second);
    } else {
        cow_write_text(out, "limit_seconds", NULL);
    }
}

static bool is_in_leak(const cow_memory *memory, const cow_finding *finding)
{
    for (uint32_t at = finding->retainer; at != COW_NO_RETAINER;
         at = cow_memory_retainer(memory, at)->parent) {
        for (const cow_finding *leak = memory->findings;
             leak < finding && leak->kind == COW_FINDING_LEAK; leak++) {
            if (leak->retainer == at) {
                return true;
            }
        }
    }
    return false;
}

static const char *type_of(const cow_finding *finding)
{
    return finding->type == IS_REFERENCE
               ? "reference"
               : zend_get_type_by_const(finding->type ? finding->type : IS_ARRAY);
}

void cow_write_findings(cow_writer *out, const cow_memory *memory, cow_record *record)
{
    cow_write_list(out, "findings");
    for (uint32_t i = 0; i < memory->finding_count; i++) {
        const cow_finding *finding = &memory->findings[i];
        cow_write_map(out, NULL);
        cow_write_text(out, "kind", kinds[finding->kind].name);
        cow_write_text(out, "type", type_of(finding));
        cow_write_count(out, "bytes", finding->bytes);
        cow_write_count(out, "count", finding->count);
        cow_write_location(out, &finding->made);
        cow_write_count_if(out, "retainer", finding->retainer != COW_NO_RETAINER,
                           finding->retainer);
        cow_write_term(out, "kept_by", cow_memory_keeper(memory, finding));
        write_store(out, finding, record);
        write_line(out, "closure", &finding->closure, 0, record);
        if (finding->kind == COW_FINDING_LEAK) {
            cow_location enabled = cow_location_of_frame(finding->filling.enabled);
            write_line(out, "enabled_at", &enabled, 0, record);
            write_leak(out, memory, finding);
        } else {
            write_line(out, "loop_at", &finding->loop, 0, record);
            cow_write_bool(out, "in_leak", is_in_leak(memory, finding));
        }
        write_words(out, memory, finding);
        cow_write_end(out);
    }
    cow_write_end(out);
}
