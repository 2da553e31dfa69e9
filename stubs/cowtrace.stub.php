<?php

/** @generate-class-entries */

/**
 * Starts recording copies, adding to what is recorded. While running, only changes the options.
 * A null option takes the `cowtrace.*` setting of its name.
 */
function cowtrace_start(
    ?int $min_bytes = null,
    ?int $max_events = null,
    ?int $stack_depth = null,
    ?bool $native_stack = null,
    ?bool $holders = null,
    ?bool $steps = null,
    ?bool $derived = null,
    ?bool $memory = null,
    ?bool $calls = null
): void {
}

/** Stops recording and keeps what is recorded. */
function cowtrace_stop(): void
{
}

/** Forgets what is recorded. A running trace goes on. */
function cowtrace_reset(): void
{
}

/** Whether copies are being recorded, by a trace or by cowtrace_measure(). */
function cowtrace_running(): bool
{
}

/**
 * What is recorded so far.
 *
 * @return array<string, mixed>
 */
function cowtrace_report(): array
{
}

/**
 * The text that people read, of the given report or the current one. The order is time, bytes or
 * count. $derived lists derived sites too, and $colour adds a terminal's colours.
 */
function cowtrace_summary(
    ?array $report = null,
    int $top = 10,
    string $sort = "time",
    bool $derived = true,
    bool $colour = false
): string {
}

/**
 * What deserves attention in a report, and why.
 *
 * @return array<string, mixed>
 */
function cowtrace_verdict(array $report): array
{
}

/**
 * For each site, finding or other place of a report: whether it is in a library, and the user's own
 * lines that lead to it.
 *
 * @return list<array<string, mixed>>
 */
function cowtrace_own_code(array $report, array $rows): array
{
}

/** A figure as the summary writes it. The unit is bytes, count, seconds or share. */
function cowtrace_format(string $unit, float $value): string
{
}

/**
 * Lines of a file that a report names, and whether it has changed since the trace.
 *
 * @return array<string, mixed>
 */
function cowtrace_source(array $report, string $file, int $first, int $last): array
{
}

/**
 * Calls $work and returns the report of that call alone.
 *
 * @return array<string, mixed>
 */
function cowtrace_measure(callable $work): array
{
}

/** Calls $work outside the trace and each enclosing measurement, and returns its result. */
function cowtrace_untraced(callable $work, mixed ...$arguments): mixed
{
}

/** Labels the current report, as with the name of a route, until cowtrace_reset(). */
function cowtrace_label(string $label): void
{
}

/** Writes the report as JSON, by default to `cowtrace.output`, and returns the path. */
function cowtrace_save(?string $path = null, ?string $label = null): string
{
}

/**
 * Describes a variable of the caller, such as 'rows', 'rows[3]' or 'this->items'.
 *
 * @return array<string, mixed>
 */
function cowtrace_inspect(string $variable): array
{
}

/**
 * Who keeps the heap's memory now, and what could be saved. Objects of the classes in $namespaces are
 * listed however small they are.
 *
 * @return array<string, mixed>
 */
function cowtrace_heap(array $namespaces = []): array
{
}

/** Whether both values are the same storage. */
function cowtrace_shares(mixed $a, mixed $b): bool
{
}
