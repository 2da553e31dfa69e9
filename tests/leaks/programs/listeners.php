<?php

// Each request adds a listener, and the server is gone before the script ends.

declare(strict_types=1);

final class Bus
{
    private array $listeners = [];

    public function on(string $event, Closure $listener): void
    {
        $this->listeners[$event][] = $listener; // HERE
    }

    public function emit(string $event): void
    {
        foreach ($this->listeners[$event] as $listener) {
            $listener();
        }
    }
}

function serve(Bus $bus): void
{
    for ($request = 0; $request < 200; $request++) {
        $body = str_pad("request $request", 8000);
        $bus->on('done', static fn (): int => strlen($body));
        $bus->emit('done');
    }
}

serve(new Bus());
