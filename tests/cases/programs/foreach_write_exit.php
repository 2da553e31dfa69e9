<?php

// Gives each arriving guest the first free seat in a hall.

declare(strict_types=1);

function seatGuests(int $guests): int
{
    $seats = array_fill(0, 2000, 0);
    $checksum = 0;
    for ($guest = 1; $guest <= $guests; $guest++) {
        foreach ($seats as $number => $occupant) { // HOLDER
            if ($occupant === 0) {
                $seats[$number] = $guest; // COPY
                break;
            }
        }
        $checksum += $number * $guest;
    }

    return $checksum + array_sum($seats);
}

echo seatGuests(200), "\n";
