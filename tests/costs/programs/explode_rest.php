<?php

// Takes one field off the front at a time, in a method, and keeps the rest in a property.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

$reader = new class (str_repeat('some field;', (int) (25000 * $scale))) {
    public function __construct(private string $rest)
    {
    }

    public function next(): ?string
    {
        $parts = explode(';', $this->rest, 2); // COPY
        $this->rest = $parts[1] ?? '';

        return isset($parts[1]) ? $parts[0] : null;
    }
};
for ($sum = 0; ($field = $reader->next()) !== null;) {
    $sum += strlen($field);
}
echo $sum, "\n";
