<?php

declare(strict_types=1);

require __DIR__ . '/../support/copies.inc';

/** Enters PHP code in each way that the engine treats differently while zend_execute_ex is hooked. */
final class Constructs
{
    public static int $alive = 0;
    private string $text = 'kept';

    /** @param ?Closure $midway runs while each construct is half done */
    public function __construct(private ?Closure $midway = null)
    {
        self::$alive++;
        $midway && $midway();
    }

    public function __destruct()
    {
        self::$alive--;
        $this->text = 'destroyed';
    }

    public function __call(string $name, array $arguments): Generator
    {
        ($this->midway)();
        yield "$name $this->text";
    }

    public function __get(string $name): string
    {
        ($this->midway)();
        return $name;
    }

    /** The default runs before the generator is made. */
    public function words(self $default = new self(), int ...$rest): Generator
    {
        ($this->midway)();
        yield $this->text;
        yield from $this->inner();
    }

    public static function all(Closure $midway): string
    {
        $words = (new self($midway))->words();
        $magic = (new self($midway))->magic();
        $bound = (fn () => yield $this->text)->call(new self($midway));
        $fiber = new Fiber(function () use ($midway): string {
            $midway();
            return Fiber::suspend('suspended');
        });
        $seen = [$words->current(), $magic->current(), $bound->current(), $fiber->start()];
        $words->next();
        $fiber->resume('resumed');
        array_push($seen, $words->current(), $fiber->getReturn(), (new self($midway))->property);
        array_push($seen, require __DIR__ . '/included.inc', eval('$midway(); return "evaluated";'));
        try {
            (new self($midway))->words('not an object');
        } catch (TypeError) {
            $seen[] = 'refused';
        }
        copyTimes(1);
        return implode(', ', $seen) . '; ' . self::$alive . ' alive';
    }
}

function atDepth(int $depth, Closure $midway): string
{
    return $depth > 0 ? atDepth($depth - 1, $midway) : Constructs::all($midway);
}

/** Runs them at each depth around the one where the hook steps aside, and prints what differs. */
function aroundTheLimit(Closure $midway): void
{
    $results = [];
    foreach ([0, ...range(245, 262)] as $depth) {
        $results[] = atDepth($depth, $midway);
    }
    echo implode("\n", array_unique($results)), "\n", Constructs::$alive, " alive\n";
}
