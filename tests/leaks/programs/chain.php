<?php

// Each state points to the one before.

declare(strict_types=1);

final class State
{
    public ?self $previous = null;

    public function __construct(public string $text)
    {
    }
}

final class Editor
{
    private ?State $state = null;

    public function change(string $text): void
    {
        $next = new State($text);
        $next->previous = $this->state; // HERE
        $this->state = $next;
    }
}

$editor = new Editor();
for ($change = 0; $change < 1500; $change++) {
    $editor->change(str_pad("change $change", 999));
}
