<?php

// Keeps an offset into the text.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

$reader = new class (str_repeat('some field;', (int) (25000 * $scale))) {
    private int $at = 0;

    public function __construct(private string $text)
    {
    }

    public function next(): ?string
    {
        $from = $this->at;
        $end = strpos($this->text, ';', $from);
        $this->at = $end + 1;

        return $end === false ? null : substr($this->text, $from, $end - $from);
    }
};
for ($sum = 0; ($field = $reader->next()) !== null;) {
    $sum += strlen($field);
}
echo $sum, "\n";
