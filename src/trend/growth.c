#include "src/trend/growth.h"

/* A loop that the size bounds may copy at only one element in so many, or go round a few times. */
#define ELEMENTS_PER_COPY 20
#define COPIES_PER_ELEMENT 4

/* With no such loop in sight, the count has to be a multiple of the size, to one part in so many.
 */
#define TOLERANCE 50

/* A smaller value is more likely a fixed one than the program's data. */
#define LEAST_ELEMENTS 128
#define LEAST_COPIES 64

static uint64_t end_of_span(const cow_growth *growth)
{
    return (uint64_t)(growth->spans + 1) << growth->shift;
}

uint64_t cow_growth_advance(cow_growth *growth, uint64_t count)
{
    if (count < end_of_span(growth)) {
        return end_of_span(growth);
    }
    growth->largest[growth->spans++] = (uint32_t)MIN(growth->running, UINT32_MAX);
    growth->running = 0;
    if (growth->spans == COW_GROWTH_SPANS) {
        growth->spans /= 2;
        growth->shift++;
        for (size_t i = 0; i < growth->spans; i++) {
            growth->largest[i] = MAX(growth->largest[2 * i], growth->largest[2 * i + 1]);
        }
    }
    return end_of_span(growth);
}

/* Most spans go the way of the whole, and the others take back little. The largest of a span is
 * blind to small values in between, and stays level where the size keeps starting again. */
static bool moves_steadily(const cow_growth *growth)
{
    if (growth->spans < COW_GROWTH_SPANS / 2) {
        return false;
    }
    int64_t whole = (int64_t)growth->largest[growth->spans - 1] - growth->largest[0];
    int steps = growth->spans - 1;
    int along = 0;
    int64_t back = 0;
    int64_t sum = growth->largest[0];
    for (int i = 0; i < steps; i++) {
        int64_t step = (int64_t)growth->largest[i + 1] - growth->largest[i];
        step = whole < 0 ? -step : step;
        sum += growth->largest[i + 1];
        along += step > 0;
        back += step < 0 ? -step : 0;
    }
    /* Sizes that double or halve add up to little more than the largest. */
    return along * 4 >= steps * 3 && back * 16 <= llabs(whole) &&
           sum * 7 >= llabs(whole) * growth->spans * 2;
}

static bool copies_once_for_each_element(const cow_site *site)
{
    uint64_t mean = site->growth.total / MAX(site->count, 1);
    uint64_t largest = site->growth.running;
    for (size_t i = 0; i < site->growth.spans; i++) {
        largest = MAX(largest, site->growth.largest[i]);
    }
    if (!site->repeated || mean * 4 < largest * 3 || mean < LEAST_ELEMENTS ||
        site->count < LEAST_COPIES) {
        return false;
    }
    uint64_t rounds = (site->count + mean / 2) / mean;
    uint64_t rest =
        site->count > rounds * mean ? site->count - rounds * mean : rounds * mean - site->count;
    return rounds <= COPIES_PER_ELEMENT &&
           (site->loops_with_size ? site->count * ELEMENTS_PER_COPY >= mean
                                  : rest * TOLERANCE <= site->count);
}

bool cow_growth_is_quadratic(const cow_site *site)
{
    /* New data that comes in order of size is still gone over once. */
    if (site->kind == COW_DERIVED && !site->repeated) {
        return false;
    }
    return moves_steadily(&site->growth) || copies_once_for_each_element(site);
}
