/* Numbers as JSON. Each function puts a comma after its number, and returns the end of that. */

#ifndef COW_REPORT_DIGITS_H
#define COW_REPORT_DIGITS_H

#include "php.h"

/* The most bytes that one of them touches. */
#define COW_DIGITS_ROOM 32

char *cow_put_count(char *at, uint64_t value);
char *cow_put_counts(char *at, const uint32_t *values, size_t count);

/* A value in this range has twelve decimal places. */
static inline bool cow_is_rounded(double value)
{
    return value >= 0 && value < 1000;
}

double cow_rounded(double value);
char *cow_put_rounded(char *at, double value);

#endif
