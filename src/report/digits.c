#include "src/report/digits.h"

#define UNITS UINT64_C(1000000000000)

/* "000," to "999,". */
// clang-format off
#define TEN(start) start "0," start "1," start "2," start "3," start "4," \
                   start "5," start "6," start "7," start "8," start "9,"
#define HUNDRED(start) TEN(start "0") TEN(start "1") TEN(start "2") TEN(start "3") TEN(start "4") \
                       TEN(start "5") TEN(start "6") TEN(start "7") TEN(start "8") TEN(start "9")
static const char triples[] = HUNDRED("0") HUNDRED("1") HUNDRED("2") HUNDRED("3") HUNDRED("4")
                              HUNDRED("5") HUNDRED("6") HUNDRED("7") HUNDRED("8") HUNDRED("9");
// clang-format on

static zend_always_inline char *put_triple(char *at, uint64_t value)
{
    return mempcpy(at, triples + value * 4, 4);
}

static zend_always_inline char *put_short(char *at, uint64_t value)
{
    size_t zeros = (size_t)(value < 100) + (value < 10);
    memcpy(at, triples + value * 4 + zeros, 4);
    return at + 4 - zeros;
}

// NOLINTNEXTLINE(misc-no-recursion): once for each three digits
char *cow_put_count(char *at, uint64_t value)
{
    return EXPECTED(value < 1000) ? put_short(at, value)
                                  : put_triple(cow_put_count(at, value / 1000) - 1, value % 1000);
}

char *cow_put_counts(char *at, const uint32_t *values, size_t count)
{
    for (const uint32_t *end = values + count; values < end; values++) {
        at = EXPECTED(*values < 1000) ? put_short(at, *values) : cow_put_count(at, *values);
    }
    return at;
}

static uint64_t units_of(double value)
{
    return (uint64_t)(int64_t)(value * (double)UNITS + 0.5);
}

double cow_rounded(double value)
{
    return cow_is_rounded(value) ? (double)units_of(value) / (double)UNITS : value;
}

char *cow_put_rounded(char *at, double value)
{
    uint64_t units = units_of(value);
    uint32_t high = (uint32_t)(units % UNITS / 1000000);
    uint32_t low = (uint32_t)(units % 1000000);
    at = cow_put_count(at, units / UNITS);
    at[-1] = '.';
    at = put_triple(put_triple(at, high / 1000) - 1, high % 1000) - 1;
    at = put_triple(put_triple(at, low / 1000) - 1, low % 1000) - 1;
    while (at[-1] == '0' && at[-2] != '.') {
        at--;
    }
    *at = ',';
    return at + 1;
}
