<?php

// A scheduler finishes almost all of its jobs, then prices candidate jobs against the rest.

declare(strict_types=1);

function unfinishedJobs(int $total): array
{
    $jobs = [];
    for ($id = 0; $id < $total; $id++) {
        $jobs["job$id"] = $id;
    }
    for ($id = 3; $id < $total; $id++) {
        unset($jobs["job$id"]);
    }
    return $jobs;
}

function loadWith(array $plan, int $cost): int
{
    $plan['candidate'] = $cost; // COPY
    return array_sum($plan);
}

function priceCandidates(): int
{
    $backlog = unfinishedJobs(2000); // HOLDER
    $total = 0;
    for ($cost = 0; $cost < 200; $cost++) {
        $total += loadWith($backlog, $cost);
    }
    return $total;
}

echo priceCandidates(), "\n";
